import { decimalText, parseDecimal } from "../../../../types/values/decimal.ts";
import type { BasicKind } from "../../../../types/model/physical.ts";
import { dateOf, extraNanosOf } from "../../../../types/values/timestamps.ts";
import {
  boxByte,
  boxChar,
  boxDouble,
  boxFloat,
  boxInt,
  boxLong,
  boxShort,
  ByteBox,
  CharacterBox,
  DoubleBox,
  FloatBox,
  IntegerBox,
  LongBox,
  ShortBox,
} from "../../../runtime/boxes.ts";
import { cast } from "../../../runtime/object.ts";
import { BigDecimal } from "../../math/big-decimal.ts";
import { BigInteger } from "../../math/big-integer.ts";
import { JavaDate, SqlDate, SqlTime, Timestamp } from "../../time/date.ts";
import { Instant, LocalDate, LocalDateTime, LocalTime } from "../../time/date-time.ts";
import { parseIso } from "../../time/parsing.ts";
import { type Convert, orNull, same, TypeInfo } from "./type-info.ts";

export class BasicType extends TypeInfo {
  constructor(className: string, kind: BasicKind, toJava: Convert, toEngine: Convert) {
    super(className, className.slice(className.lastIndexOf(".") + 1), { physical: { kind }, toJava, toEngine });
  }
}

/** Throws for a value that is not of its stream's type, unless it is null. */
function mismatch(value: unknown, className: string): null {
  return cast(value, className);
}

/** A type that is seldom in the path of every record, so that its converters may share their code. */
function converted(className: string, kind: BasicKind, toJava: Convert, toEngine: Convert): BasicType {
  return new BasicType(
    className,
    kind,
    orNull(toJava),
    orNull((value) => toEngine(cast(value, className))),
  );
}

function dateType(className: string, kind: BasicKind, Made: typeof JavaDate): BasicType {
  return converted(
    className,
    kind,
    (date: Date) => new Made(date.getTime()),
    (date: JavaDate) => new Date(Number(date.getTime())),
  );
}

function localType(name: "LocalDate" | "LocalTime" | "LocalDateTime", parse: (text: string) => unknown): BasicType {
  return converted(`java.time.${name}`, name, parse, (value) => withSeconds(String(value)));
}

/** Java leaves out seconds that are zero. */
function withSeconds(text: string): string {
  return /(^|T)\d\d:\d\d$/.test(text) ? `${text}:00` : text;
}

const NANOS_PER_MILLI = 1e6;

export const BASIC_TYPES: Readonly<Record<BasicKind, BasicType>> = {
  String: new BasicType("java.lang.String", "String", same, (value) =>
    typeof value === "string" ? value : mismatch(value, "java.lang.String"),
  ),
  Boolean: new BasicType("java.lang.Boolean", "Boolean", same, (value) =>
    typeof value === "boolean" ? value : mismatch(value, "java.lang.Boolean"),
  ),
  Integer: new BasicType(
    "java.lang.Integer",
    "Integer",
    (value) => (value === null ? null : boxInt(value)),
    (box) => (box instanceof IntegerBox ? box.value : mismatch(box, "java.lang.Integer")),
  ),
  Long: new BasicType(
    "java.lang.Long",
    "Long",
    (value) => (value === null ? null : boxLong(value)),
    (box) => (box instanceof LongBox ? box.value : mismatch(box, "java.lang.Long")),
  ),
  Double: new BasicType(
    "java.lang.Double",
    "Double",
    (value) => (value === null ? null : boxDouble(value)),
    (box) => (box instanceof DoubleBox ? box.value : mismatch(box, "java.lang.Double")),
  ),
  Float: converted("java.lang.Float", "Float", boxFloat, (box: FloatBox) => box.value),
  Short: converted("java.lang.Short", "Short", boxShort, (box: ShortBox) => box.value),
  Byte: converted("java.lang.Byte", "Byte", boxByte, (box: ByteBox) => box.value),
  Character: converted(
    "java.lang.Character",
    "Character",
    (text: string) => boxChar(text.charCodeAt(0)),
    (box: CharacterBox) => box.toString(),
  ),
  Void: converted("java.lang.Void", "Void", same, same),
  BigInteger: converted(
    "java.math.BigInteger",
    "BigInteger",
    (value: bigint) => new BigInteger(value),
    ({ value }: BigInteger) => value,
  ),
  BigDecimal: converted(
    "java.math.BigDecimal",
    "BigDecimal",
    (text: string) => {
      const { unscaled, scale } = parseDecimal(text)!;
      return new BigDecimal(unscaled, scale);
    },
    decimalText,
  ),
  Date: dateType("java.util.Date", "Date", JavaDate),
  SqlDate: dateType("java.sql.Date", "SqlDate", SqlDate),
  SqlTime: dateType("java.sql.Time", "SqlTime", SqlTime),
  Timestamp: converted(
    "java.sql.Timestamp",
    "Timestamp",
    (date: Date) => {
      const timestamp = new Timestamp(date.getTime());
      timestamp.nanos += extraNanosOf(date);
      return timestamp;
    },
    (timestamp: Timestamp) => dateOf(Number(timestamp.getTime()), timestamp.nanos % NANOS_PER_MILLI),
  ),
  Instant: converted(
    "java.time.Instant",
    "Instant",
    (date: Date) => {
      const { days, nanos } = Instant.ofEpochMilli(date.getTime());
      return new Instant(days, nanos + extraNanosOf(date));
    },
    (instant: Instant) => dateOf(Number(instant.toEpochMilli()), instant.nanos % NANOS_PER_MILLI),
  ),
  LocalDate: localType("LocalDate", (text) => parseIso(LocalDate, text)),
  LocalTime: localType("LocalTime", (text) => parseIso(LocalTime, text)),
  LocalDateTime: localType("LocalDateTime", (text) => parseIso(LocalDateTime, text)),
};

/** The kind of each of Java's primitives. */
export const PRIMITIVE_KINDS = {
  boolean: "Boolean",
  byte: "Byte",
  short: "Short",
  char: "Character",
  int: "Integer",
  long: "Long",
  float: "Float",
  double: "Double",
} as const;

export type PrimitiveName = keyof typeof PRIMITIVE_KINDS;

export function primitiveNameOf(type: TypeInfo): PrimitiveName | undefined {
  return (Object.keys(PRIMITIVE_KINDS) as PrimitiveName[]).find((name) => PRIMITIVE_KINDS[name] === type.physical.kind);
}
