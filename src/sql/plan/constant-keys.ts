import { isConstant } from "../expressions/compile.ts";
import type { Expression } from "../expressions/expression.ts";
import { coerce } from "../expressions/typing.ts";
import type { Relation, RelationOf } from "../resolve/relation.ts";
import { lineageOf } from "./lineage.ts";
import { conjunctsOf, positionsOf, referenceTo, UNWRITTEN } from "./rewriting.ts";

/**
 * Flink leaves out those keys of an aggregate that have only one value, though never all of them. That changes each
 * group's subtask, and the key by which a sink is updated. Returns undefined if there are no such keys.
 */
export function withoutConstantKeys(aggregate: RelationOf<"aggregate">): Relation | undefined {
  const { input, keys, sets, groupWindow, columns } = aggregate;
  const constants = keys.map((key) => constantAt(input, key));
  if (!groupWindow && constants.every(Boolean)) constants[0] = undefined;
  if (sets || !constants.some(Boolean)) return undefined;
  const kept = positionsOf(columns).filter((position) => !constants[position]);
  const narrower: Relation = {
    ...aggregate,
    keys: keys.filter((_, position) => !constants[position]),
    columns: kept.map((position) => columns[position]!),
  };
  const expressions = columns.map(({ type }, position) =>
    constants[position] ? coerce(constants[position], type) : referenceTo(narrower.columns, kept.indexOf(position)),
  );
  return { kind: "project", input: narrower, expressions, columns, span: UNWRITTEN };
}

/** The only value that a column can have after a select list or a filter, if there is one. */
function constantAt(relation: Relation, column: number): Expression | undefined {
  if (relation.kind === "project") {
    const expression = relation.expressions[column]!;
    if (expression.kind === "column") return constantAt(relation.input, expression.index);
    return isConstant(expression) ? expression : undefined;
  }
  if (relation.kind !== "filter") return undefined;
  // Where the column may be null, Flink wraps the value in a cast, and then does not see that it is constant.
  const value = relation.columns[column]!.type.notNull ? pinnedValue(relation.condition, column) : undefined;
  return value ?? constantAt(relation.input, column);
}

/** Whether a filter leaves a column only one value. */
export function isPinned(relation: Relation, column: number): boolean {
  return lineageOf(relation, column).some(([step, at]) => step.kind === "filter" && pinnedValue(step.condition, at));
}

/** The constant that a condition says a column equals. */
export function pinnedValue(condition: Expression, column: number): Expression | undefined {
  const equalities = conjunctsOf(condition).flatMap((conjunct) =>
    conjunct.kind === "call" && conjunct.name === "=" ? [conjunct.operands] : [],
  );
  return equalities
    .filter((sides) => sides.some((side) => side.kind === "column" && side.index === column))
    .flat()
    .find((side) => isConstant(side));
}
