import type { AggregateFunction, ReduceFunction } from "../../functions/basic.ts";
import { engineMessages } from "../../messages/en/engine.ts";
import { windowMessages } from "../../messages/en/windows.ts";
import { CodedError, type Message } from "../../messages/message.ts";
import type { SubtaskContext } from "../context.ts";
import { reducing } from "../steps.ts";

// This file calls the user's reduce and aggregate functions and checks their results. Otherwise a forgotten `return`
// would silently lose the state.

type Aggregator = AggregateFunction<unknown, unknown, unknown>;

/** Returns a version of `reduceValues` that is specialized for one operator's function. */
export function reducerOf(
  context: SubtaskContext,
  reducer: ReduceFunction<unknown>,
  operator: number,
): (a: unknown, b: unknown) => unknown {
  if (context.unguardedCells) return (a, b) => reduceValues(context, reducer, a, b);
  return context.specialize(reducing, operator)(reducer, () => {
    throw new CodedError(engineMessages.returnedNothing("reduce", engineMessages.combinedRecord()));
  });
}

export function reduceValues(
  context: SubtaskContext,
  reducer: ReduceFunction<unknown>,
  a: unknown,
  b: unknown,
): unknown {
  const check = context.unguardedCells?.watchFold(a, b);
  const result = returned(reducer.reduce(a, b), "reduce", engineMessages.combinedRecord);
  check?.(result);
  return result;
}

export function addToAccumulator(
  context: SubtaskContext,
  aggregator: Aggregator,
  value: unknown,
  accumulator: unknown,
): unknown {
  const check = context.unguardedCells?.watchFold(accumulator, value);
  const result = returned(aggregator.add(value, accumulator), "add", engineMessages.accumulator);
  check?.(result);
  return result;
}

export function mergeAccumulators(aggregator: Aggregator, a: unknown, b: unknown): unknown {
  if (!aggregator.merge) throw new CodedError(windowMessages.noMerge());
  return returned(aggregator.merge(a, b), "merge", engineMessages.mergedAccumulator);
}

function returned(result: unknown, method: string, what: () => Message): unknown {
  if (result === undefined) throw new CodedError(engineMessages.returnedNothing(method, what()));
  return result;
}
