import { range } from "d3";
import type { Indexed } from "../../trace/list.ts";
import { fieldsOf, printText } from "../../types/text/print.ts";
import { showText, showValue } from "../../types/text/show.ts";
import { text } from "../messages/text.ts";
import type { Column } from "./Table.tsx";

const SAMPLE_ROWS = 100;
const MOST_COLUMNS = 40;
export const LONGEST_CELL = 300;
const WIDEST_PRINTED_TUPLE = 4;

/** A column for each field if the records are alike, and otherwise one for the whole value. */
export function valueColumns<Row>(rows: Indexed<Row>, recordOf: (row: Row) => unknown): Column<Row>[] {
  const valueOf = (row: Row): unknown => fieldsOf(recordOf(row));
  const stride = Math.ceil(rows.length / SAMPLE_ROWS);
  const sample = range(0, rows.length, stride).map((index) => valueOf(rows.at(index)!));
  const names = [...new Set(sample.flatMap((value) => (hasFields(value) ? Object.keys(value) : [])))];
  const areTuples = sample.every(Array.isArray);
  const areAlike = sample.every(
    (value) => hasFields(value) && Array.isArray(value) === areTuples && Object.keys(value).length * 2 > names.length,
  );
  const whole = (row: Row): string => showText(recordOf(row), LONGEST_CELL);
  if (!areAlike || names.length === 0 || names.length > MOST_COLUMNS) return [{ name: text.input.value, text: whole }];

  return names.map((name, column) => ({
    name: areTuples ? `f${name}` : name,
    field: name,
    text(row) {
      const value = valueOf(row);
      // A record unlike the sample is shown whole, so that none of it is hidden.
      if (!hasFields(value) || Object.keys(value).some((field) => !names.includes(field)))
        return column === 0 ? whole(row) : "";
      if (!Object.hasOwn(value, name)) return "";
      return value[name] === "" ? showValue("") : showText(value[name], LONGEST_CELL);
    },
  }));
}

/** Short tuples read best as Flink prints them, which is also how courses spell them. */
export function resultColumns<Row>(rows: readonly Row[], recordOf: (row: Row) => unknown): Column<Row>[] {
  const isShort = (value: unknown): boolean => Array.isArray(value) && value.length <= WIDEST_PRINTED_TUPLE;
  if (!rows.slice(0, SAMPLE_ROWS).map(recordOf).some(isShort)) return valueColumns(rows, recordOf);
  return [{ name: text.input.value, text: (row) => showText(printText(recordOf(row)), LONGEST_CELL) }];
}

function hasFields(value: unknown): value is Record<string, unknown> {
  return Object.prototype.toString.call(value) === "[object Object]" || Array.isArray(value);
}
