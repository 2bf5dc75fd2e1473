import type { RecordFormat } from "../../api/graph.ts";
import { genericBytes } from "../../binary/generic-bytes.ts";
import type { SinkContext, SinkFunction } from "../../functions/basic.ts";
import type { ConnectorSink } from "../../functions/connector-sinks.ts";
import { NO_TIMESTAMP } from "../../time/instant.ts";
import type { OperatorInfo } from "../../trace/job.ts";
import { printJson, printText } from "../../types/text/print.ts";
import type { SubtaskContext } from "../context.ts";
import type { ResultLine } from "../outcome.ts";
import { sinking, type Step } from "../steps.ts";
import { Operator } from "./operator.ts";

export class PrintOperator extends Operator {
  constructor(
    context: SubtaskContext,
    info: OperatorInfo,
    private readonly connector: ConnectorSink<unknown> | undefined,
    private readonly format: RecordFormat | undefined,
  ) {
    super(context, info);
  }

  protected createStep(): Step {
    return (value, timestamp) => this.print(value, timestamp);
  }

  private print(value: unknown, timestamp: number): void {
    const { context, info, record } = this;
    const watermark = context.evaluation.plan.graph.config.conversion?.shownTime(this.watermark) ?? this.watermark;
    const { ms, step } = context.now;
    const line: ResultLine = {
      kind: "result",
      ms,
      step,
      operator: info.id,
      subtask: context.index,
      text: "",
      timestamp,
      watermark,
      record,
    };
    if (info.print!.to === "caller" && context.evaluation.isShared) line.value = value;
    else if (context.settings.format !== "jsonl") line.text = (this.format ?? printText)(value);
    else {
      line.text = printJson(context.toPlain(value));
      if (this.format) line.printed = this.format(value);
    }
    if (info.print!.to === "caller" && context.evaluation.keptPastJob)
      line.bytes = genericBytes(value, context.evaluation.classes);
    if (this.connector) line.write = this.connector.writeOf(value, timestamp === NO_TIMESTAMP ? null : timestamp);
    context.addLine(line);
  }
}

export class SinkOperator extends Operator {
  private readonly sink: SinkFunction<unknown>;
  /** The timestamp of the current record. */
  timestamp = NO_TIMESTAMP;
  private readonly sinkContext: SinkContext = {
    timestamp: () => (this.timestamp === NO_TIMESTAMP ? null : this.timestamp),
    currentWatermark: () => this.watermark,
    currentProcessingTime: () => this.context.currentTime(),
  };

  constructor(context: SubtaskContext, info: OperatorInfo, sink: SinkFunction<unknown>) {
    super(context, info);
    this.sink = this.adopt(sink);
  }

  protected createStep(): Step {
    return this.specialize(sinking)(this.sink, this.sinkContext, this);
  }

  override finish(): void {
    this.sink.finish?.();
    super.finish();
  }
}
