import type { ElementHandler } from "../../binary/stream-element.ts";
import { EventKind, NONE } from "../../trace/events.ts";
import type { Operator } from "../operators/operator.ts";
import { channelLoop, type InputLoop, type Step } from "../steps.ts";
import type { SubtaskInput } from "../subtask-input.ts";
import { CombinedWatermark, combineTwoInputs } from "../watermarks/combined.ts";
import { type WatermarkListener, WatermarkValve } from "../watermarks/valve.ts";
import type { InputChannel } from "./input-channel.ts";

const UNHEEDED: WatermarkListener = { processWatermark() {}, processStatus() {} };

/** Merges a subtask's channels by stamp, then by channel number, and their watermarks into one. */
export class InputGate implements SubtaskInput {
  /** The channel at the top of the heap. */
  next: InputChannel;
  /**
   * The channels, by stamp. Only the top one is ever refreshed, so the others' stamps may be too early, but never too
   * late.
   */
  private readonly heap: InputChannel[];
  private receivers: Step[] = [];
  /** How many channels have not yet delivered the end of input. */
  private unended: number;

  constructor(
    private readonly operator: Operator,
    channels: readonly InputChannel[],
  ) {
    // Flink builds the DataStream API's window join as a union, so its two streams share a valve.
    const isUnion = operator.info.kind === "window" && !operator.info.table;
    const hasTwoInputs = !isUnion && channels.some(({ operatorInput }) => operatorInput === 1);
    const listeners =
      hasTwoInputs && !operator.followsFirstInput
        ? combineTwoInputs(new CombinedWatermark(), operator)
        : [operator, ...(hasTwoInputs ? [UNHEEDED] : [])];
    const valves = listeners.map((to) => new WatermarkValve(to));
    for (const channel of channels)
      channel.handler = this.handlerFor(
        channel,
        valves[hasTwoInputs ? channel.operatorInput : 0]!,
        channels.length > 1,
      );
    this.heap = [...channels];
    this.next = channels[0]!;
    this.unended = channels.length;
  }

  createLoop(): InputLoop {
    const { operator } = this;
    const { context } = operator;
    const first = operator.link(0);
    const second = this.heap.some(({ operatorInput }) => operatorInput === 1) ? operator.link(1) : first;
    this.receivers = [first, second];
    return context.specialize(channelLoop, operator.info.id)(context, this, first, second);
  }

  /** Tells the trace that every channel's watermark starts over. */
  recordRestart(): void {
    if (this.heap.length === 1) return;
    for (const { id } of this.heap) this.operator.trace?.add(EventKind.InputWatermark, -Infinity, 0, NONE, id);
  }

  poll(): boolean {
    if (this.heap.length > 1) this.findEarliest();
    else if (!this.next.hasElement) this.next.refresh();
    return this.next.hasElement;
  }

  /** Processes the next element of any kind, even one that spans segments. Returns false once all input has ended. */
  readElement(): boolean {
    return this.next.read() || --this.unended > 0;
  }

  private findEarliest(): void {
    const { heap } = this;
    for (let channel = this.next; ; channel = this.next = heap[0]!) {
      if (channel.hasElement) return;
      channel.refresh();
      let place = 0;
      for (let child = 1; child < heap.length; child = 2 * place + 1) {
        if (child + 1 < heap.length && precedes(heap[child + 1]!, heap[child]!)) child++;
        if (precedes(channel, heap[child]!)) break;
        heap[place] = heap[child]!;
        place = child;
      }
      if (place === 0) return;
      heap[place] = channel;
    }
  }

  private handlerFor(channel: InputChannel, valve: WatermarkValve, hasRivals: boolean): ElementHandler {
    const trace = hasRivals ? this.operator.trace : undefined;
    const place = valve.addChannel();
    return {
      onRecord: (value, timestamp) => this.receivers[channel.operatorInput]!(value, timestamp, channel.record),
      onWatermark(watermark) {
        trace?.addWatermark(EventKind.InputWatermark, watermark, channel.id);
        valve.onWatermark(place, watermark);
      },
      onStatus(idle) {
        trace?.add(EventKind.InputStatus, Number(idle), 0, NONE, channel.id);
        if (idle) valve.onIdle(place);
        else valve.onActive(place);
      },
    };
  }
}

function precedes(a: InputChannel, b: InputChannel): boolean {
  return a.ms < b.ms || (a.ms === b.ms && (a.step < b.step || (a.step === b.step && a.id < b.id)));
}
