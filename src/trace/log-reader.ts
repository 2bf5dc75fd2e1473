import { DataInput } from "../binary/data-input.ts";
import { GenericSerializer } from "../binary/generic-serializer.ts";
import { ClassRegistry } from "../types/class-registry.ts";
import { ARGUMENT_COUNT, type EventKind, KIND_COUNT, STAMP_SERIES, StampSeries, type TraceLog } from "./events.ts";
import { NumberReader } from "./packed-numbers.ts";
import { ABBREVIATED } from "./recorder.ts";
import type { Stamp } from "./stamp.ts";

/** The script's classes are unknown here, and get stand-ins. */
export const READER_CLASSES = new ClassRegistry();
const serializer = new GenericSerializer(READER_CLASSES);

function read({ values }: TraceLog, offset: number): { value: unknown; isAbbreviated: boolean } {
  const value = serializer.deserialize(new DataInput(values.subarray(offset)));
  return typeof value === "object" && value !== null && ABBREVIATED in value
    ? { value: value[ABBREVIATED], isAbbreviated: true }
    : { value, isAbbreviated: false };
}

/** The value at an offset of a log. One that was too large to keep comes back as its abbreviated text. */
export function valueAt(log: TraceLog, offset: number): unknown {
  return read(log, offset).value;
}

export function isAbbreviated(log: TraceLog, offset: number): boolean {
  return read(log, offset).isAbbreviated;
}

/** Goes through a log's stamps, each with the stretch of events that have it. */
export class StampReader implements Stamp {
  /** The event after the last one with this stamp. */
  end = 0;
  private readonly numbers: NumberReader;
  private readonly latest: Float64Array;
  private readonly eventCount: number;

  constructor({ stamps, kind }: TraceLog) {
    this.numbers = new NumberReader(stamps, STAMP_SERIES);
    this.latest = this.numbers.latest;
    this.eventCount = kind.length;
  }

  get ms(): number {
    return this.latest[StampSeries.Ms]!;
  }

  get step(): number {
    return this.latest[StampSeries.Step]!;
  }

  /** Moves to the next stamp, and says whether there was one. */
  next(): boolean {
    if (this.end >= this.eventCount) return false;
    const { numbers } = this;
    numbers.read(StampSeries.Ms);
    numbers.read(StampSeries.Step);
    numbers.read(StampSeries.End);
    this.end = this.latest[StampSeries.End]! | 0;
    return true;
  }
}

/** Goes through the arguments of a log's events. */
export class ArgumentReader {
  private readonly numbers: NumberReader;
  private readonly latest: Float64Array;
  private series = 0;

  constructor(log: TraceLog) {
    this.numbers = new NumberReader(log.args, KIND_COUNT * ARGUMENT_COUNT);
    this.latest = this.numbers.latest;
  }

  get a(): number {
    return this.latest[this.series]!;
  }

  get b(): number {
    return this.latest[this.series + 1]!;
  }

  get key(): number {
    return this.latest[this.series + 2]! | 0;
  }

  get ref(): number {
    return this.latest[this.series + 3]! | 0;
  }

  /** Moves to the next event, which is of this kind. */
  next(kind: EventKind): void {
    const first = (this.series = kind * ARGUMENT_COUNT);
    for (let series = first; series < first + ARGUMENT_COUNT; series++) this.numbers.read(series);
  }
}

/** A log's events as plain columns, which take several times the room. */
export function eventsOf(log: TraceLog): Record<"ms" | "step" | "a" | "b" | "key" | "ref", Float64Array> {
  const column = (): Float64Array => new Float64Array(log.kind.length);
  const events = { ms: column(), step: column(), a: column(), b: column(), key: column(), ref: column() };
  const [stamps, args] = [new StampReader(log), new ArgumentReader(log)];
  for (let event = 0; stamps.next();) {
    for (; event < stamps.end; event++) {
      args.next(log.kind[event]!);
      events.ms[event] = stamps.ms;
      events.step[event] = stamps.step;
      events.a[event] = args.a;
      events.b[event] = args.b;
      events.key[event] = args.key;
      events.ref[event] = args.ref;
    }
  }
  return events;
}
