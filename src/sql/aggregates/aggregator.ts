import { type Identity, identityOf } from "../../types/values/identity.ts";

/**
 * Folds the values of one call into a state of plain data. Each step returns the state to keep, which may be the one
 * that it was given and has changed.
 */
export interface Aggregator<State = unknown, Value = unknown> {
  /** Whether the aggregator gets rows whose first argument is null. By default they are skipped. */
  readonly takesNulls?: boolean;
  create(): State;
  add(state: State, value: Value, ...others: unknown[]): State;
  retract(state: State, value: Value, ...others: unknown[]): State;
  /**
   * Merges two states. `other` is not changed, and the result shares nothing with it that a later step would change.
   */
  merge(state: State, other: State): State;
  result(state: State): unknown;
}

/** For a step that no plan asks of a function, such as merging the rows that `LAG` keeps. */
export function unreachableStep(): never {
  throw new TypeError();
}

const NEGATIVE_ZERO = "\0-0";

/** A value's key in a `Map`. As in Java, positive and negative zero differ. */
export function valueIdentity(value: unknown): Identity {
  return Object.is(value, -0) ? NEGATIVE_ZERO : identityOf(value);
}
