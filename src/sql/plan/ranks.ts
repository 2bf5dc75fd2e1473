import { sqlPlanMessages } from "../../messages/en/sql-plan.ts";
import { evaluateConstant, isConstant } from "../expressions/compile.ts";
import type { Expression } from "../expressions/expression.ts";
import type { Relation, RelationOf, SortKey } from "../resolve/relation.ts";
import type { TableSettings } from "../settings.ts";
import { type Span, SqlError } from "../span.ts";
import { INSERT_ONLY, isInsertOnly } from "../table.ts";
import { blankClock, filter, project, referencesTo, select } from "./calc.ts";
import { requireInserts } from "./changelog.ts";
import { createNode, UPDATES_AND_DELETES, withoutWindows } from "./nodes.ts";
import { intoNormalize } from "./normalize.ts";
import type { PlanNode, RankRange } from "./plan-node.ts";
import { bigintLiteral, columnsIn, conjunctionOf, conjunctsOf, renumber, sortedSet, UNWRITTEN } from "./rewriting.ts";
import { timeColumnOf } from "./time-attributes.ts";
import { type WindowKeys, windowKeysOf } from "./windows.ts";

/** A numbering of rows with a filter on the number, which is how SQL expresses top-N and deduplication. */
export interface Ranking {
  over: RelationOf<"over">;
  range: RankRange;
  /** The filters' other conditions. */
  rest: Expression[];
  filterSpans: Span[];
}

const MIRRORED: Record<string, string> = { "<": ">", "<=": ">=", "=": "=", ">=": "<=", ">": "<" };

export function rankingBelow(relation: Relation): Ranking | undefined {
  const filters: RelationOf<"filter">[] = [];
  let over = relation;
  for (; over.kind === "filter"; over = over.input) filters.push(over);
  if (
    over.kind !== "over" ||
    over.calls.length !== 1 ||
    !["ROW_NUMBER", "RANK", "DENSE_RANK"].includes(over.calls[0]!.name)
  )
    return undefined;

  const rankColumn = over.columns.length - 1;
  const conjuncts = filters.flatMap(({ condition }) => conjunctsOf(condition));
  const readsRank = (conjunct: Expression): boolean => columnsIn(conjunct).includes(rankColumn);
  const bounds = conjuncts.filter(readsRank).map((conjunct) => boundsOf(conjunct, rankColumn));
  if (bounds.length === 0 || bounds.includes(undefined)) return undefined;
  const range = (bounds as RankRange[]).reduce((a, b) => ({
    first: Math.max(a.first, b.first),
    last: Math.min(a.last, b.last),
    lastColumn: a.lastColumn ?? b.lastColumn,
  }));
  if (range.lastColumn !== undefined && bounds.length > 1) return undefined;
  return {
    over,
    range,
    rest: conjuncts.filter((conjunct) => !readsRank(conjunct)),
    filterSpans: filters.map(({ span }) => span),
  };
}

function columnIn(expression: Expression): number | undefined {
  // Flink does not see through a cast that could change a rank.
  const narrows = ["TINYINT", "SMALLINT", "INT"].includes(expression.type.kind);
  if (expression.kind === "call" && expression.name === "CAST" && !narrows) return columnIn(expression.operands[0]!);
  return expression.kind === "column" ? expression.index : undefined;
}

function boundsOf(comparison: Expression, rankColumn: number): RankRange | undefined {
  if (comparison.kind !== "call" || !Object.hasOwn(MIRRORED, comparison.name)) return undefined;
  const side = comparison.operands.findIndex((operand) => columnIn(operand) === rankColumn);
  const limit = comparison.operands[1 - side];
  if (side < 0 || !limit || columnsIn(limit).includes(rankColumn)) return undefined;
  const operator = side === 0 ? comparison.name : MIRRORED[comparison.name]!;
  if (!isConstant(limit)) {
    const lastColumn = operator.startsWith(">") ? undefined : columnIn(limit);
    return lastColumn === undefined ? undefined : { first: 1, last: Infinity, lastColumn };
  }
  const value = Number(evaluateConstant(limit, "UTC") ?? NaN);
  if (!Number.isInteger(value)) return undefined;
  if (operator === "=") return { first: value, last: value };
  if (operator.startsWith("<")) return { first: 1, last: operator === "<" ? value - 1 : value };
  return { first: Math.max(1, operator === ">" ? value + 1 : value), last: Infinity };
}

function checkRanking({ over, range, filterSpans }: Ranking): void {
  const { name, span } = over.calls[0]!;
  if (name !== "ROW_NUMBER") throw new SqlError(sqlPlanMessages.onlyRowNumber(name), span);
  const { input, orderBy } = over;
  if (input.kind === "project" && orderBy.every(({ column }) => isConstant(input.expressions[column]!)))
    throw new SqlError(sqlPlanMessages.constantOrder(), orderBy[0]?.span ?? span);
  if (range.last === Infinity && range.lastColumn === undefined)
    throw new SqlError(sqlPlanMessages.noRankEnd(), filterSpans[0]!);
  if (range.last < Math.max(range.first, 1)) throw new SqlError(sqlPlanMessages.emptyRankRange(), filterSpans[0]!);
}

/** Gives a plan with the `wanted` columns of the ranking, in their order. */
export function planRanking(
  ranking: Ranking,
  source: PlanNode,
  wanted: readonly number[],
  settings: TableSettings,
): PlanNode {
  checkRanking(ranking);
  const { over, rest, filterSpans } = ranking;
  const rankColumn = source.columns.length;
  const { lastColumn } = ranking.range;
  const read = [
    ...wanted,
    ...columnsIn(...rest),
    ...over.partitionBy,
    ...over.orderBy.map(({ column }) => column),
    lastColumn ?? rankColumn,
  ];
  const kept = sortedSet([...read, ...source.upsertKeys.flat()]).filter((column) => column !== rankColumn);
  const at = (column: number): number => (column === rankColumn ? kept.length : kept.indexOf(column));

  const range = { ...ranking.range, lastColumn: lastColumn === undefined ? undefined : at(lastColumn) };
  const isOneRank = range.first === range.last;
  const numberColumn = over.columns.at(-1)!;
  const rank: Rank = {
    input: intoNormalize(select(source, kept)),
    keys: over.partitionBy.map(at),
    orderBy: over.orderBy.map((key) => ({ ...key, column: at(key.column) })),
    range,
    numberColumns: wanted.includes(rankColumn) && !isOneRank ? [numberColumn] : [],
    clauses: [over.span, ...filterSpans],
  };
  const windowKeys = windowKeysOf(rank.input, rank.keys);
  let node = windowKeys ? createWindowRank(rank, windowKeys) : createRank(rank, settings);
  if (wanted.includes(rankColumn) && isOneRank)
    node = project(
      node,
      [...referencesTo(node), bigintLiteral(range.first)],
      [...node.columns, numberColumn],
      UNWRITTEN,
    );
  const condition = conjunctionOf(rest.map((conjunct) => renumber(conjunct, at)));
  return select(filter(node, condition, filterSpans[0]!), wanted.map(at));
}

interface Rank {
  input: PlanNode;
  keys: number[];
  orderBy: SortKey[];
  range: RankRange;
  numberColumns: PlanNode["columns"];
  clauses: Span[];
}

/** Processing time is left in the rows, where it is useful to see, unless a ranking would compare it. */
export function rowsToRank(input: PlanNode, orderBy: readonly SortKey[]): PlanNode {
  const ordersByClock = orderBy.some(({ column }) => input.columns[column]!.clock === "processing");
  return ordersByClock || !isInsertOnly(input.changes) ? blankClock(input) : input;
}

function keepsOneRow({ range, numberColumns }: Rank): boolean {
  return range.first === 1 && range.last === 1 && numberColumns.length === 0;
}

/** The order of a ranking that only keeps the first or the last row by time. */
function deduplicationOrder(rank: Rank): SortKey | undefined {
  const [order, ...others] = rank.orderBy;
  return keepsOneRow(rank) && others.length === 0 && order && rank.input.columns[order.column]!.clock
    ? order
    : undefined;
}

function createRank(rank: Rank, { stateTtl }: TableSettings): PlanNode {
  const { input, keys, orderBy, range, numberColumns, clauses } = rank;
  const common = {
    inputs: [input],
    columns: [...withoutWindows(input.columns), ...numberColumns],
    clauses,
    keys,
    stateTtl,
  };
  const isAppended = isInsertOnly(input.changes);
  const keepsLast = orderBy.length === 1 && orderBy[0]!.isDescending;
  // Flink 2.2 assumes that a top 1 never updates unless it is in descending order, and so sends no UPDATE_BEFORE.
  const changes = isAppended && keepsOneRow(rank) && !keepsLast ? INSERT_ONLY : UPDATES_AND_DELETES;
  const order = isAppended ? deduplicationOrder(rank) : undefined;
  if (order)
    return createNode(
      { ...common, kind: "Deduplicate", time: timeColumnOf(input, order.column, "ORDER BY", order.span), keepsLast },
      changes,
    );
  const strategy = isAppended ? "appendFast" : "retract";
  const draft = { ...common, kind: "Rank", orderBy, range, numbered: numberColumns.length > 0, strategy } as const;
  return createNode({ ...draft, inputs: [rowsToRank(input, orderBy)] }, changes);
}

function createWindowRank(rank: Rank, { windowing, others }: WindowKeys): PlanNode {
  const { input, orderBy, range, numberColumns, clauses } = rank;
  const [span] = clauses as [Span];
  requireInserts(input, "ROW_NUMBER", span);
  if (windowing.clock === "processing") throw new SqlError(sqlPlanMessages.rankOfProcessingWindows(), span);
  if (range.lastColumn !== undefined) throw new SqlError(sqlPlanMessages.variableWindowRank(), clauses[1]!);
  const common = { inputs: [input], columns: [...input.columns, ...numberColumns], clauses, keys: others, windowing };
  const order = deduplicationOrder(rank);
  return order
    ? createNode({ ...common, kind: "WindowDeduplicate", timeColumn: order.column, keepsLast: order.isDescending })
    : createNode({
        ...common,
        inputs: [rowsToRank(input, orderBy)],
        kind: "WindowRank",
        orderBy,
        range,
        numbered: numberColumns.length > 0,
      });
}
