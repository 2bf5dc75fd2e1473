import { binaryMessages } from "../messages/en/binary.ts";
import type { LogicalRow } from "../types/model/logical.ts";
import { ROW_KINDS, RowData, type RowKind } from "../types/rows/row-base.ts";
import { UpdatableRow } from "../types/rows/row-views.ts";
import { rowLayout } from "./binary-layout.ts";
import { locate, readAt, readPlain } from "./binary-reader.ts";
import { BinarySection, CorruptDataError } from "./memory-segment.ts";

/** A row that is backed by its bytes. Each field is decoded only when it is read. */
export abstract class BytesRow extends RowData {
  /** @internal */
  constructor(
    /** @internal */
    readonly section: BinarySection,
    /** @internal */
    readonly rowType: LogicalRow,
  ) {
    super();
    const fixed = rowLayout(rowType.fields.length).size;
    if (section.size < fixed) throw new CorruptDataError(binaryMessages.rowTooShort(section.size, fixed), 0);
    if (section.byteAt(0) >= ROW_KINDS.length)
      throw new CorruptDataError(binaryMessages.unknownRowKind(section.byteAt(0)), 0);
  }

  getArity(): number {
    return this.rowType.fields.length;
  }

  getSizeInBytes(): number {
    return this.section.size;
  }

  /** A copy of the row's bytes. */
  toBytes(): Uint8Array {
    return this.section.toBytes();
  }

  /** @internal */
  get kind(): RowKind {
    return ROW_KINDS[this.section.byteAt(0)]!;
  }

  /** @internal */
  valueAt(position: number): unknown {
    const { section, rowType } = this;
    const type = rowType.fields[position]!;
    const layout = rowLayout(rowType.fields.length);
    return (
      readPlain(section, layout, position, type) ??
      readAt(section, locate(section, layout, position, type), type, rowType.isSql)
    );
  }

  /** @internal */
  with(position: number, value: unknown): RowData {
    return UpdatableRow.over(this, position, value);
  }

  /**
   * @internal Copies the row out of its segment. The bytes never change, but a stored row must not keep a whole segment
   * in memory.
   */
  copyWith(): RowData {
    return this.section.isPartial ? new BinaryRow(BinarySection.of(this.section.toBytes()), this.rowType) : this;
  }
}

/** The form in which a stream of a logical row type travels. Flink calls it `BinaryRowData`. */
export class BinaryRow extends BytesRow {
  /**
   * @internal Makes a row over existing bytes. The variable part may span any number of segments, but the fixed part
   * has to be in one.
   */
  static over(section: BinarySection, rowType: LogicalRow): BinaryRow {
    const isFixedPartWhole = section.sizeInFirstSegment >= rowLayout(rowType.fields.length).size;
    return new BinaryRow(isFixedPartWhole ? section : BinarySection.of(section.toBytes()), rowType);
  }
}

/** @internal A row within a row, read in place. It starts wherever its parent put it, so even its fixed part may span segments. */
export class NestedRow extends BytesRow {}
