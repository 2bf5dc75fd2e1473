import fc from "fast-check";
import {
  DataTypes,
  deserialize,
  GenericRow,
  JoinedRow,
  Row,
  serialize,
  toBinaryRow,
  TypeConversions,
  Types,
} from "tidemark";
import { expect, test } from "vitest";
import { logicalRowTypes, physicalTypes, withValue } from "../testing/arbitraries.ts";
import { ClassRegistry } from "../types/inference/class-registry.ts";
import { ColumnarRow, ColumnVector } from "../types/rows/columnar-row.ts";
import { conform } from "../types/checks/conform.ts";
import { declaredType } from "../types/declarations/data-types.ts";
import { BoxedWrapperRow } from "../types/rows/object-array-row.ts";
import { RowBase } from "../types/rows/row-base.ts";
import { BinaryRow, NestedRow } from "./binary-row.ts";
import { ByteNotes } from "./byte-notes.ts";
import { createSerializer } from "./create-serializer.ts";
import { DataInput } from "./data-input.ts";
import { CorruptDataError, MemorySegment } from "./memory-segment.ts";

/** Reads all of a value, with rows of any class as plain data. */
function plain(value) {
  if (value instanceof RowBase) return { kind: value.kind, fields: value.values().map(plain) };
  if (value instanceof Map) return new Map([...value].map(([key, item]) => [key, plain(item)]));
  return Array.isArray(value) ? value.map(plain) : value;
}

function inputOf(...pieces) {
  const input = new DataInput();
  for (const piece of pieces) input.append(new MemorySegment(piece));
  return input;
}

const read = (type, input) => createSerializer(declaredType(type), new ClassRegistry()).deserialize(input);
const anyTyped = fc.oneof(withValue(physicalTypes()), withValue(logicalRowTypes()));

test("a value of any type comes back, wherever its bytes are cut", () => {
  const property = fc.property(anyTyped, ([type, value]) => {
    const bytes = serialize(type, value);
    for (let cut = 0; cut <= Math.min(bytes.length, 300); cut++) {
      expect(plain(read(type, inputOf(bytes.slice(0, cut), bytes.slice(cut))))).toEqual(plain(value));
    }
    expect(plain(read(type, inputOf(...Array.from(bytes, (byte) => Uint8Array.of(byte)))))).toEqual(plain(value));
  });
  fc.assert(property, { seed: 9, numRuns: 300 });
});

test("a chained edge delivers what a serialized one does", () => {
  const property = fc.property(anyTyped, ([type, value]) => {
    expect(plain(conform(declaredType(type), value))).toEqual(plain(deserialize(type, serialize(type, value))));
  });
  fc.assert(property, { seed: 10, numRuns: 300 });
});

test("every byte gets exactly one note", () => {
  const property = fc.property(anyTyped, ([type, value]) => {
    const bytes = serialize(type, value);
    const input = Object.assign(new DataInput(bytes), { notes: new ByteNotes(0) });
    read(type, input);
    const { all } = input.notes;
    expect([...all.map(({ start }) => start), bytes.length]).toEqual([0, ...all.map(({ end }) => end)]);
  });
  fc.assert(property, { seed: 11, numRuns: 300 });
});

test("truncated bytes are always refused, and corrupt ones are refused or read, never with another error", () => {
  let refusals = 0;
  const damage = fc.array(fc.tuple(fc.nat(), fc.constantFrom(0, 1, 0x7f, 0x80, 0xff)), { minLength: 1, maxLength: 4 });
  const property = fc.property(anyTyped, fc.nat(), damage, ([type, value], cut, changes) => {
    const bytes = serialize(type, value);
    expect(() => deserialize(type, bytes.slice(0, cut % bytes.length))).toThrow(CorruptDataError);
    for (const [place, byte] of changes) bytes[place % bytes.length] = byte;
    try {
      plain(deserialize(type, bytes));
    } catch (error) {
      expect(error).toBeInstanceOf(CorruptDataError);
      refusals++;
    }
  });
  fc.assert(property, { seed: 12, numRuns: 1500 });
  expect(refusals).toBeGreaterThan(300);
});

test("a count of two billion allocates nothing", () => {
  expect(() => deserialize(Types.LIST(Types.BYTE), Uint8Array.of(0x7f, 0xff, 0xff, 0xff, 1))).toThrow(
    /2147483647 more bytes were expected/,
  );
});

test("all classes of row agree on the same data", () => {
  const property = fc.property(withValue(logicalRowTypes(1)), ([type, row]) => {
    const rowType = type.logical;
    const generic = conform(declaredType(type), row);
    const binary = toBinaryRow(type, row);
    const boxed = Object.assign(new BoxedWrapperRow(rowType), { kind: row.kind });
    const columns = rowType.fields.map((field) => new ColumnVector(field, 2));
    generic.values().forEach((value, position) => {
      boxed.set(position, value);
      columns[position].set(1, value);
    });
    const nested = toBinaryRow(DataTypes.ROW(DataTypes.STRING(), type), ["padding it", row]).getRow(1);
    const rows = [
      generic,
      binary,
      boxed,
      nested,
      binary.with(0, null).with(0, row.getField(0)),
      new JoinedRow(row.kind, GenericRow.of(), binary),
    ];
    expect(nested).toBeInstanceOf(NestedRow);
    for (const each of rows) {
      expect(plain(each)).toEqual(plain(row));
      expect(toBinaryRow(type, each).toBytes()).toEqual(binary.toBytes());
    }
    expect(plain(new ColumnarRow({ rowType, columns }, 1)).fields).toEqual(plain(row).fields);
  });
  fc.assert(property, { seed: 13, numRuns: 200 });
});

test("a logical type's values fit its physical type, and come back through that", () => {
  const property = fc.property(withValue(logicalRowTypes(1)), ([type, row]) => {
    const physical = TypeConversions.fromDataTypeToLegacyInfo(type);
    expect(toBinaryRow(type, deserialize(physical, serialize(physical, row))).toBytes()).toEqual(
      toBinaryRow(type, row).toBytes(),
    );
  });
  fc.assert(property, { seed: 14, numRuns: 200 });
});

const SHIP = DataTypes.ROW(DataTypes.FIELD("id", DataTypes.INT()), DataTypes.FIELD("name", DataTypes.STRING()));

test("a binary row is read in its segments, unless its fixed part is cut", () => {
  const bytes = serialize(SHIP, Row.of(7, "Marie Celeste"));
  const cutAt = (cut) => read(SHIP, inputOf(bytes.slice(0, cut), bytes.slice(cut)));
  expect(cutAt(4 + 24)).toBeInstanceOf(BinaryRow);
  expect(cutAt(4 + 24).section.sizeInFirstSegment).toBe(24);
  expect(cutAt(4 + 23).section.sizeInFirstSegment).toBe(bytes.length - 4);
});

test("reading one field decodes no other", () => {
  const bytes = serialize(SHIP, Row.of(7, "Marie Celeste"));
  bytes[4 + 24] = 0xff;
  const row = deserialize(SHIP, bytes);
  expect(row.getField("id")).toBe(7);
  expect(() => row.getField("name")).toThrow(/not UTF-8/);
});

test("an update leaves the base row untouched", () => {
  const base = toBinaryRow(SHIP, Row.of(7, "a"));
  expect([String(base.with(0, 8)), String(base)]).toEqual(["+I(8,a)", "+I(7,a)"]);
});
