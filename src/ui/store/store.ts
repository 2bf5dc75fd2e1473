import { createStore, type StoreApi } from "zustand/vanilla";
import type { WorkspaceDocument } from "./document.ts";
import * as documents from "./documents.ts";
import * as run from "./run.ts";
import * as shell from "./shell.ts";
import type { PageState } from "./state.ts";
import * as storage from "./storage.ts";
import * as view from "./view.ts";

/** Each takes the state and its own arguments, and returns the next state. */
const REDUCERS = { ...documents, ...run, ...view, ...storage, ...shell };

type Reducers = typeof REDUCERS;

export type Actions = {
  [Name in keyof Reducers]: Reducers[Name] extends (state: PageState, ...rest: infer Rest) => PageState
    ? (...rest: Rest) => void
    : never;
};

/** It has no `setState`: only its actions change it. */
export interface PageStore extends Omit<StoreApi<PageState>, "setState"> {
  actions: Actions;
}

/** The first of the examples is the current document. */
export function createPageStore(examples: readonly WorkspaceDocument[]): PageStore {
  const { setState, ...readable } = createStore(() => initialState(examples));
  const actions = Object.entries(REDUCERS).map(([name, reducer]) => [
    name,
    (...rest: unknown[]) => setState((state) => (reducer as (...all: unknown[]) => PageState)(state, ...rest), true),
  ]);
  return { ...readable, actions: Object.fromEntries(actions) };
}

function initialState(examples: readonly WorkspaceDocument[]): PageState {
  const unchanged = { past: [], future: [], generation: 0, isEditedHere: false };
  return {
    documents: {
      open: new Map(examples.map((document) => [document.id, { document, ...unchanged }])),
      currentId: examples[0]!.id,
    },
    run: { status: { kind: "running" } },
    view: {
      operator: 0,
      playhead: Infinity,
      horizon: Infinity,
      isPlaying: false,
      sideTab: "why",
      timeDisplay: "auto",
      keyQuery: "",
      showsText: false,
      showsCalls: false,
      showsTable: false,
      showsCommitted: false,
      saved: new Map(),
    },
    storage: {
      entries: [],
      baselines: new Map(examples.map((document) => [document.id, { document, revision: undefined }])),
      errors: new Map(),
    },
    shell: { openings: 0, needsReload: false, incoming: [] },
  };
}
