import { binaryMessages } from "../messages/en/binary.ts";
import { CodedError } from "../messages/message.ts";
import { conformField } from "../types/checks/conform-logical.ts";
import type { LogicalRow } from "../types/model/logical.ts";
import { BoxedWrapperRow } from "../types/rows/object-array-row.ts";
import type { RowData } from "../types/rows/row-base.ts";
import { rowLayout } from "./binary-layout.ts";
import { noteBinaryRow } from "./binary-notes.ts";
import { BinaryRow, BytesRow } from "./binary-row.ts";
import { writeBinaryRow } from "./binary-writer.ts";
import type { DataInput } from "./data-input.ts";
import type { DataOutput } from "./data-output.ts";
import type { Serializer } from "./serializer.ts";

/** A 4-byte size, then the binary row. Reading one decodes nothing. */
export class BinaryRowSerializer implements Serializer<RowData> {
  private readonly checked: BoxedWrapperRow;

  constructor(
    private readonly type: LogicalRow,
    private readonly segmentBytes: number,
  ) {
    this.checked = new BoxedWrapperRow(type);
  }

  serialize(row: RowData, output: DataOutput): void {
    const { type, checked, segmentBytes } = this;
    const fixed = rowLayout(type.fields.length).size;
    if (fixed > segmentBytes) {
      throw new CodedError(binaryMessages.fixedPartTooLarge(type.fields.length, fixed, segmentBytes));
    }
    const start = output.length;
    output.writeInt(0);
    if (row instanceof BytesRow) output.writeBytes(row.toBytes());
    else {
      // An array or map in the row may have been changed since the row was checked.
      checked.kind = row.kind;
      for (let position = 0; position < type.fields.length; position++)
        checked.set(position, conformField(type, position, row.valueAt(position)));
      writeBinaryRow(output, type, checked);
    }
    output.patchInt(start, output.length - start - 4);
  }

  deserialize(input: DataInput): RowData {
    const length = input.readInt();
    input.noted("byteLength", input.notes && { length, bias: 0 });
    const row = BinaryRow.over(input.readSection(length), this.type);
    if (input.notes) noteBinaryRow(input.notes, input.position - length, row.section, this.type);
    return row;
  }
}
