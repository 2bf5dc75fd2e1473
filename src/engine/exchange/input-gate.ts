import type { ElementHandler } from "../../binary/stream-element.ts";
import { EventKind, NONE } from "../../trace/events.ts";
import { isBefore, type Stamp } from "../../trace/stamp.ts";
import type { Operator } from "../operators/operator.ts";
import type { SubtaskInput } from "../subtask-input.ts";
import { combineTwoInputs } from "../watermarks/combined.ts";
import { WatermarkValve } from "../watermarks/valve.ts";
import type { InputChannel } from "./input-channel.ts";

interface Inlet {
  channel: InputChannel;
  handler: ElementHandler;
}

/** Merges a subtask's channels by stamp, then by channel number, and their watermarks into one. */
export class InputGate implements SubtaskInput {
  private readonly inlets: Inlet[];
  private earliest: Inlet;
  private unended: number;

  constructor(operator: Operator, channels: readonly { channel: InputChannel; input: number }[]) {
    // Flink builds a window join as a union, so its two streams share a valve.
    const hasTwoInputs = operator.info.kind !== "window" && channels.some(({ input }) => input === 1);
    const valves = (hasTwoInputs ? combineTwoInputs(operator) : [operator]).map((to) => new WatermarkValve(to));
    const trace = channels.length > 1 ? operator.trace : undefined;

    this.inlets = channels.map(({ channel, input }) => {
      const valve = valves[hasTwoInputs ? input : 0]!.addChannel();
      const handler: ElementHandler = {
        onRecord: (value, timestamp) => operator.receive(value, timestamp, channel.record, input),
        onWatermark(watermark) {
          trace?.add(EventKind.InputWatermark, watermark, 0, NONE, channel.id);
          valve.processWatermark(watermark);
        },
        onStatus(idle) {
          trace?.add(EventKind.InputStatus, Number(idle), 0, NONE, channel.id);
          valve.processStatus(idle);
        },
      };
      return { channel, handler };
    });
    this.earliest = this.inlets[0]!;
    this.unended = channels.length;
  }

  get next(): Stamp {
    return this.earliest.channel;
  }

  poll(): boolean {
    const { inlets } = this;
    let earliest = inlets[0]!;
    if (!earliest.channel.hasElement) earliest.channel.refresh();
    for (let place = 1; place < inlets.length; place++) {
      const { channel } = inlets[place]!;
      if (!channel.hasElement) channel.refresh();
      if (isBefore(channel, earliest.channel)) earliest = inlets[place]!;
    }
    if (earliest !== this.earliest) this.earliest = earliest;
    return earliest.channel.hasElement;
  }

  process(): boolean {
    const { channel, handler } = this.earliest;
    return channel.read(handler) || --this.unended > 0;
  }
}
