import type { Aggregator } from "./aggregator.ts";
import { changeCount, type Tally } from "./tally.ts";

interface DistinctState {
  seen: Tally;
  inner: unknown;
}

/** Passes a value on when it first comes, and takes it back when its last copy goes. */
export function distinct(inner: Aggregator, arity: number): Aggregator<DistinctState> {
  const keyOf = (value: unknown, second: unknown, third: unknown): unknown =>
    arity === 1 ? value : [value, second, third].slice(0, arity);
  const argumentsOf = (key: unknown): [unknown, ...unknown[]] => (arity === 1 ? [key] : (key as [unknown]));
  return {
    takesNulls: inner.takesNulls,
    create: () => ({ seen: new Map(), inner: inner.create() }),
    add(state, value, second, third) {
      const isFirst = changeCount(state.seen, keyOf(value, second, third), 1) === 1;
      if (isFirst) state.inner = inner.add(state.inner, value, second, third);
      return state;
    },
    retract(state, value, second, third) {
      const wasLast = changeCount(state.seen, keyOf(value, second, third), -1) === 0;
      if (wasLast) state.inner = inner.retract(state.inner, value, second, third);
      return state;
    },
    merge(state, other) {
      for (const { value, count } of other.seen.values()) {
        const total = changeCount(state.seen, value, count);
        const [wasPresent, isPresent] = [total - count > 0, total > 0];
        if (isPresent && !wasPresent) state.inner = inner.add(state.inner, ...argumentsOf(value));
        if (wasPresent && !isPresent) state.inner = inner.retract(state.inner, ...argumentsOf(value));
      }
      return state;
    },
    result: (state) => inner.result(state.inner),
  };
}
