import { javaConnectorMessages } from "../../../messages/en/java-connectors.ts";
import { sqlApiMessages } from "../../../messages/en/sql-api.ts";
import { CodedError } from "../../../messages/message.ts";
import { isAggregateName } from "../../../sql/aggregates/typing.ts";
import { Schema } from "../../../sql/api/schema.ts";
import { parseStatement, spanOfCall } from "../../../sql/api/sql-text.ts";
import { readStream } from "../../../sql/api/stream-table.ts";
import { TableContext } from "../../../sql/api/table-context.ts";
import { columnAt, namesOf, reshape } from "../../../sql/resolve/algebra.ts";
import { resolveQuery } from "../../../sql/resolve/query.ts";
import type { Relation } from "../../../sql/resolve/relation.ts";
import type { QuerySyntax } from "../../../sql/syntax/ast.ts";
import { type Changes, INSERT_ONLY } from "../../../sql/table.ts";
import type { Row } from "../../../types/rows/row.ts";
import { classOf, isInstance, JavaObject } from "../../runtime/object.ts";
import { globalParameter } from "../connectors/configuration.ts";
import type { TypeInfo } from "../flink/types/type-info.ts";
import { type JavaEnvironment, JavaOperator, type JavaStream } from "../flink/wrappers.ts";
import { TableConfig } from "./config.ts";
import { type ApiExpression, misplaced, type Scope } from "./expressions.ts";
import { registrationOf } from "./functions.ts";
import { columnsOfType } from "./java-types.ts";

/** Implements `StreamTableEnvironment` and `TableEnvironment`. */
export class JavaTableEnvironment extends JavaObject {
  readonly config = new TableConfig();
  private readonly ownContext: TableContext;
  private readonly functionNames = new Map<object, string>();

  constructor(readonly env: JavaEnvironment) {
    super();
    this.ownContext = new TableContext(env.engine.builder, "stderr");
  }

  /** The table context, with everything that has been configured so far applied. */
  get context(): TableContext {
    this.config.applyTo(this.ownContext.session);
    return this.ownContext;
  }

  get scope(): Scope {
    return {
      windowProperty: () => undefined,
      overWindow: () => undefined,
      nameOfFunction: (fn) => this.nameOfFunction(fn),
      isAggregateFunction: (fn) =>
        typeof fn === "string"
          ? isAggregateName(fn.toUpperCase()) ||
            this.context.session.catalog.findRegistered(fn, "aggregate") !== undefined
          : isInstance(fn, "org.apache.flink.table.functions.AggregateFunction"),
    };
  }

  /** Resolves a query that a call of the Table API has come to. It reads its inputs by these names. */
  query(sql: string, inputs: Record<string, Relation>): Relation {
    const { query } = parseStatement(sql, "Table") as { query: QuerySyntax };
    const views = new Map(
      Object.entries(inputs).map(([name, relation]) => [name, { relation, names: namesOf(relation) }]),
    );
    return resolveQuery(query, { ...this.context.session.context, views }, { isResult: true }).relation;
  }

  addFunction(name: string, fn: object, isSystem: boolean): void {
    const { catalog } = this.context.session;
    if (
      catalog.findRegistered(name, "scalar") ??
      catalog.findRegistered(name, "table") ??
      catalog.findRegistered(name, "aggregate")
    )
      throw new CodedError(sqlApiMessages.functionExists(name));
    const parameter = (key: string): string | null => this.config.parameters.get(key) ?? globalParameter(this.env, key);
    catalog.addFunction(name, registrationOf(name, fn, isSystem, parameter));
  }

  fromStream(stream: JavaStream, schema: Schema, changes: Changes, name?: string, zone?: string): Relation {
    const { context } = this;
    context.builder.requireSameEnvironment(stream.engine.builder, "fromDataStream");
    const fields = columnsOfType(stream.type);
    return readStream(
      { name: name ?? context.newName("DataStream$"), stream: stream.engine, schema, changes, fields, zone },
      context.session,
    );
  }

  /** The older way, in which expressions choose, rename and add columns. A tuple's may go by position. */
  fromFields(stream: JavaStream, fields: readonly ApiExpression[], name?: string): Relation {
    const { names } = columnsOfType(stream.type);
    const isByPosition =
      stream.type.physical.kind !== "pojo" && !fields.some(({ facts }) => names.includes(facts.column!));
    const schema = Schema.newBuilder();
    const sources = fields.map(({ facts: { column = misplaced("fromDataStream(…)"), attribute } }, position) => {
      if (!attribute) {
        const source = isByPosition ? names[position] : column;
        if (source !== undefined && names.includes(source)) return source;
        throw new CodedError(javaConnectorMessages.noSuchStreamField(column, [...names]));
      }
      const added = names.includes(column) ? `${column}$${attribute.toLowerCase()}` : column;
      if (attribute === "PROCTIME") schema.columnByExpression(added, "PROCTIME()");
      else schema.columnByMetadata(added, "TIMESTAMP(3)", "rowtime").watermark(added, "SOURCE_WATERMARK()");
      return added;
    });
    // Such a column of event time reads as UTC, whatever the session's zone is.
    const all = this.fromStream(stream, schema.build(), INSERT_ONLY, name, "UTC");
    const span = spanOfCall();
    const chosen = sources.map((source) => columnAt(all, namesOf(all).indexOf(source), span));
    return reshape(
      all,
      chosen,
      span,
      fields.map(({ outputName }) => outputName!),
    );
  }

  /** `convert` gives Java's value for a row, where that is not a `Row`. */
  toStream(
    relation: Relation,
    accepts: "inserts" | "upserts" | "all",
    type: TypeInfo,
    convert?: (row: Row) => unknown,
  ): JavaOperator {
    const stream = this.context.toStream(relation, accepts, convert && ((row) => type.toEngine(convert(row))));
    return new JavaOperator(this.env, stream, type);
  }

  private nameOfFunction(fn: object): string {
    if (!this.functionNames.has(fn)) {
      this.functionNames.set(fn, `${classOf(fn).name.replace(/.*[.$]/, "")}$${this.functionNames.size}`);
      this.addFunction(this.functionNames.get(fn)!, fn, true);
    }
    return this.functionNames.get(fn)!;
  }
}
