import type { CompiledSerializer } from "../../binary/compile-serializer.ts";
import { DataInput } from "../../binary/data-input.ts";
import { MemorySegment } from "../../binary/memory-segment.ts";
import { type ElementHandler, openRecord, receiveElement } from "../../binary/stream-element.ts";
import { NONE } from "../../trace/events.ts";
import { AFTER_ALL, BEFORE_ALL, MovingStamp, type Stamp } from "../../trace/stamp.ts";
import type { Physical } from "../../types/model/physical.ts";
import type { SubtaskContext } from "../context.ts";
import { type Closed, columnsPerElement, type Progress, type Segment, type Send } from "./messages.ts";

const NO_COLUMNS: Float64Array = new Float64Array();

/**
 * The receiving end of a channel. Its stamp is that of its next element or, if it is empty, the earliest that can still
 * arrive.
 */
export class InputChannel extends MovingStamp {
  hasElement = false;
  /** The id of the record that is being read. */
  record = NONE;
  /** The input gate sets this handler. */
  handler: ElementHandler | undefined = undefined;
  readonly input = new DataInput();
  serializer: CompiledSerializer | undefined = undefined;
  private readonly waiting: Segment[] = [];
  private progress: Stamp = BEFORE_ALL;
  private types: Segment["types"] = [];
  private barriers: Segment["barriers"] = [];
  private endsInput = false;
  /** The next position at which the record type changes, a barrier comes or the input ends. */
  private specialColumn = -1;
  private readonly stride: number;
  private columns = NO_COLUMNS;
  private column = 0;

  constructor(
    readonly id: number,
    /** Which of the operator's two inputs this channel belongs to. */
    readonly operatorInput: number,
    private readonly context: SubtaskContext,
    private readonly declared: Physical | undefined,
    private readonly send: Send,
  ) {
    super();
    this.stride = columnsPerElement(context.settings);
  }

  accept(message: Segment | Progress | Closed): void {
    if (message.kind === "segment") this.waiting.push(message);
    this.progress = message.kind === "closed" ? AFTER_ALL : { ms: message.ms, step: message.step };
  }

  /**
   * Finds the next element. A segment's credit is returned when the segment is opened, so a record may be larger than
   * all the credits allow.
   */
  refresh(): void {
    const { columns, column } = this;
    if (column === columns.length) return this.openNext();
    this.hasElement = true;
    this.ms = columns[column]!;
    this.step = columns[column + 1]! | 0;
  }

  /**
   * Takes the next element if it is a record that can be read in place, and returns its timestamp. Otherwise returns
   * NaN.
   */
  openRecord(): number {
    if (this.column === this.specialColumn) return NaN;
    const timestamp = openRecord(this.input);
    if (!Number.isNaN(timestamp)) this.passColumns();
    return timestamp;
  }

  /**
   * Hands the next element to the handler, or returns false if that is the end of input. A barrier needs no handling:
   * it has woken the subtask, and nothing after it is read until the other channels have come as far.
   */
  read(): boolean {
    const isSpecial = this.column === this.specialColumn;
    const element = this.column / this.stride;
    this.passColumns();
    if (isSpecial && this.barriers.at(-1) === element) return (this.barriers.pop(), this.findSpecial(), true);
    if (isSpecial && this.types.length === 0) return false;
    if (isSpecial) this.changeType();
    receiveElement(this.input, this.serializer!, this.handler!);
    return true;
  }

  /**
   * Drops the waiting segments and returns their credits, so that senders do not wait for a subtask that has stopped.
   */
  discardWaiting(): void {
    while (this.waiting.shift()) this.send({ kind: "credit", channel: this.id });
  }

  private passColumns(): void {
    if (this.stride > 2) this.record = this.columns[this.column + 2]!;
    this.column += this.stride;
    this.hasElement = false;
  }

  private changeType(): void {
    const { type } = this.types.pop()!;
    // A declared type is taken from this subtask's own evaluation, which has its own copies of classes.
    this.serializer = this.context.serializerFor(this.declared ?? type);
    this.findSpecial();
  }

  private findSpecial(): void {
    const { types, barriers, stride } = this;
    const element = Math.min(types.at(-1)?.element ?? Infinity, barriers.at(-1) ?? Infinity);
    if (element < Infinity) this.specialColumn = element * stride;
    else this.specialColumn = this.endsInput ? this.columns.length - stride : -1;
  }

  private openNext(): void {
    while (this.column === this.columns.length && this.waiting.length > 0) this.open(this.waiting.shift()!);
    if (this.column < this.columns.length) this.refresh();
    else this.set(this.progress.ms, this.progress.step);
  }

  private open(segment: Segment): void {
    this.input.append(new MemorySegment(segment.bytes));
    this.types = segment.types.toReversed();
    this.barriers = segment.barriers.toReversed();
    this.endsInput = segment.endsInput;
    this.columns = segment.columns;
    this.column = 0;
    this.findSpecial();
    this.send({ kind: "credit", channel: this.id });
  }
}
