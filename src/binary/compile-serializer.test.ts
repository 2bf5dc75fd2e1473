import fc from "fast-check";
import { expect, test } from "vitest";
import { logicalRowTypes, physicalTypes, withValue } from "../testing/arbitraries.ts";
import { ClassRegistry } from "../types/inference/class-registry.ts";
import { compileConform } from "../types/checks/compile-conform.ts";
import { conform } from "../types/checks/conform.ts";
import { DataTypes, declaredType } from "../types/declarations/data-types.ts";
import { fitCheckFor } from "../types/checks/fit-check.ts";
import { fitsExactly, inferType } from "../types/inference/infer.ts";
import { GenericRow } from "../types/rows/object-array-row.ts";
import { RowKind } from "../types/rows/row-base.ts";
import { Row } from "../types/rows/row.ts";
import { showValue } from "../types/text/show.ts";
import { bytesOf } from "./codec.ts";
import { compileSerializer } from "./compile-serializer.ts";
import { createSerializer } from "./create-serializer.ts";
import { DataInput } from "./data-input.ts";
import { DataOutput } from "./data-output.ts";

const classes = new ClassRegistry();

function expectSame(type, value) {
  const [compiled, output] = [compileSerializer(type, classes), new DataOutput()];
  // A channel's buffer is used again and again.
  output.reserve(4096);
  output.bytes.fill(0xff);
  compiled.serialize(value, output);
  const bytes = bytesOf(type, value, classes);
  expect(output.bytes.slice(0, output.length)).toEqual(bytes);
  const input = new DataInput(Uint8Array.of(0, ...bytes));
  input.readByte();
  const general = createSerializer(type, classes).deserialize(new DataInput(bytes));
  expect(showValue(compiled.readInPlace(input, input.segment.view, 1))).toBe(showValue(general));
  expect(input.remaining).toBe(0);
}

const { BIGINT, BOOLEAN, DOUBLE, FIELD, INT, ROW, STRING, TIMESTAMP_LTZ, VARCHAR } = DataTypes;
const plainFields = fc.constantFrom(
  [STRING(), fc.oneof(fc.string({ maxLength: 50, size: "max" }), fc.constant("潮"))],
  [VARCHAR(9), fc.string({ maxLength: 9 })],
  [BIGINT(), fc.oneof(fc.maxSafeInteger(), fc.constant(2n ** 60n))],
  [INT(), fc.integer()],
  [DOUBLE(), fc.double()],
  [BOOLEAN(), fc.boolean()],
  [TIMESTAMP_LTZ(3), fc.integer({ min: -6.2e13, max: 2.53e14 })],
);
/** Those whose writing is written out too. */
const plainRowTypes = fc.array(plainFields, { minLength: 1, maxLength: 12 }).map((fields) => ({
  type: ROW(...fields.map(([type], place) => FIELD(`c${place}`, type))),
  values: fc.tuple(...fields.map(([, values]) => fc.option(values))),
}));

const names = fc.constantFrom("a", "b", "Z", "10", "9", "__proto__", "toString", '"]; throw 1; //', "${x}\n\\", "潮");
const { record } = fc.letrec((tie) => ({
  field: fc.oneof(
    { maxDepth: 2 },
    fc.constantFrom(null, undefined, 0, -0, 1.5, 2 ** 53, 1n, "", "潮", true),
    tie("record"),
  ),
  record: fc.oneof(
    fc.array(tie("field"), { maxLength: 2 }),
    fc.array(fc.tuple(names, tie("field")), { maxLength: 2 }).map(Object.fromEntries),
  ),
}));

test("code that is written out for a declared type gives the same bytes and values", () => {
  fc.assert(
    fc.property(withValue(physicalTypes()), ([type, value]) =>
      expectSame(declaredType(type), conform(declaredType(type), value)),
    ),
    { seed: 1, numRuns: 300 },
  );
});

test("so it does for logical rows, however they are spelled", () => {
  fc.assert(
    fc.property(withValue(fc.oneof(logicalRowTypes(0), plainRowTypes)), ([type, value]) =>
      expectSame(declaredType(type), conform(declaredType(type), value)),
    ),
    { seed: 2, numRuns: 400 },
  );
});

test("and for the rows of SQL, whose fields it decodes all at once", () => {
  fc.assert(
    fc.property(withValue(plainRowTypes), fc.constantFrom(...Object.values(RowKind)), ([given, value], kind) => {
      const type = declaredType(given);
      const row = { ...type.row, isSql: true };
      expectSame({ ...type, row }, new GenericRow(kind, conform(type, value).values(), row));
    }),
    { seed: 3, numRuns: 200 },
  );
});

test("a check that is written out gives what the general one gives, or the same error", () => {
  const outcome = (check) => {
    try {
      return check();
    } catch (error) {
      return error.message;
    }
  };
  const typed = withValue(fc.oneof(physicalTypes(2), logicalRowTypes(1), plainRowTypes));
  const spoil = fc.constantFrom(
    (value) => value,
    (value, wrong) => (Array.isArray(value) && value.length > 0 ? value.with(-1, wrong) : wrong),
    (value, wrong) => ({ ...value, [Object.keys(value ?? {})[0]]: wrong }),
    (value) => (Array.isArray(value) ? Row.of(...value) : Object.fromEntries(Object.entries(value ?? {}).reverse())),
    (value) => (Array.isArray(value) ? Object.fromEntries(value.map((field, place) => [`c${place}`, field])) : [value]),
  );
  const wrong = fc.constantFrom(null, undefined, -0, 0.5, 2 ** 31, 2 ** 53, -1e15, 7n, "7", "\ud800", true, [], {});
  fc.assert(
    fc.property(typed, spoil, wrong, ([given, right], spoil, wrong) => {
      const [type, value] = [declaredType(given), spoil(right, wrong)];
      expect(outcome(() => compileConform(type, classes)(value))).toStrictEqual(outcome(() => conform(type, value)));
    }),
    { seed: 3, numRuns: 1500 },
  );
});

test("an instance keeps its class, and neither its constructor nor a setter is called", () => {
  class Reading {
    constructor() {
      throw new Error("constructed");
    }
    set unit(_) {
      throw new Error("set");
    }
  }
  for (const fields of [{ id: "a", v: 1.5 }, { unit: "m" }]) {
    const value = Object.setPrototypeOf({ ...fields }, Reading.prototype);
    const type = inferType(value, classes);
    expect([value, fields].map(fitCheckFor(type, classes))).toEqual([true, false]);
    const input = new DataInput(Uint8Array.of(0, ...bytesOf(type, value, classes)));
    input.readByte();
    expect(compileSerializer(type, classes).readInPlace(input, input.segment.view, 1)).toStrictEqual(value);
  }
});

test("so it does for an inferred type, whatever its fields are called", () => {
  fc.assert(
    fc.property(record, (value) => {
      const type = inferType(value, classes);
      if (fitsExactly(type, value, classes)) expectSame(type, value);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("a check that is written out agrees with the general one", () => {
  const values = [...fc.sample(record, { seed: 1, numRuns: 300 }), null, 1, Object.create({ a: 1 }), { a: 1 }];
  for (const type of values.map((value) => inferType(value, classes)))
    expect(values.map(fitCheckFor(type, classes))).toEqual(values.map((value) => fitsExactly(type, value, classes)));
});

test("short strings come back right when there are more than are kept", () => {
  const texts = Array.from({ length: 200_000 }, (_, index) => (index % 1000 ? "k" : "é") + (index % 90_000));
  const output = new DataOutput();
  for (const text of texts) output.writeString(text);
  const input = new DataInput(output.bytes.subarray(0, output.length));
  expect(texts.filter((text) => input.readString() !== text)).toEqual([]);
});
