import { sqlNameMessages } from "../../messages/en/sql-name.ts";
import { type Span, SqlError } from "../span.ts";
import type { ExpressionSyntax, GroupingSyntax } from "../syntax/ast.ts";
import { MOST_GROUPING_SETS } from "./limits.ts";

type GroupingSet = ExpressionSyntax[];

function limited(sets: GroupingSet[], span: Span): GroupingSet[] {
  if (sets.length > MOST_GROUPING_SETS) throw new SqlError(sqlNameMessages.tooManySets(MOST_GROUPING_SETS), span);
  return sets;
}

/** Every way to take one set from each list. */
function combinations(choices: GroupingSet[][], span: Span): GroupingSet[] {
  return choices.reduce(
    (heads, sets) =>
      limited(
        heads.flatMap((head) => sets.map((set) => [...head, ...set])),
        span,
      ),
    [[]],
  );
}

function setsOf(item: GroupingSyntax): GroupingSet[] {
  if (item.kind === "expressions") return [item.expressions];
  if (item.kind === "sets") return limited(item.items.flatMap(setsOf), item.span);
  const units = item.items.map((unit) => setsOf(unit).flat());
  if (item.kind === "cube")
    return combinations(
      units.map((unit) => [unit, []]),
      item.span,
    );
  return limited([...units.map((_, dropped) => units.slice(0, units.length - dropped).flat()), []], item.span);
}

/** The sets that a `GROUP BY` stands for. A plain list of keys is one set. */
export function expandGroupingSets(items: readonly GroupingSyntax[], span: Span): GroupingSet[] {
  return combinations(items.map(setsOf), span);
}

/** Splits the sets into lists without repeats. A set that is given twice gives its rows twice. */
export function withoutRepeats(sets: readonly number[][]): number[][][] {
  const lists: number[][][] = [];
  const counts = new Map<string, number>();
  for (const set of sets) {
    const earlier = counts.get(set.join()) ?? 0;
    counts.set(set.join(), earlier + 1);
    (lists[earlier] ??= []).push(set);
  }
  return lists;
}
