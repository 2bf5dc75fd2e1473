import type { Logical } from "../../../types/model/logical.ts";
import type { Expression } from "../expression.ts";
import type { Evaluate, Form, Functions, Site } from "../forms.ts";
import { double, firstType, int, long, number, optional, text } from "../parameters.ts";
import { decimalType, DOUBLE, isApproximate, MOST_DIGITS, STRING, type TypeOf } from "../types.ts";
import { hexOf, utf8Bytes } from "../../../jdk/characters.ts";
import { type Rounding, withScale } from "../../../jdk/decimals.ts";
import { decimalOf, decimalOfDouble, fitDecimal, roundDecimal } from "../values/decimals.ts";
import { cos, exp, log, log10, power, sin, tan } from "../../../jdk/elementary.ts";
import { INTEGER_BITS, type Long, subtractLongs, wrapInteger } from "../values/integers.ts";

function onDouble(run: (value: number) => number): Form {
  return { takes: [double], returns: DOUBLE, run };
}

function absolute({ result }: Site): Evaluate {
  if (result.kind === "DECIMAL") return (value: string) => value.replace("-", "");
  if (isApproximate(result)) return Math.abs;
  const bits = INTEGER_BITS[result.kind]!;
  return (value: Long) => (value < 0 ? wrapInteger(subtractLongs(0, value), bits) : value);
}

function sign({ result }: Site): Evaluate {
  const signOf = (value: Long | string): number => Math.sign(Number(value));
  return result.kind === "DECIMAL" ? (value: string) => fitDecimal(decimalOf(signOf(value)), result) : signOf;
}

/** `FLOOR` or `CEIL` of a number. */
export function toWholeNumber(rounding: "floor" | "ceiling"): Form {
  return {
    takes: [number],
    returns: ([value]) => (value!.type.kind === "DECIMAL" ? decimalType(value!.type.precision, 0) : value!.type),
    bind({ result }) {
      if (result.kind === "DECIMAL")
        return (value: string) => String(withScale(decimalOf(value), 0, rounding).unscaled);
      if (isApproximate(result)) return rounding === "floor" ? Math.floor : Math.ceil;
      return (value: Long) => value;
    },
  };
}

function roundedDecimalType({ precision, scale }: TypeOf<"DECIMAL">, places: number): TypeOf<"DECIMAL"> {
  if (places >= scale) return decimalType(precision, scale);
  const kept = Math.max(places, 0);
  return decimalType(Math.min(MOST_DIGITS, 1 + precision - scale + kept), kept);
}

function roundedType([value, places]: Expression[]): Logical {
  const { type } = value!;
  if (type.kind !== "DECIMAL" || (places && (places.kind !== "literal" || places.value === null))) return type;
  return roundedDecimalType(type, Number(places?.value ?? 0));
}

/** Flink truncates a double as a decimal of this type. */
const TRUNCATED = decimalType(38, 18);

function rounder(rounding: Rounding, { result }: Site): Evaluate {
  if (result.kind === "DECIMAL")
    return (value: string, places = 0) => fitDecimal(roundDecimal(decimalOf(value), places, rounding), result);
  if (!isApproximate(result)) {
    const bits = INTEGER_BITS[result.kind]!;
    return (value: Long, places = 0) =>
      places >= 0 ? value : wrapInteger(roundDecimal(decimalOf(value), places, rounding).unscaled, bits);
  }
  return (value: number, places = 0) => {
    const exact = decimalOfDouble(value);
    const decimal = rounding === "down" ? roundDecimal(exact, TRUNCATED.scale, "halfUp") : exact;
    const { unscaled, scale } = roundDecimal(decimal, places, rounding);
    const rounded = Number(`${unscaled}e${-scale}`);
    return result.kind === "FLOAT" ? Math.fround(rounded) : rounded;
  };
}

function toPlaces(rounding: Rounding): Form {
  return { takes: [number, optional(int)], returns: roundedType, bind: (site) => rounder(rounding, site) };
}

function inRadix(radix: number): Form {
  return {
    takes: [long],
    returns: STRING,
    run: (value: Long) => BigInt.asUintN(64, BigInt(value)).toString(radix).toUpperCase(),
  };
}

export const NUMBERS: Functions = {
  ABS: { takes: [number], returns: firstType, bind: absolute },
  SIGN: { takes: [number], returns: firstType, bind: sign },
  ROUND: toPlaces("halfUp"),
  TRUNCATE: toPlaces("down"),
  POWER: { takes: [double, double], returns: DOUBLE, run: power },
  SQRT: onDouble((value) => power(value, 0.5)),
  EXP: onDouble(exp),
  LN: onDouble(log),
  LOG10: onDouble(log10),
  LOG2: onDouble((value) => log(value) / Math.LN2),
  LOG: [
    onDouble(log),
    {
      takes: [double, double],
      returns: DOUBLE,
      run: (base: number, value: number) => log(value) / log(base),
    },
  ],
  SIN: onDouble(sin),
  COS: onDouble(cos),
  TAN: onDouble(tan),
  COT: onDouble((value) => 1 / tan(value)),
  ASIN: onDouble(Math.asin),
  ACOS: onDouble(Math.acos),
  ATAN: onDouble(Math.atan),
  ATAN2: { takes: [double, double], returns: DOUBLE, run: Math.atan2 },
  SINH: onDouble(Math.sinh),
  COSH: onDouble(Math.cosh),
  TANH: onDouble(Math.tanh),
  DEGREES: onDouble((value) => value * (180 / Math.PI)),
  RADIANS: onDouble((value) => value * (Math.PI / 180)),
  PI: { takes: [], returns: DOUBLE, run: () => Math.PI },
  E: { takes: [], returns: DOUBLE, run: () => Math.E },
  BIN: inRadix(2),
  HEX: [inRadix(16), { takes: [text], returns: STRING, run: (value: string) => hexOf(utf8Bytes(value)).toUpperCase() }],
};
