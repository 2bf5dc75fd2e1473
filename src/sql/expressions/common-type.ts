import type { Logical } from "../../types/model/logical.ts";
import {
  decimalType,
  digitsOf,
  DOUBLE,
  isComposite,
  isDateTime,
  isExact,
  isInteger,
  isNumeric,
  isTimestamp,
  MOST_DIGITS,
  partsOf,
  type TypeOf,
  withNullability,
  withParts,
} from "./types.ts";

/**
 * Flink has two sets of rules. Operators, `CASE` and `UNION` go by Calcite's, in which the first of two types that are as
 * precise as each other wins, even `FLOAT` over `DOUBLE`. Newer functions, such as `COALESCE`, go by Flink's own.
 */
export type Rules = "calcite" | "flink";

/** The type that holds values of all these, as for the branches of a `CASE` or the inputs of a `UNION`. */
export function commonType(types: readonly Logical[], rules: Rules = "calcite"): Logical | undefined {
  let common: Logical | undefined;
  for (const type of types) {
    if (type.kind === "NULL") continue;
    common = common ? commonOfTwo(common, type, rules) : type;
    if (!common) return undefined;
  }
  const isNullable = types.some((type) => !type.notNull);
  return common && withNullability(common, isNullable);
}

function commonOfTwo(a: Logical, b: Logical, rules: Rules): Logical | undefined {
  if (isNumeric(a) && isNumeric(b))
    return isExact(a) && isExact(b) ? commonNumber(a, b) : commonApproximate(a, b, rules);
  if (isTimestamp(a) && isTimestamp(b)) {
    if (rules === "calcite") return a.precision < b.precision ? b : a;
    return { kind: a.kind === b.kind ? a.kind : "TIMESTAMP_LTZ", precision: Math.max(a.precision, b.precision) };
  }
  if (rules === "flink" && isDateTime(a) && isDateTime(b) && (a.kind === "TIMESTAMP" || b.kind === "TIMESTAMP"))
    return a.kind === "TIMESTAMP" ? b : a;
  if (a.kind !== b.kind) return undefined;
  if (a.kind === "STRING" || a.kind === "BYTES") return commonString(a, b as typeof a);
  if (!isComposite(a)) return a;

  const [left, right] = [partsOf(a), partsOf(b)];
  if (left.length !== right.length) return undefined;
  const parts = left.map((part, position) => commonType([part, right[position]!], rules));
  return parts.every((part) => part !== undefined) ? withParts(a, parts) : undefined;
}

function commonApproximate(a: Logical, b: Logical, rules: Rules): Logical {
  if (b.kind === "DECIMAL" || (a.kind === "DECIMAL" && rules === "calcite")) return DOUBLE;
  return isExact(a) || (rules === "flink" && b.kind === "DOUBLE") ? b : a;
}

function commonNumber(a: Logical, b: Logical): Logical {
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
