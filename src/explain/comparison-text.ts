import { operatorOf } from "../trace/events.ts";
import type { Arrival } from "../trace/history.ts";
import type { Logical } from "../types/model/logical.ts";
import { fieldsOf } from "../types/text/print.ts";
import { RowBase } from "../types/rows/row-base.ts";
import { showText, showValue } from "../types/text/show.ts";
import type { ComparedResult } from "./comparison.ts";
import type { Pair } from "./diff.ts";
import type { Formatter } from "./formatter.ts";
import { originOf } from "./result-origin.ts";
import { showSqlValue } from "./sql-values.ts";
import { isSourceRow } from "./table-rows.ts";

const LONGEST_VALUE = 100;

/** A line of a comparison: `a` and `1 → 2`, with the window as its note. */
export interface ChangeText {
  subject: string;
  change: string;
  note: string;
}

export function describeResult(formatter: Formatter, result: ComparedResult): ChangeText {
  const { id } = result.emission;
  const { key, keyedIn, firing } = originOf(formatter.trace, id);
  const note = [
    firing && formatter.windowName(firing.window),
    firing?.isRepeat && formatter.words.names.update,
    result.destination,
  ];
  return {
    subject: upsertKeyOf(formatter, id) ?? (keyedIn && formatter.key(keyedIn, key)) ?? "",
    change: formatter.value(id, LONGEST_VALUE),
    note: note.filter(Boolean).join(" "),
  };
}

export function describeChangedResult(formatters: Pair<Formatter>, [before, after]: Pair<ComparedResult>): ChangeText {
  const versions = [before, after].map(({ emission: { id, timestamp } }) => ({ record: id, timestamp }));
  return { ...describeResult(formatters[1], after), change: changeOf(formatters, versions) };
}

export function describeRow(formatter: Formatter, { record }: Arrival): ChangeText {
  const isNameless = formatter.typesOf(record) && !isSourceRow(formatter.trace, record);
  const subject = isNameless ? (upsertKeyOf(formatter, record) ?? "") : formatter.recordName(record);
  return { subject, change: formatter.value(record, LONGEST_VALUE), note: "" };
}

export function describeChangedRow(formatters: Pair<Formatter>, rows: Pair<Arrival>): ChangeText {
  return { ...describeRow(formatters[1], rows[1]), change: changeOf(formatters, rows) };
}

export function describeMovedRow(formatter: Formatter, [before, after]: Pair<Arrival>): ChangeText {
  return { ...describeRow(formatter, after), change: formatter.words.changes.arrival(before.row + 1, after.row + 1) };
}

type Version = Pick<Arrival, "record" | "timestamp"> & Partial<Pick<Arrival, "key">>;

/** Names only what differs: some fields or the whole value, or else the key or the timestamp. */
function changeOf(formatters: Pair<Formatter>, versions: readonly Version[]): string {
  const { changes, marks } = formatters[1].words;
  const both = <T>(of: (version: Version, formatter: Formatter) => T): Pair<T> =>
    formatters.map((formatter, side) => of(versions[side]!, formatter)) as Pair<T>;
  const values = both(({ record }, { trace }) => trace.valueOf(record));
  const [was, is] = values.map(fieldsOf);
  const shown = (value: unknown): string => showValue(value, LONGEST_VALUE);

  if (showValue(values[0]) === showValue(values[1])) {
    const keys = both(({ key, record }, formatter) => formatter.key(formatter.historyOf({ id: record }), key) ?? "–");
    if (keys[0] !== keys[1]) return changes.key(...keys);
    return changes.timestamp(
      ...both(({ timestamp }, formatter) => (timestamp === -Infinity ? "–" : formatter.time(timestamp))),
    );
  }
  if (versions.every(({ record }, side) => formatters[side]!.typesOf(record))) {
    const [old, now] = both(({ record }, formatter) => cellsOf(formatter, record));
    const isSameShape = [...old.keys()].join() === [...now.keys()].join();
    const cells = isSameShape ? [...now].filter(([name, cell]) => cell !== old.get(name)) : [];
    if (cells.length === 0) return both(({ record }, formatter) => formatter.value(record, LONGEST_VALUE)).join(" → ");
    return cells.map(([name, cell]) => `${name}: ${old.get(name)} → ${cell}`).join(marks.comma);
  }
  const names = haveSameFields(was, is) ? Object.keys(was as object) : [];
  const fields = names.flatMap((name) => {
    const [old, now] = [was, is].map((fields) => (fields as Record<string, unknown>)[name]);
    return showValue(old) === showValue(now)
      ? []
      : `${Array.isArray(was) ? "f" : ""}${name}: ${shown(old)} → ${shown(now)}`;
  });
  return fields.length > 0 ? fields.join(marks.comma) : values.map(shown).join(" → ");
}

/** The text of the key that identifies a row of an updating table. */
function upsertKeyOf(formatter: Formatter, record: number): string | undefined {
  const { upsertKey = [], columns } = formatter.trace.job.operators[operatorOf(record)]!.table ?? {};
  const cells = upsertKey.length > 0 ? cellsOf(formatter, record) : new Map<string, string>();
  return cells.size > 0 ? upsertKey.map((column) => cells.get(columns![column]!.name)).join(", ") : undefined;
}

/** A row's cells, by column name. A row that was too large for the trace has none. */
function cellsOf({ trace }: Formatter, record: number): Map<string, string> {
  const row = trace.valueOf(record);
  const columns = row instanceof RowBase ? trace.job.operators[operatorOf(record)]!.table!.columns : [];
  const cellAt = (position: number, type: Logical): string =>
    showText(showSqlValue((row as RowBase).valueAt(position), type), LONGEST_VALUE);
  return new Map(columns.map(({ name, logical }, position) => [name, cellAt(position, logical)]));
}

function haveSameFields(a: unknown, b: unknown): boolean {
  const namesOf = (value: unknown): string => (typeof value === "object" && value ? Object.keys(value).join() : "");
  return namesOf(a) !== "" && namesOf(a) === namesOf(b);
}
