import { sqlExpressionMessages } from "../../messages/en/sql-expression.ts";
import { narrowLong } from "../../types/checks/basic-values.ts";
import { decimalText, parseDecimal } from "../../types/values/decimal.ts";
import type { Logical } from "../../types/model/logical.ts";
import { type Span, SqlError } from "../span.ts";
import type { LiteralSyntax, TimeUnit } from "../syntax/ast.ts";
import type { Literal } from "./expression.ts";
import { BIGINT, BOOLEAN, DATE, decimalType, DOUBLE, INT, MOST_DIGITS, STRING, withNullability } from "./types.ts";
import { clockMillis, fractionNanos, isDate, startOfDate } from "../../jdk/time/calendar.ts";
import { dateValue, timestampAt, timeValue, UNIT_MILLIS, UNIT_MONTHS } from "./values/calendar.ts";

type SyntaxOf<Kind> = Extract<LiteralSyntax, { kind: Kind }>;

export function literal(value: unknown, type: Logical, span: Span): Literal {
  return { kind: "literal", value, type: withNullability(type, value === null), span };
}

export function keywordLiteral(word: string, span: Span): Literal {
  return { ...literal(word, STRING, span), isKeyword: true };
}

export function typedLiteral(syntax: LiteralSyntax): Literal {
  const { span } = syntax;
  switch (syntax.kind) {
    case "null":
      return literal(null, { kind: "NULL" }, span);
    case "boolean":
      return literal(syntax.value, BOOLEAN, span);
    case "number":
      return numberLiteral(syntax);
    case "string":
      return literal(syntax.value, { kind: "STRING", length: syntax.value.length, isFixed: true }, span);
    case "bytes": {
      const bytes = Uint8Array.from(syntax.hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));
      return literal(bytes, { kind: "BYTES", length: bytes.length, isFixed: true }, span);
    }
    case "datetime":
      return dateTimeLiteral(syntax);
    case "interval":
      return intervalLiteral(syntax);
    case "keyword":
      return keywordLiteral(syntax.word, span);
  }
}

function numberLiteral({ text, span }: SyntaxOf<"number">): Literal {
  const outOfRange = (): SqlError => new SqlError(sqlExpressionMessages.numberOutOfRange(text), span);
  if (/e/i.test(text)) {
    if (!Number.isFinite(Number(text))) throw outOfRange();
    return literal(Number(text) + 0, DOUBLE, span);
  }
  const digits = text.replace(/\D/g, "").length;
  const value = digits > 2 * MOST_DIGITS ? undefined : parseDecimal(text);
  if (!value) throw outOfRange();
  const { unscaled, scale } = value;
  if (BigInt.asIntN(64, unscaled) !== unscaled) throw outOfRange();
  if (scale === 0) return literal(narrowLong(unscaled), BigInt.asIntN(32, unscaled) === unscaled ? INT : BIGINT, span);
  if (digits > MOST_DIGITS) throw outOfRange();
  return literal(decimalText(value), decimalType(digits, scale), span);
}

const DATE_PATTERN = String.raw`(?<year>\d{1,4})-(?<month>\d\d?)-(?<day>\d\d?)`;
const TIME_PATTERN = String.raw`(?<hour>\d\d?):(?<minute>\d\d?):(?<second>\d\d?)(?:\.(?<fraction>\d*))?`;
const TIMESTAMP_FORM = { pattern: `${DATE_PATTERN}(?: +${TIME_PATTERN})?`, example: "2026-03-01 12:00:00.000" };
const DATE_TIME_FORMS = {
  DATE: { pattern: DATE_PATTERN, example: "2026-03-01" },
  TIME: { pattern: TIME_PATTERN, example: "12:00:00" },
  TIMESTAMP: TIMESTAMP_FORM,
  TIMESTAMP_LTZ: TIMESTAMP_FORM,
};

function dateTimeLiteral({ type: kind, text, span }: SyntaxOf<"datetime">): Literal {
  const { pattern, example } = DATE_TIME_FORMS[kind];
  const groups = new RegExp(`^ *${pattern}$`).exec(text)?.groups;
  const { fraction = "", ...fields } = groups ?? {};
  const [year, month, day] = [Number(fields.year ?? 1970), Number(fields.month ?? 1), Number(fields.day ?? 1)];
  const [hour, minute, second] = [Number(fields.hour ?? 0), Number(fields.minute ?? 0), Number(fields.second ?? 0)];
  if (!groups || year < 1 || !isDate(year, month, day) || hour > 23 || minute > 59 || second > 59)
    throw new SqlError(sqlExpressionMessages.badLiteral(`'${text}'`, kind, `'${example}'`), span);

  const millis = startOfDate(year, month, day) + clockMillis(hour, minute, second);
  if (kind === "DATE") return literal(dateValue(millis), DATE, span);
  const precision = Math.min(fraction.length, kind === "TIME" ? 3 : 9);
  const timestamp = timestampAt(millis, fractionNanos(fraction), precision);
  if (kind === "TIME") return literal(timeValue(timestamp as number), { kind, precision: 0 }, span);
  return literal(timestamp, { kind, precision }, span);
}

/** For each field of an interval but its first: what stands before it, and the count that it stays below. */
const LATER_FIELDS: Partial<Record<TimeUnit, [separator: string, limit: number]>> = {
  MONTH: ["-", 12],
  HOUR: [" ", 24],
  MINUTE: [":", 60],
  SECOND: [":", 60],
};
/** Flink 2.2 takes `INTERVAL '1' WEEK` for an hour, and a quarter for a month. */
const MISREAD_UNITS: Partial<Record<TimeUnit, TimeUnit>> = { WEEK: "HOUR", QUARTER: "MONTH" };
const FIELD_ORDER: TimeUnit[] = ["YEAR", "MONTH", "DAY", "HOUR", "MINUTE", "SECOND"];
const DEFAULT_LEADING_DIGITS = 2;
const DEFAULT_FRACTION_DIGITS = 6;
const MOST_DAY_DIGITS = 6;

function intervalLiteral(syntax: SyntaxOf<"interval">): Literal {
  const { text, from, to, span, precision = DEFAULT_LEADING_DIGITS, fraction = DEFAULT_FRACTION_DIGITS } = syntax;
  const later = to ? FIELD_ORDER.slice(FIELD_ORDER.indexOf(from) + 1, FIELD_ORDER.indexOf(to) + 1) : [];
  const unit = to ?? from;
  const qualifier = to ? `${from} TO ${to}` : from;
  const laterPattern = later.map((field) => String.raw`${LATER_FIELDS[field]?.[0]}(\d\d?)`).join("");
  const fractionPattern = unit === "SECOND" ? String.raw`(?:\.(\d{1,${Math.max(fraction, 1)}}))?` : "";
  const parts = new RegExp(String.raw`^([+-]*)\s*(\d+)${laterPattern}${fractionPattern}$`).exec(text.trim());
  const counts = parts?.slice(2, later.length + 3).map(Number) ?? [];
  if (!parts || later.some((field, position) => counts[position + 1]! >= LATER_FIELDS[field]![1])) {
    const example = `'1${later.map((field) => `${LATER_FIELDS[field]?.[0]}02`).join("")}'`;
    throw new SqlError(sqlExpressionMessages.badLiteral(`'${text}'`, `INTERVAL ${qualifier}`, example), span);
  }
  const digits = String(counts[0]).length;
  if (counts[0]! >= 2 ** 31 || (from === "DAY" && digits > MOST_DAY_DIGITS))
    throw new SqlError(sqlExpressionMessages.numberOutOfRange(text), span);
  if (digits > precision) {
    const widened = `INTERVAL '${text}' ${qualifier.replace(from, `${from}(${digits})`)}`;
    throw new SqlError(sqlExpressionMessages.intervalDigits(from, precision, widened), span);
  }

  const isMonths = from in UNIT_MONTHS;
  const sizes = [from, ...later].map((field) => (isMonths ? UNIT_MONTHS : UNIT_MILLIS)[MISREAD_UNITS[field] ?? field]!);
  const whole = counts.reduce((sum, count, position) => sum + count * sizes[position]!, 0);
  const size = whole + Math.floor(fractionNanos(parts[later.length + 3] ?? "") / 1e6);
  const isNegative = parts[1]!.replaceAll("+", "").length % 2 === 1;
  return literal(
    isNegative ? 0 - size : size,
    { kind: isMonths ? "INTERVAL_YEAR_MONTH" : "INTERVAL_DAY_TIME", unit, digits: precision },
    span,
  );
}
