import type { PrintTarget, TableSpec } from "../../api/graph.ts";
import type { ResultLine } from "../../engine/outcome.ts";
import type { Step } from "../../engine/steps.ts";
import { sqlConnectorMessages } from "../../messages/en/sql-connector.ts";
import type { OperatorInfo } from "../../trace/job.ts";
import type { Logical } from "../../types/model/logical.ts";
import { type RowData, SHORT_KINDS } from "../../types/rows/row-base.ts";
import { printRow, printValue } from "../expressions/printing.ts";
import { isInteger } from "../expressions/types.ts";
import { TableOperator, tableSpec } from "../operators/table-operator.ts";
import type { PlanNodeOf } from "../plan/plan-node.ts";
import type { TableSettings } from "../settings.ts";
import { type Span, SqlError } from "../span.ts";
import { isPersisted, type TableDefinition } from "../table.ts";
import { connectorOf } from "./connector.ts";
import { checkMetadata } from "./metadata.ts";

/** Checks that a table can be written to, and says which changes it takes. `span` is that of the `INSERT INTO`. */
export function describeSink(table: TableDefinition, span: Span): "inserts" | "upserts" | "all" {
  const connector = connectorOf(table);
  if (!connector.accepts) throw new SqlError(sqlConnectorMessages.onlySource(table.name, connector.name), span);
  checkMetadata(connector, true);
  printInfoOf(table);
  sinkParallelismOf(table);
  return connector.accepts;
}

/** What the table's own options ask for. */
export function sinkParallelismOf(table: TableDefinition): number | undefined {
  return connectorOf(table).options.parallelism("sink.parallelism");
}

/** No sink reaches another system. Each prints what it would write, as Flink's `print` connector does. */
export function sinkSpecOf(node: PlanNodeOf<"Sink">, settings: TableSettings): TableSpec {
  const { destination } = node;
  const print =
    destination.kind === "table" ? printInfoOf(destination.table, settings.writesTo) : { sinkName: "", to: "stdout" };
  return tableSpec(PrintRowsOperator, node, settings, { kind: "print", print });
}

function printInfoOf(table: TableDefinition, writesTo: PrintTarget = "stdout"): NonNullable<OperatorInfo["print"]> {
  const { name, options } = connectorOf(table);
  if (name !== "print") return { sinkName: table.name, to: writesTo };
  return {
    sinkName: table.name,
    to: options.boolean("standard-error") ? "stderr" : "stdout",
    prefix: options.get("print-identifier")?.value ?? "",
  };
}

class PrintRowsOperator extends TableOperator<PlanNodeOf<"Sink">> {
  protected createStep(): Step {
    const { destination, clauses } = this.node;
    const columns = destination.kind === "table" ? destination.table.columns.filter(isPersisted) : this.node.columns;
    const required = columns.flatMap(({ name, type }, position) => (type.notNull ? { name, position } : []));
    return (value, timestamp) => {
      const row = value as RowData;
      for (const { name, position } of required)
        if (row.valueAt(position) === null) throw new SqlError(sqlConnectorMessages.nullInSink(name), clauses[0]!);
      this.print(row, timestamp);
    };
  }

  private print(row: RowData, timestamp: number): void {
    const { context, info, watermark, record, rowType } = this;
    const { ms, step } = context.now;
    const { destination } = this.node;
    const printed = destination.kind === "result" ? destination.format?.(row) : undefined;
    const text = context.settings.format === "text" && printed !== undefined ? printed : printRow(row, rowType);
    const line: ResultLine = {
      kind: "result",
      ms,
      step,
      operator: info.id,
      subtask: context.index,
      text,
      timestamp,
      watermark,
      record,
    };
    if (context.settings.format === "jsonl") {
      const cells = rowType.fields.map((type, position) => printValue(row.valueAt(position), type));
      line.row = { kind: SHORT_KINDS[row.kind], cells, json: jsonOf(row, rowType) };
      if (printed !== undefined) line.printed = printed;
    }
    context.addLine(line);
  }
}

/** Numbers that JSON can hold exactly stay numbers. Decimals and times are text, as they are printed. */
function jsonOf(value: unknown, type: Logical): string {
  if (value === null || typeof value === "boolean") return String(value);
  const isNumber = isInteger(type) || type.kind === "DOUBLE" || type.kind === "FLOAT";
  if (isNumber && Number.isFinite(value)) return String(Number(printValue(value, type)));
  const objectOf = (entries: [string, string][]): string =>
    `{${entries.map(([key, json]) => `${JSON.stringify(key)}:${json}`)}}`;
  switch (type.kind) {
    case "ARRAY":
      return `[${(value as unknown[]).map((element) => jsonOf(element, type.element))}]`;
    case "MAP":
      return objectOf(
        [...(value as Map<unknown, unknown>)].map(([key, each]) => [
          printValue(key, type.key),
          jsonOf(each, type.value),
        ]),
      );
    case "MULTISET":
      return objectOf(
        [...(value as Map<unknown, number>)].map(([key, count]) => [printValue(key, type.element), String(count)]),
      );
    case "ROW":
      return objectOf(type.fields.map((field, at) => [type.names[at]!, jsonOf((value as RowData).valueAt(at), field)]));
    default:
      return JSON.stringify(printValue(value, type));
  }
}
