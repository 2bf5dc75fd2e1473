import { sqlNameMessages } from "../../messages/en/sql-name.ts";
import type { Logical } from "../../types/model/logical.ts";
import type { Expression, UserFunction } from "../expressions/expression.ts";
import { coerce, commonType, typedCall } from "../expressions/typing.ts";
import { typeName } from "../expressions/types.ts";
import { type Span, SqlError } from "../span.ts";
import type { QuerySyntax } from "../syntax/ast.ts";
import { callOn } from "./aggregate-calls.ts";
import {
  aggregate,
  allColumns,
  columnAt,
  distinct,
  filter,
  join,
  positions,
  project,
  reshape,
  rightColumn,
  union,
  withUniqueNames,
} from "./algebra.ts";
import type { QueryContext, ResolvedQuery } from "./block.ts";
import { withinLimits } from "./limits.ts";
import { resolveQuery } from "./query.ts";
import type { Relation } from "./relation.ts";
import { allOf, BIGINT, INT, literal } from "./terms.ts";

type SetSyntax = Extract<QuerySyntax, { kind: "set" }>;

/** A chain of unions of one kind is one union. */
function operandsOf(syntax: SetSyntax): QuerySyntax[] {
  const operands = [syntax.right];
  let { left } = syntax;
  while (
    left.kind === "set" &&
    syntax.operator === "UNION" &&
    left.operator === "UNION" &&
    left.isAll === syntax.isAll
  ) {
    operands.push(left.right);
    left = left.left;
  }
  return [left, ...operands.reverse()];
}

export function resolveSetOperation(syntax: SetSyntax, context: QueryContext): ResolvedQuery {
  const { operator, isAll, operatorSpan: span } = syntax;
  const operands = operandsOf(syntax);
  const queries = operands.map((operand) => resolveQuery(operand, context, {}));
  const { names } = queries[0]!;
  queries.forEach((query, place) => {
    if (query.names.length === names.length) return;
    throw new SqlError(
      sqlNameMessages.unevenOperands(operator, names.length, query.names.length),
      operands[place]!.span,
    );
  });
  const types = names.map((name, position) => {
    const given = queries.map(({ relation }) => relation.columns[position]!.type);
    const common = commonType(given);
    if (common) return common;
    const odd = Math.max(
      1,
      given.findIndex((type) => !commonType([given[0]!, type])),
    );
    const [first, other] = [given[0]!, given[odd]!].map((type) => typeName(type));
    throw new SqlError(
      sqlNameMessages.mixedOperands(operator, position + 1, name, first!, other!),
      operands[odd]!.span,
    );
  });
  const inputs = queries.map(({ relation }) =>
    reshape(
      relation,
      allColumns(relation, span).map((column, position) => coerce(column, types[position]!)),
      span,
      names,
    ),
  );
  if (operator === "UNION")
    return { relation: isAll ? union(inputs, span) : distinct(union(inputs, span), span), names };
  const [left, right] = inputs as [Relation, Relation];
  return { relation: (isAll ? countRows : matchRows)(operator, left, right, span), names };
}

/** `INTERSECT` is a semi join and `EXCEPT` an anti join, in which null matches null. */
function matchRows(operator: string, left: Relation, right: Relation, span: Span): Relation {
  const equalities = allColumns(left, span).map((column, position) =>
    typedCall("IS NOT DISTINCT FROM", [column, rightColumn(left, right, position, span)], span),
  );
  return distinct(join(operator === "INTERSECT" ? "semi" : "anti", left, right, allOf(equalities, span), span), span);
}

const COPIES: Logical = { kind: "ARRAY", element: INT, notNull: true };

/** An array of the given length, so that unnesting it repeats a row. */
const replicateRows: UserFunction = {
  evaluate: ([count]) => new Array<number>(Math.max(0, Number(count))).fill(0),
};

/** With `ALL`, each side's copies of a row are counted, and the row is repeated by the lesser count or by the difference. */
function countRows(operator: string, left: Relation, right: Relation, span: Span): Relation {
  const width = left.columns.length;
  const call = (name: string, ...operands: Expression[]): Expression => typedCall(name, operands, span);
  const marked = (input: Relation, marks: number[]): Relation =>
    project(input, [...allColumns(input, span), ...marks.map((mark) => literal(mark, BIGINT, span))], span);
  const isExcept = operator === "EXCEPT";
  const both = union([marked(left, isExcept ? [1] : [1, 0]), marked(right, isExcept ? [-1] : [0, 1])], span);
  const sums = positions(isExcept ? 1 : 2, width).map((mark) => callOn(both, "SUM", [mark], span));
  const counted = aggregate(both, positions(width), sums, span);
  const counts = allColumns(counted, span).slice(width);
  const copies = isExcept ? counts[0]! : call("LEAST", ...counts);
  const kept = filter(counted, call(">", copies, literal(0, BIGINT, span)), span);
  const input = project(kept, [...allColumns(kept, span).slice(0, width), copies], span);
  const repeated = withinLimits({
    kind: "unnest",
    input,
    collection: {
      kind: "call",
      name: "$REPLICATE_ROWS",
      operands: [columnAt(input, width, span)],
      userFunction: replicateRows,
      type: COPIES,
      span,
    },
    isOuter: false,
    withOrdinality: false,
    columns: withUniqueNames([...input.columns, { name: "copy", type: INT }]),
    span,
  });
  return project(repeated, allColumns(repeated, span).slice(0, width), span);
}
