// The expected values are what Flink 2.2.0's own classes gave for the same input.
import { BasicTypeInfo, DataTypes, Either, GenericRow, Row, RowKind, serialize, Types } from "tidemark";
import { expect, test } from "vitest";
import { printText } from "../types/text/print.ts";
import { javaHashCode } from "./java-hash.ts";

const { ARRAY, BOOLEAN, DATE, DECIMAL, INT, MAP, ROW, SMALLINT, STRING, TIME, TIMESTAMP, TIMESTAMP_LTZ } = DataTypes;
const onlyB = Row.withNames();
onlyB.setField("b", 2);

test.each([
  [Types.BIG_INT, 10n, "00000003"],
  [Types.BIG_INT, -129n, "00000006ff7f"],
  [Types.BIG_INT, 2n ** 63n, "0000000d008000000000000000"],
  [Types.BIG_INT, null, "00000000"],
  [Types.BIG_DEC, "-12.30", "00000006fb3200000002"],
  [Types.BIG_DEC, "1E+3", "00000002fffffffd"],
  [Types.BIG_DEC, null, "00000000"],
  [BasicTypeInfo.DATE_TYPE_INFO, new Date(-1), "ffffffffffffffff"],
  [Types.SQL_DATE, null, "8000000000000000"],
  [Types.SQL_TIMESTAMP, new Date(-1), "ffffffffffffffff3b8b87c0"],
  [Types.INSTANT, new Date(-1), "ffffffffffffffff3b8b87c0"],
  [Types.INSTANT, null, "800000000000000080000000"],
  [Types.LOCAL_DATE, "2026-12-25", "000007ea0c19"],
  [Types.LOCAL_TIME, "08:00:05.000000007", "08000500000007"],
  [Types.LOCAL_DATE_TIME, null, "80000000800080800080000000"],
  [Types.VOID, null, "00"],
  [Types.EITHER(Types.INT, Types.STRING), Either.Left(1), "0100000001"],
  [Types.EITHER(Types.INT, Types.STRING), Either.Right("a"), "000261"],
  [Types.OBJECT_ARRAY(Types.STRING), ["a", null], "00000002026100"],
  [Types.SET(Types.INT), new Set([3]), "000000010000000003"],
  [Types.PRIMITIVE_ARRAY(Types.BOOLEAN), [true, false], "000000020100"],
  [Types.PRIMITIVE_ARRAY(Types.LONG), BigInt64Array.of(-2n), "00000001fffffffffffffffe"],
  [Types.PRIMITIVE_ARRAY(Types.CHAR), ["潮"], "000000016f6e"],
  [Types.ROW(Types.INT), Row.ofKind(RowKind.UPDATE_BEFORE, 1), "8000000001"],
  [Types.ROW_NAMED(["a", "b"], Types.INT, Types.INT), onlyB, "2000000002"],
  [
    ROW(DATE(), TIME(3), DECIMAL(4, 1)),
    Row.ofKind(RowKind.DELETE, "1969-12-31", "08:00:05.007", "-0.25"),
    "000000200300000000000000ffffffff000000008f87b70100000000fdffffffffffffff",
  ],
  [
    ROW(MAP(STRING(), SMALLINT())),
    Row.of(new Map([["eight888", -2]])),
    "0000004000000000000000002c00000010000000180000000100000000000000080000001000000065696768743838380100000000000000feff00000000000000000000",
  ],
  [
    ROW(ARRAY(BOOLEAN()), ARRAY(DECIMAL(20, 0)), ARRAY(ROW(INT()))),
    Row.of([true, null], [null, "-1"], [Row.of(7)]),
    "00000078000000000000000010000000200000002800000030000000200000005800000002000000020000000100000000000000020000000100000000000000000000000100000018000000ff0000000000000000000000000000000100000000000000100000001000000000000000000000000700000000000000",
  ],
  [
    ROW(ARRAY(INT()), TIMESTAMP_LTZ(6), TIMESTAMP(6)),
    Row.of([], -1, null),
    "0000003000040000000000000800000020000000000000002800000000000000000000000000000000000000ffffffffffffffff",
  ],
])("%s is written as Flink writes it", (type, value, hex) => {
  expect(Buffer.from(serialize(type, value)).toString("hex")).toBe(hex);
});

test("rows hash and print as Flink's do", () => {
  expect([Row.of("a", 1), Row.ofKind(RowKind.DELETE, "a", null), onlyB].map(javaHashCode)).toEqual([4961, 5022, 161]);
  expect([onlyB, Row.of("a", null, [1, 2]), GenericRow.of(1, null)].map(printText)).toEqual([
    "+I{b=2}",
    "+I[a, null, [1, 2]]",
    "+I(1,null)",
  ]);
});
