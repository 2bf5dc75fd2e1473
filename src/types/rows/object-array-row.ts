import { conformField } from "../checks/conform-logical.ts";
import type { LogicalRow } from "../model/logical.ts";
import { checkKind, RowData, RowKind } from "./row-base.ts";
import { UpdatableRow } from "./row-views.ts";

const orNull = (value: unknown): unknown => value ?? null;

/** A row whose fields are objects in an array. */
export abstract class ObjectArrayRow extends RowData {
  /** @internal */
  constructor(
    /** @internal */
    public kind: RowKind,
    protected readonly fields: unknown[],
    /** @internal */
    readonly rowType: LogicalRow | undefined,
  ) {
    super();
  }

  getArity(): number {
    return this.fields.length;
  }

  setRowKind(kind: RowKind): void {
    this.kind = checkKind(kind);
  }

  /** @internal */
  with(position: number, value: unknown): RowData {
    return UpdatableRow.over(this, position, value);
  }

  /** @internal */
  copyWith(copyField: <T>(value: T) => T): RowData {
    const fields = this.fields.map((_, position) => this.valueAt(position));
    for (let position = 0; position < fields.length; position++)
      if (typeof fields[position] === "object") fields[position] = copyField(fields[position]);
    return new GenericRow(this.kind, fields, this.rowType);
  }
}

/** A `RowData` of plain values, which is the one to make by hand. Flink calls it `GenericRowData`. */
export class GenericRow extends ObjectArrayRow {
  /** An inserted row with these fields. */
  static of(...values: unknown[]): GenericRow {
    return new GenericRow(RowKind.INSERT, values.map(orNull), undefined);
  }

  /** A row of this kind with these fields. */
  static ofKind(kind: RowKind, ...values: unknown[]): GenericRow {
    return new GenericRow(checkKind(kind), values.map(orNull), undefined);
  }

  setField(field: number | string, value: unknown): void {
    const position = this.positionOf(field);
    this.fields[position] = conformField(this.rowType, position, value ?? null);
  }

  /** @internal */
  valueAt(position: number): unknown {
    return this.fields[position];
  }
}

/** @internal Keeps each number in a reusable box. The binary writer refills one such row for every record. */
export class BoxedWrapperRow extends ObjectArrayRow {
  private readonly boxes: { value: number }[];

  constructor(rowType: LogicalRow) {
    super(
      RowKind.INSERT,
      rowType.fields.map(() => null),
      rowType,
    );
    this.boxes = rowType.fields.map(() => ({ value: 0 }));
  }

  set(position: number, value: unknown): void {
    const box = this.boxes[position]!;
    if (typeof value === "number") box.value = value;
    this.fields[position] = typeof value === "number" ? box : value;
  }

  valueAt(position: number): unknown {
    const field = this.fields[position];
    return field === this.boxes[position] ? this.boxes[position]!.value : field;
  }
}
