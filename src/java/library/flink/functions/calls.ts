import type { Collector } from "../../../../functions/collector.ts";
import type { Untyped } from "../../../../types/values/value.ts";
import type { Long } from "../../../runtime/long.ts";
import type { Convert } from "../types/type-info.ts";
import type { OutputType } from "../wrappers.ts";
import type { JavaFunction } from "./adapter.ts";

// The calls of a user's function that every record goes through. Like the engine's steps, each is copied by its text, so
// none may use anything but its parameters.

interface Holder {
  readonly fn: JavaFunction;
}

export function mapping(holder: Holder, slot: string, toJava: Convert, output: OutputType): Convert {
  return (value) => output.type.toEngine(holder.fn[slot]!(toJava(value)));
}

export function flatMapping(
  holder: Holder,
  slot: string,
  toJava: Convert,
  collectorOf: Convert,
): (value: unknown, out: Collector<unknown>) => void {
  return (value, out) => void holder.fn[slot]!(toJava(value), collectorOf(out));
}

export function processing(
  holder: Holder,
  slot: string,
  toJava: Convert,
  contextOf: Convert,
  collectorOf: Convert,
): (value: unknown, ctx: unknown, out: Collector<unknown>) => void {
  return (value, ctx, out) => void holder.fn[slot]!(toJava(value), contextOf(ctx), collectorOf(out));
}

export function collecting(out: Collector<unknown>, output: OutputType): (value: unknown) => void {
  return (value) => out.collect(output.type.toEngine(value));
}

export function filtering(
  holder: Holder,
  toJava: Convert,
  toEngine: Convert,
): { filter(value: unknown): boolean; revised(): unknown } {
  let revised: unknown;
  return {
    filter(value) {
      const record = toJava(value);
      const passes: boolean = holder.fn.filter!(record);
      if (passes) revised = toEngine(record);
      return passes;
    },
    revised: () => revised,
  };
}

export function stamping(
  holder: Holder,
  toJava: Convert,
  toEngine: Convert,
  toJavaTime: (time: number) => Long,
  toEngineTime: (time: Long) => number,
): { extractTimestamp(value: unknown, previous: number): number; revised(): unknown } {
  let revised: unknown;
  return {
    extractTimestamp(value, previous) {
      const record = toJava(value);
      const timestamp: Long = holder.fn.extractTimestamp!(record, toJavaTime(previous));
      revised = toEngine(record);
      return toEngineTime(timestamp);
    },
    revised: () => revised,
  };
}

/** A null is left to the user's function, which may fail on it. */
export function readingKey(field: string | number, otherwise: Convert): Convert {
  return (value) => value?.[field] ?? otherwise(value);
}

export function readingTimestamp(
  field: string | number,
  otherwise: (value: unknown, previous: number) => number,
): (value: Untyped, previous: number) => number {
  return (value, previous) => {
    const timestamp = value?.[field];
    return typeof timestamp === "number" ? timestamp : otherwise(value, previous);
  };
}

export function keying(holder: Holder, toJava: Convert, toEngineKey: Convert): Convert {
  return (value) => toEngineKey(holder.fn.getKey!(toJava(value)));
}

export function reducing(holder: Holder): (a: unknown, b: unknown) => unknown {
  return (a, b) => holder.fn.reduce!(a, b);
}

export function adding(holder: Holder): (value: unknown, accumulator: unknown) => unknown {
  return (value, accumulator) => holder.fn.add!(value, accumulator);
}

export function sinking(
  holder: Holder,
  toJava: Convert,
  contextOf: Convert,
): (value: unknown, context: unknown) => void {
  return (value, context) => void holder.fn.invoke!(toJava(value), contextOf(context));
}
