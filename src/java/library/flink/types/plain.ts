import { Either } from "../../../../types/values/either.ts";
import { defineField, type Fields, isOpaque } from "../../../../types/values/objects.ts";
import { Row } from "../../../../types/rows/row.ts";
import { RowBase } from "../../../../types/rows/row-base.ts";
import { runtimeClass } from "../../../runtime/declare.ts";
import { CLASS, type JavaClass } from "../../../runtime/java-class.ts";
import { classOf, type JavaObject } from "../../../runtime/object.ts";
import { fieldKey, symbolOf } from "../../../runtime/reflection.ts";
import { Throwable } from "../../../runtime/throwable.ts";
import { GENERIC_CONVERTERS, isPacked } from "./generic-type.ts";
import { lineageOf } from "./pojo-rules.ts";

/** How an object of the user's is shown: as an instance of a class with the same name, and with Java's field names. */
interface Look {
  prototype: object;
  fields: [name: string, key: string, isChar: boolean][];
}

const looks = new WeakMap<JavaClass, Look>();

function lookOf(type: JavaClass): Look {
  let look = looks.get(type);
  if (look) return look;
  const symbol = symbolOf(type)!;
  const fields = lineageOf(symbol)
    .flatMap((each) => each.fields)
    .filter(({ isStatic }) => !isStatic);
  const Named = Object.defineProperty(class {}, "name", { value: symbol.simpleName || "Object" });
  look = {
    prototype: Named.prototype,
    fields: fields.map((field) => [
      field.name,
      fieldKey(field),
      field.type.kind === "primitive" && field.type.name === "char",
    ]),
  };
  looks.set(type, look);
  return look;
}

/** What the page shows of a record, a key or a stored value, whether it is in Java's form or the engine's. It runs no code of the user's. */
export function toPlain(root: unknown, mostParts = Infinity): unknown {
  if (typeof root !== "object" || root === null) return root;
  const outer: object[] = [];
  let parts = 0;

  function part(value: unknown): unknown {
    if (typeof value !== "object" || value === null) return value;
    if (++parts > mostParts || outer.includes(value)) return "…";
    outer.push(value);
    const plain = CLASS in value ? plainOfJava(value as unknown as JavaObject, part) : plainOfData(value, part);
    outer.pop();
    return plain;
  }

  return part(root);
}

function plainOfJava(object: JavaObject, part: (item: unknown) => unknown): unknown {
  if (object.toPlain) return part(object.toPlain());
  const type = classOf(object);
  if (object instanceof Throwable) return `${type.name}: ${object.detailMessage}`;
  if (!type.symbol) return type.library ? textOf(object) : type.name;
  const { prototype, fields } = lookOf(type);
  const plain = Object.create(prototype) as object;
  for (const [name, key, isChar] of fields) {
    const field = (object as unknown as Fields)[key];
    defineField(plain, name, isChar ? String.fromCharCode(field as number) : part(field));
  }
  return plain;
}

/** Object's own text would draw a random number for its hash, and so change the run. */
function textOf(object: JavaObject): string {
  return object.toString === runtimeClass("java.lang.Object").prototype.toString
    ? classOf(object).name
    : object.toString();
}

function plainOfData(value: object, part: (item: unknown) => unknown): unknown {
  if (Array.isArray(value)) return value.map(part);
  if (value instanceof Map) return new Map(Array.from(value, ([key, item]) => [part(key), part(item)]));
  if (value instanceof Set) return new Set(Array.from(value, part));
  if (value instanceof Row) return value.copyWith(part as <T>(field: T) => T);
  if (value instanceof Either)
    return value.isLeft() ? Either.Left(part(value.content)) : Either.Right(part(value.content));
  if (value instanceof RowBase || isOpaque(value)) return value;
  if (isPacked(value)) return part(GENERIC_CONVERTERS.toJava(value));
  const entries = Object.entries(value);
  if (entries.every(([, field]) => typeof field !== "object" || field === null)) return value;
  const plain = Object.create(Object.getPrototypeOf(value) as object | null) as object;
  for (const [name, field] of entries) defineField(plain, name, part(field));
  return plain;
}
