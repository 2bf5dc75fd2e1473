import type { Starter } from "../../languages/language.ts";
import { LANGUAGES, withCodeFiles } from "../../languages/languages.ts";
import { keptFile, switched } from "../../languages/switching.ts";
import type { TracedRun } from "../../runner/run-result.ts";
import type { RowText } from "../../workspace/row-text.ts";
import {
  type DataFile,
  type Input,
  isSameFile,
  type LanguageId,
  MOST_DATA_BYTES,
  sizeOf,
  withFile,
  withRows,
  type WorkspaceSettings,
} from "../../workspace/workspace.ts";
import { text } from "../messages/text.ts";
import { hasSameCode, hasSameContents, isEdited, type WorkspaceDocument } from "./document.ts";
import { requestRun } from "./run.ts";
import { currentCodeFiles, currentDocument, currentEntry, currentView, shownCodeFile } from "./selectors.ts";
import { showNotice } from "./shell.ts";
import { type OpenDocument, type PageState, update, withEntry } from "./state.ts";
import { rememberView, selectRow, showInputTab } from "./view.ts";

const MOST_UNDO_STEPS = 200;

/** Changes the current document. Consecutive changes with the same `gesture` are one step to undo. */
export function editDocument(state: PageState, changes: Partial<WorkspaceDocument>, gesture?: unknown): PageState {
  const entry = currentEntry(state);
  const document = { ...entry.document, ...changes };
  if (state.shell.embedding?.isLocked && !hasSameCode(document, entry.document))
    return showNotice(state, text.share.codeIsLocked);
  const isStep = gesture === undefined || gesture === "deleted" || document.language !== entry.document.language;
  const continues = !isStep && gesture === entry.gesture;
  const past = continues ? entry.past : [...entry.past.slice(-MOST_UNDO_STEPS), entry.document];
  return showChange(
    state,
    put(state, { ...entry, document, past, future: [], gesture, isEditedHere: isEdited(document) }),
  );
}

/** Sets the text of the file in the editor. A stretch of typing is one step for the page's undo. */
export function setCode(state: PageState, code: string): PageState {
  const [files, shown] = [currentCodeFiles(state), shownCodeFile(state)];
  if (code === shown.text) return state;
  if (shown === files[0]) return editDocument(state, { code }, "typing");
  const edited = files.with(files.indexOf(shown), { name: shown.name, text: code });
  return editDocument(state, withCodeFiles(currentDocument(state), edited), `typing ${shown.name}`);
}

/** Keeps the old language's code in the workspace. An unchanged starter is dropped, along with its rows. */
export function switchLanguage(
  state: PageState,
  language: LanguageId,
  starters: Record<"from" | "to", Starter>,
): PageState {
  const document = currentDocument(state);
  if (language === document.language) return state;
  const { from, to } = starters;
  const isUntouched =
    currentCodeFiles(state).length === 1 &&
    document.code === from.code &&
    from.files.every((file) => document.files.some((own) => isSameFile(own, file)));
  const staying = document.files.filter((own) => !isUntouched || !from.files.some((file) => isSameFile(own, file)));
  const coming = keptFile(document, language) ? [] : to.files;
  const all = [...staying, ...coming.filter(({ name }) => !staying.some((own) => own.name === name))];
  // Files are compared by identity, and a switch there and back is no change.
  const isAll = (files: readonly DataFile[]): boolean =>
    files.length === all.length && files.every((file, place) => file === all[place]);
  const files = [document.files, document.original.files].find(isAll) ?? all;
  return editDocument(state, { ...switched(document, language, to.code, !isUntouched), files }, "switch");
}

/** Switches language after a paste that replaced all the code. The old code is kept if it was a job. */
export function takeCodeIn(state: PageState, language: LanguageId, code: string): PageState {
  const document = currentDocument(state);
  const wasJob = currentCodeFiles(state).length > 1 || LANGUAGES[document.language].recognizes(document.code);
  return editDocument(state, switched(document, language, code, wasJob), "recognized");
}

export function changeSettings(state: PageState, changes: Partial<WorkspaceSettings>): PageState {
  return editDocument(state, { settings: { ...currentDocument(state).settings, ...changes } });
}

export function resetDocument(state: PageState): PageState {
  return selectRow(editDocument(state, currentDocument(state).original, "reset"), undefined);
}

/** The solution replaces the whole program, since a file that the learner added may clash with it. */
export function showSolution(state: PageState, code: string): PageState {
  const document = currentDocument(state);
  const { language, codeName, otherCode } = document.original;
  const solution = { language, code, codeName, otherCode };
  return hasSameCode(solution, document) ? state : editDocument(state, solution, "solution");
}

/** Replaces any file with the same name, so the caller must have asked the user first. */
export function putFile(state: PageState, file: DataFile): PageState {
  const files = withFile(currentDocument(state).files, file);
  if (sizeOf(files) > MOST_DATA_BYTES)
    return showNotice(state, text.files.tooMuchData(file.name, MOST_DATA_BYTES / 2 ** 20));
  return showInputTab(selectRow(editDocument(state, { files }), undefined), file.name);
}

export function removeFile(state: PageState, name: string): PageState {
  return editDocument(state, { files: currentDocument(state).files.filter((file) => file.name !== name) });
}

/** Gives a file or a socket these rows, and selects the one at `index`. */
export function setRows(state: PageState, input: Input, rows: RowText, index: number, gesture?: unknown): PageState {
  const changes = withRows(currentDocument(state), input, rows);
  const row = index in rows.rows ? { input: input.name, index, line: rows.lineOf(index) } : undefined;
  return update(editDocument(state, changes, gesture), "view", {
    selectedRow: row,
    ...(!row && { selection: undefined }),
  });
}

export function undo(state: PageState): PageState {
  const { past, future, document } = currentEntry(state);
  return past.length === 0 ? state : restore(state, past.at(-1)!, past.slice(0, -1), [...future, document]);
}

export function redo(state: PageState): PageState {
  const { past, future, document } = currentEntry(state);
  return future.length === 0 ? state : restore(state, future.at(-1)!, [...past, document], future.slice(0, -1));
}

export function pinRun(state: PageState, pinned: TracedRun): PageState {
  return put(state, { ...currentEntry(state), pinned });
}

export function unpinRun(state: PageState): PageState {
  return put(state, { ...currentEntry(state), pinned: undefined });
}

/** Opens a document without showing it. An open one with the same id is replaced, and its undo history is cleared. */
export function loadDocument(state: PageState, document: WorkspaceDocument): PageState {
  const old = state.documents.open.get(document.id);
  const loaded = put(state, {
    document,
    past: [],
    future: [],
    generation: old ? old.generation + 1 : 0,
    isEditedHere: Boolean(old?.isEditedHere) && isEdited(document),
    pinned: old?.pinned,
  });
  return document.id === state.documents.currentId ? selectRow(loaded, undefined) : loaded;
}

/** Shows another open document, and clears the previous one's run and view. */
export function showDocument(state: PageState, id: string): PageState {
  const { currentId } = state.documents;
  if (id === currentId) return state;
  const left = showNotice(rememberView(state, currentId, currentView(state)), undefined);
  return withoutRun(update(left, "documents", { currentId: id }));
}

/** Closing the current document shows the first example. */
export function closeDocument(state: PageState, id: string): PageState {
  const [first] = state.documents.open.keys();
  const elsewhere = id === state.documents.currentId ? showDocument(state, first!) : state;
  return update(elsewhere, "documents", { open: withEntry(elsewhere.documents.open, id, undefined) });
}

function withoutRun(state: PageState): PageState {
  const { sideTab, showsText, showsCalls, showsTable, saved } = state.view;
  const kept = {
    sideTab,
    showsText,
    showsCalls,
    showsTable,
    saved,
    timeDisplay: saved.get(state.documents.currentId)?.time ?? "auto",
  };
  return {
    ...state,
    run: { status: { kind: "running" } },
    view: {
      ...kept,
      operator: 0,
      playhead: Infinity,
      horizon: Infinity,
      isPlaying: false,
      keyQuery: "",
      showsCommitted: false,
    },
  };
}

function restore(
  state: PageState,
  document: WorkspaceDocument,
  past: OpenDocument["past"],
  future: OpenDocument["future"],
): PageState {
  const entry = { ...currentEntry(state), document, past, future, gesture: undefined };
  return selectRow(showChange(state, put(state, { ...entry, isEditedHere: isEdited(document) })), undefined);
}

/** A fix or an undo may change only a file that is out of sight. The editor then turns to the first line that differs. */
function showChange(before: PageState, after: PageState): PageState {
  const old = new Map(currentCodeFiles(before).map(({ name, text }) => [name, text]));
  const changed = currentCodeFiles(after).filter(({ name, text }) => old.get(name) !== text);
  if (changed.length === 0 || changed.includes(shownCodeFile(after))) return after;
  const { name, text } = changed[0]!;
  const oldLines = old.get(name)?.split("\n") ?? [];
  const line = Math.max(1, text.split("\n").findIndex((each, place) => each !== oldLines[place]) + 1);
  return update(after, "view", { codeFile: name, revealRequest: { line, isQuiet: true } });
}

/** Stores a changed document and requests its run in one update, so that no frame shows the old run as current. */
function put(state: PageState, entry: OpenDocument): PageState {
  const { document } = entry;
  const changed = update(state, "documents", { open: withEntry(state.documents.open, document.id, entry) });
  const isCurrent = document.id === state.documents.currentId;
  // The old language's run would be mistaken for a run of the new code.
  if (isCurrent && document.language !== currentDocument(state).language)
    return withoutRun(rememberView(changed, document.id, { time: currentView(state).time }));
  const { status } = state.run;
  // After a crash, each key that is typed to mend the code would run it again.
  const staysPaused = status.kind === "paused" && status.reason !== "cancelled";
  const needsRun = isCurrent && !hasSameContents(document, currentDocument(state));
  return needsRun && !staysPaused ? requestRun(changed) : changed;
}
