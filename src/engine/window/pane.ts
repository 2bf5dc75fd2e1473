import { identityOf } from "../../types/values/identity.ts";
import type { OnMergeContext } from "../../windowing/trigger.ts";
import { TimeWindow, type Window } from "../../windowing/windows.ts";
import { KeyScope, Scope, type ScopeSource } from "../state/scope.ts";
import { type Timed, TimeIndex } from "../state/time-index.ts";

const tagOf = (time: number): number => time & (2 ** 30 - 1);

/** One window of one key. A pane outlives its window if a trigger leaves state or timers behind. */
export class Pane extends Scope implements ScopeSource, Timed<Pane> {
  /** The last millisecond of the window. */
  time: number;
  /**
   * The low bits of `time`. A time is a boxed number, so comparing tags rules out most other panes with one memory read
   * less.
   */
  tag = 0;
  sibling: Pane | undefined = undefined;
  /** Whether the window exists: from its first record until it expires or merges into another. */
  isOpen = false;
  /** Whether the default trigger has set its timers, and so has nothing to do until the watermark comes. */
  isArmed = false;
  /** The records or the accumulator, or undefined when the pane is empty. */
  contents: unknown = undefined;
  /** The window under which Flink would store the contents. For a merged window, it is one of the original windows. */
  stateWindow: Window;
  triggerContext: OnMergeContext | undefined = undefined;

  constructor(
    readonly owner: WindowedKey,
    public window: Window,
  ) {
    super();
    this.time = window.maxTimestamp();
    this.tag = tagOf(this.time);
    this.stateWindow = window;
    this.traceKey = owner.traceKey;
  }

  get scope(): Scope {
    return this;
  }
}

const NO_PANES: readonly Pane[] = [];

/** A key with its panes. */
export class WindowedKey extends KeyScope {
  private readonly panes = new TimeIndex<Pane>();
  /**
   * The windows of a recent record, kept while all their panes are armed. Records that are close in time come with the
   * same list.
   */
  armedWindows: readonly Window[] | undefined = undefined;
  /**
   * The panes of `armedWindows`. Most records have just one pane, and a field saves two memory reads compared with an
   * array.
   */
  lastArmed: Pane | undefined = undefined;
  earlierArmed: readonly Pane[] = NO_PANES;

  /**
   * This getter runs after every record, so it checks the recent pane first, which takes fewer memory reads than the
   * index.
   */
  override get isEmpty(): boolean {
    return this.armedWindows === undefined && !this.lastArmed?.isOpen && this.panes.size === 0 && super.isEmpty;
  }

  remember(windows: readonly Window[], panes: Pane[]): void {
    if (!panes.every((pane) => pane.isArmed)) return;
    this.armedWindows = windows;
    this.lastArmed = panes.pop();
    this.earlierArmed = panes;
  }

  disarm(pane: Pane): void {
    pane.isArmed = false;
    this.armedWindows = undefined;
  }

  paneFor(window: Window): Pane {
    const time = window.maxTimestamp();
    const tag = tagOf(time);
    for (let pane = this.panes.chainOf(time); pane; pane = pane.sibling)
      if (pane.tag === tag && isSameWindow(pane.window, window)) return pane;
    return this.addPane(window);
  }

  /** Finds a pane by its window's end. No two of the key's windows may have the same end. */
  paneEndingAt(end: number): Pane | undefined {
    return this.panes.at(end - 1);
  }

  /** Moves a pane to another window, which must have no pane yet. */
  reshape(pane: Pane, window: Window): void {
    pane.window = window;
    this.panes.retime(pane, window.maxTimestamp());
    pane.tag = tagOf(pane.time);
  }

  private addPane(window: Window): Pane {
    const pane = new Pane(this, window);
    this.panes.add(pane);
    return pane;
  }

  allPanes(): Pane[] {
    return this.panes.filter(() => true);
  }

  /** Lists the open panes in no particular order. */
  openPanes(): Pane[] {
    return this.panes.filter((pane) => pane.isOpen);
  }

  /** The open sessions that overlap or touch a window. No two of them touch, so those that end later start later too. */
  sessionsTouching(window: TimeWindow): Pane[] {
    return this.panes.range(
      window.getStart() - 1,
      (pane) => pane.isOpen && window.intersects(pane.window as TimeWindow),
      (pane) => pane.isOpen && (pane.window as TimeWindow).getStart() > window.getEnd(),
    );
  }

  /** Forgets a pane that holds nothing any more. */
  release(pane: Pane): void {
    if (!pane.isOpen && pane.isEmpty) this.panes.delete(pane);
  }
}

/** A custom kind of window is compared by its fields, in place of Java's `equals`. */
export function isSameWindow(a: Window, b: Window): boolean {
  return a === b || (a instanceof TimeWindow ? a.equals(b) : identityOf(a) === identityOf(b));
}
