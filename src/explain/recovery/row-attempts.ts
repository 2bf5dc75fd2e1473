import {
  attemptViewsOf,
  firstOwnRow,
  lastKeptMoment,
  readsOfRecord,
  traceFor,
  undoneCount,
} from "../../trace/attempt-views.ts";
import type { Sentence } from "../../messages/sentence.ts";
import type { Arrival, History } from "../../trace/history.ts";
import { latestBy } from "../../trace/moments.ts";
import type { Trace, TraceItem } from "../../trace/trace.ts";
import type { Formatter } from "../formatter.ts";
import { type Ending, followerOf } from "../journey/endings.ts";
import { restoredIn } from "./checkpoint-contents.ts";

/** What became of a row in one attempt that read it. */
export interface RowAttempt {
  /** The trace of the attempt that read the row. */
  trace: Trace;
  read: Arrival;
  /** One ending for each branch of the job. */
  endings: readonly Ending[];
  /** Whether a restart had undone this read by the moment. */
  isUndone: boolean;
  /** Whether the row was still waiting when the job was stopped with a savepoint. */
  isSaved: boolean;
}

export function rowAttemptOf(run: Trace, read: Arrival, moment: number): RowAttempt {
  const trace = traceFor(run, read.id, moment);
  // Each attempt's history has a row of its own for a read that it kept.
  const own = trace.item(read.id) as Arrival;
  const endings = followerOf(trace, Math.min(moment, trace.lastMoment)).endingsOf(own);
  const isUndone = isUndoneBy(trace, read.moment, moment);
  const isSaved = endings.some(({ fate }) => fate === "waiting") && !isUndone && moment > trace.lastMoment;
  return { trace: trace.at(read.moment), read, endings, isUndone, isSaved };
}

/** Each attempt that had read a record's row by a moment. */
export function rowAttemptsOf(run: Trace, record: number, moment: number): RowAttempt[] {
  return readsOfRecord(run, record)
    .filter((read) => read.moment <= moment)
    .map((read) => rowAttemptOf(run, read, moment));
}

/** The rows that had entered an operator by a moment, and are not in the balance of the attempt that is then under way. */
export function rowsBesides(
  run: Trace,
  shown: number,
  moment: number,
  subtask?: number,
): [kind: "undone" | "saved", rows: number][] {
  const { job } = run.at(moment);
  let [undone, saved] = [0, 0];
  for (const { trace, operator } of attemptViewsOf(run, shown)) {
    if (trace === trace.final || trace.lastMoment >= moment) break;
    const history = trace.history(operator, subtask);
    undone += undoneCount(trace, history);
    if (trace.job !== job) saved += history.arrivals.length - firstOwnRow(trace, history) - undoneCount(trace, history);
  }
  return Object.entries({ saved, undone }).filter(([, rows]) => rows > 0) as ["undone" | "saved", number][];
}

function isUndoneBy(run: Trace, happened: number, moment: number): boolean {
  const trace = run.at(happened);
  return happened > lastKeptMoment(trace) && moment > trace.lastMoment;
}

/** What failures and savepoints had done to an item by a moment. */
export function recoverySentences(formatter: Formatter, item: TraceItem, moment: number): Sentence[] {
  const { trace: run, words } = formatter;
  if (run.attempts.length <= 1 || item.moment > moment) return [];
  const trace = traceFor(run, item.id, moment);
  const { why } = words.recovery;
  const sentences = item.kind === "arrival" ? rereadSentences(formatter, item) : [];
  if (moment <= trace.lastMoment) return sentences;
  const when = formatter.when(trace.lastMoment);
  if (!isUndoneBy(run, item.moment, moment)) return [...sentences, why.beforeSavepoint(when)];
  const restored = restoredIn(run.ofAttempt(trace.place + 1));
  return [...sentences, why.undone(when, words.recovery.origin(restored?.id, restored?.isSavepoint))];
}

function rereadSentences(formatter: Formatter, arrival: Arrival): Sentence[] {
  const { trace, words } = formatter;
  const before = readsOfRecord(trace, arrival.record).filter(({ moment }) => moment < arrival.moment);
  const again = before.length > 0 ? [words.recovery.why.readAgain(formatter.when(before[0]!.moment))] : [];
  const passed = passedBeforeRestart(trace, arrival);
  return passed === undefined ? again : [...again, words.recovery.why.countsAfterRestart(formatter.time(passed))];
}

/**
 * The watermark before a restart, for a row that a window accepted only because the watermark started over. It is
 * undefined for a row that was on time when it was first read.
 */
export function passedBeforeRestart(run: Trace, arrival: Arrival): number | undefined {
  const { history } = arrival.table;
  const { window } = history.operator;
  const trace = run.at(arrival.moment);
  if (!window?.eventTime || arrival.memberships.length === 0 || trace.place === 0) return undefined;
  const [first] = readsOfRecord(run, arrival.record);
  if (!first) return undefined;
  const reached = Math.max(...historiesBefore(trace, history).map((each) => watermarkBefore(each, first.moment)));
  const deadline =
    Math.max(...arrival.memberships.map(({ window: { heir } }) => heir.end)) - 1 + window.allowedLateness;
  return deadline <= reached && reached < Infinity ? reached : undefined;
}

function historiesBefore(trace: Trace, { operator, earlier }: History): History[] {
  return trace.attempts.slice(0, trace.place).flatMap(({ job }, place) => {
    const id = job === trace.job ? operator.id : earlier?.operator.id;
    return id === undefined ? [] : trace.ofAttempt(place).history(id);
  });
}

/** The least of the subtasks' watermarks just before a moment. */
function watermarkBefore({ watermarks }: History, moment: number): number {
  return Math.min(...watermarks.map(({ steps }) => latestBy(steps, moment - 1)?.watermark ?? -Infinity));
}
