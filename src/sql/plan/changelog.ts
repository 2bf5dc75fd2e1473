import { sqlPlanMessages } from "../../messages/en/sql-plan.ts";
import type { Message } from "../../messages/message.ts";
import { type Span, SqlError } from "../span.ts";
import { isInsertOnly } from "../table.ts";
import { createNode, originOfUpdates } from "./nodes.ts";
import type { PlanNode, PlanNodeOf } from "./plan-node.ts";
import { columnsIn, includesAll, positionsOf } from "./rewriting.ts";
import { trendsOf } from "./trends.ts";
import { withinPartitions } from "./upsert-keys.ts";

/** How updates travel: as `UPDATE_BEFORE` and `UPDATE_AFTER`, or as the second alone. */
export type UpdateMode = "retract" | "upsert";

/** `user` is what takes only inserts, in SQL's words. */
export function requireInserts(input: PlanNode, user: string, span: Span): void {
  if (isInsertOnly(input.changes)) return;
  throw new SqlError(sqlPlanMessages.takesNoUpdates(user, describeUpdates(input)), span);
}

export function describeUpdates(node: PlanNode): Message {
  const origin = originOfUpdates(node);
  const line = origin.clauses[0]?.line ?? 1;
  if (origin.kind === "TableSourceScan") return sqlPlanMessages.updatedByTable(origin.table.name);
  if (origin.kind === "GroupAggregate") return sqlPlanMessages.updatedByAggregate(line);
  if (origin.kind === "GroupWindowAggregate") return sqlPlanMessages.updatedByFiring(line);
  if (origin.kind === "OrderedOverAggregate") return sqlPlanMessages.updatedByOver(line);
  return origin.kind === "Join" ? sqlPlanMessages.updatedByJoin(line) : sqlPlanMessages.updatedByRanking(line);
}

/**
 * Decides, from a sink down, which nodes emit `UPDATE_BEFORE`. Each node asks its inputs for as little as it can work
 * with.
 */
export class UpdateModes {
  private readonly known = {
    retract: new Map<PlanNode, PlanNode | undefined>(),
    upsert: new Map<PlanNode, PlanNode | undefined>(),
  };

  /** The plan below a node if the node is to emit in this mode, or undefined if that is impossible. */
  emitting(node: PlanNode, wanted: UpdateMode): PlanNode | undefined {
    const mode = node.changes.updateAfter ? wanted : "retract";
    const known = this.known[mode];
    if (!known.has(node)) known.set(node, this.settle(node, mode));
    return known.get(node);
  }

  preferringUpserts(node: PlanNode): PlanNode | undefined {
    return this.emitting(node, "upsert") ?? this.emitting(node, "retract");
  }

  private settle(node: PlanNode, mode: UpdateMode): PlanNode | undefined {
    const [first, second] = node.inputs as [PlanNode, PlanNode];
    const allEmitting = (asked: UpdateMode): (PlanNode | undefined)[] =>
      node.inputs.map((input) => this.emitting(input, asked));
    switch (node.kind) {
      case "TableSourceScan":
        return scanEmitting(node, mode);
      case "Calc":
        return mode === "upsert" && needsRetractions(node) ? undefined : withInputs(node, mode, allEmitting(mode));
      case "Expand":
      case "Correlate":
      case "Union":
      case "WindowTableFunction":
        return withInputs(node, mode, allEmitting(mode));
      case "LookupJoin":
        return withInputs(node, mode, [this.emitting(first, mode), second]);
      case "TemporalJoin":
        return withInputs(node, mode, [this.emitting(first, mode), this.preferringUpserts(second)]);
      case "ChangelogNormalize":
        if (mode === "upsert" && !node.condition && !hasMetadata(first)) return this.emitting(first, mode);
        return withInputs(node, mode, allEmitting("upsert"));
      case "Join":
        return mode === "upsert" && !takesUpserts(node) ? undefined : withInputs(node, mode, allEmitting(mode));
      case "Rank":
      case "SortLimit":
      case "Limit":
        return this.settleRank(node, mode);
      default:
        return withInputs(node, mode, allEmitting("retract"));
    }
  }

  private settleRank(rank: PlanNodeOf<"Rank">, mode: UpdateMode): PlanNode | undefined {
    const [input] = rank.inputs as [PlanNode];
    const [inputKey] = withinPartitions(input.upsertKeys, rank.keys);
    if (!isInsertOnly(input.changes) && inputKey && onlyMovesUp(rank)) {
      const fast = withInputs({ ...rank, strategy: "updateFast", inputKey }, mode, [this.emitting(input, "upsert")]);
      if (fast) return fast;
    }
    return withInputs(rank, mode, [this.emitting(input, "retract")]);
  }
}

function withInputs(node: PlanNode, mode: UpdateMode, inputs: (PlanNode | undefined)[]): PlanNode | undefined {
  if (inputs.includes(undefined)) return undefined;
  const changes = { ...node.changes, updateBefore: node.changes.updateAfter && mode === "retract" };
  return { ...node, inputs: inputs as PlanNode[], changes };
}

function scanEmitting(scan: PlanNode, mode: UpdateMode): PlanNode | undefined {
  const { changes, columns } = scan;
  if (!changes.updateAfter || changes.updateBefore === (mode === "retract")) return scan;
  if (mode === "retract") return undefined;
  return createNode(
    { kind: "DropUpdateBefore", inputs: [scan], columns, clauses: [] },
    { ...changes, updateBefore: false },
  );
}

/** A delete's own metadata differs from that of the row that it removes, so Flink looks that row up. */
function hasMetadata(node: PlanNode, positions = positionsOf(node.columns)): boolean {
  if (node.kind === "Calc")
    return hasMetadata(node.inputs[0]!, columnsIn(...positions.map((position) => node.expressions[position])));
  if (node.kind !== "TableSourceScan") return false;
  return positions.some((position) => {
    const column = node.table.columns[position]!;
    return column.kind === "computed" ? hasMetadata(node, columnsIn(column.expression)) : column.kind === "metadata";
  });
}

/** If an update can take a row out of a filter, only its `UPDATE_BEFORE` gets through to say so. */
function needsRetractions({ condition, inputs }: PlanNodeOf<"Calc">): boolean {
  const [key] = inputs[0]!.upsertKeys;
  return condition !== undefined && (key === undefined || !includesAll(key, columnsIn(condition)));
}

function takesUpserts({ inputs, join }: PlanNodeOf<"Join">): boolean {
  return inputs.every(
    ({ changes, upsertKeys }, side) =>
      !changes.updateAfter || withinPartitions(upsertKeys, side === 0 ? join.leftKeys : join.rightKeys).length > 0,
  );
}

function onlyMovesUp({ inputs, orderBy }: PlanNodeOf<"Rank">): boolean {
  const trends = trendsOf(inputs[0]!);
  return (
    orderBy.length > 0 &&
    orderBy.every(({ column, isDescending }) =>
      ["constant", isDescending ? "rising" : "falling"].includes(trends?.[column] ?? "any"),
    )
  );
}
