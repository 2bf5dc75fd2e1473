import { sqlApiMessages } from "../../messages/en/sql-api.ts";
import { CodedError } from "../../messages/message.ts";
import type { Row } from "../../types/rows/row.ts";
import { allColumns, namesOf, reshape } from "../resolve/algebra.ts";
import { refuseRepeats } from "../resolve/from.ts";
import { schemaText } from "../resolve/listings.ts";
import type { Query, Relation } from "../resolve/relation.ts";
import { resolveInsert } from "../resolve/insert.ts";
import { SqlError } from "../span.ts";
import { identifierOf, nameOf, parseStatement, spanOfCall } from "./sql-text.ts";
import type { TableContext } from "./table-context.ts";

declare const console: { log(text: string): void };

/** The result of a query. Nothing runs until it is printed, inserted or turned into a stream. */
export class Table {
  /** @internal */
  readonly context: TableContext;
  /** @internal */
  readonly relation: Relation;
  private name: string | undefined;

  /** @internal */
  constructor(context: TableContext, relation: Relation) {
    this.context = context;
    this.relation = relation;
  }

  /** The same rows, with new names for the first columns. */
  as(field: string, ...fields: string[]): Table {
    const { relation } = this;
    const given = [field, ...fields].map((name) => identifierOf(name, "as").name);
    const span = spanOfCall();
    if (given.length > relation.columns.length)
      throw new CodedError(sqlApiMessages.tooManyNames(given.length, relation.columns.length));
    const names = namesOf(relation).map((name, position) => given[position] ?? name);
    refuseRepeats(names.map((name) => ({ name, span })));
    return new Table(this.context, reshape(relation, allColumns(relation, span), span, names));
  }

  /** Gives the rows, to `print` or to `collect`. */
  execute(): TableResult {
    return new TableResult(this);
  }

  /** Starts a job that inserts the rows into a table. Their columns are matched by position. */
  executeInsert(tablePath: string): TableResult {
    this.context.submit([this.context.insertOf(this.relation, nameOf(tablePath, "executeInsert"))]);
    return new TableResult("OK");
  }

  /** The operators that the query becomes. */
  explain(): string {
    return this.context.explain([this.context.resultOf(this.relation)]);
  }

  /** Logs the columns, with their types. */
  printSchema(): void {
    console.log(schemaText(this.relation));
  }

  /** A name by which SQL can read the table, as in `"SELECT * FROM " + table`. */
  toString(): string {
    if (this.name === undefined) {
      this.name = this.context.newName("UnnamedTable$");
      this.context.addView(nameOf(this.name, "toString"), this.relation);
    }
    return this.name;
  }
}

/** What a statement gives: a query's rows, or else a text. */
export class TableResult {
  /** @internal */
  private readonly content: Table | string;

  /** @internal */
  constructor(content: Table | string) {
    this.content = content;
  }

  /** Starts a query's job, and prints each of its rows as `+I[a, 2]`. For any other statement, it logs the answer. */
  print(): void {
    const { content } = this;
    if (typeof content === "string") console.log(content);
    else content.context.submit([content.context.resultOf(content.relation)]);
  }

  /**
   * Runs a query's job and returns its changelog. It is meant for tests that import the package. In the page and on the
   * command line it prints the rows, and the script stops there.
   */
  collect(): Row[] {
    const { content } = this;
    if (typeof content === "string") throw new CodedError(sqlApiMessages.noRowsToCollect());
    return content.context.collect(content.relation);
  }

  /** Does nothing, since a job that was started always runs to its end. */
  await(): void {}
}

/** Several inserts that run as one job, and share what they have in common. */
export class StatementSet {
  /** @internal */
  private readonly context: TableContext;
  /** @internal */
  private queries: Query[] = [];

  /** @internal */
  constructor(context: TableContext) {
    this.context = context;
  }

  addInsertSql(statement: string): this {
    const insert = parseStatement(statement, "addInsertSql");
    if (insert.kind !== "insert") throw new SqlError(sqlApiMessages.notAnInsertStatement(), insert.span);
    this.queries.push(resolveInsert(insert, this.context.session.context));
    return this;
  }

  addInsert(targetPath: string, table: Table): this {
    this.context.requireSame(table?.context, "addInsert");
    this.queries.push(this.context.insertOf(table.relation, nameOf(targetPath, "addInsert")));
    return this;
  }

  /** The operators that the inserts become. */
  explain(): string {
    return this.context.explain(this.queries);
  }

  /** Starts the job, and empties the set. */
  execute(): TableResult {
    if (this.queries.length === 0) throw new CodedError(sqlApiMessages.emptySet());
    this.context.submit(this.queries.splice(0));
    return new TableResult("OK");
  }
}
