import type { TableSpec } from "../../api/graph.ts";
import type { SubtaskContext } from "../../engine/context.ts";
import { Operator } from "../../engine/operators/operator.ts";
import type { Subject } from "../../engine/outcome.ts";
import type { KeyScope } from "../../engine/state/scope.ts";
import type { Step } from "../../engine/steps.ts";
import { NO_TIMESTAMP } from "../../time/instant.ts";
import type { OperatorInfo } from "../../trace/job.ts";
import type { LogicalRow } from "../../types/model/logical.ts";
import { GenericRow } from "../../types/rows/object-array-row.ts";
import { RowData, type RowKind } from "../../types/rows/row-base.ts";
import type { ExpressionScope } from "../expressions/expression.ts";
import { epochMillis } from "../../types/values/timestamps.ts";
import { printRow } from "../expressions/printing.ts";
import type { PlanNode } from "../plan/plan-node.ts";
import type { TableSettings } from "../settings.ts";
import type { Column } from "../table.ts";

/** What every operator of a plan is made from. */
export interface Setup<Node extends PlanNode = PlanNode> {
  context: SubtaskContext;
  info: OperatorInfo;
  node: Node;
  settings: TableSettings;
}

const LONGEST_QUOTE = 200;

const rowTypes = new WeakMap<readonly Column[], LogicalRow>();

/** The same columns give the same object, by which an output sees at once that a row has its type. */
export function rowTypeOf(columns: readonly Column[]): LogicalRow {
  const known = rowTypes.get(columns);
  if (known) return known;
  const type: LogicalRow = {
    kind: "ROW",
    isSql: true,
    names: columns.map(({ name }) => name),
    fields: columns.map(({ type }) => type),
  };
  rowTypes.set(columns, type);
  return type;
}

/** The graph's spec for a node of a plan. `details` says how the timeline and the explanations are to take it. */
export function tableSpec<Node extends PlanNode>(
  operator: new (setup: Setup<Node>) => unknown,
  node: Node,
  settings: TableSettings,
  details: TableSpec["details"],
): TableSpec {
  return { kind: "table", details, create: (context, info) => new operator({ context, info, node, settings }) };
}

function eventTimeColumnOf(node: PlanNode, input: number): number | undefined {
  if ("windowing" in node) {
    const { windowing } = node;
    return windowing.kind === "assigned" && windowing.clock === "event" ? windowing.timeColumn : undefined;
  }
  const time = "times" in node ? node.times[input] : "time" in node ? node.time : undefined;
  return time?.clock === "event" ? time.column : undefined;
}

/** An operator of a plan. Its records are rows, which nothing changes once they are emitted. */
export abstract class TableOperator<Node extends PlanNode, S extends KeyScope = KeyScope> extends Operator<S> {
  protected readonly node: Node;
  protected readonly settings: TableSettings;
  protected readonly rowType: LogicalRow;
  protected readonly expressionScope: ExpressionScope;
  private readonly eventTimeColumn: number;

  constructor({ context, info, node, settings }: Setup<Node>) {
    super(context, info);
    this.node = node;
    this.settings = settings;
    this.rowType = rowTypeOf(node.columns);
    this.eventTimeColumn = node.columns.findIndex(({ clock }) => clock === "event");
    this.expressionScope = {
      zone: settings.zone,
      currentTime: () => context.currentTime(),
      currentWatermark: () => this.watermark,
      random: () => context.random(),
    };
  }

  override get onlyReads(): boolean {
    return true;
  }

  /** The row already shows its key, in SQL's notation. */
  override subject(): Subject {
    const { record, key, timer } = super.subject();
    const row = this.currentRecord;
    if (!(row instanceof RowData)) return { record, key, timer };
    const text = printRow(row, row.rowType as LogicalRow);
    return { record: text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text };
  }

  /** A row may have several event times. The trace shows it here at the one that this operator goes by. */
  override link(input: number): Step {
    const step = super.link(input);
    const column = this.trace && eventTimeColumnOf(this.node, input);
    if (column === undefined) return step;
    return (row, timestamp, event) => {
      const time = (row as RowData).valueAt(column);
      step(row, time === null ? timestamp : epochMillis(time), event);
    };
  }

  /** Operators read time from columns. A record also has its event time as its timestamp, for the timeline. */
  protected emitRow(kind: RowKind, values: unknown[], cause: number, timestamp = NO_TIMESTAMP): void {
    const time = this.eventTimeColumn < 0 ? null : values[this.eventTimeColumn];
    this.output.emit!(new GenericRow(kind, values, this.rowType), time === null ? timestamp : epochMillis(time), cause);
  }
}
