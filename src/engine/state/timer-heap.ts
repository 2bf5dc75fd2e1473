import type { Scope } from "./scope.ts";
import type { Timed } from "./time-index.ts";

/** Its time and order may grow while it is in a heap, which catches up when it comes to the top. */
export class PendingTimer<S extends Scope = Scope> implements Timed<PendingTimer> {
  sibling: PendingTimer | undefined = undefined;
  /** In the heap. */
  place = 0;

  constructor(
    public time: number,
    /** Of two timers of one time, the one with the lower number fires first. If these are equal, their places decide. */
    public order: number,
    readonly isEventTime: boolean,
    readonly scope: S,
  ) {}
}

/** A binary heap from which any timer can be taken, as merging sessions do all the time. */
export class TimerHeap<S extends Scope> {
  private readonly timers: PendingTimer<S>[] = [];
  /** What each timer had when it was placed. Side by side, these can be compared without fetching the timers. */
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

  /** Added in this order, they take the same places again. */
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

  /** Returns the place that is now free. */
  private move(from: number, to: number): number {
    (this.timers[to] = this.timers[from]!).place = to;
    this.times[to] = this.times[from]!;
    this.orders[to] = this.orders[from]!;
    return from;
  }
}
