// A function's metrics count as they do in Flink, and it can read them back. Nothing reports them.

/** A number that goes up and down. */
export interface Counter {
  inc(count?: number): void;
  dec(count?: number): void;
  getCount(): number;
}

/** The counter that `MetricGroup.counter(name)` makes. */
export class SimpleCounter implements Counter {
  private count = 0;

  inc(count = 1): void {
    this.count += count;
  }

  dec(count = 1): void {
    this.count -= count;
  }

  getCount(): number {
    return this.count;
  }
}

/** Counts events. Flink works out their rate on the wall clock, so there is none here. */
export class MeterView {
  private readonly counter: Counter;

  constructor(counterOrSeconds?: Counter | number, _timeSpanInSeconds?: number) {
    this.counter = typeof counterOrSeconds === "object" ? counterOrSeconds : new SimpleCounter();
  }

  markEvent(count = 1): void {
    this.counter.inc(count);
  }

  getCount(): number {
    return this.counter.getCount();
  }
}

/** The group in which a function registers its metrics. Each call returns the metric, and no reporter reads it. */
export class MetricGroup {
  counter(name: string): Counter;
  counter<C extends Counter>(name: string, counter: C): C;
  counter(_name: string, counter: Counter = new SimpleCounter()): Counter {
    return counter;
  }

  gauge<G extends { getValue(): unknown } | (() => unknown)>(_name: string, gauge: G): G {
    return gauge;
  }

  meter<M extends { markEvent(count?: number): void }>(_name: string, meter: M): M {
    return meter;
  }

  histogram<H extends { update(value: number): void }>(_name: string, histogram: H): H {
    return histogram;
  }

  addGroup(_name: string, _value?: string): MetricGroup {
    return this;
  }
}
