import { NONE } from "../../trace/events.ts";
import type { History } from "../../trace/history.ts";
import type { Trace } from "../../trace/trace.ts";
import { indicesWhere, inRanges, prepared, type Work } from "../../trace/work.ts";
import { greatestDisorder } from "../cost.ts";
import { lostIn } from "../losses.ts";
import type { Detector } from "./finding.ts";

// These detectors find side outputs that stay empty, or that nothing reads.

/** The number of records and the first record of each side output that is not empty. */
const sideOutputsOf = prepared(function* ({
  emissions,
}: History): Work<Map<string, { records: number; first: number }>> {
  const outputs = new Map<string, { records: number; first: number }>();
  yield* inRanges(emissions.length, (from, to) => {
    for (let row = from; row < to; row++) {
      const name = emissions.sideOutputAt(row);
      if (name !== undefined) (outputs.get(name) ?? outputs.set(name, { records: 0, first: row }).get(name)!).records++;
    }
  });
  return outputs;
});

function readFrom({ job }: Trace, operator: number): string[] {
  return job.edges.flatMap(({ from, sideOutput }) => (from === operator ? (sideOutput ?? []) : []));
}

/** The side outputs that are read from an operator, and have no record. */
function* emptyOutputsOf(trace: Trace, operator: number): Work<string[]> {
  const names = readFrom(trace, operator);
  const outputs = names.length > 0 ? yield* sideOutputsOf.ahead(yield* trace.historyAhead(operator)) : undefined;
  return names.filter((name) => !outputs!.has(name));
}

/** Detects records that go to a side output that is not read from this operator. */
export const sideOutputUnread: Detector = function* ({ formatter, history, words }) {
  const { trace } = formatter;
  const { operator, emissions } = history;
  const read = readFrom(trace, operator.id);
  const unread = [...(yield* sideOutputsOf.ahead(history))].filter(([name]) => !read.includes(name));
  if (!unread[0]) return undefined;
  for (const other of trace.job.operators) {
    const empty = yield* emptyOutputsOf(trace, other.id);
    const [name] = unread.find(([each]) => empty.includes(each)) ?? [];
    if (name !== undefined)
      return {
        kind: "sideOutputElsewhere",
        ...words.sideOutputElsewhere(name, formatter.operatorName(operator), formatter.operatorName(other)),
      };
  }
  const [name, { records, first }] = unread[0];
  const [empty] = yield* emptyOutputsOf(trace, operator.id);
  const subject = emissions.idAt(first);
  return empty === undefined
    ? { kind: "sideOutputUnread", level: "note", subject, ...words.sideOutputUnread(name, records) }
    : { kind: "sideOutputMisnamed", subject, ...words.sideOutputMisnamed(empty, name, records) };
};

/** Detects an empty side output of a window or a join, which is usually meant for late rows. */
export const sideOutputEmpty: Detector = function* ({ formatter, history, words }) {
  const { operator, arrivals } = history;
  const [name] = operator.window || operator.interval ? yield* emptyOutputsOf(formatter.trace, operator.id) : [];
  if (name === undefined || arrivals.length === 0) return undefined;
  const lost = yield* lostIn.ahead(history);
  const dropped = lost.filter(({ late }) => late !== "sideOutput");
  if (dropped[0]) {
    const call = operator.window
      ? "sideOutputLateData"
      : `sideOutput${dropped[0].input === 0 ? "Left" : "Right"}LateData`;
    const wording = words.sideOutputNotSet(name, dropped.length, call);
    return { kind: "sideOutputNotSet", subject: dropped[0].id, ...wording };
  }
  if (lost.length > 0 || !operator.window) return undefined;
  const rowsThatWere = (reception: string): Work<number[]> =>
    indicesWhere(arrivals.length, (row) => arrivals.receptionAt(row) === reception);
  const [behind, late] = [yield* rowsThatWere("behind"), yield* rowsThatWere("late")];
  const { notLate } = words.parts;
  const example = arrivals.get(late[0] ?? behind[0] ?? NONE);
  // With rows in order, nobody expects a late one.
  if (operator.window.eventTime && !example && greatestDisorder(history) === 0) return undefined;
  const rows = late.length || behind.length;
  const why = !operator.window.eventTime
    ? notLate.byTheClock
    : !example
      ? notLate.onTime
      : notLate[late.length > 0 ? "kept" : "behind"](rows, formatter.record(example));
  return { kind: "sideOutputEmpty", level: "note", subject: example?.id, ...words.sideOutputEmpty(name, why) };
};
