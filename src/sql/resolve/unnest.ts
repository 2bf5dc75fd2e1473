import { sqlNameMessages } from "../../messages/en/sql-name.ts";
import { type Logical, logicalName } from "../../types/model/logical.ts";
import type { Expression } from "../expressions/expression.ts";
import { nullable } from "../expressions/types.ts";
import { SqlError } from "../span.ts";
import type { ExpressionSyntax, FromSyntax } from "../syntax/ast.ts";
import type { Column } from "../table.ts";
import { withUniqueNames } from "./algebra.ts";
import { Block, type QueryContext } from "./block.ts";
import { resolveCondition, resolveExpression } from "./expressions.ts";
import { renamed, type Source } from "./from.ts";
import { joinScopes } from "./joins.ts";
import { withinLimits } from "./limits.ts";
import type { RelationOf } from "./relation.ts";
import { findSubquery } from "./syntax-tree.ts";
import { INT, replaceColumns } from "./terms.ts";

export interface Unnested extends Source {
  relation: RelationOf<"unnest">;
}

function columnsOfElement(element: Logical): Column[] {
  if (element.kind !== "ROW") return [{ name: "EXPR$0", type: element }];
  return element.fields.map((type, position) => ({
    name: element.names[position]!,
    type: element.notNull ? type : nullable(type),
  }));
}

function hasRows(collection: Logical): boolean {
  return "element" in collection && collection.element.kind === "ROW";
}

/** A row's fields become columns, and so do a map's key and value. */
function elementColumns({ type, span }: Expression): Column[] {
  if (type.kind === "ARRAY" || type.kind === "MULTISET") return columnsOfElement(type.element);
  if (type.kind !== "MAP") throw new SqlError(sqlNameMessages.notACollection(logicalName(type)), span);
  return [
    { name: "KEY", type: type.key },
    { name: "VALUE", type: type.value },
  ];
}

type UnnestSyntax = Extract<FromSyntax, { kind: "unnest" }>;

/** The user's own table function gives an array of rows, so a call of it is an `UNNEST` too. */
export function asUnnest(from: FromSyntax, { catalog }: QueryContext): UnnestSyntax | undefined {
  if (from.kind === "unnest") return from;
  if (from.kind !== "function" || !catalog.findRegistered(from.call.name, "table")) return undefined;
  return { kind: "unnest", operands: [from.call], withOrdinality: false, alias: from.alias, span: from.span };
}

export function resolveUnnest(syntax: UnnestSyntax, left: Source, isOuter: boolean, context: QueryContext): Unnested {
  const { operands, alias, withOrdinality, span } = syntax;
  if (operands.length !== 1) throw new SqlError(sqlNameMessages.unnestOperands(), span);
  const block = new Block(context, left.relation, left.scope);
  const collection = resolveExpression(operands[0]!, { block, clause: "UNNEST" });
  if (withOrdinality && collection.type.kind === "MULTISET")
    throw new SqlError(sqlNameMessages.multisetOrdinality(), span);
  const elements = [...elementColumns(collection), ...(withOrdinality ? [{ name: "ORDINALITY", type: INT }] : [])];
  const names = renamed(
    elements.map(({ name }) => (alias && name === "EXPR$0" && !hasRows(collection.type) ? alias.name.name : name)),
    alias,
  );
  const table = alias ? [alias.name.name] : [];

  const input = block.relation;
  const added = elements.map(({ type }, position) => ({
    name: names[position]!,
    index: input.columns.length + position,
    type: isOuter ? nullable(type) : type,
    table,
  }));
  const columns = withUniqueNames([...input.columns, ...added]);
  return {
    relation: withinLimits({ kind: "unnest", input, collection, isOuter, withOrdinality, columns, span }),
    scope: joinScopes(left.scope, added, span),
  };
}

/** Applies the `ON` of a left join. Flink has no plan for one that reads more than the element. */
export function chooseElements({ relation, scope }: Unnested, on: ExpressionSyntax, context: QueryContext): Source {
  const subquery = findSubquery(on);
  if (subquery) throw new SqlError(sqlNameMessages.unnestCondition(), subquery.span);
  const first = relation.input.columns.length;
  const written = resolveCondition(on, { block: new Block(context, relation, scope), clause: "ON" });
  const condition = replaceColumns(written, (column) => {
    if (column.index < first) throw new SqlError(sqlNameMessages.unnestCondition(), column.span);
    return { ...column, index: column.index - first };
  });
  return { relation: { ...relation, condition }, scope };
}
