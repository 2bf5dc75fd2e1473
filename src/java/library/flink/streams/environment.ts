import { TimeCharacteristic } from "../../../../time/characteristic.ts";
import { javaClass, type Members } from "../../../runtime/declare.ts";
import { javaEnum, type LibraryEnum } from "../../../runtime/enum.ts";
import { perEvaluation } from "../../../runtime/evaluation.ts";
import type { Long } from "../../../runtime/long.ts";
import { checkArgument } from "../exceptions.ts";
import { JavaEnvironment, JavaExecutionConfig, JavaJobResult } from "../wrappers.ts";
import { DEFAULT_PARALLELISM, forwardedMembers } from "./operators.ts";

const PACKAGE = "org.apache.flink.streaming.api.environment";
const ENVIRONMENT = "StreamExecutionEnvironment";

const CHARACTERISTICS = javaEnum("enum org.apache.flink.streaming.api.TimeCharacteristic", TimeCharacteristic);

/** Each subtask runs `main` up to `execute`, and so knows the name. */
export const runningJob = perEvaluation(() => ({ name: "" }));

function execute(this: JavaEnvironment, name = "Flink Streaming Job"): JavaJobResult {
  runningJob().name = name;
  this.checkTypes();
  this.engine.execute();
  return new JavaJobResult(this);
}

function setParallelism({ engine }: JavaEnvironment, parallelism: number): void {
  checkArgument(
    parallelism > 0 || parallelism === DEFAULT_PARALLELISM,
    "Parallelism must be at least one, or ExecutionConfig.PARALLELISM_DEFAULT (use system default).",
  );
  if (parallelism === DEFAULT_PARALLELISM) engine.builder.config.parallelism = undefined;
  else engine.setParallelism(parallelism);
}

javaClass(`class ${PACKAGE}.${ENVIRONMENT} implements AutoCloseable`, JavaEnvironment, {
  [`static ${ENVIRONMENT} getExecutionEnvironment()`]: () => new JavaEnvironment(),
  [`static ${ENVIRONMENT} createLocalEnvironment()`]: () => new JavaEnvironment(),
  [`static ${ENVIRONMENT} createLocalEnvironment(int)`](parallelism: number): JavaEnvironment {
    const env = new JavaEnvironment();
    env.engine.setParallelism(parallelism);
    return env;
  },
  ...forwardedMembers(ENVIRONMENT, "setMaxParallelism(int)", "disableOperatorChaining()"),
  [`${ENVIRONMENT} setParallelism(int)`](parallelism: number): JavaEnvironment {
    setParallelism(this, parallelism);
    return this;
  },
  "int getParallelism()"(): number {
    return this.engine.getParallelism();
  },
  "int getMaxParallelism()"(): number {
    return this.engine.builder.config.maxParallelism ?? -1;
  },
  "boolean isChainingEnabled()"(): boolean {
    return this.engine.builder.config.chaining;
  },
  "void setStreamTimeCharacteristic(TimeCharacteristic)"({ value }: LibraryEnum<TimeCharacteristic>): void {
    this.engine.setStreamTimeCharacteristic(value);
  },
  "TimeCharacteristic getStreamTimeCharacteristic()"(): unknown {
    return CHARACTERISTICS[this.engine.builder.config.timeCharacteristic];
  },
  "ExecutionConfig getConfig()"(): JavaExecutionConfig {
    return new JavaExecutionConfig(this);
  },
  "JobExecutionResult execute() throws Exception": execute,
  "JobExecutionResult execute(String) throws Exception": execute,
  "void close() throws Exception"(): void {},
}).alsoKnownAs(`${PACKAGE}.LocalStreamEnvironment`);

javaClass("class org.apache.flink.api.common.JobExecutionResult", JavaJobResult, {});

const SWITCHES: Members = Object.fromEntries(
  (["enableObjectReuse", "disableObjectReuse", "enableGenericTypes", "disableGenericTypes"] as const).map((name) => [
    `ExecutionConfig ${name}()`,
    function (this: JavaExecutionConfig): JavaExecutionConfig {
      this.env.engine.getConfig()[name]();
      return this;
    },
  ]),
);

javaClass("class org.apache.flink.api.common.ExecutionConfig implements Serializable", JavaExecutionConfig, {
  ...SWITCHES,
  "ExecutionConfig()": () => new JavaExecutionConfig(new JavaEnvironment()),
  "static int PARALLELISM_DEFAULT": () => DEFAULT_PARALLELISM,
  "ExecutionConfig setAutoWatermarkInterval(long)"(interval: Long): JavaExecutionConfig {
    checkArgument(interval >= 0, "Auto watermark interval must not be negative.");
    this.env.engine.getConfig().setAutoWatermarkInterval(Number(interval));
    return this;
  },
  "long getAutoWatermarkInterval()"(): Long {
    return this.env.engine.getConfig().getAutoWatermarkInterval();
  },
  "ExecutionConfig setParallelism(int)"(parallelism: number): JavaExecutionConfig {
    setParallelism(this.env, parallelism);
    return this;
  },
  "int getParallelism()"(): number {
    return this.env.engine.getParallelism();
  },
  "void setMaxParallelism(int)"(maxParallelism: number): void {
    this.env.engine.setMaxParallelism(maxParallelism);
  },
  "boolean isObjectReuseEnabled()"(): boolean {
    return this.env.engine.getConfig().isObjectReuseEnabled();
  },
  "boolean hasGenericTypesDisabled()"(): boolean {
    return this.env.engine.getConfig().hasGenericTypesDisabled();
  },
});
