import { apiMessages } from "../messages/en/api.ts";
import { CodedError } from "../messages/message.ts";
import { type DurationLike, nonNegativeMillisOf } from "../time/duration.ts";
import type { GraphBuilder } from "./graph-builder.ts";
import { SHORTEST_CHECKPOINT_INTERVAL } from "./recovery-options.ts";
import type { FileSystemCheckpointStorage, JobManagerCheckpointStorage } from "./state-backends.ts";

/** The guarantee that checkpoints give on a cluster. Here no barrier is ever waited for, so both are exactly once. */
export enum CheckpointingMode {
  EXACTLY_ONCE = "EXACTLY_ONCE",
  AT_LEAST_ONCE = "AT_LEAST_ONCE",
}

/** What a cluster does with checkpoints when a job is cancelled. It changes nothing here. */
export enum ExternalizedCheckpointRetention {
  DELETE_ON_CANCELLATION = "DELETE_ON_CANCELLATION",
  RETAIN_ON_CANCELLATION = "RETAIN_ON_CANCELLATION",
  NO_EXTERNALIZED_CHECKPOINTS = "NO_EXTERNALIZED_CHECKPOINTS",
}

/** Checkpoint settings. A checkpoint takes no time here, so all but the interval are accepted and change nothing. */
export interface CheckpointConfig {
  /** The same as `env.enableCheckpointing`. */
  setCheckpointInterval(interval: DurationLike): void;
  setCheckpointTimeout(timeout: DurationLike): void;
  setMinPauseBetweenCheckpoints(pause: DurationLike): void;
  setMaxConcurrentCheckpoints(count: number): void;
  setTolerableCheckpointFailureNumber(count: number): void;
  setCheckpointingConsistencyMode(mode: CheckpointingMode): void;
  setExternalizedCheckpointRetention(retention: ExternalizedCheckpointRetention): void;
  enableUnalignedCheckpoints(enabled?: boolean): void;
  setAlignedCheckpointTimeout(timeout: DurationLike): void;
  setCheckpointIntervalDuringBacklog(interval: DurationLike): void;
  disableCheckpointing(): void;
  setForceUnalignedCheckpoints(force: boolean): void;
  enableUnalignedCheckpointsInterruptibleTimers(enabled: boolean): void;
  setMaxSubtasksPerChannelStateFile(count: number): void;
  enableApproximateLocalRecovery(enabled: boolean): void;
  setCheckpointIdOfIgnoredInFlightData(id: number): void;
  /** @deprecated Use `setAlignedCheckpointTimeout`. */
  setAlignmentTimeout(timeout: DurationLike): void;
  /** @deprecated Flink has dropped this. */
  setForceCheckpointing(force: boolean): void;
  /** @deprecated Use `setCheckpointingConsistencyMode`. */
  setCheckpointingMode(mode: CheckpointingMode): void;
  /** @deprecated Flink now takes this from its configuration. */
  setCheckpointStorage(storage: string | FileSystemCheckpointStorage | JobManagerCheckpointStorage): void;
  /** @deprecated Use `setExternalizedCheckpointRetention`. */
  enableExternalizedCheckpoints(cleanup: ExternalizedCheckpointRetention): void;
  /** @deprecated Use `setExternalizedCheckpointRetention`. */
  setExternalizedCheckpointCleanup(cleanup: ExternalizedCheckpointRetention): void;
  /** @deprecated Flink has dropped this. */
  setPreferCheckpointForRecovery(prefer: boolean): void;
  /** @deprecated Use `setTolerableCheckpointFailureNumber`. */
  setFailOnCheckpointingErrors(fail: boolean): void;
}

const IGNORED_SETTINGS = [
  "setCheckpointTimeout",
  "setMinPauseBetweenCheckpoints",
  "setMaxConcurrentCheckpoints",
  "setTolerableCheckpointFailureNumber",
  "setCheckpointingConsistencyMode",
  "setExternalizedCheckpointRetention",
  "enableUnalignedCheckpoints",
  "setAlignedCheckpointTimeout",
  "setCheckpointIntervalDuringBacklog",
  "setForceUnalignedCheckpoints",
  "enableUnalignedCheckpointsInterruptibleTimers",
  "setMaxSubtasksPerChannelStateFile",
  "enableApproximateLocalRecovery",
  "setCheckpointIdOfIgnoredInFlightData",
  "setAlignmentTimeout",
  "setForceCheckpointing",
  "setCheckpointingMode",
  "setCheckpointStorage",
  "enableExternalizedCheckpoints",
  "setExternalizedCheckpointCleanup",
  "setPreferCheckpointForRecovery",
  "setFailOnCheckpointingErrors",
] as const;

/** @internal */
export function setCheckpointInterval({ config }: GraphBuilder, interval: DurationLike): void {
  const millis = nonNegativeMillisOf(interval, "checkpointInterval");
  if (millis < SHORTEST_CHECKPOINT_INTERVAL)
    throw new CodedError(apiMessages.shortCheckpointInterval(SHORTEST_CHECKPOINT_INTERVAL, millis));
  config.checkpointInterval = millis;
}

/** @internal */
export function checkpointConfigOf(builder: GraphBuilder): CheckpointConfig {
  const setters = IGNORED_SETTINGS.map((setting) => [setting, () => builder.ignore(setting)]);
  return {
    ...(Object.fromEntries(setters) as Record<(typeof IGNORED_SETTINGS)[number], () => void>),
    setCheckpointInterval: (interval) => setCheckpointInterval(builder, interval),
    disableCheckpointing: () => void (builder.config.checkpointInterval = 0),
  };
}
