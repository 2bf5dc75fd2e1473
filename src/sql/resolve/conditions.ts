import type { Expression } from "../expressions/expression.ts";
import type { Span } from "../span.ts";
import type { ExpressionSyntax } from "../syntax/ast.ts";
import { filter } from "./algebra.ts";
import { type Place, resolveCondition } from "./expressions.ts";
import { filterBySubquery } from "./subqueries.ts";
import { conjunctsOf, findSubquery } from "./syntax-tree.ts";
import { allOf } from "./terms.ts";

/** Keeps the rows that meet all conditions. Plain ones come first, so that they stay beside the joins that they may serve. */
export function applyConditions(conditions: readonly ExpressionSyntax[], place: Place, span: Span): void {
  const { block } = place;
  function keep(resolved: Expression[]): void {
    if (resolved.length > 0) block.relation = filter(block.relation, allOf(resolved, span), span);
  }
  const conjuncts = conditions.flatMap(conjunctsOf);
  keep(conjuncts.filter((each) => !findSubquery(each)).map((each) => resolveCondition(each, place)));
  for (const conjunct of conjuncts.filter(findSubquery)) {
    let tested = conjunct;
    let isNegated = false;
    while (tested.kind === "call" && tested.name === "NOT") [tested, isNegated] = [tested.args[0]!, !isNegated];
    if (tested.kind === "exists" || (tested.kind === "inQuery" && !tested.comparison))
      filterBySubquery(tested, isNegated, place);
    else keep([resolveCondition(conjunct, place)]);
  }
}
