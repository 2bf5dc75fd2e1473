import type { ParsedFile } from "../formats/parsed-file.ts";
import { decodeText } from "../formats/text-decoding.ts";
import { csvCells, csvRowTexts } from "../sql/connectors/formats/csv-cells.ts";
import { type Spelling, textValueReader } from "../sql/connectors/formats/text-values.ts";
import type { Logical } from "../types/model/logical.ts";
import type { Choices, TimeChoice } from "./choices.ts";
import { cellAt, type Column } from "./columns.ts";
import { readsByLine } from "./line-splitting.ts";
import type { TablePlan } from "./pipeline-plan.ts";
import type { Reading } from "./reading.ts";
import { formatTime } from "./stand-in-rows.ts";
import { ISO, timeText, tryTime } from "./time-fields.ts";

/** A file that has been read for the preview. */
export interface SurveyedFile {
  name: string;
  bytes: Uint8Array;
  reading: Reading;
  parsed: ParsedFile<unknown>;
  columns: readonly Column[];
}

/** Windows add columns with the first three names, and the others are not part of a row. */
const TAKEN_NAMES = ["window_start", "window_end", "window_time", "_arrival", "_partition", "_timestamp"];
const isUsable = (name: unknown): boolean =>
  typeof name === "string" && /^[^\p{Cc}]+$/u.test(name) && !TAKEN_NAMES.includes(name);
const ISO_TEXT = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d{1,9})?Z?$/;

/**
 * How a table of SQL is to read a file. Flink's formats accept far less than the preview does, so if they would read
 * the file in any other way, the table reads a `copy` of its rows as JSON Lines. A job that parses each line itself
 * takes less still.
 */
export function planTable(
  file: SurveyedFile,
  choices: Choices,
  isByLine = false,
): { plan: TablePlan; copy?: Uint8Array } {
  const plan = planDirect(file, choices);
  return plan && (!isByLine || readsByLine(plan, file)) ? { plan } : planCopy(file, choices);
}

function typeOf({ types, hasFractions, path }: Column, records: readonly unknown[]): Logical {
  if (types.join() === "boolean") return { kind: "BOOLEAN" };
  if (types.join() !== "number") return { kind: "STRING" };
  const isWhole = !hasFractions && records.every((record) => Number.isSafeInteger(cellAt(record, path) ?? 0));
  return { kind: isWhole ? "BIGINT" : "DOUBLE" };
}

function planDirect(file: SurveyedFile, choices: Choices): TablePlan | undefined {
  const { name, reading, parsed, columns } = file;
  const { records, badRows, remarks } = parsed;
  const isCsv = reading.format === "csv";
  const isPlain = isCsv || (reading.format === "jsonl" && !reading.kafkaConsole && remarks.length === 0);
  const isReplayed = choices.time && (choices.arrival || choices.partition !== undefined);
  if (!isPlain || isReplayed || reading.encoding || badRows.length > 0 || columns.length === 0) return undefined;
  if (!isUsable(name) || /[:/\\]/.test(name) || !columns.every(({ path }) => path.length > 0 && path.every(isUsable)))
    return undefined;

  const typed = columns.map((column) => ({ path: column.path as string[], type: typeOf(column, records) }));
  const plan: TablePlan = { file: name, format: isCsv ? "csv" : "json", options: {}, columns: typed, key: choices.key };
  if (choices.time && !settleTime(plan, file, choices.time, choices.zone)) return undefined;
  return (isCsv ? readsAsCsv(plan, file) : readsAsJson(plan, records)) ? plan : undefined;
}

/** Records in the plan how its time is read. Returns false if Flink's formats and a plain expression cannot read it. */
function settleTime(
  plan: TablePlan,
  { parsed, columns }: SurveyedFile,
  { columns: joined, format }: TimeChoice,
  zone: string,
): boolean {
  const [index = 0] = joined;
  const column = plan.columns[index]!;
  const cells = parsed.records.map((record) => timeText(record, [columns[index]!]));
  if (joined.length > 1 || cells.some((cell) => tryTime(cell, format!, zone) === undefined)) return false;
  if (format === "epoch-seconds" || format === "epoch-millis") {
    plan.time = { column: index, spelling: format };
    return column.type.kind === "BIGINT";
  }
  if (format !== ISO) return false;

  const spellings: Spelling[] = plan.format === "csv" ? ["csv"] : ["sql", "iso"];
  for (const kind of zone === "UTC" ? (["TIMESTAMP", "TIMESTAMP_LTZ"] as const) : (["TIMESTAMP_LTZ"] as const)) {
    const type = { kind, precision: 3 };
    const spelling = spellings.find((each) => {
      const read = textValueReader(type, each);
      return cells.every((cell) => read(String(cell)) !== undefined);
    });
    if (!spelling) continue;
    column.type = type;
    plan.time = { column: index, spelling: "timestamp" };
    if (spelling === "iso") plan.options["json.timestamp-format.standard"] = "ISO-8601";
    return true;
  }
  plan.time = { column: index, spelling: "iso-text" };
  return zone === "UTC" && cells.every((cell) => ISO_TEXT.test(String(cell)));
}

function readsAsJson({ columns }: TablePlan, records: readonly unknown[]): boolean {
  const isObject = (value: unknown): boolean => typeof value === "object" && !Array.isArray(value);
  const holders = new Map(
    columns.flatMap(({ path }) =>
      path.map((_, depth) => [JSON.stringify(path.slice(0, depth)), path.slice(0, depth)] as const),
    ),
  );
  return records.every(
    (record) => record !== null && [...holders.values()].every((path) => isObject(cellAt(record, path))),
  );
}

/** Whether Flink's CSV gives every cell as the preview shows it. It adds the necessary options to the plan. */
function readsAsCsv(
  { columns, options }: TablePlan,
  { name, bytes, reading, parsed: { records } }: SurveyedFile,
): boolean {
  const { delimiter = "," } = reading;
  const dialect = { delimiter, quote: '"', allowsComments: false, elementDelimiter: ";" };
  const texts = [...csvRowTexts([decodeText(name, bytes, {})], dialect)].flatMap((batch) => batch.records);
  const headerRows = texts.length - records.length;
  // A table of nothing but text would take its header for a row.
  const hasOnlyText = columns.every(({ type }) => type.kind === "STRING");
  if (delimiter.length !== 1 || delimiter === "\\" || headerRows < 0 || headerRows > (hasOnlyText ? 0 : 1))
    return false;
  if (delimiter !== ",") options["csv.field-delimiter"] = delimiter.replace("\t", "\\t");

  const readers = columns.map(({ type }) =>
    textValueReader(type.kind.startsWith("TIME") ? { kind: "STRING" } : type, "csv"),
  );
  function fits(cell: string, position: number, row: number): boolean {
    const { path } = columns[position]!;
    if (row < 0) return cell.trim() === path[0];
    if (cell === "") options["csv.null-literal"] = "";
    return (cell === "" ? null : readers[position]!(cell)) === cellAt(records[row], path);
  }
  try {
    return texts.every((text, index) => {
      const cells = csvCells(text, dialect);
      return (
        cells.length === columns.length && cells.every((cell, position) => fits(cell, position, index - headerRows))
      );
    });
  } catch {
    return false;
  }
}

/** Rows without a time are left out, as the preview says. */
function planCopy(
  { name, reading, parsed: { records }, columns }: SurveyedFile,
  choices: Choices,
): { plan: TablePlan; copy: Uint8Array } {
  const { time, arrival, zone } = choices;
  const isText = reading.format === "text";
  const line: Column = { name: "line", path: [], types: ["text"], hasGaps: false, hasFractions: false, variety: 0 };
  const key = choices.key === undefined ? undefined : columns[choices.key]!;
  const kept = isText ? [line, ...(key ? [key] : [])] : columns;
  const names = freeNames([
    ...kept.map((column) => column.name.replace(/[\p{Cc}. ]+/gu, "_") || "value"),
    "event_time",
  ]);
  const timeType: Logical = { kind: zone === "UTC" ? "TIMESTAMP" : "TIMESTAMP_LTZ", precision: 3 };
  const partition = time && choices.partition !== undefined ? columns[choices.partition]! : undefined;
  const timeOf = (record: unknown, { columns: joined, format }: TimeChoice): number | undefined =>
    tryTime(
      timeText(
        record,
        joined.map((index) => columns[index]!),
      ),
      format!,
      zone,
    );

  const timed = records.map((record) => ({
    record,
    time: time ? timeOf(record, time) : 0,
    arrival: time && arrival ? timeOf(record, arrival) : 0,
  }));
  const rows = timed.filter((row) => row.time !== undefined && row.arrival !== undefined);
  // A partition that no row names would hold the watermark back for good.
  const partitions = [...new Set(partition ? rows.map(({ record }) => cellAt(record, partition.path)) : [])].sort(
    (a, b) => String(a).localeCompare(String(b), "en", { numeric: true }),
  );
  const lines = rows.map((row) =>
    JSON.stringify({
      ...Object.fromEntries(kept.map(({ path }, position) => [names[position], cellAt(row.record, path)])),
      ...(time && { [names.at(-1)!]: formatTime(row.time!, timeType, false) }),
      ...(time && arrival && { _arrival: Math.floor(row.arrival!) }),
      ...(partition && { _partition: partitions.indexOf(cellAt(row.record, partition.path)) }),
    }),
  );
  const plan: TablePlan = {
    file: `${name.replace(/(?<=.)\.[^.]*$/, "").replace(/[^\p{L}\p{N}]+/gu, "_")}_rows.jsonl`,
    format: "json",
    options: {},
    columns: [...kept.map((column) => typeOf(column, records)), ...(time ? [timeType] : [])].map((type, position) => ({
      path: [names[position]!],
      type,
    })),
    time: time && { column: kept.length, spelling: "timestamp" },
    key: key && kept.indexOf(key),
    isTopic: partition !== undefined,
    isCopy: true,
  };
  return { plan, copy: new TextEncoder().encode(lines.map((each) => `${each}\n`).join("")) };
}

function freeNames(wanted: readonly string[]): string[] {
  const taken = new Set(TAKEN_NAMES);
  return wanted.map((name) => {
    let free = name;
    for (let copy = 2; taken.has(free); copy++) free = `${name}_${copy}`;
    taken.add(free);
    return free;
  });
}
