import fc from "fast-check";
import { expect, test } from "vitest";
import { ClassRegistry } from "../types/inference/class-registry.ts";
import { DataInput } from "./data-input.ts";
import { DataOutput } from "./data-output.ts";
import { GenericSerializer } from "./generic-serializer.ts";
import { beginRecord, endRecord, writeStatus, writeWatermark } from "./stream-element.ts";

const strings = { serialize: (value, output) => output.writeString(value) };

function writeRecord(output, serializer, value, timestamp) {
  const start = beginRecord(output, timestamp);
  serializer.serialize(value, output);
  endRecord(output, start);
}

test.each([
  ["0000000b 00 00000000000003e8 0261", (output) => writeRecord(output, strings, "a", 1000)],
  ["00000003 01 0261", (output) => writeRecord(output, strings, "a", -Infinity)],
  ["00000009 02 00000000000003e7", (output) => writeWatermark(output, 999)],
  ["00000005 04 ffffffff", (output) => writeStatus(output, true)],
  ["00000005 04 00000000", (output) => writeStatus(output, false)],
])("an element is framed as Flink frames it: %s", (hex, write) => {
  const output = new DataOutput();
  write(output);
  expect(Buffer.from(output.bytes.subarray(0, output.length)).toString("hex")).toBe(hex.replaceAll(" ", ""));
});

test("the generic form changes no value", () => {
  const serializer = new GenericSerializer(new ClassRegistry());
  const anything = fc.anything({
    withBigInt: true,
    withDate: true,
    withMap: true,
    withSet: true,
    withTypedArray: true,
    withNullPrototype: true,
    stringUnit: "binary",
  });
  fc.assert(
    fc.property(anything, (value) => {
      const output = new DataOutput();
      serializer.serialize(value, output);
      expect(serializer.deserialize(new DataInput(output.bytes.subarray(0, output.length)))).toEqual(value);
    }),
    { seed: 8, numRuns: 500 },
  );
});
