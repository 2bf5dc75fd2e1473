import type { Logical } from "../../types/model/logical.ts";
import { comparatorOf } from "../expressions/ordering.ts";
import type { Aggregator } from "./aggregator.ts";
import { changeCount, type Tally } from "./tally.ts";

type Beats = (challenger: unknown, holder: unknown) => boolean;

const PLAIN_NUMBERS: Logical["kind"][] = ["TINYINT", "SMALLINT", "INT", "BIGINT", "FLOAT", "DOUBLE"];

const least = (holder: unknown, value: unknown): unknown =>
  holder === null || (value as number) < (holder as number) ? value : holder;
const greatest = (holder: unknown, value: unknown): unknown =>
  holder === null || (value as number) > (holder as number) ? value : holder;

export function extreme(name: "MIN" | "MAX", type: Logical, retracts: boolean): Aggregator {
  const compare = comparatorOf(type);
  const beats: Beats = name === "MIN" ? (a, b) => compare(a, b) < 0 : (a, b) => compare(a, b) > 0;
  if (retracts) return retractableExtreme(beats);
  if (PLAIN_NUMBERS.includes(type.kind)) return runningExtreme(name === "MIN" ? least : greatest);
  return runningExtreme((holder, value) => (holder === null || beats(value, holder) ? value : holder));
}

function runningExtreme(add: (holder: unknown, value: unknown) => unknown): Aggregator {
  return {
    create: () => null,
    add,
    // This aggregator gets a retraction only if a value that is at least as extreme follows it.
    retract: (holder) => holder,
    merge: (holder, other) => (other === null ? holder : add(holder, other)),
    result: (holder) => holder,
  };
}

interface Contenders {
  best: unknown;
  /** How many of the values have a positive count. */
  size: number;
  values: Tally;
}

function retractableExtreme(beats: Beats): Aggregator<Contenders> {
  const add = (state: Contenders, value: unknown, copies: number): Contenders => {
    if (state.size === 0 || beats(value, state.best)) state.best = value;
    const count = changeCount(state.values, value, copies);
    if (count > 0 && count <= copies) state.size++;
    return state;
  };
  const retract = (state: Contenders, value: unknown, copies: number): Contenders => {
    const count = changeCount(state.values, value, -copies);
    if (count > 0 || count + copies <= 0) return state;
    state.size--;
    if (beats(state.best, value)) return state;
    state.best = null;
    for (const each of state.values.values())
      if (state.best === null || beats(each.value, state.best)) state.best = each.value;
    return state;
  };
  return {
    create: () => ({ best: null, size: 0, values: new Map() }),
    add: (state, value) => add(state, value, 1),
    retract: (state, value) => retract(state, value, 1),
    merge(state, other) {
      for (const { value, count } of other.values.values()) (count > 0 ? add : retract)(state, value, Math.abs(count));
      return state;
    },
    result: ({ best, size }) => (size > 0 ? best : null),
  };
}
