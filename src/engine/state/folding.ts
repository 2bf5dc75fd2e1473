import type { AggregateFunction, ReduceFunction } from "../../functions/basic.ts";

// Calls of the user's folding functions. A forgotten `return` would otherwise lose the state without a word.

type Aggregator = AggregateFunction<unknown, unknown, unknown>;

export function reduceValues(reducer: ReduceFunction<unknown>, a: unknown, b: unknown): unknown {
  return returned(reducer.reduce(a, b), "reduce", "the combined record");
}

export function addToAccumulator(aggregator: Aggregator, value: unknown, accumulator: unknown): unknown {
  return returned(aggregator.add(value, accumulator), "add", "the accumulator");
}

export function mergeAccumulators(aggregator: Aggregator, a: unknown, b: unknown): unknown {
  if (!aggregator.merge) throw new Error("Two windows merged, so the aggregate function needs a merge(a, b) method.");
  return returned(aggregator.merge(a, b), "merge", "the merged accumulator");
}

function returned(result: unknown, method: string, what: string): unknown {
  if (result === undefined) throw new Error(`${method} returned nothing. It must return ${what}.`);
  return result;
}
