import { type DurationLike, nonNegativeMillisOf } from "../time/duration.ts";
import { checkMaxParallelism, checkParallelism } from "./graph-builder.ts";
import { Configuration } from "./job-options.ts";
import { ExecutionTuning } from "./tuning.ts";

/** Settings of the whole job. */
export class ExecutionConfig extends ExecutionTuning {
  /** How often periodic watermarks are emitted, in processing time. It is 200 ms unless set; 0 turns them off. */
  setAutoWatermarkInterval(interval: DurationLike): this {
    this.builder.config.watermarkInterval = nonNegativeMillisOf(interval, "watermarkInterval");
    return this;
  }

  /** The watermark interval in milliseconds. */
  getAutoWatermarkInterval(): number {
    return this.builder.config.watermarkInterval;
  }

  /** Stops copying records between operators and into state. It is faster, and safe if no function changes a record. */
  enableObjectReuse(): this {
    this.builder.config.objectReuse = true;
    return this;
  }

  /** Copies records, so that a function that changes one disturbs nothing else. This is the default. */
  disableObjectReuse(): this {
    this.builder.config.objectReuse = false;
    return this;
  }

  /** Makes it an error for a stream to fall back to the generic type, which in Flink is the slow Kryo. */
  disableGenericTypes(): this {
    this.builder.config.genericTypes = false;
    return this;
  }

  /** Lets streams fall back to the generic type. This is the default. */
  enableGenericTypes(): this {
    this.builder.config.genericTypes = true;
    return this;
  }

  /** Whether a fallback to the generic type is an error. */
  hasGenericTypesDisabled(): boolean {
    return !this.builder.config.genericTypes;
  }

  /** Whether records are shared and not copied. */
  isObjectReuseEnabled(): boolean {
    return this.builder.config.objectReuse;
  }

  /** Gives every function these values, through `getRuntimeContext().getGlobalJobParameters()`. */
  setGlobalJobParameters(parameters: Configuration | ReadonlyMap<string, string> | Record<string, string>): void {
    this.builder.config.parameters = (
      parameters instanceof Configuration ? parameters : Configuration.fromMap(parameters)
    ).toMap();
  }

  getGlobalJobParameters(): Configuration {
    return Configuration.fromMap(this.builder.config.parameters);
  }

  /** The same as the environment's `setParallelism`. */
  setParallelism(parallelism: number): this {
    this.builder.config.parallelism = checkParallelism(parallelism);
    return this;
  }

  /** The same as the environment's `setMaxParallelism`. */
  setMaxParallelism(maxParallelism: number): this {
    this.builder.config.maxParallelism = checkMaxParallelism(maxParallelism);
    return this;
  }

  /** Newer releases of Flink have the calls about Kryo here. */
  getSerializerConfig(): this {
    return this;
  }
}

/** Whether a job runs as a stream or a batch. Only streaming is supported, which `AUTOMATIC` chooses if a source is unbounded. */
export enum RuntimeExecutionMode {
  STREAMING = "STREAMING",
  BATCH = "BATCH",
  AUTOMATIC = "AUTOMATIC",
}
