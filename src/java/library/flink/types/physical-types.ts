import type { Physical } from "../../../../types/model/physical.ts";
import { BASIC_TYPES, PRIMITIVE_KINDS, type PrimitiveName } from "./basic-types.ts";
import { RowType, TupleType } from "./composite-types.ts";
import { ArrayType, EitherType, ListType, MapType, PrimitiveArrayType, SetType } from "./container-types.ts";
import { GenericType } from "./generic-type.ts";
import type { TypeInfo } from "./type-info.ts";

/** The `TypeInfo` for a type that needs no user class. Other types become generic. */
export function typeOfPhysical(physical: Physical): TypeInfo {
  switch (physical.kind) {
    case "tuple":
      return new TupleType(physical.fields.map(typeOfPhysical));
    case "row":
      return new RowType(physical.fields.map(typeOfPhysical), physical.names);
    case "list":
      return new ListType(typeOfPhysical(physical.element));
    case "set":
      return new SetType(typeOfPhysical(physical.element));
    case "objectArray":
      return new ArrayType(typeOfPhysical(physical.element));
    case "map":
      return new MapType(typeOfPhysical(physical.key), typeOfPhysical(physical.value));
    case "either":
      return new EitherType(typeOfPhysical(physical.left), typeOfPhysical(physical.right));
    case "primitiveArray": {
      const names = Object.keys(PRIMITIVE_KINDS) as PrimitiveName[];
      return new PrimitiveArrayType(names.find((name) => PRIMITIVE_KINDS[name] === physical.element)!);
    }
    case "pojo":
    case "enum":
    case "binaryRow":
    case "generic":
    case "nothing":
      return new GenericType("java.lang.Object");
    default:
      return BASIC_TYPES[physical.kind];
  }
}
