import { addMembers, findLibraryClass, javaClass, type Members } from "../../runtime/declare.ts";
import { javaEnum } from "../../runtime/enum.ts";
import type { Long } from "../../runtime/long.ts";
import { implement, JavaObject } from "../../runtime/object.ts";
import { checkArgument } from "../flink/exceptions.ts";
import type { JavaEnvironment } from "../flink/wrappers.ts";
import { builderOf, ignoredCalls, inertClass, type InJob, passedOver, readBack, settingsOf } from "./settings.ts";

// Checkpoints, restarts and state backends. A run has none of them, so these are accepted with a note.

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

/** In milliseconds, or -1 if the job has asked for no checkpoints. */
export function checkpointIntervalOf(owner: InJob): Long {
  return (settingsOf(owner).get("setCheckpointInterval") as Long | undefined) ?? -1;
}

function enableCheckpointing(this: JavaEnvironment, interval: Long = 500, mode?: unknown): JavaEnvironment {
  checkArgument(interval >= 10, "Checkpoint interval must be larger than or equal to 10 ms");
  builderOf(this).ignore("enableCheckpointing");
  settingsOf(this).set("setCheckpointInterval", interval);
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
    `setCheckpointInterval(long); setCheckpointIntervalDuringBacklog(long); setCheckpointTimeout(long);
    setCheckpointingMode(CheckpointingMode); setCheckpointingConsistencyMode(CheckpointingMode); disableCheckpointing();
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

const RESTART_STRATEGIES = "org.apache.flink.api.common.restartstrategy.RestartStrategies";
const restartCalls = ["org.apache.flink.api.common.time.Time", "Duration"].flatMap((time) => [
  `fixedDelayRestart(int, ${time})`,
  `failureRateRestart(int, ${time}, ${time})`,
  `exponentialDelayRestart(${time}, ${time}, double, ${time}, double)`,
]);

javaClass(`abstract class ${RESTART_STRATEGIES}.RestartStrategyConfiguration implements Serializable`);
javaClass(
  `class ${RESTART_STRATEGIES}`,
  Object.fromEntries(
    ["noRestart()", "fallBackRestart()", "fixedDelayRestart(int, long)", ...restartCalls].map((call) => [
      `static RestartStrategyConfiguration ${call}`,
      () => implement(`${RESTART_STRATEGIES}.RestartStrategyConfiguration`, {}),
    ]),
  ),
);
