import { sqlNameMessages } from "../../messages/en/sql-name.ts";
import type { AggregateCall } from "../expressions/expression.ts";
import { nullable } from "../expressions/types.ts";
import { SqlError } from "../span.ts";
import type { CallSyntax, ExpressionSyntax, SelectSyntax } from "../syntax/ast.ts";
import { placeCall, resolveAggregateCall } from "./aggregate-calls.ts";
import { allColumns, columnAt, positions, project, reshape, union, withUniqueNames } from "./algebra.ts";
import type { Block } from "./block.ts";
import { isAggregateCall, isGroupingName, resolveExpression } from "./expressions.ts";
import { isGroupWindow, resolveGroupWindow } from "./group-windows.ts";
import { expandGroupingSets, withoutRepeats } from "./grouping-sets.ts";
import { withinLimits } from "./limits.ts";
import { findCalls } from "./syntax-tree.ts";
import { BIGINT, ExpressionList, literal } from "./terms.ts";

export function findAggregateCalls(results: readonly ExpressionSyntax[], block: Block): CallSyntax[] {
  return findCalls(results, (call) => isAggregateCall(call, block));
}

function uniqueBy<Syntax extends ExpressionSyntax>(expressions: readonly Syntax[], block: Block): Syntax[] {
  const seen = new Set<number>();
  return expressions.filter((syntax) => !seen.has(block.identify(syntax)) && seen.add(block.identify(syntax)));
}

/**
 * Groups the block's rows, and works out the aggregates in `results`, which are the expressions of the clauses after
 * `GROUP BY`. Those then find the keys and the aggregates in `block.computed`.
 */
export function applyGrouping(
  select: SelectSyntax,
  results: readonly ExpressionSyntax[],
  block: Block,
  stateTtl?: number,
): void {
  const span = select.groupBy?.span ?? select.itemsSpan;
  const written = expandGroupingSets(select.groupBy?.items ?? [], span);
  const [windowCall, secondWindow] = uniqueBy(written.flat().filter(isGroupWindow), block) as CallSyntax[];
  if (secondWindow) throw new SqlError(sqlNameMessages.twoGroupWindows(), secondWindow.span);
  if (windowCall && written.length > 1) throw new SqlError(sqlNameMessages.groupWindowInSets(), windowCall.span);

  const input = new ExpressionList();
  const correlated = block.correlated.map((key) => input.add(key));
  const keyColumns = new Map<number, number>();
  for (const key of uniqueBy(written.flat(), block).filter((each) => !isGroupWindow(each))) {
    keyColumns.set(block.identify(key), input.add(resolveExpression(key, { block, clause: "GROUP BY" })));
  }
  const keys = positions(input.expressions.length);
  const sets = written.map((set) => {
    const members = new Set([...correlated, ...set.map((key) => keyColumns.get(block.identify(key)))]);
    return keys.filter((key) => members.has(key));
  });
  const hasSets = sets.length > 1;

  const grouped = windowCall && resolveGroupWindow(windowCall, results, block);
  const groupWindow = grouped && {
    window: grouped.window,
    timeColumn: input.add(grouped.time),
    timeSpan: windowCall.args[0]!.span,
    properties: grouped.properties.map(({ property }) => property),
  };
  const mayBeEmpty = written.some((set) => set.length === 0);
  const found = uniqueBy(findAggregateCalls(results, block), block);
  const resolved = found.map((call) =>
    isGroupingName(call.name)
      ? resolveGroupingCall(call, keyColumns, input, block)
      : placeCall(resolveAggregateCall(call, block, mayBeEmpty), input),
  );
  // GROUP_ID counts the repeats of a set. With one set, it and GROUPING are both 0.
  const isRepeatCount = ({ name }: { name: string }): boolean => (hasSets ? name === "GROUP_ID" : isGroupingName(name));
  const calls = resolved.filter((call) => !isRepeatCount(call));

  const rows = input.expressions.length > 0 ? reshape(block.relation, input.expressions, span) : block.relation;
  const columns = withUniqueNames([
    ...keys.map((key) => {
      const { name, type } = rows.columns[key]!;
      return { name, type: sets.every((set) => set.includes(key)) ? type : nullable(type) };
    }),
    ...calls.map(({ type }, position) => ({
      name: resultName(select, found, resolved.indexOf(calls[position]!), block),
      type,
    })),
    ...(grouped?.properties ?? []).map(({ property, type }) => ({ name: `w$${property}`, type })),
  ]);
  const common = {
    input: rows,
    keys,
    calls,
    columns,
    span,
    ...(groupWindow && { groupWindow }),
    ...(stateTtl !== undefined && { stateTtl }),
  };
  const branches = withoutRepeats(sets).map((list, repeats) => {
    const groups = withinLimits({ kind: "aggregate", ...common, ...(hasSets && { sets: list }) });
    if (!found.some(isRepeatCount)) return groups;
    return project(groups, [...allColumns(groups, span), literal(repeats, BIGINT, span)], span);
  });
  block.relation = union(branches, span);

  block.isGrouped = true;
  block.correlated = correlated.map((key) => columnAt(block.relation, key, span));
  for (const [identity, key] of keyColumns) block.computed.set(identity, key);
  let next = keys.length;
  for (const call of found) block.computed.set(block.identify(call), isRepeatCount(call) ? columns.length : next++);
  for (const { identity } of grouped?.properties ?? []) block.computed.set(identity, next++);
}

/** An aggregate's column takes the alias that the select list gives it, which makes a plan easier to read. */
function resultName({ items }: SelectSyntax, calls: readonly CallSyntax[], position: number, block: Block): string {
  const isCall = ({ expression }: (typeof items)[number]): boolean =>
    block.identify(expression) === block.identify(calls[position]!);
  const item = items.findIndex(isCall);
  return item < 0 ? `$f${position}` : (items[item]!.alias?.name ?? `EXPR$${item}`);
}

function resolveGroupingCall(
  call: CallSyntax,
  keyColumns: ReadonlyMap<number, number>,
  input: ExpressionList,
  block: Block,
): AggregateCall {
  const { name, span } = call;
  const stray = call.args.find((argument) => !keyColumns.has(block.identify(argument)));
  if (stray || (call.args.length === 0) !== (name === "GROUP_ID") || call.filter || call.isDistinct) {
    throw new SqlError(sqlNameMessages.groupingOfNonKey(name), (stray ?? call).span);
  }
  const args = call.args.map((argument) => keyColumns.get(block.identify(argument))!);
  const argTypes = args.map((key) => input.expressions[key]!.type);
  return { name, args, constants: args.map(() => undefined), argTypes, isDistinct: false, type: BIGINT, span };
}
