import type { StandInInfo } from "../../trace/job.ts";
import type { Expression } from "../expressions/expression.ts";
import { isNumeric } from "../expressions/types.ts";
import { columnsIn } from "../plan/rewriting.ts";
import type { TableColumn, TableDefinition } from "../table.ts";
import type { Connector } from "./connector.ts";
import { partsOf } from "./table-rows.ts";

/**
 * Says where a table's rows are looked for, and what the page needs to generate some. The result contains no server
 * address.
 */
export function standInOf(connector: Connector): StandInInfo {
  const { options, format, path, isTopic = false, keyFields } = connector;
  const { table } = options;
  const extensions = format.syntax === "csv" ? ["csv", "jsonl", "json"] : ["jsonl", "json", "csv"];
  const stem = table.name.replace(/[/\\:]/g, "_");
  return {
    table: table.name,
    names: path === undefined ? extensions.map((extension) => `${stem}.${extension}`) : namesOfPath(path),
    isPath: path !== undefined,
    isTopic,
    hasMessageKeys: keyFields !== undefined,
    format: format.name,
    syntax: format.syntax ?? "json",
    envelope: format.envelope,
    includesSchema: format.includesSchema,
    isIso: format.isIso,
    delimiter: format.csv.delimiter,
    elementDelimiter: format.csv.elementDelimiter,
    columns: table.columns.flatMap((column, position) => {
      const { kind, name, type } = column;
      const isKey = table.primaryKey?.includes(position) ?? false;
      const isTime = timeSources(table).some((source) => source.column === column);
      return kind === "physical" ? { name, type, isKey, isTime, timeFormat: timeFormatOf(table, column) } : [];
    }),
    timestampIsTime: timeSources(table).some(({ column }) => column.kind === "metadata"),
    outside: outsideOf(connector),
  };
}

/** The file names to look for. For a path on another machine, only the last part is used. */
export function namesOfPath(written: string): string[] {
  const path = written.replace(/^file:(\/\/(?=\/))?/i, "").replace(/(?<=.)[/\\]+$/, "");
  const lastPart = path.replace(/^.*[/\\]/, "");
  return /^([a-z][a-z\d+.-]+:|[/\\]{2})/i.test(path) ? [lastPart] : [...new Set([path, lastPart])];
}

function outsideOf({ name, options }: Connector): StandInInfo["outside"] {
  const system = /kafka/.test(name)
    ? "kafka"
    : /mongo/.test(name)
      ? "mongodb"
      : /jdbc|mysql/.test(name)
        ? "mysql"
        : undefined;
  const option = system && options.get({ kafka: "topic", mongodb: "collection", mysql: "table-name" }[system]);
  return system && { system, subject: option?.value.split(";")[0] ?? options.table.name };
}

/** The columns that the event time is read from, each with the expression that makes it a time. */
function timeSources({ columns, watermark }: TableDefinition): { column: TableColumn; expression?: Expression }[] {
  const time = watermark && columns[watermark.column]!;
  if (time?.kind !== "computed") return time ? [{ column: time }] : [];
  return columnsIn(time.expression).map((position) => ({ column: columns[position]!, expression: time.expression }));
}

function timeFormatOf(table: TableDefinition, column: TableColumn): string | undefined {
  const expression = timeSources(table).find((source) => source.column === column)?.expression;
  if (!expression) return undefined;
  const parts = partsOf(expression);
  const constantOf = (name: RegExp): unknown =>
    parts
      .flatMap((part) =>
        part.kind === "call" && name.test(part.name) ? part.operands.slice(1, 2).flatMap(partsOf) : [],
      )
      .find((operand) => operand.kind === "literal")?.value;
  if (column.type.kind === "STRING") {
    const pattern = constantOf(/^(TO_TIMESTAMP|TO_TIMESTAMP_LTZ|UNIX_TIMESTAMP)$/);
    return typeof pattern === "string" ? pattern : "yyyy-MM-dd HH:mm:ss";
  }
  if (!isNumeric(column.type)) return undefined;
  const takesSeconds =
    constantOf(/^TO_TIMESTAMP_LTZ$/) === 0 ||
    parts.some((part) => part.kind === "call" && part.name === "FROM_UNIXTIME");
  const scale = ((takesSeconds ? 1 : 1000) * Number(constantOf(/^\/$/) ?? 1)) / Number(constantOf(/^\*$/) ?? 1);
  return { 1: "epoch-seconds", 1e6: "epoch-micros" }[scale] ?? "epoch-millis";
}
