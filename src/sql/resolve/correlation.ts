import type { Expression } from "../expressions/expression.ts";
import { typedCall } from "../expressions/typing.ts";
import type { Span } from "../span.ts";
import type { ExpressionSyntax } from "../syntax/ast.ts";
import { columnAt, distinct, join, project, rightColumn } from "./algebra.ts";
import type { Block, ResolvedQuery } from "./block.ts";
import type { Relation } from "./relation.ts";
import { findAll } from "./syntax-tree.ts";
import { allOf, columnsIn, ExpressionList, replaceColumns } from "./terms.ts";

// A subquery's conditions on the outer row are taken out of its WHERE, and become those of a join. Until then, the
// outer query's column i has the index -1 - i, and an index from 0 is a position in the subquery's `Block.correlated`.
//
//   EXISTS (SELECT * FROM b WHERE b.k = a.k AND b.v > 0)   →   a SEMI JOIN (SELECT k FROM b WHERE v > 0) ON b.k = a.k

export function asOuter(expression: Expression): Expression {
  return replaceColumns(expression, (column) => ({ ...column, index: -1 - column.index }));
}

/** The names in these expressions that are those of the outer query's columns. */
export function outerNamesIn(roots: readonly ExpressionSyntax[], block: Block): ExpressionSyntax[] {
  const { outer } = block.context;
  return outer ? findAll(roots, (part) => part.kind === "name" && !block.find(part) && !!outer.find(part)) : [];
}

function isOuter(expression: Expression): boolean {
  return columnsIn(expression).every(({ index }) => index < 0);
}

function isInner(expression: Expression): boolean {
  return columnsIn(expression).every(({ index }) => index >= 0);
}

/** Whether a condition equates a value of the subquery's row with a value of the outer row. */
function isKeyCondition(condition: Expression): boolean {
  if (condition.kind !== "call" || condition.name !== "=") return false;
  return condition.operands.some(isOuter) && condition.operands.some(isInner);
}

/**
 * Sets `block.correlated`, and gives the conditions in terms of it. With `needsKeys`, all rows that match one outer row
 * have the same values there, so they can be grouped or ranked by those. `read` are the outer values that later clauses use.
 */
export function correlate(
  block: Block,
  conditions: Expression[],
  read: Expression[],
  needsKeys: boolean,
  span: Span,
): Expression[] {
  if (read.length > 0 || (needsKeys && !conditions.every(isKeyCondition)))
    return joinOuterValues(block, conditions, read, span);
  const needed = new ExpressionList();
  function extract(expression: Expression): Expression {
    if (isOuter(expression)) return expression;
    if (isInner(expression)) return { kind: "column", index: needed.add(expression), type: expression.type, span };
    return expression.kind === "call" ? { ...expression, operands: expression.operands.map(extract) } : expression;
  }
  block.correlated = needed.expressions;
  return conditions.map(extract);
}

/** Joins the subquery's rows to each distinct outer value that they match, which then serves as their key. */
function joinOuterValues(block: Block, conditions: Expression[], read: Expression[], span: Span): Expression[] {
  const inner = block.relation;
  const outer = block.context.outer!.relation;
  const used = [
    ...new Set([...conditions, ...read].flatMap(columnsIn).flatMap(({ index }) => (index < 0 ? [-1 - index] : []))),
  ];
  const values = distinct(
    project(
      outer,
      used.map((index) => columnAt(outer, index, span)),
      span,
    ),
    span,
  );
  const condition = replaceColumns(allOf(conditions, span), (column) =>
    column.index < 0 ? rightColumn(inner, values, used.indexOf(-1 - column.index), span) : column,
  );
  block.relation = join("inner", inner, values, condition, span);
  block.correlated = used.map((_, position) => rightColumn(inner, values, position, span));
  block.outerColumns = used;
  return used.map((index, position) =>
    typedCall("IS NOT DISTINCT FROM", [asOuter(columnAt(outer, index, span)), columnAt(values, position, span)], span),
  );
}

/** The conditions for a join of the outer query to a relation that has the subquery's correlated values from `first` on. */
export function joinConditions(outer: Relation, { correlation = [] }: ResolvedQuery, first: number): Expression[] {
  return correlation.map((condition) =>
    replaceColumns(condition, (column) => ({
      ...column,
      index: column.index < 0 ? -1 - column.index : outer.columns.length + first + column.index,
    })),
  );
}
