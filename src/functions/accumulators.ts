/** Gathers a value in each subtask. */
export interface Accumulator<V, R = V> {
  add(value: V): void;
  /** What this subtask has gathered. */
  getLocalValue(): R;
  resetLocal(): void;
}

/** An accumulator that adds up numbers. */
export class DoubleCounter implements Accumulator<number> {
  constructor(private total = 0) {}

  add(value: number): void {
    this.total += value;
  }

  getLocalValue(): number {
    return this.total;
  }

  resetLocal(): void {
    this.total = 0;
  }
}

/** An accumulator that adds up whole numbers. */
export class IntCounter extends DoubleCounter {}

/** An accumulator that adds up whole numbers. */
export class LongCounter extends DoubleCounter {}
