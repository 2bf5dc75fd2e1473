import { defineMessages } from "../message.ts";
import { count } from "./grammar.ts";

/** About watermark alignment. */
export const alignmentMessages = defineMessages("alignment", {
  notAGroup: (value: string) => `withWatermarkAlignment takes the name of a group first, not ${value}.`,
  neverRead: (rows: number, partition: number, source: string) =>
    `Watermark alignment kept partition ${partition} of ${source} paused to the end, with ${count(rows, "row")} unread. It waits for a slower partition, whose watermark no longer moves. Set an idle timeout, or let the input end.`,
  onlyInSources: () =>
    "Watermark alignment has no effect here, as on Flink. Only a strategy that is given to fromSource can pause its source.",
  onlyInTopics: (table: string) =>
    `Watermark alignment has no effect on ${table}, as on Flink. Only a table whose connector makes the watermarks, such as Kafka, can be paused.`,
  ofFiles: () =>
    "Watermark alignment of a FileSource is not supported. Flink cannot pause a file either, and by default fails as soon as one gets ahead. Read a topic instead.",
  ofGenerator: () =>
    "Watermark alignment of a generator is not supported, since its records are made before the job runs. Read a topic instead.",
  whileFollowing: () => "Watermark alignment is not supported with --follow. Run the job on a capture instead.",
  needsGroupAndDrift: () =>
    "Watermark alignment needs both 'scan.watermark.alignment.group' and 'scan.watermark.alignment.max-drift'.",
});
