import { attemptViewsOf, firstOwnRow } from "../../trace/attempt-views.ts";
import { NONE } from "../../trace/events.ts";
import { inRanges, type Work } from "../../trace/work.ts";
import { DEFAULT_PACE } from "../../engine/sources/feed.ts";
import type { TracedRun } from "../run-result.ts";

/** A row, as a source first read it. */
export interface Read {
  /** The row's number, from 0, in the source's own order. */
  row: number;
  /** The line of the file on which the row starts, or 0. */
  line: number;
  arrival: number;
  partition: number;
  /**
   * The record's id. It is `NONE` for a socket's line that was lost while the job was down, and for a row that
   * alignment left unread.
   */
  record: number;
}

/** The rows that a source read in any attempt, in its own order. */
export function* readsOf({ trace, contents }: TracedRun, source: number): Work<Read[]> {
  const byRow: Read[] = [];
  const moments = yield* trace.momentsAhead();
  for (const view of attemptViewsOf(trace, source)) {
    const history = yield* view.trace.historyAhead(view.operator);
    const { length, sourceRow, sourceLine, moment, input, record } = history.arrivals;
    // With watermark alignment, a row may be read later than it arrived, or never.
    const held = history.heldRows;
    yield* inRanges(held.length, (from, to) => {
      for (let place = from; place < to; place++) {
        const [row, line] = [held.sourceRow.at(place), held.sourceLine.at(place)];
        const arrival = moments.timeOf(held.moment.at(place));
        byRow[row] ??= { row, line, arrival, partition: held.partition[place]!, record: NONE };
      }
    });
    const first = firstOwnRow(view.trace, history);
    yield* inRanges(length - first, (from, to) => {
      for (let place = first + from; place < first + to; place++) {
        const row = sourceRow[place]!;
        const arrival = moments.timeOf(moment.at(place));
        byRow[row] ??= { row, line: sourceLine[place]!, arrival, partition: input[place]!, record: NONE };
        if (byRow[row].record === NONE) byRow[row].record = record.at(place);
      }
    });
  }
  const { origin, input, delimiter } = trace.job.operators[source]!.source!;
  const lines = origin === "socket" && delimiter === "\n" ? (contents.sockets[input!] ?? []) : [];
  for (const row of lines.keys())
    byRow[row] ??= { row, line: 0, arrival: row * DEFAULT_PACE, partition: 0, record: NONE };
  // `filter` drops the holes of the sparse array.
  return byRow.filter(() => true);
}
