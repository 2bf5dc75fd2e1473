import type { JavaArray } from "../../runtime/array.ts";
import { javaClass, type Members } from "../../runtime/declare.ts";
import type { JavaEnum } from "../../runtime/enum.ts";
import { JavaObject } from "../../runtime/object.ts";
import { FixedList } from "../util/array-list.ts";
import { CHECKPOINTING_MODES, RETENTION_POLICIES } from "./checkpoints.ts";
import { ConfigOption } from "./configuration.ts";
import { OPTION_READERS, type OptionType } from "./option-values.ts";
import { RUNTIME_MODES } from "./tuning.ts";

const PACKAGE = "org.apache.flink.configuration";

class OptionBuilder extends JavaObject {
  constructor(readonly key: string) {
    super();
  }
}

class TypedOptionBuilder extends JavaObject {
  constructor(
    readonly key: string,
    readonly type: ConfigOption["type"],
  ) {
    super();
  }

  build(defaultValue: unknown = null): ConfigOption {
    return new ConfigOption(this.key, this.type, defaultValue);
  }
}

class ListOptionBuilder extends TypedOptionBuilder {}

const TYPE_METHODS: Record<string, OptionType> = {
  booleanType: "Boolean",
  intType: "Integer",
  longType: "Long",
  floatType: "Float",
  doubleType: "Double",
  stringType: "String",
  durationType: "Duration",
  memoryType: "MemorySize",
  mapType: "Map<String, String>",
};

javaClass(`class ${PACKAGE}.ConfigOptions`, {
  "static OptionBuilder key(String)": (key: string) => new OptionBuilder(key),
});
javaClass(
  `final class ${PACKAGE}.ConfigOptions.OptionBuilder`,
  OptionBuilder,
  Object.fromEntries(
    Object.entries(TYPE_METHODS).map(([method, type]) => [
      `TypedConfigOptionBuilder<${type}> ${method}()`,
      function (this: OptionBuilder) {
        return new TypedOptionBuilder(this.key, type);
      },
    ]),
  ),
);
javaClass(`class ${PACKAGE}.ConfigOptions.TypedConfigOptionBuilder<T>`, TypedOptionBuilder, {
  "ConfigOption<T> defaultValue(T)": "build",
  "ConfigOption<T> noDefaultValue()": "build",
  "ListConfigOptionBuilder<T> asList()"() {
    return new ListOptionBuilder(this.key, { listOf: this.type as OptionType });
  },
});
javaClass(`class ${PACKAGE}.ConfigOptions.ListConfigOptionBuilder<E>`, ListOptionBuilder, {
  "ConfigOption<List<E>> defaultValues(E...)"({ items }: JavaArray) {
    return this.build(new FixedList(items));
  },
  "ConfigOption<List<E>> noDefaultValue()": "build",
});

const ENUMS: Record<string, Record<string, JavaEnum>> = {
  RuntimeExecutionMode: RUNTIME_MODES,
  CheckpointingMode: CHECKPOINTING_MODES,
  ExternalizedCheckpointRetention: RETENTION_POLICIES,
};

/** Declares a class of constants. Each line has a constant's type, its name, its key and perhaps its default. */
export function optionConstants(className: string, lines: string): void {
  const members: Members = {};
  for (const line of lines.trim().split("\n")) {
    const [, type, name, key, unset] = /^\s*(.+?) ([A-Z_]+) (\S+)(?: (.+))?$/.exec(line)!;
    members[`static final ConfigOption<${type}> ${name}`] = () => {
      const read = type! in OPTION_READERS ? (type as OptionType) : Object.values(ENUMS[type!]!);
      return new ConfigOption(key!, read, unset === undefined ? null : new ConfigOption(key!, read).read(unset));
    };
  }
  javaClass(`class ${className}`, members);
}

const CHECKPOINTING = `
  Duration CHECKPOINTING_INTERVAL execution.checkpointing.interval
  Duration CHECKPOINTING_TIMEOUT execution.checkpointing.timeout 10 min
  Duration MIN_PAUSE_BETWEEN_CHECKPOINTS execution.checkpointing.min-pause 0
  Integer MAX_CONCURRENT_CHECKPOINTS execution.checkpointing.max-concurrent-checkpoints 1
  Integer TOLERABLE_FAILURE_NUMBER execution.checkpointing.tolerable-failed-checkpoints 0
  CheckpointingMode CHECKPOINTING_CONSISTENCY_MODE execution.checkpointing.mode EXACTLY_ONCE
  ExternalizedCheckpointRetention EXTERNALIZED_CHECKPOINT_RETENTION execution.checkpointing.externalized-checkpoint-retention NO_EXTERNALIZED_CHECKPOINTS
  Boolean ENABLE_UNALIGNED execution.checkpointing.unaligned.enabled false
  Duration ALIGNED_CHECKPOINT_TIMEOUT execution.checkpointing.aligned-checkpoint-timeout 0
  Boolean ENABLE_CHECKPOINTS_AFTER_TASKS_FINISH execution.checkpointing.checkpoints-after-tasks-finish true`;

optionConstants(
  "org.apache.flink.streaming.api.environment.ExecutionCheckpointingOptions",
  `${CHECKPOINTING}
  CheckpointingMode CHECKPOINTING_MODE execution.checkpointing.mode EXACTLY_ONCE`,
);

const CONSTANTS = {
  CheckpointingOptions: `${CHECKPOINTING}
    String CHECKPOINT_STORAGE execution.checkpointing.storage
    String CHECKPOINTS_DIRECTORY execution.checkpointing.dir
    String SAVEPOINT_DIRECTORY execution.checkpointing.savepoint-dir
    String STATE_BACKEND state.backend
    Integer MAX_RETAINED_CHECKPOINTS execution.checkpointing.num-retained 1
    Boolean INCREMENTAL_CHECKPOINTS execution.checkpointing.incremental false
    Boolean LOCAL_RECOVERY state.backend.local-recovery false`,
  CoreOptions: `
    Integer DEFAULT_PARALLELISM parallelism.default 1
    String TMP_DIRS io.tmp.dirs`,
  DeploymentOptions: `
    String TARGET execution.target
    Boolean ATTACHED execution.attached false`,
  ExecutionOptions: `
    RuntimeExecutionMode RUNTIME_MODE execution.runtime-mode STREAMING
    Duration BUFFER_TIMEOUT execution.buffer-timeout.interval 100 ms
    Boolean SNAPSHOT_COMPRESSION execution.checkpointing.snapshot-compression false`,
  JobManagerOptions: `
    String ADDRESS jobmanager.rpc.address
    Integer PORT jobmanager.rpc.port 6123
    MemorySize TOTAL_PROCESS_MEMORY jobmanager.memory.process.size`,
  MetricOptions: "Duration LATENCY_INTERVAL metrics.latency.interval 0",
  PipelineOptions: `
    String NAME pipeline.name
    Duration AUTO_WATERMARK_INTERVAL pipeline.auto-watermark-interval 200 ms
    Integer MAX_PARALLELISM pipeline.max-parallelism -1
    Boolean OBJECT_REUSE pipeline.object-reuse false
    Boolean GENERIC_TYPES pipeline.generic-types true
    Boolean OPERATOR_CHAINING pipeline.operator-chaining.enabled true
    Boolean AUTO_GENERATE_UIDS pipeline.auto-generate-uids true
    Boolean FORCE_KRYO pipeline.force-kryo false
    Boolean FORCE_AVRO pipeline.force-avro false
    Boolean ALLOW_UNALIGNED_SOURCE_SPLITS pipeline.watermark-alignment.allow-unaligned-source-splits false
    Map<String, String> GLOBAL_JOB_PARAMETERS pipeline.global-job-parameters
    List<String> SERIALIZATION_CONFIG pipeline.serialization-config
    List<String> JARS pipeline.jars`,
  RestOptions: `
    Integer PORT rest.port 8081
    String BIND_PORT rest.bind-port 8081
    String ADDRESS rest.address
    String BIND_ADDRESS rest.bind-address
    Boolean ENABLE_FLAMEGRAPH rest.flamegraph.enabled false`,
  RestartStrategyOptions: `
    String RESTART_STRATEGY restart-strategy.type
    Integer RESTART_STRATEGY_FIXED_DELAY_ATTEMPTS restart-strategy.fixed-delay.attempts 1
    Duration RESTART_STRATEGY_FIXED_DELAY_DELAY restart-strategy.fixed-delay.delay 1 s
    Integer RESTART_STRATEGY_FAILURE_RATE_MAX_FAILURES_PER_INTERVAL restart-strategy.failure-rate.max-failures-per-interval 1
    Duration RESTART_STRATEGY_FAILURE_RATE_FAILURE_RATE_INTERVAL restart-strategy.failure-rate.failure-rate-interval 1 min
    Duration RESTART_STRATEGY_FAILURE_RATE_DELAY restart-strategy.failure-rate.delay 1 s
    Duration RESTART_STRATEGY_EXPONENTIAL_DELAY_INITIAL_BACKOFF restart-strategy.exponential-delay.initial-backoff 1 s
    Duration RESTART_STRATEGY_EXPONENTIAL_DELAY_MAX_BACKOFF restart-strategy.exponential-delay.max-backoff 1 min
    Double RESTART_STRATEGY_EXPONENTIAL_DELAY_BACKOFF_MULTIPLIER restart-strategy.exponential-delay.backoff-multiplier 1.5
    Duration RESTART_STRATEGY_EXPONENTIAL_DELAY_RESET_BACKOFF_THRESHOLD restart-strategy.exponential-delay.reset-backoff-threshold 1 h
    Double RESTART_STRATEGY_EXPONENTIAL_DELAY_JITTER_FACTOR restart-strategy.exponential-delay.jitter-factor 0.1
    Integer RESTART_STRATEGY_EXPONENTIAL_DELAY_ATTEMPTS restart-strategy.exponential-delay.attempts-before-reset-backoff 2147483647`,
  StateBackendOptions: "String STATE_BACKEND state.backend.type hashmap",
  StateChangelogOptions: "Boolean ENABLE_STATE_CHANGE_LOG state.changelog.enabled false",
  TaskManagerOptions: `
    Integer NUM_TASK_SLOTS taskmanager.numberOfTaskSlots 1
    Double CPU_CORES taskmanager.cpu.cores
    MemorySize TOTAL_PROCESS_MEMORY taskmanager.memory.process.size
    MemorySize TASK_HEAP_MEMORY taskmanager.memory.task.heap.size
    MemorySize MANAGED_MEMORY_SIZE taskmanager.memory.managed.size
    MemorySize NETWORK_MEMORY_MIN taskmanager.memory.network.min 64m
    MemorySize NETWORK_MEMORY_MAX taskmanager.memory.network.max`,
  WebOptions: `
    String LOG_PATH web.log.path
    Boolean SUBMIT_ENABLE web.submit.enable true`,
};

for (const [name, lines] of Object.entries(CONSTANTS)) optionConstants(`${PACKAGE}.${name}`, lines);

javaClass(`final class ${PACKAGE}.ConfigConstants`, {
  "static final String LOCAL_START_WEBSERVER": () => "local.start-webserver",
  "static final String TASK_MANAGER_NUM_TASK_SLOTS": () => "taskmanager.numberOfTaskSlots",
  "static final String TASK_MANAGER_LOG_PATH_KEY": () => "taskmanager.log.path",
});
