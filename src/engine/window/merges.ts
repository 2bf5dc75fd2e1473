import type { MergingWindowAssigner } from "../../windowing/assigner.ts";
import { SessionWindows } from "../../windowing/session-windows.ts";
import { TimeWindow, type Window } from "../../windowing/windows.ts";
import { isSameWindow, type Pane, type WindowedKey } from "./pane.ts";
import { hashOfWindow } from "./window-hash.ts";

/** Existing windows that become one. */
export interface Merge {
  sources: Pane[];
  result: Window;
  /** Whether the new record's window is among those merged. */
  takesNewWindow: boolean;
}

export function mergesOverlaps(assigner: MergingWindowAssigner<unknown, Window>): boolean {
  return assigner.mergeWindows === SessionWindows.prototype.mergeWindows;
}

/** Asks the assigner which of a key's open windows merge when a new window is added. */
export function findMerges(assigner: MergingWindowAssigner<unknown, Window>, key: WindowedKey, added: Window): Merge[] {
  if (mergesOverlaps(assigner)) return findOverlap(key, added as TimeWindow);
  const open = key.openPanes().sort((a, b) => a.time - b.time);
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

/** No two open sessions touch, so only those that touch the new window can merge, and there is no need to sort all. */
function findOverlap(key: WindowedKey, added: TimeWindow): Merge[] {
  const sources = key.sessionsTouching(added);
  if (sources.length === 0 || (sources.length === 1 && added.equals(sources[0]!.window))) return [];
  let result = added;
  for (let place = 0; place < sources.length; place++) result = result.cover(sources[place]!.window as TimeWindow);
  if (sources.length > 1) sources.sort((a, b) => a.time - b.time);
  return [{ sources: inFlinkOrder(sources), result, takesNewWindow: true }];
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
