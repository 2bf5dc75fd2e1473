import type { Physical } from "../../../../types/model/physical.ts";
import type { Untyped } from "../../../../types/values/value.ts";
import { hashCode, JavaObject } from "../../../runtime/object.ts";

/** Converts a value. Null stays null. */
export type Convert = (value: Untyped) => Untyped;

/** How the values of a type pass between Java's functions and the engine. Each direction makes a copy. */
export interface Converters {
  physical: Physical;
  toJava: Convert;
  toEngine: Convert;
}

export const same: Convert = (value) => value;

export function orNull(convert: Convert): Convert {
  return (value) => (value === null ? null : convert(value));
}

/** Java's `TypeInformation`. */
export class TypeInfo extends JavaObject implements Converters {
  readonly physical: Physical;
  readonly toJava: Convert;
  readonly toEngine: Convert;

  constructor(
    /** The binary name of the type's class, with `[]` for each dimension of an array. */
    readonly className: string,
    /** The type's text as Flink prints it. */
    private readonly text: string,
    { physical, toJava, toEngine }: Converters,
  ) {
    super();
    this.physical = physical;
    this.toJava = toJava;
    this.toEngine = toEngine;
  }

  override equals(other: unknown): boolean {
    return other instanceof TypeInfo && other.className === this.className && other.text === this.text;
  }

  override hashCode(): number {
    return hashCode(this.text);
  }

  override toString(): string {
    return this.text;
  }

  override toPlain(): unknown {
    return this.text;
  }
}

/** A tuple, POJO or row. A POJO's fields are in the order of their names, as in Flink. */
export abstract class CompositeType extends TypeInfo {
  abstract readonly names: readonly string[];
  abstract readonly fields: readonly TypeInfo[];

  /** A field of a Java value, boxed. */
  abstract read(value: Untyped, position: number): unknown;
  abstract write(value: Untyped, position: number, field: unknown): void;
}
