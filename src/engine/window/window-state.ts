import { GlobalWindow, TimeWindow, type Window } from "../../windowing/windows.ts";
import type { KeyTable } from "../state/key-table.ts";
import type { ScopeNumbering } from "../state/scope-numbering.ts";
import type { Cells, StateCatalogue } from "../state/state-store.ts";
import type { Stateful } from "../stateful.ts";
import { StoredRecord } from "./contents.ts";
import type { Pane, WindowedKey } from "./pane.ts";

// A checkpoint may have millions of panes, so they are saved as two flat lists, which are much quicker to write than objects.

/**
 * A pane's numbers are its key's number, its window's start and end, and its number in the trace. Its values are its
 * window unless that is a plain one of time, its state window, its contents and its cells.
 */
type SavedPanes = [numbers: Float64Array, values: unknown[]];
const FIELDS_PER_PANE = 4;

/** A time window is saved as its bounds, and the global window as null. */
type SavedWindow = [start: number, end: number] | Window | null;

/** The state window is false for a pane whose window is not open, and true where it is the window itself. */
type PaneValues = [
  window: SavedWindow | undefined,
  stateWindow: SavedWindow | boolean,
  contents: unknown,
  cells: Cells,
];

type SavedRecord = [value: unknown, timestamp: number, event: number];

export interface PaneHost {
  readonly catalogue: StateCatalogue;
  /** Whether window contents are lists of records, as opposed to aggregated values. */
  readonly keepsRecords: boolean;
  /** Whether the trace continues that of the attempt which saved the panes. */
  readonly continuesTrace: boolean;
  open(pane: Pane): void;
}

export function statefulPanes(
  keys: KeyTable<WindowedKey>,
  numbering: ScopeNumbering,
  host: PaneHost,
): Stateful<SavedPanes> {
  return {
    snapshot: () => savePanes(keys, numbering, host),
    restore: (saved) => restorePanes(saved, numbering, host),
  };
}

function savePanes(keys: KeyTable<WindowedKey>, numbering: ScopeNumbering, host: PaneHost): SavedPanes {
  const panes: Pane[] = [];
  // A new pane goes to the front of its key's list, so this order gives the same lists again.
  for (const key of keys.all()) for (const pane of key.allPanes().reverse()) panes.push(pane);
  const numbers = new Float64Array(panes.length * FIELDS_PER_PANE);
  const values: unknown[] = [];
  for (const pane of panes) {
    const { window, stateWindow, contents } = pane;
    const isPlain = isPlainTimeWindow(window);
    const at = values.length;
    numbering.add(pane);
    numbers[at] = pane.owner.snapshotNumber;
    numbers[at + 1] = isPlain ? window.getStart() : 0;
    numbers[at + 2] = isPlain ? window.getEnd() : 0;
    numbers[at + 3] = pane.traceWindow;
    values.push(
      isPlain ? undefined : saveWindow(window),
      pane.isOpen && (stateWindow === window || saveWindow(stateWindow)),
      host.keepsRecords ? (contents as StoredRecord[] | undefined)?.map(saveRecord) : contents,
      host.catalogue.saveCells(pane),
    );
  }
  return [numbers, values];
}

/** Restores the saved panes. They come back unarmed, which only costs one call of the default trigger for each. */
function restorePanes([numbers, values]: SavedPanes, numbering: ScopeNumbering, host: PaneHost): void {
  for (let at = 0; at < values.length; at += FIELDS_PER_PANE) {
    const [key, start, end, traceWindow] = numbers.subarray(at, at + FIELDS_PER_PANE);
    const [window = [start!, end!], stateWindow, contents, cells] = values.slice(
      at,
      at + FIELDS_PER_PANE,
    ) as PaneValues;
    const pane = numbering.at<WindowedKey>(key!)?.paneFor(restoreWindow(window));
    numbering.add(pane);
    if (!pane) continue;
    if (stateWindow !== false) host.open(pane);
    if (host.continuesTrace) pane.traceWindow = traceWindow!;
    pane.stateWindow = typeof stateWindow === "boolean" ? pane.window : restoreWindow(stateWindow);
    pane.contents = host.keepsRecords ? (contents as SavedRecord[] | undefined)?.map(restoreRecord) : contents;
    host.catalogue.restoreCells(pane, cells);
  }
}

export function countOpenWindows(keys: KeyTable<WindowedKey>): number {
  return keys.all().reduce((count, key) => count + key.openPanes().length, 0);
}

function isPlainTimeWindow(window: Window): window is TimeWindow {
  return window.constructor === TimeWindow;
}

function saveWindow(window: Window): SavedWindow {
  if (window.constructor === GlobalWindow) return null;
  return isPlainTimeWindow(window) ? [window.getStart(), window.getEnd()] : window;
}

function restoreWindow(saved: SavedWindow): Window {
  return Array.isArray(saved) ? new TimeWindow(...saved) : (saved ?? GlobalWindow.get());
}

function saveRecord(record: StoredRecord): SavedRecord {
  return [record.getValue(), record.getTimestamp(), record.event];
}

function restoreRecord(saved: SavedRecord): StoredRecord {
  return new StoredRecord(...saved);
}
