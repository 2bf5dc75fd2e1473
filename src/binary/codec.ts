import { binaryMessages } from "../messages/en/binary.ts";
import { CodedError } from "../messages/message.ts";
import { ClassRegistry } from "../types/inference/class-registry.ts";
import { conform } from "../types/checks/conform.ts";
import { type DataType, declaredType, rowTypeOf } from "../types/declarations/data-types.ts";
import type { Physical } from "../types/model/physical.ts";
import type { RowData } from "../types/rows/row-base.ts";
import { quote } from "../types/text/show.ts";
import type { TypeInformation } from "../types/declarations/type-information.ts";
import { BinaryRow } from "./binary-row.ts";
import { createSerializer } from "./create-serializer.ts";
import { DataInput } from "./data-input.ts";
import { DataOutput } from "./data-output.ts";
import { BinarySection } from "./memory-segment.ts";

const classes = new ClassRegistry();

/** @internal */
export function bytesOf(type: Physical, value: unknown, registry = classes): Uint8Array {
  const output = new DataOutput();
  createSerializer(type, registry).serialize(value, output);
  return output.bytes.slice(0, output.length);
}

/** The bytes in which Flink would send this value between tasks. It is an error if the value does not fit the type. */
export function serialize(type: TypeInformation | DataType, value: unknown): Uint8Array {
  const physical = declaredType(type);
  return bytesOf(physical, conform(physical, value));
}

/** The value that these bytes hold. It is an error if they are cut short, corrupt, or more than one value. */
export function deserialize<T>(type: TypeInformation<T>, bytes: Uint8Array): T;
/** The binary row that these bytes hold, after its size. */
export function deserialize(type: DataType, bytes: Uint8Array): RowData;
export function deserialize(type: TypeInformation | DataType, bytes: Uint8Array): unknown {
  if (!(bytes instanceof Uint8Array)) throw new CodedError(binaryMessages.notBytes(quote(bytes)));
  // A binary row would otherwise change with the caller's array.
  const input = new DataInput(Uint8Array.from(bytes));
  const value = createSerializer(declaredType(type), classes).deserialize(input);
  if (input.remaining > 0) throw input.corrupt(binaryMessages.leftOver(input.remaining));
  return value;
}

/** A `Row`, any `RowData`, an array or an object, in Flink's binary format. */
export function toBinaryRow(type: DataType, row: object): BinaryRow {
  const rowType = rowTypeOf(type);
  const sized = serialize(type, row);
  return new BinaryRow(BinarySection.of(sized.slice(4)), rowType);
}
