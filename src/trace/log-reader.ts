import { DataInput } from "../binary/data-input.ts";
import { GenericSerializer } from "../binary/generic-serializer.ts";
import { ClassRegistry } from "../types/inference/class-registry.ts";
import { eventCountOf, KIND_COUNT, STAMP_KINDS, type TraceLog } from "./events.ts";
import { TupleReader } from "./packed-tuples.ts";
import { ABBREVIATED, KEY_HASH } from "./recorder.ts";

/** The script's classes are unknown here, so the registry makes stand-ins for them. */
export const READER_CLASSES = new ClassRegistry();
const serializer = new GenericSerializer(READER_CLASSES);

function read({ values }: TraceLog, offset: number): { value: unknown; isAbbreviated: boolean } {
  let [chunk, start] = [0, offset];
  while (start >= values[chunk]!.length) start -= values[chunk++]!.length;
  const value = serializer.deserialize(new DataInput(values[chunk]!.subarray(start)));
  return typeof value === "object" && value !== null && ABBREVIATED in value
    ? { value: value[ABBREVIATED], isAbbreviated: true }
    : { value, isAbbreviated: false };
}

/** The value at an offset of a log. One that was too large to keep comes back as its abbreviated text. */
export function valueAt(log: TraceLog, offset: number): unknown {
  return read(log, offset).value;
}

export function keyAt(log: TraceLog, offset: number): { value: unknown; hashCode?: number } {
  const value = valueAt(log, offset);
  const isHashed = typeof value === "object" && value !== null && KEY_HASH in value && "key" in value;
  return isHashed ? { value: value.key, hashCode: value[KEY_HASH] as number } : { value };
}

export function isAbbreviated(log: TraceLog, offset: number): boolean {
  return read(log, offset).isAbbreviated;
}

/** Unpacks a log's events into plain columns, which take many times as much memory. */
export function eventsOf(log: TraceLog): Record<"kind" | "ms" | "step" | "a" | "b" | "key" | "ref", Float64Array> {
  const count = eventCountOf(log);
  const column = (): Float64Array => new Float64Array(count);
  const all = { kind: column(), ms: column(), step: column(), a: column(), b: column(), key: column(), ref: column() };
  const [stamps, events] = [new TupleReader(log.stamps, STAMP_KINDS), new TupleReader(log.events, KIND_COUNT)];
  for (let event = 0; event < count; event++) {
    events.next();
    if (events.isMarked) stamps.next();
    all.kind[event] = events.kind;
    all.ms[event] = stamps.a;
    all.step[event] = stamps.b;
    all.a[event] = events.a;
    all.b[event] = events.b;
    all.key[event] = events.key;
    all.ref[event] = events.ref;
  }
  return all;
}
