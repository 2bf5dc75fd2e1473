import { limitMessages } from "../../messages/en/limits.ts";
import { checkInstant } from "../../time/instant.ts";
import { EventKind, NONE } from "../../trace/events.ts";
import { BURST_LIMIT, endlessOutputError } from "../settings.ts";
import type { Stateful } from "../stateful.ts";
import type { StateHost } from "./handles.ts";
import type { ScopeNumbering } from "./scope-numbering.ts";
import type { Scope } from "./scope.ts";
import { TimeIndex } from "./time-index.ts";
import { PendingTimer, TimerHeap } from "./timer-heap.ts";

const NUMBERS_PER_TIMER = 3;

/** The timers of one clock. A scope has at most one for each time. */
export class TimerQueue<S extends Scope> {
  private readonly heap = new TimerHeap<S>();
  private setSoFar = 0;
  private firingUpTo = -Infinity;
  private setWhileDue = 0;

  constructor(
    private readonly isEventTime: boolean,
    private readonly host: StateHost,
    private readonly onTimer: (scope: S, time: number, event: number) => void,
    /**
     * Whether timers of the same time fire in the order of Flink's heap, instead of the order in which they were set.
     */
    private readonly hasFlinkOrder = false,
  ) {}

  register(scope: S, time: number): void {
    if (!this.find(scope, time)) this.add(scope, checkInstant(time, "timer"));
  }

  delete(scope: S, time: number): void {
    const timer = this.find(scope, time);
    if (timer) this.remove(timer, EventKind.TimerDelete);
  }

  /**
   * Moves a timer, like `delete` followed by `register`. The new time must be no earlier and have no other timer. The
   * move is not traced, and does not keep Flink's order.
   */
  postpone(scope: S, from: number, to: number): void {
    const timer = this.find(scope, from);
    if (!timer) return;
    scope.timers!.retime(timer, to);
    timer.order = this.setSoFar++;
  }

  earliest(): number | undefined {
    return this.heap.first?.time;
  }

  /** Fires every timer up to and including the time, also those that are set meanwhile. */
  fireUpTo(limit: number): void {
    this.firingUpTo = limit;
    this.setWhileDue = 0;
    for (let timer = this.heap.first; timer && timer.time <= limit; timer = this.heap.first)
      this.onTimer(timer.scope, timer.time, this.remove(timer, EventKind.TimerFire));
    this.firingUpTo = -Infinity;
  }

  get size(): number {
    return this.heap.size;
  }

  /** Saves and restores each timer as three numbers: its time, its order and its scope's number. */
  stateful(numbering: ScopeNumbering): Stateful<Float64Array> {
    return {
      snapshot: () => {
        const saved = new Float64Array(this.size * NUMBERS_PER_TIMER);
        let at = 0;
        for (const { time, order, scope } of this.heap.byPlace()) {
          saved[at++] = time;
          saved[at++] = order;
          saved[at++] = scope.snapshotNumber;
        }
        return saved;
      },
      restore: (saved) => {
        const starts = Array.from({ length: saved.length / NUMBERS_PER_TIMER }, (_, at) => at * NUMBERS_PER_TIMER);
        // With Flink's order all orders are equal, so the timers keep their places.
        for (const at of starts.sort((a, b) => saved[a + 1]! - saved[b + 1]!)) {
          const scope = numbering.at<S>(saved[at + 2]!);
          if (scope) this.register(scope, saved[at]!);
        }
      },
    };
  }

  private find(scope: S, time: number): PendingTimer<S> | undefined {
    let timer = scope.timers?.chainOf(time);
    while (timer && (timer.time !== time || timer.isEventTime !== this.isEventTime)) timer = timer.sibling;
    return timer as PendingTimer<S> | undefined;
  }

  private add(scope: S, time: number): void {
    const timer = new PendingTimer(time, this.hasFlinkOrder ? 0 : this.setSoFar++, this.isEventTime, scope);
    (scope.timers ??= new TimeIndex()).add(timer);
    this.heap.add(timer);
    if (!this.isEventTime) this.host.context.interrupt();
    this.record(EventKind.TimerSet, timer);
    if (time <= this.firingUpTo && ++this.setWhileDue > BURST_LIMIT) {
      throw endlessOutputError(limitMessages.dueTimers(), limitMessages.stopTimers());
    }
  }

  private remove(timer: PendingTimer<S>, kind: EventKind): number {
    timer.scope.timers!.delete(timer);
    this.heap.delete(timer);
    return this.record(kind, timer);
  }

  private record(kind: EventKind, { scope, time }: PendingTimer): number {
    const { trace } = this.host;
    return trace?.add(kind, trace.shownTime(time), Number(this.isEventTime), scope.traceKey, scope.traceWindow) ?? NONE;
  }
}
