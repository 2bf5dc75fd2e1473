import { sqlPlanMessages } from "../../messages/en/sql-plan.ts";
import { logicalName } from "../../types/model/logical.ts";
import type { Expression } from "../expressions/expression.ts";
import type { RelationOf } from "../resolve/relation.ts";
import type { TableSettings } from "../settings.ts";
import { type Span, SqlError } from "../span.ts";
import { type Changes, INSERT_ONLY, isInsertOnly } from "../table.ts";
import { readClock, select } from "./calc.ts";
import { requireInserts } from "./changelog.ts";
import { type IntervalBounds, intervalBoundsOf } from "./interval-bounds.ts";
import { equalityOf, isEquality, type KeyedInputs, keyedInputs, type Sides } from "./join-keys.ts";
import { changesOfAll, createNode, type NodeDraft, nodesOf, UPDATES_AND_DELETES, withoutWindows } from "./nodes.ts";
import type { PlanColumn, PlanNode, PlanNodeOf, TimeColumn, Windowing } from "./plan-node.ts";
import { columnsIn, conjunctsOf, includesAll, positionsOf, withoutCasts } from "./rewriting.ts";
import { typedClockOf, typedTimeOf, withoutClock } from "./time-attributes.ts";
import { isSameWindow, windowKeysOf } from "./windows.ts";

type Join = RelationOf<"join">;
type JoinDetails<Draft = NodeDraft> = Draft extends { join: unknown }
  ? Omit<Draft, "inputs" | "columns" | "clauses" | "join">
  : never;

export function planJoin(join: Join, sources: Sides<PlanNode>, settings: TableSettings): PlanNode {
  const conjuncts = conjunctsOf(join.condition);
  const [left, right] = sources;
  const windowJoin = planWindowJoin(join, sources, conjuncts);
  if (windowJoin) return windowJoin;
  const hasRight = join.type !== "semi" && join.type !== "anti";
  const bounds = hasRight && intervalBoundsOf(conjuncts, [...left.columns, ...right.columns], left.columns.length);
  if (bounds) return planIntervalJoin(join, sources, conjuncts, bounds);

  const keyed = keyedInputs(join.type, [readClock(left), readClock(right)], conjuncts);
  const stateTtls = [0, 1].map((side) => join.stateTtls?.[side] ?? settings.stateTtl) as Sides<number>;
  const changes = join.type === "inner" || join.type === "semi" ? changesOfAll(sources) : UPDATES_AND_DELETES;
  return createJoin(join, keyed, { kind: "Join", stateTtls }, changes, (column, side, position) =>
    withoutClock(sources[side]!.columns[position] ?? column, "join", join.span),
  );
}

/** Makes the node, and drops the keys that were computed for it. `carry` says what becomes of each input's columns. */
function createJoin(
  join: Join,
  { inputs, join: condition }: KeyedInputs,
  details: JoinDetails,
  changes: Changes,
  carry: (column: PlanColumn, side: number, position: number) => PlanColumn,
): PlanNode {
  const { type, span, left, right } = join;
  const sides = type === "semi" || type === "anti" ? [inputs[0]] : inputs;
  const columns = sides.flatMap((input, side) => {
    const isPadded = type === "full" || type === (side === 0 ? "right" : "left");
    return input.columns.map((column, position) => ({
      ...carry(column, side, position),
      type: isPadded ? { ...column.type, notNull: false } : column.type,
    }));
  });
  const node = createNode({ ...details, inputs, join: condition, columns, clauses: [span] } as NodeDraft, changes);
  const own = [
    ...positionsOf(left.columns),
    ...(sides.length > 1 ? positionsOf(right.columns, inputs[0].columns.length) : []),
  ];
  return select(node, own, join.columns);
}

function planWindowJoin(join: Join, sources: Sides<PlanNode>, conjuncts: readonly Expression[]): PlanNode | undefined {
  const boundsOf = (conjunct: Expression): Sides<number> | undefined => {
    const sides = equalityOf(conjunct, sources[0].columns.length)?.sides;
    if (!sides?.every(({ kind }) => kind === "column")) return undefined;
    const columns = columnsIn(...sides) as Sides<number>;
    const [left, right] = columns.map((column, side) => sources[side]!.columns[column]!.window?.role);
    return left === right && (left === "start" || left === "end") ? columns : undefined;
  };
  const bounds = conjuncts.map(boundsOf).filter((pair) => pair !== undefined);
  const [left, right] = sources.map(
    (source, side) =>
      windowKeysOf(
        source,
        bounds.map((pair) => pair[side]!),
      )?.windowing,
  );
  if (!left || !right || !isSameWindow(left, right)) return undefined;

  for (const source of sources) requireInserts(source, "JOIN", join.span);
  if (left.clock === "processing") throw new SqlError(sqlPlanMessages.joinOfProcessingWindows(), join.span);
  const keyed = keyedInputs(
    join.type,
    sources,
    conjuncts.filter((conjunct) => !boundsOf(conjunct)),
  );
  const windowings: Sides<Windowing> = [left, right];
  return createJoin(join, keyed, { kind: "WindowJoin", windowings }, INSERT_ONLY, (column) => column);
}

function timesOf(sources: Sides<PlanNode>, columns: Sides<number>, span: Span): Sides<TimeColumn> {
  const times = sources.map((source, side) => typedTimeOf(source, columns[side]!, "JOIN", span)) as Sides<TimeColumn>;
  if (times[0].isLocalZoned === times[1].isLocalZoned) return times;
  const [left, right] = sources.map((source, side) =>
    logicalName({ ...source.columns[columns[side]!]!.type, notNull: false }),
  );
  throw new SqlError(sqlPlanMessages.differentTimeTypes(left!, right!), span);
}

function planIntervalJoin(
  join: Join,
  sources: Sides<PlanNode>,
  conjuncts: readonly Expression[],
  bounds: IntervalBounds,
): PlanNode {
  for (const source of sources) requireInserts(source, "JOIN", join.span);
  const times = timesOf(sources, [bounds.left, bounds.right - sources[0].columns.length], bounds.conjuncts[0]!.span);
  const eventTime = sources.flatMap(({ columns }) => columns).find(({ clock }) => clock === "event");
  if (times[0].clock === "processing" && eventTime)
    throw new SqlError(sqlPlanMessages.eventTimeInProcessingJoin(eventTime.name), join.span);
  const keyed = keyedInputs(
    join.type,
    sources,
    conjuncts.filter((conjunct) => !bounds.conjuncts.includes(conjunct)),
  );
  const { lowerBound, upperBound } = bounds;
  return createJoin(
    join,
    keyed,
    { kind: "IntervalJoin", times, lowerBound, upperBound },
    INSERT_ONLY,
    (column) => withoutWindows([column])[0]!,
  );
}

/** The left input keeps its time attributes, though not its windows, and the right input's become plain columns. */
function carryLeft({ span }: Join): (column: PlanColumn, side: number) => PlanColumn {
  return (column, side) => (side === 0 ? { ...column, window: undefined } : withoutClock(column, "join", span));
}

export function planLookupJoin(join: Join, left: PlanNode, rows: PlanNode): PlanNode {
  const conjuncts = conjunctsOf(join.condition);
  const keyed = keyedInputs(join.type, [left, rows], conjuncts, ({ sides }) => sides[1].kind === "column");
  const { table } = nodesOf([rows])[0] as PlanNodeOf<"TableSourceScan">;
  const isLookupKey = (operand: Expression): boolean => {
    const key = withoutCasts(operand);
    const position = key.kind === "column" ? key.index - left.columns.length : -1;
    return position >= 0 && (rows.kind !== "Calc" || withoutCasts(rows.expressions[position]!).kind === "column");
  };
  if (!conjuncts.some((conjunct) => isEquality(conjunct) && conjunct.operands.some(isLookupKey)))
    throw new SqlError(sqlPlanMessages.lookupNeedsEquality(table.name), join.span);
  return createJoin(join, keyed, { kind: "LookupJoin", table }, changesOfAll([left]), carryLeft(join));
}

export function planTemporalJoin(join: Join, sources: Sides<PlanNode>, { stateTtl }: TableSettings): PlanNode {
  const [left, right] = sources;
  const versionTime = right.columns.findIndex((column) => typedClockOf(column) === "event");
  const [primaryKey] = right.upsertKeys.filter((key) => key.length > 0).sort((a, b) => a.length - b.length);
  if (!primaryKey) throw new SqlError(sqlPlanMessages.versionsNeedKey(), join.right.span);
  if (versionTime < 0) throw new SqlError(sqlPlanMessages.versionsNeedTime(), join.right.span);
  const source = right.kind === "Calc" && right.condition ? right.inputs[0] : undefined;
  if (source?.kind === "TableSourceScan" && !isInsertOnly(source.changes))
    throw new SqlError(sqlPlanMessages.filteredVersions(), right.clauses[0] ?? join.span);
  const times = timesOf(sources, [join.asOf!.column, versionTime], join.asOf!.span);
  const keyed = keyedInputs(join.type, sources, conjunctsOf(join.condition));
  if (!includesAll(keyed.join.rightKeys, primaryKey))
    throw new SqlError(
      sqlPlanMessages.keyNotJoined(primaryKey.map((column) => right.columns[column]!.name)),
      join.span,
    );
  return createJoin(
    join,
    keyed,
    { kind: "TemporalJoin", times, primaryKey, stateTtl },
    changesOfAll([left]),
    carryLeft(join),
  );
}
