import { identityOf } from "../../types/identity.ts";
import type { OnMergeContext } from "../../windowing/trigger.ts";
import { TimeWindow, type Window } from "../../windowing/windows.ts";
import { KeyScope, Scope, type ScopeSource } from "../state/scope.ts";

/** One window of one key. It outlives the window if a trigger leaves state or timers behind. */
export class Pane extends Scope implements ScopeSource {
  /** Whether the window exists: from its first record until it expires or merges into another. */
  isOpen = false;
  /** The records or accumulator. Undefined when empty. */
  contents: unknown;
  /** The window under which Flink would store the contents. For a merged one, that is one of the originals. */
  stateWindow: Window;
  triggerContext: OnMergeContext | undefined;

  constructor(
    readonly owner: WindowedKey,
    readonly window: Window,
  ) {
    super();
    this.stateWindow = window;
    this.traceKey = owner.traceKey;
  }

  get scope(): Scope {
    return this;
  }
}

/** A key with its panes. */
export class WindowedKey extends KeyScope {
  /** By their window's last millisecond, which few share. */
  private readonly panes = new Map<number, Pane[]>();

  override get isEmpty(): boolean {
    return this.panes.size === 0 && super.isEmpty;
  }

  paneFor(window: Window): Pane {
    const last = window.maxTimestamp();
    const candidates = this.panes.get(last);
    if (candidates) for (const pane of candidates) if (isSameWindow(pane.window, window)) return pane;
    const pane = new Pane(this, window);
    if (candidates) candidates.push(pane);
    else this.panes.set(last, [pane]);
    return pane;
  }

  openPanes(): Pane[] {
    const open: Pane[] = [];
    for (const candidates of this.panes.values()) for (const pane of candidates) if (pane.isOpen) open.push(pane);
    return open;
  }

  /** Forgets a pane that holds nothing any more. */
  release(pane: Pane): void {
    if (pane.isOpen || !pane.isEmpty) return;
    const last = pane.window.maxTimestamp();
    const others = this.panes.get(last)?.filter((candidate) => candidate !== pane) ?? [];
    if (others.length > 0) this.panes.set(last, others);
    else this.panes.delete(last);
  }
}

/** A custom kind of window is compared by its fields, in place of Java's `equals`. */
export function isSameWindow(a: Window, b: Window): boolean {
  return a === b || (a instanceof TimeWindow ? a.equals(b) : identityOf(a) === identityOf(b));
}
