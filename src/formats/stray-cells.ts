import { fileMessages, optionMessages } from "../messages/en/files.ts";
import type { Message } from "../messages/message.ts";
import { quote } from "../types/text/show.ts";
import { ValueError } from "../types/values/value-error.ts";
import { amountOf, type DecimalMark, hasLeadingZero, looksLikeAmount, looksNumeric } from "./csv-numbers.ts";
import { FormatError } from "./remark.ts";
import { isAmong, type KnownValues } from "./stray-values.ts";

export interface Place {
  line: number;
  /** The row's number among the source's records, from 1. It is undefined if the row was left out. */
  row?: number;
}

/** A column of numbers that is text because of a stray cell, such as `8ooo`, or a field of JSON numbers that has one. */
export interface StrayColumn extends Place, KnownValues {
  file: string;
  name: string;
  /** The first stray cell. `line` and `row` say where it is. */
  cell: string;
  /** The decimal mark of its numbers. */
  mark: DecimalMark;
  /** Whether so many cells are text, as with the seats 12, 12A and 14B, that the job may well mean them as text. */
  mayBeCodes: boolean;
  /** Only for JSON, where numbers stay numbers and only the stray values are text. It gives the first place of each. */
  places?: ReadonlyMap<string, Place>;
  /** The names of the file's true text columns. Their cells may happen to equal one of these values. */
  textColumns: readonly string[];
}

/** Thrown when a job uses such a column as numbers. It blames the stray cell, whichever record was being processed. */
export class StrayCellError extends FormatError {
  readonly row: number | undefined;

  /** `met` is the value that the job was using. */
  constructor(column: StrayColumn, met: string) {
    const name = quote(column.name);
    // A JSON value that is not listed has no known place, so the first stray cell is reported.
    const text = column.places?.has(met) ? met : column.cell;
    const place = column.places?.get(text);
    super(
      column.file,
      place
        ? { line: place.line, message: fileMessages.textAmongNumbers(quote(text), name) }
        : {
            line: column.line,
            message: whyNotNumbers(column.cell)(quote(column.cell), name),
            advice: { option: "columnTypes", column: column.name, inCode: optionMessages.columnType(name) },
          },
    );
    this.row = (place ?? column).row;
  }
}

function whyNotNumbers(cell: string): (cell: string, column: string) => Message {
  if (hasLeadingZero(cell)) return fileMessages.paddedUsedAsNumbers;
  return looksLikeAmount(cell) ? fileMessages.amountsUsedAsNumbers : fileMessages.usedAsNumbers;
}

/**
 * Renumbers the column's rows after some records were dropped. `batches` has the lines of the records that are left.
 */
export function renumberRows(column: StrayColumn, batches: Iterable<{ lines: readonly number[] }>): StrayColumn {
  const wanted = new Set([column, ...(column.places?.values() ?? [])].map(({ line }) => line));
  const rows = new Map<number, number>();
  let row = 0;
  for (const { lines } of batches) {
    for (const line of lines) {
      row++;
      if (wanted.has(line)) rows.set(line, row);
    }
  }
  const placed = ({ line }: Place): Place => ({ line, row: rows.get(line) });
  const places = column.places && new Map(Array.from(column.places, ([text, place]) => [text, placed(place)]));
  return { ...column, ...placed(column), places };
}

/**
 * Lists the columns that are text because of stray cells, and throws where JavaScript would silently compute a wrong
 * result from them. Their values stay plain strings, so that keys and output do not change, and are recognised by their
 * text.
 */
export class StrayCells {
  readonly columns: StrayColumn[] = [];

  add(column: StrayColumn): void {
    const isKnown = this.columns.some(({ file, name }) => file === column.file && name === column.name);
    if (!isKnown) this.columns.push(column);
  }

  /** Throws if two numbers would be ordered wrongly as text, where "9" comes after "10". */
  checkOrder(a: unknown, b: unknown): void {
    if (typeof a === "number") return this.checkNumber(b);
    if (typeof b === "number") return this.checkNumber(a);
    const column = this.columnOfBoth(a, b);
    if (!column || a === b) return;
    const [lesser, greater] = ([a, b] as string[]).sort() as [string, string];
    const areAlike = lesser.length === greater.length && /^\d+$/.test(lesser + greater);
    if (!areAlike && !(amountOf(lesser, column.mark) < amountOf(greater, column.mark))) refuse(column, b);
  }

  /**
   * Throws if `+` has concatenated numbers, such as "9" and "10" into "910". Joining a label and a value is allowed.
   * `fields` has the names of the fields that the operands came from, if any.
   */
  checkJoin(joined: string, right: unknown, fields: readonly string[] = []): void {
    if (typeof right !== "string" && typeof right !== "number") return;
    if (fields[0] !== fields[1] && fields.some((field) => this.isTextColumn(field))) return;
    const left = joined.slice(0, joined.length - String(right).length);
    // An empty cell or state is null, which adds like 0.
    const isNumeric = (text: string): boolean => text === "null" || looksNumeric(text);
    refuse(this.columnOfBoth(left, right), left);
    if (isNumeric(left)) this.checkNotText(right);
    if (isNumeric(String(right))) this.checkNotText(left);
    // In `a.v + b.v`, a number may meet several texts of JSON that were joined before.
    if (typeof right === "number" && fields[0] === fields[1]) {
      const column = this.columns.find(({ name, places }) => places && name === fields[0]);
      refuse(column, column && [...column.values].find((text) => text !== "" && left.startsWith(text)));
    }
    // Even among codes, a number that follows 0 or another number of its column was meant to be added.
    if (typeof right === "string" && looksNumeric(right) && looksNumeric(left))
      refuse(
        this.columns.find((column) => isAmong(column, right) && (left === "0" || isAmong(column, left))),
        right,
      );
  }

  /**
   * Checks a reducer or an aggregator whose code cannot be instrumented. Call it before the fold, and call the function
   * that it returns with the result. That throws if a field is its old value concatenated with a cell of the record.
   */
  watchFold(soFar: unknown, record: unknown): ((result: unknown) => void) | undefined {
    if (this.columns.length === 0) return undefined;
    const [before, cells] = [fieldsOf(soFar), fieldsOf(record).filter((cell) => typeof cell === "string")];
    return (result) => {
      const after = fieldsOf(result);
      for (const old of before) {
        if (typeof old !== "string" && typeof old !== "number") continue;
        for (const cell of cells)
          if (after.includes(old + cell) && !before.includes(old + cell) && !cells.includes(old + cell))
            this.checkJoin(old + cell, cell);
      }
    };
  }

  /** Other operators convert text by themselves, which is right for "9", but not for "8ooo" or "1,5". */
  checkNumber(value: unknown): void {
    const column = this.columnOf(value);
    if (column && Number(value) !== amountOf(value as string, column.mark)) refuse(column, value);
  }

  /** Checks a value where only a real number is accepted. */
  checkNotText(value: unknown): void {
    refuse(this.columnOf(value), value);
  }

  /** `new Date` reads "2000" as a year. In JSON, date strings among epoch times are allowed. */
  checkMillis(value: unknown): void {
    const text = value as string;
    const isDate = this.columnOf(value)?.places && !looksNumeric(text) && !Number.isNaN(Date.parse(text));
    if (!isDate) this.checkNotText(value);
  }

  /** If a stray cell caused this error, returns an error about that cell. */
  behind(error: unknown): StrayCellError | undefined {
    if (error instanceof StrayCellError) return error;
    const misfit = error instanceof Error && error.cause instanceof ValueError ? error.cause : error;
    const value = misfit instanceof ValueError ? misfit.value : undefined;
    const column = this.columns.find((each) => isAmong(each, value));
    return column && new StrayCellError(column, value as string);
  }

  private isTextColumn(field: string): boolean {
    // A tuple's fields have the names of a file without a header, whatever was put in them.
    if (/^f\d+$/.test(field)) return false;
    const { columns } = this;
    return (
      columns.some(({ textColumns }) => textColumns.includes(field)) && !columns.some(({ name }) => name === field)
    );
  }

  /** JSON states its types, so two of its words may be joined and ordered. */
  private columnOfBoth(a: unknown, b: unknown): StrayColumn | undefined {
    const column = this.columnOf(a, b);
    return column?.places && !([a, b] as string[]).every(looksNumeric) ? undefined : column;
  }

  private columnOf(value: unknown, other = value): StrayColumn | undefined {
    if (typeof value !== "string" || typeof other !== "string") return undefined;
    return this.columns.find((column) => !column.mayBeCodes && isAmong(column, value) && isAmong(column, other));
  }
}

function fieldsOf(value: unknown): unknown[] {
  return typeof value === "object" && value !== null ? Object.values(value) : [value];
}

function refuse(column: StrayColumn | undefined, met: unknown): void {
  if (column && typeof met === "string") throw new StrayCellError(column, met);
}
