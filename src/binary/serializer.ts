import type { DataInput } from "./data-input.ts";
import type { DataOutput } from "./data-output.ts";

/** Turns the records of one stream into bytes and back. */
export interface Serializer<T = unknown> {
  serialize(value: T, output: DataOutput): void;
  deserialize(input: DataInput): T;
}
