import type { ScopeNumbering } from "../../../engine/state/scope-numbering.ts";
import { TimerQueue } from "../../../engine/state/timer-queue.ts";
import type { Parts, Stateful } from "../../../engine/stateful.ts";
import { type Pane, WindowedKey } from "../../../engine/window/pane.ts";
import { countOpenWindows, type PaneHost, statefulPanes } from "../../../engine/window/window-state.ts";
import { EventKind, NONE } from "../../../trace/events.ts";
import type { Identity } from "../../../types/values/identity.ts";
import type { RowData } from "../../../types/rows/row-base.ts";
import { TimeWindow } from "../../../windowing/windows.ts";
import type { PlanNode, Windowing } from "../../plan/plan-node.ts";
import { type Setup, TableOperator } from "../table-operator.ts";
import { timeAt, timeOrEpochAt } from "./row-time.ts";
import { type WindowZone, windowZoneOf } from "./window-zone.ts";

/** A pane's bounds are in wall-clock time, as the columns of a result give them. */
export function startOf(pane: Pane): number {
  return (pane.window as TimeWindow).getStart();
}

export function endOf(pane: Pane): number {
  return pane.time + 1;
}

/**
 * Flink waits for the watermark at the end of a window that is given by a row's columns, whatever clock made the
 * window.
 */
export function firesByWatermark({ kind, clock }: Windowing): boolean {
  return clock === "event" || kind === "attached";
}

/** Flink checkpoints the watermark of these operators. In legacy grouped windows and window joins, it starts over. */
const SAVING_WATERMARK: PlanNode["kind"][] = ["WindowAggregate", "WindowRank", "WindowDeduplicate"];

/** What SQL's window operators share: a pane for each window of a key, with its timers and its events in the trace. */
export abstract class WindowOperator<
  Node extends PlanNode,
  Key extends WindowedKey = WindowedKey,
> extends TableOperator<Node, Key> {
  override readonly eventTimers = this.createTimers(true);
  override readonly processingTimers = this.createTimers(false);
  protected readonly isEventTime: boolean;
  protected readonly zone: WindowZone;
  /** The timers of the clock that ends the windows. */
  protected readonly timers: TimerQueue<Pane>;
  /** Whether the operator has a restored watermark that it has not passed on yet. */
  private owesWatermark = false;

  constructor(setup: Setup<Node>, windowing: Windowing) {
    super(setup);
    this.isEventTime = firesByWatermark(windowing);
    this.zone = windowZoneOf(windowing.isLocalZoned, setup.settings.zone);
    this.timers = this.isEventTime ? this.eventTimers : this.processingTimers;
  }

  protected abstract onTimer(pane: Pane, time: number, isEventTime: boolean): void;

  /** A watermark that is behind the restored one only causes the restored one to be passed on. */
  override processWatermark(watermark: number): void {
    if (watermark > this.watermark) super.processWatermark(watermark);
    else if (this.owesWatermark) this.output.emitWatermark(this.watermark - this.watermarkDelay);
    this.owesWatermark = false;
  }

  override recordRestart(): void {
    if (!SAVING_WATERMARK.includes(this.node.kind)) super.recordRestart();
  }

  protected override ownParts(): Parts {
    const watermark: Stateful<number> = {
      snapshot: () => this.watermark,
      restore: (saved) => {
        this.watermark = saved;
        this.owesWatermark = saved > -Infinity;
        if (this.owesWatermark) this.trace?.addWatermark(EventKind.Watermark, saved);
      },
    };
    return { ...super.ownParts(), watermark: SAVING_WATERMARK.includes(this.node.kind) ? watermark : undefined };
  }

  protected override createScope(key: unknown, identity: Identity): Key {
    return new WindowedKey(key, identity) as Key;
  }

  protected override statefulPanes(numbering: ScopeNumbering): Stateful {
    return statefulPanes(this.keys!, numbering, this.paneHost);
  }

  protected override countWindows(): number {
    return countOpenWindows(this.keys!);
  }

  private get paneHost(): PaneHost {
    const { state: catalogue, continuesTrace } = this;
    return { catalogue, keepsRecords: false, continuesTrace, open: (pane) => this.begin(pane) };
  }

  /** The wall-clock time by which a row is placed. */
  protected localTimeOf(row: RowData, timeColumn: number): number {
    if (!this.isEventTime) return this.zone.toLocal(this.context.currentTime());
    const isLenient = this.node.kind === "GroupWindowAggregate";
    return this.zone.toLocal(isLenient ? timeOrEpochAt(row, timeColumn) : timeAt(row, timeColumn));
  }

  /** When the window with this end fires. */
  protected firingTime(end: number): number {
    return this.zone.timerTime(end - 1);
  }

  protected hasWatermarkPassed(end: number): boolean {
    return this.isEventTime && this.firingTime(end) <= this.watermark;
  }

  protected openPane(key: WindowedKey, start: number, end: number): Pane {
    const pane = key.paneFor(new TimeWindow(start, end));
    if (!pane.isOpen) this.begin(pane);
    return pane;
  }

  protected begin(pane: Pane): void {
    pane.isOpen = true;
    pane.traceWindow =
      this.trace?.add(EventKind.WindowOpen, ...this.traceBounds(startOf(pane), endOf(pane)), pane.traceKey) ?? NONE;
  }

  protected closePane(pane: Pane): void {
    this.trace?.add(EventKind.WindowClose, 0, 0, NONE, pane.traceWindow);
    pane.isOpen = false;
    pane.contents = undefined;
  }

  protected recordAdd(pane: Pane): void {
    this.trace?.add(EventKind.WindowAdd, this.cause, 0, NONE, pane.traceWindow);
  }

  protected recordMiss(start: number, end: number): void {
    this.trace?.add(EventKind.WindowMiss, ...this.traceBounds(start, end), NONE, this.cause);
  }

  protected recordLate(): void {
    this.trace?.add(EventKind.Late, 0, 0, NONE, this.cause);
  }

  /** Returns the cause of the window's results. */
  protected recordFiring(pane: Pane): number {
    return this.trace?.add(EventKind.Fire, this.cause, 0, NONE, pane.traceWindow) ?? NONE;
  }

  /** A window's bounds on the axis of timestamps and watermarks, where a repeated hour is two hours long. */
  private traceBounds(start: number, end: number): [start: number, end: number] {
    return [Math.min(this.zone.toEpoch(start), this.zone.timerTime(start)), this.firingTime(end) + 1];
  }

  private createTimers(isEventTime: boolean): TimerQueue<Pane> {
    return new TimerQueue<Pane>(isEventTime, this, (pane, time, event) => {
      this.beginTimer(pane.owner as Key, time, event);
      this.onTimer(pane, time, isEventTime);
      pane.owner.release(pane);
      this.endTimer();
    });
  }
}
