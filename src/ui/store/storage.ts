import { titleOf, type WorkspaceDocument } from "./document.ts";
import { type PageState, type SaveError, type StoredEntry, update, withEntry } from "./state.ts";

export function receiveEntries(state: PageState, entries: readonly StoredEntry[]): PageState {
  return update(state, "storage", { entries });
}

/** Records that a document was just read or written. With no revision, nothing is stored under its id. */
export function markSaved(state: PageState, document: WorkspaceDocument, revision: string | undefined): PageState {
  const { id } = document;
  const { entries, baselines, errors } = state.storage;
  const entry = revision === undefined ? [] : [{ id, revision, name: titleOf(document) }];
  return update(state, "storage", {
    entries: [...entries.filter((each) => each.id !== id), ...entry],
    baselines: withEntry(baselines, id, { document, revision }),
    errors: withEntry(errors, id, undefined),
  });
}

/** Records that an example, a lesson or a link is unchanged, so that it is not saved until it is edited. */
export function markPristine(state: PageState, document: WorkspaceDocument): PageState {
  const baselines = withEntry(state.storage.baselines, document.id, { document, revision: undefined });
  return update(state, "storage", { baselines });
}

export function markSaveFailed(state: PageState, document: WorkspaceDocument, error: SaveError): PageState {
  return update(state, "storage", { errors: withEntry(state.storage.errors, document.id, { document, error }) });
}

/** There may be room now for the documents that could not be written, so they are tried again. */
export function markDeleted(state: PageState, id: string): PageState {
  const { entries, baselines } = state.storage;
  return update(state, "storage", {
    entries: entries.filter((each) => each.id !== id),
    baselines: withEntry(baselines, id, undefined),
    errors: new Map(),
  });
}
