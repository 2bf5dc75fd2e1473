import type { LibraryClass } from "./declare.ts";
import { flink } from "./flink.ts";

/** Flink's types and constants. Declared types and rows are in `information.ts`. */
export const VALUES: LibraryClass[] = [
  flink("TypeInformation<T>", {}),
  flink("Types", {}),
  flink("Row", { javaName: "Row" }, "getArity"),
  flink("TriggerResult", {}, "CONTINUE", "FIRE", "PURGE", "FIRE_AND_PURGE"),
  flink("TimeDomain", {}, "EVENT_TIME", "PROCESSING_TIME"),
  flink("RuntimeExecutionMode", {}, "STREAMING"),
  flink("CheckpointingMode", {}, "EXACTLY_ONCE", "AT_LEAST_ONCE"),
  flink(
    "ExternalizedCheckpointRetention",
    {},
    "DELETE_ON_CANCELLATION",
    "RETAIN_ON_CANCELLATION",
    "NO_EXTERNALIZED_CHECKPOINTS",
  ),
  flink("StateTtlConfig.UpdateType", {}, "Disabled", "OnCreateAndWrite", "OnReadAndWrite"),
  flink("StateTtlConfig.StateVisibility", {}, "ReturnExpiredIfNotCleanedUp", "NeverReturnExpired"),
];
