// How a program names the type that it wants: with a `Class`, or with a subclass of a `TypeReference` or a similar
// class.
import { classType, type Type } from "../../check/types.ts";
import { ClassObject, classObjectOf, symbolOf } from "../../runtime/class-object.ts";
import { javaClass, type LibraryClass, type Members } from "../../runtime/declare.ts";
import { classOf, JavaObject } from "../../runtime/object.ts";
import { construct } from "../util/collection.ts";

export type NamedType = ClassObject | GenericType;

/** A generic type holds no symbols, so that it can be copied with a function that has it in a field. */
export class GenericType extends JavaObject {
  constructor(
    readonly raw: ClassObject,
    readonly args: readonly NamedType[],
  ) {
    super();
  }

  get type(): Type {
    const args = this.args.map(({ type }) => type);
    return args.length > 0 ? classType(this.raw.symbol!, args) : this.raw.type;
  }

  get typeName(): string {
    const args = this.args.map(({ typeName }) => typeName).join(", ");
    return args ? `${this.raw.typeName}<${args}>` : this.raw.typeName;
  }

  override toString(): string {
    return this.typeName;
  }
}

function named(type: Type): NamedType {
  const raw = classObjectOf(type);
  return type.kind === "class" && type.args.length > 0 ? new GenericType(raw, type.args.map(named)) : raw;
}

/** Takes a `Class`, a `Type` or a reference. A reference that is no subclass has its type in `givenType`. */
export function namedType(given: object): NamedType {
  if (given instanceof ClassObject || given instanceof GenericType) return given;
  if ("givenType" in given) return given.givenType as NamedType;
  const superclasses = [...symbolOf(classOf(given))!.ancestors.values()];
  return named(superclasses.find(({ symbol }) => symbol.library)!.args[0] ?? { kind: "unknown" });
}

export const typeOf = (given: object): Type => namedType(given).type;

export function declareTypeReference(name: string, members: Members = {}): LibraryClass {
  return javaClass(`class ${name}<T>`, {
    [`protected ${name.slice(name.lastIndexOf(".") + 1)}()`]: construct,
    "java.lang.reflect.Type getType()"(this: object): NamedType {
      return namedType(this);
    },
    ...members,
  });
}

javaClass(
  "class com.fasterxml.jackson.databind.JavaType implements java.lang.reflect.Type, Serializable",
  GenericType,
  {
    "String getTypeName()": "toString",
    "Class<?> getRawClass()"(): ClassObject {
      return this.raw;
    },
  },
);
