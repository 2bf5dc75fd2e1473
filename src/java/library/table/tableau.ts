import { textWriter } from "../../../sql/expressions/casts/to-text.ts";
import type { Column } from "../../../sql/table.ts";
import type { Logical } from "../../../types/model/logical.ts";
import { type RowData, SHORT_KINDS } from "../../../types/rows/row-base.ts";

// The table that `TableResult.print()` draws. Its rows come as they are made, so their types decide the widths.

const NULL_TEXT = "<NULL>";
const ELLIPSIS = "...";
/** The characters that take two columns of a terminal. */
const WIDE =
  /[\u1100-\u115f\u2e80-\u303e\u3041-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff01-\uff60\uffe0-\uffe6\u{1f300}-\u{1f64f}\u{1f680}-\u{1f6ff}\u{1f900}-\u{1f9ff}\u{20000}-\u{3fffd}]/gu;
const WIDTHS: Partial<Record<Logical["kind"], number>> = {
  BOOLEAN: 5,
  TINYINT: 4,
  SMALLINT: 6,
  INT: 11,
  BIGINT: 20,
  DATE: 10,
};

function widthOfType(type: Logical, widest: number): number {
  switch (type.kind) {
    case "DECIMAL":
      return type.precision + 2;
    case "TIME":
      return type.precision === 0 ? 8 : type.precision + 9;
    case "TIMESTAMP":
    case "TIMESTAMP_LTZ":
      return type.precision === 0 ? 19 : 20 + 3 * Math.ceil(type.precision / 3);
    default:
      return WIDTHS[type.kind] ?? widest;
  }
}

const widthOf = (text: string): number => text.length + (text.match(WIDE)?.length ?? 0);

function fitted(text: string, width: number): string {
  if (widthOf(text) <= width) return " ".repeat(width - widthOf(text)) + text;
  let kept = text.slice(0, width - ELLIPSIS.length);
  while (widthOf(kept) > width - ELLIPSIS.length) kept = kept.slice(0, -1);
  return fitted(kept + ELLIPSIS, width);
}

function writerOf(type: Logical, zone: string): (value: never) => string {
  if (type.kind !== "BYTES") return textWriter(type, zone);
  return (bytes: Uint8Array) => `x'${Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("")}'`;
}

export class Tableau {
  private readonly widths: number[];
  private readonly writers: ((value: never) => string)[];

  constructor(
    private readonly columns: readonly Column[],
    zone: string,
    widest: number,
  ) {
    this.widths = [
      2,
      ...columns.map(({ name, type }) => Math.max(name.length, NULL_TEXT.length, widthOfType(type, widest))),
    ];
    this.writers = columns.map(({ type }) => writerOf(type, zone));
  }

  get header(): string {
    return [this.border, this.line(["op", ...this.columns.map(({ name }) => name)]), this.border].join("\n");
  }

  row(row: RowData): string {
    const cells = this.writers.map((write, place) =>
      row.valueAt(place) === null ? NULL_TEXT : write(row.valueAt(place) as never),
    );
    return this.line([SHORT_KINDS[row.kind], ...cells]);
  }

  footer(count: number): string {
    return count === 0 ? "Empty set" : `${this.border}\n${count} ${count > 1 ? "rows" : "row"} in set`;
  }

  private get border(): string {
    return `+${this.widths.map((width) => "-".repeat(width + 2)).join("+")}+`;
  }

  private line(cells: readonly string[]): string {
    return `| ${cells.map((cell, place) => fitted(cell, this.widths[place]!)).join(" | ")} |`;
  }
}
