import type { Logical, LogicalRow } from "../model/logical.ts";
import { RowData, RowKind } from "./row-base.ts";
import { UpdatableRow } from "./row-views.ts";

const NUMBER_ARRAYS: Partial<Record<Logical["kind"], new (length: number) => { [row: number]: number }>> = {
  TINYINT: Int8Array,
  SMALLINT: Int16Array,
  INT: Int32Array,
  FLOAT: Float32Array,
  DOUBLE: Float64Array,
  TIMESTAMP: Float64Array,
  TIMESTAMP_LTZ: Float64Array,
};

/** The values of one column. Numbers are kept in a typed array. */
export class ColumnVector {
  private readonly values: { [row: number]: unknown };
  private readonly nulls: Uint8Array;

  constructor(type: Logical, length: number) {
    this.values = new (NUMBER_ARRAYS[type.kind] ?? Array)(length);
    this.nulls = new Uint8Array(length);
  }

  set(row: number, value: unknown): void {
    if (value === null) this.nulls[row] = 1;
    else this.values[row] = value;
  }

  get(row: number): unknown {
    return this.nulls[row] ? null : this.values[row];
  }
}

export interface ColumnBatch {
  rowType: LogicalRow;
  columns: readonly ColumnVector[];
}

/** One row of a table that is stored by columns. It holds only its index into them. */
export class ColumnarRow extends RowData {
  constructor(
    private readonly batch: ColumnBatch,
    private readonly row: number,
  ) {
    super();
  }

  get kind(): RowKind {
    return RowKind.INSERT;
  }

  get rowType(): LogicalRow {
    return this.batch.rowType;
  }

  getArity(): number {
    return this.batch.columns.length;
  }

  valueAt(position: number): unknown {
    return this.batch.columns[position]!.get(this.row);
  }

  with(position: number, value: unknown): RowData {
    return UpdatableRow.over(this, position, value);
  }

  /** The columns are immutable, so the row needs no copy. */
  copyWith(): RowData {
    return this;
  }
}
