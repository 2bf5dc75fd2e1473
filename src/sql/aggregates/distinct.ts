import type { Identity } from "../../types/values/identity.ts";
import { type Aggregator, valueIdentity } from "./aggregator.ts";
import { changeCount, type Tally } from "./tally.ts";

interface DistinctState {
  seen: Tally;
  /** When each value was last written, if the state has a time to live. */
  touched?: Map<Identity, number>;
  inner: unknown;
}

/** In Flink each distinct value has a time to live of its own, after which it counts again. */
export interface Expiry {
  ttl: number;
  now(): number;
  /** Whether a repeated value is written again, which happens only if its copies are counted. */
  renews: boolean;
}

function forgetIfExpired(state: DistinctState, key: unknown, expiry: Expiry): void {
  const identity = valueIdentity(key);
  const touched = (state.touched ??= new Map<Identity, number>());
  const hasExpired = (touched.get(identity) ?? -Infinity) + expiry.ttl <= expiry.now();
  if (hasExpired) state.seen.delete(identity);
  if (hasExpired || expiry.renews) touched.set(identity, expiry.now());
}

/** Passes a value on when it is first added, and retracts it when its last copy is retracted. */
export function distinct(inner: Aggregator, arity: number, expiry: Expiry | undefined): Aggregator<DistinctState> {
  const keyOf = (value: unknown, second: unknown, third: unknown): unknown =>
    arity === 1 ? value : [value, second, third].slice(0, arity);
  const argumentsOf = (key: unknown): [unknown, ...unknown[]] => (arity === 1 ? [key] : (key as [unknown]));
  const recount = (state: DistinctState, key: unknown, change: number): number => {
    if (expiry) forgetIfExpired(state, key, expiry);
    return changeCount(state.seen, key, change);
  };
  return {
    takesNulls: inner.takesNulls,
    create: () => ({ seen: new Map(), inner: inner.create() }),
    add(state, value, second, third) {
      const isFirst = recount(state, keyOf(value, second, third), 1) === 1;
      if (isFirst) state.inner = inner.add(state.inner, value, second, third);
      return state;
    },
    retract(state, value, second, third) {
      const wasLast = recount(state, keyOf(value, second, third), -1) === 0;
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
