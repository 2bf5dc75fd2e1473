import { sqlExpressionMessages } from "../../../messages/en/sql-expression.ts";
import type { Logical } from "../../../types/model/logical.ts";
import { type Span, SqlError } from "../../span.ts";
import { coerce, explicitCast, toFlinkCommonType } from "../casts/coerce.ts";
import { commonType } from "../common-type.ts";
import type { Call, Expression } from "../expression.ts";
import type { CallBuilder, Form, Functions, Parameter, Site } from "../forms.ts";
import { literal } from "../literals.ts";
import { comparatorOf } from "../ordering.ts";
import { any, dateTime, many, parameter, typed, typesOf } from "../parameters.ts";
import {
  BIGINT,
  BOOLEAN,
  digitsOf,
  isComposite,
  isDateTime,
  isExact,
  isInterval,
  isNumeric,
  isPrimitive,
  isTimestamp,
  notNull,
  typeName,
} from "../types.ts";

type Operator = "=" | "<>" | "<" | "<=" | ">" | ">=";

function comparedType(a: Logical, b: Logical): Logical | undefined {
  if (a.kind === "STRING" && b.kind !== "STRING" && b.kind !== "NULL") return comparedType(b, a);
  if (b.kind === "STRING" && isNumeric(a)) return commonType([a, BIGINT]);
  if (b.kind === "STRING" && (isDateTime(a) || a.kind === "BOOLEAN")) return a;
  return commonType(isTimestamp(a) || b.kind === "DOUBLE" ? [b, a] : [a, b]);
}

/** Whether values of the two types compare rightly as they are. The sides of an equality may become keys, which have to be alike. */
function needsNoCast(a: Logical, b: Logical, isOrdered: boolean): boolean {
  if (isOrdered && isExact(a) && isExact(b)) return true;
  if (a.kind === b.kind && (a.kind === "STRING" || a.kind === "BYTES" || isDateTime(a))) return true;
  const common = isExact(a) && isExact(b) ? digitsOf(commonType([a, b])!) : undefined;
  // A common type of 38 digits may lack room for the fractions.
  return common !== undefined && common.scale < Math.max(digitsOf(a).scale, digitsOf(b).scale);
}

function comparable(operands: Expression[], span: Span, isOrdered: boolean): Expression[] {
  const [a, b] = typesOf(operands) as [Logical, Logical];
  if (a.kind === "NULL" && b.kind === "NULL") return operands;
  if (!isOrdered && [a, b].some(isNumeric) && [a, b].some(({ kind }) => kind === "STRING"))
    throw new SqlError(sqlExpressionMessages.textAndNumber(typeName(a), typeName(b)), span);
  const type = comparedType(a, b);
  if (!type || (isOrdered && isComposite(type)))
    throw new SqlError(sqlExpressionMessages.incomparable(typeName(a), typeName(b)), span);
  if (!isOrdered && type.kind !== "STRING" && [a, b].some(({ kind }) => kind === "STRING")) {
    // In Flink, no text equals a boolean, and a time is unknown to equal text that is no time.
    if (type.kind === "BOOLEAN") return operands;
    const isTried = (operand: Expression): boolean => operand.type.kind === "STRING" && operand.kind !== "literal";
    return operands.map((operand) =>
      isTried(operand) ? explicitCast(operand, type, true, span) : coerce(operand, type),
    );
  }
  return needsNoCast(a, b, isOrdered) ? operands : operands.map((operand) => coerce(operand, type));
}

function comparisonCode(symbol: Operator, [a, b]: string[], { types, refer }: Site): string {
  const type = types.find(({ kind }) => kind === "DECIMAL") ?? types[0]!;
  const isEquality = symbol === "=" || symbol === "<>";
  const operator = symbol === "=" ? "===" : symbol === "<>" ? "!==" : symbol;
  const hasNanos = types.some((each) => isTimestamp(each) && each.precision > 3);
  const isPlain = isPrimitive(type) && type.kind !== "DECIMAL" && (isEquality || (type.kind !== "STRING" && !hasNanos));
  return isPlain ? `${a} ${operator} ${b}` : `${refer(comparatorOf(type))}(${a}, ${b}) ${operator} 0`;
}

function comparison(symbol: Operator): Form {
  return {
    takes: [any, any],
    unify: (operands, span) => comparable(operands, span, symbol !== "=" && symbol !== "<>"),
    returns: BOOLEAN,
    code: (values, site) => comparisonCode(symbol, values, site),
  };
}

function distinctness(symbol: "=" | "<>"): Form {
  return {
    takes: [any, any],
    unify: (operands, span) => comparable(operands, span, false),
    returns: notNull(BOOLEAN),
    nulls: "handled",
    code: ([a, b], site) =>
      `${a} === null || ${b} === null ? ${a} ${symbol === "=" ? "===" : "!=="} ${b} : ${comparisonCode(symbol, [a!, b!], site)}`,
  };
}

function between([value, low, high]: Expression[], call: CallBuilder): Expression {
  return call("AND", call(">=", value!, low!), call("<=", value!, high!));
}

function isRowConstructor(expression: Expression): boolean {
  return expression.kind === "call" && expression.name === "ROW";
}

const writtenRow: Parameter = { name: "ROW", accepts: isRowConstructor };

/** Row literals are compared field by field, so that a null in one makes the answer unknown. */
const rowEquality: Form = {
  takes: [writtenRow, writtenRow],
  rewrite(rows, call) {
    const [left, right] = (rows as Call[]).map(({ operands }) => operands);
    if (left!.length !== right!.length) return undefined;
    return call("AND", ...left!.map((field, position) => call("=", field, right![position]!)));
  },
};

/** Flink casts each item to the type of the value, so 7 is in (7.4). */
function inList([value, ...items]: Expression[], call: CallBuilder, span: Span): Expression {
  const types = typesOf(items);
  if (!commonType(types) && types.some(({ kind }) => kind !== "NULL"))
    throw new SqlError(sqlExpressionMessages.noCommonType([...new Set(types.map(typeName))].join(", ")), span);
  const { type } = value!;
  const isCast = (other: Logical): boolean =>
    other.kind !== type.kind && type.kind !== "NULL" && comparedType(type, other) !== undefined;
  return call("OR", ...items.map((item) => call("=", value!, isCast(item.type) ? coerce(item, type) : item)));
}

const periodEnd = parameter("DATE | TIME | TIMESTAMP | INTERVAL", (type) => isDateTime(type) || isInterval(type));

/** A period may be given by its length, and its ends in either order. */
function periodOf(start: Expression, end: Expression, call: CallBuilder): [first: Expression, last: Expression] {
  const other = isInterval(end.type) ? call("+", start, end) : end;
  const isForwards = call("<=", start, other);
  return [call("CASE", isForwards, start, other), call("CASE", isForwards, other, start)];
}

function extreme(sign: 1 | -1): Form {
  return {
    takes: [many(typed)],
    unify: toFlinkCommonType,
    returns: ([first]) => (isComposite(first!.type) ? undefined : first!.type),
    bind({ result }) {
      const compare = comparatorOf(result);
      return (...values: unknown[]) => values.reduce((best, value) => (sign * compare(value, best) > 0 ? value : best));
    },
  };
}

export const COMPARISONS: Functions = {
  "=": [rowEquality, comparison("=")],
  "<>": comparison("<>"),
  "<": comparison("<"),
  "<=": comparison("<="),
  ">": comparison(">"),
  ">=": comparison(">="),
  "IS DISTINCT FROM": distinctness("<>"),
  "IS NOT DISTINCT FROM": distinctness("="),
  BETWEEN: { takes: [any, any, any], rewrite: between },
  "BETWEEN SYMMETRIC": {
    takes: [any, any, any],
    rewrite: ([value, a, b], call) => call("OR", between([value!, a!, b!], call), between([value!, b!, a!], call)),
  },
  IN: { takes: [any, many(any)], rewrite: inList },
  OVERLAPS: {
    takes: [dateTime, periodEnd, dateTime, periodEnd],
    written: "(start, end) OVERLAPS (start, end)",
    rewrite([a, b, c, d], call) {
      const [left, right] = [periodOf(a!, b!, call), periodOf(c!, d!, call)];
      return call("AND", call(">=", left[1], right[0]), call(">=", right[1], left[0]));
    },
  },
  NULLIF: {
    takes: [any, any],
    rewrite: ([a, b], call, span) => call("CASE", call("=", a!, b!), literal(null, a!.type, span), a!),
  },
  GREATEST: extreme(1),
  LEAST: extreme(-1),
};
