import { sqlApiMessages } from "../../../messages/en/sql-api.ts";
import { CodedError } from "../../../messages/message.ts";
import { rowTypeOf } from "../../../sql/operators/table-operator.ts";
import { DEFAULT_PATH } from "../../../sql/resolve/catalog.ts";
import { tabulate } from "../../../sql/resolve/listings.ts";
import type { Query, Relation } from "../../../sql/resolve/relation.ts";
import type { RowData } from "../../../types/rows/row-base.ts";
import { boxInt } from "../../runtime/boxes.ts";
import { javaClass } from "../../runtime/declare.ts";
import { keptPastJob, perEvaluation } from "../../runtime/evaluation.ts";
import { JavaObject } from "../../runtime/object.ts";
import { writeOut } from "../../runtime/output.ts";
import { ConfigOption } from "../connectors/configuration.ts";
import { collectAll } from "../flink/streams/sinks.ts";
import { TABLE_API } from "./data-types.ts";
import { defaultTypeOf } from "./java-types.ts";
import type { JavaTableEnvironment } from "./table-environment.ts";
import { Tableau } from "./tableau.ts";

const WIDEST = new ConfigOption("table.display.max-column-width", "String", "30");

const printed = perEvaluation(() => ({ rows: 0 }));
const printedInSubtasks = keptPastJob("printed rows", () => boxInt(printed().rows));

export function printLines(text: string): void {
  for (const line of text.split("\n")) writeOut(`${line}\n`);
}

export class TableResult extends JavaObject {
  constructor(
    private readonly tables: JavaTableEnvironment,
    /** A statement's answer, the rows of a query, or inserts that have started. */
    private readonly outcome: string | Relation | Query[],
  ) {
    super();
  }

  print(): void {
    const { outcome } = this;
    if (typeof outcome === "string") return printLines(outcome);
    if (!Array.isArray(outcome)) return this.printRows(outcome);
    const names = outcome.map(({ destination }) =>
      [...DEFAULT_PATH, destination.kind === "table" ? destination.table.name : ""].join("."),
    );
    // Flink does not count the rows that a streaming job inserts.
    printLines(tabulate(names, [names.map(() => "-1")]));
  }

  collect(): object {
    const { outcome, tables } = this;
    if (typeof outcome === "string" || Array.isArray(outcome)) throw new CodedError(sqlApiMessages.noRowsToCollect());
    return tables.context.builder.apart(() =>
      collectAll.call(tables.toStream(outcome, "all", defaultTypeOf(rowTypeOf(outcome.columns)))),
    );
  }

  /** As in Flink, the call lasts as long as the job, and the table is closed only if that ends. */
  private printRows(relation: Relation): void {
    const { context, config, env } = this.tables;
    const tableau = new Tableau(
      relation.columns,
      context.session.settings.zone,
      Number(config.configuration.get(WIDEST)),
    );
    function format(row: RowData): string {
      if (printed().rows++ === 0) printLines(tableau.header);
      return tableau.row(row);
    }
    env.checkTypes();
    context.execute({ ...context.resultOf(relation), destination: { kind: "result", format } });
    printLines(tableau.footer(printedInSubtasks().reduce((sum, rows) => sum + rows.value, 0)));
  }
}

javaClass(`interface ${TABLE_API}.TableResult`, TableResult, {
  "void print()": "print",
  "CloseableIterator<Row> collect()": "collect",
  // A job that was started always runs to its end.
  "void await() throws InterruptedException, ExecutionException"() {},
  "void await(long, TimeUnit) throws InterruptedException, ExecutionException, TimeoutException"() {},
});
