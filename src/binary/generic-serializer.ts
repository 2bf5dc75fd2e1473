import { binaryMessages } from "../messages/en/binary.ts";
import { CodedError } from "../messages/message.ts";
import type { ClassRegistry } from "../types/inference/class-registry.ts";
import {
  classNameOf,
  cycleError,
  defineField,
  type Fields,
  isOpaque,
  isTypedArray,
  MAX_DEPTH,
  TYPED_ARRAYS,
} from "../types/values/objects.ts";
import { GenericRow } from "../types/rows/object-array-row.ts";
import { Row } from "../types/rows/row.ts";
import { ROW_KINDS, RowBase, type RowData } from "../types/rows/row-base.ts";
import type { LogicalRow } from "../types/model/logical.ts";
import { quote } from "../types/text/show.ts";
import { PreciseDate } from "../types/values/timestamps.ts";
import type { DataInput } from "./data-input.ts";
import type { DataOutput } from "./data-output.ts";
import type { Serializer } from "./serializer.ts";

/** The byte that opens each value. docs/bytes.md lists what follows it. */
enum Tag {
  Undefined,
  Null,
  False,
  True,
  Int,
  Double,
  BigInt,
  String,
  Array,
  Object,
  Date,
  Map,
  Set,
  TypedArray,
  Instance,
  BareObject,
  Row,
  RowData,
  PreciseDate,
}

class SizeLimitError extends Error {}

/** A self-describing form for any record, which needs no declared type and changes no value. */
export class GenericSerializer implements Serializer {
  private end = Infinity;

  /** A `sizeLimit` is for snapshots, which are only shown: writing gives up soon after it, and rows keep just their names. */
  constructor(
    private readonly classes: ClassRegistry,
    private readonly sizeLimit = Infinity,
  ) {}

  serialize(value: unknown, output: DataOutput): void {
    this.end = output.length + this.sizeLimit;
    this.write(value, output, 0);
  }

  deserialize(input: DataInput): unknown {
    return this.read(input, 0);
  }

  private write(value: unknown, output: DataOutput, depth: number): void {
    if (output.length > this.end) throw new SizeLimitError();
    switch (typeof value) {
      case "string":
        if (value.length > this.sizeLimit) throw new SizeLimitError();
        output.writeByte(Tag.String);
        return output.writeString(value);
      case "number":
        if (Object.is(value | 0, value)) {
          output.writeByte(Tag.Int);
          return output.writeInt(value);
        }
        output.writeByte(Tag.Double);
        return output.writeDouble(value);
      case "boolean":
        return output.writeByte(value ? Tag.True : Tag.False);
      case "undefined":
        return output.writeByte(Tag.Undefined);
      case "bigint":
        output.writeByte(Tag.BigInt);
        return output.writeString(String(value));
      case "object":
        if (value === null) return output.writeByte(Tag.Null);
        if (depth > MAX_DEPTH) throw cycleError();
        return this.writeObject(value, output, depth + 1);
      default:
        throw new CodedError(binaryMessages.unsendableValue(quote(value), typeof value));
    }
  }

  private writeObject(value: object, output: DataOutput, depth: number): void {
    const prototype = Object.getPrototypeOf(value) as object | null;
    if (prototype === Object.prototype || prototype === null) {
      output.writeByte(prototype ? Tag.Object : Tag.BareObject);
      this.writeFields(value as Fields, output, depth);
    } else if (Array.isArray(value)) {
      output.writeByte(Tag.Array);
      output.writeVarint(value.length);
      for (const item of value) this.write(item, output, depth);
    } else if (value instanceof Date) {
      output.writeByte(value instanceof PreciseDate ? Tag.PreciseDate : Tag.Date);
      output.writeDouble(value.getTime());
      if (value instanceof PreciseDate) output.writeInt(value.nanosOfMilli);
    } else if (value instanceof Map) {
      output.writeByte(Tag.Map);
      output.writeVarint(value.size);
      for (const [key, item] of value) {
        this.write(key, output, depth);
        this.write(item, output, depth);
      }
    } else if (value instanceof Set) {
      output.writeByte(Tag.Set);
      output.writeVarint(value.size);
      for (const item of value) this.write(item, output, depth);
    } else if (isTypedArray(value)) {
      output.writeByte(Tag.TypedArray);
      output.writeByte(TYPED_ARRAYS.findIndex((type) => value instanceof type));
      output.writeVarint(value.length);
      output.writeBytes(new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
    } else if (value instanceof RowBase) {
      output.writeByte(value instanceof Row ? Tag.Row : Tag.RowData);
      output.writeByte(ROW_KINDS.indexOf(value.kind));
      const shape = value instanceof Row ? [value.names, value.isNameBased] : this.shapeOf(value as RowData);
      output.writeString(JSON.stringify(shape ?? null));
      this.writeObject(value.values(), output, depth);
    } else if (isOpaque(value)) {
      throw new CodedError(binaryMessages.unsendableInstance(classNameOf(prototype)));
    } else {
      output.writeByte(Tag.Instance);
      output.writeString(this.classes.idOf(prototype));
      this.writeFields(value as Fields, output, depth);
    }
  }

  private shapeOf({ rowType }: RowData): LogicalRow | undefined {
    return rowType && this.sizeLimit < Infinity ? { ...rowType, fields: [] } : rowType;
  }

  private writeFields(value: Fields, output: DataOutput, depth: number): void {
    const names = Object.keys(value);
    output.writeVarint(names.length);
    for (const name of names) {
      output.writeString(name);
      this.write(value[name], output, depth);
    }
  }

  private read(input: DataInput, depth: number): unknown {
    if (depth > MAX_DEPTH + 1) throw input.corrupt(binaryMessages.tooDeep());
    const tag: Tag = input.readByte();
    input.noted("typeTag", Tag[tag]);
    switch (tag) {
      case Tag.Undefined:
        return undefined;
      case Tag.Null:
        return null;
      case Tag.False:
        return false;
      case Tag.True:
        return true;
      case Tag.Int:
        return input.noted("value", input.readInt());
      case Tag.Double:
        return input.noted("value", input.readDouble());
      case Tag.BigInt: {
        const digits = input.readString();
        if (!/^-?\d+$/.test(digits)) throw input.corrupt(binaryMessages.notABigint());
        return BigInt(digits);
      }
      case Tag.String:
        return input.readString();
      case Tag.Array:
        return this.readItems(input, depth + 1);
      case Tag.Object:
        return this.readFields({}, true, input, depth + 1);
      case Tag.BareObject:
        return this.readFields(Object.create(null), true, input, depth + 1);
      case Tag.Instance:
        return this.readFields(
          Object.create(this.classes.prototypeOf(input.readString("name"))),
          false,
          input,
          depth + 1,
        );
      case Tag.Date:
        return input.noted("value", new Date(input.readDouble()));
      case Tag.PreciseDate:
        return input.noted("value", new PreciseDate(input.readDouble(), input.readInt()));
      case Tag.Set:
        return new Set(this.readItems(input, depth + 1));
      case Tag.Map: {
        const entry = (index: number): [unknown, unknown] => [
          this.readPart(input, index, depth + 1),
          this.readPart(input, index, depth + 1),
        ];
        return new Map(Array.from({ length: readCount(input) }, (_, index) => entry(index)));
      }
      case Tag.TypedArray: {
        const type = TYPED_ARRAYS[input.readByte()];
        if (!type) throw input.corrupt(binaryMessages.unknownTypedArray());
        input.noted("typeTag", type.name);
        return input.noted("value", new type(input.readBytes(readCount(input) * type.BYTES_PER_ELEMENT).buffer));
      }
      case Tag.Row:
      case Tag.RowData:
        return this.readRow(tag, input, depth + 1);
      default:
        throw input.corrupt(binaryMessages.unknownValueTag(tag));
    }
  }

  private readPart(input: DataInput, step: string | number, depth: number): unknown {
    input.notes?.enter(step);
    const value = this.read(input, depth);
    input.notes?.leave();
    return value;
  }

  private readItems(input: DataInput, depth: number): unknown[] {
    return Array.from({ length: readCount(input) }, (_, index) => this.readPart(input, index, depth));
  }

  private readFields(target: Fields, isPlain: boolean, input: DataInput, depth: number): Fields {
    for (let left = readCount(input); left > 0; left--) {
      const name = input.readString("name");
      const value = this.readPart(input, name, depth);
      if (isPlain && name !== "__proto__") target[name] = value;
      else defineField(target, name, value);
    }
    return target;
  }

  private readRow(tag: Tag, input: DataInput, depth: number): RowBase {
    const kind = input.noted("rowKind", ROW_KINDS[input.readByte()]);
    const shape = input.readString("name");
    const values = this.read(input, depth);
    const corrupt = (): Error => input.corrupt(binaryMessages.badRow());
    if (!kind || !Array.isArray(values)) throw corrupt();
    try {
      if (tag === Tag.RowData)
        return new GenericRow(kind, values, (JSON.parse(shape) as LogicalRow | null) ?? undefined);
      const [names, isNameBased] = JSON.parse(shape) as [string[] | null, boolean];
      return Row.from(kind, values, names ?? undefined, isNameBased);
    } catch {
      throw corrupt();
    }
  }
}

function readCount(input: DataInput): number {
  return input.noted("count", input.checkCount(input.readVarint()));
}
