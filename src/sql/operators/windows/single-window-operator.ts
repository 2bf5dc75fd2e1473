import type { Step } from "../../../engine/steps.ts";
import type { Pane, WindowedKey } from "../../../engine/window/pane.ts";
import { EventKind, NONE, ROW_OUTCOMES, type RowOutcome } from "../../../trace/events.ts";
import type { RowData } from "../../../types/rows/row-base.ts";
import { TimeWindow } from "../../../windowing/windows.ts";
import type { PlanNode, Windowing } from "../../plan/plan-node.ts";
import type { Setup } from "../table-operator.ts";
import { Alignment } from "./alignment.ts";
import { timeAt } from "./row-time.ts";
import { inMergeOrder } from "./session-order.ts";
import { endOf, WindowOperator } from "./window-operator.ts";

/** Finds the pane of a row's window. There is none for a late row. */
type PaneFinder = (key: WindowedKey, row: RowData) => Pane | undefined;

/**
 * The base class for operators in which each row has one window, which fires once: a tumbling window, a session, or
 * the window in the row's columns.
 */
export abstract class SingleWindowOperator<Node extends PlanNode, Contents> extends WindowOperator<Node> {
  constructor(
    setup: Setup<Node>,
    /** The windowing of each input. */
    private readonly windowings: readonly Windowing[],
  ) {
    super(setup, windowings[0]!);
  }

  protected abstract add(contents: Contents | undefined, row: RowData, pane: Pane, input: number): Contents;

  protected abstract fire(contents: Contents, pane: Pane): void;

  /** Merges the contents of two sessions that this operator found. It may change the first argument. */
  protected merge?(contents: Contents, other: Contents): Contents;

  /** Whether rows are in different windows if those only differ in their starts, as sessions can. */
  protected get comparesStarts(): boolean {
    return false;
  }

  protected createStep(input: number): Step {
    const findPane = this.paneFinderOf(this.windowings[input]!);
    const keys = this.keys!;
    return (value) => {
      const row = value as RowData;
      const pane = findPane(keys.current!, row);
      if (!pane) return;
      this.recordAdd(pane);
      pane.contents = this.add(pane.contents as Contents | undefined, row, pane, input);
    };
  }

  protected onTimer(pane: Pane): void {
    this.fire(pane.contents as Contents, pane);
    this.closePane(pane);
  }

  /** Notes that a row of the window will be in none of its results. `because` is the row that led to this. */
  protected recordExclusion(pane: Pane, event: number, outcome: RowOutcome, because = NONE): void {
    this.trace?.add(EventKind.Evict, event, 0, NONE, pane.traceWindow);
    this.recordOutcome(event, outcome, because);
  }

  protected recordOutcome(event: number, outcome: RowOutcome, because = NONE): void {
    this.trace?.add(EventKind.Settle, ROW_OUTCOMES.indexOf(outcome), because, NONE, event);
  }

  private paneFinderOf(windowing: Windowing): PaneFinder {
    if (windowing.kind === "attached") {
      const { startColumn, endColumn } = windowing;
      const { comparesStarts } = this;
      return (key, row) => {
        const [start, end] = [timeAt(row, startColumn), timeAt(row, endColumn)];
        return (comparesStarts ? undefined : key.paneEndingAt(end)) ?? this.openUnlessLate(key, start, end);
      };
    }
    const { window, timeColumn } = windowing;
    if (window.kind === "session")
      return (key, row) => this.sessionAt(key, this.localTimeOf(row, timeColumn), window.gap);
    const alignment = new Alignment(window);
    return (key, row) => {
      const end = alignment.sliceEnd(this.localTimeOf(row, timeColumn));
      // Most rows go to the same pane as their key's last row, and checking that pane first saves a memory read.
      const recent = key.lastArmed;
      if (recent?.isOpen && recent.time === end - 1) return recent;
      return (key.lastArmed = key.paneEndingAt(end) ?? this.openUnlessLate(key, end - window.size, end));
    };
  }

  private openUnlessLate(key: WindowedKey, start: number, end: number): Pane | undefined {
    if (this.hasWatermarkPassed(end)) {
      this.recordMiss(start, end);
      this.recordLate();
      return undefined;
    }
    const pane = this.openPane(key, start, end);
    this.timers.register(pane, this.firingTime(end));
    return pane;
  }

  /** A row whose own window has passed is still taken if that touches an open session. */
  private sessionAt(key: WindowedKey, time: number, gap: number): Pane | undefined {
    const own = new TimeWindow(time, time + gap);
    const sessions = inMergeOrder(key.sessionsTouching(own));
    const [target, other] = sessions;
    if (!target) return this.openUnlessLate(key, time, time + gap);
    const merged = sessions.reduce((cover, { window }) => cover.cover(window as TimeWindow), own);
    if (merged.equals(target.window)) return target;

    for (const session of sessions) this.timers.delete(session, this.firingTime(endOf(session)));
    const formerWindows = sessions.map(({ traceWindow }) => traceWindow);
    if (other) {
      target.contents = this.merge!(target.contents as Contents, other.contents as Contents);
      other.isOpen = false;
      key.release(other);
    }
    key.reshape(target, merged);
    this.begin(target);
    for (const former of formerWindows) this.trace?.add(EventKind.WindowMerge, target.traceWindow, 0, NONE, former);
    this.timers.register(target, this.firingTime(merged.getEnd()));
    return target;
  }
}
