import { type PipelineDocument, usePage } from "./store.ts";

const MOST_STEPS = 200;

let lastGesture: unknown;

/** The open documents, with this in place of the one that has its id. */
export function withDocument(document: PipelineDocument): PipelineDocument[] {
  const { documents } = usePage.getState();
  const place = documents.findIndex(({ id }) => id === document.id);
  return place < 0 ? [...documents, document] : documents.with(place, document);
}

/** Makes a change that can be undone. Changes in a row with the same `gesture`, such as one drag, are undone together. */
export function undoably(before: PipelineDocument, after: PipelineDocument, gesture?: unknown): void {
  const continues = gesture !== undefined && gesture === lastGesture;
  lastGesture = gesture;
  usePage.setState(({ past }) => ({
    documents: withDocument(after),
    past: continues ? past : [...past.slice(-MOST_STEPS), before],
    future: [],
  }));
}

/** For a document that is gone, or that another tab has changed: undoing would silently take that change back too. */
export function forgetSteps(id: string): void {
  lastGesture = undefined;
  const others = (steps: readonly PipelineDocument[]): PipelineDocument[] => steps.filter((step) => step.id !== id);
  usePage.setState(({ past, future }) => ({ past: others(past), future: others(future) }));
}

function travel(from: "past" | "future", to: "past" | "future"): void {
  const state = usePage.getState();
  const document = state[from].at(-1);
  if (!document) return;
  lastGesture = undefined;
  usePage.setState({
    documents: withDocument(document),
    documentId: document.id,
    [from]: state[from].slice(0, -1),
    [to]: [...state[to], state.documents.find(({ id }) => id === document.id)],
  });
}

export const undo = (): void => travel("past", "future");
export const redo = (): void => travel("future", "past");
