import type { DataStream } from "../../api/data-stream.ts";
import type { GraphNode, TableSpec } from "../../api/graph.ts";
import { sqlApiMessages } from "../../messages/en/sql-api.ts";
import type { LogicalRow } from "../../types/model/logical.ts";
import { assignerSpecOf } from "../connectors/watermarks.ts";
import { rowTypeOf } from "../operators/table-operator.ts";
import { columnAt, namesOf, reshape, scan } from "../resolve/algebra.ts";
import { defineTable, positionIn } from "../resolve/create-table.ts";
import { refuseRepeats } from "../resolve/from.ts";
import type { Relation } from "../resolve/relation.ts";
import type { Session } from "../resolve/session.ts";
import type { TableSettings } from "../settings.ts";
import { type Span, SqlError } from "../span.ts";
import type { ColumnSyntax } from "../syntax/ast.ts";
import { type Changes, isInsertOnly, type TableDefinition } from "../table.ts";
import { type InputConversion, InputConversionOperator, rowtimeAs, takesSourceWatermarks } from "./input-conversion.ts";
import type { Schema } from "./schema.ts";
import { spanOfCall } from "./sql-text.ts";
import { declaredFieldsOf, sampledFieldsOf } from "./stream-type.ts";

export interface StreamTable {
  name: string;
  stream: DataStream<unknown>;
  schema: Schema;
  changes: Changes;
  /** The records' fields, where the caller knows them better than the stream's physical type does. */
  fields?: LogicalRow;
  /** The zone to use instead of the session's, for a record's timestamp that becomes a `TIMESTAMP`. */
  zone?: string;
}

/** The rows of a table that is made from a stream. A schema that lists fields also chooses and orders the columns. */
export function readStream(given: StreamTable, session: Session): Relation {
  const { name, stream, schema, changes, zone } = given;
  const span = spanOfCall();
  const { declared } = schema;
  refuseRepeats(declared.columns.map((column) => column.name));
  const listed = declared.columns.filter(({ kind }) => kind === "physical");
  const known = given.fields ?? declaredFieldsOf(stream);
  const isSampled = !known && listed.length === 0;
  const fields = isSampled ? sampledFieldsOf(stream, span) : known;
  const columns = [
    ...(fields ? physicalColumns(fields, listed, span) : listed),
    ...declared.columns.filter(({ kind }) => kind !== "physical"),
  ];
  const declaration = { ...declared, columns, partitionedBy: [], options: [], span };
  const table: TableDefinition = {
    ...defineTable(name, declaration, session.context),
    stream: {
      changes,
      open: () => [{ node: addInput(stream, table, isSampled, { ...session.settings, ...(zone && { zone }) }) }],
    },
  };
  checkStreamTable(table, changes);

  const rows = scan(table, span);
  if (listed.length === 0) return rows;
  const chosen = declared.columns.map((column) => columnAt(rows, positionIn(namesOf(table), column.name), span));
  return reshape(rows, chosen, span);
}

/** The stream's fields, with the types that the schema gives to some. */
function physicalColumns({ names, fields }: LogicalRow, listed: readonly ColumnSyntax[], span: Span): ColumnSyntax[] {
  const columns = names.map((name, position): ColumnSyntax => ({
    kind: "physical",
    name: { name, isQuoted: true, span },
    type: fields[position]!,
    span,
  }));
  for (const column of listed) columns[positionIn(names, column.name)] = column;
  return columns;
}

function checkStreamTable({ columns, primaryKey, span }: TableDefinition, changes: Changes): void {
  columns.forEach((column, position) => {
    if (column.kind !== "metadata") return;
    if (column.key !== "rowtime") throw new SqlError(sqlApiMessages.unknownMetadata(column.key), column.span);
    rowtimeAs(column, position);
  });
  if (!isInsertOnly(changes) && !changes.updateBefore && !primaryKey)
    throw new SqlError(sqlApiMessages.upsertsNeedKey(), span);
}

function addInput(
  { builder, input }: DataStream<unknown>,
  table: TableDefinition,
  isSampled: boolean,
  settings: TableSettings,
): GraphNode {
  const conversion: InputConversion = { table, isSampled, zone: settings.zone };
  const spec: TableSpec = {
    kind: "table",
    details: { kind: "map" },
    create: (context, info) => new InputConversionOperator(context, info, conversion),
  };
  const node = builder.add("DataStreamToTable", spec, [{ taps: input.taps }]);
  node.line = table.span.within?.line;
  node.parallelism = input.taps[0]!.node.parallelism;
  node.declared = { kind: "binaryRow", row: rowTypeOf(table.columns) };
  if (!table.watermark || takesSourceWatermarks(table)) return node;
  const assigner = builder.add("WatermarkAssigner", assignerSpecOf(table, settings), [{ taps: [{ node }] }]);
  assigner.parallelism = node.parallelism;
  assigner.line = table.watermark.span.within?.line;
  assigner.declared = node.declared;
  return assigner;
}
