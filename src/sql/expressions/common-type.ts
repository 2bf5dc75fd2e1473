import type { Logical } from "../../types/logical.ts";
import {
  decimalType,
  digitsOf,
  DOUBLE,
  isApproximate,
  isComposite,
  isInteger,
  isNumeric,
  isTimestamp,
  MOST_DIGITS,
  partsOf,
  type TypeOf,
  withNullability,
  withParts,
} from "./types.ts";

/** The type that holds values of all these, as for the branches of a `CASE` or the inputs of a `UNION`. */
export function commonType(types: readonly Logical[]): Logical | undefined {
  let common: Logical | undefined;
  for (const type of types) {
    if (type.kind === "NULL") continue;
    common = common ? commonOfTwo(common, type) : type;
    if (!common) return undefined;
  }
  const isNullable = types.some((type) => !type.notNull);
  return common && withNullability(common, isNullable);
}

function commonOfTwo(a: Logical, b: Logical): Logical | undefined {
  if (isNumeric(a) && isNumeric(b)) return commonNumber(a, b);
  if (isTimestamp(a) && isTimestamp(b)) return { kind: b.kind, precision: Math.max(a.precision, b.precision) };
  if (a.kind !== b.kind) return undefined;
  if (a.kind === "STRING" || a.kind === "BYTES") return commonString(a, b as typeof a);
  if (a.kind === "TIME") return a.precision < (b as typeof a).precision ? b : a;
  if (!isComposite(a)) return a;

  const [left, right] = [partsOf(a), partsOf(b)];
  if (left.length !== right.length) return undefined;
  const parts = left.map((part, position) => commonType([part, right[position]!]));
  return parts.every((part) => part !== undefined) ? withParts(a, parts) : undefined;
}

function commonNumber(a: Logical, b: Logical): Logical {
  if (isApproximate(a) || isApproximate(b)) {
    const fitsFloat = [a, b].every((type) => type.kind === "FLOAT" || isInteger(type));
    return fitsFloat ? { kind: "FLOAT" } : DOUBLE;
  }
  const [left, right] = [digitsOf(a), digitsOf(b)];
  if (isInteger(a) && isInteger(b)) return left.precision < right.precision ? b : a;
  const whole = Math.max(left.precision - left.scale, right.precision - right.scale);
  const scale = Math.min(Math.max(left.scale, right.scale), MOST_DIGITS - whole);
  return decimalType(whole + scale, scale);
}

function commonString(a: TypeOf<"STRING" | "BYTES">, b: typeof a): Logical {
  if (a.length === undefined || b.length === undefined) return { kind: a.kind };
  const isFixed = Boolean(a.isFixed && b.isFixed) && a.length === b.length;
  return { kind: a.kind, length: Math.max(a.length, b.length), isFixed };
}
