import { SHORTEST_CHECKPOINT_INTERVAL } from "../../../api/recovery-options.ts";
import { addMembers, findLibraryClass, javaClass, type Members } from "../../runtime/declare.ts";
import { javaEnum } from "../../runtime/enum.ts";
import type { Long } from "../../runtime/long.ts";
import { JavaObject } from "../../runtime/object.ts";
import { checkArgument } from "../flink/exceptions.ts";
import type { JavaEnvironment } from "../flink/wrappers.ts";
import { builderOf, ignoredCalls, inertClass, type InJob, passedOver, readBack, settingsOf } from "./settings.ts";

// A checkpoint takes no time and stays in memory, so all its settings but the interval are accepted with a note.

const ENVIRONMENT = "org.apache.flink.streaming.api.environment";
const STATE = "org.apache.flink.runtime.state";
const PATH = "org.apache.flink.core.fs.Path";

export const CHECKPOINTING_MODES = javaEnum("enum org.apache.flink.core.execution.CheckpointingMode", [
  "EXACTLY_ONCE",
  "AT_LEAST_ONCE",
]);
findLibraryClass("org.apache.flink.core.execution.CheckpointingMode")!.alsoKnownAs(
  "org.apache.flink.streaming.api.CheckpointingMode",
);
const RETENTIONS = ["DELETE_ON_CANCELLATION", "RETAIN_ON_CANCELLATION", "NO_EXTERNALIZED_CHECKPOINTS"];
export const RETENTION_POLICIES = javaEnum(
  "enum org.apache.flink.configuration.ExternalizedCheckpointRetention",
  RETENTIONS,
);
javaEnum(`enum ${ENVIRONMENT}.CheckpointConfig.ExternalizedCheckpointCleanup`, RETENTIONS);

class CheckpointConfig extends JavaObject {
  constructor(readonly env: JavaEnvironment) {
    super();
  }
}

/** The checkpoint interval in milliseconds, or -1 if the job has asked for no checkpoints. */
export function checkpointIntervalOf(owner: InJob): Long {
  return builderOf(owner).config.checkpointInterval || -1;
}

function setInterval(this: InJob, interval: Long): void {
  checkArgument(interval >= SHORTEST_CHECKPOINT_INTERVAL, "Checkpoint interval must be larger than or equal to 10 ms");
  // Long.MAX_VALUE is Flink's way to ask for no periodic checkpoints.
  builderOf(this).config.checkpointInterval = typeof interval === "bigint" ? 0 : interval;
}

function enableCheckpointing(this: JavaEnvironment, interval: Long = 500, mode?: unknown): JavaEnvironment {
  setInterval.call(this, interval);
  if (mode) settingsOf(this).set("setCheckpointingMode", mode);
  return this;
}

const COMMON_GETTERS: Members<InJob> = {
  "long getCheckpointInterval()"() {
    return checkpointIntervalOf(this);
  },
  "CheckpointingMode getCheckpointingMode()": readBack("setCheckpointingMode", CHECKPOINTING_MODES.EXACTLY_ONCE),
};

addMembers<JavaEnvironment>(`${ENVIRONMENT}.StreamExecutionEnvironment`, {
  ...COMMON_GETTERS,
  "StreamExecutionEnvironment enableCheckpointing()": enableCheckpointing,
  "StreamExecutionEnvironment enableCheckpointing(long)": enableCheckpointing,
  "StreamExecutionEnvironment enableCheckpointing(long, CheckpointingMode)": enableCheckpointing,
  "StreamExecutionEnvironment enableCheckpointing(long, CheckpointingMode, boolean)": enableCheckpointing,
  "CheckpointConfig getCheckpointConfig()"() {
    return new CheckpointConfig(this);
  },
});

javaClass(`class ${ENVIRONMENT}.CheckpointConfig implements Serializable`, CheckpointConfig, {
  ...COMMON_GETTERS,
  ...ignoredCalls(
    "void",
    `setCheckpointIntervalDuringBacklog(long); setCheckpointTimeout(long);
    setCheckpointingMode(CheckpointingMode); setCheckpointingConsistencyMode(CheckpointingMode);
    setMinPauseBetweenCheckpoints(long); setMaxConcurrentCheckpoints(int); setTolerableCheckpointFailureNumber(int);
    setFailOnCheckpointingErrors(boolean); setPreferCheckpointForRecovery(boolean); setForceCheckpointing(boolean);
    enableExternalizedCheckpoints(ExternalizedCheckpointCleanup); setExternalizedCheckpointCleanup(ExternalizedCheckpointCleanup);
    setExternalizedCheckpointRetention(ExternalizedCheckpointRetention); enableUnalignedCheckpoints();
    enableUnalignedCheckpoints(boolean); setForceUnalignedCheckpoints(boolean); setAlignedCheckpointTimeout(Duration);
    enableUnalignedCheckpointsInterruptibleTimers(boolean); setAlignmentTimeout(Duration); setAlignmentTimeout(long);
    setMaxSubtasksPerChannelStateFile(int); enableApproximateLocalRecovery(boolean);
    setCheckpointIdOfIgnoredInFlightData(long); setCheckpointStorage(CheckpointStorage); setCheckpointStorage(String);
    setCheckpointStorage(URI); setCheckpointStorage(${PATH}); configure(ReadableConfig)`,
  ),
  "void setCheckpointInterval(long)": setInterval,
  "void disableCheckpointing()"() {
    builderOf(this).config.checkpointInterval = 0;
  },
  "boolean isCheckpointingEnabled()"() {
    return checkpointIntervalOf(this) > 0;
  },
  "long getCheckpointTimeout()": readBack("setCheckpointTimeout", 600_000),
  "long getMinPauseBetweenCheckpoints()": readBack("setMinPauseBetweenCheckpoints", 0),
  "int getMaxConcurrentCheckpoints()": readBack("setMaxConcurrentCheckpoints", 1),
  "int getTolerableCheckpointFailureNumber()": readBack("setTolerableCheckpointFailureNumber", 0),
});

javaClass(`interface ${STATE}.StateBackend extends Serializable`);
javaClass(`interface ${STATE}.CheckpointStorage extends Serializable`);
javaClass(`abstract class ${STATE}.AbstractStateBackend implements StateBackend`);

const PLACES = `String; URI; ${PATH}`;
const backend = (name: string): string => `class ${name} extends AbstractStateBackend`;
const ROCKS_DB = passedOver(
  "void",
  `setDbStoragePath(String); setDbStoragePaths(String...); setPredefinedOptions(PredefinedOptions);
  setNumberOfTransferThreads(int); setNumberOfTransferingThreads(int); setWriteBatchSize(long); enableTtlCompactionFilter()`,
);

inertClass(backend(`${STATE}.hashmap.HashMapStateBackend`), "");
inertClass(backend(`${STATE}.memory.MemoryStateBackend`), "; int; boolean; int, boolean; String, String");
inertClass(
  backend(`${STATE}.filesystem.FsStateBackend`),
  `${PLACES}; String, boolean; URI, boolean; URI, int; ${PATH}, boolean`,
);
inertClass(backend("org.apache.flink.state.rocksdb.EmbeddedRocksDBStateBackend"), "; boolean", ROCKS_DB).alsoKnownAs(
  "org.apache.flink.contrib.streaming.state.EmbeddedRocksDBStateBackend",
);
inertClass(
  backend("org.apache.flink.contrib.streaming.state.RocksDBStateBackend"),
  "String; String, boolean; URI; URI, boolean; StateBackend; StateBackend, boolean",
  ROCKS_DB,
);
javaEnum("enum org.apache.flink.contrib.streaming.state.PredefinedOptions", [
  "DEFAULT",
  "SPINNING_DISK_OPTIMIZED",
  "SPINNING_DISK_OPTIMIZED_HIGH_MEM",
  "FLASH_SSD_OPTIMIZED",
]);
inertClass(`class ${STATE}.storage.FileSystemCheckpointStorage implements CheckpointStorage`, `${PLACES}; URI, int`);
inertClass(`class ${STATE}.storage.JobManagerCheckpointStorage implements CheckpointStorage`, "; int; String");
