import { decodedFeed } from "../../engine/sources/decoded-feed.ts";
import type { GraphBuilder } from "../../api/graph-builder.ts";
import type { GraphNode, SourceSpec, TableOrigin } from "../../api/graph.ts";
import { type FeedHost, pacedOptions } from "../../engine/sources/feed-host.ts";
import { defaultArrival, type NamedInput } from "../../engine/sources/feed.ts";
import { PreloadedFeed } from "../../engine/sources/preloaded-feed.ts";
import { SequenceFeed } from "../../engine/sources/sequence-feed.ts";
import { sqlConnectorMessages } from "../../messages/en/sql-connector.ts";
import { GenericRow } from "../../types/rows/object-array-row.ts";
import { RowKind } from "../../types/rows/row-base.ts";
import { compileProjection } from "../expressions/compile.ts";
import { rowTypeOf } from "../operators/table-operator.ts";
import type { PlanNodeOf } from "../plan/plan-node.ts";
import type { TableSettings } from "../settings.ts";
import { type Span, SqlError } from "../span.ts";
import type { Changes, TableDefinition } from "../table.ts";
import { connectorOf } from "./connector.ts";
import { createDatagenFeed } from "./datagen.ts";
import { createFileFeed } from "./file-source.ts";
import { checkMetadata } from "./metadata.ts";
import { standInOf } from "./stand-in.ts";
import { neededColumns, type Scan, sourceScope } from "./table-rows.ts";
import { assignerSpecOf, readWatermarkOptions, topicWatermarks } from "./watermarks.ts";

/** Checks that a table can be read, and says which kinds of row it gives. `span` is where a query names it. */
export function describeSource(table: TableDefinition, span: Span): { changes: Changes } {
  const connector = connectorOf(table);
  const { name, changes, options } = connector;
  if (!changes) throw new SqlError(sqlConnectorMessages.onlySink(table.name, name), span);
  checkMetadata(connector, false);
  if (connector.isTopic) readWatermarkOptions(options);
  options.parallelism("scan.parallelism");
  const expression = table.watermark?.expression;
  if (expression?.kind === "call" && expression.name === "SOURCE_WATERMARK")
    throw new SqlError(
      sqlConnectorMessages.noSourceWatermark(name, table.columns[table.watermark!.column]!.name),
      expression.span,
    );
  return { changes };
}

/** Adds a table's source, and then the operator that makes its watermarks, unless the source does that. */
export function addSource(
  builder: GraphBuilder,
  { table, columns, used }: PlanNodeOf<"TableSourceScan">,
  settings: TableSettings,
): GraphNode[] {
  const { options, isTopic, staysOpen, datagen } = connectorOf(table);
  const spec: SourceSpec = {
    kind: "source",
    origin: originOf({ table, columns, isNeeded: neededColumns(table, used), settings }, false),
    options: datagen ? {} : { bounded: !staysOpen },
    ...(isTopic && table.watermark && topicWatermarks(options, settings)),
  };
  const source = builder.add(table.name, spec, []);
  const parallelism = builder.defaultParallelism(settings.parallelism);
  source.parallelism = options.parallelism("scan.parallelism") ?? parallelism;
  if (isTopic || !table.watermark) return [source];
  const assigner = builder.add("WatermarkAssigner", assignerSpecOf(table, settings), [{ taps: [{ node: source }] }]);
  assigner.parallelism = source.parallelism;
  return [source, assigner];
}

/** Adds a source that gives all of a table's rows before the clock starts. */
export function lookupRowsOf(builder: GraphBuilder, table: TableDefinition, settings: TableSettings): GraphNode[] {
  const { name, datagen, options } = connectorOf(table);
  if (datagen) throw new SqlError(sqlConnectorMessages.noLookup(table.name, name), options.get("connector")!.valueSpan);
  const origin = originOf({ table, columns: table.columns, isNeeded: neededColumns(table), settings }, true);
  return [builder.add(table.name, { kind: "source", origin, options: { bounded: true } }, [], false)];
}

function originOf(scan: Scan, isPreloaded: boolean): TableOrigin {
  const connector = connectorOf(scan.table);
  const { datagen } = connector;
  if (datagen) {
    return {
      kind: "table",
      details: { hasArrival: true },
      isEndless: datagen.count === Infinity,
      createFeed: (_, host: FeedHost) => createDatagenFeed(scan, datagen, host),
    };
  }
  const standIn = standInOf(connector);
  return {
    kind: "table",
    details: { standIn, input: standIn.names[0] },
    createFeed: (files: NamedInput[], host: FeedHost) => createFileFeed(scan, connector, files, host, isPreloaded),
  };
}

export function addValues(
  builder: GraphBuilder,
  { rows, columns }: PlanNodeOf<"Values">,
  settings: TableSettings,
): GraphNode[] {
  const type = rowTypeOf(columns);
  const noRow = GenericRow.of();
  const origin: TableOrigin = {
    kind: "table",
    details: {},
    createFeed(_, host: FeedHost) {
      const { context } = host;
      const { arrival = defaultArrival } = pacedOptions(host);
      const numbers =
        rows.length > 0 ? new SequenceFeed(0, rows.length, arrival, 0, 1) : new PreloadedFeed({ records: [] });
      return decodedFeed<number>(numbers, (number) => {
        const values = compileProjection(rows[number]!, sourceScope(context, settings))(noRow);
        return [new GenericRow(RowKind.INSERT, values, type)];
      });
    },
  };
  return [builder.add("Values", { kind: "source", origin, options: {} }, [], false)];
}
