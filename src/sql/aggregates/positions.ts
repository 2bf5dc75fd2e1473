import { sqlOperatorMessages } from "../../messages/en/sql-operator.ts";
import { CodedError } from "../../messages/message.ts";
import { copyValue } from "../../types/values/copy.ts";
import type { Identity } from "../../types/values/identity.ts";
import { type Aggregator, unreachableStep, valueIdentity } from "./aggregator.ts";

// Functions whose results depend on the order in which their rows come.

export function endValue(end: "first" | "last", retracts: boolean): Aggregator {
  if (retracts) return retractableEndValue(end);
  const add = (kept: unknown, value: unknown): unknown =>
    value === null || (end === "first" && kept !== null) ? kept : copyValue(value);
  return { create: () => null, add, retract: unreachableStep, merge: add, result: (kept) => kept };
}

interface Arrivals {
  /** The values, keyed by arrival number and therefore in order of arrival. */
  values: Map<number, unknown>;
  numbers: Map<Identity, number[]>;
  first: number;
  last: number;
}

/** A retraction removes the oldest copy of its value. */
function retractableEndValue(end: "first" | "last"): Aggregator<Arrivals> {
  const add = (state: Arrivals, value: unknown): Arrivals => {
    const identity = valueIdentity(value);
    state.values.set(++state.last, copyValue(value));
    if (!state.numbers.get(identity)?.push(state.last)) state.numbers.set(identity, [state.last]);
    return state;
  };
  return {
    create: () => ({ values: new Map(), numbers: new Map(), first: 0, last: -1 }),
    add,
    retract(state, value) {
      const identity = valueIdentity(value);
      const numbers = state.numbers.get(identity);
      if (!numbers) return state;
      state.values.delete(numbers.shift()!);
      if (numbers.length === 0) state.numbers.delete(identity);
      while (state.first <= state.last && !state.values.has(state.first)) state.first++;
      while (state.first <= state.last && !state.values.has(state.last)) state.last--;
      return state;
    },
    merge: (state, other) => [...other.values.values()].reduce(add, state),
    result: (state) => state.values.get(state[end]) ?? null,
  };
}

interface Single {
  value: unknown;
  count: number;
}

function addSingle(state: Single, value: unknown, count: number): Single {
  if (state.count + count > 1) throw new CodedError(sqlOperatorMessages.severalValues());
  return { value: copyValue(value), count: state.count + count };
}

export const singleValue: Aggregator<Single> = {
  takesNulls: true,
  create: () => ({ value: null, count: 0 }),
  add: (state, value) => addSingle(state, value, 1),
  retract: (state) => addSingle(state, null, -1),
  merge: (state, other) => (other.count === 0 ? state : addSingle(state, other.value, other.count)),
  result: ({ value }) => value,
};

interface Recent {
  /** The latest rows' values, with the oldest first. */
  values: unknown[];
  offset: number;
  fallback: unknown;
}

export const lag: Aggregator<Recent> = {
  takesNulls: true,
  create: () => ({ values: [], offset: 1, fallback: null }),
  add(state, value, offset = 1, fallback = null) {
    state.offset = Number(offset);
    if (state.offset < 0) throw new CodedError(sqlOperatorMessages.negativeOffset(state.offset));
    state.fallback = copyValue(fallback);
    state.values.push(copyValue(value));
    while (state.values.length > state.offset + 1) state.values.shift();
    return state;
  },
  retract: unreachableStep,
  merge: unreachableStep,
  result: ({ values, offset, fallback }) => (values.length > offset ? values[0] : fallback),
};
