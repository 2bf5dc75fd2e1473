import type { TimeStyle } from "../../../explain/clocks.ts";
import type { Formatter } from "../../../explain/formatter.ts";
import { showSqlValue } from "../../../explain/sql-values.ts";
import { operatorOf } from "../../../trace/events.ts";
import type { TableColumnInfo } from "../../../trace/table-info.ts";
import { RowBase, SHORT_KINDS } from "../../../types/rows/row-base.ts";
import { showText } from "../../../types/text/show.ts";

const LONGEST = 80;
const LONGEST_IN_FULL = 200;

export type ColumnFilter = (column: TableColumnInfo, position: number) => boolean;

export function isWindowBound({ name }: TableColumnInfo): boolean {
  return /^(window_(start|end|time)|w\$[a-z]+)\d*$/i.test(name);
}

/** Spells rows for the picture, which has little room and shows their times and windows by their places. */
export class RowText {
  /** The day of all the run's times, as timestamps begin with it. */
  private readonly day: string | undefined;

  constructor(
    private readonly formatter: Formatter,
    style: TimeStyle,
    private readonly isShown: ColumnFilter,
  ) {
    this.day = style.day && `${style.day}T`;
  }

  /** As Flink prints it, for a tooltip. */
  full(record: number): string {
    return this.formatter.value(record, LONGEST_IN_FULL);
  }

  /** `+I[a, 2]`. */
  change(record: number): string {
    const row = this.formatter.trace.valueOf(record);
    return row instanceof RowBase ? `${SHORT_KINDS[row.kind]}[${this.values(record)}]` : showText(row, LONGEST);
  }

  /** `a, 2`. If the filter leaves no column, it is not applied. */
  values(record: number, isWanted: ColumnFilter = () => true): string {
    const { trace } = this.formatter;
    const row = trace.valueOf(record);
    const columns = trace.job.operators[operatorOf(record)]!.table?.columns;
    if (!(row instanceof RowBase) || !columns) return showText(row, LONGEST);
    const all = [...columns.keys()];
    const shown = all.filter((position) => this.isShown(columns[position]!, position));
    const wanted = shown.filter((position) => isWanted(columns[position]!, position));
    const positions = [wanted, shown, all].find(({ length }) => length > 0) ?? [];
    const cells = positions.map((position) => showSqlValue(row.valueAt(position), columns[position]!.logical));
    return showText(this.withoutDay(cells.join(", ")), LONGEST);
  }

  withoutDay(text: string): string {
    return this.day ? text.replaceAll(this.day, "") : text;
  }
}
