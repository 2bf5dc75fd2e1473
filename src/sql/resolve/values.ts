import { sqlNameMessages } from "../../messages/en/sql-name.ts";
import type { Logical } from "../../types/model/logical.ts";
import { isConstant } from "../expressions/compile.ts";
import type { Expression } from "../expressions/expression.ts";
import { coerce, commonType } from "../expressions/typing.ts";
import { typeName } from "../expressions/types.ts";
import { type Span, SqlError } from "../span.ts";
import type { ExpressionSyntax } from "../syntax/ast.ts";
import { oneRow, positions, project, union } from "./algebra.ts";
import { Block, type QueryContext, type ResolvedQuery } from "./block.ts";
import { resolveValue } from "./expressions.ts";
import { withinLimits } from "./limits.ts";

export function resolveValues(
  written: readonly ExpressionSyntax[][],
  context: QueryContext,
  span: Span,
): ResolvedQuery {
  const width = written[0]!.length;
  const uneven = written.find((row) => row.length !== width);
  if (uneven) throw new SqlError(sqlNameMessages.unevenRows(width, uneven.length), uneven[0]?.span ?? span);
  const blocks = written.map(() => new Block(context, oneRow(span), []));
  const values = written.map((row, place) =>
    row.map((value) => resolveValue(value, { block: blocks[place]!, clause: "VALUES" })),
  );
  const columns = positions(width).map((position) => ({
    name: `EXPR$${position}`,
    type: columnType(values.map((row) => row[position]!)),
  }));
  const names = columns.map(({ name }) => name);
  const rows = values.map((row) => row.map((value, position) => coerce(value, columns[position]!.type)));
  if (rows.flat().every(isConstant)) return { relation: withinLimits({ kind: "values", rows, columns, span }), names };
  return {
    relation: union(
      rows.map((row, place) => project(blocks[place]!.relation, row, span, names)),
      span,
    ),
    names,
  };
}

function columnType(values: readonly Expression[]): Logical {
  const types = values.map(({ type }) => type);
  const common = commonType(types);
  if (common) return common;
  const first = types[0]!;
  const odd = values.find(({ type }) => !commonType([first, type])) ?? values.at(-1)!;
  throw new SqlError(sqlNameMessages.mixedValues(typeName(first), typeName(odd.type)), odd.span);
}
