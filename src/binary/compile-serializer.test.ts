import fc from "fast-check";
import { expect, test } from "vitest";
import { physicalTypes, withValue } from "../testing/arbitraries.ts";
import { ClassRegistry } from "../types/class-registry.ts";
import { conform } from "../types/conform.ts";
import { declaredType } from "../types/data-types.ts";
import { fitCheckFor } from "../types/fit-check.ts";
import { fitsExactly, inferType } from "../types/infer.ts";
import { showValue } from "../types/show.ts";
import { bytesOf } from "./codec.ts";
import { compileSerializer } from "./compile-serializer.ts";
import { createSerializer } from "./create-serializer.ts";
import { DataInput } from "./data-input.ts";
import { DataOutput } from "./data-output.ts";

const classes = new ClassRegistry();

function expectSame(type, value) {
  const [compiled, output] = [compileSerializer(type, classes), new DataOutput()];
  compiled.serialize(value, output);
  const bytes = bytesOf(type, value, classes);
  expect(output.bytes.slice(0, output.length)).toEqual(bytes);
  const input = new DataInput(Uint8Array.of(0, ...bytes));
  input.readByte();
  const general = createSerializer(type, classes).deserialize(new DataInput(bytes));
  expect(showValue(compiled.readInPlace(input, input.segment.view, 1))).toBe(showValue(general));
  expect(input.remaining).toBe(0);
}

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
