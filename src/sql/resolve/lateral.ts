import type { Span } from "../span.ts";
import { allColumns, columnAt, project } from "./algebra.ts";
import { Block, type QueryContext, type ResolvedQuery } from "./block.ts";
import type { Relation } from "./relation.ts";
import { attachSummary } from "./subqueries.ts";

// The two kinds of LATERAL subquery that Flink does not plan as a plain join. Each function gives the left input's columns
// and then the subquery's, or undefined for any other kind.

/** A left join to one value that sums up the rows that match, so that a `COUNT` of none is 0. */
export function joinSummary(
  left: Relation,
  query: ResolvedQuery,
  context: QueryContext,
  span: Span,
): Relation | undefined {
  const block = new Block(context, left, []);
  const values = query.names.length === 1 && attachSummary(block, query, span);
  return values ? project(block.relation, [...allColumns(left, span), ...values], span) : undefined;
}

/**
 * The first rows of a table for each of its own distinct keys are just a top-N:
 *
 *   (SELECT DISTINCT k FROM t) d, LATERAL (SELECT … FROM t WHERE k = d.k ORDER BY v LIMIT 2)
 */
export function rankByOwnKeys(left: Relation, query: ResolvedQuery, span: Span): Relation | undefined {
  const { relation, names, correlation = [] } = query;
  if (left.kind !== "aggregate" || left.calls.length > 0 || left.sets || left.groupWindow) return undefined;
  const keys = left.keys.map((_, position) => {
    const sides = correlation.map((condition) =>
      condition.kind === "call" && condition.name === "="
        ? condition.operands.map((operand) => (operand.kind === "column" ? operand.index : NaN))
        : [],
    );
    return names.length + Math.max(...(sides.find((pair) => pair.includes(-1 - position)) ?? [NaN]));
  });
  const isOwnKey = (key: number, position: number): boolean => {
    const [own, ranked] = [originOf(left.input, left.keys[position]!), originOf(relation, key)];
    const isSameTable =
      own.relation.kind === "scan" && ranked.relation.kind === "scan" && own.relation.table === ranked.relation.table;
    return (
      ranked.isRanked &&
      !own.isRanked &&
      own.index === ranked.index &&
      (isSameTable || own.relation === ranked.relation)
    );
  };
  if (
    correlation.length !== keys.length ||
    !keys.every((key, position) => key >= names.length && isOwnKey(key, position))
  )
    return undefined;
  return project(relation, [...keys.map((key) => columnAt(relation, key, span)), ...allColumns(relation, span)], span);
}

/** Follows a column down through projections, and through one ranking with its limit. */
function originOf(
  relation: Relation,
  index: number,
  isRanked = false,
): { relation: Relation; index: number; isRanked: boolean } {
  const selected = relation.kind === "project" ? relation.expressions[index] : undefined;
  if (relation.kind === "project" && selected?.kind === "column")
    return originOf(relation.input, selected.index, isRanked);
  if (!isRanked && relation.kind === "filter" && relation.input.kind === "over")
    return originOf(relation.input.input, index, true);
  return { relation, index, isRanked };
}
