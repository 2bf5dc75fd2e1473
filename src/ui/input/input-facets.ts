import type { Formatter } from "../../explain/formatter.ts";
import { RecordTracer } from "../../explain/journey/endings.ts";
import { remembered } from "../../formats/remembered.ts";
import { traceFor } from "../../trace/attempt-views.ts";
import { NONE } from "../../trace/events.ts";
import type { Arrival, History } from "../../trace/history.ts";
import { IdSet } from "../../trace/id-set.ts";
import type { Trace } from "../../trace/trace.ts";
import { inRanges, type Work } from "../../trace/work.ts";
import { atOnce, type Clock, type Facets, MOST_KEY_HINTS, type RowTest } from "../components/filter/filter.ts";
import { partitionOfRow, type Reads } from "./reads.ts";

/** What a run knows of a source's rows besides their fates. A row has each key on its path. */
export function facetsOfReads(
  reads: Reads,
  formatter: Formatter,
  moment: number,
): Pick<Facets, "keys" | "partitions" | "clocks"> {
  const { run, operator, byRow } = reads;
  const traces = run.attempts.length > 1 ? run.attempts.map((_, place) => run.trace.ofAttempt(place)) : [run.trace];
  const all = traces.flatMap((trace) => trace.job.operators.map(({ id }) => ({ trace, history: trace.history(id) })));

  /** Makes a test of whether a row reached any of these operators as an arrival that passes `testIn`. */
  function* cameInto(places: Place[], testIn: (history: History) => RowTest): Work<RowTest> {
    const records = new IdSet();
    for (const { trace, history } of places) {
      const [{ arrivals }, holds] = [history, testIn(history)];
      yield* inRanges(arrivals.length, (from, to) => {
        for (let row = from; row < to; row++) {
          const record = holds(row) ? trace.sourceRecordOf(arrivals.record.at(row)) : NONE;
          if (record !== NONE) records.add(record);
        }
      });
    }
    return (row) => {
      const read = byRow.at(row);
      return read !== undefined && records.has(read.record);
    };
  }

  const keyed = all.filter(({ history }) => formatter.key(history, history.keys[0]) !== undefined);
  const hintsIn = ({ history }: Place): string[] =>
    history.keys.slice(0, MOST_KEY_HINTS).map((key) => formatter.key(history, key)!);
  const keys: Facets["keys"] = {
    hints: [...new Set(keyed.toSorted((a, b) => a.history.keys.length - b.history.keys.length).flatMap(hintsIn))],
    matching(holds) {
      const hasKey = ({ table, key }: Arrival): boolean => holds(formatter.key(table.history, key));
      const testIn = remembered((trace: Trace) =>
        new RecordTracer(trace, Math.min(moment, trace.lastMoment)).passing(hasKey),
      );
      return atOnce((row) => {
        const read = byRow.at(row);
        if (!read || read.moment > moment) return false;
        const trace = traceFor(run.trace, read.id, moment);
        return testIn(trace)(trace.item(read.id) as Arrival);
      });
    },
  };

  const stamping = all.filter(
    ({ history: { operator, arrivals } }) =>
      (operator.source || operator.kind === "watermarks") && Number.isFinite(arrivals.timestamp[0]),
  );
  const { moments } = run.trace;
  const event: Clock = {
    id: "event",
    style: formatter.within(stamping.at(-1)?.history.operator ?? run.job.operators[operator]!).clocks.event,
    example: run.trace.timestampRange()[0],
    within: (holds) => cameInto(stamping, (history) => (row) => holds(history.arrivals.timestamp[row]!)),
  };
  const arrival: Clock = {
    id: "arrival",
    style: formatter.clocks.processing,
    example: moments.timeOf(Math.min(1, moments.last)),
    within: (holds) =>
      atOnce((row) => {
        const read = byRow.at(row);
        return read !== undefined && holds(moments.timeOf(read.moment));
      }),
  };
  const count = run.job.operators[operator]!.source!.partitions ?? 1;
  return {
    keys: keyed.length > 0 ? keys : undefined,
    partitions: count > 1 ? { kind: "partition", count, of: (row) => partitionOfRow(reads, row) } : undefined,
    clocks: stamping.length > 0 ? [event, arrival] : [arrival],
  };
}

interface Place {
  trace: Trace;
  history: History;
}
