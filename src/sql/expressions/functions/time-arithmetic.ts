import { sqlExpressionMessages } from "../../../messages/en/sql-expression.ts";
import { DAY_MILLIS } from "../../../types/values/local-time.ts";
import type { Logical } from "../../../types/model/logical.ts";
import type { Timestamp } from "../../../types/values/timestamps.ts";
import { SqlError } from "../../span.ts";
import { coerce } from "../casts/coerce.ts";
import type { Expression } from "../expression.ts";
import type { Evaluate, Form, Functions, Site } from "../forms.ts";
import { literal } from "../literals.ts";
import { dateTime, firstType, interval, keyword, keywordOf, long, parameter } from "../parameters.ts";
import { INT, isTimestamp } from "../types.ts";
import { addMonths } from "../../../jdk/time/calendar.ts";
import {
  dateValue,
  millisReader,
  monthsBetween,
  moveTimestamp,
  timeValue,
  UNIT_MILLIS,
  UNIT_MONTHS,
} from "../values/calendar.ts";
import { addLongs, INTEGER_BITS, type Long, multiplyLongs, subtractLongs, wrapInteger } from "../values/integers.ts";

type Sign = 1 | -1;

const dated = parameter("DATE | TIMESTAMP", (type) => isTimestamp(type) || type.kind === "DATE");

/** Flink adds to an instant in UTC, whatever the zone. A date moves by whole days only, and a time of day by no months. */
function shifter([point, amount]: readonly Logical[], sign: Sign): Evaluate {
  const isMonths = amount!.kind === "INTERVAL_YEAR_MONTH";
  const shift = (millis: number, by: Long): number =>
    isMonths ? addMonths(millis, sign * Number(by)) : millis + sign * Number(by);
  if (isTimestamp(point!)) return (value: Timestamp, by: Long) => moveTimestamp(value, (millis) => shift(millis, by));
  const read = millisReader(point!);
  if (point!.kind === "TIME") return (time: string, by: Long) => timeValue(shift(read(time), by));
  return (date: string, by: Long) =>
    dateValue(shift(read(date), isMonths ? by : Number(by) - (Number(by) % DAY_MILLIS)));
}

function shiftCode([point, amount]: string[], { types, refer }: Site, sign: Sign): string {
  const general = `${refer(shifter(types, sign))}(${point}, ${amount})`;
  if (!isTimestamp(types[0]!) || types[1]!.kind !== "INTERVAL_DAY_TIME") return general;
  const arePlain = `typeof ${point} === "number" && typeof ${amount} === "number"`;
  return `${arePlain} ? ${point} ${sign > 0 ? "+" : "-"} ${amount} : ${general}`;
}

const MOST_INTERVAL_DIGITS = 3;

/** Flink takes a longer interval for the size of a window, but cannot compute with it. */
function shiftedBy([point, amount]: Expression[]): Logical {
  const { type, span } = amount!;
  if (type.kind === "INTERVAL_DAY_TIME" && (type.digits ?? 0) > MOST_INTERVAL_DIGITS)
    throw new SqlError(sqlExpressionMessages.longInterval(MOST_INTERVAL_DIGITS), span);
  return point!.type;
}

function plusOrMinus(sign: Sign): Form[] {
  return [
    { takes: [dateTime, interval], returns: shiftedBy, code: (values, site) => shiftCode(values, site, sign) },
    {
      takes: [interval, interval],
      returns: ([a, b]) => (a!.type.kind === b!.type.kind ? a!.type : undefined),
      run: sign > 0 ? addLongs : subtractLongs,
    },
  ];
}

const scaled: Form = {
  takes: [interval, long],
  returns: firstType,
  bind:
    ({ result }) =>
    (amount: Long, factor: Long) =>
      wrapInteger(multiplyLongs(amount, factor), INTEGER_BITS[result.kind]!),
};

/** `(a - b) SECOND`. The unit says only whether it counts months or milliseconds. */
const between: Form = {
  takes: [dated, dated, keyword("YEAR", "MONTH", "DAY", "HOUR", "MINUTE", "SECOND")],
  written: "(DATE | TIMESTAMP - DATE | TIMESTAMP) unit",
  returns: ([a, b, word]) => (a!.type.kind === b!.type.kind ? oneUnit(word!).type : undefined),
  bind({ types }) {
    const read = millisReader(types[0]!);
    return (to: unknown, from: unknown, unit: string) =>
      unit in UNIT_MONTHS ? monthsBetween(read(from), read(to)) : read(to) - read(from);
  },
};

export const TIME_OPERATORS = {
  "+": [
    ...plusOrMinus(1),
    { takes: [interval, dateTime], rewrite: ([amount, point], call) => call("+", point!, amount!) },
  ],
  "-": [
    ...plusOrMinus(-1),
    between,
    { takes: [interval], returns: firstType, run: (amount: Long) => subtractLongs(0, amount) },
  ],
  "*": [scaled, { takes: [long, interval], rewrite: ([factor, amount], call) => call("*", amount!, factor!) }],
} satisfies Record<string, Form[]>;

const UNITS = ["YEAR", "QUARTER", "MONTH", "WEEK", "DAY", "HOUR", "MINUTE", "SECOND", "MILLISECOND"];
const PER_SECOND: Record<string, number> = { MILLISECOND: 1e3, MICROSECOND: 1e6 };

/** Flink works weeks and parts of a second out from whole seconds, which are an `INT` and may overflow. */
function difference(unit: string, from: number, to: number): number {
  if (unit in UNIT_MONTHS) return (monthsBetween(from, to) / UNIT_MONTHS[unit]!) | 0;
  const seconds = ((to - from) / 1000) | 0;
  if (unit in PER_SECOND) return Math.imul(seconds, PER_SECOND[unit]!);
  return ((unit === "WEEK" ? seconds * 1000 : to - from) / UNIT_MILLIS[unit]!) | 0;
}

function shiftedType(type: Logical, unit: string): Logical {
  if (type.kind === "DATE" && UNIT_MILLIS[unit]! < DAY_MILLIS) return { kind: "TIMESTAMP", precision: 6 };
  return unit === "MILLISECOND" && isTimestamp(type) ? { ...type, precision: Math.max(type.precision, 3) } : type;
}

function oneUnit(word: Expression): Expression {
  const name = keywordOf(word)!;
  const kind = name in UNIT_MONTHS ? "INTERVAL_YEAR_MONTH" : "INTERVAL_DAY_TIME";
  return literal(UNIT_MONTHS[name] ?? UNIT_MILLIS[name], { kind, unit: name }, word.span);
}

export const TIME_ARITHMETIC: Functions = {
  TIMESTAMPADD: {
    takes: [keyword(...UNITS), long, dateTime],
    rewrite([word, count, point], call) {
      const start = coerce(point!, shiftedType(point!.type, keywordOf(word)!));
      return call("+", start, call("*", oneUnit(word!), count!));
    },
  },
  TIMESTAMPDIFF: {
    takes: [keyword(...UNITS, "MICROSECOND"), dated, dated],
    returns: ([, from, to]) =>
      (from!.type.kind === "TIMESTAMP_LTZ") === (to!.type.kind === "TIMESTAMP_LTZ") ? INT : undefined,
    bind({ types }) {
      const [readFrom, readTo] = [millisReader(types[1]!), millisReader(types[2]!)];
      return (unit: string, from: unknown, to: unknown) => difference(unit, readFrom(from), readTo(to));
    },
  },
};
