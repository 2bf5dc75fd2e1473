import { sqlNameMessages } from "../../messages/en/sql-name.ts";
import type { Logical } from "../../types/model/logical.ts";
import type { Expression } from "../expressions/expression.ts";
import { isTimestamp, notNull, typeName } from "../expressions/types.ts";
import { type Span, SqlError } from "../span.ts";
import type { ColumnSyntax, ExpressionSyntax, Identifier } from "../syntax/ast.ts";
import type { TableColumn, TableDefinition } from "../table.ts";
import { namesOf } from "./algebra.ts";
import { Block, type QueryContext } from "./block.ts";
import type { TableDeclaration } from "./catalog.ts";
import { resolveValue } from "./expressions.ts";
import { refuseRepeats } from "./from.ts";
import { withinLimits } from "./limits.ts";
import { spell } from "./scope.ts";
import { suggestColumn } from "./suggestions.ts";
import { findAll, findSubquery } from "./syntax-tree.ts";

/** Makes a table of a declaration, with the checks that Flink makes of a schema. */
export function defineTable(name: string, declaration: TableDeclaration, context: QueryContext): TableDefinition {
  const { span } = declaration;
  if (declaration.columns.length === 0) throw new SqlError(sqlNameMessages.noColumns(name), span);
  refuseRepeats(declaration.columns.map((column) => column.name));
  checkMetadataKeys(declaration.columns);
  const primaryKey = resolvePrimaryKey(declaration);
  physicalPositions(declaration.partitionedBy, declaration.columns, "PARTITIONED BY");

  const stored = declaration.columns.map((column, position) => storedColumn(column, !!primaryKey?.includes(position)));
  const computed = declaration.columns.filter(({ kind }) => kind === "computed").map((column) => column.name.name);
  const block = blockOf(stored, computed, context, span);
  const columns = declaration.columns.map((column, position): TableColumn => {
    if (column.kind !== "computed") return stored[position]!;
    const expression = resolveComputed(column.expression, computed, block);
    return { kind: "computed", name: column.name.name, type: expression.type, expression, span: column.span };
  });
  const watermark = resolveWatermark(declaration, columns, context);
  const options = new Map(declaration.options.map((option) => [option.key, option]));
  return { name, columns, ...(watermark && { watermark }), ...(primaryKey && { primaryKey }), options, span };
}

/** A computed column only holds its place here, since its type is not yet known. */
function storedColumn(column: ColumnSyntax, isKey: boolean): TableColumn {
  const { span } = column;
  const { name } = column.name;
  if (column.kind === "metadata") {
    return { kind: "metadata", name, type: column.type, key: column.key ?? name, isVirtual: column.isVirtual, span };
  }
  const type: Logical = column.kind === "computed" ? { kind: "NULL" } : column.type;
  return { kind: "physical", name, type: isKey ? notNull(type) : type, span };
}

function blockOf(columns: TableColumn[], hidden: readonly string[], context: QueryContext, span: Span): Block {
  const table: string[] = [];
  const scope = columns.map(({ name, type }, index) => ({ name, type, index, table }));
  const relation = withinLimits({ kind: "values", rows: [], columns, span });
  return new Block(
    context,
    relation,
    scope.filter(({ name }) => !hidden.includes(name)),
  );
}

function resolveInTable(syntax: ExpressionSyntax, block: Block, clause: string): Expression {
  const subquery = findSubquery(syntax);
  if (subquery) throw new SqlError(sqlNameMessages.subqueryInTable(), subquery.span);
  return resolveValue(syntax, { block, clause });
}

function resolveComputed(syntax: ExpressionSyntax, computed: readonly string[], block: Block): Expression {
  const [other] = findAll(
    [syntax],
    (part) => part.kind === "name" && computed.includes(part.parts[0]!.name) && !block.find(part),
  );
  if (other?.kind === "name")
    throw new SqlError(sqlNameMessages.computedFromComputed(other.parts[0]!.name), other.span);
  return resolveInTable(syntax, block, "CREATE TABLE");
}

function checkMetadataKeys(columns: readonly ColumnSyntax[]): void {
  const readers = new Map<string, string>();
  for (const column of columns) {
    if (column.kind !== "metadata") continue;
    const key = column.key ?? column.name.name;
    if (readers.has(key)) throw new SqlError(sqlNameMessages.sameMetadata(readers.get(key)!, key), column.span);
    readers.set(key, column.name.name);
  }
}

export function positionIn(names: readonly string[], { name, span }: Pick<Identifier, "name" | "span">): number {
  const position = names.indexOf(name);
  if (position < 0) throw new SqlError(sqlNameMessages.unknownColumn(name, suggestColumn(name, names)), span);
  return position;
}

function physicalPositions(listed: readonly Identifier[], columns: readonly ColumnSyntax[], clause: string): number[] {
  refuseRepeats(listed);
  const names = columns.map(({ name }) => name.name);
  return listed.map((column) => {
    const position = positionIn(names, column);
    if (columns[position]!.kind === "physical") return position;
    throw new SqlError(sqlNameMessages.notPhysical(clause, column.name), column.span);
  });
}

function resolvePrimaryKey({ primaryKeys: [key, second], columns }: TableDeclaration): number[] | undefined {
  if (second) throw new SqlError(sqlNameMessages.twoPrimaryKeys(), second.span);
  if (key?.isEnforced) throw new SqlError(sqlNameMessages.enforcedKey(), key.span);
  return key && physicalPositions(key.columns, columns, "PRIMARY KEY");
}

function isWatermarkType(type: Logical): boolean {
  return isTimestamp(type) && type.precision <= 3;
}

function resolveWatermark(
  declaration: TableDeclaration,
  columns: TableColumn[],
  context: QueryContext,
): TableDefinition["watermark"] {
  const [watermark, second] = declaration.watermarks;
  if (second) throw new SqlError(sqlNameMessages.twoWatermarks(), second.span);
  if (!watermark) return undefined;
  const { column: written, expression: syntax, span } = watermark;
  if (written.parts.length > 1)
    throw new SqlError(sqlNameMessages.nestedTimeColumn(spell(written.parts)), written.span);
  const position = positionIn(namesOf({ columns }), written.parts[0]!);
  const time = columns[position]!;
  if (!isWatermarkType(time.type))
    throw new SqlError(sqlNameMessages.watermarkColumnType(time.name, typeName(time.type)), written.span);
  if (time.kind === "computed" && time.expression.kind === "call" && time.expression.name === "PROCTIME") {
    throw new SqlError(sqlNameMessages.watermarkOnProcessingTime(time.name), written.span);
  }
  const expression: Expression =
    syntax.kind === "call" && syntax.name === "SOURCE_WATERMARK" && syntax.args.length === 0
      ? { kind: "call", name: syntax.name, operands: [], type: time.type, span: syntax.span }
      : resolveInTable(syntax, blockOf(columns, [], context, span), "WATERMARK");
  if (!isWatermarkType(expression.type) || expression.type.kind !== time.type.kind) {
    throw new SqlError(
      sqlNameMessages.watermarkType(typeName(time.type), typeName(expression.type), time.name),
      syntax.span,
    );
  }
  return { column: position, expression, span };
}
