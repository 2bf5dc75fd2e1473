import type { Logical } from "../../types/model/logical.ts";
import { MOST_DIGITS, type TypeOf } from "../expressions/types.ts";
import { decimalOf, divideDecimals, fitDecimal } from "../expressions/values/decimals.ts";
import { divideLongs, INTEGER_BITS, type Long, wrapInteger } from "../expressions/values/integers.ts";
import type { Aggregator } from "./aggregator.ts";

export type SumFunction = "SUM" | "$SUM0" | "AVG";

export const counting: Aggregator<number> = {
  create: () => 0,
  add: (count) => count + 1,
  retract: (count) => count - 1,
  merge: (count, other) => count + other,
  result: (count) => count,
};

/** A sum has the type of the result. With `isWide` it is a BIGINT or a DOUBLE, as that of an average mostly is. */
export function summing(name: SumFunction, argument: Logical, result: Logical, isWide = false): Aggregator {
  if (argument.kind === "DECIMAL" && result.kind === "DECIMAL") return decimalSum(name, argument.scale, result);
  if (result.kind === "FLOAT" || result.kind === "DOUBLE") return floatingSum(name, result.kind === "FLOAT", isWide);
  return integerSum(name, INTEGER_BITS[result.kind]!, isWide);
}

/** The exact total is `small + large`. Only what a double cannot hold goes to `large`, so most sums allocate nothing. */
interface IntegerTotal {
  small: number;
  large: bigint;
  count: number;
}

function addInteger(total: IntegerTotal, value: Long, count: number): IntegerTotal {
  total.count += count;
  if (typeof value === "number" && Math.abs(total.small + value) <= Number.MAX_SAFE_INTEGER) total.small += value;
  else total.large += BigInt(value);
  return total;
}

function integerSum(name: SumFunction, bits: number, isWide: boolean): Aggregator<IntegerTotal, Long> {
  return {
    create: () => ({ small: 0, large: 0n, count: 0 }),
    add: (total, value) => addInteger(total, value, 1),
    retract: (total, value) => addInteger(total, -value, -1),
    merge(total, other) {
      total.large += other.large;
      return addInteger(total, other.small, other.count);
    },
    result({ small, large, count }) {
      if (count === 0 && name !== "$SUM0") return null;
      // Wrapping around once at the end gives the same as doing it at each step.
      const sum = wrapInteger(large === 0n ? small : large + BigInt(small), isWide ? 64 : bits);
      return name === "AVG" ? wrapInteger(divideLongs(sum, count), bits) : sum;
    },
  };
}

interface FloatingTotal {
  sum: number;
  count: number;
}

function floatingSum(name: SumFunction, isFloat: boolean, isWide: boolean): Aggregator<FloatingTotal, number> {
  const roundsEachStep = isFloat && !isWide;
  const add = (total: FloatingTotal, value: number, count: number): FloatingTotal => {
    total.sum = roundsEachStep ? Math.fround(total.sum + value) : total.sum + value;
    total.count += count;
    return total;
  };
  return {
    // SUM starts with its first value, and adding to a negative zero changes no value.
    create: () => ({ sum: name === "SUM" ? -0 : 0, count: 0 }),
    add: (total, value) => add(total, value, 1),
    retract: (total, value) => add(total, -value, -1),
    merge: (total, other) => add(total, other.sum, other.count),
    result({ sum, count }) {
      if (count === 0 && name !== "$SUM0") return null;
      if (name !== "AVG") return sum;
      return isFloat ? Math.fround(sum / count) : sum / count;
    },
  };
}

interface DecimalTotal {
  /** The unscaled sum, or null once it has overflowed. */
  unscaled: bigint | null;
  count: number;
}

const DECIMAL_LIMIT = 10n ** BigInt(MOST_DIGITS);

function withinLimit(unscaled: bigint): bigint | null {
  return unscaled < DECIMAL_LIMIT && unscaled > -DECIMAL_LIMIT ? unscaled : null;
}

function decimalSum(name: SumFunction, scale: number, resultType: TypeOf<"DECIMAL">): Aggregator<DecimalTotal, string> {
  const add = (total: DecimalTotal, unscaled: bigint | null, count: number): DecimalTotal => {
    total.count += count;
    // In Flink an overflow gives null. SUM treats that as no value so far, and the others stay null.
    if (name === "SUM") total.unscaled = withinLimit((total.unscaled ?? 0n) + (unscaled ?? 0n));
    else total.unscaled = total.unscaled === null || unscaled === null ? null : withinLimit(total.unscaled + unscaled);
    return total;
  };
  return {
    create: () => ({ unscaled: 0n, count: 0 }),
    add: (total, value) => add(total, decimalOf(value).unscaled, 1),
    retract: (total, value) => add(total, -decimalOf(value).unscaled, -1),
    merge: (total, other) => add(total, other.unscaled, other.count),
    result(total) {
      if (total.unscaled === null || (total.count === 0 && name !== "$SUM0")) return null;
      const sum = { unscaled: total.unscaled, scale };
      return fitDecimal(name === "AVG" ? divideDecimals(sum, decimalOf(total.count)) : sum, resultType);
    },
  };
}
