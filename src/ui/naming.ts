import { describeMillis } from "../time/duration.ts";
import { splitEventId } from "../trace/events.ts";
import type { Call, Key, WindowLife } from "../trace/history.ts";
import type { OperatorInfo, WindowInfo } from "../trace/job.ts";
import type { Trace } from "../trace/trace.ts";
import { showText, showValue } from "../types/show.ts";
import type { TimeStyle } from "../explain/clocks.ts";
import { text } from "./messages/text.ts";
import { clocksFor } from "./state/hooks.ts";

// What things are called, alike wherever they appear.

export function keyName(key: Key | undefined): string | undefined {
  return key && (key.value === "" ? '""' : showText(key.value, 60));
}

export function operatorName({ name, print }: OperatorInfo): string {
  return print?.sinkName && name === "print" ? `${name} · ${print.sinkName}` : name;
}

/** By the row that it came from, if it came from one. */
export function recordName(trace: Trace, record: number): string {
  const origin = trace.sourceRowOf(record);
  if (!origin) return text.details.record;
  const sources = trace.job.operators.filter(({ source }) => source);
  return sources.length > 1
    ? text.details.rowOf(origin.row + 1, trace.job.operators[origin.operator]!.name)
    : text.details.row(origin.row + 1);
}

/** The style of the clock that a window's bounds are on. */
export function styleOf(trace: Trace, { id }: WindowLife): TimeStyle {
  const { event, processing } = clocksFor(trace);
  return trace.job.operators[splitEventId(id).operator]!.window!.eventTime ? event : processing;
}

export function windowName(trace: Trace, window: WindowLife): string {
  return window.end === Infinity
    ? text.timeline.shapes.globalName
    : styleOf(trace, window).range(window.start, window.end);
}

/** A partition of a source, or the upstream end of a channel. */
export function inputName({ job, channels }: Trace, operator: OperatorInfo, input: number): string {
  if (operator.source) return text.timeline.partitionNumber(input);
  const { sender, edge } = channels[input]!;
  const head = job.operators[sender.task]!;
  const { name, parallelism } = head.source ? head : job.operators[job.edges[edge]!.from]!;
  return parallelism > 1 ? `${name} #${sender.index}` : name;
}

export function callName({ name, result }: Call): string {
  return result ? `${name} → ${showValue(result(), 40)}` : name;
}

export function describeWindows({ shape, allowedLateness }: WindowInfo): string {
  const words = text.timeline.shapes;
  let description: string;
  if (shape.kind === "tumbling") description = words.tumbling(describeMillis(shape.size));
  else if (shape.kind === "sliding")
    description = words.sliding(describeMillis(shape.size), describeMillis(shape.slide));
  else if (shape.kind === "session")
    description = words.session(shape.gap === null ? undefined : describeMillis(shape.gap));
  else description = shape.kind === "count" ? words.count(shape.size, shape.slide) : words[shape.kind];
  if ("offset" in shape && shape.offset !== 0) description = words.offset(description, describeMillis(shape.offset));
  return allowedLateness > 0 ? words.lateness(description, describeMillis(allowedLateness)) : description;
}
