import { JavaArray } from "../../runtime/array.ts";
import type { ClassObject } from "../../runtime/class-object.ts";
import { addMembers, javaClass, type Members } from "../../runtime/declare.ts";
import { perEvaluation } from "../../runtime/evaluation.ts";
import { implement, JavaObject, toText } from "../../runtime/object.ts";
import { writeLog } from "../../runtime/output.ts";
import { stackTraceText } from "../../runtime/stack-trace.ts";
import { Throwable } from "../../runtime/throwable.ts";
import { TEXT_BY_TYPE } from "../lang/chars.ts";
import { formatMessage } from "../text/message-format.ts";

// Every logging library writes its lines alike. They start at the level INFO, as Flink's own configuration has it.

const ALL_LEVELS = ["trace", "debug", "info", "warn", "error", "fatal"] as const;

type Level = (typeof ALL_LEVELS)[number];

/** The least level that is written, by the name of a logger or of its package. */
const thresholds = perEvaluation(() => new Map<string, Level | "off">([["", "info"]]));

class Logger extends JavaObject {
  constructor(readonly loggerName: string) {
    super();
  }

  isEnabled(level: Level | "off"): boolean {
    let name = this.loggerName;
    while (!thresholds().has(name)) name = name.slice(0, Math.max(name.lastIndexOf("."), 0));
    const least = thresholds().get(name)!;
    return least !== "off" && level !== "off" && ALL_LEVELS.indexOf(level) >= ALL_LEVELS.indexOf(least);
  }

  write(level: Level | "off", messageOf: () => string, thrown?: unknown): void {
    if (!this.isEnabled(level)) return;
    const trace = thrown instanceof Throwable ? `\n${stackTraceText(thrown).trimEnd()}` : "";
    const shownAs = level === "warn" ? level : level === "error" || level === "fatal" ? "error" : "log";
    writeLog(shownAs, `${level.toUpperCase()} ${this.loggerName || "root"} - ${messageOf()}${trace}`);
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
    members[`boolean is${level[0]!.toUpperCase()}${level.slice(1)}Enabled()`] = function (this: Logger) {
      return this.isEnabled(level);
    };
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

/** Declares a logger class, and returns the members of its factory. */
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
    ...(name.includes("log4j") && { [`static ${name} getRootLogger()`]: () => new Made("") }),
  };
}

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

class NamedLevel extends JavaObject {
  constructor(
    readonly levelName: string,
    readonly level: Level | "off",
  ) {
    super();
  }

  override toString(): string {
    return this.levelName;
  }
}

/** Declares a class of levels, and returns the logger's members that take a level. */
function declareLevels(name: string, levels: Record<string, Level | "off">): Members<Logger> {
  const Made = class extends NamedLevel {};
  const constants = Object.entries({ ...levels, ALL: "trace", OFF: "off" } as const).map(([levelName, level]) => [
    `static final ${name} ${levelName}`,
    () => new Made(levelName, level),
  ]);
  javaClass(`class ${name} implements Serializable`, Made, Object.fromEntries(constants));
  return {
    [`void setLevel(${name})`]({ level }: NamedLevel): void {
      thresholds().set(this.loggerName, level);
    },
    [`void log(${name}, String, Throwable)`]({ level }: NamedLevel, text: unknown, thrown: unknown): void {
      this.write(level, () => toText(text), thrown);
    },
    [`void log(${name}, String, Object...)`]({ level }: NamedLevel, text: string, values: JavaArray): void {
      const isPattern = values.items.length > 0 && /\{\d/.test(text);
      this.write(level, () => (isPattern ? formatMessage(text, values) : toText(text)));
    },
  };
}

const log4jFactory = declareLogger("class org.apache.log4j.Logger", "getLogger", {
  ...levelMembers(ALL_LEVELS, "Object", false),
  ...declareLevels("org.apache.log4j.Level", Object.fromEntries(ALL_LEVELS.map((each) => [each.toUpperCase(), each]))),
});
javaClass("class org.apache.log4j.LogManager", log4jFactory);
addMembers("org.apache.log4j.Logger", log4jFactory);

const JDK_LEVELS: Record<string, Level> = {
  SEVERE: "error",
  WARNING: "warn",
  INFO: "info",
  CONFIG: "debug",
  FINE: "debug",
  FINER: "trace",
  FINEST: "trace",
};

const jdkMembers = declareLevels("java.util.logging.Level", JDK_LEVELS);
jdkMembers["boolean isLoggable(java.util.logging.Level)"] = function (this: Logger, { level }: NamedLevel) {
  return this.isEnabled(level);
};
for (const [name, level] of Object.entries(JDK_LEVELS)) {
  jdkMembers[`void ${name.toLowerCase()}(String)`] = function (this: Logger, text: unknown) {
    this.write(level, () => toText(text));
  };
}
addMembers("java.util.logging.Logger", declareLogger("class java.util.logging.Logger", "getLogger", jdkMembers));

// Only a layout could show these values, and the lines here have none.
const diagnostics = perEvaluation(() => new Map<string, string | null>());

javaClass("class org.slf4j.MDC", {
  "static void put(String, String)": (key: string, value: string | null) => void diagnostics().set(key, value),
  "static String get(String)": (key: string) => diagnostics().get(key) ?? null,
  "static void remove(String)": (key: string) => void diagnostics().delete(key),
  "static void clear()": () => diagnostics().clear(),
  "static MDC.MDCCloseable putCloseable(String, String)": (key: string, value: string | null) => {
    diagnostics().set(key, value);
    return implement("org.slf4j.MDC.MDCCloseable", { close: () => void diagnostics().delete(key) });
  },
}).alsoKnownAs("org.apache.logging.log4j.ThreadContext");
javaClass("interface org.slf4j.MDC.MDCCloseable extends Closeable", { "abstract void close()": "close" });
