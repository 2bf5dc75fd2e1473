import { DataInput } from "../binary/data-input.ts";
import { GenericSerializer } from "../binary/generic-serializer.ts";
import { ClassRegistry } from "../types/class-registry.ts";
import { ABBREVIATED } from "./recorder.ts";
import type { TraceLog } from "./events.ts";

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
