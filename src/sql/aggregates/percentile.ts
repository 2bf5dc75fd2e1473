import { sqlOperatorMessages } from "../../messages/en/sql-operator.ts";
import { CodedError } from "../../messages/message.ts";
import { comparatorOf } from "../expressions/ordering.ts";
import type { Aggregator } from "./aggregator.ts";
import { changeCount, type Tally, TALLYING } from "./tally.ts";

interface Sample {
  /** The fractions that the first row gave. */
  fractions: number[] | null;
  values: Tally<number>;
}

function checkedFractions(given: unknown): number[] {
  const fractions = [given].flat() as number[];
  const stray = fractions.find((fraction) => fraction < 0 || fraction > 1);
  if (stray !== undefined) throw new CodedError(sqlOperatorMessages.notAFraction(stray));
  return fractions;
}

/** The value at a position that counts from 1. Between two values, it lies on the line that joins them. */
function valueAt(sorted: readonly { value: number; count: number }[], position: number): number {
  const [lower, upper] = [Math.floor(position), Math.ceil(position)];
  let index = 0;
  let reached = sorted[0]!.count;
  while (reached < lower) reached += sorted[++index]!.count;
  const { value } = sorted[index]!;
  return reached >= upper ? value : (upper - position) * value + (position - lower) * sorted[index + 1]!.value;
}

export function percentile(givesArray: boolean): Aggregator<Sample> {
  const compare = comparatorOf({ kind: "DOUBLE" });
  const change = (sample: Sample, value: unknown, frequency: unknown, sign: number): Sample => {
    if (value !== null && Number(frequency) > 0) changeCount(sample.values, Number(value), sign * Number(frequency));
    return sample;
  };
  return {
    takesNulls: true,
    create: () => ({ fractions: null, values: new Map() }),
    add(sample, value, fractions, frequency = 1) {
      sample.fractions ??= checkedFractions(fractions);
      return change(sample, value, frequency, 1);
    },
    retract: (sample, value, _fractions, frequency = 1) => change(sample, value, frequency, -1),
    merge(sample, other) {
      sample.fractions ??= other.fractions;
      TALLYING.merge(sample.values, other.values);
      return sample;
    },
    result({ fractions, values }) {
      const sorted = [...values.values()].sort((a, b) => compare(a.value, b.value));
      const total = sorted.reduce((sum, { count }) => sum + count, 0);
      if (!fractions?.length || total <= 0) return null;
      const results = fractions.map((fraction) => valueAt(sorted, fraction * (total - 1) + 1));
      return givesArray ? results : results[0];
    },
  };
}
