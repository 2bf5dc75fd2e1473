import { sqlNameMessages } from "../../messages/en/sql-name.ts";
import { logicalName } from "../../types/model/logical.ts";
import { AGGREGATE_NAMES, isAggregateName, isOverOnlyName } from "../aggregates/typing.ts";
import type { Expression } from "../expressions/expression.ts";
import { explicitCast, isFunctionName, missingFunction, typedCall, typedLiteral } from "../expressions/typing.ts";
import { SqlError } from "../span.ts";
import type { CallSyntax, ExpressionSyntax, Identifier } from "../syntax/ast.ts";
import { columnAt } from "./algebra.ts";
import type { Block, NameSyntax } from "./block.ts";
import type { RegisteredFunction } from "./catalog.ts";
import { asOuter } from "./correlation.ts";
import { groupWindowOf, isGroupWindow } from "./group-windows.ts";
import { checkExpressionSize } from "./limits.ts";
import { type ColumnPath, fieldPosition, spell, unknownColumn } from "./scope.ts";
import { resolveSubquery } from "./subqueries.ts";
import { columnsIn, fieldOf, replaceColumns, truth } from "./terms.ts";

/** Where an expression stands. */
export interface Place {
  block: Block;
  /** The clause or the function around it, for errors. */
  clause: string;
  /** Whether the expression may name the columns of the outer query. */
  isCorrelated?: boolean;
}

export function resolveExpression(syntax: ExpressionSyntax, place: Place): Expression {
  const { block } = place;
  const computed = block.computed.size > 0 ? block.computed.get(block.identify(syntax)) : undefined;
  if (computed !== undefined) return columnAt(block.relation, computed, syntax.span);
  switch (syntax.kind) {
    case "name":
      return resolveName(syntax, place);
    case "call":
      return resolveCall(syntax, place);
    case "field": {
      const row = resolveExpression(syntax.row, place);
      return fieldOf(row, fieldPosition(row.type, syntax.field), syntax.span);
    }
    case "cast":
      return explicitCast(resolveExpression(syntax.operand, place), syntax.type, syntax.isTry, syntax.span);
    case "subquery":
    case "exists":
    case "inQuery":
      return resolveSubquery(syntax, place);
    case "star":
      throw new SqlError(sqlNameMessages.misplacedStar(), syntax.span);
    case "table":
    case "descriptor":
      throw new SqlError(sqlNameMessages.misplacedTableArgument(syntax.kind.toUpperCase()), syntax.span);
    default:
      return typedLiteral(syntax);
  }
}

/** The value of a column. Flink gives a bare `NULL` no type there, not even that of a table that it is inserted into. */
export function resolveValue(syntax: ExpressionSyntax, place: Place): Expression {
  const value = resolveExpression(syntax, place);
  if (value.type.kind === "NULL") throw new SqlError(sqlNameMessages.untypedNull(), syntax.span);
  return value;
}

export function resolveCondition(syntax: ExpressionSyntax, place: Place): Expression {
  const condition = resolveExpression(syntax, place);
  if (condition.type.kind === "BOOLEAN") return condition;
  if (condition.type.kind === "NULL") return truth(null, syntax.span);
  throw new SqlError(sqlNameMessages.notACondition(place.clause, logicalName(condition.type)), syntax.span);
}

function resolveName(syntax: NameSyntax, { block, clause, isCorrelated }: Place): Expression {
  const path = block.find(syntax);
  if (path) return readPath(path, syntax, block);
  for (let outer = block.context.outer; outer; outer = outer.context.outer) {
    const outerPath = outer.find(syntax);
    if (!outerPath) continue;
    if (outer === block.context.outer) {
      const value = readPath(outerPath, syntax, outer);
      if (isCorrelated) return asOuter(value);
      const position = block.outerColumns.indexOf(columnsIn(value)[0]!.index);
      if (position >= 0 && block.isGrouped)
        throw new SqlError(sqlNameMessages.notGrouped(spell(syntax.parts)), syntax.span);
      if (position >= 0) return replaceColumns(value, () => ({ ...block.correlated[position]!, span: syntax.span }));
    }
    const describe = clause === "UNNEST" ? sqlNameMessages.correlatedUnnest : sqlNameMessages.unsupportedCorrelation;
    throw new SqlError(describe(spell(syntax.parts)), syntax.span);
  }
  const [{ name, isQuoted }] = syntax.parts as [Identifier];
  if (syntax.parts.length === 1 && !isQuoted && name.toUpperCase() === "PI") return typedCall("PI", [], syntax.span);
  const isAlias = block.aliases.includes(spell(syntax.parts));
  throw unknownColumn(block.scope, syntax.parts, isAlias ? sqlNameMessages.aliasNotVisible(clause) : undefined);
}

function readPath(path: ColumnPath, { parts, span }: NameSyntax, block: Block): Expression {
  const read = (index: number): Expression => columnAt(block.relation, index, span);
  if (!block.isGrouped) return path.fields.reduce((row, field) => fieldOf(row, field, span), read(path.column.index));
  const key = block.computed.get(block.identifyPath(path));
  if (key === undefined) throw new SqlError(sqlNameMessages.notGrouped(spell(parts)), span);
  return read(key);
}

/** Whether this call aggregates a group of rows. */
export function isAggregateCall({ name, over }: CallSyntax, block: Block): boolean {
  const { catalog } = block.context;
  if (over) return false;
  if (catalog.findRegistered(name, "aggregate", isFunctionName(name))) return true;
  if (catalog.findFunction(name, true)) return false;
  return isGroupingName(name) || (isAggregateName(name) && !isOverOnlyName(name));
}

export function isGroupingName(name: string): boolean {
  return name === "GROUPING" || name === "GROUPING_ID" || name === "GROUP_ID";
}

function resolveCall(call: CallSyntax, place: Place): Expression {
  const { name, span } = call;
  const { block, clause } = place;
  if (call.over) throw new SqlError(sqlNameMessages.misplacedOver(clause), span);
  if (isAggregateCall(call, block)) {
    const isFilter = clause === "WHERE";
    throw new SqlError(
      isFilter ? sqlNameMessages.aggregateInWhere(name) : sqlNameMessages.misplacedAggregate(name, clause),
      span,
    );
  }
  const declared = findDeclared(call, block);
  if (!declared) checkBuiltIn(call);
  if (call.isDistinct || call.filter) {
    throw new SqlError(sqlNameMessages.notAnAggregate(call.filter ? "FILTER" : "DISTINCT", name), span);
  }
  refuseNamedArguments(call);
  const operands = call.args.map((argument) => resolveExpression(argument, place));
  const resolved =
    declared && declared.kind !== "aggregate" ? declared.call(operands, span) : typedCall(name, operands, span);
  checkExpressionSize(resolved);
  return resolved;
}

export function refuseNamedArguments({ name, argNames }: CallSyntax): void {
  const named = argNames?.find((argument) => argument !== undefined);
  if (named) throw new SqlError(sqlNameMessages.namedArgument(name), named.span);
}

/**
 * The function that was registered under the call's name, unless it is built in. An unknown name is refused before its
 * arguments are read: it may be somebody's own aggregate, whose arguments would be blamed for not being grouped.
 */
export function findDeclared(call: CallSyntax, block: Block): RegisteredFunction | undefined {
  const { name, span } = call;
  const { catalog } = block.context;
  const declared = catalog.findRegistered(name, "table") ?? catalog.findFunction(name, isFunctionName(name));
  if (declared && "className" in declared)
    throw new SqlError(sqlNameMessages.javaFunction(name, declared.className), span);
  const isKnown = isFunctionName(name) || isAggregateName(name) || isGroupWindow(call) || groupWindowOf(call);
  if (declared || isKnown) return declared;
  throw new SqlError(missingFunction(name, [...AGGREGATE_NAMES, ...catalog.functionNames()]), span);
}

function checkBuiltIn(call: CallSyntax): void {
  const { name, span } = call;
  if (isOverOnlyName(name)) throw new SqlError(sqlNameMessages.needsOver(name), span);
  if (isGroupWindow(call)) throw new SqlError(sqlNameMessages.misplacedGroupWindow(name), span);
  const window = groupWindowOf(call);
  if (window) throw new SqlError(sqlNameMessages.noMatchingWindow(name, window), span);
}
