import { sqlNameMessages } from "../../messages/en/sql-name.ts";
import type { Expression } from "../expressions/expression.ts";
import { partsOf } from "../expressions/types.ts";
import { SqlError } from "../span.ts";
import type { Relation } from "./relation.ts";

// Parts are shared, so a short script can stand for a huge query: each view may read the one before it twice.
// Sizes here count a shared part once for each use.

/** The most relations in a query, with its views written out. */
export const MOST_RELATIONS = 2000;
/** The longest chain of relations, each reading the one before. */
export const DEEPEST_RELATION = 400;
/** The most views inside one another that are looked up anew, after a table that they read was replaced. */
export const DEEPEST_VIEW = 100;
/** The most columns of a relation, with the fields that are nested in them. */
export const MOST_FIELDS = 5000;
/** The most calls and operands in one expression. */
export const LARGEST_EXPRESSION = 100_000;
export const MOST_GROUPING_SETS = 1024;

/** Makes a function that measures a tree, and visits a shared part only once. */
function measuring<Node extends object>(
  partsOf: (node: Node) => readonly Node[],
  combine: (total: number, part: number) => number,
): (node: Node) => number {
  const measures = new WeakMap<Node, number>();
  return function measure(node: Node): number {
    if (!measures.has(node))
      measures.set(node, 1 + partsOf(node).reduce((all, part) => combine(all, measure(part)), 0));
    return measures.get(node)!;
  };
}

function inputsOf(relation: Relation): Relation[] {
  if (relation.kind === "join") return [relation.left, relation.right];
  if (relation.kind === "union") return relation.inputs;
  return "input" in relation ? [relation.input] : [];
}

const sum = (total: number, part: number): number => total + part;
const relationCount = measuring(inputsOf, sum);
const relationDepth = measuring(inputsOf, Math.max);
const fieldCount = measuring(partsOf, sum);
const expressionSize = measuring<Expression>((each) => (each.kind === "call" ? each.operands : []), sum);

export function withinLimits<Checked extends Relation>(relation: Checked): Checked {
  const { columns, span } = relation;
  if (relationCount(relation) > MOST_RELATIONS) throw new SqlError(sqlNameMessages.tooLarge(MOST_RELATIONS), span);
  if (relationDepth(relation) > DEEPEST_RELATION) throw new SqlError(sqlNameMessages.tooDeep(DEEPEST_RELATION), span);
  if (columns.reduce((total, { type }) => total + fieldCount(type), 0) > MOST_FIELDS) {
    throw new SqlError(sqlNameMessages.tooWide(MOST_FIELDS), span);
  }
  return relation;
}

export function checkExpressionSize(expression: Expression): void {
  const { type, span } = expression;
  if (fieldCount(type) > MOST_FIELDS) throw new SqlError(sqlNameMessages.tooWide(MOST_FIELDS), span);
  if (expressionSize(expression) > LARGEST_EXPRESSION) {
    throw new SqlError(sqlNameMessages.expressionTooLarge(LARGEST_EXPRESSION), span);
  }
}
