import { NONE } from "../../trace/events.ts";
import { GlobalWindow, type Window } from "../../windowing/windows.ts";
import type { KeyTable } from "../state/key-table.ts";
import type { Cells, StateCatalogue } from "../state/state-store.ts";
import type { Addressing } from "../state/timer-queue.ts";
import type { Stateful } from "../stateful.ts";
import { StoredRecord } from "./contents.ts";
import type { Pane, WindowedKey } from "./pane.ts";

interface PaneSnapshot {
  window: Window;
  /** Present while the window is open. */
  stateWindow: Window | undefined;
  contents: unknown;
  states: Cells;
}

export interface PaneHost {
  readonly catalogue: StateCatalogue;
  /** Whether contents are lists of records, and not folded values. */
  readonly keepsRecords: boolean;
  open(pane: Pane): void;
}

/** The windows of one key. They come back unarmed, which only costs each a call of the default trigger. */
export function panesOf(key: WindowedKey, { catalogue, keepsRecords, open }: PaneHost): Stateful<PaneSnapshot[]> {
  return {
    snapshot: () =>
      key.allPanes().map((pane) => ({
        window: pane.window,
        stateWindow: pane.isOpen ? pane.stateWindow : undefined,
        contents: keepsRecords ? (pane.contents as StoredRecord[] | undefined)?.map(pairOf) : pane.contents,
        states: catalogue.cellsOf(pane).snapshot(),
      })),
    restore(panes) {
      // Each new pane goes to the front of its key's list.
      for (const { window, stateWindow, contents, states } of panes.toReversed()) {
        const pane = key.paneFor(canonical(window));
        if (stateWindow) open(pane);
        pane.stateWindow = stateWindow ?? pane.window;
        pane.contents = keepsRecords ? (contents as Pair[] | undefined)?.map(recordOf) : contents;
        catalogue.cellsOf(pane).restore(states);
      }
    },
  };
}

export function byKeyAndWindow(keys: KeyTable<WindowedKey>): Addressing<Pane, [key: unknown, window: Window]> {
  return {
    addressOf: ({ owner, window }) => [owner.key, window],
    scopeAt: ([key, window]) => keys.scopeAt(key).paneFor(window),
  };
}

function canonical(window: Window): Window {
  return window.constructor === GlobalWindow ? GlobalWindow.get() : window;
}

type Pair = [value: unknown, timestamp: number];

function pairOf(record: StoredRecord): Pair {
  return [record.getValue(), record.getTimestamp()];
}

function recordOf([value, timestamp]: Pair): StoredRecord {
  return new StoredRecord(value, timestamp, NONE);
}
