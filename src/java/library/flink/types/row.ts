import { Row } from "../../../../types/rows/row.ts";
import { ROW_KINDS, SHORT_KINDS } from "../../../../types/rows/row-base.ts";
import { JavaArray } from "../../../runtime/array.ts";
import { javaClass } from "../../../runtime/declare.ts";
import { javaEnum, type LibraryEnum } from "../../../runtime/enum.ts";
import { equals, hashCode, isInstance, JavaObject } from "../../../runtime/object.ts";
import { exception, requireNonNull } from "../../../runtime/throwable.ts";
import { hashMapOf } from "../../util/hash-map.ts";
import { linkedSetOf } from "../../util/hash-set.ts";
import { itemsOf, type JavaIterable } from "../../util/iteration.ts";
import { entriesOf, isMap, type JavaMap } from "../../util/map.ts";
import { illegalArgument } from "../exceptions.ts";
import { arrayAwareText } from "./array-text.ts";
import { BASIC_TYPES, PRIMITIVE_KINDS, type PrimitiveName } from "./basic-types.ts";

export type JavaRowKind = LibraryEnum<string>;

/** The row kinds, by name. */
export const JAVA_ROW_KINDS = javaEnum("enum org.apache.flink.types.RowKind", SHORT_KINDS, {
  "String shortString()"(): string {
    return this.value;
  },
  "byte toByteValue()"(): number {
    return this.position;
  },
  "static RowKind fromByteValue(byte)"(value: number): JavaRowKind {
    const name = ROW_KINDS[value];
    if (name) return JAVA_ROW_KINDS[name];
    throw exception("UnsupportedOperationException", `Unsupported byte value '${value}' for row kind.`);
  },
});

const { INSERT } = JAVA_ROW_KINDS;

/** A row whose fields are stored by position, perhaps with names too, or else all in `byName`. */
export class JavaRow extends JavaObject {
  constructor(
    public kind: JavaRowKind,
    readonly fields: unknown[],
    readonly names: readonly string[] | null = null,
    readonly byName: JavaMap | null = null,
  ) {
    super();
  }

  getArity(): number {
    return this.byName ? this.byName.size() : this.fields.length;
  }

  getField(position: number): unknown {
    return this.positional().get(position);
  }

  getFieldNamed(name: string): unknown {
    return this.byName ? this.byName.get(name) : this.fields[this.positionOf(name, "a position.")];
  }

  setField(position: number, value: unknown): void {
    this.positional().set(position, value);
  }

  setFieldNamed(name: string, value: unknown): void {
    if (this.byName) this.byName.put(name, value);
    else this.fields[this.positionOf(name, `a row position. Available names are: [${this.names?.join(", ")}]`)] = value;
  }

  override equals(other: unknown): boolean {
    if (!(other instanceof JavaRow) || other.kind !== this.kind || other.getArity() !== this.getArity()) return false;
    if (!this.byName && !other.byName)
      return this.fields.every((field, place) => deepEquals(field, other.fields[place]));
    const [named, rest] = this.byName ? [this.byName, other] : [other.byName!, this];
    const has = (name: unknown): boolean =>
      rest.byName?.containsKey(name) ?? rest.names?.includes(name as string) ?? false;
    return entriesOf(named).every(
      ([name, value]) => has(name) && deepEquals(value, rest.getFieldNamed(name as string)),
    );
  }

  override hashCode(): number {
    return (31 * this.kind.position + deepHash(this.byName ?? new JavaArray(this.fields))) | 0;
  }

  override toString(): string {
    return this.kind.value + deepText(this.byName ?? new JavaArray(this.fields));
  }

  override toPlain(): Row {
    const kind = ROW_KINDS[this.kind.position]!;
    if (!this.byName) return Row.from(kind, this.fields, this.names ?? undefined);
    const entries = entriesOf(this.byName);
    return Row.from(
      kind,
      entries.map(([, value]) => value),
      entries.map(([name]) => String(name)),
      true,
    );
  }

  private positional(): JavaArray {
    if (!this.byName) return new JavaArray(this.fields);
    throw illegalArgument("Accessing a field by position is not supported in name-based field mode.");
  }

  private positionOf(name: string, target: string): number {
    if (!this.names) throw illegalArgument("Accessing a field by name is not supported in position-based field mode.");
    const position = this.names.indexOf(name);
    if (position < 0) throw illegalArgument(`Unknown field name '${name}' for mapping to ${target}`);
    return position;
  }
}

/** The items of an array of objects, or of a list. */
function sequenceOf(value: unknown): unknown[] | undefined {
  if (value instanceof JavaArray) return value.isPrimitive ? undefined : value.items;
  return isInstance(value, "java.util.List") ? itemsOf(value as JavaIterable) : undefined;
}

function deepEquals(a: unknown, b: unknown): boolean {
  if (!(a instanceof JavaArray && b instanceof JavaArray)) return equals(a, b);
  const isSame = a.isPrimitive ? Object.is : deepEquals;
  return (
    a.elementType === b.elementType &&
    a.items.length === b.items.length &&
    a.items.every((item, place) => isSame(item, b.items[place]))
  );
}

function deepHash(value: unknown): number {
  if (value === null) return 0;
  const inOrder = (hashes: number[]): number => hashes.reduce((hash, each) => (Math.imul(hash, 31) + each) | 0, 1);
  const items = sequenceOf(value);
  if (items) return inOrder(items.map(deepHash));
  if (isMap(value))
    return entriesOf(value).reduce((hash, [key, item]) => (hash + (deepHash(key) ^ deepHash(item))) | 0, 1);
  if (!(value instanceof JavaArray)) return inOrder([hashCode(value)]);
  const { toJava } =
    BASIC_TYPES[value.elementType === "char" ? "Integer" : PRIMITIVE_KINDS[value.elementType as PrimitiveName]];
  return inOrder([inOrder(value.items.map((item) => hashCode(toJava(item))))]);
}

function deepText(value: unknown): string {
  const items = sequenceOf(value);
  if (items) return `[${items.map(deepText).join(", ")}]`;
  if (!isMap(value)) return arrayAwareText(value);
  return `{${entriesOf(value)
    .map(([key, item]) => `${deepText(key)}=${deepText(item)}`)
    .join(", ")}}`;
}

function withPositions(kind: JavaRowKind | null, arity: number): JavaRow {
  if (arity < 0) throw exception("NegativeArraySizeException", String(arity));
  return new JavaRow(requireNonNull(kind, "Row kind must not be null."), new Array<unknown>(arity).fill(null));
}

function withNames(kind: JavaRowKind, entries: [unknown, unknown][] = []): JavaRow {
  return new JavaRow(kind, [], null, hashMapOf(entries));
}

javaClass("final class org.apache.flink.types.Row implements Serializable", JavaRow, {
  "Row(int)": (arity: number) => withPositions(INSERT, arity),
  "Row(RowKind, int)": withPositions,
  "static Row withPositions(int)": (arity: number) => withPositions(INSERT, arity),
  "static Row withPositions(RowKind, int)": withPositions,
  "static Row withNames()": () => withNames(INSERT),
  "static Row withNames(RowKind)": (kind: JavaRowKind) => withNames(kind),
  "static Row of(Object...)": ({ items }: JavaArray) => new JavaRow(INSERT, [...items]),
  "static Row ofKind(RowKind, Object...)": (kind: JavaRowKind, { items }: JavaArray) => new JavaRow(kind, [...items]),
  "static Row copy(Row)": ({ kind, fields, names, byName }: JavaRow) =>
    byName ? withNames(kind, entriesOf(byName)) : new JavaRow(kind, [...fields], names),
  "static Row project(Row, int[])": (row: JavaRow, { items }: JavaArray<number>) =>
    new JavaRow(
      row.kind,
      items.map((position) => row.getField(position)),
    ),
  "static Row project(Row, String[])": (row: JavaRow, { items }: JavaArray<string>) =>
    withNames(
      row.kind,
      items.map((name) => [name, row.getFieldNamed(name)]),
    ),
  "static Row join(Row, Row...)"(first: JavaRow, { items }: JavaArray<JavaRow>): JavaRow {
    const rows = [first, ...items];
    if (rows.some(({ byName }) => byName)) throw illegalArgument("All rows must operate in position-based field mode.");
    return new JavaRow(
      first.kind,
      rows.flatMap(({ fields }) => fields),
    );
  },
  "RowKind getKind()"(): JavaRowKind {
    return this.kind;
  },
  "void setKind(RowKind)"(kind: JavaRowKind | null): void {
    this.kind = requireNonNull(kind, "Row kind must not be null.");
  },
  "int getArity()": "getArity",
  "Object getField(int)": "getField",
  "Object getField(String)": "getFieldNamed",
  "<T> T getFieldAs(int)": "getField",
  "<T> T getFieldAs(String)": "getFieldNamed",
  "void setField(int, Object)": "setField",
  "void setField(String, Object)": "setFieldNamed",
  "Set<String> getFieldNames(boolean)"(includeNamedPositions: boolean): unknown {
    if (this.byName) return this.byName.keySet();
    return includeNamedPositions && this.names ? linkedSetOf(this.names) : null;
  },
  "void clear()"(): void {
    this.byName?.clear();
    this.fields.fill(null);
  },
});
