import type { Span } from "../span.ts";
import { type Changes, INSERT_ONLY } from "../table.ts";
import type { PlanColumn, PlanNode, PlanNodeOf } from "./plan-node.ts";
import { UNWRITTEN } from "./rewriting.ts";
import { upsertKeysOf } from "./upsert-keys.ts";

type Unfinished<Node> = Node extends PlanNode ? Omit<Node, "changes" | "upsertKeys"> : never;

/** A node whose kinds of change have not been derived yet. */
export type NodeDraft = Unfinished<PlanNode>;

export const UPDATES: Changes = { updateBefore: false, updateAfter: true, deletes: false };
export const UPDATES_AND_DELETES: Changes = { ...UPDATES, deletes: true };

/** Whether a node also emits `UPDATE_BEFORE` is settled later, from the sink down. */
export function createNode<Draft extends NodeDraft>(
  draft: Draft,
  changes: Changes = INSERT_ONLY,
): PlanNodeOf<Draft["kind"]> {
  const clauses = distinctClauses(draft.clauses);
  const node = { ...draft, clauses, changes, upsertKeys: [] } as PlanNode;
  node.upsertKeys = upsertKeysOf(node);
  return node as PlanNodeOf<Draft["kind"]>;
}

export function distinctClauses(clauses: readonly Span[]): Span[] {
  const isFirst = (span: Span, position: number): boolean =>
    clauses.findIndex(({ start, end }) => start === span.start && end === span.end) === position;
  return clauses.filter((span, position) => span !== UNWRITTEN && isFirst(span, position));
}

export function changesOfAll(nodes: readonly PlanNode[]): Changes {
  return {
    updateBefore: false,
    updateAfter: nodes.some(({ changes }) => changes.updateAfter),
    deletes: nodes.some(({ changes }) => changes.deletes),
  };
}

/** After an operator that does not keep to windows, their bounds are ordinary columns. */
export function withoutWindows(columns: readonly PlanColumn[]): PlanColumn[] {
  return columns.map((column) => ({ ...column, window: undefined }));
}

/** The node that a chain of steps gets its updates from. */
export function originOfUpdates(node: PlanNode): PlanNode {
  const passesOn = ["Calc", "Expand", "Correlate", "Union", "WindowTableFunction", "LookupJoin", "TemporalJoin"];
  const updating = node.inputs.find(({ changes }) => changes.updateAfter || changes.deletes);
  return updating && (passesOn.includes(node.kind) || node.kind === "ChangelogNormalize")
    ? originOfUpdates(updating)
    : node;
}

/** Every node of a plan once, each after its inputs. */
export function nodesOf(sinks: readonly PlanNode[]): PlanNode[] {
  const nodes = new Set<PlanNode>();
  function visit(node: PlanNode): void {
    if (nodes.has(node)) return;
    node.inputs.forEach(visit);
    nodes.add(node);
  }
  sinks.forEach(visit);
  return [...nodes];
}
