import type { ClassSymbol } from "../check/symbols.ts";
import type { Type } from "../check/types.ts";
import { BOXERS } from "./boxing.ts";
import type { Implementation } from "./java-class.ts";
import { fieldKey } from "./member-keys.ts";
import { equals, hashCode, toText } from "./object.ts";

type Fields = Record<string, unknown>;

/** Primitive components compare, hash and print as their boxes do. */
function readerOf(key: string, type: Type): (record: Fields) => unknown {
  const box = type.kind === "primitive" ? BOXERS[type.name] : undefined;
  return box ? (record) => box(record[key] as never) : (record) => record[key];
}

/** The `equals`, `hashCode` or `toString` that Java gives a record. */
export function recordMethod(symbol: ClassSymbol, method: string): Implementation {
  const components = symbol.fields
    .filter(({ isStatic }) => !isStatic)
    .map((field) => ({ name: field.name, read: readerOf(fieldKey(field), field.type) }));
  const methods: Record<string, Implementation> & ThisType<Fields> = {
    equals(other: Fields | null): boolean {
      return other instanceof this.constructor && components.every(({ read }) => equals(read(this), read(other)));
    },
    hashCode(): number {
      return components.reduce((hash, { read }) => (Math.imul(hash, 31) + hashCode(read(this))) | 0, 0);
    },
    toString(): string {
      return `${symbol.simpleName}[${components.map(({ name, read }) => `${name}=${toText(read(this))}`).join(", ")}]`;
    },
  };
  return methods[method]!;
}
