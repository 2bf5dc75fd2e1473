import fc from "fast-check";
import { type DataType, DataTypes } from "../types/declarations/data-types.ts";
import { Either } from "../types/values/either.ts";
import { Row } from "../types/rows/row.ts";
import { ROW_KINDS } from "../types/rows/row-base.ts";
import type { TypeInformation } from "../types/declarations/type-information.ts";
import { Types } from "../types/declarations/types.ts";

/** A random type, with a source of values that are already in the form in which it gives them back. */
export interface Typed<Type> {
  type: Type;
  values: fc.Arbitrary<unknown>;
}

const whole = (bits: number): fc.Arbitrary<number> => fc.integer({ min: -(2 ** (bits - 1)), max: 2 ** (bits - 1) - 1 });
const longs = fc
  .bigInt(-(2n ** 63n), 2n ** 63n - 1n)
  .map((long) => (Number.isSafeInteger(Number(long)) ? Number(long) : long));
const floats = fc.float();
const dates = fc.date({ min: new Date("0001-01-01"), max: new Date("9999-01-01"), noInvalidDate: true });
const days = dates.map((date) => date.toISOString().slice(0, 10));
const times = dates.map((date) => date.toISOString().slice(11, 23).replace(".000", ""));
const decimals = (digits: number): fc.Arbitrary<string> =>
  fc
    .tuple(fc.bigInt(1n - 10n ** BigInt(digits), 10n ** BigInt(digits) - 1n), fc.integer({ min: 10, max: 99 }))
    .map((parts) => parts.join("."));
const anyUnits = fc.string({ unit: fc.nat({ max: 0xffff }).map((unit) => String.fromCharCode(unit)), maxLength: 5 });
const orNull = ({ values }: Typed<unknown>): fc.Arbitrary<unknown> => fc.option(values, { freq: 4 });
const few = { maxLength: 3 };
const rowsOf = (fields: Typed<unknown>[]): fc.Arbitrary<Row> =>
  fc
    .tuple(fc.constantFrom(...ROW_KINDS), ...fields.map(orNull))
    .map(([kind, ...values]) => Row.ofKind(kind, ...values));
const mapsOf = (value: Typed<unknown>): fc.Arbitrary<unknown> =>
  fc.array(fc.tuple(whole(32), orNull(value)), few).map((entries) => new Map(entries));
const typed = <Type>(pairs: [Type, fc.Arbitrary<unknown>][]): fc.Arbitrary<Typed<Type>> =>
  fc.constantFrom(...pairs.map(([type, values]) => ({ type, values })));

const basicTypes = typed<TypeInformation>([
  [Types.BOOLEAN, fc.boolean()],
  [Types.BYTE, whole(8)],
  [Types.SHORT, whole(16)],
  [Types.INT, whole(32)],
  [Types.LONG, longs],
  [Types.FLOAT, floats],
  [Types.DOUBLE, fc.double()],
  [Types.CHAR, fc.constantFrom("a", "潮", "\ud83d")],
  [Types.STRING, fc.option(anyUnits)],
  [Types.BIG_INT, fc.option(fc.bigInt())],
  [Types.BIG_DEC, decimals(40)],
  [Types.SQL_TIMESTAMP, dates],
  [Types.SQL_DATE, dates],
  [Types.INSTANT, fc.option(dates)],
  [Types.LOCAL_DATE_TIME, fc.option(fc.tuple(days, times).map((parts) => parts.join("T")))],
  [Types.ENUM(["ebb", "flood"]), fc.constantFrom("ebb", "flood")],
  [Types.PRIMITIVE_ARRAY(Types.INT), fc.int32Array(few)],
  [Types.PRIMITIVE_ARRAY(Types.LONG), fc.bigInt64Array(few)],
  [Types.GENERIC(), fc.anything({ maxDepth: 1, maxKeys: 2, withBigInt: true })],
]);

export function physicalTypes(depth = 3): fc.Arbitrary<Typed<TypeInformation>> {
  if (depth === 0) return basicTypes;
  const part = physicalTypes(depth - 1);
  const composites = fc.array(part, { minLength: 2, maxLength: 7 }).chain((fields) => {
    const [a, b] = fields as [Typed<TypeInformation>, Typed<TypeInformation>];
    const types = fields.map(({ type }) => type);
    return typed<TypeInformation>([
      [Types.TUPLE(a.type, b.type), fc.tuple(a.values, b.values)],
      [
        Types.POJO({ z: a.type, 'a"': b.type }),
        fc.record({ z: orNull(a), 'a"': orNull(b) }, { noNullPrototype: true }),
      ],
      [Types.ROW(...types), rowsOf(fields)],
      [Types.LIST(a.type), fc.array(a.values, few)],
      [Types.OBJECT_ARRAY(a.type), fc.array(orNull(a), few)],
      [Types.MAP(Types.INT, a.type), mapsOf(a)],
      [
        Types.EITHER(a.type, b.type),
        fc.oneof(
          a.values.map((value) => Either.Left(value)),
          b.values.map((value) => Either.Right(value)),
        ),
      ],
    ]);
  });
  return fc.oneof(basicTypes, { arbitrary: composites, weight: 2 });
}

const scalarTypes = typed<DataType>([
  [DataTypes.BOOLEAN(), fc.boolean()],
  [DataTypes.TINYINT(), whole(8)],
  [DataTypes.SMALLINT(), whole(16)],
  [DataTypes.INT(), whole(32)],
  [DataTypes.BIGINT(), longs],
  [DataTypes.FLOAT(), floats],
  [DataTypes.DOUBLE(), fc.double()],
  [DataTypes.STRING(), fc.string({ unit: "grapheme", maxLength: 6 })],
  [DataTypes.BYTES(), fc.uint8Array()],
  [DataTypes.DECIMAL(18, 2), decimals(16)],
  [DataTypes.DECIMAL(38, 2), decimals(36)],
  [DataTypes.DATE(), days],
  [DataTypes.TIME(3), times],
  [DataTypes.TIMESTAMP(3), dates.map(Number)],
  [DataTypes.TIMESTAMP_LTZ(9), dates.map(Number)],
]);

export function logicalRowTypes(depth = 2): fc.Arbitrary<Typed<DataType>> {
  return fc
    .array(logicalTypes(depth), { minLength: 1, maxLength: 5 })
    .map((fields) => ({ type: DataTypes.ROW(...fields.map(({ type }) => type)), values: rowsOf(fields) }));
}

function logicalTypes(depth: number): fc.Arbitrary<Typed<DataType>> {
  if (depth === 0) return scalarTypes;
  const collections = logicalTypes(depth - 1).chain((part) =>
    typed<DataType>([
      [DataTypes.ARRAY(part.type), fc.array(orNull(part), few)],
      [DataTypes.MAP(DataTypes.INT(), part.type), mapsOf(part)],
    ]),
  );
  return fc.oneof(scalarTypes, collections, logicalRowTypes(depth - 1));
}

export function withValue<Type>(types: fc.Arbitrary<Typed<Type>>): fc.Arbitrary<[Type, unknown]> {
  return types.chain(({ type, values }) => values.map((value): [Type, unknown] => [type, value]));
}
