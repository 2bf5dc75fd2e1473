import { sqlSyntaxMessages } from "../../messages/en/sql-syntax.ts";
import type { Logical } from "../../types/logical.ts";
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

export function decimalType(digits: Count | undefined, fraction: Count | undefined): Logical {
  const precision = within(digits, 1, 38, 10);
  return { kind: "DECIMAL", precision, scale: within(fraction, 0, precision, 0) };
}

export function timeType(kind: "TIME" | "TIMESTAMP" | "TIMESTAMP_LTZ", digits: Count | null): Logical {
  const precision = within(digits, 0, 9, kind === "TIME" ? 0 : 6);
  return { kind, precision: kind === "TIME" ? Math.min(precision, 3) : precision };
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
