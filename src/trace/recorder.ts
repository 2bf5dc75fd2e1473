import { DataOutput } from "../binary/data-output.ts";
import { GenericSerializer } from "../binary/generic-serializer.ts";
import { ClassRegistry } from "../types/class-registry.ts";
import type { Identity } from "../types/identity.ts";
import { showValue } from "../types/show.ts";
import { eventId, type EventKind, NONE, type TraceLog } from "./events.ts";
import type { Stamp } from "./stamp.ts";

const FIRST_CAPACITY = 64;
/** Larger values are kept as abbreviated text. An accumulator that grows with each record would cost n² otherwise. */
const LARGEST_SNAPSHOT_BYTES = 2048;
const ABBREVIATED_LENGTH = 300;

/** The run is too large to trace, and would go on without a trace. */
export class TraceLimitError extends Error {}

/** What is left of the events that a run may record, shared by the recorders of one thread. */
export class TraceBudget {
  private left: number;

  constructor(private readonly events: number) {
    this.left = events;
  }

  spend(): void {
    if (--this.left >= 0) return;
    throw new TraceLimitError(
      `The run was stopped after ${this.events.toLocaleString("en")} steps, which is more than can be traced. ` +
        "Use less input or less overlap between windows, or run it on the command line without --explain.",
    );
  }
}

/** The only field of what stands in the trace for a value that was too large to keep, or could not be serialized. */
export const ABBREVIATED = "\0abbreviated";

/** Writes the log of one operator's subtask. */
export class TraceRecorder {
  private length = 0;
  private kind = new Uint8Array(FIRST_CAPACITY);
  private ms = new Float64Array(FIRST_CAPACITY);
  private step = new Int32Array(FIRST_CAPACITY);
  private a = new Float64Array(FIRST_CAPACITY);
  private b = new Float64Array(FIRST_CAPACITY);
  private key = new Int32Array(FIRST_CAPACITY);
  private ref = new Int32Array(FIRST_CAPACITY);
  private readonly values = new DataOutput();
  private readonly interned = new Map<Identity, number>();
  private readonly serializer = new GenericSerializer(new ClassRegistry(), LARGEST_SNAPSHOT_BYTES);

  constructor(
    private readonly operator: number,
    private readonly subtask: number,
    private readonly now: Stamp,
    private readonly budget: TraceBudget,
  ) {}

  /** Returns the event's index. */
  add(kind: EventKind, a: number, b = 0, key = NONE, ref = NONE): number {
    this.budget.spend();
    const index = this.length++;
    if (index === this.kind.length) this.grow();
    this.kind[index] = kind;
    this.ms[index] = this.now.ms;
    this.step[index] = this.now.step;
    this.a[index] = a;
    this.b[index] = b;
    this.key[index] = key;
    this.ref[index] = ref;
    return index;
  }

  idOf(event: number): number {
    return eventId(this.operator, this.subtask, event);
  }

  /** Keeps a value as it is now. It never fails, since tracing must not change what a run does. */
  snapshot(value: unknown): number {
    const offset = this.values.length;
    try {
      this.serializer.serialize(value, this.values);
    } catch {
      this.values.length = offset;
      this.serializer.serialize({ [ABBREVIATED]: showValue(value, ABBREVIATED_LENGTH) }, this.values);
    }
    return offset;
  }

  /** Keeps a key or a name once, so that equal ones have equal offsets. */
  intern(identity: Identity, value: unknown = identity): number {
    let offset = this.interned.get(identity);
    if (offset === undefined) this.interned.set(identity, (offset = this.snapshot(value)));
    return offset;
  }

  toLog(): TraceLog {
    const { operator, subtask, length } = this;
    return {
      operator,
      subtask,
      kind: this.kind.slice(0, length),
      ms: this.ms.slice(0, length),
      step: this.step.slice(0, length),
      a: this.a.slice(0, length),
      b: this.b.slice(0, length),
      key: this.key.slice(0, length),
      ref: this.ref.slice(0, length),
      values: this.values.bytes.slice(0, this.values.length),
    };
  }

  private grow(): void {
    const capacity = this.kind.length * 2;
    this.kind = filled(new Uint8Array(capacity), this.kind);
    this.ms = filled(new Float64Array(capacity), this.ms);
    this.step = filled(new Int32Array(capacity), this.step);
    this.a = filled(new Float64Array(capacity), this.a);
    this.b = filled(new Float64Array(capacity), this.b);
    this.key = filled(new Int32Array(capacity), this.key);
    this.ref = filled(new Int32Array(capacity), this.ref);
  }
}

function filled<Column extends Uint8Array | Int32Array | Float64Array>(larger: Column, old: Column): Column {
  larger.set(old);
  return larger;
}
