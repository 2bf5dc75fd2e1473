import { sqlNameMessages } from "../../messages/en/sql-name.ts";
import type { Expression } from "../expressions/expression.ts";
import { typedCall } from "../expressions/typing.ts";
import { SqlError } from "../span.ts";
import type { OrderItem, QuerySyntax } from "../syntax/ast.ts";
import { callOn } from "./aggregate-calls.ts";
import { columnAt, filter } from "./algebra.ts";
import type { Block } from "./block.ts";
import { withinLimits } from "./limits.ts";
import { over, ROWS_SO_FAR } from "./over.ts";
import type { Relation, SortKey } from "./relation.ts";
import { type SelectItem, substituteAliases } from "./select-list.ts";
import { allOf, BIGINT, literal } from "./terms.ts";

export type Ordering = Omit<Extract<QuerySyntax, { kind: "ordered" }>, "query">;

/** In Flink, null is the least value. */
export function sortKey({ isDescending, nulls, span }: OrderItem, column: number): SortKey {
  return { column, isDescending, nullsFirst: nulls ? nulls === "first" : !isDescending, span };
}

export function hasLimit({ limit, offset }: Ordering): boolean {
  return limit !== undefined || offset !== undefined;
}

/** Puts the expressions of the select list in place of the aliases and the positions that `ORDER BY` names. */
export function expandOrderItems(
  orderBy: readonly OrderItem[],
  items: readonly SelectItem[],
  block: Block,
): OrderItem[] {
  return orderBy.map((item) => {
    const { expression } = item;
    if (expression.kind !== "number" || !/^\d+$/.test(expression.text)) {
      return { ...item, expression: substituteAliases(expression, items, block) };
    }
    const selected = items[Number(expression.text) - 1];
    if (!selected) throw new SqlError(sqlNameMessages.noSuchPosition(expression.text, items.length), expression.span);
    return { ...item, expression: selected.expression };
  });
}

/** A correlated subquery is limited for each outer row, which makes it a top-N by `partitionBy`. */
export function sortAndLimit(input: Relation, keys: SortKey[], ordering: Ordering, partitionBy: number[]): Relation {
  const { limit, offset = 0, clause: span } = ordering;
  if (partitionBy.length === 0)
    return withinLimits({ kind: "sort", input, keys, limit, offset, columns: input.columns, span });
  if (keys.length === 0 || limit === undefined) throw new SqlError(sqlNameMessages.correlatedLimit(), span);
  const calls = [callOn(input, "ROW_NUMBER", [], span)];
  const ranked = over(input, { partitionBy, orderBy: keys, frame: ROWS_SO_FAR, calls }, span);
  const rankIs = (operator: string, bound: number): Expression =>
    typedCall(operator, [columnAt(ranked, input.columns.length, span), literal(bound, BIGINT, span)], span);
  return filter(
    ranked,
    allOf([...(offset > 0 ? [rankIs(">", offset)] : []), rankIs("<=", offset + limit)], span),
    span,
  );
}
