import type { WindowAggregation } from "../../api/graph.ts";
import { BytesRow } from "../../binary/binary-row.ts";
import type { AggregateFunction } from "../../functions/basic.ts";
import { NO_TIMESTAMP } from "../../time/instant.ts";
import type { CallName } from "../../trace/events.ts";
import type { OperatorInfo } from "../../trace/job.ts";
import type { TimestampedValue } from "../../windowing/evictors.ts";
import type { SubtaskContext } from "../context.ts";
import { addToAccumulator, mergeAccumulators, reducerOf } from "../state/folding.ts";

/** Tells the trace of a call of the user's function, and passes its result through. */
export type TraceCall = (name: CallName, result: unknown) => unknown;

/** How a window stores its records. `Stored` is undefined while there are none. */
export interface Contents<Stored = unknown> {
  /** Adds a record. `event` is the record's `Receive` event in the trace. */
  add(stored: Stored | undefined, value: unknown, timestamp: number, event: number): Stored | undefined;
  merge(a: Stored, b: Stored): Stored | undefined;
  /** What the window function gets, or undefined if there is nothing to emit. */
  read(stored: Stored): unknown[] | undefined;
}

/** Contents that fold their records into one value. */
export interface Aggregation extends Contents {
  /** What the window function gets when an evictor has left no record. */
  readEmpty(): unknown[] | undefined;
}

/** A record in a window that keeps them all. */
export class StoredRecord implements TimestampedValue<unknown> {
  constructor(
    private readonly value: unknown,
    private readonly timestamp: number,
    readonly event: number,
  ) {}

  getValue(): unknown {
    return this.value;
  }

  getTimestamp(): number {
    return this.timestamp;
  }

  hasTimestamp(): boolean {
    return this.timestamp !== NO_TIMESTAMP;
  }
}

/** Copies a binary row out of its segment, so that storing the row does not keep the whole segment in memory. */
function detached(value: unknown): unknown {
  return value instanceof BytesRow ? value.copyWith() : value;
}

export const ALL_RECORDS: Contents<StoredRecord[]> = {
  add(stored = [], value, timestamp, event) {
    stored.push(new StoredRecord(detached(value), timestamp, event));
    return stored;
  },
  merge: (a, b) => a.concat(b),
  read: (stored) => stored.map((record) => record.getValue()),
};

export function aggregatedContents(
  context: SubtaskContext,
  aggregation: WindowAggregation,
  { id, parallelism }: OperatorInfo,
  called: TraceCall | undefined,
): Aggregation {
  if (aggregation.kind !== "reduce")
    return accumulatedContents(context, context.own(aggregation.fn, parallelism), called ?? ((_, result) => result));
  const reduce = reducerOf(context, context.own(aggregation.fn, parallelism), id);
  return reducedContents(called ? (a, b) => called("reduce", reduce(a, b)) : reduce, aggregation.check);
}

// Window contents that are folded with a reduce function. As in Flink, a state of null counts as empty.

function reducedContents(
  reduce: (a: unknown, b: unknown) => unknown,
  checkFirst: ((record: unknown) => void) | undefined,
): Aggregation {
  return {
    add(stored, value) {
      if (stored !== undefined) return detached(reduce(stored, value)) ?? undefined;
      checkFirst?.(value);
      return detached(value) ?? undefined;
    },
    merge: (a, b) => reduce(a, b) ?? undefined,
    read: (stored) => [stored],
    readEmpty: () => undefined,
  };
}

function accumulatedContents(
  context: SubtaskContext,
  fn: AggregateFunction<unknown, unknown, unknown>,
  called: TraceCall,
): Aggregation {
  return {
    add(stored, value) {
      const accumulator = stored ?? called("createAccumulator", fn.createAccumulator());
      return called("add", addToAccumulator(context, fn, value, accumulator)) ?? undefined;
    },
    merge: (a, b) => called("merge", mergeAccumulators(fn, a, b)) ?? undefined,
    read(stored) {
      const result = called("getResult", fn.getResult(stored));
      return result === null || result === undefined ? undefined : [result];
    },
    readEmpty() {
      return this.read(called("createAccumulator", fn.createAccumulator()));
    },
  };
}
