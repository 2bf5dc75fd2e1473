import { typeMessages } from "../../messages/en/types.ts";
import { CodedError } from "../../messages/message.ts";
import { BASIC_KINDS, type BasicKind, LARGEST_TUPLE, partsOf, type Physical, typeName } from "../model/physical.ts";
import { parseJavaType } from "./java-types.ts";
import type { Row } from "../rows/row.ts";
import { quote } from "../text/show.ts";
import type { Untyped } from "../values/value.ts";

/** The values that a type describes. */
export type ValueOf<Info> = Info extends TypeInformation<infer T> ? T : never;

/** A physical type: what a record is, and so how it is serialized. Get one from `Types`. */
export class TypeInformation<T = Untyped> {
  /** Holds the record type for the compiler, and nothing at run time. */
  declare protected readonly recordType?: T;
  /** @internal */
  readonly physical: Physical;

  /** @internal */
  constructor(physical: Physical) {
    this.physical = physical;
  }

  /** The type that a hint names, or that of `String`, `Number`, `Boolean`, `BigInt` or `Date`. */
  static of<T>(hint: TypeHint<T> | ((value: never) => T)): TypeInformation<T>;
  static of(hint: unknown): TypeInformation {
    if (hint instanceof TypeHint) return hint.getTypeInfo();
    const kinds: Record<string, BasicKind> = {
      String: "String",
      Number: "Double",
      Boolean: "Boolean",
      BigInt: "BigInteger",
      Date: "Date",
    };
    if (typeof hint === "function" && Object.hasOwn(kinds, hint.name))
      return new TypeInformation({ kind: kinds[hint.name]! });
    throw new CodedError(typeMessages.notATypeHint(quote(hint)));
  }

  /** The number of its top-level fields. It is 1 for a type without fields. */
  getArity(): number {
    return "fields" in this.physical ? this.physical.fields.length : 1;
  }

  isBasicType(): boolean {
    return BASIC_KINDS.includes(this.physical.kind as BasicKind);
  }

  /** True for a tuple or a `Row`, as in Flink. */
  isTupleType(): boolean {
    return this.physical.kind === "tuple" || this.physical.kind === "row";
  }

  equals(other: TypeInformation): boolean {
    return String(this) === String(other);
  }

  toString(): string {
    return typeName(this.physical);
  }
}

/** Names a type in Java's spelling: `new TypeHint("Tuple2<String, Long>")`. */
export class TypeHint<T = Untyped> {
  private readonly info: TypeInformation<T>;

  /** Java reads the type from an anonymous subclass. TypeScript erases even that, so here it is text. */
  constructor(javaType: string) {
    if (typeof javaType !== "string") {
      throw new CodedError(typeMessages.hintNeedsText());
    }
    this.info = new TypeInformation(parseJavaType(javaType));
  }

  getTypeInfo(): TypeInformation<T> {
    return this.info;
  }
}

/** A type with fields. */
export abstract class CompositeType<T> extends TypeInformation<T> {
  /** `f0`, `f1`, … unless they were named. */
  getFieldNames(): string[] {
    return partsOf(this.physical).map(([name]) => name);
  }

  /** -1 if there is no such field. */
  getFieldIndex(fieldName: string): number {
    return this.getFieldNames().indexOf(fieldName);
  }

  getTypeAt(field: number | string): TypeInformation {
    const part = partsOf(this.physical)[typeof field === "string" ? this.getFieldIndex(field) : field];
    if (!part) throw new CodedError(typeMessages.noField(String(this), quote(field)));
    return new TypeInformation(part[1]);
  }
}

/** The longer spelling of `Types.TUPLE`. */
export class TupleTypeInfo<Fields extends TypeInformation[]> extends CompositeType<{
  [I in keyof Fields]: ValueOf<Fields[I]>;
}> {
  constructor(...types: Fields) {
    if (types.length < 1 || types.length > LARGEST_TUPLE)
      throw new CodedError(typeMessages.tupleSize(LARGEST_TUPLE, types.length));
    super({ kind: "tuple", fields: types.map(physicalOf) });
  }
}

/** The longer spelling of `Types.ROW` and `Types.ROW_NAMED`. */
export class RowTypeInfo extends CompositeType<Row> {
  constructor(...types: TypeInformation[]);
  constructor(types: readonly TypeInformation[], fieldNames?: readonly string[]);
  constructor(...args: unknown[]) {
    const [types, names] = (Array.isArray(args[0]) ? args : [args]) as [unknown[], string[] | undefined];
    super({ kind: "row", fields: types.map(physicalOf), names: names && checkNames(names, types.length) });
  }
}

/** @internal */
export function physicalOf(info: unknown): Physical {
  if (info instanceof TypeInformation) return info.physical;
  if (info instanceof TypeHint) return info.getTypeInfo().physical;
  throw new CodedError(typeMessages.notAType(quote(info)));
}

/** @internal */
export function checkNames(names: readonly string[], count: number): string[] {
  const areDistinct =
    Array.isArray(names) && names.every((name, index) => typeof name === "string" && names.indexOf(name) === index);
  if (areDistinct && names.length === count) return [...names];
  throw new CodedError(typeMessages.wrongNames(count, quote(names)));
}
