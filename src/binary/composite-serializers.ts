import { binaryMessages } from "../messages/en/binary.ts";
import { Either } from "../types/values/either.ts";
import { defineField, type Fields } from "../types/values/objects.ts";
import { type Physical, type PojoType, PRIMITIVE_ARRAYS, type RowType } from "../types/model/physical.ts";
import { Row } from "../types/rows/row.ts";
import { ROW_KINDS } from "../types/rows/row-base.ts";
import { BASIC_SERIALIZERS } from "./basic-serializers.ts";
import type { DataInput } from "./data-input.ts";
import type { Serializer } from "./serializer.ts";

// Each serializer here is built from its parts' serializers, in Flink's layout, which docs/bytes.md describes.

function readPart<T>(input: DataInput, step: string | number, serializer: Serializer<T>): T {
  input.notes?.enter(step);
  const value = serializer.deserialize(input);
  input.notes?.leave();
  return value;
}

/** A byte before the value says whether it is null. Flink's containers disagree on which way round. */
export function nullable(inner: Serializer, nullIs: 0 | 1): Serializer {
  return {
    serialize(value, output) {
      output.writeByte(value === null ? nullIs : 1 - nullIs);
      if (value !== null) inner.serialize(value, output);
    },
    deserialize: (input) =>
      input.noted("nullFlag", Number(input.readBoolean()) === nullIs) ? null : inner.deserialize(input),
  };
}

export function tupleSerializer(fields: readonly Serializer[]): Serializer<unknown[]> {
  const names = fields.map((_, position) => `f${position}`);
  return {
    serialize(tuple, output) {
      for (let position = 0; position < fields.length; position++) fields[position]!.serialize(tuple[position], output);
    },
    deserialize: (input) => fields.map((field, position) => readPart(input, names[position]!, field)),
  };
}

export const POJO_IS_NULL = 1;
export const POJO_IS_NO_SUBCLASS = 2;

export function pojoSerializer(
  { names }: PojoType,
  serializers: readonly Serializer[],
  prototype: object,
): Serializer<Fields | null> {
  const fields = names
    .map((name, position) => ({ name, serializer: nullable(serializers[position]!, 1) }))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
  // Fields keep their own order, and are own ones even if named __proto__, so assigning to a copy of this is safe.
  const blank: Fields = Object.fromEntries(names.map((name) => [name, null]));
  const create = (): Fields => {
    if (prototype === Object.prototype) return { ...blank };
    const instance = Object.create(prototype) as Fields;
    for (const name of names) defineField(instance, name, null);
    return instance;
  };
  return {
    serialize(pojo, output) {
      output.writeByte(pojo === null ? POJO_IS_NULL : POJO_IS_NO_SUBCLASS);
      if (pojo !== null) for (const { name, serializer } of fields) serializer.serialize(pojo[name], output);
    },
    deserialize(input) {
      const flag = input.readByte();
      if (flag !== POJO_IS_NULL && flag !== POJO_IS_NO_SUBCLASS)
        throw input.corrupt(binaryMessages.unknownPojoFlag(flag));
      if (input.noted("pojoFlag", flag === POJO_IS_NULL)) return null;
      const pojo = create();
      for (const { name, serializer } of fields) pojo[name] = readPart(input, name, serializer);
      return pojo;
    },
  };
}

const KIND_BITS = 2;

export function rowSerializer({ names, isNameBased }: RowType, fields: readonly Serializer[]): Serializer<Row> {
  const maskBytes = Math.ceil((KIND_BITS + fields.length) / 8);
  return {
    serialize(row, output) {
      const kind = ROW_KINDS.indexOf(row.kind);
      const isSet = (bit: number): boolean =>
        bit < KIND_BITS ? (kind >> bit) % 2 === 1 : row.valueAt(bit - KIND_BITS) === null;
      for (let byte = 0; byte < maskBytes; byte++) {
        let bits = 0;
        for (let bit = 0; bit < 8; bit++) if (isSet(byte * 8 + bit)) bits |= 0x80 >> bit;
        output.writeByte(bits);
      }
      fields.forEach(
        (field, position) => row.valueAt(position) === null || field.serialize(row.valueAt(position), output),
      );
    },
    deserialize(input) {
      const mask = Array.from({ length: maskBytes }, () => input.readByte());
      const bitAt = (bit: number): number => (mask[bit >> 3]! >> (7 - (bit % 8))) & 1;
      const kind = ROW_KINDS[bitAt(0) + 2 * bitAt(1)]!;
      const nameOf = (position: number): string => names?.[position] ?? `f${position}`;
      if (input.notes)
        input.noted("rowMask", {
          kind,
          nulls: fields.flatMap((_, position) => (bitAt(KIND_BITS + position) ? nameOf(position) : [])),
        });
      const values = fields.map((field, position) =>
        bitAt(KIND_BITS + position) ? null : readPart(input, nameOf(position), field),
      );
      return Row.from(kind, values, names, isNameBased);
    },
  };
}

/** A count, then that many items. */
export function sequenceSerializer<C extends Iterable<unknown>>(
  item: Serializer,
  collect: (items: unknown[]) => C,
): Serializer<C> {
  return {
    serialize(collection, output) {
      const items = Array.isArray(collection) ? collection : [...collection];
      output.writeInt(items.length);
      for (const each of items) item.serialize(each, output);
    },
    deserialize(input) {
      const length = input.noted("count", input.checkCount(input.readInt()));
      return collect(Array.from({ length }, (_, index) => readPart(input, index, item)));
    },
  };
}

export function mapSerializer(key: Serializer, value: Serializer): Serializer<Map<unknown, unknown>> {
  const nullableValue = nullable(value, 1);
  const entry: Serializer<[unknown, unknown]> = {
    serialize(pair, output) {
      key.serialize(pair[0], output);
      nullableValue.serialize(pair[1], output);
    },
    deserialize: (input) => [readPart(input, "key", key), readPart(input, "value", nullableValue)],
  };
  return sequenceSerializer(entry, (entries) => new Map(entries as [unknown, unknown][]));
}

export function primitiveArraySerializer({
  element,
  isUnsigned,
}: Extract<Physical, { kind: "primitiveArray" }>): Serializer<Iterable<unknown>> {
  const arrayType = isUnsigned ? Uint8Array : PRIMITIVE_ARRAYS[element as keyof typeof PRIMITIVE_ARRAYS];
  return sequenceSerializer<Iterable<unknown>>(BASIC_SERIALIZERS[element], (items) => {
    if (element === "Long") return BigInt64Array.from(items as number[], BigInt);
    return arrayType ? (arrayType as typeof Float64Array).from(items as number[]) : items;
  });
}

export function eitherSerializer(left: Serializer, right: Serializer): Serializer<Either<unknown, unknown>> {
  return {
    serialize(either, output) {
      output.writeByte(Number(either.isLeft()));
      (either.isLeft() ? left : right).serialize(either.content, output);
    },
    deserialize: (input) =>
      input.noted("side", input.readBoolean())
        ? Either.Left(readPart(input, "left", left))
        : Either.Right(readPart(input, "right", right)),
  };
}

export function enumSerializer(constants: readonly string[]): Serializer<string> {
  return {
    serialize: (constant, output) => output.writeInt(constants.indexOf(constant)),
    deserialize(input) {
      const ordinal = input.readInt();
      const constant = constants[ordinal];
      if (constant === undefined) throw input.corrupt(binaryMessages.unknownConstant(ordinal));
      return input.noted("ordinal", { ordinal, constant }).constant;
    },
  };
}
