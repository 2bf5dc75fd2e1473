import { createContext, useContext } from "react";
import { useStore } from "zustand";
import { EXTENSION, toFile } from "../../workspace/format.ts";
import { EXAMPLES } from "../examples/examples.ts";
import { download } from "../platform/download.ts";
import { openTabChannel } from "../platform/tab-channel.ts";
import { sharedStorage, tabStorage } from "../platform/web-storage.ts";
import { Sandbox } from "../sandbox/sandbox.ts";
import { WorkspaceDatabase } from "../session/database.ts";
import { createSession } from "../session/session.ts";
import { createFrameStore, type Readable } from "../store/frame-store.ts";
import { createLaggingStore } from "../store/lagging-store.ts";
import { currentWorkspace } from "../store/selectors.ts";
import type { PageState } from "../store/state.ts";

/** This tab's session, on the real browser. */
export const { store, autosave, workspaces, importer, crashGuard, scheduler } = createSession({
  examples: EXAMPLES,
  pool: new Sandbox(),
  database: new WorkspaceDatabase("tidemark"),
  sharedStorage,
  tabStorage,
  openChannel: openTabChannel,
});

export const { actions } = store;

/** The state that components show. */
export const shown = createFrameStore(store, (callback) => requestAnimationFrame(callback));
/** The same for the panes beside the timeline, which may fall behind during a drag. */
export const shownAside = createLaggingStore(shown);
export const ShownStore = createContext<Readable<PageState>>(shown);

function hurry(event: Event): void {
  shown.hurry();
  // A render would put the field's old value back before its handler has read the new one.
  if (hasChangedField(event)) return;
  shown.catchUp();
  shownAside.catchUp();
}

function hasChangedField({ type, target }: Event): boolean {
  return type === "input" || type === "change" || (type === "click" && target instanceof HTMLInputElement);
}

// These run before the components' handlers, which therefore act on the run that the store has.
for (const type of ["pointerdown", "pointerup", "click", "keydown", "beforeinput", "input", "change", "paste", "drop"])
  addEventListener(type, hurry, { capture: true });

export function usePage<Selected>(selector: (state: PageState) => Selected): Selected {
  return useStore(useContext(ShownStore), selector);
}

export function downloadWorkspace(): void {
  const workspace = currentWorkspace(store.getState());
  download(workspace.name + EXTENSION, [toFile(workspace)]);
}
