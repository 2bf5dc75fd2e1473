import { applyOption } from "../../../api/job-options.ts";
import { callerLine } from "../../../messages/script-line.ts";
import { boxDouble, boxFloat, boxInt, boxLong } from "../../runtime/boxes.ts";
import { addMembers, javaClass, type Members } from "../../runtime/declare.ts";
import type { JavaEnum } from "../../runtime/enum.ts";
import { JavaObject, toText } from "../../runtime/object.ts";
import { exception, requireNonNull, Throwable } from "../../runtime/throwable.ts";
import type { JavaRuntimeContext } from "../flink/functions/rich.ts";
import { JavaEnvironment, JavaExecutionConfig } from "../flink/wrappers.ts";
import { ArrayList } from "../util/array-list.ts";
import { hashMapOf } from "../util/hash-map.ts";
import { hashSetOf } from "../util/hash-set.ts";
import { illegalArgument, itemsOf, type JavaIterable } from "../util/iteration.ts";
import { entriesOf, type JavaMap } from "../util/map.ts";
import { optionalOf } from "../util/optional.ts";
import { OPTION_READERS, optionText, type OptionType } from "./option-values.ts";
import { builderOf, type InJob, settingsOf } from "./settings.ts";

const PACKAGE = "org.apache.flink.configuration";

export class ConfigOption extends JavaObject {
  constructor(
    readonly name: string,
    /** The option's type. For an enum, it is the list of its constants. */
    readonly type: OptionType | { listOf: OptionType } | readonly JavaEnum[],
    readonly defaultValue: unknown = null,
    readonly fallbackKeys: readonly string[] = [],
  ) {
    super();
  }

  read(stored: unknown): unknown {
    const { type } = this;
    if (typeof type === "string") return OPTION_READERS[type](stored);
    if ("listOf" in type) {
      const items =
        typeof stored === "string" ? stored.split(";").map((item) => item.trim()) : itemsOf(stored as JavaIterable);
      return new ArrayList(items.map((item): unknown => OPTION_READERS[type.listOf](item)));
    }
    const spelled = (value: unknown): string => optionText(value).toUpperCase();
    const found = type.find((constant) => spelled(constant) === spelled(stored));
    if (found) return found;
    throw illegalArgument(`Could not parse value for enum. Expected one of: [[${type.join(", ")}]]`);
  }
}

export class GlobalJobParameters extends JavaObject {
  toMap(): JavaMap {
    return hashMapOf([]);
  }
}

export class Configuration extends GlobalJobParameters {
  /** Each value has the line that set it, for a note. */
  readonly options = new Map<string, { value: unknown; line: number | undefined }>();

  static of(pairs: Iterable<readonly [unknown, unknown]>): Configuration {
    const configuration = new Configuration();
    for (const [key, value] of pairs) configuration.set(key as string, value);
    return configuration;
  }

  set(option: ConfigOption | string, value: unknown): this {
    const key = requireNonNull(typeof option === "string" ? option : option?.name, "Key must not be null.");
    this.options.set(key, { value: requireNonNull(value, "Value must not be null."), line: callerLine() });
    return this;
  }

  /** An option's value, or null if it is not set. */
  find(option: ConfigOption): unknown {
    const key = [option.name, ...option.fallbackKeys].find((each) => this.options.has(each));
    if (key === undefined) return null;
    const { value } = this.options.get(key)!;
    try {
      return option.read(value);
    } catch (error) {
      if (!(error instanceof Throwable)) throw error;
      throw exception("IllegalArgumentException", `Could not parse value '${toText(value)}' for key '${key}'.`, error);
    }
  }

  get(option: ConfigOption, fallback = option.defaultValue): unknown {
    return this.find(option) ?? fallback;
  }

  addAll({ options }: Configuration): this {
    for (const [key, option] of options) this.options.set(key, option);
    return this;
  }

  override toMap(): JavaMap {
    return hashMapOf(Array.from(this.options, ([key, { value }]) => [key, optionText(value)] as const));
  }

  override equals(other: unknown): boolean {
    return other instanceof Configuration && this.toMap().equals(other.toMap());
  }

  override hashCode(): number {
    return this.toMap().hashCode();
  }

  override toString(): string {
    return hashMapOf(Array.from(this.options, ([key, { value }]) => [key, value] as const)).toString();
  }
}

function withFallbackKeys(this: ConfigOption, { items }: { items: string[] }): ConfigOption {
  return new ConfigOption(this.name, this.type, this.defaultValue, [...this.fallbackKeys, ...items]);
}

javaClass(`class ${PACKAGE}.ConfigOption<T>`, ConfigOption, {
  "String key()"() {
    return this.name;
  },
  "T defaultValue()"() {
    return this.defaultValue;
  },
  "boolean hasDefaultValue()"() {
    return this.defaultValue !== null;
  },
  "ConfigOption<T> withDescription(String)"() {
    return this;
  },
  "ConfigOption<T> withFallbackKeys(String...)": withFallbackKeys,
  "ConfigOption<T> withDeprecatedKeys(String...)": withFallbackKeys,
});

javaClass(
  "class org.apache.flink.api.common.ExecutionConfig.GlobalJobParameters implements Serializable",
  GlobalJobParameters,
  {
    "GlobalJobParameters()"() {
      return new this();
    },
    "Map<String, String> toMap()": "toMap",
  },
);

/** The older getters and setters, which take a key or an option, and primitives. */
function accessors(
  type: OptionType,
  primitive: string,
  box: (value: never) => unknown = (value) => value,
): Members<Configuration> {
  const unbox = (value: unknown): unknown =>
    typeof value === "object" && value && "value" in value ? value.value : value;
  function set(this: Configuration, option: ConfigOption | string, value: never): void {
    this.set(option, box(value));
  }
  function get(this: Configuration, option: ConfigOption | string, fallback?: unknown): unknown {
    const wanted = typeof option === "string" ? new ConfigOption(option, type) : option;
    const value = unbox(this.get(wanted, fallback));
    return type === "String" ? value : requireNonNull(value);
  }
  return {
    [`void set${type}(String, ${primitive})`]: set,
    [`void set${type}(ConfigOption<${type}>, ${primitive})`]: set,
    [`${primitive} get${type}(String, ${primitive})`]: get,
    [`${primitive} get${type}(ConfigOption<${type}>)`]: get,
    [`${primitive} get${type}(ConfigOption<${type}>, ${primitive})`]: get,
  };
}

javaClass(`interface ${PACKAGE}.ReadableConfig`, {
  "abstract <T> T get(ConfigOption<T>)": "get",
  "abstract Map<String, String> toMap()": "toMap",
  "<T> Optional<T> getOptional(ConfigOption<T>)"(this: Configuration, option: ConfigOption) {
    return optionalOf(this.find(option));
  },
});

javaClass(
  `class ${PACKAGE}.Configuration extends ExecutionConfig.GlobalJobParameters implements ReadableConfig, Cloneable`,
  Configuration,
  {
    "Configuration()"() {
      return new this();
    },
    "Configuration(Configuration)"(other: Configuration) {
      return new this().addAll(other);
    },
    "static Configuration fromMap(Map<String, String>)": (map: JavaMap) => Configuration.of(entriesOf(map)),
    "<T> Configuration set(ConfigOption<T>, T)": "set",
    "<T> T get(ConfigOption<T>, T)": "get",
    ...accessors("String", "String"),
    ...accessors("Boolean", "boolean"),
    ...accessors("Integer", "int", boxInt),
    ...accessors("Long", "long", boxLong),
    ...accessors("Float", "float", boxFloat),
    ...accessors("Double", "double", boxDouble),
    "void addAll(Configuration)": "addAll",
    "boolean containsKey(String)"(key: string) {
      return this.options.has(key);
    },
    "boolean contains(ConfigOption<?>)"(option: ConfigOption) {
      return this.find(option) !== null;
    },
    "<T> boolean removeConfig(ConfigOption<T>)"({ name }: ConfigOption) {
      return this.options.delete(name);
    },
    "Set<String> keySet()"() {
      return hashSetOf(this.options.keys());
    },
    "Configuration clone()"() {
      return new Configuration().addAll(this);
    },
  },
);

/** The options that an environment has been given. */
export function configurationOf(owner: InJob): Configuration {
  const settings = settingsOf(owner);
  if (!settings.has("configure")) settings.set("configure", new Configuration());
  return settings.get("configure") as Configuration;
}

export function configure(env: JavaEnvironment, configuration: Configuration): JavaEnvironment {
  // A table environment takes its own options from here.
  configurationOf(env).addAll(configuration);
  for (const [key, { value, line }] of configuration.options)
    if (!key.startsWith("table.")) applyOption(builderOf(env), key, optionText(value), line);
  return env;
}

function configured(configuration: Configuration, parallelism?: number): JavaEnvironment {
  const env = configure(new JavaEnvironment(), configuration);
  if (parallelism !== undefined) env.engine.setParallelism(parallelism);
  return env;
}

addMembers<JavaEnvironment>("org.apache.flink.streaming.api.environment.StreamExecutionEnvironment", {
  "static StreamExecutionEnvironment getExecutionEnvironment(Configuration)": configured,
  "static StreamExecutionEnvironment createLocalEnvironment(Configuration)": configured,
  "static StreamExecutionEnvironment createLocalEnvironment(int, Configuration)": (
    parallelism: number,
    given: Configuration,
  ) => configured(given, parallelism),
  "static StreamExecutionEnvironment createLocalEnvironmentWithWebUI(Configuration)": configured,
  "void configure(ReadableConfig)"(configuration: Configuration) {
    configure(this, configuration);
  },
  "void configure(ReadableConfig, ClassLoader)"(configuration: Configuration) {
    configure(this, configuration);
  },
  "ReadableConfig getConfiguration()"() {
    return configurationOf(this);
  },
});

function parametersOf(owner: InJob): GlobalJobParameters {
  const given = settingsOf(owner).get("setGlobalJobParameters") as GlobalJobParameters | undefined;
  return given ?? Configuration.of(builderOf(owner).config.parameters);
}

export function globalParameter(owner: InJob, key: string): string | null {
  return parametersOf(owner).toMap().get(key) as string | null;
}

addMembers<JavaExecutionConfig>("org.apache.flink.api.common.ExecutionConfig", {
  "void setGlobalJobParameters(GlobalJobParameters)"(parameters: GlobalJobParameters | null) {
    settingsOf(this).set("setGlobalJobParameters", requireNonNull(parameters, "globalJobParameters shouldn't be null"));
  },
  "GlobalJobParameters getGlobalJobParameters()"() {
    return parametersOf(this);
  },
});

addMembers<JavaRuntimeContext>("org.apache.flink.api.common.functions.RuntimeContext", {
  "ExecutionConfig getExecutionConfig()"() {
    return new JavaExecutionConfig(this.env);
  },
  "Map<String, String> getGlobalJobParameters()"() {
    return parametersOf(this).toMap();
  },
});
