import type { Pace, SourceSpec } from "../../api/graph.ts";
import type { CaptureHeader } from "../../formats/capture.ts";
import type { SourceFunction } from "../../functions/sources.ts";
import type { Message } from "../../messages/message.ts";
import type { OperatorInfo, SourceInfo } from "../../trace/job.ts";
import type { SubtaskContext } from "../context.ts";
import type { Rerun } from "./function-feed.ts";

/** What `createFeed` needs from the source's operator. */
export interface FeedHost {
  readonly context: SubtaskContext;
  readonly info: OperatorInfo;
  readonly spec: SourceSpec;
  /** Whether this subtask reads a partition. */
  readonly isOwn: (partition: number) => boolean;
  /** Call this for each record before the user's functions see it, so that an error can name the record. */
  readonly setCurrent: (value: unknown, row: number, line: number) => void;
  /** Logs a warning, once for the whole source. */
  remark(message: Message): void;
  /** Logs a warning about a record that only this subtask reads. */
  warn(message: Message): void;
  /** Gives this subtask's own copy of a source function, opened. */
  openFunction(fn: SourceFunction<unknown>): SourceFunction<unknown>;
  /** For a source function of the user's. It has no position to restore, so it runs from its start in each attempt. */
  readonly rerun: Rerun;
  assumeType(type: CaptureHeader["type"]): void;
  setPartitionCount(count: number): void;
  /** Adds what reading showed to the job's description. */
  describe(found: SourceFindings): void;
}

export type SourceFindings = Partial<
  Pick<SourceInfo, "file" | "partitions" | "hasArrival" | "isBurst" | "afterFailure">
>;

/** The pace of a collection or a file. */
export function paceOf({ settings, evaluation }: SubtaskContext): Pace {
  return settings.pace ?? evaluation.plan.graph.config.pace;
}

/** A source's options, with the arrivals of a burst if the pace asks for one. */
export function pacedOptions(host: FeedHost): SourceSpec["options"] {
  const { options } = host.spec;
  if (options.arrival || paceOf(host.context) !== "burst") return options;
  host.describe({ isBurst: true });
  return { ...options, arrival: () => 0 };
}
