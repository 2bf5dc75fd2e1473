import type { ClassRegistry } from "../types/class-registry.ts";
import {
  classNameOf,
  CYCLE_MESSAGE,
  defineField,
  type Fields,
  isOpaque,
  isTypedArray,
  MAX_DEPTH,
  TYPED_ARRAYS,
} from "../types/objects.ts";
import { quote } from "../types/show.ts";
import { CorruptDataError, type DataInput } from "./data-input.ts";
import type { DataOutput } from "./data-output.ts";
import type { Serializer } from "./serializer.ts";

/** The byte that opens each value. docs/architecture.md lists what follows it. */
const enum Tag {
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
}

class SizeLimitError extends Error {}

/** A self-describing form for any record, which needs no declared type and changes no value. */
export class GenericSerializer implements Serializer {
  private end = Infinity;

  /** With a `sizeLimit`, writing gives up with a `SizeLimitError` soon after that many bytes. */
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
        if (depth > MAX_DEPTH) throw new Error(CYCLE_MESSAGE);
        return this.writeObject(value, output, depth + 1);
      default:
        throw new Error(`A record holds ${quote(value)}, but a ${typeof value} cannot be sent to another task.`);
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
      output.writeByte(Tag.Date);
      output.writeDouble(value.getTime());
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
    } else if (isOpaque(value)) {
      throw new Error(
        `A record holds an instance of ${classNameOf(prototype)}, which cannot be sent to another task: ` +
          "its contents are not in ordinary fields. #private fields do not cross; TypeScript's private ones do.",
      );
    } else {
      output.writeByte(Tag.Instance);
      output.writeString(this.classes.idOf(prototype));
      this.writeFields(value as Fields, output, depth);
    }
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
    if (depth > MAX_DEPTH + 1) throw new CorruptDataError("values nest too deeply", input.position);
    const tag: Tag = input.readByte();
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
        return input.readInt();
      case Tag.Double:
        return input.readDouble();
      case Tag.BigInt:
        return BigInt(input.readString());
      case Tag.String:
        return input.readString();
      case Tag.Array:
        return this.readItems(input, depth + 1);
      case Tag.Object:
        return this.readFields({}, true, input, depth + 1);
      case Tag.BareObject:
        return this.readFields(Object.create(null), true, input, depth + 1);
      case Tag.Instance:
        return this.readFields(Object.create(this.classes.prototypeOf(input.readString())), false, input, depth + 1);
      case Tag.Date:
        return new Date(input.readDouble());
      case Tag.Set:
        return new Set(this.readItems(input, depth + 1));
      case Tag.Map: {
        const map = new Map<unknown, unknown>();
        for (let left = input.readCount(); left > 0; left--) {
          map.set(this.read(input, depth + 1), this.read(input, depth + 1));
        }
        return map;
      }
      case Tag.TypedArray: {
        const type = TYPED_ARRAYS[input.readByte()];
        if (!type) throw new CorruptDataError("no such kind of typed array", input.position - 1);
        return new type(input.readBytes(input.readCount() * type.BYTES_PER_ELEMENT).buffer);
      }
      default:
        throw new CorruptDataError(`no value starts with the tag ${tag}`, input.position - 1);
    }
  }

  private readItems(input: DataInput, depth: number): unknown[] {
    const items: unknown[] = [];
    for (let left = input.readCount(); left > 0; left--) items.push(this.read(input, depth));
    return items;
  }

  private readFields(target: Fields, isPlain: boolean, input: DataInput, depth: number): Fields {
    for (let left = input.readCount(); left > 0; left--) {
      const name = input.readString();
      const value = this.read(input, depth);
      if (isPlain && name !== "__proto__") target[name] = value;
      else defineField(target, name, value);
    }
    return target;
  }
}
