import { sqlNameMessages } from "../../messages/en/sql-name.ts";
import type { Expression } from "../expressions/expression.ts";
import { isTimestamp } from "../expressions/types.ts";
import { typedCall } from "../expressions/typing.ts";
import { type Span, SqlError } from "../span.ts";
import type { ExpressionSyntax, Identifier, JoinSyntax } from "../syntax/ast.ts";
import { allColumns, columnAt, join, project } from "./algebra.ts";
import { Block, type QueryContext, type ResolvedQuery } from "./block.ts";
import { applyConditions } from "./conditions.ts";
import { joinConditions } from "./correlation.ts";
import { resolveCondition, resolveExpression } from "./expressions.ts";
import { asSource, refuseRepeats, resolveFrom, resolveInput, type Source } from "./from.ts";
import { inputName, type StateTtls } from "./hints.ts";
import { joinSummary, rankByOwnKeys } from "./lateral.ts";
import { resolveQuery } from "./query.ts";
import type { Relation, RelationOf } from "./relation.ts";
import { findColumn, type Scope, type ScopeColumn, tableNamesOf } from "./scope.ts";
import { attachToRight } from "./subqueries.ts";
import { suggestName } from "./suggestions.ts";
import { findSubquery } from "./syntax-tree.ts";
import { allOf, truth } from "./terms.ts";
import { asUnnest, chooseElements, resolveUnnest, type Unnested } from "./unnest.ts";

type ColumnPair = [left: ScopeColumn, right: ScopeColumn];

export function resolveJoin(syntax: JoinSyntax, context: QueryContext, stateTtls: StateTtls): Source {
  const { span, on } = syntax;
  const type = syntax.type === "cross" ? "inner" : syntax.type;
  const written = resolveFrom(syntax.left, context, stateTtls, span);
  if (syntax.type !== "cross" && !on && !syntax.using && !syntax.isNatural)
    throw new SqlError(sqlNameMessages.joinWithoutCondition(), span);
  const unnested = asUnnest(syntax.right, context);
  if (unnested) return joinUnnest(syntax, resolveUnnest(unnested, written, type === "left", context), context);

  const { left, right, correlation, asOf, lateral } = resolveSides(syntax, written, context, stateTtls);
  if ((asOf || correlation.length > 0) && (type === "right" || type === "full")) {
    throw new SqlError(sqlNameMessages.joinTypeNotAllowed(asOf ? "FOR SYSTEM_TIME AS OF" : "LATERAL"), span);
  }
  const rightScope = right.scope.map((column) => ({ ...column, index: left.relation.columns.length + column.index }));
  const scope = joinScopes(left.scope, rightScope, syntax.right.span);
  if (lateral && (syntax.type === "cross" || isTrue(on))) {
    const relation =
      type === "left"
        ? joinSummary(left.relation, lateral, context, span)
        : rankByOwnKeys(left.relation, lateral, span);
    if (relation) return { relation, scope };
  }
  const block = new Block(context, join("inner", left.relation, right.relation, truth(true, span), span), scope);
  const pairs = commonColumns(syntax, left.scope, rightScope);
  const conditions = [...correlation, ...pairs.map((pair) => callOnPair("=", pair, block.relation, span))];
  const subquery = on && findSubquery(on);
  if (subquery && asOf) throw new SqlError(sqlNameMessages.subqueryInAsOf(), subquery.span);
  const isFilter = subquery && type === "inner";
  const joined = subquery && !isFilter ? attachToRight(on, left.relation, right.relation, block) : right.relation;
  if (on && !isFilter) conditions.push(resolveCondition(on, { block, clause: "ON" }));

  const ttls = [syntax.left, syntax.right].map((side) => stateTtls.get(inputName(side)));
  block.relation = {
    ...join(type, left.relation, joined, allOf(conditions, span), span),
    ...(asOf && { asOf }),
    ...(ttls.some((ttl) => ttl !== undefined) && { stateTtls: [ttls[0], ttls[1]] }),
  };
  if (isFilter) applyConditions([on], { block, clause: "ON" }, span);
  return mergeColumns({ relation: block.relation, scope }, pairs, syntax);
}

export function joinScopes(left: Scope, right: Scope, span: Span): Scope {
  const taken = tableNamesOf(left);
  const repeated = tableNamesOf(right).find((name) => taken.includes(name));
  if (repeated !== undefined) throw new SqlError(sqlNameMessages.repeatedTable(repeated), span);
  return [...left, ...right];
}

interface Sides {
  left: Source;
  right: Source;
  /** The conditions of a `LATERAL` subquery on the left row. */
  correlation: Expression[];
  lateral?: ResolvedQuery;
  asOf?: RelationOf<"join">["asOf"];
}

function resolveSides({ right, span }: JoinSyntax, left: Source, context: QueryContext, stateTtls: StateTtls): Sides {
  const outer = new Block(context, left.relation, left.scope);
  if ((right.kind === "table" || right.kind === "query") && right.asOf) {
    const versions = resolveInput(right, context);
    const asOf = resolveAsOf(right.asOf, outer, versions);
    return { left: { ...left, relation: outer.relation }, right: versions, correlation: [], asOf };
  }
  if (right.kind !== "query" || !right.isLateral)
    return { left, right: resolveFrom(right, context, stateTtls, span), correlation: [] };
  const query = resolveQuery(right.query, { ...context, outer }, { isCorrelated: true });
  const correlation = joinConditions(left.relation, query, query.names.length);
  return { left, right: asSource(query, right.alias), correlation, lateral: query };
}

function resolveAsOf(syntax: ExpressionSyntax, block: Block, right: Source): Sides["asOf"] {
  const { span } = syntax;
  if (syntax.kind === "name" && !block.find(syntax) && isOwnProcessingTime(syntax.parts, right)) {
    const now = typedCall("PROCTIME", [], span);
    block.relation = project(block.relation, [...allColumns(block.relation, span), now], span);
    return { column: block.relation.columns.length - 1, span };
  }
  const time =
    syntax.kind === "name" ? resolveExpression(syntax, { block, clause: "FOR SYSTEM_TIME AS OF" }) : undefined;
  if (time?.kind !== "column" || !isTimestamp(time.type))
    throw new SqlError(sqlNameMessages.asOfNotAColumn(), syntax.span);
  return { column: time.index, span: syntax.span };
}

/** Flink also takes the looked-up table's own processing time, which is the same moment. */
function isOwnProcessingTime(name: readonly Identifier[], { relation, scope }: Source): boolean {
  const path = findColumn(scope, name);
  const column = path && relation.kind === "scan" ? relation.table.columns[path.column.index] : undefined;
  return column?.kind === "computed" && column.expression.kind === "call" && column.expression.name === "PROCTIME";
}

function isTrue(condition: ExpressionSyntax | undefined): boolean {
  return condition?.kind === "boolean" && condition.value;
}

function joinUnnest({ type, on, using, isNatural, span }: JoinSyntax, source: Unnested, context: QueryContext): Source {
  if (type === "right" || type === "full") throw new SqlError(sqlNameMessages.joinTypeNotAllowed("UNNEST"), span);
  if (isTrue(on)) return source;
  if (using || isNatural) throw new SqlError(sqlNameMessages.unnestCondition(), span);
  if (type === "left") return chooseElements(source, on!, context);
  const block = new Block(context, source.relation, source.scope);
  applyConditions(on ? [on] : [], { block, clause: "ON" }, span);
  return { ...source, relation: block.relation };
}

/** The columns that `USING` names, or that the sides of a natural join share. */
function commonColumns({ using = [], isNatural, span }: JoinSyntax, left: Scope, right: Scope): ColumnPair[] {
  const namesIn = (scope: Scope): string[] => scope.filter(({ isMerged }) => !isMerged).map(({ name }) => name);
  const shared = isNatural ? namesIn(left).filter((name) => namesIn(right).includes(name)) : [];
  refuseRepeats(using);
  function find(scope: Scope, column: Identifier): ScopeColumn {
    const path = findColumn(scope, [column]);
    if (path?.fields.length === 0) return path.column;
    throw new SqlError(
      sqlNameMessages.notOnBothSides(column.name, suggestName(column.name, namesIn(scope))),
      column.span,
    );
  }
  const columns = [...using, ...shared.map((name) => ({ name, isQuoted: true, span }))];
  return columns.map((column) => [find(left, column), find(right, column)]);
}

function callOnPair(name: string, pair: ColumnPair, relation: Relation, span: Span): Expression {
  return typedCall(
    name,
    pair.map(({ index }) => columnAt(relation, index, span)),
    span,
  );
}

/** Merges each pair of join columns into one column, which comes first. */
function mergeColumns(
  { relation, scope }: Source,
  pairs: readonly ColumnPair[],
  { type, isNatural, span }: JoinSyntax,
): Source {
  if (pairs.length === 0) return { relation, scope };
  const values = pairs.map((pair) => {
    const either = callOnPair("COALESCE", pair, relation, span);
    const preserved = columnAt(relation, pair[type === "right" ? 1 : 0].index, span);
    // A plain column stays a time attribute or a window's bound.
    return type !== "full" && pair[0].type.kind === pair[1].type.kind ? preserved : either;
  });
  const merged = values.map((value, position): ScopeColumn => ({
    name: pairs[position]![0].name,
    index: relation.columns.length + position,
    type: value.type,
    table: [],
    madeBy: isNatural ? "natural" : "using",
  }));
  const paired = new Set(pairs.flat());
  return {
    relation: project(relation, [...allColumns(relation, span), ...values], span),
    scope: [...merged, ...scope.map((column) => (paired.has(column) ? { ...column, isMerged: true } : column))],
  };
}
