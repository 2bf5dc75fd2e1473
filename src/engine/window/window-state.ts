import { GlobalWindow, TimeWindow, type Window } from "../../windowing/windows.ts";
import type { KeyTable } from "../state/key-table.ts";
import type { Cells, StateCatalogue } from "../state/state-store.ts";
import type { Addressing } from "../state/timer-queue.ts";
import { StoredRecord } from "./contents.ts";
import type { Pane, WindowedKey } from "./pane.ts";

// A checkpoint may have millions of these, so they are lists, and not objects that name their fields.

/** A window of time is its bounds. Any other stands in the place of the start, with null for the global one. */
type SavedWindow = [start: number | Window | null, end: number | undefined];

/** `stateWindow` is false for a pane whose window is not open, and true where it is the window itself. */
export type SavedPane = [
  ...window: SavedWindow,
  stateWindow: SavedWindow | boolean,
  contents: unknown,
  cells: Cells,
  traceWindow: number,
];

type SavedRecord = [value: unknown, timestamp: number, event: number];

export interface PaneHost {
  readonly catalogue: StateCatalogue;
  /** Whether contents are lists of records, and not folded values. */
  readonly keepsRecords: boolean;
  /** Whether the trace goes on from that of the attempt which saved them. */
  readonly continuesTrace: boolean;
  open(pane: Pane): void;
}

export function savePanes(key: WindowedKey, { catalogue, keepsRecords }: PaneHost): SavedPane[] {
  return key
    .allPanes()
    .map((pane) => [
      startOf(pane.window),
      endOf(pane.window),
      pane.isOpen && (pane.stateWindow === pane.window || [startOf(pane.stateWindow), endOf(pane.stateWindow)]),
      keepsRecords ? (pane.contents as StoredRecord[] | undefined)?.map(saveRecord) : pane.contents,
      catalogue.saveCells(pane),
      pane.traceWindow,
    ]);
}

/** They come back unarmed, which only costs each a call of the default trigger. */
export function restorePanes(key: WindowedKey, panes: readonly SavedPane[], host: PaneHost): void {
  // Each new pane goes to the front of its key's list.
  for (const [start, end, stateWindow, contents, cells, traceWindow] of panes.toReversed()) {
    const pane = key.paneFor(restoreWindow(start, end));
    if (stateWindow !== false) host.open(pane);
    if (host.continuesTrace) pane.traceWindow = traceWindow;
    pane.stateWindow = typeof stateWindow === "boolean" ? pane.window : restoreWindow(...stateWindow);
    pane.contents = host.keepsRecords ? (contents as SavedRecord[] | undefined)?.map(restoreRecord) : contents;
    host.catalogue.restoreCells(pane, cells);
  }
}

export function byKeyAndWindow(keys: KeyTable<WindowedKey>): Addressing<Pane> {
  return {
    saveAddress: ({ owner, window }) => [owner.key, startOf(window), endOf(window)],
    restoreAddress(address) {
      const [key, ...window] = address as [unknown, ...SavedWindow];
      return keys.restoreAddress(key)?.paneFor(restoreWindow(...window));
    },
  };
}

export function countOpenWindows(keys: KeyTable<WindowedKey>): number {
  return keys.all().reduce((count, key) => count + key.openPanes().length, 0);
}

function startOf(window: Window): SavedWindow[0] {
  if (window.constructor === TimeWindow) return (window as TimeWindow).getStart();
  return window.constructor === GlobalWindow ? null : window;
}

function endOf(window: Window): SavedWindow[1] {
  return window.constructor === TimeWindow ? (window as TimeWindow).getEnd() : undefined;
}

function restoreWindow(...[start, end]: SavedWindow): Window {
  return typeof start === "number" ? new TimeWindow(start, end!) : (start ?? GlobalWindow.get());
}

function saveRecord(record: StoredRecord): SavedRecord {
  return [record.getValue(), record.getTimestamp(), record.event];
}

function restoreRecord(saved: SavedRecord): StoredRecord {
  return new StoredRecord(...saved);
}
