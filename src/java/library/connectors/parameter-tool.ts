import type { JavaArray } from "../../runtime/array.ts";
import { javaClass, type Members } from "../../runtime/declare.ts";
import { exception, requireNonNull } from "../../runtime/throwable.ts";
import { type Location, pathOf, readFile } from "../io/files.ts";
import { ByteStream, loadProperties } from "../io/readers.ts";
import { parseByte, parseDouble, parseFloat, parseInt, parseLong, parseShort } from "../lang/number-parsing.ts";
import { systemProperties } from "../lang/system.ts";
import { HashMap, hashMapOf } from "../util/hash-map.ts";
import { illegalArgument } from "../util/iteration.ts";
import { entriesOf, type JavaMap, putEach } from "../util/map.ts";
import { Properties } from "../util/properties.ts";
import { Configuration, GlobalJobParameters } from "./configuration.ts";

/** What Flink stores for a flag that has no value. */
const NO_VALUE = "__NO_VALUE_KEY";
const NEGATIVE_NUMBER = /^-(\d+\.?\d*|\.\d+)(e[+-]?\d+)?[dfl]?$/i;

class ParameterTool extends GlobalJobParameters {
  private readonly values: Map<string, string>;

  constructor(pairs: Iterable<readonly [unknown, unknown]>) {
    super();
    this.values = new Map(pairs as Iterable<[string, string]>);
  }

  get(key: string, fallback: string | null = null): string | null {
    return this.values.get(key) ?? fallback;
  }

  getRequired(key: string): string {
    const value = this.get(key);
    if (value === null) throw exception("RuntimeException", `No data for required key '${key}'`);
    return value;
  }

  has(key: string): boolean {
    return this.values.has(key);
  }

  mergeWith(other: ParameterTool): ParameterTool {
    return new ParameterTool([...this.values, ...other.values]);
  }

  override toMap(): JavaMap {
    // Flink's is a copy, whose table is only as large as it needs to be.
    const copy = new HashMap();
    copy.putAll(hashMapOf(this.values));
    return copy;
  }
}

function fromArgs({ items: args }: JavaArray<string>): ParameterTool {
  const all = `[${args.join(", ")}]`;
  const pairs: [string, string][] = [];
  for (let place = 0; place < args.length;) {
    const flag = args[place++]!;
    if (!flag.startsWith("-"))
      throw illegalArgument(`Error parsing arguments '${all}' on '${flag}'. Please prefix keys with -- or -.`);
    const key = flag.replace(/^--?/, "");
    if (key === "") throw illegalArgument(`The input ${all} contains an empty argument`);
    const next = args[place];
    const hasValue = next !== undefined && (!next.startsWith("-") || NEGATIVE_NUMBER.test(next));
    pairs.push([key, hasValue ? args[place++]! : NO_VALUE]);
  }
  return new ParameterTool(pairs);
}

function fromStream(stream: ByteStream | null): ParameterTool {
  return new ParameterTool(entriesOf(loadProperties(new Properties(), stream)));
}

function fromFile(file: Location | string): ParameterTool {
  const path = pathOf(file);
  const bytes = readFile(path);
  if (!bytes) throw exception("FileNotFoundException", `Properties file ${path} does not exist`);
  return fromStream(new ByteStream(bytes));
}

function typedGetters(primitive: string, parse: (text: string) => unknown): Members<ParameterTool> {
  const name = `${primitive} get${primitive[0]!.toUpperCase()}${primitive.slice(1)}`;
  return {
    [`${name}(String)`](key: string) {
      return parse(this.getRequired(key));
    },
    [`${name}(String, ${primitive})`](key: string, fallback: unknown) {
      const text = this.get(key);
      return text === null ? fallback : parse(text);
    },
  };
}

javaClass("class org.apache.flink.util.ParameterTool extends ExecutionConfig.GlobalJobParameters", ParameterTool, {
  "static ParameterTool fromArgs(String[])": fromArgs,
  "static ParameterTool fromMap(Map<String, String>)": (map: JavaMap | null) =>
    new ParameterTool(entriesOf(requireNonNull(map, "Unable to initialize from empty map"))),
  "static ParameterTool fromSystemProperties()": () => new ParameterTool(entriesOf(systemProperties())),
  "static ParameterTool fromPropertiesFile(String) throws IOException": fromFile,
  "static ParameterTool fromPropertiesFile(File) throws IOException": fromFile,
  "static ParameterTool fromPropertiesFile(InputStream) throws IOException": fromStream,
  "String get(String)": "get",
  "String get(String, String)": "get",
  "String getRequired(String)": "getRequired",
  "boolean has(String)": "has",
  ...typedGetters("int", parseInt),
  ...typedGetters("long", parseLong),
  ...typedGetters("short", parseShort),
  ...typedGetters("byte", parseByte),
  ...typedGetters("float", parseFloat),
  ...typedGetters("double", parseDouble),
  ...typedGetters("boolean", (text) => text.toLowerCase() === "true"),
  "ParameterTool mergeWith(ParameterTool)": "mergeWith",
  "int getNumberOfParameters()"() {
    return this.toMap().size();
  },
  "Configuration getConfiguration()"() {
    return Configuration.of(entriesOf(this.toMap()));
  },
  "Properties getProperties()"() {
    return putEach(new Properties(), entriesOf(this.toMap()));
  },
}).alsoKnownAs("org.apache.flink.api.java.utils.ParameterTool");
