import type { Decimal } from "../../../types/values/decimal.ts";
import type { Logical } from "../../../types/model/logical.ts";
import { toCommonType } from "../casts/coerce.ts";
import { commonType } from "../common-type.ts";
import type { Evaluate, Form, Functions, Site } from "../forms.ts";
import { exact, firstType, interval, number, typesOf } from "../parameters.ts";
import { decimalType, digitsOf, isApproximate, isExact, MOST_DIGITS, type TypeOf } from "../types.ts";
import { addDecimals, multiplyDecimals, subtractDecimals } from "../../../jdk/decimals.ts";
import * as decimals from "../values/decimals.ts";
import * as integers from "../values/integers.ts";
import { TIME_OPERATORS } from "./time-arithmetic.ts";

type Digits = ReturnType<typeof digitsOf>;

interface Operator {
  symbol: string;
  onLongs(a: integers.Long, b: integers.Long): integers.Long;
  onDecimals(a: Decimal, b: Decimal): Decimal;
  /** How many digits a decimal result has before and after its point, if there is room. */
  digits(a: Digits, b: Digits): [whole: number, scale: number];
}

const wholeOf = ({ precision, scale }: Digits): number => precision - scale;
const sumDigits: Operator["digits"] = (a, b) => [Math.max(wholeOf(a), wholeOf(b)) + 1, Math.max(a.scale, b.scale)];

const PLUS: Operator = { symbol: "+", onLongs: integers.addLongs, onDecimals: addDecimals, digits: sumDigits };
const MINUS: Operator = {
  symbol: "-",
  onLongs: integers.subtractLongs,
  onDecimals: subtractDecimals,
  digits: sumDigits,
};
const TIMES: Operator = {
  symbol: "*",
  onLongs: integers.multiplyLongs,
  onDecimals: multiplyDecimals,
  digits: (a, b) => [wholeOf(a) + wholeOf(b) + 1, a.scale + b.scale],
};
const DIVIDED: Operator = {
  symbol: "/",
  onLongs: integers.divideLongs,
  onDecimals: decimals.divideDecimals,
  digits: (a, b) => [wholeOf(a) + b.scale, Math.max(6, a.scale + b.precision + 1)],
};
const REMAINDER: Operator = {
  symbol: "%",
  onLongs: integers.remainderOfLongs,
  onDecimals: decimals.remainderOfDecimals,
  digits: (a, b) => [Math.min(wholeOf(a), wholeOf(b)), Math.max(a.scale, b.scale)],
};

const LEAST_KEPT_SCALE = 6;

/** The type of a decimal result. Beyond 38 digits, the scale is reduced. */
function decimalResult(operator: Operator, [a, b]: readonly Logical[]): Logical {
  const [whole, scale] = operator.digits(digitsOf(a!), digitsOf(b!));
  if (whole + scale <= MOST_DIGITS) return decimalType(whole + scale, scale);
  return decimalType(MOST_DIGITS, Math.max(MOST_DIGITS - whole, Math.min(scale, LEAST_KEPT_SCALE)));
}

function isDecimalArithmetic(types: readonly Logical[]): boolean {
  return types.every(isExact) && types.some(({ kind }) => kind === "DECIMAL");
}

function onDecimals({ onDecimals: operate }: Operator, result: TypeOf<"DECIMAL">): Evaluate {
  return (a: decimals.Exact, b: decimals.Exact) =>
    decimals.fitDecimal(operate(decimals.decimalOf(a), decimals.decimalOf(b)), result);
}

function wrapped(code: string, { kind }: Logical): string {
  const spare = 32 - integers.INTEGER_BITS[kind]!;
  return spare < 0 ? code : spare === 0 ? `(${code}) | 0` : `((${code}) << ${spare}) >> ${spare}`;
}

function arithmeticCode(operator: Operator, [a, b]: string[], { result, refer }: Site): string {
  const plain = `${a} ${operator.symbol} ${b}`;
  if (result.kind === "DOUBLE") return plain;
  if (result.kind === "FLOAT") return `Math.fround(${plain})`;
  if (result.kind === "DECIMAL") return `${refer(onDecimals(operator, result))}(${a}, ${b})`;
  if (result.kind === "BIGINT" || operator === DIVIDED || operator === REMAINDER)
    return wrapped(`${refer(operator.onLongs)}(${a}, ${b})`, result);
  return wrapped(operator === TIMES ? `Math.imul(${a}, ${b})` : plain, result);
}

function arithmetic(operator: Operator): Form {
  return {
    takes: [number, number],
    unify: (operands) => (typesOf(operands).some(isApproximate) ? toCommonType(operands) : operands),
    returns(operands) {
      const types = typesOf(operands);
      return isDecimalArithmetic(types) ? decimalResult(operator, types) : commonType(types);
    },
    code: (values, site) => arithmeticCode(operator, values, site),
  };
}

/** A remainder of whole numbers has the divisor's type. */
const remainder: Form = {
  takes: [exact, exact],
  returns(operands) {
    const types = typesOf(operands);
    return types.every((type) => digitsOf(type).scale === 0) ? types[1] : decimalResult(REMAINDER, types);
  },
  code(values, site) {
    const [a, b] = values;
    const isWholeDecimal = site.types[0]!.kind === "DECIMAL" && site.result.kind !== "DECIMAL";
    return arithmeticCode(REMAINDER, [isWholeDecimal ? `BigInt(${a})` : a!, b!], site);
  },
};

function negationCode([value]: string[], site: Site): string {
  return isApproximate(site.result) ? `-${value}` : arithmeticCode(MINUS, ["0", value!], site);
}

const unaryPlus = [number, interval].map((operand): Form => ({ takes: [operand], rewrite: ([value]) => value }));

export const ARITHMETIC: Functions = {
  "+": [arithmetic(PLUS), ...TIME_OPERATORS["+"], ...unaryPlus],
  "-": [arithmetic(MINUS), ...TIME_OPERATORS["-"], { takes: [number], returns: firstType, code: negationCode }],
  "*": [arithmetic(TIMES), ...TIME_OPERATORS["*"]],
  "/": arithmetic(DIVIDED),
  "%": remainder,
  MOD: remainder,
};
