import type { Conversion } from "../api/graph.ts";
import { DataOutput } from "../binary/data-output.ts";
import { GenericSerializer } from "../binary/generic-serializer.ts";
import { limitMessages } from "../messages/en/limits.ts";
import { CodedError, type Message } from "../messages/message.ts";
import { ClassRegistry } from "../types/inference/class-registry.ts";
import type { Identity } from "../types/values/identity.ts";
import { showValue } from "../types/text/show.ts";
import { eventId, type EventKind, KIND_COUNT, NONE, STAMP_KINDS, type TraceLog } from "./events.ts";
import { TupleWriter } from "./packed-tuples.ts";
import { isBefore, type Stamp } from "./stamp.ts";

const VALUE_CHUNK_BYTES = 2 ** 20;
/** How many bytes of values a run may keep for each event that it may record. */
const VALUE_BYTES_PER_EVENT = 64;
/** Larger values are kept as abbreviated text. An accumulator that grows with each record would cost n² otherwise. */
const LARGEST_SNAPSHOT_BYTES = 2048;
const ABBREVIATED_LENGTH = 300;

/** Thrown when a run is too large to trace, but could run without a trace. */
export class TraceLimitError extends CodedError {}

/** What is left of the events and values that a run may record, shared by the recorders of one thread. */
export class TraceBudget {
  /** The earliest stamp at which an event was not recorded. */
  firstMissed: Stamp | undefined = undefined;
  private eventsLeft: number;
  private bytesLeft: number;

  /** If `failsRun` is false, recording just stops when the budget is spent. */
  constructor(
    private readonly events: number,
    private readonly failsRun = true,
  ) {
    this.eventsLeft = events;
    this.bytesLeft = events * VALUE_BYTES_PER_EVENT;
  }

  get isSpent(): boolean {
    return this.firstMissed !== undefined;
  }

  /** Spends one event of the budget, and returns whether the event may be recorded. */
  spendEvent(now: Stamp): boolean {
    if (--this.eventsLeft >= 0) return true;
    if (this.failsRun) throw limitError(limitMessages.steps(this.events));
    this.eventsLeft = 0;
    if (!this.firstMissed || isBefore(now, this.firstMissed)) this.firstMissed = { ms: now.ms, step: now.step };
    return false;
  }

  spendBytes(count: number): void {
    if ((this.bytesLeft -= count) >= 0) return;
    const megabytes = Math.floor((this.events * VALUE_BYTES_PER_EVENT) / 1e6);
    if (this.failsRun) throw limitError(limitMessages.megabytes(megabytes));
    this.eventsLeft = 0;
  }
}

function limitError(spent: Message): TraceLimitError {
  return new TraceLimitError(limitMessages.tooLargeToTrace(spent));
}

/** The only field of the placeholder for a value that was too large to keep, or could not be serialized. */
export const ABBREVIATED = "\0abbreviated";

/** The field that stores a key's hash code, if the hash cannot be computed from the key's value. */
export const KEY_HASH = "\0hash";

/** How many events and bytes of values a log has. */
export interface LogPosition {
  events: number;
  values: number;
}

/**
 * Writes the log of one operator's subtask, in one attempt. Its event numbers and value offsets continue from the
 * earlier attempts'.
 */
export class TraceRecorder {
  private length: number;
  private isMuted = false;
  private readonly eventCounts = new Int32Array(KIND_COUNT);
  private readonly events = new TupleWriter(KIND_COUNT);
  private readonly stamps = new TupleWriter(STAMP_KINDS);
  private stampCount = 0;
  /** The latest event's stamp. */
  private ms = NaN;
  private step = 0;
  private readonly values = new DataOutput();
  private valuesStart: number;
  private readonly fullValues: TraceLog["values"] = [];
  private readonly interned = new Map<Identity, number>();
  private readonly serializer = new GenericSerializer(new ClassRegistry(), LARGEST_SNAPSHOT_BYTES);

  constructor(
    private readonly operator: number,
    private readonly subtask: number,
    private readonly now: Stamp,
    private readonly budget: TraceBudget,
    private readonly conversion?: Conversion,
    private readonly start: LogPosition = { events: 0, values: 0 },
  ) {
    this.length = start.events;
    this.valuesStart = start.values;
  }

  /** Runs an action without recording its events. */
  unrecorded<T>(action: () => T): T {
    const { isMuted } = this;
    this.isMuted = true;
    try {
      return action();
    } finally {
      this.isMuted = isMuted;
    }
  }

  /** Records an event, and returns its index. Once the budget is spent, it returns an index that no event has. */
  add(kind: EventKind, a: number, b = 0, key = NONE, ref = NONE): number {
    const { now } = this;
    if (this.isMuted || !this.budget.spendEvent(now)) return this.length;
    const hasNextStamp = now.step !== this.step || now.ms !== this.ms;
    if (hasNextStamp) this.addStamp();
    this.events.write(kind, hasNextStamp, a, b, key, ref);
    this.eventCounts[kind]!++;
    return this.length++;
  }

  shownTime(time: number): number {
    return this.conversion ? this.conversion.shownTime(time) : time;
  }

  /** Records a watermark. `source` is the channel or partition that it came from. */
  addWatermark(kind: EventKind, watermark: number, source = NONE): void {
    const shown = this.shownTime(watermark);
    if (shown === watermark || shown > -Infinity) this.add(kind, shown, 0, NONE, source);
  }

  idOf(event: number): number {
    return eventId(this.operator, this.subtask, event);
  }

  /**
   * Stores a copy of a value, and returns its offset. It never throws, since tracing must not change what a run does.
   */
  snapshot(given: unknown): number {
    if (this.budget.isSpent) return NONE;
    const value = this.conversion ? this.conversion.toPlain(given, LARGEST_SNAPSHOT_BYTES) : given;
    if (this.values.length >= VALUE_CHUNK_BYTES) this.setValuesAside();
    const offset = this.values.length;
    try {
      this.serializer.serialize(value, this.values);
    } catch {
      this.values.length = offset;
      this.serializer.serialize({ [ABBREVIATED]: showValue(value, ABBREVIATED_LENGTH) }, this.values);
    }
    return this.valuesStart + offset;
  }

  /** Keeps a key or a name once, so that equal ones have equal offsets. */
  intern(identity: Identity, value: unknown = identity): number {
    if (this.budget.isSpent) return NONE;
    let offset = this.interned.get(identity);
    if (offset === undefined) this.interned.set(identity, (offset = this.snapshot(value)));
    return offset;
  }

  toLog(): TraceLog {
    const { operator, subtask, eventCounts, stampCount } = this;
    const values = [...this.fullValues, this.values.bytes.slice(0, this.values.length)];
    return {
      operator,
      subtask,
      firstEvent: this.start.events,
      eventCounts,
      events: this.events.chunks,
      stampCount,
      stamps: this.stamps.chunks,
      values,
    };
  }

  private addStamp(): void {
    this.ms = this.now.ms;
    this.step = this.now.step;
    this.stamps.write(this.stampCount++ % STAMP_KINDS, false, this.ms, this.step, 0, 0);
  }

  private setValuesAside(): void {
    const { values } = this;
    this.fullValues.push(values.bytes.slice(0, values.length));
    this.valuesStart += values.length;
    values.length = 0;
    this.budget.spendBytes(this.fullValues.at(-1)!.length);
  }
}
