import { declare, type LibraryClass } from "./declare.ts";
import { flink } from "./flink.ts";

/** A function implements one of these by having one of its methods. It needs no `implements`. */
export const CHECKPOINT_INTERFACES: LibraryClass[] = [
  flink("CheckpointedFunction", {}, "abstract initializeState(context)", "abstract snapshotState(context)"),
  flink(
    "CheckpointListener",
    {},
    "abstract notifyCheckpointComplete(checkpointId)",
    "overridable notifyCheckpointAborted(checkpointId)",
  ),
];

const STRATEGIES = [
  "noRestart()",
  "fixedDelayRestart(double, Duration)",
  "failureRateRestart(double, Duration, Duration)",
  "exponentialDelayRestart(Duration, Duration, double, Duration, double)",
];

/** Checkpoints, and the options that Flink 2 has in place of restart strategies. */
export const RECOVERY: LibraryClass[] = [
  ...CHECKPOINT_INTERFACES,
  flink(
    "FunctionInitializationContext",
    {},
    ...["isRestored", "getOperatorStateStore", "getKeyedStateStore"],
    "getRestoredCheckpointId(): Long|null => .getRestoredCheckpointId().stream().boxed().findAny().orElse(null)",
  ),
  flink("FunctionSnapshotContext", {}, "getCheckpointId", "getCheckpointTimestamp"),
  flink("OperatorStateStore", {}, "getListState", "getUnionListState", "getBroadcastState"),
  flink(
    "Configuration",
    {},
    "constructor(): Configuration",
    "set(String, T): Configuration => Options.set($this, $0, $1)",
    "setString(String, String): void",
  ),
  declare(
    "RestartStrategies",
    {},
    "static fallBackRestart(): Configuration => new Configuration()",
    ...STRATEGIES.map((call) => `static ${call}: Configuration => Options.${call.replace(/\(.*/, "")}($*)`),
  ),
];
