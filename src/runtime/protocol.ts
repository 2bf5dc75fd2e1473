import type { Extent } from "../engine/clock.ts";
import type { ChannelTraffic } from "../engine/exchange/output-channel.ts";
import type { RecordOrigin, SourceRecordId } from "../engine/failure-origin.ts";
import type { Failure, LogLine } from "../engine/outcome.ts";
import type { AttemptPlan, Leftover } from "../engine/recovery/attempt.ts";
import type { RunSettings } from "../engine/settings.ts";
import type { SourceFindings } from "../engine/sources/feed-host.ts";
import type { InputData, LiveInput } from "../engine/sources/feed.ts";
import type { Report } from "../engine/task-group.ts";
import type { StrayColumn } from "../formats/stray-cells.ts";
import type { TraceLog } from "../trace/events.ts";
import type { InferredType, JobDescription } from "../trace/job.ts";
import type { Stamp } from "../trace/stamp.ts";

/** The result of evaluating a script: its logs, and either a job or a failure. */
export interface Description {
  logs: LogLine[];
  job?: JobDescription;
  failure?: Failure;
}

/** One worker's part in a run. */
export interface Assignment {
  source: string;
  job: JobDescription;
  settings: RunSettings;
  attempt: AttemptPlan;
  worker: number;
  /** A port to each other worker, by its number. */
  peers: (MessagePort | undefined)[];
  inputs: Map<string, InputData>;
  /** The stray columns of the whole job that are known so far. */
  strayColumns: StrayColumn[];
}

/** What a worker found in reading its sources. */
export interface Preparation {
  extents: Extent[];
  failures: Failure[];
  strayColumns: StrayColumn[];
  /** What each source learnt from its input, to complete its description. */
  findings?: [source: number, SourceFindings][];
}

export interface Slice extends Report {
  isDone: boolean;
  /**
   * Set if the loop guard stopped the script. Its timing depends on the machine, so it has no stamp, and ends the run
   * at once.
   */
  endlessLoop?: Failure;
}

export interface Recording {
  logs: TraceLog[];
  /** Set if the run went on past the limit of its trace. The logs are whole only before this stamp. */
  traceEnd?: Stamp;
  traffic: ChannelTraffic[];
  types: InferredType[];
}

export interface Conclusion extends Recording {
  origin?: RecordOrigin;
  /**
   * For a script that continues after its job: whether this worker's subtasks ended, and the data that each one kept.
   */
  ending?: { hasEnded: boolean; kept: unknown[] };
  leftovers: Leftover[];
}

/** The control calls of a run, in their order. Records never pass through these. */
export interface WorkerApi {
  describe(source: string, settings: RunSettings): Promise<Description>;
  /** Builds the worker's subtasks and reads their sources. A second call starts afresh, as for another attempt. */
  prepare(assignment: Assignment): Promise<Preparation>;
  /** Runs the subtasks for one short slice of time. A caller gives backpressure by not calling. */
  advance(extents: Extent[], halt: Stamp | undefined, arrivals?: LiveInput[]): Promise<Slice>;
  /** Ends the run and returns its trace. After a failure, `culprit` asks where that record came from. */
  finish(culprit?: SourceRecordId): Promise<Conclusion>;
}
