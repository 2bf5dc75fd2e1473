import { sqlNameMessages } from "../../messages/en/sql-name.ts";
import { type Span, SqlError } from "../span.ts";
import type { Alias, FromSyntax, Hint, Name } from "../syntax/ast.ts";
import { namesOf, oneRow, scan } from "./algebra.ts";
import type { QueryContext, ResolvedQuery } from "./block.ts";
import { DEFAULT_PATH } from "./catalog.ts";
import { findOptionsHint, type StateTtls, withHintedOptions } from "./hints.ts";
import { resolveJoin } from "./joins.ts";
import { resolveQuery } from "./query.ts";
import type { Relation } from "./relation.ts";
import type { Scope } from "./scope.ts";
import { replaceColumns } from "./terms.ts";
import { asUnnest, resolveUnnest } from "./unnest.ts";
import { resolveWindowTable } from "./window-tables.ts";

/** The rows of a `FROM` clause or of a part of one, and the names of their columns. */
export interface Source {
  relation: Relation;
  scope: Scope;
}

export function resolveFrom(
  from: FromSyntax | undefined,
  context: QueryContext,
  stateTtls: StateTtls,
  span: Span,
): Source {
  const nothing = { relation: oneRow(span), scope: [] };
  if (!from) return nothing;
  if (from.kind === "join") return resolveJoin(from, context, stateTtls);
  if (from.kind === "unnest" || asUnnest(from, context))
    return resolveUnnest(asUnnest(from, context)!, nothing, false, context);
  if (from.kind !== "function" && from.asOf) throw new SqlError(sqlNameMessages.misplacedAsOf(), from.asOf.span);
  return resolveInput(from, context);
}

/** A table, a subquery or a window table function. */
export function resolveInput(from: Exclude<FromSyntax, { kind: "join" | "unnest" }>, context: QueryContext): Source {
  if (from.kind === "function") return asSource(resolveWindowTable(from.call, context), from.alias);
  if (from.kind === "query") return asSource(resolveQuery(from.query, context, {}), from.alias);
  return asSource(readTable(from.name, from.hints, context), from.alias, from.name);
}

/** A source whose `correlation` ties its rows to the outer row. An index from 0 is a position in its relation. */
export type CorrelatedSource = Source & Pick<ResolvedQuery, "correlation">;

/** The only input of a subquery may use the outer row too. The subquery takes over its conditions. */
export function resolveCorrelatedInput(
  { query, alias }: Extract<FromSyntax, { kind: "query" }>,
  context: QueryContext,
): CorrelatedSource {
  const inner = resolveQuery(query, context, { isCorrelated: true });
  // For an outer row that matches nothing, the subquery would have to give a row, but has none.
  if (inner.correlation && inner.isSummary) throw new SqlError(sqlNameMessages.correlatedSummary(), query.span);
  const correlation = inner.correlation?.map((condition) =>
    replaceColumns(condition, (column) =>
      column.index < 0 ? column : { ...column, index: inner.names.length + column.index },
    ),
  );
  return { ...asSource(inner, alias), correlation };
}

export function asSource({ relation, names }: ResolvedQuery, alias?: Alias, tableName?: Name): Source {
  const table = alias ? [alias.name.name] : tableName ? [...DEFAULT_PATH, tableName.parts.at(-1)!.name] : [];
  const scope = renamed(names, alias).map((name, index) => ({
    name,
    index,
    type: relation.columns[index]!.type,
    table,
  }));
  return { relation, scope };
}

/** The names that an alias gives to these columns. */
export function renamed(names: string[], alias?: Alias): string[] {
  if (!alias?.columns) return names;
  const { name, columns } = alias;
  if (columns.length !== names.length) {
    throw new SqlError(sqlNameMessages.columnListLength(name.name, columns.length, names.length), name.span);
  }
  refuseRepeats(columns);
  return columns.map((column) => column.name);
}

/** The columns of a view or of a query of `WITH` must all differ in name. */
export function namesOfView(names: string[], alias: Alias, span: Span): string[] {
  const given = renamed(names, alias);
  const repeated = given.find((name, position) => given.indexOf(name) < position);
  if (repeated !== undefined) throw new SqlError(sqlNameMessages.repeatedColumn(repeated), span);
  return given;
}

export function refuseRepeats(columns: readonly { name: string; span: Span }[]): void {
  const seen = new Set<string>();
  for (const { name, span } of columns) {
    if (seen.has(name)) throw new SqlError(sqlNameMessages.listedTwice(name), span);
    seen.add(name);
  }
}

/** A query of `WITH`, a view or a table. All uses of a view share its relation. */
export function readTable(name: Name, hints: readonly Hint[], context: QueryContext): ResolvedQuery {
  const { catalog, views } = context;
  const { span } = name;
  const local = name.parts.length === 1 ? views.get(name.parts[0]!.name) : undefined;
  const entry = local ? ({ kind: "local", query: local } as const) : catalog.get(name, [...views.keys()]);
  if (entry.kind === "table") {
    const table = withHintedOptions(entry.table, hints);
    return { relation: scan(table, span), names: namesOf(table) };
  }
  const hint = findOptionsHint(hints);
  if (hint) throw new SqlError(sqlNameMessages.optionsOnView(), hint.span);
  if (entry.kind === "local") return entry.query;
  const relation = catalog.expand(entry);
  return { relation, names: namesOf(relation) };
}
