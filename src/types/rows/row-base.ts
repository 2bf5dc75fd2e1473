import { advised } from "../../messages/en/common.ts";
import { rowMessages } from "../../messages/en/rows.ts";
import { CodedError } from "../../messages/message.ts";
import type { LogicalRow } from "../model/logical.ts";
import type { Untyped } from "../values/value.ts";

/** What a row means in a changelog. */
export enum RowKind {
  INSERT = "INSERT",
  UPDATE_BEFORE = "UPDATE_BEFORE",
  UPDATE_AFTER = "UPDATE_AFTER",
  DELETE = "DELETE",
}

/** @internal In the order of their byte values. */
export const ROW_KINDS = Object.values(RowKind);
/** @internal */
export const SHORT_KINDS = { INSERT: "+I", UPDATE_BEFORE: "-U", UPDATE_AFTER: "+U", DELETE: "-D" };

/** What `Row` and the `RowData` family share: a kind, and fields that have positions and may have names. */
export abstract class RowBase {
  /** The number of fields. */
  abstract getArity(): number;

  /** @internal */
  abstract get kind(): RowKind;

  /** @internal */
  abstract get names(): readonly string[] | undefined;

  /** @internal The position is known to be valid. */
  abstract valueAt(position: number): unknown;

  /** @internal Returns a copy with one field replaced. */
  abstract with(position: number, value: unknown): RowBase;

  /** @internal Returns a copy that shares nothing mutable with this row. */
  abstract copyWith(copyField: <T>(value: T) => T): RowBase;

  /** A field by its position from 0, or by its name. It is `null` if empty. */
  getField(field: number | string): Untyped {
    return this.valueAt(this.positionOf(field));
  }

  /** @internal */
  values(): unknown[] {
    const values: unknown[] = [];
    for (let position = 0, arity = this.getArity(); position < arity; position++) values.push(this.valueAt(position));
    return values;
  }

  /** @internal The values that are compared to decide whether two rows are equal. */
  comparableValues(): unknown[] {
    return this.values();
  }

  /** @internal Returns a field's position, or -1 if there is no such field. A row without names has `f0`, `f1`, … */
  find(field: number | string): number {
    const named = typeof field === "string" ? (this.names?.indexOf(field) ?? -1) : -1;
    if (named >= 0) return named;
    const position = typeof field === "number" ? field : Number(/^f?(\d+)$/.exec(field)?.[1]);
    return Number.isInteger(position) && position >= 0 && position < this.getArity() ? position : -1;
  }

  /** @internal */
  protected positionOf(field: number | string): number {
    const position = this.find(field);
    if (position >= 0) return position;
    const known = this.names ? rowMessages.fields(this.names) : rowMessages.positions(this.getArity() - 1);
    throw new CodedError(advised(rowMessages.noField(JSON.stringify(field)), known));
  }

  /** @internal Formats the row as Flink prints it, using `format` for each field. */
  abstract formatWith(format: (value: unknown) => string): string;

  /** @internal */
  protected get shortKind(): string {
    return SHORT_KINDS[this.kind];
  }

  /** As Flink prints it. */
  toString(): string {
    return this.formatWith(String);
  }
}

/**
 * A row of a logical type. Its implementations differ in where the fields live: in bytes, in objects, in columns or in
 * other rows. Reading one field touches no other.
 */
export abstract class RowData extends RowBase {
  /** @internal Undefined for a row that was put together by hand. */
  abstract get rowType(): LogicalRow | undefined;

  /** @internal */
  get names(): readonly string[] | undefined {
    return this.rowType?.names;
  }

  /** What the row means in a changelog. */
  getRowKind(): RowKind {
    return this.kind;
  }

  /** Whether the field is empty. */
  isNullAt(position: number): boolean {
    return this.getField(position) === null;
  }

  getBoolean(position: number): boolean {
    return this.getField(position);
  }

  getByte(position: number): number {
    return this.getField(position);
  }

  getShort(position: number): number {
    return this.getField(position);
  }

  getInt(position: number): number {
    return this.getField(position);
  }

  /** A `bigint` beyond 2^53. */
  getLong(position: number): number | bigint {
    return this.getField(position);
  }

  getFloat(position: number): number {
    return this.getField(position);
  }

  getDouble(position: number): number {
    return this.getField(position);
  }

  getString(position: number): string {
    return this.getField(position);
  }

  /** As text, with all its digits. */
  getDecimal(position: number, _precision?: number, _scale?: number): string {
    return this.getField(position);
  }

  /** In milliseconds since 1970. */
  getTimestamp(position: number, _precision?: number): number {
    return this.getField(position);
  }

  getBinary(position: number): Uint8Array {
    return this.getField(position);
  }

  getArray(position: number): Untyped[] {
    return this.getField(position);
  }

  getMap(position: number): Map<Untyped, Untyped> {
    return this.getField(position);
  }

  getRow(position: number, _numFields?: number): RowData {
    return this.getField(position);
  }

  /** @internal */
  formatWith(format: (value: unknown) => string): string {
    return `${this.shortKind}(${this.values()
      .map((value) => format(value))
      .join(",")})`;
  }
}

/** @internal */
export function checkKind(kind: RowKind): RowKind {
  if (ROW_KINDS.includes(kind)) return kind;
  throw new CodedError(rowMessages.notARowKind(String(kind)));
}
