import { sqlSyntaxMessages } from "../../messages/en/sql-syntax.ts";
import type { Logical } from "../../types/model/logical.ts";
import { type Span, SqlError } from "../span.ts";
import type { Identifier } from "./ast.ts";

/** A whole number in a script. */
interface Count {
  value: number;
  span: Span;
}

/** The length of `STRING` and `BYTES`. */
const LONGEST = 2 ** 31 - 1;

function within(count: Count | null | undefined, least: number, most: number, otherwise: number): number {
  if (!count) return otherwise;
  if (count.value >= least && count.value <= most) return count.value;
  throw new SqlError(sqlSyntaxMessages.outOfRange(least, most), count.span);
}

export function sizedType(kind: "STRING" | "BYTES", isFixed: boolean, size: Count | null): Logical {
  const length = within(size, 1, LONGEST, isFixed ? 1 : LONGEST);
  if (isFixed) return { kind, length, isFixed };
  return length === LONGEST ? { kind } : { kind, length };
}

/** As in Flink, a precision that is too great is reduced to the greatest. */
export function decimalType(digits: Count | undefined, fraction: Count | undefined): Logical {
  const precision = Math.min(within(digits, 1, LONGEST, 10), 38);
  return { kind: "DECIMAL", precision, scale: within(fraction, 0, precision, 0) };
}

export function timestampType(kind: "TIMESTAMP" | "TIMESTAMP_LTZ", digits: Count | null): Logical {
  return { kind, precision: Math.min(digits?.value ?? 6, 9) };
}

export function intervalPrecision(digits: Count | null | undefined, least: number): number | undefined {
  return digits ? within(digits, least, 10, least) : undefined;
}

export function rowType(fields: { name: Identifier; type: Logical }[]): Logical {
  const names = new Set<string>();
  for (const { name } of fields) {
    if (names.has(name.name)) throw new SqlError(sqlSyntaxMessages.repeatedField(name.name), name.span);
    names.add(name.name);
  }
  return { kind: "ROW", names: [...names], fields: fields.map(({ type }) => type) };
}
