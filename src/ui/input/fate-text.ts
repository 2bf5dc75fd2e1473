import { passesEveryRow } from "../../explain/balance.ts";
import { distinctName } from "../../explain/formatter.ts";
import type { Ending } from "../../explain/journey/endings.ts";
import type { RowAttempt } from "../../explain/recovery/row-attempts.ts";
import { upstreamOf } from "../../explain/upstream.ts";
import type { JobDescription, OperatorInfo } from "../../trace/job.ts";
import type { Trace } from "../../trace/trace.ts";
import { journeyWords } from "../messages/journey-words.ts";
import { text } from "../messages/text.ts";

function passesAll(operator: OperatorInfo): boolean {
  const { table, window } = operator;
  const onlyProjects = table?.operator === "Calc" && table.condition === undefined;
  const onlyAddsWindowBounds = table?.operator === "WindowTableFunction" && !window;
  return passesEveryRow(operator) || onlyProjects || onlyAddsWindowBounds;
}

const namingByJob = new WeakMap<JobDescription, boolean>();

/** Whether the fate of some source's rows could be decided in more than one operator, so that it has to say which. */
export function namesOperators(job: JobDescription): boolean {
  if (!namingByJob.has(job)) {
    const deciders = job.operators.filter((operator) => !passesAll(operator));
    const sources = deciders.flatMap(({ id }) => upstreamOf(job, id).filter(({ source }) => source));
    namingByJob.set(job, new Set(sources).size < sources.length);
  }
  return namingByJob.get(job)!;
}

function endingText(trace: Trace, { fate, operator, isOfResult, reachesSink }: Ending): string {
  const { job } = trace;
  const own = text.timeline.fates[fate];
  const name = isOfResult && fate !== "taken" ? journeyWords.fate.ofResult(own) : own;
  const hasSinks = (): boolean => job.operators.some((other) => other !== operator && other.print);
  // For a row that got through, it does not matter where it was counted.
  const place =
    reachesSink && fate !== "sideOutput"
      ? fate === "taken" && hasSinks() && operator.print?.sinkName
      : namesOperators(job) && distinctName(trace, operator, text.explain);
  return place ? journeyWords.fate.inOperator(name, place) : name;
}

/** A row's fate on each branch of the job. `losesRows` says that its source cannot read it again. */
export function fateTexts({ trace, endings, isUndone, isSaved }: RowAttempt, losesRows: boolean): string[] {
  const { fates } = text.recovery;
  if (isUndone) return [losesRows ? fates.lost : fates.undone];
  return isSaved ? [fates.saved] : [...new Set(endings.map((ending) => endingText(trace, ending)))];
}
