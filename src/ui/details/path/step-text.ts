import type { Fate } from "../../../explain/fate.ts";
import type { Formatter } from "../../../explain/formatter.ts";
import type { Step } from "../../../explain/journey/path.ts";
import type { Emission } from "../../../trace/history.ts";
import { journeyWords } from "../../messages/journey-words.ts";
import { text } from "../../messages/text.ts";

const words = journeyWords.path;
const MOST_RESULTS = 2;
const LONGEST_VALUE = 120;

/** What a step did, and those of its results that are worth showing. */
export interface StepText {
  verdict: string;
  results: { id: number; text: string }[];
  /** How many more results the step has. */
  more: number;
  /** Whether the step only passed its records on, so that its name says enough. */
  isPlain: boolean;
}

export function describeStep(ofRun: Formatter, step: Step): StepText {
  const formatter = ofRun.within(step.operator);
  const { operator, arrivals, results } = step;
  const isShown = !operator.source && !isUnchanged(formatter, step) && !(arrivals.length > 1 && isOneToOne(step));
  const shown = isShown ? results.slice(0, MOST_RESULTS) : [];
  return {
    verdict: verdictOf(formatter, step),
    results: shown.map(({ id }) => ({ id, text: formatter.value(id, LONGEST_VALUE) })),
    more: isShown ? results.length - shown.length : 0,
    isPlain:
      !isShown && [...step.fates.keys()].join() === "emitted" && results.every((each) => each.sideOutput === undefined),
  };
}

function isOneToOne({ arrivals, results }: Step): boolean {
  return results.length === arrivals.length && results.every(({ cause }) => cause?.kind === "arrival");
}

function isUnchanged(formatter: Formatter, step: Step): boolean {
  const { operator, arrivals, results } = step;
  if (operator.kind === "filter" || operator.kind === "watermarks") return true;
  const isSame = (): boolean => formatter.value(results[0]!.id) === formatter.value(arrivals[0]!.record);
  return arrivals.length === 1 && isOneToOne(step) && isSame();
}

function verdictOf(formatter: Formatter, step: Step): string {
  const { operator, arrivals, fates, results } = step;
  const [first] = arrivals;
  if (!first) return words.emitted;
  if (operator.source) return arrivals.length > 1 ? words.readRows(arrivals.length) : words.read;
  const { comma } = text.explain.marks;
  const [fate] = fates.keys();
  const sideOutputs = [...new Set(results.flatMap(({ sideOutput }) => sideOutput ?? []))].map(words.toSideOutput);
  if (fate === "sideOutput" && arrivals.length === 1) return sideOutputs.join(comma);
  const outcome =
    arrivals.length === 1
      ? outcomeOfOne(formatter, step, fate!)
      : fates.size === 1 && fate === "emitted"
        ? words.records(arrivals.length)
        : Array.from(fates, ([each, count]) => words.ofFate(count, text.timeline.fates[each])).join(comma);
  return [outcome, ...sideOutputs].join(comma);
}

function outcomeOfOne(formatter: Formatter, step: Step, fate: Fate): string {
  const { operator, arrivals, results } = step;
  const { timestamp } = arrivals[0]!;
  if (operator.kind === "watermarks" && Number.isFinite(timestamp)) return words.stamped(formatter.time(timestamp));
  if (fate === "emitted") return isUnchanged(formatter, step) ? words.passedOn : words.became;
  const windowOf = ({ cause }: Emission): string[] =>
    cause?.kind === "firing" && cause.window.end < Infinity ? [formatter.windowName(cause.window)] : [];
  const windows = fate === "counted" ? [...new Set(results.flatMap(windowOf))] : [];
  if (windows.length === 0) return text.timeline.fates[fate];
  return windows.length > 1 ? words.countedInSeveral(windows.length) : words.countedIn(windows[0]!);
}
