import type { Logical } from "../../types/model/logical.ts";
import { RowBase, type RowData } from "../../types/rows/row-base.ts";
import { epochMillis, nanosOfMilli } from "../../types/values/timestamps.ts";
import { compareDecimals } from "./values/decimals.ts";

export type Comparator<T = unknown> = (a: T, b: T) => number;

/** Orders values that are not null, as Flink sorts them. */
export function comparatorOf(type: Logical): Comparator {
  switch (type.kind) {
    case "STRING":
      return compareText as Comparator;
    case "DECIMAL":
      return compareDecimals as Comparator;
    case "TIMESTAMP":
    case "TIMESTAMP_LTZ":
      return compareTimestamps;
    case "BYTES":
      return listComparator(() => comparePlain);
    case "ARRAY": {
      const compare = withNulls(comparatorOf(type.element), true);
      return listComparator(() => compare);
    }
    case "ROW": {
      const fields = type.fields.map((field) => withNulls(comparatorOf(field), true));
      const compare = listComparator((position) => fields[position]!);
      return (a, b) => compare((a as RowData).values(), (b as RowData).values());
    }
    case "MAP":
    case "MULTISET":
      return (a, b) => comparePlain(valueIdentity(a), valueIdentity(b));
    default:
      return comparePlain;
  }
}

function comparePlain(a: unknown, b: unknown): number {
  return (a as number) < (b as number) ? -1 : (a as number) > (b as number) ? 1 : 0;
}

function compareTimestamps(a: unknown, b: unknown): number {
  if (typeof a === typeof b) return comparePlain(a, b);
  return Math.sign(epochMillis(a) - epochMillis(b) || nanosOfMilli(a) - nanosOfMilli(b));
}

/** Compares strings by code points, which is the order of their UTF-8 bytes. */
function compareText(a: string, b: string): number {
  const shared = Math.min(a.length, b.length);
  let index = 0;
  while (index < shared && a.charCodeAt(index) === b.charCodeAt(index)) index++;
  return Math.sign(index === shared ? a.length - b.length : a.codePointAt(index)! - b.codePointAt(index)!);
}

function listComparator(comparatorAt: (position: number) => Comparator): Comparator {
  return (a, b) => {
    const [left, right] = [a as ArrayLike<unknown>, b as ArrayLike<unknown>];
    for (let position = 0; position < Math.min(left.length, right.length); position++) {
      const order = comparatorAt(position)(left[position], right[position]);
      if (order !== 0) return order;
    }
    return Math.sign(left.length - right.length);
  };
}

export function withNulls(compare: Comparator, nullsFirst: boolean): Comparator {
  const ofNull = nullsFirst ? -1 : 1;
  return (a, b) => (a === null ? (b === null ? 0 : ofNull) : b === null ? -ofNull : compare(a, b));
}

export function reversed(compare: Comparator): Comparator {
  return (a, b) => compare(b, a);
}

export interface OrderKey {
  column: number;
  isDescending: boolean;
  nullsFirst: boolean;
}

/** `types` has all of the rows' columns. */
export function rowComparator(keys: readonly OrderKey[], types: readonly Logical[]): Comparator<RowData> {
  const steps = keys.map(({ column, isDescending, nullsFirst }) => {
    const ascending = comparatorOf(types[column]!);
    return { column, compare: withNulls(isDescending ? reversed(ascending) : ascending, nullsFirst) };
  });
  return (a, b) => {
    for (const { column, compare } of steps) {
      const order = compare(a.valueAt(column), b.valueAt(column));
      if (order !== 0) return order;
    }
    return 0;
  };
}

/**
 * An identity that is equal for two lists of the same types exactly when their values are equal. Nulls are equal here.
 */
export function valuesIdentity(values: readonly unknown[]): string {
  let identity = "";
  for (const value of values) identity += `${valueIdentity(value)},`;
  return identity;
}

export function valueIdentity(value: unknown): string {
  if (typeof value === "string") return `${value.length}:${value}`;
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value !== "object" || value === null) return String(value);
  if (value instanceof RowBase) return `(${valuesIdentity(value.values())})`;
  if (value instanceof Map) return `{${Array.from(value, valuesIdentity).sort().join("")}}`;
  return `[${valuesIdentity(value as unknown[])}]`;
}
