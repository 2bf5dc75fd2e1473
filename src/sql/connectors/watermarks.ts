import type { SourceSpec, TableSpec } from "../../api/graph.ts";
import type { SubtaskContext } from "../../engine/context.ts";
import { WatermarkOperator } from "../../engine/operators/watermark-operator.ts";
import { alignmentMessages } from "../../messages/en/alignment.ts";
import { sqlConnectorMessages } from "../../messages/en/sql-connector.ts";
import type { Message } from "../../messages/message.ts";
import { NO_TIMESTAMP } from "../../time/instant.ts";
import { Watermark, type WatermarkGenerator, type WatermarkOutput } from "../../time/watermark.ts";
import { type WatermarkRule, WatermarkStrategy } from "../../time/watermark-strategy.ts";
import type { OperatorInfo } from "../../trace/job.ts";
import type { RowData } from "../../types/rows/row-base.ts";
import { epochMillis } from "../../types/values/timestamps.ts";
import { compileExpression, evaluateConstant, isConstant } from "../expressions/compile.ts";
import type { Expression } from "../expressions/expression.ts";
import type { TableSettings } from "../settings.ts";
import { SqlError } from "../span.ts";
import type { TableDefinition } from "../table.ts";
import { readAlignment } from "./alignment-options.ts";
import type { TableOptions } from "./options.ts";
import { sourceScope } from "./table-rows.ts";

type WatermarkOf = (row: RowData) => number;

/** A topic's watermark generator, which tracks the greatest value of the table's expression in one partition. */
class PartitionWatermarks implements WatermarkGenerator<RowData> {
  private greatest = -Infinity;

  constructor(
    private readonly watermarkOf: WatermarkOf,
    private readonly emitsOnEvent: boolean,
  ) {}

  onEvent(row: RowData, _timestamp: number, output: WatermarkOutput): void {
    const watermark = this.watermarkOf(row);
    if (watermark <= this.greatest) return;
    this.greatest = watermark;
    if (this.emitsOnEvent) output.emitWatermark(new Watermark(watermark));
  }

  onPeriodicEmit(output: WatermarkOutput): void {
    if (!this.emitsOnEvent) output.emitWatermark(new Watermark(this.greatest));
  }

  quietUntil(): number {
    return Infinity;
  }
}

/** Flink's `WatermarkAssigner`. It counts from 0, so it never emits a watermark from before 1970. */
class AssignedWatermarks implements WatermarkGenerator<RowData> {
  private greatest = 0;
  private emitted = 0;
  /** When the input becomes idle. It is infinite while the input is idle, and if it has no timeout. */
  idleFrom = Infinity;
  private start = 0;

  constructor(
    private readonly watermarkOf: WatermarkOf,
    private readonly context: SubtaskContext,
    private readonly interval: number,
    private readonly idleTimeout: number,
  ) {
    this.start = context.currentTime();
    if (idleTimeout > 0) this.postponeIdleness(this.start + 1);
  }

  onEvent(row: RowData, _timestamp: number, output: WatermarkOutput): void {
    if (this.idleTimeout > 0) {
      output.markActive();
      this.postponeIdleness(this.context.currentTime());
    }
    this.greatest = Math.max(this.greatest, this.watermarkOf(row));
    if (this.greatest - this.emitted > this.interval) this.onPeriodicEmit(output);
  }

  onPeriodicEmit(output: WatermarkOutput): void {
    if (this.greatest > this.emitted) output.emitWatermark(new Watermark((this.emitted = this.greatest)));
  }

  quietUntil(): number {
    return Infinity;
  }

  becomeIdle(output: WatermarkOutput): void {
    if (this.interval > 0) this.onPeriodicEmit(output);
    this.idleFrom = Infinity;
    output.markIdle();
  }

  /** Flink looks for rows on a timer of its own, which is finer than the ticks if the timeout is close to their interval. */
  private postponeIdleness(activeAt: number): void {
    const { start, interval, idleTimeout } = this;
    const [shorter, longer] = [Math.min(interval, idleTimeout), Math.max(interval, idleTimeout)];
    const period = interval === 0 ? idleTimeout : shorter * 5 < longer ? shorter : Math.max(1, Math.floor(shorter / 5));
    const lookFrom = (time: number): number => start + Math.max(1, Math.ceil((time - start) / period)) * period;
    if (this.idleFrom === Infinity) this.context.interrupt();
    this.idleFrom = lookFrom(lookFrom(activeAt) + idleTimeout);
  }
}

/** What a topic's source needs to make a watermark for each of its partitions. */
export function topicWatermarks(
  options: TableOptions,
  settings: TableSettings,
): Pick<SourceSpec, "strategy" | "strategyFor"> {
  const { table } = options;
  const { emitsOnEvent, idleTimeout = settings.idleTimeout } = readWatermarkOptions(options);
  return {
    strategy: WatermarkStrategy.noWatermarks().following(ruleOf(table, settings, idleTimeout)),
    strategyFor(context: SubtaskContext) {
      const strategy = strategyOf(table, settings, context, true, (of) => new PartitionWatermarks(of, emitsOnEvent));
      return idleTimeout > 0 ? strategy.withIdleness(idleTimeout) : strategy;
    },
  };
}

export function readWatermarkOptions(tableOptions: TableOptions): { emitsOnEvent: boolean; idleTimeout?: number } {
  const options = tableOptions.under("scan.watermark.");
  return {
    emitsOnEvent: options.choice("emit.strategy", ["on-periodic", "on-event"]) === "on-event",
    idleTimeout: options.duration("idle-timeout"),
  };
}

/** The operator that follows any source but a topic. */
export function assignerSpecOf(table: TableDefinition, settings: TableSettings): TableSpec {
  return {
    kind: "table",
    details: { kind: "watermarks", watermarks: ruleOf(table, settings, settings.idleTimeout) },
    create: (context, info) => new AssignerOperator(context, info, table, settings),
  };
}

class AssignerOperator extends WatermarkOperator {
  constructor(
    context: SubtaskContext,
    info: OperatorInfo,
    private readonly table: TableDefinition,
    settings: TableSettings,
  ) {
    const { idleTimeout } = settings;
    const interval = context.evaluation.plan.job.watermarkInterval;
    let generator: AssignedWatermarks | undefined;
    const create = (of: WatermarkOf): AssignedWatermarks =>
      (generator = new AssignedWatermarks(of, context, interval, idleTimeout));
    super(context, info, strategyOf(table, settings, context, false, create));
    if (idleTimeout === 0) return;
    this.processingTimers = {
      earliest: () => generator?.idleFrom,
      fireUpTo: (time) => void (generator!.idleFrom <= time && generator!.becomeIdle(this.emitter)),
    };
  }

  protected override get alignmentRemark(): Message {
    return alignmentMessages.onlyInTopics(this.table.name);
  }

  override get onlyReads(): boolean {
    return true;
  }
}

/** A topic lets a row without a time pass, and the assigner fails at one. */
function strategyOf(
  { watermark, columns }: TableDefinition,
  settings: TableSettings,
  context: SubtaskContext,
  isTopic: boolean,
  createGenerator: (watermarkOf: WatermarkOf) => WatermarkGenerator<RowData>,
): WatermarkStrategy<unknown> {
  const { column, expression, span } = watermark!;
  const evaluate = compileExpression(expression, sourceScope(context, settings));
  const watermarkOf: WatermarkOf = (row) => epochMillis(evaluate(row)) ?? -Infinity;
  const strategy = WatermarkStrategy.forGenerator(() => createGenerator(watermarkOf)).withTimestampAssigner((row) => {
    const time = row.valueAt(column);
    if (time !== null) return epochMillis(time);
    if (isTopic) return NO_TIMESTAMP;
    throw new SqlError(sqlConnectorMessages.nullEventTime(columns[column]!.name), span);
  });
  return strategy as WatermarkStrategy<unknown>;
}

function ruleOf({ watermark, options }: TableDefinition, { zone }: TableSettings, idleTimeout: number): WatermarkRule {
  const alignment = readAlignment([...options.values()]);
  const lag = lagOf(watermark!.expression, watermark!.column, zone);
  const rule: WatermarkRule = lag === undefined ? { kind: "custom" } : { kind: "trailing", bound: lag, lag };
  return { ...rule, ...(idleTimeout > 0 && { idleTimeout }), ...(alignment && { alignment }) };
}

/** How far behind the column an expression is, if it is that column less a fixed interval. */
function lagOf(expression: Expression, column: number, zone: string): number | undefined {
  if (expression.kind !== "call") return expression.kind === "column" && expression.index === column ? 0 : undefined;
  const [time, interval] = expression.operands;
  if (expression.name !== "-" || interval?.type.kind !== "INTERVAL_DAY_TIME" || !isConstant(interval)) return undefined;
  const lag = (lagOf(time!, column, zone) ?? NaN) + Number(evaluateConstant(interval, zone));
  return lag >= 0 ? lag : undefined;
}
