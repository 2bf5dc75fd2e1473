import type { MergingWindowAssigner } from "../../windowing/assigner.ts";
import { TimeWindow, type Window } from "../../windowing/windows.ts";
import { isSameWindow, type Pane } from "./pane.ts";

/** Existing windows that become one. */
export interface Merge {
  sources: Pane[];
  result: Window;
  /** Whether the new record's window is among those merged. */
  takesNewWindow: boolean;
}

/** Asks the assigner what a new window does to a key's open ones. */
export function findMerges(
  assigner: MergingWindowAssigner<unknown, Window>,
  open: readonly Pane[],
  added: Window,
): Merge[] {
  const merges: Merge[] = [];
  assigner.mergeWindows([...open.map((pane) => pane.window), added], {
    merge(toBeMerged, result) {
      const members = [...toBeMerged];
      const sources = members.flatMap((member) => open.filter((pane) => isSameWindow(pane.window, member)));
      const takesNewWindow = members.some((member) => isSameWindow(member, added));
      merges.push({ sources: inFlinkOrder([...new Set(sources)]), result, takesNewWindow });
    },
  });
  return merges;
}

/**
 * Flink keeps the windows to merge in a Java `HashSet`, and that set's order decides whose records come first in the
 * result. A `reduce` or `sum` that keeps fields of its first argument shows it.
 */
function inFlinkOrder(panes: Pane[]): Pane[] {
  if (panes.length < 2) return panes;
  let buckets = 16;
  while (panes.length + 1 > buckets * 0.75) buckets *= 2;
  const bucketOf = ({ window }: Pane): number => {
    const hash = window instanceof TimeWindow ? hashOfWindow(window) : 0;
    return (hash ^ (hash >>> 16)) & (buckets - 1);
  };
  return panes.toSorted((a, b) => bucketOf(a) - bucketOf(b));
}

/** `TimeWindow.hashCode`: the low half of SplitMix64's finalizer over start + end. */
function hashOfWindow(window: TimeWindow): number {
  let bits = BigInt.asUintN(64, BigInt(window.getStart()) + BigInt(window.getEnd()));
  bits = BigInt.asUintN(64, (bits ^ (bits >> 30n)) * 0xbf58476d1ce4e5b9n);
  bits = BigInt.asUintN(64, (bits ^ (bits >> 27n)) * 0x94d049bb133111ebn);
  return Number(BigInt.asIntN(32, bits ^ (bits >> 31n)));
}
