import type { ClassRegistry } from "../types/inference/class-registry.ts";
import { DataInput } from "./data-input.ts";
import { DataOutput } from "./data-output.ts";
import { GenericSerializer } from "./generic-serializer.ts";

/** Serializes any value so that another evaluation of the script can read it. */
export function genericBytes(value: unknown, classes: ClassRegistry): Uint8Array {
  const output = new DataOutput();
  new GenericSerializer(classes).serialize(value, output);
  return output.bytes.slice(0, output.length);
}

export function genericValue(bytes: Uint8Array, classes: ClassRegistry): unknown {
  return new GenericSerializer(classes).deserialize(new DataInput(bytes));
}
