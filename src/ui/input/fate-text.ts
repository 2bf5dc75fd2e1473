import type { Ending } from "../../explain/journey/endings.ts";
import type { RowAttempt } from "../../explain/recovery/row-attempts.ts";
import type { JobDescription, OperatorInfo } from "../../trace/job.ts";
import { journeyWords } from "../messages/journey-words.ts";
import { text } from "../messages/text.ts";
import { operatorName } from "../naming.ts";

const PASS_EVERY_ROW: readonly OperatorInfo["kind"][] = ["source", "watermarks", "map", "coMap", "print", "sink"];

/** Whether a fate could have been decided in more than one place, so that it has to say which. */
export function namesOperators({ operators }: JobDescription): boolean {
  const passesAll = ({ kind, table }: OperatorInfo): boolean =>
    PASS_EVERY_ROW.includes(kind) || (table?.operator === "Calc" && table.condition === undefined);
  return operators.filter((operator) => !passesAll(operator)).length > 1;
}

/** By operator, a name that no other has, if lines can tell them apart. */
function placesIn({ operators }: JobDescription): string[] {
  const names = operators.map(operatorName);
  return operators.map(({ id, line }) => {
    const isShared = names.indexOf(names[id]!) !== names.lastIndexOf(names[id]!);
    return isShared && line !== undefined ? text.explain.names.onLine(names[id]!, line) : names[id]!;
  });
}

const places = new WeakMap<JobDescription, readonly string[]>();

function endingText(job: JobDescription, { fate, operator, isOfResult, reachesSink }: Ending): string {
  if (!places.has(job)) places.set(job, namesOperators(job) ? placesIn(job) : []);
  const hasSinks = (): boolean => job.operators.filter(({ kind }) => kind === "print" || kind === "sink").length > 1;
  const sink = fate === "taken" && hasSinks() ? operator.print?.sinkName || undefined : undefined;
  // Nobody asks where a row that got through was counted.
  const place = reachesSink && fate !== "sideOutput" ? sink : places.get(job)![operator.id];
  const own = text.timeline.fates[fate];
  const name = isOfResult && fate !== "taken" ? journeyWords.fate.ofResult(own) : own;
  return place === undefined ? name : journeyWords.fate.inOperator(name, place);
}

/** A row's fate on each branch of the job. `losesRows` says that its source cannot read it again. */
export function fateTexts({ trace, endings, isUndone, isSaved }: RowAttempt, losesRows: boolean): string[] {
  const { fates } = text.recovery;
  if (isUndone) return [losesRows ? fates.lost : fates.undone];
  return isSaved ? [fates.saved] : [...new Set(endings.map((ending) => endingText(trace.job, ending)))];
}
