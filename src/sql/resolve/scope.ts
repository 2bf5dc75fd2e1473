import { sqlNameMessages } from "../../messages/en/sql-name.ts";
import type { Message } from "../../messages/message.ts";
import { type Logical, logicalName } from "../../types/model/logical.ts";
import { SqlError } from "../span.ts";
import type { Identifier } from "../syntax/ast.ts";
import { suggestColumn, suggestName } from "./suggestions.ts";

/** A column of the `FROM` clause, under the name that the query knows it by. */
export interface ScopeColumn {
  name: string;
  /** The column's position in the clause's relation. */
  index: number;
  type: Logical;
  /**
   * The alias of the column's table, or else the table's catalog, database and name. The columns of one input share the
   * list.
   */
  table: readonly string[];
  /** Whether a join has merged the column with another, so that `*` has the merged column in its place. */
  isMerged?: boolean;
  /** The kind of join that merged two columns into this one, if any. */
  madeBy?: "using" | "natural";
}

/** The columns that a query's expressions can name, in the order of `*`. */
export type Scope = readonly ScopeColumn[];

/** A column, and the positions of the nested fields to take from it. */
export interface ColumnPath {
  column: ScopeColumn;
  fields: number[];
}

export function spell(parts: readonly Identifier[]): string {
  return parts.map(({ name }) => name).join(".");
}

export function tableNamesOf(scope: Scope): string[] {
  return [...new Set(scope.flatMap(({ table }) => table.slice(-1)))];
}

export function columnsOfTable(scope: Scope, qualifier: readonly Identifier[]): ScopeColumn[] {
  return scope.filter(({ table }) => qualifier.every(({ name }, place) => table.at(place - qualifier.length) === name));
}

export function fieldPosition(type: Logical, field: Identifier): number {
  if (type.kind !== "ROW") throw new SqlError(sqlNameMessages.notARow(field.name, logicalName(type)), field.span);
  const position = type.names.indexOf(field.name);
  if (position >= 0) return position;
  throw new SqlError(sqlNameMessages.unknownField(field.name, suggestName(field.name, type.names)), field.span);
}

export function typeAt({ column, fields }: ColumnPath): Logical {
  return fields.reduce((type, position) => (type.kind === "ROW" ? type.fields[position]! : type), column.type);
}

function descend(start: ColumnPath, fields: readonly Identifier[]): ColumnPath {
  return fields.reduce(
    (path, field) => ({ ...path, fields: [...path.fields, fieldPosition(typeAt(path), field)] }),
    start,
  );
}

/** The fields of that name that lie least deep in these rows. */
function nestedFieldsNamed(rows: readonly ColumnPath[], name: string): ColumnPath[] {
  const named: ColumnPath[] = [];
  const fields = rows.flatMap((row) => {
    const type = typeAt(row);
    if (type.kind !== "ROW") return [];
    const paths = type.names.map((_, position) => ({ ...row, fields: [...row.fields, position] }));
    named.push(...paths.filter((_, position) => type.names[position] === name));
    return paths;
  });
  return named.length > 0 || fields.length === 0 ? named : nestedFieldsNamed(fields, name);
}

/** As in Flink, a name that no column of an input has may be that of a field inside one. */
function findAmong(columns: Scope, { name, span }: Identifier): ColumnPath | undefined {
  const whole = columns.map((column) => ({ column, fields: [] }));
  const named = whole.filter(({ column }) => column.name === name);
  const rows = whole.filter(({ column }) => column.type.kind === "ROW");
  const otherInputs = new Set(rows.map(({ column }) => column.table));
  for (const { column } of named) otherInputs.delete(column.table);
  const nested = [...otherInputs].flatMap((table) =>
    nestedFieldsNamed(
      rows.filter(({ column }) => column.table === table),
      name,
    ),
  );
  const found = [...named, ...nested];
  if (found.length <= 1) return found[0];
  const tables = tableNamesOf(found.map(({ column }) => column));
  if (tables.length < 2) throw new SqlError(sqlNameMessages.repeatedColumn(name), span);
  throw new SqlError(sqlNameMessages.ambiguousColumn(name, `${tables[0]}.${name}`, `${tables[1]}.${name}`), span);
}

/**
 * What a name refers to, or undefined if its first part means nothing here. A table's name wins over a column's.
 * Without `seesMerged`, a column of `USING` still counts as two columns.
 */
export function findColumn(scope: Scope, parts: readonly Identifier[], seesMerged = true): ColumnPath | undefined {
  for (let length = Math.min(3, parts.length - 1); length > 0; length--) {
    const columns = columnsOfTable(scope, parts.slice(0, length));
    if (columns.length === 0) continue;
    const { name, span } = parts[length]!;
    const path = findAmong(columns, parts[length]!);
    if (path) return descend(path, parts.slice(length + 1));
    const advice = suggestColumn(
      name,
      columns.map((column) => column.name),
    );
    throw new SqlError(sqlNameMessages.notInTable(spell(parts.slice(0, length)), name, advice), span);
  }
  const path = findAmong(
    scope.filter(({ isMerged, madeBy }) => (seesMerged ? !isMerged : !madeBy)),
    parts[0]!,
  );
  return path && descend(path, parts.slice(1));
}

export function unknownTable(scope: Scope, { name, span }: Identifier): SqlError {
  const rows = scope.filter(({ type }) => type.kind === "ROW").map((column) => column.name);
  const isUnnamed = scope.length > 0 && tableNamesOf(scope).length === 0;
  const advice = isUnnamed ? sqlNameMessages.giveAlias(name) : suggestName(name, [...tableNamesOf(scope), ...rows]);
  return new SqlError(sqlNameMessages.notInFrom(name, advice), span);
}

export function unknownColumn(scope: Scope, parts: readonly Identifier[], advice?: Message): SqlError {
  const { name, span } = parts[0]!;
  if (parts.length > 1) return unknownTable(scope, parts[0]!);
  const known = scope.map((column) => column.name);
  return new SqlError(sqlNameMessages.unknownColumn(name, advice ?? suggestColumn(name, known)), span);
}
