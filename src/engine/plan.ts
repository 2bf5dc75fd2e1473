import { declaredTypeOf } from "../api/declared-types.ts";
import type { Graph, GraphInput, GraphNode, Partitioning, Tap } from "../api/graph.ts";
import { defaultKeyGroups } from "../binary/key-groups.ts";
import { engineMessages } from "../messages/en/engine.ts";
import { CodedError, type Message } from "../messages/message.ts";
import type { Span } from "../messages/span.ts";
import type { EdgeInfo, JobDescription, OperatorInfo } from "../trace/job.ts";
import { fallbacksIn } from "../types/model/physical.ts";
import { detailsOf, typeSourceOf } from "./operator-details.ts";

/** A graph with its parallelism, partitioning and chains settled. */
export interface Plan {
  graph: Graph;
  job: JobDescription;
  /** For each of the job's edges, its partitioning with the user's functions. */
  partitionings: Partitioning[];
}

/** A mistake in how a graph fits together, at the line of the call that made it. */
export class PlanError extends CodedError {
  /** The place of a mistake in SQL text. `line` then counts in that text too. */
  declare readonly span?: Span;

  constructor(
    message: Message,
    readonly line: number | undefined,
  ) {
    super(message);
  }
}

export function planJob(graph: Graph, collectLimit: number): Plan {
  const { nodes, config, ignoredSettings } = graph;
  const ids = new Map(nodes.map((node, id) => [node, id]));
  const parallelismOf = (node: GraphNode): number => node.parallelism ?? config.parallelism ?? 1;
  const operators: OperatorInfo[] = [];
  const edges: EdgeInfo[] = [];
  const partitionings: Partitioning[] = [];

  function partitioningOf(tap: Tap, node: GraphNode): Partitioning {
    const [senders, receivers] = [parallelismOf(tap.node), parallelismOf(node)];
    if (tap.partitioning?.kind === "forward" && senders !== receivers) {
      throw new PlanError(engineMessages.forwardChangesParallelism(senders, receivers), tap.partitioning.line);
    }
    return tap.partitioning ?? { kind: senders === receivers ? "forward" : "rebalance" };
  }

  nodes.forEach((node, id) => {
    const inlets = node.inputs.flatMap(({ taps }: GraphInput, input) => taps.map((tap) => ({ tap, input })));
    let task = id;
    for (const { tap, input } of inlets) {
      const partitioning = partitioningOf(tap, node);
      const from = ids.get(tap.node)!;
      const chained =
        config.chaining &&
        inlets.length === 1 &&
        partitioning.kind === "forward" &&
        node.chaining === "always" &&
        tap.node.chaining !== "never";
      if (chained) task = operators[from]!.task;
      const { sideOutput, selected } = tap;
      const declared = declaredTypeOf(tap);
      if (declared && !config.genericTypes && fallbacksIn(declared).some(({ type }) => type.reason !== "subclasses")) {
        const line = (sideOutput === undefined ? tap.node.settingLines.returns : undefined) ?? tap.node.line;
        throw new PlanError(engineMessages.genericDeclared(tap.node.name), line);
      }
      edges.push({ from, to: id, input, partitioning: partitioning.kind, sideOutput, selected, declared, chained });
      partitionings.push(partitioning);
    }

    const parallelism = parallelismOf(node);
    const keyGroups = node.maxParallelism ?? config.maxParallelism ?? defaultKeyGroups(parallelism);
    if (parallelism > keyGroups) {
      const line = node.settingLines.maxParallelism ?? node.settingLines.parallelism ?? node.line;
      throw new PlanError(engineMessages.aboveMaxParallelism(node.name, parallelism, keyGroups), line);
    }
    if (node.uid !== undefined && nodes.findIndex(({ uid }) => uid === node.uid) < id) {
      throw new PlanError(engineMessages.duplicateUid(JSON.stringify(node.uid)), node.settingLines.uid);
    }
    operators.push({
      id,
      kind: node.spec.kind === "table" ? node.spec.details.kind : node.spec.kind,
      name: node.name,
      uid: node.uid,
      line: node.line,
      parallelism,
      keyGroups,
      task,
      typedBy: typeSourceOf(node.spec),
      table: node.table,
      ...detailsOf(node.spec, config),
    });
  });

  return {
    graph,
    partitionings,
    job: {
      operators,
      edges,
      watermarkInterval: config.watermarkInterval,
      checkpointInterval: config.checkpointInterval,
      restartRule: config.restartRule,
      pace: config.pace,
      ignoredSettings,
      collectLimit,
    },
  };
}
