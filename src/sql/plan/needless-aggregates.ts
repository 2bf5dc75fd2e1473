import type { AggregateCall, Expression } from "../expressions/expression.ts";
import { coerce } from "../expressions/typing.ts";
import type { RelationOf } from "../resolve/relation.ts";
import type { Column } from "../table.ts";
import { referenceTo } from "./rewriting.ts";
import { isUniqueBy } from "./uniqueness.ts";

// Flink trusts a declared key, and drops an aggregate that could only repeat its input.

/** `calls` are those of the aggregate that have to be worked out. */
export function hasOneRowPerGroup(aggregate: RelationOf<"aggregate">, calls: readonly AggregateCall[]): boolean {
  const { input, keys, sets = [], groupWindow } = aggregate;
  const givesItsValue = ({ name, filter }: AggregateCall): boolean =>
    ["SUM", "MIN", "MAX"].includes(name) && filter === undefined;
  const common = keys.filter((key) => sets.every((set) => set.includes(key)));
  return !groupWindow && common.length > 0 && calls.every(givesItsValue) && isUniqueBy(input, common);
}

/**
 * The expressions that replace an aggregate with one row in each group. `results` says which of its keys and calls make
 * the columns.
 */
export function valuesOfOnlyRow(
  { input, keys, calls }: { input: { columns: Column[] }; keys: number[]; calls: AggregateCall[] },
  results: readonly number[],
  columns: readonly Column[],
): Expression[] {
  const sources = [...keys, ...calls.map(({ args }) => args[0]!)];
  return results.map((result, at) => coerce(referenceTo(input.columns, sources[result]!), columns[at]!.type));
}
