import type { Embedding } from "../../workspace/link.ts";
import type { DataFile } from "../../workspace/workspace.ts";
import { type DialogName, type IncomingFile, type PageState, update } from "./state.ts";

export function setEmbedding(state: PageState, embedding: Embedding | undefined): PageState {
  return update(state, "shell", { embedding });
}

/** Also clears the notice, which was about whatever was opened before. */
export function startOpening(state: PageState): PageState {
  return update(state, "shell", { openings: state.shell.openings + 1, notice: undefined });
}

export function finishOpening(state: PageState): PageState {
  return update(state, "shell", { openings: state.shell.openings - 1 });
}

export function showNotice(state: PageState, notice: string | undefined): PageState {
  return update(state, "shell", { notice });
}

export function suggestReload(state: PageState): PageState {
  return update(state, "shell", { needsReload: true });
}

export function showDialog(state: PageState, dialog: DialogName | undefined): PageState {
  return update(state, "shell", { dialog });
}

export function closeDialogs(state: PageState): PageState {
  return update(state, "shell", { dialog: undefined, incoming: [] });
}

/** Queues a dialog about a file. A file that is already in the queue keeps its place. */
export function askAboutFile(state: PageState, file: DataFile, dialog: IncomingFile["dialog"]): PageState {
  const { incoming } = state.shell;
  const place = incoming.findIndex((each) => each.file === file);
  const asked = { file, dialog };
  return update(state, "shell", {
    incoming: place < 0 ? [...incoming, asked] : incoming.with(place, asked),
    dialog: undefined,
  });
}

export function dismissFile(state: PageState, file: DataFile): PageState {
  return update(state, "shell", { incoming: state.shell.incoming.filter((each) => each.file !== file) });
}
