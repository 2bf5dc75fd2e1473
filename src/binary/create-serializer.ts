import type { ClassRegistry } from "../types/inference/class-registry.ts";
import type { Physical } from "../types/model/physical.ts";
import { BASIC_SERIALIZERS } from "./basic-serializers.ts";
import { BinaryRowSerializer } from "./binary-row-serializer.ts";
import {
  eitherSerializer,
  enumSerializer,
  mapSerializer,
  nullable,
  pojoSerializer,
  primitiveArraySerializer,
  rowSerializer,
  sequenceSerializer,
  tupleSerializer,
} from "./composite-serializers.ts";
import { GenericSerializer } from "./generic-serializer.ts";
import type { Serializer } from "./serializer.ts";

/** `segmentBytes` is the size of the segments that binary rows have to live in. */
export function createSerializer(type: Physical, classes: ClassRegistry, segmentBytes = Infinity): Serializer {
  const of = (part: Physical): Serializer => createSerializer(part, classes, segmentBytes);
  switch (type.kind) {
    case "tuple":
      return tupleSerializer(type.fields.map(of));
    case "pojo":
      return pojoSerializer(
        type,
        type.fields.map(of),
        type.prototype ?? (type.classId === undefined ? Object.prototype : classes.prototypeOf(type.classId)),
      );
    case "row":
      return rowSerializer(type, type.fields.map(of));
    case "binaryRow":
      return new BinaryRowSerializer(type.row, segmentBytes);
    case "list":
      return sequenceSerializer(of(type.element), (items) => items);
    case "objectArray":
      // Flink's String[] has a serializer of its own, with no flags, since a string can encode null itself.
      return sequenceSerializer(
        type.element.kind === "String" ? of(type.element) : nullable(of(type.element), 0),
        (items) => items,
      );
    case "set":
      return sequenceSerializer(nullable(of(type.element), 1), (items) => new Set(items));
    case "primitiveArray":
      return primitiveArraySerializer(type);
    case "map":
      return mapSerializer(of(type.key), of(type.value));
    case "either":
      return eitherSerializer(of(type.left), of(type.right));
    case "enum":
      return enumSerializer(type.constants);
    case "generic":
    case "nothing":
      return new GenericSerializer(classes);
    default:
      return BASIC_SERIALIZERS[type.kind];
  }
}
