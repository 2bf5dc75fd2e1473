import type { Scope } from "./scope.ts";
import type { Timed } from "./time-index.ts";

/** A timer in a heap. Its time and order may grow in place, and the heap moves it when it reaches the top. */
export class PendingTimer<S extends Scope = Scope> implements Timed<PendingTimer> {
  sibling: PendingTimer | undefined = undefined;
  /** The timer's index in the heap. */
  place = 0;

  constructor(
    public time: number,
    /**
     * Breaks ties between timers of the same time, lowest first. If the orders are equal too, the heap positions
     * decide.
     */
    public order: number,
    readonly isEventTime: boolean,
    readonly scope: S,
  ) {}
}

/** A binary heap from which any timer can be removed, which merging sessions do constantly. */
export class TimerHeap<S extends Scope> {
  private readonly timers: PendingTimer<S>[] = [];
  /** Each timer's time and order when it was placed. Parallel arrays can be compared without loading the timers. */
  private readonly times: number[] = [];
  private readonly orders: number[] = [];

  get size(): number {
    return this.timers.length;
  }

  get first(): PendingTimer<S> | undefined {
    const { timers, orders } = this;
    if (timers.length === 0) return undefined;
    for (let top = timers[0]!; top.order !== orders[0]; top = timers[0]!) this.settle(top, top.time, top.order, 0);
    return timers[0];
  }

  /** Lists the timers in heap order. Adding them in this order rebuilds the same heap. */
  byPlace(): readonly PendingTimer<S>[] {
    return this.timers;
  }

  add(timer: PendingTimer<S>): void {
    this.times.push(timer.time);
    this.orders.push(timer.order);
    this.settle(timer, timer.time, timer.order, this.timers.push(timer) - 1);
  }

  delete(timer: PendingTimer<S>): void {
    const last = this.timers.pop()!;
    const time = this.times.pop()!;
    const order = this.orders.pop()!;
    if (last !== timer) this.settle(last, time, order, timer.place);
  }

  private isSooner(place: number, time: number, order: number): boolean {
    return this.times[place]! < time || (this.times[place] === time && this.orders[place]! < order);
  }

  private isLater(place: number, time: number, order: number): boolean {
    return this.times[place]! > time || (this.times[place] === time && this.orders[place]! > order);
  }

  /** Moves a timer up or down from a place to where it belongs. */
  private settle(timer: PendingTimer<S>, time: number, order: number, from: number): void {
    const { timers, times, orders } = this;
    let place = from;
    while (place > 0 && this.isLater((place - 1) >> 1, time, order)) place = this.move((place - 1) >> 1, place);
    for (let child = 2 * place + 1; child < timers.length; child = 2 * place + 1) {
      if (child + 1 < timers.length && this.isSooner(child + 1, times[child]!, orders[child]!)) child++;
      if (!this.isSooner(child, time, order)) break;
      place = this.move(child, place);
    }
    timers[(timer.place = place)] = timer;
    times[place] = time;
    orders[place] = order;
  }

  /** Moves a timer within the heap, and returns the position that is now free. */
  private move(from: number, to: number): number {
    (this.timers[to] = this.timers[from]!).place = to;
    this.times[to] = this.times[from]!;
    this.orders[to] = this.orders[from]!;
    return from;
  }
}
