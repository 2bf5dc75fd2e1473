import { RunClock } from "../../engine/clock.ts";
import type { ResultLine } from "../../engine/outcome.ts";
import { exportMessages } from "../../messages/en/export.ts";
import type { Message } from "../../messages/message.ts";
import { isJavaProgram, javaProgramOf } from "../../runtime/java-script.ts";
import { EventKind, splitEventId, type TraceLog } from "../../trace/events.ts";
import type { EdgeInfo, OperatorInfo } from "../../trace/job.ts";
import { compareStamps, type Stamp } from "../../trace/stamp.ts";
import { eventsOf } from "../../trace/log-reader.ts";
import { Trace } from "../../trace/trace.ts";
import { printJson } from "../../types/text/print.ts";
import type { Remark } from "../java/request.ts";
import { capturePathOf } from "./connectors.ts";
import type { RecordedRun } from "./recorded-run.ts";
import { type SourceEvent, sourceEventsOf } from "./source-events.ts";

interface Result extends Stamp {
  subtask: number;
  timestamp: number;
  watermark: number;
  /** Undefined if it was too large for the trace. */
  json: string | undefined;
}

/** The methods that only a checkpoint calls. The replay takes none. */
export const CHECKPOINT_HOOK = /\b(snapshotState|notifyCheckpointComplete)\b/;

/**
 * Returns the file that the project's test replays (see `Recording.java`), and notes on what that test cannot check.
 */
export function recordingOf(run: RecordedRun, isInOrder: boolean): { text: string; notes: Remark[] } {
  const { job, logs, stop, watermarkPerRecord } = run;
  const java = isJavaProgram(run.code) ? javaProgramOf(run.code) : undefined;
  const notes: Remark[] = [];
  const note = ({ line = 1 }: OperatorInfo, coded: Message): void =>
    void notes.push({ line, message: coded.text, coded });

  const sources = job.operators.flatMap((operator) =>
    operator.source ? { operator, events: sourceEventsOf(operator, logs) } : [],
  );
  const extents = sources.flatMap(({ operator, events }) => {
    const first = operator.source!.origin === "function" ? 0 : events.find(({ kind }) => kind === "record")?.ms;
    return first === undefined ? [] : { first, last: first };
  });
  const { start } = new RunClock(extents, job, 0);

  const generator = job.operators.find(({ watermarks }) => watermarks && watermarks.kind !== "none");
  if (generator && watermarkPerRecord) note(generator, exportMessages.watermarkPerRecord());
  const [interval, quiet] = [job.watermarkInterval, quietTimeOf(job)];

  const sourceTexts = sources.map(({ operator, events }) => {
    const { origin, partitions } = operator.source!;
    const isOwn = !java && origin !== "socket" && origin !== "function";
    if (!isOwn && events.some((event) => event.kind === "record" && event.json() === undefined))
      note(operator, exportMessages.largeSourceRecords());
    const lines = events.flatMap((event) => formatEvent(event, operator, isOwn, java !== undefined));
    const capture = capturePathOf(operator);
    return section({ name: operator.name, parallelism: operator.parallelism, partitions, capture }, "events", lines);
  });

  const trace = new Trace(job, logs, stop);
  const sinkTexts = job.operators.flatMap((operator) => {
    if (operator.kind !== "print" && operator.kind !== "sink") return [];
    const results = operator.print
      ? run.results.flatMap((result) =>
          result.operator === operator.id ? { ...result, json: java ? printedJson(result) : result.text } : [],
        )
      : logs.flatMap((log) => (log.operator === operator.id ? receivedIn(log, trace) : [])).sort(compareStamps);
    // Java's test starts no sink, and so knows of its records only what `print` would write.
    if (java && !isPrint(operator)) for (const result of results) result.json = undefined;
    if (!java && results.some(({ json }) => json === undefined)) note(operator, exportMessages.largeSinkRecords());
    const name = operator.print?.sinkName || operator.name;
    return section({ name, parallelism: operator.parallelism }, "results", results.map(formatResult));
  });

  const shuffles = job.edges.flatMap((edge) =>
    edge.partitioning === "shuffle" ? JSON.stringify(choicesOn(edge, run)) : [],
  );
  const settings = Object.entries({
    ...(java && { args: JSON.stringify(java.args) }),
    start,
    stop,
    interval,
    quiet,
    watermarkPerRecord,
    isInOrder,
  }).map(([name, value]) => `"${name}": ${value}`);
  const lists = Object.entries({ sources: sourceTexts, shuffles, sinks: sinkTexts }).map(
    ([name, items]) => `"${name}": ${list(items, "  ")}`,
  );
  return { text: `{\n  ${[...settings, ...lists].join(",\n  ")}\n}\n`, notes };
}

/**
 * How long after a record the watermark ticks can still matter, or null if they always do. A built-in generator needs
 * three ticks and its idle timeout, and the results that it triggers may then feed the next generator.
 */
function quietTimeOf({ operators, watermarkInterval }: RecordedRun["job"]): number | null {
  let quiet = 0;
  for (const { watermarks, source } of operators) {
    if (!watermarks) continue;
    if (watermarks.kind === "clock" || (watermarks.kind === "custom" && source?.origin !== "function")) return null;
    quiet += (watermarks.idleTimeout ?? 0) + 3 * watermarkInterval;
  }
  return watermarkInterval > 0 ? Math.ceil(quiet) : null;
}

function list(items: readonly string[], indent: string): string {
  return items.length === 0 ? "[]" : `[\n${indent}  ${items.join(`,\n${indent}  `)}\n${indent}]`;
}

function section(fields: object, listName: string, items: readonly string[]): string {
  return withField(fields, listName, list(items, "    "));
}

function withField(fields: object, name: string, json: string | undefined): string {
  const text = JSON.stringify(fields);
  return json === undefined ? text : `${text.slice(0, -1)},"${name}":${json}}`;
}

/** The Java job's own source supplies its records where it can, and its generators supply the watermarks. */
function formatEvent(
  event: SourceEvent,
  { source, watermarks }: OperatorInfo,
  isOwn: boolean,
  isOfJava: boolean,
): string[] {
  const at = { time: event.ms, step: event.step || undefined, subtask: event.subtask || undefined, kind: event.kind };
  const keepsTime = isOfJava || (source!.origin === "function" && watermarks!.kind === "custom");
  if (event.kind === "record") {
    const partition = source!.partitions && event.partition;
    if (isOwn) return [JSON.stringify(Object.assign(at, { row: event.row, partition }))];
    return [
      withField({ ...at, partition, timestamp: keepsTime ? timestampOf(event) : undefined }, "value", event.json()),
    ];
  }
  if ("partition" in event) return [JSON.stringify({ ...at, partition: event.partition })];
  if (event.kind !== "end" && !keepsTime) return [];
  return [JSON.stringify(event.kind === "watermark" ? { ...at, watermark: instant(event.watermark) } : at)];
}

function isPrint({ print }: OperatorInfo): boolean {
  return print?.to === "stdout";
}

/** An object with no `toString` of its own prints a hash that differs from run to run. */
function printedJson({ printed = "" }: ResultLine): string | undefined {
  return /\w@[\da-f]{1,8}\b/.test(printed) ? undefined : JSON.stringify(printed);
}

function formatResult(result: Result): string {
  const { ms, subtask, watermark, json } = result;
  return withField(
    { time: ms, subtask: subtask || undefined, timestamp: timestampOf(result), watermark: instant(watermark) },
    "value",
    json,
  );
}

function timestampOf({ timestamp }: { timestamp: number }): number | string | undefined {
  return timestamp === -Infinity ? undefined : instant(timestamp);
}

function instant(millis: number): number | string {
  return Number.isFinite(millis) ? millis : String(millis);
}

function receivedIn(log: TraceLog, trace: Trace): Result[] {
  const { subtask } = log;
  const { kind, ms, step, a, b } = eventsOf(log);
  const results: Result[] = [];
  let watermark = -Infinity;
  for (let event = 0; event < kind.length; event++) {
    if (kind[event] === EventKind.Watermark) watermark = a[event]!;
    if (kind[event] !== EventKind.Receive) continue;
    const json = trace.isWhole(a[event]!) ? printJson(trace.valueOf(a[event]!)) : undefined;
    results.push({ ms: ms[event]!, step: step[event]!, subtask, timestamp: b[event]!, watermark, json });
  }
  return results;
}

/** For each subtask that sends, the subtask that got each of its records. */
function choicesOn({ from, to }: EdgeInfo, { job, logs }: RecordedRun): number[][] {
  const sent = Array.from({ length: job.operators[from]!.parallelism }, (): [record: number, receiver: number][] => []);
  for (const log of logs) {
    const { operator, subtask } = log;
    if (operator !== to) continue;
    const { kind, a } = eventsOf(log);
    kind.forEach((eventKind, event) => {
      const sender = eventKind === EventKind.Receive ? splitEventId(a[event]!) : undefined;
      if (sender?.operator === from) sent[sender.subtask]!.push([a[event]!, subtask]);
    });
  }
  return sent.map((records) => records.sort(([a], [b]) => a - b).map(([, receiver]) => receiver));
}
