import { SingleOutputStreamOperator } from "../../api/data-stream.ts";
import type { GraphBuilder } from "../../api/graph-builder.ts";
import type { Tap } from "../../api/graph.ts";
import { sqlApiMessages } from "../../messages/en/sql-api.ts";
import { CodedError } from "../../messages/message.ts";
import type { Row } from "../../types/rows/row.ts";
import { addPlan } from "../graph/build-graph.ts";
import { explainPlan } from "../plan/explain.ts";
import type { PlanNode } from "../plan/plan-node.ts";
import { planStatement } from "../plan/planner.ts";
import { localName } from "../resolve/catalog.ts";
import { insertInto, writableTable } from "../resolve/insert.ts";
import type { Destination, Query, Relation } from "../resolve/relation.ts";
import { Session } from "../resolve/session.ts";
import type { Name, StatementSyntax } from "../syntax/ast.ts";
import { isPersisted } from "../table.ts";
import { addOutputConversion } from "./output-conversion.ts";
import { spanOfCall } from "./sql-text.ts";

type Accepted = Extract<Destination, { kind: "stream" }>["accepts"];

/** What one table environment shares with its tables and statement sets: names, settings and the job's graph. */
export class TableContext {
  readonly session: Session;
  private unnamed = 0;

  constructor(
    readonly builder: GraphBuilder,
    private readonly writesTo?: "stderr",
  ) {
    this.session = new Session((setting, span) => builder.ignore(setting, span.within?.line));
  }

  requireSame(other: TableContext | undefined, caller: string): void {
    if (other !== this) throw new CodedError(sqlApiMessages.notOwnTable(caller));
  }

  newName(prefix: string): string {
    return `${prefix}${this.unnamed++}`;
  }

  addView(name: Name, relation: Relation): void {
    this.session.isFree({ name, isTemporary: true, ifNotExists: false });
    this.session.catalog.add(localName(name), { kind: "view", resolve: () => relation, span: name.span }, true);
  }

  resultOf(relation: Relation): Query {
    return { relation, destination: { kind: "result" }, span: spanOfCall() };
  }

  insertOf(relation: Relation, target: Name): Query {
    const { table } = writableTable(target, this.session.context);
    return insertInto(table, relation, table.columns.filter(isPersisted), target.span);
  }

  explain(queries: Query[]): string {
    return explainPlan(this.plan(queries));
  }

  /** Executes a statement, and returns its answer, the rows of a query, or the inserts that it has started. */
  carryOut(statement: StatementSyntax): string | Relation | Query[] {
    const result = this.session.execute(statement);
    if (result.kind === "done" || result.kind === "text") return "text" in result ? result.text : "OK";
    const { queries } = result.statement;
    if (result.kind === "explain") return this.explain(queries);
    if (queries[0]?.destination.kind === "result") return queries[0].relation;
    this.submit(queries);
    return queries;
  }

  /** Starts the queries as a job of their own. */
  submit(queries: Query[]): void {
    const sinks = this.plan(queries);
    this.builder.submit(() => this.add(sinks));
  }

  /** Runs a query as a job that the script waits for. */
  execute(query: Query): void {
    this.builder.apart(() => {
      this.add(this.plan([query]));
      this.builder.execute();
    });
  }

  /** Turns a relation into a stream. If `convert` is given, it maps each `Row`. */
  toStream<T = Row>(relation: Relation, accepts: Accepted, convert?: (row: Row) => T): SingleOutputStreamOperator<T> {
    const [sink] = this.plan([{ relation, destination: { kind: "stream", accepts }, span: spanOfCall() }]);
    const [taps] = this.add([sink!]);
    const node = addOutputConversion(this.builder, sink!, taps!, this.session.settings, convert);
    return new SingleOutputStreamOperator(this.builder, node);
  }

  collect(relation: Relation): Row[] {
    return this.builder.apart(() => this.toStream(relation, "all").executeAndCollect());
  }

  private plan(queries: Query[]): PlanNode[] {
    return planStatement({ queries, settings: this.session.settings });
  }

  private add(sinks: readonly PlanNode[]): Tap[][] {
    return addPlan(this.builder, sinks, { ...this.session.settings, writesTo: this.writesTo }, { hasPlaces: false });
  }
}
