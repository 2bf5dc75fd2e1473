import { firstOwnRow, attemptViewsOf, undoneCount } from "../../trace/attempt-views.ts";
import { NONE } from "../../trace/events.ts";
import type { OperatorInfo } from "../../trace/job.ts";
import { countUpTo } from "../../trace/moments.ts";
import { operatorIdentities } from "../../trace/operator-identity.ts";
import type { FieldValue, SubtaskStatus } from "../../trace/recovery.ts";
import type { Trace } from "../../trace/trace.ts";
import { describeMillis } from "../../time/duration.ts";
import type { WindowLife } from "../../trace/history.ts";
import { indicesWhere, mapping, type Work } from "../../trace/work.ts";
import { showValue } from "../../types/text/show.ts";
import type { Finding } from "../findings/finding.ts";
import type { Formatter } from "../formatter.ts";
import { contentsOf, restoredIn, statusesIn } from "./checkpoint-contents.ts";
import { replaysAmong } from "./result-marks.ts";
import { passedBeforeRestart } from "./row-attempts.ts";

/** Checkpoint intervals to suggest, in milliseconds. Flink accepts none shorter than the first. */
const ROUND_INTERVALS = [10, 100, 500, 1000, 2000, 5000, 10_000, 60_000, 600_000, 3_600_000];

/** The findings about a run's failures and savepoint. The formatter must be that of the last attempt. */
export function* recoveryFindings(formatter: Formatter): Work<Finding[]> {
  const { trace } = formatter;
  if (trace.attempts.length <= 1) return [];
  const restarts = trace.attempts.slice(1).map((_, place) => trace.ofAttempt(place + 1));
  const first = (detect: (restart: Trace) => Finding | undefined): Finding[] =>
    restarts.flatMap((restart) => detect(restart) ?? []).slice(0, 1);
  const findings = first((restart) => noCheckpoint(formatter, restart));
  for (const operator of trace.job.operators) {
    if (operator.source?.afterFailure) findings.push(...cannotGoBack(formatter, operator));
    if (operator.window?.eventTime) findings.push(...(yield* lateRowCounts(formatter, operator)));
    findings.push(...first((restart) => lostField(formatter, restart, operator)));
  }
  findings.push(...(yield* replayedResults(formatter)));
  const resumed = restarts.find((restart) => restart.job !== trace.attempts[0]!.job);
  return resumed ? [...findings, ...droppedState(formatter, resumed), ...missingUids(formatter, resumed)] : findings;
}

function at({ id, line }: OperatorInfo): Pick<Finding, "level" | "operator" | "line"> {
  return { level: "warning", operator: id, line };
}

function noCheckpoint(formatter: Formatter, restart: Trace): Finding | undefined {
  const { attempts, place } = restart;
  if (attempts[place]!.restored) return undefined;
  const { start, end, schedule } = attempts[place - 1]!;
  const { findings } = formatter.words.recovery;
  const { processing } = formatter.clocks;
  const wording =
    schedule.interval > 0
      ? findings.noCheckpoint.notYet(
          processing.show(end.ms),
          processing.show(schedule.first),
          describeMillis(schedule.interval),
        )
      : findings.noCheckpoint.off(processing.show(end.ms));
  const millis = ROUND_INTERVALS.findLast((interval) => interval <= (end.ms - start) / 2);
  const gone = { kind: "findingGone", finding: "noCheckpoint", operator: 0, display: formatter.display } as const;
  // The code of a job that was stopped is no longer the one in the editor.
  const fix =
    millis && !formatter.trace.stopped ? ({ kind: "checkpoints", millis, goals: [gone] } as const) : undefined;
  return { kind: "noCheckpoint", level: "warning", operator: 0, line: undefined, fix, ...wording };
}

function cannotGoBack(formatter: Formatter, source: OperatorInfo): Finding[] {
  const { findings } = formatter.words.recovery;
  const views = attemptViewsOf(formatter.trace, source.id);
  const name = formatter.streamName(source);
  for (const [place, { trace, operator }] of views.slice(0, -1).entries()) {
    const history = trace.history(operator);
    const { arrivals } = history;
    const undone = undoneCount(trace, history);
    const kept = arrivals.length - undone;
    const next = views[place + 1]!;
    const resumed = next.trace.history(next.operator);
    const first = resumed.arrivals.get(firstOwnRow(next.trace, resumed));
    const found = { kind: "cannotGoBack", ...at(source) } as const;
    if (source.source!.afterFailure === "startsOver") {
      if (kept > 0 && first) return [{ ...found, subject: first.id, ...findings.cannotGoBack.startsOver(name, kept) }];
      continue;
    }
    const missed = first ? first.sourceRow - (arrivals.at(-1)?.sourceRow ?? -1) - 1 : 0;
    const lost = arrivals.get(kept);
    if (undone + missed > 0)
      return [{ ...found, subject: lost?.id, ...findings.cannotGoBack.losesRows(name, undone, missed) }];
  }
  return [];
}

function* lateRowCounts(formatter: Formatter, operator: OperatorInfo): Work<Finding[]> {
  const { trace } = formatter;
  const history = yield* trace.historyAhead(operator.id);
  const { arrivals } = history;
  const first = countUpTo(arrivals, trace.ofAttempt(0).lastMoment);
  // Only a row that is behind an earlier one can have been late.
  let newest = -Infinity;
  for (const view of attemptViewsOf(trace, operator.id).slice(0, -1))
    for (const timestamp of (yield* view.trace.historyAhead(view.operator)).arrivals.timestamp)
      newest = Math.max(newest, timestamp);
  const isSaved = (row: number): boolean =>
    arrivals.timestamp[row]! <= newest && passedBeforeRestart(trace, arrivals.get(row)!) !== undefined;
  const rows = yield* indicesWhere(arrivals.length - first, (row) => isSaved(first + row));
  if (rows.length === 0) return [];
  const arrival = arrivals.get(first + rows[0]!)!;
  const { window } = arrival.memberships[0]!;
  const isSame = ({ key, start, end }: WindowLife): boolean =>
    key === window.key && start === window.start && end === window.end;
  const own = formatter.within(operator);
  const wording = own.words.recovery.findings.lateRowCounts(
    rows.length,
    own.record(arrival),
    own.time(passedBeforeRestart(trace, arrival)!),
    own.window(window),
    [history, history.earlier].some((each) =>
      each?.firings.some((firing) => firing.moment < arrival.moment && isSame(firing.window)),
    ),
  );
  return [
    {
      kind: "lateRowCounts",
      ...at(operator),
      line: operator.window!.line ?? operator.line,
      subject: arrival.id,
      ...wording,
    },
  ];
}

/** A field is lost if it had changed by the checkpoint, and every subtask came back with its first value. */
function lostField(formatter: Formatter, restart: Trace, operator: OperatorInfo): Finding | undefined {
  const checkpoint = restoredIn(restart);
  if (!checkpoint) return undefined;
  const views = attemptViewsOf(restart, operator.id);
  const fieldsIn = (trace: Trace, statuses: readonly SubtaskStatus[]): FieldValue[] => {
    const id = views.find((view) => view.trace === trace)?.operator;
    return statuses.flatMap(({ fields = [] }) => fields.filter((field) => field.operator === id));
  };
  const opened = (trace: Trace): FieldValue[] =>
    fieldsIn(
      trace,
      trace.attempts[trace.place]!.statuses.filter(({ kind }) => kind === "opened"),
    );
  const [atFirst, afterwards] = [opened(views[0]!.trace), opened(restart)];
  const running = statusesIn(checkpoint).filter(({ kind }) => kind === "snapshot");
  for (const { kind, name, text } of fieldsIn(checkpoint.trace, running)) {
    const textsIn = (fields: FieldValue[]): string[] =>
      fields.filter((field) => field.kind === kind && field.name === name).map((field) => field.text);
    const [initial, restored] = [textsIn(atFirst), textsIn(afterwards)];
    if (initial.includes(text) || restored.length === 0 || !restored.every((each) => initial.includes(each))) continue;
    const owner = kind === "field" ? operator.name : undefined;
    const wording = formatter.words.recovery.findings.lostField(name, owner, text, restored[0]!);
    return { kind: "lostField", ...at(operator), line: owner === undefined ? undefined : operator.line, ...wording };
  }
  return undefined;
}

function* replayedResults(formatter: Formatter): Work<Finding[]> {
  const { trace: run, words } = formatter;
  const found = new Map<Finding["kind"], Finding>();
  for (const sink of run.job.operators.filter(({ kind }) => kind === "print" || kind === "sink")) {
    const results = [];
    for (const { trace, operator } of attemptViewsOf(run, sink.id)) {
      const history = yield* trace.historyAhead(operator);
      const own = history.arrivals.slice(firstOwnRow(trace, history));
      const lines = yield* mapping(own, ({ record, timestamp, moment }) => ({
        ...run.moments.stampOf(moment),
        operator: sink.id,
        record,
        timestamp,
        text: showValue(trace.valueOf(record), Infinity),
      }));
      results.push(lines);
    }
    const { repeats, neverRepeated } = replaysAmong(results.flat(), run.attempts);
    for (const [kind, lines] of [
      ["changedByReplay", neverRepeated],
      ["printedTwice", repeats],
    ] as const) {
      const [first] = lines;
      if (!first || found.has(kind)) continue;
      const wording = words.recovery.findings[kind](
        lines.size,
        formatter.result({ id: first.record }),
        formatter.clocks.processing.show(first.ms),
      );
      found.set(kind, { kind, ...at(sink), subject: first.record, ...wording });
    }
  }
  return [...found.values()];
}

/** The operators that put something into the savepoint. SQL operators cannot be given a uid. */
function savedOperators(resumed: Trace): OperatorInfo[] {
  return [...new Set(contentsOf(restoredIn(resumed)!).map(({ operator }) => operator))];
}

function droppedState(formatter: Formatter, resumed: Trace): Finding[] {
  const { forerunners } = resumed.attempts[resumed.place]!;
  const dropped = savedOperators(resumed).filter(({ id }) => !forerunners!.includes(id));
  if (dropped.length === 0) return [];
  const wording = formatter.words.recovery.findings.droppedState(
    dropped.map(({ name }) => name).join(formatter.words.marks.list),
  );
  return [{ kind: "droppedState", level: "warning", operator: 0, line: undefined, ...wording }];
}

function missingUids(formatter: Formatter, resumed: Trace): Finding[] {
  const { job, attempts, place, stopped } = resumed;
  const { forerunners } = attempts[place]!;
  const unnamed = savedOperators(resumed)
    .filter(({ uid, table }) => uid === undefined && !table)
    .map(({ id }) => forerunners!.indexOf(id))
    .filter((id) => id !== NONE)
    .map((id) => job.operators[id]!);
  if (unnamed.length === 0) return [];
  const [before, after] = [operatorIdentities(stopped!.job, true), operatorIdentities(job, true)];
  const moved = unnamed.filter(({ id }) => after[id] !== before[forerunners![id]!]);
  const { missingUid } = formatter.words.recovery.findings;
  const named = moved.length > 0 ? moved : unnamed;
  const wording = missingUid[moved.length > 0 ? "otherChains" : "byPlace"](
    named.map(({ name }) => name).join(formatter.words.marks.list),
  );
  return [{ kind: "missingUid", ...at(named.at(-1)!), level: moved.length > 0 ? "warning" : "note", ...wording }];
}
