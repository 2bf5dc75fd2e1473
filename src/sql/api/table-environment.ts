import type { DataStream } from "../../api/data-stream.ts";
import type { StreamExecutionEnvironment } from "../../api/environment.ts";
import { refuseMethods } from "../../api/unsupported.ts";
import { sqlApiMessages } from "../../messages/en/sql-api.ts";
import { CodedError } from "../../messages/message.ts";
import type { Row } from "../../types/rows/row.ts";
import { quote } from "../../types/text/show.ts";
import type { Untyped } from "../../types/values/value.ts";
import { localName } from "../resolve/catalog.ts";
import { readTable } from "../resolve/from.ts";
import { SqlError } from "../span.ts";
import { isInsertOnly } from "../table.ts";
import { declareFunction, type ScalarFunction } from "./scalar-function.ts";
import { ChangelogMode, Schema } from "./schema.ts";
import { checkText, nameOf, parseStatement, spanOfCall } from "./sql-text.ts";
import { readStream } from "./stream-table.ts";
import { StatementSet, Table, TableResult } from "./table.ts";
import { TableContext } from "./table-context.ts";

/** Runs SQL, and turns streams into tables and back. */
export class StreamTableEnvironment {
  /** @internal */
  private readonly context: TableContext;

  /** @internal */
  constructor(context: TableContext) {
    this.context = context;
  }

  /** Creates a table environment whose jobs take the parallelism and other settings of this execution environment. */
  static create(executionEnvironment: StreamExecutionEnvironment): StreamTableEnvironment {
    const builder = executionEnvironment?.builder;
    if (!builder) throw new CodedError(sqlApiMessages.notAnEnvironment(quote(executionEnvironment)));
    return new StreamTableEnvironment(new TableContext(builder));
  }

  getConfig(): TableConfig {
    return new TableConfig(this.context);
  }

  /** Carries out one statement. An `INSERT` starts a job of its own, which needs no `env.execute()`. */
  executeSql(statement: string): TableResult {
    const outcome = this.context.carryOut(parseStatement(statement, "executeSql"));
    if (typeof outcome === "string") return new TableResult(outcome);
    return Array.isArray(outcome) ? new TableResult("OK") : new Table(this.context, outcome).execute();
  }

  sqlQuery(query: string): Table {
    const statement = parseStatement(query, "sqlQuery");
    if (statement.kind !== "query") throw new SqlError(sqlApiMessages.notAQuery(), statement.span);
    return new Table(this.context, this.context.session.resolveResult(statement.query));
  }

  /** The table or view of this name. */
  from(path: string): Table {
    return new Table(this.context, readTable(nameOf(path, "from"), [], this.context.session.context).relation);
  }

  /** Gives a table a name for SQL. */
  createTemporaryView(path: string, view: Table): void;
  /** Gives a name for SQL to what `fromDataStream` makes of a stream. */
  createTemporaryView(path: string, dataStream: DataStream<Untyped>, schema?: Schema): void;
  createTemporaryView(path: string, source: Table | DataStream<Untyped>, schema?: Schema): void {
    const caller = "createTemporaryView";
    const name = nameOf(path, caller);
    const view =
      source instanceof Table ? source : this.read(caller, source, schema, ChangelogMode.insertOnly(), localName(name));
    this.context.requireSame(view.context, caller);
    this.context.addView(name, view.relation);
  }

  /**
   * A table with a column for each field of the stream's records. It has no event time and no watermarks unless the
   * schema declares them.
   */
  fromDataStream(dataStream: DataStream<Untyped>, schema?: Schema): Table {
    return this.read("fromDataStream", dataStream, schema, ChangelogMode.insertOnly());
  }

  /** Like `fromDataStream`, for rows whose kinds insert, update and delete. Upserts need a primary key in the schema. */
  fromChangelogStream(dataStream: DataStream<Row>, schema?: Schema, changelogMode = ChangelogMode.all()): Table {
    return this.read("fromChangelogStream", dataStream, schema, changelogMode);
  }

  /** The rows of a table that only inserts. Its column of event time, if it has one, gives their timestamps. */
  toDataStream(table: Table): DataStream<Row>;
  toDataStream(table: Table, targetType?: unknown): DataStream<Row> {
    this.context.requireSame(table?.context, "toDataStream");
    if (targetType !== undefined) throw new CodedError(sqlApiMessages.onlyRows("toDataStream"));
    return this.context.toStream(table.relation, "inserts");
  }

  /** The changes of any table, as rows with kinds. To give a mode, give `Schema.derived()` before it. */
  toChangelogStream(table: Table, targetSchema?: Schema, changelogMode = ChangelogMode.all()): DataStream<Row> {
    const caller = "toChangelogStream";
    this.context.requireSame(table?.context, caller);
    const { declared } = checkSchema(targetSchema, caller);
    if (Object.values(declared).some((parts) => parts.length > 0))
      throw new CodedError(sqlApiMessages.onlyRows(caller));
    const { changes } = checkMode(changelogMode, caller);
    const accepts = isInsertOnly(changes) ? "inserts" : changes.updateBefore ? "all" : "upserts";
    return this.context.toStream(table.relation, accepts);
  }

  createStatementSet(): StatementSet {
    return new StatementSet(this.context);
  }

  /** Lets SQL call a function, which wins over a built-in one of the same name. */
  createTemporarySystemFunction(name: string, fn: ScalarFunction | (new () => ScalarFunction)): void {
    this.addFunction(checkText(name, "createTemporarySystemFunction"), fn, true);
  }

  /** Lets SQL call a function, unless a built-in one has the same name. */
  createTemporaryFunction(path: string, fn: ScalarFunction | (new () => ScalarFunction)): void {
    this.addFunction(localName(nameOf(path, "createTemporaryFunction")), fn, false);
  }

  private addFunction(name: string, fn: unknown, isSystem: boolean): void {
    const { catalog } = this.context.session;
    if (catalog.findFunction(name, false)) throw new CodedError(sqlApiMessages.functionExists(name));
    catalog.addFunction(name, declareFunction(name, fn, isSystem));
  }

  /** @internal */
  private read(caller: string, stream: DataStream<Untyped>, given: unknown, mode: unknown, named?: string): Table {
    const { context } = this;
    context.builder.requireSameEnvironment(stream?.builder, caller);
    const schema = checkSchema(given, caller);
    const { changes } = checkMode(mode, caller);
    const name = named ?? context.newName("DataStream$");
    return new Table(context, readStream({ name, stream, schema, changes }, context.session));
  }
}

/** The options that `SET` changes in SQL. */
export class TableConfig {
  /** @internal */
  private readonly context: TableContext;

  /** @internal */
  constructor(context: TableContext) {
    this.context = context;
  }

  /** Sets an option, such as `"table.local-time-zone"`, for the jobs and streams that are made after it. */
  set(key: string, value: string): this {
    const span = spanOfCall();
    const option = { key: checkText(key, "set"), value: checkText(value, "set"), keySpan: span, valueSpan: span };
    this.context.session.execute({ kind: "set", option, span });
    return this;
  }
}

function checkSchema(schema: unknown, caller: string): Schema {
  if (schema === undefined || schema instanceof Schema) return schema ?? Schema.derived();
  throw new CodedError(sqlApiMessages.notASchema(caller));
}

function checkMode(mode: unknown, caller: string): ChangelogMode {
  if (mode instanceof ChangelogMode) return mode;
  throw new CodedError(sqlApiMessages.notAMode(caller, quote(mode)));
}

const adviseAll = <Advice>(names: string, advice: Advice): Record<string, Advice> =>
  Object.fromEntries(names.split(/\s+/).map((name) => [name, advice]));

refuseMethods(
  Table.prototype,
  adviseAll(
    `select filter where groupBy window distinct join leftOuterJoin rightOuterJoin fullOuterJoin joinLateral union unionAll
    minus intersect orderBy limit fetch addColumns renameColumns dropColumns map flatMap aggregate`,
    sqlApiMessages.useSqlQuery,
  ),
);
refuseMethods(StreamTableEnvironment.prototype, {
  ...adviseAll("toAppendStream toRetractStream", sqlApiMessages.useToChangelogStream),
  ...adviseAll("createTable createTemporaryTable fromValues", sqlApiMessages.useExecuteSql),
  ...adviseAll("registerCatalog useCatalog useDatabase", undefined),
});
