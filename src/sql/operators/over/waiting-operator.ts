import { KeyScope } from "../../../engine/state/scope.ts";
import { TimerQueue } from "../../../engine/state/timer-queue.ts";
import { EventKind, NONE, ROW_OUTCOMES, type RowOutcome } from "../../../trace/events.ts";
import type { Identity } from "../../../types/values/identity.ts";
import type { RowData } from "../../../types/rows/row-base.ts";
import type { PlanNodeOf } from "../../plan/plan-node.ts";
import { TableOperator } from "../table-operator.ts";
import { type HeldRow, hold } from "../windows/held-row.ts";

export class WaitingKey<State> extends KeyScope {
  /** The waiting rows, by the time of the timer that they wait for. */
  waiting = new Map<number, HeldRow[]>();
  state: State | undefined = undefined;

  override get isEmpty(): boolean {
    return this.state === undefined && this.waiting.size === 0 && super.isEmpty;
  }
}

/** An operator whose rows wait for their time to pass, so that it can take them in order. */
export abstract class WaitingOperator<
  Node extends PlanNodeOf<"OverAggregate" | "TemporalSort">,
  State,
> extends TableOperator<Node, WaitingKey<State>> {
  override readonly eventTimers = this.createTimers(true);
  override readonly processingTimers = this.createTimers(false);
  protected readonly isEventTime = this.node.time.clock === "event";
  /** The timers of the clock that orders the rows. */
  protected readonly timers = this.isEventTime ? this.eventTimers : this.processingTimers;

  protected abstract onTimer(key: WaitingKey<State>, time: number, isEventTime: boolean): void;

  protected override createScope(key: unknown, identity: Identity): WaitingKey<State> {
    return new WaitingKey(key, identity);
  }

  protected override saveKey({ waiting, state }: WaitingKey<State>): unknown {
    return { waiting, state };
  }

  protected override restoreKey(key: WaitingKey<State>, saved: unknown): void {
    Object.assign(key, saved);
  }

  protected waitFor(key: WaitingKey<State>, time: number, row: RowData): void {
    this.trace?.add(EventKind.Hold, time, Number(this.isEventTime), NONE, this.cause);
    const held = hold(row, this.cause);
    if (key.waiting.get(time)?.push(held)) return;
    key.waiting.set(time, [held]);
    this.timers.register(key, time);
  }

  /** The rows that were waiting for a time, in the order in which they came. */
  protected takeWaiting(key: WaitingKey<State>, time: number): HeldRow[] {
    const rows = key.waiting.get(time) ?? [];
    key.waiting.delete(time);
    return rows;
  }

  protected recordOutcome(event: number, outcome: RowOutcome): void {
    this.trace?.add(EventKind.Settle, ROW_OUTCOMES.indexOf(outcome), NONE, NONE, event);
  }

  protected recordLate(): void {
    this.trace?.add(EventKind.Late, 0, 0, NONE, this.cause);
  }

  private createTimers(isEventTime: boolean): TimerQueue<WaitingKey<State>> {
    return new TimerQueue<WaitingKey<State>>(isEventTime, this, (key, time, event) => {
      this.beginTimer(key, time, event);
      this.onTimer(key, time, isEventTime);
      this.endTimer();
    });
  }
}
