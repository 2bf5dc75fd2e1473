import { currentDocument, type PageState, type Snapshot, usePage } from "./store.ts";

const MOST_STEPS = 200;

let lastGesture: unknown;

function snapshotOf(state: PageState): Snapshot {
  return { document: currentDocument(state), files: state.files };
}

/** Makes a change that can be undone. Changes in a row with the same `gesture`, such as one drag, are undone together. */
export function undoably(changesTo: (state: PageState) => Partial<PageState>, gesture?: unknown): void {
  const continues = gesture !== undefined && gesture === lastGesture;
  lastGesture = gesture;
  usePage.setState((state) => ({
    ...changesTo(state),
    past: continues ? state.past : [...state.past.slice(-MOST_STEPS), snapshotOf(state)],
    future: [],
  }));
}

function travel(from: "past" | "future", to: "past" | "future"): void {
  const state = usePage.getState();
  const snapshot = state[from].at(-1);
  if (!snapshot) return;
  lastGesture = undefined;
  const { document, files } = snapshot;
  const replaced = state.documents.find(({ id }) => id === document.id)!;
  usePage.setState({
    documents: state.documents.map((each) => (each === replaced ? document : each)),
    documentId: document.id,
    files,
    [from]: state[from].slice(0, -1),
    [to]: [...state[to], { document: replaced, files: state.files }],
  });
}

export const undo = (): void => travel("past", "future");
export const redo = (): void => travel("future", "past");
