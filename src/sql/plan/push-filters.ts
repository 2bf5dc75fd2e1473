import { isDeterministic } from "../expressions/compile.ts";
import type { Expression } from "../expressions/expression.ts";
import type { JoinType, Relation, RelationOf } from "../resolve/relation.ts";
import type { Span } from "../span.ts";
import { columnsIn, conjunctionOf, conjunctsOf, renumber, sidesOf, staysSmall, substitute } from "./rewriting.ts";
import { comesFromClock } from "./time-attributes.ts";

/** One part of a condition, with the clause that it was written in. */
interface Predicate {
  condition: Expression;
  clause: Span;
}

const NULL_IF_ANY_IS = new Set(["=", "<>", "<", "<=", ">", ">=", "+", "-", "*", "/", "NOT", "CAST", "LIKE", "FIELD"]);

/**
 * Moves filters towards the sources where Flink does. That affects results too, since it decides whether a join is an
 * interval join, whether it is still an outer one, and which rows a ranking keeps.
 */
export function pushFilters(relation: Relation, above: readonly Predicate[] = []): Relation {
  switch (relation.kind) {
    case "scan":
    case "values":
      return filtered(relation, above);
    case "filter":
      return pushFilters(relation.input, [...predicatesOf(relation.condition, relation.span), ...above]);
    case "project": {
      const { expressions } = relation;
      return pushThrough(relation, above, (condition) =>
        staysSmall(condition, expressions) &&
        columnsIn(condition).every((index) => isDeterministic(expressions[index]!))
          ? substitute(condition, (index) => expressions[index])
          : undefined,
      );
    }
    case "aggregate": {
      const { keys, sets = [keys], groupWindow } = relation;
      const isAlwaysKey = (index: number): boolean => sets.every((set) => set.includes(keys[index]!));
      return pushThrough(relation, above, (condition) =>
        !groupWindow && keys.length > 0 && columnsIn(condition).every(isAlwaysKey)
          ? renumber(condition, (index) => keys[index]!)
          : undefined,
      );
    }
    case "union":
      return { ...relation, inputs: relation.inputs.map((input) => pushFilters(input, above)) };
    case "join":
      return relation.asOf ? pushIntoTemporalJoin(relation, above) : pushIntoJoin(relation, above);
    default:
      return filtered({ ...relation, input: pushFilters(relation.input) }, above);
  }
}

function predicatesOf(condition: Expression, clause: Span): Predicate[] {
  return conjunctsOf(condition).map((conjunct) => ({ condition: conjunct, clause }));
}

function filtered(input: Relation, predicates: readonly Predicate[]): Relation {
  const clauses = [...new Set(predicates.map(({ clause }) => clause))];
  return clauses.reduce((below: Relation, span): Relation => {
    const conjuncts = predicates.filter(({ clause }) => clause === span).map(({ condition }) => condition);
    return { kind: "filter", input: below, condition: conjunctionOf(conjuncts)!, columns: input.columns, span };
  }, input);
}

/** `lower` gives a condition in terms of the input, if it may move there. */
function pushThrough(
  relation: RelationOf<"project" | "aggregate">,
  above: readonly Predicate[],
  lower: (condition: Expression) => Expression | undefined,
): Relation {
  const [moved, kept]: [Predicate[], Predicate[]] = [[], []];
  for (const predicate of above) {
    const condition = isDeterministic(predicate.condition) ? lower(predicate.condition) : undefined;
    if (condition) moved.push({ ...predicate, condition });
    else kept.push(predicate);
  }
  return filtered({ ...relation, input: pushFilters(relation.input, moved) }, kept);
}

function withCondition(join: RelationOf<"join">, predicates: readonly Predicate[]): RelationOf<"join"> {
  const always: Expression = { kind: "literal", value: true, type: { kind: "BOOLEAN" }, span: join.span };
  return { ...join, condition: conjunctionOf(predicates.map(({ condition }) => condition)) ?? always };
}

function pushIntoJoin(join: RelationOf<"join">, above: readonly Predicate[]): Relation {
  const leftWidth = join.left.columns.length;
  const type = simplifiedType(join, above);
  const places: Record<"left" | "right" | "within" | "above", Predicate[]> = {
    left: [],
    right: [],
    within: [],
    above: [],
  };
  function place(predicate: Predicate, toLeft: boolean, toRight: boolean, otherwise: "within" | "above"): void {
    const { condition } = predicate;
    const sides = isDeterministic(condition) ? sidesOf(condition, leftWidth) : "both";
    if (toLeft && (sides === "left" || sides === "none")) places.left.push(predicate);
    else if (toRight && (sides === "right" || sides === "none"))
      places.right.push({ ...predicate, condition: renumber(condition, (index) => index - leftWidth) });
    else places[otherwise].push(predicate);
  }

  const isOneOf = (...types: JoinType[]): boolean => types.includes(type);
  for (const predicate of predicatesOf(join.condition, join.span))
    place(predicate, isOneOf("inner", "right", "semi"), isOneOf("inner", "left", "semi"), "within");
  for (const predicate of above)
    place(predicate, !isOneOf("right", "full"), isOneOf("inner", "right"), type === "inner" ? "within" : "above");
  const [left, right] = [pushFilters(join.left, places.left), pushFilters(join.right, places.right)];
  return filtered(withCondition({ ...join, type, left, right }, places.within), places.above);
}

/** A filter below such a join would hide versions from it. */
function pushIntoTemporalJoin(join: RelationOf<"join">, above: readonly Predicate[]): Relation {
  const takesKeysFromWhere = join.type === "inner" && comesFromClock(join.left, join.asOf!.column);
  const joins = ({ condition }: Predicate): boolean =>
    takesKeysFromWhere && sidesOf(condition, join.left.columns.length) === "both";
  const within = [...predicatesOf(join.condition, join.span), ...above.filter(joins)];
  const pushed = withCondition({ ...join, left: pushFilters(join.left), right: pushFilters(join.right) }, within);
  return filtered(
    pushed,
    above.filter((predicate) => !joins(predicate)),
  );
}

/** An outer join need not pad rows that a filter would then remove. */
function simplifiedType({ type, left }: RelationOf<"join">, above: readonly Predicate[]): JoinType {
  if (type !== "left" && type !== "right" && type !== "full") return type;
  const isLeft = (index: number): boolean => index < left.columns.length;
  const padsLeft = type !== "left" && !above.some(({ condition }) => rejectsNulls(condition, isLeft));
  const padsRight =
    type !== "right" && !above.some(({ condition }) => rejectsNulls(condition, (index) => !isLeft(index)));
  if (padsLeft) return padsRight ? "full" : "right";
  return padsRight ? "left" : "inner";
}

function rejectsNulls(condition: Expression, isNull: (index: number) => boolean): boolean {
  if (condition.kind !== "call") return givesNull(condition, isNull);
  const { name, operands } = condition;
  if (name === "AND") return operands.some((operand) => rejectsNulls(operand, isNull));
  if (name === "OR") return operands.every((operand) => rejectsNulls(operand, isNull));
  return givesNull(["IS NOT NULL", "IS TRUE", "IS FALSE"].includes(name) ? operands[0]! : condition, isNull);
}

function givesNull(expression: Expression, isNull: (index: number) => boolean): boolean {
  if (expression.kind !== "call") return expression.kind === "column" && isNull(expression.index);
  const { name, operands } = expression;
  if (name === "AND" || name === "OR") return operands.every((operand) => givesNull(operand, isNull));
  return NULL_IF_ANY_IS.has(name) && operands.some((operand) => givesNull(operand, isNull));
}
