import { feedersOf, stateOf } from "../../explain/feeders.ts";
import type { Formatter } from "../../explain/formatter.ts";
import type { Sentence } from "../../messages/sentence.ts";
import { describeMillis } from "../../time/duration.ts";
import { alignmentOf } from "../../trace/job.ts";
import { latestBy } from "../../trace/moments.ts";
import { latestPauseBy } from "../../trace/pauses.ts";
import type { SourceRow } from "../../trace/trace.ts";
import { pauseWords as words } from "../messages/pause-words.ts";

/** Explains why watermark alignment has kept a source's row waiting as of a moment, if it has. */
export function heldBackSentences(
  formatter: Formatter,
  source: Pick<SourceRow, "operator" | "row"> | undefined,
  moment: number,
): Sentence[] {
  const { trace } = formatter;
  const history = source && trace.history(source.operator);
  const held = history?.heldRows.ofSourceRow(source!.row);
  if (!history || !held || held.moment > moment) return [];
  const { partition, subtask, readAt } = held;
  const since = formatter.when(held.moment);
  const wait = readAt <= moment ? words.heldBack(since, formatter.when(readAt)) : words.stillHeld(since);

  const pause = latestPauseBy(history, partition, Math.min(moment, readAt - 1))!;
  const feeder = feedersOf(trace, history.operator.id, subtask).find((each) => each.partition === partition)!;
  const [name, at, limit] = [formatter.feeder(feeder), formatter.when(pause.moment), formatter.time(pause.limit)];
  const drift = describeMillis(alignmentOf(history.operator)!.maxDrift);
  const cause = {
    partition: () =>
      words.partitionAhead(name, at, formatter.time(stateOf(feeder, pause.moment).watermark), limit, drift),
    subtask: () =>
      words.subtaskAhead(name, at, formatter.watermark(latestBy(feeder.subtaskSteps, pause.moment)), limit, drift),
    backlog: () => words.backlog(name, at, drift),
  }[pause.reason]();
  return [[wait], [cause]];
}
