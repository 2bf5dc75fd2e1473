import type { Workspace, WorkspaceSettings } from "../../workspace/workspace.ts";
import { text } from "../messages/text.ts";
import { viewOf, views } from "./saved-view.ts";
import { currentDocument, type PipelineDocument, titleOf, usePage } from "./store.ts";
import { undoably, withDocument } from "./undo.ts";

export function change(changesTo: (document: PipelineDocument) => Partial<PipelineDocument>, gesture?: unknown): void {
  const state = usePage.getState();
  const before = currentDocument(state);
  const after = { ...before, ...changesTo(before) };
  if (state.embedding?.isLocked && after.code !== before.code) usePage.setState({ notice: text.share.codeIsLocked });
  else undoably(before, after, gesture);
}

/** A stretch of typing is one step for the page's undo. The editor has its own, finer one. */
export function setCode(code: string): void {
  const document = currentDocument(usePage.getState());
  if (code !== document.code) change(() => ({ code }), `typing in ${document.id}`);
}

export function changeSettings(changes: Partial<WorkspaceSettings>): void {
  change(({ settings }) => ({ settings: { ...settings, ...changes } }));
}

export function showDocument(document: PipelineDocument): void {
  usePage.setState({
    documents: withDocument(document),
    documentId: document.id,
    timeDisplay: views.get(document.id)?.time ?? "auto",
    inputTab: undefined,
    keyQuery: "",
    account: undefined,
    isPlaying: false,
  });
}

/** The open document, as a file or a link holds it. */
export function currentWorkspace(): Workspace {
  const state = usePage.getState();
  const document = currentDocument(state);
  const { id, code, files, sockets, settings, steps } = document;
  return { name: titleOf(document), code, files, sockets, settings, steps, view: viewOf(state) ?? views.get(id) ?? {} };
}
