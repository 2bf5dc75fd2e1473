import type { DurationLike } from "../time/duration.ts";
import type { GraphBuilder } from "./graph-builder.ts";
import type { FileSystemCheckpointStorage, JobManagerCheckpointStorage } from "./state-backends.ts";

// Course examples set these, so they are accepted. A run has no checkpoints and no restarts, and says so in a note.

/** The guarantee that checkpoints give on a cluster. It changes nothing here. */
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

/** Checkpoint settings. They are accepted, and change nothing here. */
export interface CheckpointConfig {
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

const CHECKPOINT_SETTINGS = [
  "setCheckpointInterval",
  "setCheckpointTimeout",
  "setMinPauseBetweenCheckpoints",
  "setMaxConcurrentCheckpoints",
  "setTolerableCheckpointFailureNumber",
  "setCheckpointingConsistencyMode",
  "setExternalizedCheckpointRetention",
  "enableUnalignedCheckpoints",
  "setAlignedCheckpointTimeout",
  "setCheckpointIntervalDuringBacklog",
  "disableCheckpointing",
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
export function checkpointConfigOf(builder: GraphBuilder): CheckpointConfig {
  const setters = CHECKPOINT_SETTINGS.map((setting) => [setting, () => builder.ignore(setting)]);
  return Object.fromEntries(setters) as Record<(typeof CHECKPOINT_SETTINGS)[number], () => void>;
}

/** How a cluster restarts a failed job. */
export interface RestartStrategyConfiguration {
  readonly strategy: string;
}

/**
 * Restart strategies. They are accepted, and change nothing here: a failure ends the run.
 * @deprecated Flink now takes these from its configuration.
 */
export class RestartStrategies {
  static noRestart(): RestartStrategyConfiguration {
    return { strategy: "none" };
  }

  static fallBackRestart(): RestartStrategyConfiguration {
    return { strategy: "fallback" };
  }

  static fixedDelayRestart(_attempts: number, _delay: DurationLike): RestartStrategyConfiguration {
    return { strategy: "fixed-delay" };
  }

  static failureRateRestart(
    _rate: number,
    _interval: DurationLike,
    _delay: DurationLike,
  ): RestartStrategyConfiguration {
    return { strategy: "failure-rate" };
  }

  static exponentialDelayRestart(
    _initialBackoff: DurationLike,
    _maxBackoff: DurationLike,
    _backoffMultiplier: number,
    _resetBackoffThreshold: DurationLike,
    _jitterFactor: number,
  ): RestartStrategyConfiguration {
    return { strategy: "exponential-delay" };
  }
}
