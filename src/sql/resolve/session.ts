import { sqlNameMessages } from "../../messages/en/sql-name.ts";
import type { TableSettings } from "../settings.ts";
import { type Span, SqlError } from "../span.ts";
import type { CreateTableSyntax, Name, QuerySyntax, StatementSyntax } from "../syntax/ast.ts";
import type { Column } from "../table.ts";
import { allColumns, reshape } from "./algebra.ts";
import type { QueryContext } from "./block.ts";
import { Catalog, localName, type TableDeclaration } from "./catalog.ts";
import { Configuration } from "./configuration.ts";
import { defineTable } from "./create-table.ts";
import { mergeLike, mergeQueryColumns } from "./derived-tables.ts";
import { namesOfView, readTable } from "./from.ts";
import { insertInto, resolveInsert } from "./insert.ts";
import { describe, tabulate } from "./listings.ts";
import { resolveQuery } from "./query.ts";
import type { Query, Relation, ResolvedStatement } from "./relation.ts";
import { suggestName } from "./suggestions.ts";

export type StatementResult =
  { kind: "done" } | { kind: "text"; text: string } | { kind: "run" | "explain"; statement: ResolvedStatement };

type Statement<Kind extends StatementSyntax["kind"]> = Extract<StatementSyntax, { kind: Kind }>;

const DONE: StatementResult = { kind: "done" };

/** Processes statements one by one, and keeps the tables, views and settings that they define. It runs nothing. */
export class Session {
  readonly catalog = new Catalog();
  readonly configuration = new Configuration();

  /** `onIgnored` receives each setting or statement that is accepted but has no effect. */
  constructor(private readonly onIgnored: (setting: string, span: Span) => void) {}

  get settings(): TableSettings {
    return this.configuration.settings;
  }

  get context(): QueryContext {
    return { catalog: this.catalog, configuration: this.configuration, views: new Map() };
  }

  /** The tables and views that a query can read. A view that has lost a table is left out. */
  relations(): { name: string; columns: Column[] }[] {
    return [...this.catalog.entries()].flatMap(([name, entry]) => {
      try {
        return [{ name, columns: entry.kind === "table" ? entry.table.columns : this.catalog.expand(entry).columns }];
      } catch (error) {
        if (error instanceof SqlError) return [];
        throw error;
      }
    });
  }

  execute(statement: StatementSyntax): StatementResult {
    switch (statement.kind) {
      case "query":
      case "insert":
      case "statementSet":
        return { kind: "run", statement: this.resolve(statement) };
      case "explain":
        return { kind: "explain", statement: this.resolve(statement.statement) };
      case "createTable":
        return this.createTable(statement);
      case "createView":
        this.createView(statement);
        return DONE;
      case "drop":
        this.drop(statement);
        return DONE;
      case "set":
        if (!statement.option)
          return this.list(
            ["key", "value"],
            [...this.configuration.options.values()].map(({ key, value }) => [key, value]),
          );
        if (!this.configuration.set(statement.option)) this.onIgnored(statement.option.key, statement.option.keySpan);
        return DONE;
      case "reset":
        this.configuration.reset(statement.key);
        return DONE;
      case "describe":
        return { kind: "text", text: describe(readTable(statement.name, [], this.context).relation) };
      case "show": {
        const shown = [...this.catalog.entries()].filter(
          ([, { kind }]) => statement.what === "TABLES" || kind === "view",
        );
        return this.list(
          [statement.what === "TABLES" ? "table name" : "view name"],
          shown.map(([name]) => [name]),
        );
      }
      case "createFunction":
        this.catalog.addFunction(localName(statement.name), { className: statement.className });
        return DONE;
      case "ignored":
        this.onIgnored(statement.words, statement.span);
        return DONE;
    }
  }

  /** The rows of a query that stands by itself. */
  resolveResult(query: QuerySyntax): Relation {
    return resolveQuery(query, this.context, { isResult: true }).relation;
  }

  /** Whether a table or view of that name is to be made. It is an error if there is one, unless `ifNotExists`. */
  isFree({ name, isTemporary, ifNotExists }: Pick<CreateTableSyntax, "name" | "isTemporary" | "ifNotExists">): boolean {
    const exists = this.catalog.find(localName(name), isTemporary) !== undefined;
    if (exists && !ifNotExists) throw new SqlError(sqlNameMessages.alreadyExists(localName(name)), name.span);
    return !exists;
  }

  private list(header: string[], rows: string[][]): StatementResult {
    return { kind: "text", text: tabulate(header, rows.sort()) };
  }

  private resolve(statement: StatementSyntax): ResolvedStatement {
    return { queries: this.queriesOf(statement), settings: this.settings };
  }

  private queriesOf(statement: StatementSyntax): Query[] {
    const { span } = statement;
    if (statement.kind === "query")
      return [{ relation: this.resolveResult(statement.query), destination: { kind: "result" }, span }];
    if (statement.kind === "insert") return [resolveInsert(statement, this.context)];
    if (statement.kind === "statementSet")
      return statement.inserts.map((insert) => resolveInsert(insert, this.context));
    if (statement.kind === "createTable" && statement.as) return [this.resolveTableAs(statement, statement.as).query];
    throw new SqlError(sqlNameMessages.nothingToExplain(), span);
  }

  private createTable(statement: CreateTableSyntax): StatementResult {
    const name = localName(statement.name);
    const filled = statement.as && this.resolveTableAs(statement, statement.as);
    const declaration =
      filled?.declaration ?? (statement.like ? this.resolveLike(statement, statement.like.name) : statement);
    const table = defineTable(name, declaration, this.context);
    if (this.isFree(statement)) this.catalog.add(name, { kind: "table", table, declaration }, statement.isTemporary);
    return filled ? { kind: "run", statement: { queries: [filled.query], settings: this.settings } } : DONE;
  }

  private resolveLike(statement: CreateTableSyntax, name: Name): TableDeclaration {
    const base = this.catalog.get(name);
    if (base.kind === "view") throw new SqlError(sqlNameMessages.likeView(localName(name)), name.span);
    return mergeLike(statement, base);
  }

  private resolveTableAs(
    statement: CreateTableSyntax,
    query: QuerySyntax,
  ): { declaration: TableDeclaration; query: Query } {
    const relation = this.resolveResult(query);
    const declaration = mergeQueryColumns(statement, relation.columns);
    const table = defineTable(localName(statement.name), declaration, this.context);
    const span = { ...statement.span, end: statement.name.span.end };
    return { declaration, query: insertInto(table, relation, table.columns.slice(-relation.columns.length), span) };
  }

  private createView(statement: Statement<"createView">): void {
    const { name, columns, query, span } = statement;
    const resolve = (): Relation => {
      const { relation, names } = resolveQuery(query, this.context, {});
      const given = namesOfView(names, { name: name.parts.at(-1)!, columns }, query.span);
      return reshape(relation, allColumns(relation, span), query.span, given);
    };
    const relation = resolve();
    if (this.isFree(statement))
      this.catalog.add(localName(name), { kind: "view", resolve, span }, statement.isTemporary, relation);
  }

  private drop({ what, name, isTemporary, ifExists }: Statement<"drop">): void {
    const local = localName(name);
    const entry = this.catalog.find(local, isTemporary);
    const isHidden = !isTemporary && this.catalog.find(local, true) !== undefined;
    if (entry?.kind.toUpperCase() === what && !isHidden) return this.catalog.remove(local, isTemporary);
    if (ifExists && !isHidden) return;
    const visible = this.catalog.find(local);
    if (!visible)
      throw new SqlError(
        sqlNameMessages.unknownTable(local, suggestName(local, [...this.catalog.entries().keys()])),
        name.span,
      );
    const words = `DROP ${this.catalog.find(local, true) ? "TEMPORARY " : ""}${visible.kind.toUpperCase()}`;
    throw new SqlError(sqlNameMessages.wrongDrop(local, words), name.span);
  }
}
