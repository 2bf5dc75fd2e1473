import { JavaArray } from "../../runtime/array.ts";
import type { ClassObject } from "../../runtime/class-object.ts";
import { addMembers, javaClass, type Members } from "../../runtime/declare.ts";
import { JavaObject, toText } from "../../runtime/object.ts";
import { writeLog } from "../../runtime/output.ts";
import { stackTraceText } from "../../runtime/stack-trace.ts";
import { Throwable } from "../../runtime/throwable.ts";
import { TEXT_BY_TYPE } from "../lang/chars.ts";
import { formatMessage } from "../text/message-format.ts";

// Every logging library writes its lines alike, from the level INFO up, as Flink's own configuration has it.

const LEVELS = {
  trace: undefined,
  debug: undefined,
  info: "log",
  warn: "warn",
  error: "error",
  fatal: "error",
} as const;

type Level = keyof typeof LEVELS;

class Logger extends JavaObject {
  constructor(readonly loggerName: string) {
    super();
  }

  write(level: Level, messageOf: () => string, thrown?: unknown): void {
    const shownAs = LEVELS[level];
    if (!shownAs) return;
    const trace = thrown instanceof Throwable ? `\n${stackTraceText(thrown).trimEnd()}` : "";
    writeLog(shownAs, `${level.toUpperCase()} ${this.loggerName} - ${messageOf()}${trace}`);
  }

  /** Each `{}` takes the next value. An exception at the end is logged with its stack, and takes none. */
  writeFilled(level: Level, pattern: unknown, values: readonly unknown[]): void {
    const thrown = values.at(-1);
    const unused = thrown instanceof Throwable ? values.slice(0, -1) : [...values];
    const fill = (written: string, slashes: string): string => {
      if (unused.length === 0) return written;
      return slashes === "\\" ? "{}" : slashes.slice(1) + argumentText(unused.shift(), []);
    };
    this.write(level, () => toText(pattern).replace(/(\\{0,2})\{\}/g, fill), thrown);
  }
}

function argumentText(value: unknown, outer: readonly unknown[]): string {
  if (!(value instanceof JavaArray)) return toText(value);
  if (outer.includes(value)) return "[...]";
  const primitiveText = value.isPrimitive && ((TEXT_BY_TYPE[value.elementType] ?? String) as (item: unknown) => string);
  return `[${value.items.map(primitiveText || ((item) => argumentText(item, [...outer, value]))).join(", ")}]`;
}

function levelMembers(levels: readonly Level[], message: "String" | "Object", hasPlaceholders: boolean): Members {
  const members: Members = {};
  for (const level of levels) {
    members[`boolean is${level[0]!.toUpperCase()}${level.slice(1)}Enabled()`] = () => LEVELS[level] !== undefined;
    const plain = function (this: Logger, text: unknown, thrown?: Throwable | null): void {
      this.write(level, () => toText(text), thrown);
    };
    members[`void ${level}(${message})`] = members[`void ${level}(${message}, Throwable)`] = plain;
    if (!hasPlaceholders) continue;
    members[`void ${level}(String, Throwable)`] = plain;
    members[`void ${level}(String, Object...)`] = function (this: Logger, pattern: unknown, values: JavaArray | null) {
      this.writeFilled(level, pattern, values?.items ?? [null]);
    };
  }
  return members;
}

/** Returns the members of its factory. */
function declareLogger(header: string, factoryMethod: string, members: Members): Members {
  const Made = class extends Logger {};
  const { name } = javaClass(header, Made, {
    ...members,
    "String getName()"(): string {
      return this.loggerName;
    },
  });
  return {
    [`static ${name} ${factoryMethod}(String)`]: (loggerName: string) => new Made(loggerName),
    [`static ${name} ${factoryMethod}(Class<?>)`]: (type: ClassObject) => new Made(type.name),
  };
}

const ALL_LEVELS = Object.keys(LEVELS) as Level[];

const slf4jMembers = levelMembers(ALL_LEVELS.slice(0, -1), "String", true);
javaClass(
  "final class org.slf4j.LoggerFactory",
  declareLogger("interface org.slf4j.Logger extends Serializable", "getLogger", slf4jMembers),
);

javaClass(
  "abstract class org.apache.commons.logging.LogFactory",
  declareLogger(
    "interface org.apache.commons.logging.Log extends Serializable",
    "getLog",
    levelMembers(ALL_LEVELS, "Object", false),
  ),
);

javaClass(
  "class org.apache.logging.log4j.LogManager",
  declareLogger(
    "interface org.apache.logging.log4j.Logger extends Serializable",
    "getLogger",
    levelMembers(ALL_LEVELS, "Object", true),
  ),
);

const log4jFactory = declareLogger(
  "class org.apache.log4j.Logger",
  "getLogger",
  levelMembers(ALL_LEVELS, "Object", false),
);
javaClass("class org.apache.log4j.LogManager", log4jFactory);
addMembers("org.apache.log4j.Logger", log4jFactory);

/** What the levels of `java.util.logging` are called elsewhere. */
const JDK_LEVELS: Record<string, Level> = {
  SEVERE: "error",
  WARNING: "warn",
  INFO: "info",
  CONFIG: "debug",
  FINE: "debug",
  FINER: "trace",
  FINEST: "trace",
};

class JdkLevel extends JavaObject {
  constructor(readonly levelName: string) {
    super();
  }

  override toString(): string {
    return this.levelName;
  }
}

const jdkConstants: Members = {};
const jdkMembers: Members<Logger> = {
  "boolean isLoggable(java.util.logging.Level)": ({ levelName }: JdkLevel) =>
    LEVELS[JDK_LEVELS[levelName]!] !== undefined,
  "void log(java.util.logging.Level, String, Throwable)"(
    { levelName }: JdkLevel,
    text: unknown,
    thrown: unknown,
  ): void {
    this.write(JDK_LEVELS[levelName]!, () => toText(text), thrown);
  },
  "void log(java.util.logging.Level, String, Object...)"(
    { levelName }: JdkLevel,
    text: string,
    values: JavaArray,
  ): void {
    const isPattern = values.items.length > 0 && /\{\d/.test(text);
    this.write(JDK_LEVELS[levelName]!, () => (isPattern ? formatMessage(text, values) : toText(text)));
  },
};
for (const [name, level] of Object.entries(JDK_LEVELS)) {
  jdkConstants[`static final java.util.logging.Level ${name}`] = () => new JdkLevel(name);
  jdkMembers[`void ${name.toLowerCase()}(String)`] = function (this: Logger, text: unknown) {
    this.write(level, () => toText(text));
  };
}
javaClass("class java.util.logging.Level implements Serializable", JdkLevel, jdkConstants);
addMembers("java.util.logging.Logger", declareLogger("class java.util.logging.Logger", "getLogger", jdkMembers));
