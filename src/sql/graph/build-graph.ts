import { applyOption } from "../../api/job-options.ts";
import type { GraphBuilder } from "../../api/graph-builder.ts";
import type { GraphInput, GraphNode, Partitioning, TableSpec, Tap } from "../../api/graph.ts";
import { sqlPlanMessages } from "../../messages/en/sql-plan.ts";
import { sinkParallelismOf, sinkSpecOf } from "../connectors/sinks.ts";
import { addSource, addValues, lookupRowsOf } from "../connectors/sources.ts";
import { changelogSpecOf } from "../operators/changelog/specs.ts";
import { joinSpecOf } from "../operators/joins/specs.ts";
import { overSpecOf } from "../operators/over/specs.ts";
import { statelessSpecOf } from "../operators/stateless.ts";
import { rowTypeOf } from "../operators/table-operator.ts";
import { windowSpecOf } from "../operators/windows/specs.ts";
import { nameOf } from "../plan/explain.ts";
import type { PlanNode, PlanNodeOf } from "../plan/plan-node.ts";
import { persistedKey } from "../plan/sinks.ts";
import type { TableSettings } from "../settings.ts";
import { SqlError } from "../span.ts";
import { isInsertOnly, type TableDefinition } from "../table.ts";
import { keySelectorOf, partitioningOf } from "./keys.ts";
import { tableInfoOf } from "./table-info.ts";

type Taps = readonly Tap[];
type OperatorNode = Exclude<PlanNode, { kind: "TableSourceScan" | "Values" | "Union" }>;

export interface PlanOptions {
  /** Whether the SQL is the script itself, and not a string in it. */
  hasPlaces: boolean;
}

/** Adds a plan's operators to a graph. For each sink it gives the taps of its rows, which a `stream` is made from. */
export function addPlan(
  builder: GraphBuilder,
  sinks: readonly PlanNode[],
  settings: TableSettings,
  options: PlanOptions,
): Tap[][] {
  if (settings.watermarkInterval !== undefined) builder.config.watermarkInterval = settings.watermarkInterval;
  for (const { key, value, line } of settings.recoveryOptions ?? []) applyOption(builder, key, value, line);
  const plan = new PlanBuilder(builder, settings, options);
  return sinks.map((sink) => [...plan.tapsOf(sink)]);
}

class PlanBuilder {
  private readonly added = new Map<PlanNode, Taps>();

  constructor(
    private readonly builder: GraphBuilder,
    private readonly settings: TableSettings,
    private readonly options: PlanOptions,
  ) {}

  tapsOf(node: PlanNode): Taps {
    const taps = this.added.get(node) ?? this.add(node);
    this.added.set(node, taps);
    return taps;
  }

  private add(node: PlanNode): Taps {
    const { builder, settings } = this;
    switch (node.kind) {
      case "TableSourceScan":
        if (node.isLookedUp) return this.describeSource(node, lookupRowsOf(builder, node.table, settings));
        return node.table.stream ? this.addStream(node) : this.describeSource(node, addSource(builder, node, settings));
      case "Values":
        return this.describeSource(node, addValues(builder, node, settings));
      case "Union":
        return node.inputs.flatMap((input) => this.tapsOf(input));
      case "Sink":
        return node.destination.kind === "stream" ? this.tapsOf(node.inputs[0]!) : this.addOperator(node);
      default:
        return this.addOperator(node);
    }
  }

  private addStream(scan: PlanNodeOf<"TableSourceScan">): Taps {
    const taps = scan.table.stream!.open();
    for (const { node } of taps) node.table ??= tableInfoOf(scan, this.settings, false);
    return taps;
  }

  /** A table may take two nodes, of which the second makes its watermarks. */
  private describeSource(scan: PlanNode, nodes: readonly GraphNode[]): Taps {
    const watermark = scan.kind === "TableSourceScan" ? scan.table.watermark : undefined;
    nodes.forEach((node, position) => {
      const isAssigner = position > 0 && watermark;
      this.describe(node, isAssigner ? { ...scan, clauses: [watermark.span] } : scan);
      if (isAssigner) node.table.operator = "WatermarkAssigner";
    });
    return [{ node: nodes.at(-1)! }];
  }

  private addOperator(node: OperatorNode): Taps {
    const { builder, settings } = this;
    const inputs = node.inputs.map((_, side) => this.inputOf(node, side));
    const { node: upstream, partitioning } = inputs[0]!.taps[0]!;
    const added = builder.add(nameOf(node), specOf(node, settings), inputs, partitioning?.kind !== "global");
    // As in Flink, an operator without an exchange before it runs as wide as its input does, and so does any part of a sink.
    if (!partitioning || node.kind === "SinkMaterializer") added.parallelism = upstream.parallelism;
    else if (added.canBeParallel) added.parallelism = this.builder.defaultParallelism(settings.parallelism);
    if (node.kind === "Sink" && node.destination.kind === "table") this.widen(added, node, node.destination.table);
    if (node.kind === "Sink" && node.destination.kind === "result" && node.destination.format) added.parallelism = 1;
    added.maxParallelism = settings.maxParallelism;
    this.describe(added, node);
    added.line ??= upstream.line;
    return [{ node: added }];
  }

  /** A sink with a parallelism of its own gets all changes of a key from one subtask, so that they stay in order. */
  private widen(added: GraphNode, sink: PlanNode, table: TableDefinition): void {
    const inherited = added.parallelism ?? this.builder.config.parallelism ?? 1;
    const own = sinkParallelismOf(table) ?? inherited;
    if (own === inherited) return;
    added.parallelism = own;
    const key = persistedKey(table);
    if (!key && !isInsertOnly(sink.changes))
      throw new SqlError(sqlPlanMessages.parallelUpdatesNeedKey(table.name), sink.clauses[0]!);
    if (!key || own === 1) return;
    const partitioning = partitioningOf(sink.columns, key);
    added.inputs[0]!.taps = added.inputs[0]!.taps.map((tap) => ({ ...tap, partitioning }));
  }

  private inputOf(node: OperatorNode, side: number): GraphInput {
    const input = node.inputs[side]!;
    const through = (partitioning: Partitioning, taps: Taps): Taps => taps.map((tap) => ({ ...tap, partitioning }));
    if (node.kind === "LookupJoin")
      return { taps: side === 0 ? this.tapsOf(input) : through({ kind: "broadcast" }, this.tapsOf(input)) };
    const keys =
      "join" in node ? [node.join.leftKeys, node.join.rightKeys][side] : "keys" in node ? node.keys : undefined;
    if (!keys) return { taps: this.tapsOf(input) };
    const hashed = input.kind === "Expand" ? keys.filter((key) => !input.columns[key]!.followsFromSet) : keys;
    return {
      taps: through(partitioningOf(input.columns, hashed), this.tapsOf(input)),
      key: keySelectorOf(input.columns, keys),
    };
  }

  private describe(added: GraphNode, node: PlanNode): void {
    const { hasPlaces } = this.options;
    added.declared = { kind: "binaryRow", row: rowTypeOf(node.columns) };
    added.table = tableInfoOf(node, this.settings, hasPlaces);
    added.line = hasPlaces ? node.clauses[0]?.line : node.clauses[0]?.within?.line;
  }
}

function specOf(node: OperatorNode, settings: TableSettings): TableSpec {
  switch (node.kind) {
    case "Calc":
    case "Expand":
    case "Correlate":
    case "DropUpdateBefore":
      return statelessSpecOf(node, settings);
    case "Sink":
      return sinkSpecOf(node, settings);
    case "WindowTableFunction":
    case "WindowAggregate":
    case "GroupWindowAggregate":
    case "WindowRank":
    case "WindowDeduplicate":
    case "WindowJoin":
      return windowSpecOf(node, settings);
    case "OverAggregate":
    case "OrderedOverAggregate":
    case "TemporalSort":
      return overSpecOf(node, settings);
    case "Join":
    case "IntervalJoin":
    case "TemporalJoin":
    case "LookupJoin":
      return joinSpecOf(node, settings);
    default:
      return changelogSpecOf(node, settings);
  }
}
