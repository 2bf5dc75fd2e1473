import type { PipelinePlan, TablePlan } from "../../intake/pipeline-plan.ts";
import { quoteName, quoteString } from "../../sql/syntax/keywords.ts";
import { type Logical, logicalName } from "../../types/model/logical.ts";
import { intervalLiteral, LONGEST_INTERVAL } from "./durations.ts";

// Names and values from a file enter the SQL only through `quoteName` and `quoteString`. None goes into a comment.

const COPY_NOTE = [
  "Flink cannot read the file as it is, or replay it",
  "as chosen, so the table reads a copy of its rows.",
];

const indented = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);
const listed = (items: readonly string[]): string => indented(items).join(",\n");

/** A job that counts a file's rows in windows. Lines are kept short for the editor. */
export function startingJob(plan: PipelinePlan): string {
  const { choices, preface = [] } = plan;
  const table = plan.table!;
  const name = quoteName(tableNameOf(table));
  const time = eventTimeOf(table);
  const bound = intervalLiteral(Math.min(choices.boundMillis, LONGEST_INTERVAL));
  const declarations = [
    ...fieldsOf(table.columns, 0),
    ...(time?.expression ? [`${time.name} AS ${time.expression}`] : []),
    ...(time ? [`WATERMARK FOR ${time.name}\n    AS ${time.name} - ${bound}`] : []),
  ];
  const options = Object.entries({
    ...connectorOptions(table, plan.staysOpen),
    format: table.format,
    ...table.options,
  });
  const comments = [...preface, ...(table.isCopy ? COPY_NOTE : [])].map((line) => `-- ${line}\n`).join("");
  const statements = [
    ...(time && choices.zone !== "UTC"
      ? [`SET 'table.local-time-zone' = ${quoteString(zoneOption(choices.zone))}`]
      : []),
    `CREATE TABLE ${name} (\n${listed(declarations)}\n) WITH (\n${listed(options.map((pair) => pair.map(quoteString).join(" = ")))}\n)`,
    time ? countingQuery(table, name, time.name, choices.windowMillis!) : `SELECT * FROM ${name}`,
  ];
  return comments + statements.map((statement) => `${statement};\n`).join("\n");
}

/** A topic's rows are in the file that is named after it. */
function tableNameOf({ file }: TablePlan): string {
  return file.replace(/(?<=.)\.[^.]*$/, "").replace(/[^\p{L}\p{N}]/gu, "_");
}

function connectorOptions(table: TablePlan, staysOpen = false): Record<string, string> {
  if (!table.isTopic) return { connector: "filesystem", path: table.file };
  return {
    connector: "kafka",
    topic: tableNameOf(table),
    "properties.bootstrap.servers": "broker:9092",
    "scan.startup.mode": "earliest-offset",
    ...(!staysOpen && { "scan.bounded.mode": "latest-offset" }),
  };
}

/** Flink writes a fixed offset with GMT before it. */
function zoneOption(zone: string): string {
  return zone.replace(/^(UTC)?(?=[+-])/, "GMT");
}

/** Columns that share the start of their path are the fields of a row. */
function fieldsOf(columns: readonly { path: string[]; type: Logical }[], depth: number): string[] {
  return [...new Set(columns.map(({ path }) => path[depth]!))].map((name) => {
    const within = columns.filter(({ path }) => path[depth] === name);
    const isRow = within[0]!.path.length > depth + 1;
    return `${quoteName(name)} ${isRow ? `ROW<${fieldsOf(within, depth + 1).join(", ")}>` : logicalName(within[0]!.type)}`;
  });
}

function referenceTo({ columns }: TablePlan, column: number): string {
  return columns[column]!.path.map(quoteName).join(".");
}

function freeName({ columns }: TablePlan, wanted: string): string {
  let name = wanted;
  for (let copy = 2; columns.some(({ path }) => path[0] === name || path.at(-1) === name); copy++)
    name = `${wanted}_${copy}`;
  return name;
}

function eventTimeOf(table: TablePlan): { name: string; expression?: string } | undefined {
  if (!table.time) return undefined;
  const { column, spelling } = table.time;
  const cell = referenceTo(table, column);
  if (spelling === "timestamp" && table.columns[column]!.path.length === 1) return { name: cell };
  const expression = {
    timestamp: cell,
    "epoch-seconds": `TO_TIMESTAMP_LTZ(${cell}, 0)`,
    "epoch-millis": `TO_TIMESTAMP_LTZ(${cell}, 3)`,
    "iso-text": `CAST(\n    REPLACE(REPLACE(${cell}, 'T', ' '), 'Z', '')\n    AS TIMESTAMP(3))`,
  }[spelling];
  return { name: freeName(table, "event_time"), expression };
}

function countingQuery(table: TablePlan, name: string, time: string, windowMillis: number): string {
  const key = table.key === undefined ? "" : `${referenceTo(table, table.key)}, `;
  // The bounds are wide, and would push the count out of the Output pane.
  return [
    `SELECT ${key}COUNT(*) AS ${freeName(table, "row_count")},`,
    "  window_start, window_end",
    "FROM TABLE(TUMBLE(",
    `  TABLE ${name}, DESCRIPTOR(${time}),`,
    `  ${intervalLiteral(windowMillis)}))`,
    `GROUP BY ${key}window_start, window_end`,
  ].join("\n");
}
