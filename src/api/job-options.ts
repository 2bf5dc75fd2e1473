import { apiMessages } from "../messages/en/api.ts";
import { CodedError } from "../messages/message.ts";
import { callerLine } from "../messages/script-line.ts";
import { type DurationLike, nonNegativeMillisOf } from "../time/duration.ts";
import { parseDuration } from "../time/duration-option.ts";
import { quote } from "../types/text/show.ts";
import { checkMaxParallelism, checkParallelism, type GraphBuilder } from "./graph-builder.ts";
import { OptionError } from "./option-error.ts";
import { CHECKPOINT_INTERVAL, readRecoveryOption, RECOVERY_KEYS } from "./recovery-options.ts";

/** Flink's options, by their keys. An environment applies those that matter here, and accepts the rest with a note. */
export class Configuration {
  /** @internal Each value as text, with the line that set it. */
  readonly options = new Map<string, { value: string; line: number | undefined }>();

  static fromMap(options: ReadonlyMap<string, string> | Record<string, string>): Configuration {
    const configuration = new Configuration();
    for (const [key, value] of options instanceof Map ? options : Object.entries(options ?? {}))
      configuration.set(key, value);
    return configuration;
  }

  /** Sets an option, as in `set("parallelism.default", 2)` or `set("state.backend.type", "rocksdb")`. */
  set(key: string, value: string | boolean | DurationLike): this {
    if (typeof key !== "string") throw new CodedError(apiMessages.notAnOptionKey(quote(key)));
    const text = typeof value === "object" ? `${nonNegativeMillisOf(value, "duration")} ms` : String(value);
    this.options.set(key, { value: text, line: callerLine() });
    return this;
  }

  setString(key: string, value: string): void {
    this.set(key, value);
  }

  getString(key: string, defaultValue: string): string {
    return this.options.get(key)?.value ?? defaultValue;
  }

  containsKey(key: string): boolean {
    return this.options.has(key);
  }

  toMap(): Map<string, string> {
    return new Map(Array.from(this.options, ([key, { value }]) => [key, value]));
  }
}

/** @internal Applies an option, or else notes that it has no effect. */
export function applyOption(builder: GraphBuilder, key: string, value: string, line: number | undefined): void {
  const { config } = builder;
  function checked<T>(read: T | undefined, example: string): T {
    if (read === undefined) throw new OptionError(apiMessages.badOptionValue(key, example, quote(value)), line);
    return read;
  }
  const flag = (): boolean => checked(/^(true|false)$/i.test(value) ? /^true$/i.test(value) : undefined, "true");
  // In Flink, -1 means that a number is not set.
  const count = (check: (count: number) => number): number | undefined =>
    value === "-1" ? undefined : check(checked(/^\s*\+?\d+\s*$/.test(value) ? Number(value) : undefined, "4"));

  switch (key) {
    case "parallelism.default":
      return void (config.parallelism = count(checkParallelism));
    case "pipeline.max-parallelism":
      return void (config.maxParallelism = count(checkMaxParallelism));
    case "pipeline.auto-watermark-interval":
      return void (config.watermarkInterval = checked(parseDuration(value), "200 ms"));
    case "pipeline.object-reuse":
      return void (config.objectReuse = flag());
    case "pipeline.generic-types":
      return void (config.genericTypes = flag());
    case "pipeline.operator-chaining":
    case "pipeline.operator-chaining.enabled":
      return void (config.chaining = flag());
    case "pipeline.global-job-parameters":
      return void (config.parameters = pairsIn(value));
    case "execution.runtime-mode":
      return builder.setRuntimeMode(value.toUpperCase());
    case CHECKPOINT_INTERVAL:
      return void (config.checkpointInterval = readRecoveryOption({ key, value, line }) as number);
    default:
      return RECOVERY_KEYS.includes(key) ? builder.restarts.setOption({ key, value, line }) : builder.ignore(key, line);
  }
}

/** @internal Reads a map as an option spells it: `a:1,b:2`. */
export function pairsIn(text: string): Map<string, string> {
  const pairs = text.split(",").filter((pair) => pair.includes(":"));
  return new Map(
    pairs.map((pair) => [pair.slice(0, pair.indexOf(":")).trim(), pair.slice(pair.indexOf(":") + 1).trim()]),
  );
}
