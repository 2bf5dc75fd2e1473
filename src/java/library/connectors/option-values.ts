import { pairsIn } from "../../../api/job-options.ts";
import { parseDuration } from "../../../time/duration-option.ts";
import { boxDouble, boxFloat, boxInt, boxLong, IntegerBox, LongBox } from "../../runtime/boxes.ts";
import { javaClass } from "../../runtime/declare.ts";
import { JavaEnum } from "../../runtime/enum.ts";
import { hashLong, type Long, multiplyLongs } from "../../runtime/long.ts";
import { isInstance, JavaObject, toText } from "../../runtime/object.ts";
import { parseDouble, parseFloat, parseInt, parseLong } from "../lang/number-parsing.ts";
import { Duration } from "../time/duration.ts";
import { ArrayList } from "../util/array-list.ts";
import { hashMapOf } from "../util/hash-map.ts";
import { illegalArgument, itemsOf, type JavaIterable } from "../util/iteration.ts";
import { entriesOf, isMap } from "../util/map.ts";

const SIZE_UNITS = [
  /^(b|bytes|)$/,
  /^(k|kb|kibibytes)$/,
  /^(m|mb|mebibytes)$/,
  /^(g|gb|gibibytes)$/,
  /^(t|tb|tebibytes)$/,
];

class MemorySize extends JavaObject {
  constructor(readonly bytes: Long) {
    super();
  }

  static parse(text: string): MemorySize {
    const [, digits, unit = ""] = /^(\d+)\s*(.*)$/.exec(text.trim().toLowerCase()) ?? [];
    if (digits === undefined) throw illegalArgument("text does not start with a number");
    const power = SIZE_UNITS.findIndex((spellings) => spellings.test(unit));
    if (power < 0) throw illegalArgument(`Memory size unit '${unit}' does not match any of the recognized units`);
    return new MemorySize(multiplyLongs(parseLong(digits), 1024 ** power));
  }

  override equals(other: unknown): boolean {
    return other instanceof MemorySize && other.bytes === this.bytes;
  }

  override hashCode(): number {
    return hashLong(this.bytes);
  }

  /** Formats the size in the largest unit that divides it. */
  override toString(): string {
    const bytes = Number(this.bytes);
    const power = bytes === 0 ? 0 : SIZE_UNITS.findLastIndex((_, each) => bytes % 1024 ** each === 0);
    return `${bytes / 1024 ** power} ${["bytes", "kb", "mb", "gb", "tb"][power]}`;
  }
}

javaClass("class org.apache.flink.configuration.MemorySize implements Serializable", MemorySize, {
  "MemorySize(long)"(bytes: Long) {
    return new this(bytes);
  },
  "static MemorySize parse(String)": MemorySize.parse,
  "static MemorySize ofMebiBytes(long)": (count: Long) => new MemorySize(multiplyLongs(count, 2 ** 20)),
  "long getBytes()"() {
    return this.bytes;
  },
  "int getMebiBytes()"() {
    return Math.floor(Number(this.bytes) / 2 ** 20);
  },
});

const DURATION_UNITS = Object.entries({ d: 86_400_000, h: 3_600_000, min: 60_000, s: 1000 });

/** Formats a duration in the largest unit that divides it. */
function durationText(duration: Duration): string {
  const millis = Number(duration.toMillis());
  const [unit, size] = DURATION_UNITS.find(([, each]) => millis > 0 && millis % each === 0) ?? ["ms", 1];
  return `${millis / size} ${unit}`;
}

/** A value as it would stand in a configuration file. */
export function optionText(value: unknown): string {
  if (value instanceof Duration) return durationText(value);
  if (value instanceof JavaEnum) return value.constantName;
  if (isMap(value))
    return entriesOf(value)
      .map((pair) => pair.map(optionText).join(":"))
      .join();
  return isInstance(value, "java.util.List")
    ? itemsOf(value as JavaIterable)
        .map(optionText)
        .join(";")
    : toText(value);
}

function readBoolean(value: unknown): boolean {
  if (/^(true|false)$/i.test(toText(value))) return /^t/i.test(toText(value));
  throw illegalArgument(
    `Unrecognized option for boolean: ${toText(value)}. Expected either true or false(case insensitive)`,
  );
}

function readDuration(text: string): Duration {
  const millis = parseDuration(text);
  if (millis === undefined) throw illegalArgument(`'${text}' is not a duration.`);
  return Duration.ofMillis(millis);
}

javaClass("class org.apache.flink.util.TimeUtils", {
  "static Duration parseDuration(String)": readDuration,
  "static String formatWithHighestUnit(Duration)": durationText,
});

/** How a stored value of any class becomes one of an option's type, by the name of that type. */
export const OPTION_READERS = {
  String: optionText,
  Boolean: readBoolean,
  Integer: (value: unknown) => (value instanceof IntegerBox ? value : boxInt(parseInt(toText(value)))),
  Long: (value: unknown) => (value instanceof LongBox ? value : boxLong(parseLong(toText(value)))),
  Float: (value: unknown) => boxFloat(parseFloat(toText(value))),
  Double: (value: unknown) => boxDouble(parseDouble(toText(value))),
  Duration: (value: unknown) => (value instanceof Duration ? value : readDuration(toText(value))),
  MemorySize: (value: unknown) => MemorySize.parse(toText(value)),
  "Map<String, String>": (value: unknown) => (isMap(value) ? value : hashMapOf(pairsIn(toText(value)))),
  "List<String>": (value: unknown) => (typeof value === "string" ? new ArrayList(value.split(";")) : value),
};

export type OptionType = keyof typeof OPTION_READERS;
