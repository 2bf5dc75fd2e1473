import type { FunctionOrigin, SourceOrigin, SourceSpec } from "../../api/graph.ts";
import { parseCapture } from "../../formats/capture.ts";
import { joinBatches } from "../../formats/parsers.ts";
import { withPlainBreaks } from "../../formats/text-decoding.ts";
import { parseSocketText } from "../../formats/text-file.ts";
import { alignmentMessages } from "../../messages/en/alignment.ts";
import { optionMessages } from "../../messages/en/files.ts";
import { CodedError } from "../../messages/message.ts";
import { describeMillis } from "../../time/duration.ts";
import { alignmentOf, inputKeyOf } from "../../trace/job.ts";
import { seededRandom } from "../random.ts";
import { LiveFeed, replayOptions } from "./captured.ts";
import { type FeedHost, pacedOptions, paceOf } from "./feed-host.ts";
import { checkRowCount, defaultArrival, type Feed, type InputData, millisBetweenRows } from "./feed.ts";
import { FileFeed } from "./file-feed.ts";
import type { FileRecords } from "./file-records.ts";
import { FunctionFeed } from "./function-feed.ts";
import { ListFeed, type RecordList } from "./list-feed.ts";
import { PipeFeed } from "./pipe-feed.ts";
import { readFile } from "./read-file.ts";
import { Schedule, type Visitable } from "./schedule.ts";
import { SequenceFeed } from "./sequence-feed.ts";

/** Reads a source before the clock starts, and returns the feed of one of its subtasks. */
export function createFeed(inputs: ReadonlyMap<string, InputData>, host: FeedHost): Feed {
  const { context, info } = host;
  const { origin } = host.spec;
  if (origin.kind === "function") return functionFeed(origin, host);
  if (origin.kind === "sequence") {
    const count = origin.to - origin.from + 1;
    checkRowCount(count, context.settings.maxRows);
    return new SequenceFeed(
      origin.from,
      count,
      pacedOptions(host).arrival ?? defaultArrival,
      context.index,
      info.parallelism,
    );
  }

  // All subtasks must agree on arrivals and partitions, even on random ones.
  const ownRandom = context.random;
  context.random = seededRandom(context.seed(-1));
  const feed = replayedFeed(origin, inputs, host);
  context.random = ownRandom;
  return feed;
}

function functionFeed(origin: FunctionOrigin, host: FeedHost): Feed {
  const { context, info, spec } = host;
  // Under a watermark strategy, what a subtask emits is one partition.
  if (spec.strategy) host.setPartitionCount(info.parallelism);
  const partition = spec.strategy ? context.index : 0;
  const gap = origin.followsPace ? millisBetweenRows(paceOf(context)) : 0;
  const fn = host.openFunction(origin.fn);
  const rerun = origin.isReplayable ? undefined : host.rerun;
  if (rerun && !("snapshotState" in fn && fn.snapshotState)) host.describe({ afterFailure: "startsOver" });
  const feed = new FunctionFeed(fn, context, { ...origin, gap: origin.pacesItself ? 0 : gap, partition, rerun });
  const { last, count = 0 } = feed.extent;
  if (origin.followsPace && gap === 0 && last === 0) host.describe({ isBurst: true });
  if (feed.neverSleeps) host.remark(optionMessages.cutWithoutSleep(info.name, count));
  else if (!feed.ends && !feed.wasHalted) host.remark(optionMessages.cutOff(info.name, describeMillis(last)));
  return feed;
}

function replayedFeed(
  origin: Exclude<SourceOrigin, { kind: "function" | "sequence" }>,
  inputs: ReadonlyMap<string, InputData>,
  host: FeedHost,
): Feed {
  if (origin.kind === "collection") return listFeed(origin, host, pacedOptions(host));
  if (origin.kind === "table")
    return origin.createFeed(inputs.get(inputKeyOf(host.info.source!)!)?.files, host) as Feed;
  const input = inputs.get(origin.name)!;
  if (origin.kind === "connector") return capturedFeed(origin.name, input, host);
  if (origin.kind === "file") return fileFeed(readFile(origin, input, host), host);
  host.describe({ afterFailure: "losesRows" });
  const delimiter = withPlainBreaks(origin.delimiter);
  if (input.isPiped) return new PipeFeed(host.info.id, delimiter, !input.staysOpen);
  const records = parseSocketText(origin.name, input.bytes, delimiter);
  return listFeed({ records, staysOpen: input.staysOpen }, host);
}

/** Rows that arrive out of the file's order have to be held, to be sorted. */
function fileFeed(records: FileRecords, host: FeedHost): Feed {
  checkRowCount(records.count, host.context.settings.maxRows);
  const schedule = new Schedule(records, pacedOptions(host));
  return schedule.isInOrder
    ? new FileFeed(records.batches, schedule, host.isOwn)
    : new ListFeed(joinBatches(records.batches), schedule, host.isOwn);
}

function listFeed(list: RecordList, host: FeedHost, options: SourceSpec["options"] = host.spec.options): Feed {
  const { records } = list;
  checkRowCount(records.length, host.context.settings.maxRows);
  const visit: Visitable["visit"] = (visitor) => {
    for (let row = 0; row < records.length; row++) {
      host.setCurrent(records[row], row, 0);
      visitor(records[row], row);
    }
  };
  return new ListFeed(list, new Schedule({ count: records.length, visit }, options), host.isOwn);
}

function capturedFeed(name: string, { bytes, liveFrom }: InputData, host: FeedHost): Feed {
  const { partitions, type, records } = parseCapture(name, bytes);
  host.setPartitionCount(partitions);
  if (liveFrom !== undefined && alignmentOf(host.info)) throw new CodedError(alignmentMessages.whileFollowing());
  // Later records of a live topic may have other fields.
  if (liveFrom !== undefined) return new LiveFeed(name, liveFrom, host.isOwn);
  host.assumeType(type);
  const list = { records: records.map(({ row }) => row), timestamps: records.map(({ timestamp }) => timestamp) };
  return listFeed(list, host, replayOptions(records, partitions, host.spec.options));
}
