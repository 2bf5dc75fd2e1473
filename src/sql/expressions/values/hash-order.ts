import { javaHashCode } from "../../../binary/java-hash.ts";
import { binaryRowHashCode } from "../../../binary/key-groups.ts";
import type { Logical } from "../../../types/model/logical.ts";
import { nanosOfMilli, type Timestamp } from "../../../types/values/timestamps.ts";
import { dateAt, floorMod } from "../../../jdk/time/calendar.ts";
import { millisReader, nanosOfSecond } from "./calendar.ts";
import { DAY_MILLIS } from "../../../types/values/local-time.ts";
import { byText } from "../../../jdk/by-text.ts";
import { utf8Bytes } from "../../../jdk/characters.ts";
import { decimalOf } from "./decimals.ts";

const FIRST_CAPACITY = 16;
const LOAD_FACTOR = 0.75;

/** Sorts items into the iteration order of a Java `HashMap` into which they were put in the given order. */
export function inHashOrder<T>(items: readonly T[], hashOf: (item: T) => number, capacity = FIRST_CAPACITY): T[] {
  while (items.length > capacity * LOAD_FACTOR) capacity *= 2;
  const bucketed = items.map((item) => {
    const hash = hashOf(item);
    return { item, bucket: (hash ^ (hash >>> 16)) & (capacity - 1) };
  });
  return bucketed.sort((a, b) => a.bucket - b.bucket).map(({ item }) => item);
}

const textHashCode = byText((text) => binaryRowHashCode(utf8Bytes(text)));

/** A map with the order that it has within Flink's operators, once a format has read it. `UNNEST` and `MAP_KEYS` show it. */
export function mapOfText<Value>(entries: readonly [string, Value][]): Map<string, Value> {
  return new Map(entries.length < 2 ? entries : inHashOrder(entries, ([key]) => textHashCode(key)));
}

/** The `hashCode` of the Java object that stands for a value outside Flink's operators. */
export function externalHashCode(value: unknown, type: Logical): number {
  if (value === null) return 0;
  switch (type.kind) {
    case "TINYINT":
    case "SMALLINT":
    case "INT":
      return value as number;
    case "FLOAT":
      return new Int32Array(Float32Array.of(value as number).buffer)[0]!;
    case "DOUBLE":
      return javaHashCode(new BigInt64Array(Float64Array.of(value as number).buffer)[0]);
    case "DECIMAL": {
      const { unscaled, scale } = decimalOf(value as string);
      const size = unscaled < 0n ? -unscaled : unscaled;
      const hash = Number(BigInt.asIntN(32, (size >> 32n) * 31n + size));
      return (31 * (unscaled < 0n ? -hash : hash) + scale) | 0;
    }
    case "DATE":
      return dateHashCode(millisReader(type)(value));
    case "TIME":
    case "TIMESTAMP": {
      const millis = millisReader(type)(value);
      const clock = javaHashCode(floorMod(millis, DAY_MILLIS) * 1e6 + nanosOfMilli(value));
      return type.kind === "TIME" ? clock : dateHashCode(millis) ^ clock;
    }
    case "TIMESTAMP_LTZ":
      return (javaHashCode(Math.floor(millisReader(type)(value) / 1000)) + 51 * nanosOfSecond(value as Timestamp)) | 0;
    default:
      return javaHashCode(value);
  }
}

function dateHashCode(millis: number): number {
  const { year, month, day } = dateAt(millis);
  return (year & ~0x7ff) ^ ((year << 11) + (month << 6) + day);
}
