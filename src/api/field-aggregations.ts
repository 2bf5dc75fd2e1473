import type { StrayCells } from "../formats/stray-cells.ts";
import type { ReduceFunction } from "../functions/basic.ts";
import { aggregationMessages } from "../messages/en/files.ts";
import { CodedError } from "../messages/message.ts";
import { FieldAccessor } from "../types/values/field.ts";
import { quote } from "../types/text/show.ts";
import { ValueError } from "../types/values/value-error.ts";

export type FieldAggregation = "sum" | "min" | "max" | "minBy" | "maxBy";

interface FieldReduction {
  kind: "reduce";
  field: string;
  aggregation: FieldAggregation;
  fn: ReduceFunction<unknown>;
  /** Checks a first record, which is stored without a call to `reduce`. */
  check(record: unknown): void;
}

/** `sum`, `min` and `max` change one field of the first record; `minBy` and `maxBy` keep a whole record. */
export function fieldReduction(
  aggregation: FieldAggregation,
  expression: string | number,
  strayCells: StrayCells,
  first = true,
): FieldReduction {
  const field = new FieldAccessor(expression);
  const direction = aggregation.startsWith("min") ? -1 : 1;

  function read(record: unknown): number {
    const value = field.get(record);
    const isNumeric = typeof value === "number" || typeof value === "bigint";
    const isOrdered = isNumeric || typeof value === "string" || typeof value === "boolean" || value instanceof Date;
    if (aggregation === "sum" ? isNumeric : isOrdered) return value as number;
    const problem =
      aggregation === "sum"
        ? aggregationMessages.needsNumber(quote(expression), quote(value))
        : aggregationMessages.needsOrder(aggregation, quote(expression), quote(value));
    throw new ValueError(
      value === null || value === undefined ? aggregationMessages.missingValue(problem) : problem,
      value,
    );
  }

  function reduce(kept: unknown, next: unknown): unknown {
    const [a, b] = [read(kept), read(next)];
    const areWhole = [a, b].every((value) => typeof value === "bigint" || Number.isSafeInteger(value));
    if (typeof a !== typeof b && !areWhole) {
      for (const value of [a, b]) strayCells.checkNotText(value);
      throw new CodedError(aggregationMessages.mixedTypes(aggregation, quote(a), quote(b), quote(expression)));
    }
    if (aggregation === "sum") return field.with(kept, areWhole ? addLongs(a, b) : a + b);
    if (typeof a === "string") strayCells.checkOrder(a, b);
    const lead = compare(a, b) * direction;
    if (aggregation === "min" || aggregation === "max") return lead > 0 ? kept : field.with(kept, b);
    return lead > 0 || (lead === 0 && first) ? kept : next;
  }

  // Flink checks the field's name before the run, and its value only when there are two to combine.
  return {
    kind: "reduce",
    field: String(expression),
    aggregation,
    fn: { reduce },
    check: (record) => void field.get(record),
  };
}

/** Whole numbers are Java's longs, which lose no digit beyond 2^53. */
function addLongs(a: number | bigint, b: number | bigint): number | bigint {
  return typeof a === "number" && typeof b === "number" && Number.isSafeInteger(a + b) ? a + b : BigInt(a) + BigInt(b);
}

/** Java's `compareTo`, in which NaN is the greatest number and -0 is less than 0. */
function compare(a: number, b: number): number {
  if (a < b) return -1;
  if (a > b) return 1;
  const rank = (value: number): number => (Number.isNaN(value) ? 1 : Object.is(value, -0) ? -1 : 0);
  return Math.sign(rank(a) - rank(b));
}
