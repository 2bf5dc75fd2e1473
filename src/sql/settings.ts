import type { GivenOption } from "../api/recovery-options.ts";

/** The options of `SET` that change a run, as they stand at one statement. Durations are in milliseconds. */
export interface TableSettings {
  /** `table.local-time-zone`, as a name that Luxon knows. */
  zone: string;
  /** `table.exec.source.idle-timeout`. With 0, a source never becomes idle. */
  idleTimeout: number;
  /** `table.exec.state.ttl`. With 0, state is kept for ever. */
  stateTtl: number;
  /**
   * `table.exec.resource.default-parallelism`, or else `parallelism.default`. Undefined means the environment's value.
   */
  parallelism?: number;
  /** The value of `pipeline.max-parallelism`. */
  maxParallelism?: number;
  /** `pipeline.auto-watermark-interval`. Undefined means the environment's value. */
  watermarkInterval?: number;
  /** `table.exec.emit.early-fire.delay`, if early firing is enabled. */
  earlyFireDelay?: number;
  /** `table.exec.emit.late-fire.delay`, if late firing is enabled. */
  lateFireDelay?: number;
  /** The value of `table.exec.emit.allow-lateness`. */
  allowedLateness?: number;
  /** The value of `table.exec.sink.upsert-materialize`. */
  upsertMaterialize?: "AUTO" | "NONE" | "FORCE";
  /** The options for checkpoints and restarts. */
  recoveryOptions?: readonly GivenOption[];
  /** Where a sink for another system shows its rows. In Java, standard output has only what Flink's would. */
  writesTo?: "stderr";
}

export const DEFAULT_TABLE_SETTINGS: TableSettings = { zone: "UTC", idleTimeout: 0, stateTtl: 0 };
