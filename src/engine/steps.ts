import type { KeySelector, ReduceFunction, SinkContext, SinkFunction } from "../functions/basic.ts";
import type { ValueState } from "../functions/state.ts";
import type { Window } from "../windowing/windows.ts";
import type { SubtaskContext } from "./context.ts";
import type { InputGate } from "./exchange/input-gate.ts";
import type { OutputChannel } from "./exchange/output-channel.ts";
import type { Operator } from "./operators/operator.ts";
import type { CallCollector } from "./operators/output.ts";
import type { StreamTyper } from "./operators/stream-typer.ts";
import type { Feed, FeedTarget } from "./sources/feed.ts";
import type { SourceOperator } from "./sources/source-operator.ts";
import type { KeyTable } from "./state/key-table.ts";
import type { EventTime } from "./watermarks/event-time.ts";
import type { Assign } from "./window/assignment.ts";
import type { Contents } from "./window/contents.ts";
import type { WindowedKey } from "./window/pane.ts";
import type { WindowOperator } from "./window/window-operator.ts";

// The path of a record through a chain, as small functions that are joined when its subtask opens. `Specializer` copies
// each by its text, so none may use anything but its parameters and the language's own globals.

/** `event` is a record's id on the way to an operator, and within one the trace event that received it. */
export type Step = (value: unknown, timestamp: number, event: number) => void;

/** In a source, a record has a partition too. */
export type SourceStep = (value: unknown, timestamp: number, event: number, partition?: number) => void;

/** Takes a subtask's next input, and those after it that the context admits. Returns false at the end of all input. */
export type InputLoop = () => boolean;

export function feedLoop(context: SubtaskContext, feed: Feed, target: FeedTarget, end: () => void): InputLoop {
  return () => {
    if (feed.next.ms === Infinity) return (end(), false);
    for (let taken = 1; ; taken++) {
      feed.deliver(target);
      const { ms, step } = feed.next;
      if (!context.admits(ms, taken) || feed.isEmpty) return true;
      context.advanceTo(ms, step);
    }
  };
}

export function reading(source: SourceOperator, hasEventTime: boolean, next: SourceStep): FeedTarget["onRecord"] {
  return (value, timestamp, row, line, partition) => {
    try {
      next(value, hasEventTime ? timestamp : -Infinity, source.recordRead(row, line, partition), partition);
    } catch (error) {
      source.setCurrent(value, row, line);
      throw error;
    }
  };
}

export function channelLoop(context: SubtaskContext, gate: InputGate, first: Step, second: Step): InputLoop {
  return () => {
    for (let taken = 1; ; taken++) {
      const channel = gate.next;
      const timestamp = channel.openRecord();
      if (Number.isNaN(timestamp)) {
        if (!gate.readElement()) return false;
      } else {
        const { input } = channel;
        const value = channel.serializer!.readInPlace(input, input.segment.view, input.offset);
        if (channel.operatorInput === 0) first(value, timestamp, channel.record);
        else second(value, timestamp, channel.record);
      }
      if (!gate.poll()) return true;
      const { ms, step } = gate.next;
      if (!context.admits(ms, taken)) return true;
      context.advanceTo(ms, step);
    }
  };
}

/** Hands a record to an operator. `scriptLineOf` looks for the name `receive` on the stack. */
export function entering(context: SubtaskContext, operator: Operator, input: number, next: Step): Step {
  const { id } = operator.info;
  return {
    receive(value: unknown, timestamp: number, event: number): void {
      const caller = context.active;
      context.active = id;
      try {
        next(value, timestamp, event);
      } catch (error) {
        // Only an error's message needs the record, and noting every one would keep the garbage collector busy.
        throw operator.failedOn(value, input, error);
      }
      context.active = caller;
    },
  }.receive;
}

export function keying(keys: KeyTable, selector: KeySelector<unknown, unknown>, next: Step): Step {
  return (value, timestamp, event) => {
    keys.select(selector.getKey(value));
    next(value, timestamp, event);
    keys.release();
  };
}

export function mapping(map: (value: unknown) => unknown, next: Step): Step {
  return (value, timestamp, event) => next(map(value), timestamp, event);
}

export function filtering(passes: (value: unknown) => unknown, next: Step): Step {
  return (value, timestamp, event) => {
    if (passes(value)) next(value, timestamp, event);
  };
}

export function processing<Context>(
  fn: Partial<Record<string, (value: unknown, ctx: Context, out: CallCollector) => void>>,
  method: string,
  ctx: Context,
  collector: CallCollector,
  operator: { currentInput: number },
  input: number,
): Step {
  return (value, timestamp, event) => {
    operator.currentInput = input;
    fn[method]!(value, ctx, collector.begin(timestamp, event));
  };
}

export function sinking(sink: SinkFunction<unknown>, sinkContext: SinkContext, current: { timestamp: number }): Step {
  return (value, timestamp) => {
    current.timestamp = timestamp;
    sink.invoke(value, sinkContext);
  };
}

export function stamping(context: SubtaskContext, eventTime: EventTime, next: Step): SourceStep {
  const { assigner } = eventTime;
  const { extractor } = assigner;
  const { revised } = extractor;
  return (value, previous, event, partition) => {
    let timestamp: number;
    try {
      timestamp = assigner.check(extractor.extractTimestamp(value, previous));
    } catch (error) {
      throw assigner.blame(error);
    }
    if (revised) value = revised();
    next(value, timestamp, event);
    eventTime.afterRecord(value, timestamp, partition);
    context.ticker.onRecord(context.now);
  };
}

export function reducing(reducer: ReduceFunction<unknown>, refuse: () => never): (a: unknown, b: unknown) => unknown {
  return (a, b) => {
    const result = reducer.reduce(a, b);
    return result === undefined ? refuse() : result;
  };
}

export function rolling(
  soFar: ValueState<unknown>,
  reduce: (a: unknown, b: unknown) => unknown,
  checkFirst: ((value: unknown) => void) | undefined,
  next: Step,
): Step {
  return (value, timestamp, event) => {
    const previous = soFar.value();
    if (previous === null) checkFirst?.(value);
    const reduced = previous === null ? value : reduce(previous, value);
    soFar.update(reduced);
    next(reduced, timestamp, event);
  };
}

/**
 * The fast path for windows. It adds a record to the panes of its key's last record, if the windows are the same and
 * the trigger need not be called.
 */
export function windowing(
  operator: WindowOperator,
  keys: KeyTable<WindowedKey>,
  assign: Assign,
  contents: Contents,
  isolate: (value: unknown) => unknown,
  otherwise: (value: unknown, timestamp: number, windows: readonly Window[]) => void,
): Step {
  return (value, timestamp, event) => {
    const windows = assign(value, timestamp);
    const key = keys.current!;
    if (windows !== key.armedWindows) return otherwise(value, timestamp, windows);
    let pane = key.lastArmed;
    try {
      if (windows.length > 1)
        for (pane of key.earlierArmed) pane.contents = contents.add(pane.contents, isolate(value), timestamp, event);
      pane = key.lastArmed!;
      pane.contents = contents.add(pane.contents, value, timestamp, event);
    } catch (error) {
      throw operator.failedIn(pane, error);
    }
  };
}

/**
 * A version of `copyValue` for one place in the job, where the JavaScript engine can optimise for the few record
 * shapes.
 */
export function copying(copyValue: (value: unknown) => unknown): (value: unknown) => unknown {
  return (value) => {
    if (typeof value !== "object" || value === null) return value;
    if (Object.getPrototypeOf(value) !== Object.prototype) return copyValue(value);
    const copy: Record<string, unknown> = { ...value };
    for (const name in copy) {
      const field = copy[name];
      if (typeof field === "object" && field !== null) copy[name] = copyValue(field);
    }
    return copy;
  };
}

export function inferring(typer: StreamTyper, next: Step): Step {
  return (value, timestamp, event) => {
    if (!typer.format.fits(value)) typer.widenFor(value);
    next(value, timestamp, event);
  };
}

export function forking(first: Step, second: Step): Step {
  return (value, timestamp, event) => {
    first(value, timestamp, event);
    second(value, timestamp, event);
  };
}

export function keyHashing(
  selector: KeySelector<unknown, unknown>,
  channelOf: (key: unknown) => number,
): (value: unknown) => number {
  return (value) => channelOf(selector.getKey(value));
}

/** Writes a record to the channel that `pick` chooses. `scriptLineOf` looks for the name `pickChannel` on the stack. */
export function routing(
  pick: (value: unknown) => number,
  blame: (error: unknown, value: unknown) => unknown,
  typer: StreamTyper,
  channels: readonly OutputChannel[],
): Step {
  const { pickChannel } = {
    pickChannel(value: unknown): number {
      try {
        return pick(value);
      } catch (error) {
        throw blame(error, value);
      }
    },
  };
  return (value, timestamp, record) => {
    const channel = channels[pickChannel(value)]!;
    const { format } = typer;
    const start = channel.beginRecord(timestamp);
    try {
      format.serializer.serialize(value, channel.pending);
    } catch (error) {
      // What came before the failure is still sent, and must not end in half a record.
      channel.pending.length = start;
      throw error;
    }
    channel.endRecord(start, format, record);
  };
}
