import { rowMessages } from "../../messages/en/rows.ts";
import { CodedError } from "../../messages/message.ts";
import { checkKind, RowBase, RowKind } from "./row-base.ts";
import type { Untyped } from "../values/value.ts";

/** A record of any number of fields, which may be null, with a kind. Its fields go by position or by name. */
export class Row extends RowBase {
  private rowKind = RowKind.INSERT;
  private fields: unknown[];
  private fieldNames: readonly string[] | undefined;
  /** @internal Whether `setField` may add a name. */
  isNameBased = false;

  /** A row of this many nulls. */
  constructor(arity: number);
  /** A row of this kind and this many nulls. */
  constructor(kind: RowKind, arity: number);
  constructor(...args: [number] | [RowKind, number]) {
    super();
    const arity = args.length === 2 ? args[1] : args[0];
    if (!Number.isInteger(arity) || arity < 0) throw new CodedError(rowMessages.notAnArity());
    if (args.length === 2) this.setKind(args[0]);
    this.fields = new Array<unknown>(arity).fill(null);
  }

  /** An inserted row with these fields. */
  static of(...values: unknown[]): Row {
    return Row.ofKind(RowKind.INSERT, ...values);
  }

  /** A row of this kind with these fields. */
  static ofKind(kind: RowKind, ...values: unknown[]): Row {
    return Row.from(
      checkKind(kind),
      values.map((value) => value ?? null),
    );
  }

  /** A row of nulls whose fields go by position. */
  static withPositions(arity: number): Row;
  /** A row of nulls, of this kind, whose fields go by position. */
  static withPositions(kind: RowKind, arity: number): Row;
  static withPositions(...args: [number] | [RowKind, number]): Row {
    return args.length === 2 ? new Row(...args) : new Row(...args);
  }

  /** An empty row, to which `setField` adds fields by name. */
  static withNames(kind = RowKind.INSERT): Row {
    return Row.from(checkKind(kind), [], [], true);
  }

  /** The fields of all the rows in one, of the first row's kind. */
  static join(first: Row, ...remaining: Row[]): Row {
    return Row.from(
      first.kind,
      [first, ...remaining].flatMap((row) => row.values()),
    );
  }

  /** A row of just these fields. */
  static project(row: Row, fields: readonly number[] | readonly string[]): Row {
    const names = fields.every((field) => typeof field === "string") ? fields : undefined;
    return Row.from(
      row.kind,
      fields.map((field) => row.getField(field)),
      names,
      names !== undefined,
    );
  }

  /** A new row with the same fields. */
  static copy(row: Row): Row {
    return row.copyWith((value) => value);
  }

  /** @internal The row uses the given arrays without copying them. */
  static from(kind: RowKind, fields: unknown[], names?: readonly string[], isNameBased = false): Row {
    const row = new Row(0);
    [row.rowKind, row.fields, row.fieldNames, row.isNameBased] = [kind, fields, names, isNameBased];
    return row;
  }

  getArity(): number {
    return this.fields.length;
  }

  /** What the row means in a changelog. */
  getKind(): RowKind {
    return this.rowKind;
  }

  setKind(kind: RowKind): void {
    this.rowKind = checkKind(kind);
  }

  /** A field by its position from 0, or by its name. It is `null` if empty. */
  override getField(field: number | string): Untyped {
    return this.isNew(field) ? null : super.getField(field);
  }

  /** Like `getField`, with a type that you vouch for. */
  getFieldAs<T>(field: number | string): T {
    return this.getField(field);
  }

  /** The fields' names, or `null` if they only have positions. */
  getFieldNames(_includeNamedPositions = true): string[] | null {
    return this.fieldNames ? [...this.fieldNames] : null;
  }

  setField(field: number | string, value: unknown): void {
    if (this.isNew(field))
      [this.fieldNames, this.fields] = [
        [...this.fieldNames!, field as string],
        [...this.fields, null],
      ];
    this.fields[this.positionOf(field)] = value ?? null;
  }

  /** @internal */
  get kind(): RowKind {
    return this.rowKind;
  }

  /** @internal */
  get names(): readonly string[] | undefined {
    return this.fieldNames;
  }

  /** @internal */
  valueAt(position: number): unknown {
    return this.fields[position];
  }

  /** @internal */
  with(position: number, value: unknown): Row {
    return Row.from(this.rowKind, this.fields.with(position, value), this.fieldNames, this.isNameBased);
  }

  /** @internal */
  copyWith(copyField: <T>(value: T) => T): Row {
    return Row.from(
      this.rowKind,
      this.fields.map((value) => copyField(value)),
      this.fieldNames,
      this.isNameBased,
    );
  }

  /** @internal */
  formatWith(format: (value: unknown) => string): string {
    const spelled = this.fields.map(
      (value, position) => (this.isNameBased ? `${this.fieldNames![position]}=` : "") + format(value),
    );
    return this.shortKind + (this.isNameBased ? `{${spelled.join(", ")}}` : `[${spelled.join(", ")}]`);
  }

  /** @internal Named fields are compared regardless of their order. */
  override comparableValues(): unknown[] {
    return this.isNameBased
      ? [new Map(this.fieldNames!.map((name, position) => [name, this.fields[position]]))]
      : this.fields;
  }

  private isNew(field: number | string): boolean {
    return this.isNameBased && typeof field === "string" && !this.fieldNames!.includes(field);
  }
}
