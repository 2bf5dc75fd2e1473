import { type Collector, idOfTag, type OutputTag } from "../functions/collector.ts";
import type { ProcessJoinContext, ProcessJoinFunction } from "../functions/process.ts";
import type { Methods } from "../functions/rich.ts";
import { withMethod } from "../functions/user-function.ts";
import { apiMessages } from "../messages/en/api.ts";
import { CodedError } from "../messages/message.ts";
import { type DurationLike, millisOf } from "../time/duration.ts";
import type { Untyped } from "../types/values/value.ts";
import { SingleOutputStreamOperator } from "./data-stream.ts";
import type { GraphInput, IntervalJoinSpec } from "./graph.ts";
import type { GraphBuilder } from "./graph-builder.ts";

/** Two keyed streams about to be joined: `between(…).process(…)`. */
export class IntervalJoin<T1, T2> {
  /** @internal */
  constructor(
    private readonly builder: GraphBuilder,
    private readonly inputs: GraphInput[],
  ) {}

  /** Joins in event time, which is the only time that Flink supports for this. */
  inEventTime(): this {
    return this;
  }

  /** Pairs records for which first + `lowerBound` ≤ second ≤ first + `upperBound`, by their timestamps. */
  between(lowerBound: DurationLike, upperBound: DurationLike): IntervalJoined<T1, T2> {
    const bounds = [millisOf(lowerBound, "lowerBound"), millisOf(upperBound, "upperBound")] as const;
    if (bounds[0] > bounds[1]) throw new CodedError(apiMessages.boundsReversed());
    return new IntervalJoined(this.builder, this.inputs, ...bounds);
  }
}

/** An interval join with its bounds. Say what to do with each pair. */
export class IntervalJoined<T1, T2> {
  private lowerExclusive = false;
  private upperExclusive = false;
  private readonly lateOutputs: [string | undefined, string | undefined] = [undefined, undefined];

  /** @internal */
  constructor(
    private readonly builder: GraphBuilder,
    private readonly inputs: GraphInput[],
    private readonly lowerBound: number,
    private readonly upperBound: number,
  ) {}

  /** Leaves out the pairs that lie exactly on the lower bound. */
  lowerBoundExclusive(): this {
    this.lowerExclusive = true;
    return this;
  }

  /** Leaves out the pairs that lie exactly on the upper bound. */
  upperBoundExclusive(): this {
    this.upperExclusive = true;
    return this;
  }

  /** The first stream's records that are behind the watermark go here, and are not dropped. */
  sideOutputLeftLateData(tag: OutputTag<T1>): this {
    this.lateOutputs[0] = idOfTag(tag);
    return this;
  }

  /** The second stream's records that are behind the watermark go here, and are not dropped. */
  sideOutputRightLateData(tag: OutputTag<T2>): this {
    this.lateOutputs[1] = idOfTag(tag);
    return this;
  }

  /** Sees each pair as soon as its second record arrives. Results carry the later of the two timestamps. */
  process<R = Untyped>(
    fn:
      | ((left: T1, right: T2, ctx: ProcessJoinContext, out: Collector<R>) => void)
      | Methods<ProcessJoinFunction<T1, T2, R>, "processElement">,
  ): SingleOutputStreamOperator<R> {
    const spec: IntervalJoinSpec = {
      kind: "intervalJoin",
      fn: withMethod<ProcessJoinFunction<T1, T2, R>>(fn, "processElement", "process"),
      lowerBound: this.lowerBound + Number(this.lowerExclusive),
      upperBound: this.upperBound - Number(this.upperExclusive),
      lateOutputs: [...this.lateOutputs],
    };
    return new SingleOutputStreamOperator(this.builder, this.builder.add("intervalJoin", spec, this.inputs));
  }
}
