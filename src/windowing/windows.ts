import { checkInstant } from "../time/instant.ts";

/** A group of records that is evaluated together. */
export abstract class Window {
  /** The last millisecond that belongs to the window. */
  abstract maxTimestamp(): number;
}

/** The span from `start` up to, but not including, `end`. */
export class TimeWindow extends Window {
  private readonly start: number;
  private readonly end: number;

  constructor(start: number, end: number) {
    super();
    this.start = checkInstant(start, "windowStart");
    this.end = checkInstant(end, "windowEnd");
  }

  /** The start of the window of this size that holds the timestamp. Windows align to the epoch plus the offset. */
  static getWindowStartWithOffset(timestamp: number, offset: number, windowSize: number): number {
    const remainder = (timestamp - offset) % windowSize;
    return timestamp - (remainder < 0 ? remainder + windowSize : remainder);
  }

  /** Merges the windows that overlap or touch. For a `MergingWindowAssigner`'s `mergeWindows`. */
  static mergeWindows(windows: readonly TimeWindow[], callback: MergeCallback<TimeWindow>): void {
    const sorted = windows.toSorted((a, b) => a.start - b.start);
    for (let next = 0; next < sorted.length;) {
      let cover = sorted[next++]!;
      const group = [cover];
      while (next < sorted.length && cover.intersects(sorted[next]!)) {
        const window = sorted[next++]!;
        cover = cover.cover(window);
        if (!group.some((member) => member.equals(window))) group.push(window);
      }
      if (group.length > 1) callback.merge(group, cover);
    }
  }

  /** The first millisecond of the window. */
  getStart(): number {
    return this.start;
  }

  /** The first millisecond after the window. */
  getEnd(): number {
    return this.end;
  }

  /** The last millisecond of the window: its end − 1. The watermark must reach this to fire it. */
  maxTimestamp(): number {
    return this.end - 1;
  }

  /** Whether the windows overlap or touch. */
  intersects(other: TimeWindow): boolean {
    return this.start <= other.end && other.start <= this.end;
  }

  /** The smallest window that holds both. */
  cover(other: TimeWindow): TimeWindow {
    return new TimeWindow(Math.min(this.start, other.start), Math.max(this.end, other.end));
  }

  /** Whether the other window has the same start and end. */
  equals(other: unknown): boolean {
    return other instanceof TimeWindow && this.start === other.start && this.end === other.end;
  }

  override toString(): string {
    return `TimeWindow{start=${this.start}, end=${this.end}}`;
  }
}

/** The one window that holds all of a key's records, and never ends. */
export class GlobalWindow extends Window {
  private static readonly instance = new GlobalWindow();

  /** The global window. */
  static get(): GlobalWindow {
    return GlobalWindow.instance;
  }

  /** Returns Infinity, since the window never ends. */
  maxTimestamp(): number {
    return Infinity;
  }

  override toString(): string {
    return "GlobalWindow";
  }
}

/** The callback that an assigner calls with the windows to merge. */
export interface MergeCallback<W> {
  /** Replaces the windows in `toBeMerged` with `mergeResult`. */
  merge(toBeMerged: readonly W[], mergeResult: W): void;
}
