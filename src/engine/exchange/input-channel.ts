import { type CompiledSerializer, compileSerializer } from "../../binary/compile-serializer.ts";
import { DataInput } from "../../binary/data-input.ts";
import { MemorySegment } from "../../binary/memory-segment.ts";
import { type ElementHandler, receiveElement } from "../../binary/stream-element.ts";
import { NONE } from "../../trace/events.ts";
import { AFTER_ALL, BEFORE_ALL, MovingStamp, type Stamp } from "../../trace/stamp.ts";
import type { Physical } from "../../types/physical.ts";
import type { SubtaskContext } from "../context.ts";
import { type Closed, COLUMNS_PER_ELEMENT, END_OF_INPUT, type Progress, type Segment, type Send } from "./messages.ts";

/** The receiving end of a channel. As a stamp it is that of its next element, or if it has none the least to expect. */
export class InputChannel extends MovingStamp {
  hasElement = false;
  /** The id of the record that is being read. */
  record = NONE;
  private readonly waiting: Segment[] = [];
  private progress: Stamp = BEFORE_ALL;
  private readonly input = new DataInput();
  private serializer: CompiledSerializer | undefined = undefined;
  private types: Segment["types"] = [];
  /** Where the next of those takes effect. */
  private retypedColumn = -1;
  private columns = new Float64Array();
  private column = 0;

  constructor(
    readonly id: number,
    private readonly context: SubtaskContext,
    private readonly declared: Physical | undefined,
    private readonly send: Send,
  ) {
    super();
  }

  accept(message: Segment | Progress | Closed): void {
    if (message.kind === "segment") this.waiting.push(message);
    this.progress = message.kind === "closed" ? AFTER_ALL : { ms: message.ms, step: message.step };
  }

  /** Finds the next element. A segment's credit goes back as it is opened, so a record may outgrow all of them. */
  refresh(): void {
    const { columns, column } = this;
    if (column === columns.length) return this.openNext();
    this.hasElement = true;
    this.ms = columns[column]!;
    this.step = columns[column + 1]! | 0;
  }

  /** Hands the next element over, or returns false if that is the end of input. */
  read(handler: ElementHandler): boolean {
    if (this.column === this.retypedColumn) this.changeType();
    this.record = this.columns[this.column + 2]!;
    this.column += COLUMNS_PER_ELEMENT;
    this.hasElement = false;
    if (this.record === END_OF_INPUT) return false;
    receiveElement(this.input, this.serializer!, handler);
    return true;
  }

  /** For a subtask that has stopped: its senders must not wait for it. */
  discardWaiting(): void {
    while (this.waiting.shift()) this.send({ kind: "credit", channel: this.id });
  }

  private changeType(): void {
    const { type } = this.types.pop()!;
    // A declared type is taken from this subtask's own evaluation, which has its own copies of classes.
    this.serializer = compileSerializer(this.declared ?? type, this.context.evaluation.classes);
    this.findRetyping();
  }

  private findRetyping(): void {
    this.retypedColumn = (this.types.at(-1)?.element ?? -1) * COLUMNS_PER_ELEMENT;
  }

  private openNext(): void {
    while (this.column === this.columns.length && this.waiting.length > 0) this.open(this.waiting.shift()!);
    if (this.column < this.columns.length) this.refresh();
    else this.set(this.progress.ms, this.progress.step);
  }

  private open(segment: Segment): void {
    this.input.append(new MemorySegment(new Uint8Array(segment.bytes)));
    this.types = segment.types.toReversed();
    this.findRetyping();
    this.columns = new Float64Array(segment.columns);
    this.column = 0;
    this.send({ kind: "credit", channel: this.id });
  }
}
