import type { Partitioning } from "../../api/graph.ts";
import type { OperatorInfo } from "../../trace/job.ts";
import type { SubtaskContext } from "../context.ts";
import type { Operator } from "../operators/operator.ts";
import type { Route } from "../operators/output.ts";
import type { StreamTyper } from "../operators/stream-typer.ts";
import { onlyReads } from "../read-only.ts";
import { forking, mapping, routing, type Step } from "../steps.ts";
import type { OutputChannel } from "./output-channel.ts";
import { createPartitioner, type Partitioner } from "./partitioners.ts";

/**
 * An edge within a chain, which is a function call. As in Flink, the record is copied, unless the copy could not be
 * noticed.
 */
export class ChainedRoute implements Route {
  readonly onlyReads = true;

  constructor(
    private readonly context: SubtaskContext,
    private readonly target: Operator,
  ) {}

  link(): Step {
    const { context, target } = this;
    const receive = target.link(0);
    if (context.reusesObjects || (target.onlyReads && target.output.onlyReads)) return receive;
    const place = `to ${target.info.id}`;
    return context.specialize(mapping, place)(context.isolator(place), receive);
  }

  sendWatermark(watermark: number): void {
    this.target.processWatermark(watermark);
  }

  sendStatus(idle: boolean): void {
    this.target.processStatus(idle);
  }
}

/** An edge between tasks: records go to the channel that the partitioning picks, and watermarks to all. */
export class ChannelRoute implements Route {
  private readonly pick: Partitioner;

  constructor(
    private readonly context: SubtaskContext,
    private readonly typer: StreamTyper,
    private readonly partitioning: Partitioning,
    private readonly target: OperatorInfo,
    private readonly channels: readonly OutputChannel[],
  ) {
    typer.willBeSerialized();
    this.pick = createPartitioner(context, partitioning, target, channels.length);
  }

  get onlyReads(): boolean {
    const { partitioning } = this;
    if (partitioning.kind !== "hash") return partitioning.kind !== "custom";
    // Only SQL's keys have their own hash code, and they run no user code.
    return partitioning.hashCode !== undefined || onlyReads(partitioning.key.getKey);
  }

  link(): Step {
    const check = this.typer.checkBeforeSerializing;
    const send = this.createSend();
    return check ? this.context.specialize(forking, `check ${this.target.id}`)(check, send) : send;
  }

  private createSend(): Step {
    const { context, typer, partitioning, target, channels } = this;
    const route = context.specialize(routing, target.id);
    const blame = (error: unknown, value: unknown): Error =>
      new RoutingError(context.blame(error, partitioning.line), target, context.toPlain(value));
    if (partitioning.kind !== "broadcast") return route(this.pick, blame, typer, channels);
    const sends = channels.map((channel) => route(this.pick, blame, typer, [channel]));
    return (value, timestamp, record) => {
      for (const send of sends) send(value, timestamp, record);
    };
  }

  sendWatermark(watermark: number): void {
    for (const channel of this.channels) channel.writeWatermark(watermark);
  }

  sendStatus(idle: boolean): void {
    for (const channel of this.channels) channel.writeStatus(idle);
  }
}

/** An error in picking a record's channel, such as a null or missing key. It is blamed on the receiving operator. */
export class RoutingError extends Error {
  constructor(
    override readonly cause: unknown,
    readonly target: OperatorInfo,
    readonly record: unknown,
  ) {
    super();
  }
}
