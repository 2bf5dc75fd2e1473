import { alignmentMessages } from "../../messages/en/alignment.ts";
import type { Message } from "../../messages/message.ts";
import { toStrategy, type WatermarkSource } from "../../time/legacy-assigners.ts";
import { Watermark } from "../../time/watermark.ts";
import type { OperatorInfo } from "../../trace/job.ts";
import type { SubtaskContext } from "../context.ts";
import { onlyReads } from "../read-only.ts";
import { stamping, type Step } from "../steps.ts";
import { WatermarkEmitter } from "../watermarks/emitter.ts";
import { SingleEventTime } from "../watermarks/event-time.ts";
import { Operator } from "./operator.ts";

/** Runs `assignTimestampsAndWatermarks`. It drops all upstream watermarks except the final one. */
export class WatermarkOperator extends Operator {
  private readonly source: WatermarkSource<unknown>;
  protected readonly emitter = new WatermarkEmitter({
    processWatermark: (watermark) => super.processWatermark(watermark),
    processStatus: (idle) => super.processStatus(idle),
  });

  constructor(context: SubtaskContext, info: OperatorInfo, source: WatermarkSource<unknown>) {
    super(context, info);
    this.source = this.adopt(source);
  }

  override open(): void {
    super.open();
    if (this.info.watermarks!.alignment) this.remarkOnce(this.alignmentRemark);
    this.eventTime = new SingleEventTime(toStrategy(this.source), this.context, this.emitter);
  }

  protected get alignmentRemark(): Message {
    return alignmentMessages.onlyInSources();
  }

  override get onlyReads(): boolean {
    const hasOwnGenerator = this.info.watermarks!.kind === "custom";
    return !this.keys && !hasOwnGenerator && onlyReads(this.eventTime!.assigner.extractor.extractTimestamp);
  }

  protected createStep(_input: number, emit: Step): Step {
    return this.specialize(stamping)(this.context, this.eventTime!, emit);
  }

  override processWatermark(watermark: number): void {
    if (watermark === Infinity) this.emitter.emitWatermark(Watermark.MAX_WATERMARK);
  }

  override processStatus(): void {}

  override finish(): void {
    this.eventTime!.tick();
    super.finish();
  }
}
