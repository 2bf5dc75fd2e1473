import { sqlNameMessages } from "../../messages/en/sql-name.ts";
import type { Expression } from "../expressions/expression.ts";
import { canAssign, coerce, explicitCast } from "../expressions/typing.ts";
import { typeName } from "../expressions/types.ts";
import { type Span, SqlError } from "../span.ts";
import type { Identifier, InsertSyntax, Name } from "../syntax/ast.ts";
import { isPersisted, type TableColumn, type TableDefinition } from "../table.ts";
import { columnAt, namesOf, oneRow, reshape } from "./algebra.ts";
import { Block, type QueryContext } from "./block.ts";
import type { CatalogEntry } from "./catalog.ts";
import { positionIn } from "./create-table.ts";
import { resolveExpression } from "./expressions.ts";
import { refuseRepeats } from "./from.ts";
import { withHintedOptions } from "./hints.ts";
import { resolveQuery } from "./query.ts";
import type { Query, Relation } from "./relation.ts";
import { listNames } from "./suggestions.ts";
import { literal } from "./terms.ts";

export function resolveInsert(insert: InsertSyntax, context: QueryContext): Query {
  const { name, headSpan } = insert;
  if (insert.isOverwrite) throw new SqlError(sqlNameMessages.insertOverwrite(), headSpan);
  const entry = writableTable(name, context);
  const table = withHintedOptions(entry.table, insert.hints);
  const fixed = staticPartitions(insert, entry, context);
  refuseRepeats([
    ...insert.partition.filter(({ value }) => value).map(({ column }) => column),
    ...(insert.columns ?? []),
  ]);
  const targets =
    insert.columns?.map((column) => writableColumn(table, column)) ??
    table.columns.filter((column) => isPersisted(column) && !fixed.has(column));
  const { relation } = resolveQuery(insert.query, context, { isResult: true });
  return insertInto(table, relation, targets, headSpan, fixed);
}

export function writableTable(name: Name, { catalog }: QueryContext): Extract<CatalogEntry, { kind: "table" }> {
  const entry = catalog.get(name);
  if (entry.kind === "table") return entry;
  throw new SqlError(sqlNameMessages.insertIntoView(name.parts.at(-1)!.name), name.span);
}

function writableColumn(table: TableDefinition, name: Identifier): TableColumn {
  const column = table.columns[positionIn(namesOf(table), name)]!;
  if (!isPersisted(column)) throw new SqlError(sqlNameMessages.notWritable(column.name), name.span);
  return column;
}

function staticPartitions(
  { partition }: InsertSyntax,
  { table, declaration }: Extract<CatalogEntry, { kind: "table" }>,
  context: QueryContext,
): Map<TableColumn, Expression> {
  const values = new Map<TableColumn, Expression>();
  for (const { column, value } of partition) {
    const target = writableColumn(table, column);
    if (!declaration.partitionedBy.some(({ name }) => name === column.name)) {
      throw new SqlError(sqlNameMessages.notAPartition(column.name, table.name), column.span);
    }
    if (!value) continue;
    const constant = resolveExpression(value, {
      block: new Block(context, oneRow(value.span), []),
      clause: "PARTITION",
    });
    values.set(target, explicitCast(constant, target.type, false, value.span));
  }
  return values;
}

/** Writes the relation's columns to `targets`, by position. The table's other columns are fixed, or else null. */
export function insertInto(
  table: TableDefinition,
  relation: Relation,
  targets: readonly TableColumn[],
  span: Span,
  fixed: ReadonlyMap<TableColumn, Expression> = new Map(),
): Query {
  if (relation.columns.length !== targets.length) {
    const [wanted, given] = [listNames(namesOf({ columns: targets })), listNames(namesOf(relation))];
    throw new SqlError(
      sqlNameMessages.wrongColumnCount(table.name, targets.length, wanted, relation.columns.length, given),
      span,
    );
  }
  const persisted = table.columns.filter(isPersisted);
  const values = persisted.map((column) => {
    const position = targets.indexOf(column);
    if (position >= 0) return assign(relation, position, column, span);
    if (fixed.has(column) || !column.type.notNull) return fixed.get(column) ?? literal(null, column.type, span);
    throw new SqlError(sqlNameMessages.columnLeftOut(column.name), span);
  });
  return {
    relation: reshape(relation, values, span, namesOf({ columns: persisted })),
    destination: { kind: "table", table },
    span,
  };
}

function assign(relation: Relation, position: number, target: TableColumn, span: Span): Expression {
  const { name, type } = relation.columns[position]!;
  const place = relation.kind === "project" ? relation.expressions[position]!.span : span;
  if (canAssign(type, target.type)) return coerce(columnAt(relation, position, place), target.type);
  throw new SqlError(sqlNameMessages.wrongColumnType(target.name, typeName(target.type), name, typeName(type)), place);
}
