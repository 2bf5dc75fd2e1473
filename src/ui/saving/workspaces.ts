import { EXTENSION, toFile } from "../../workspace/format.ts";
import { WorkspaceError } from "../../workspace/workspace-error.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { text } from "../messages/text.ts";
import { download } from "../shell/download.ts";
import { currentWorkspace, showDocument } from "../state/documents.ts";
import { views } from "../state/saved-view.ts";
import { newDocument, titleOf, usePage } from "../state/store.ts";
import { erase, load, upToDate } from "./autosave.ts";
import { randomId } from "./database.ts";
import { freeName, setPristine, useShelf } from "./shelf.ts";

let openings = 0;

/** Keeps the page busy meanwhile, and turns a failure into a notice about `subject`. */
export async function opening(subject: string, work: () => Promise<void>): Promise<void> {
  usePage.setState({ isOpening: ++openings > 0 });
  try {
    await work();
  } catch (error) {
    const reason =
      error instanceof WorkspaceError ? text.work.obstacle(error.obstacle) : text.fromEngine((error as Error).message);
    usePage.setState({ notice: text.work.notOpened(subject, reason) });
  } finally {
    usePage.setState({ isOpening: --openings > 0 });
  }
}

export async function openWorkspace(id: string): Promise<void> {
  const open = upToDate(id);
  if (open) return showDocument(open);
  const entry = useShelf.getState().entries.find((each) => each.id === id);
  await opening(titleOf(entry ?? {}), async () => {
    const document = await load(id);
    if (document) showDocument(document);
  });
}

/** Opens it beside the others. One that is `isVisiting`, as from a link, is stored only once it is changed. */
export function addWorkspace(workspace: Partial<Workspace> & { code: string }, isVisiting = false): void {
  const name = titleOf(workspace);
  const document = newDocument(randomId(), { ...workspace, name: freeName(name) });
  views.set(document.id, workspace.view ?? {});
  if (isVisiting) setPristine(document);
  showDocument(document);
}

export function duplicateWorkspace(): void {
  const workspace = currentWorkspace();
  addWorkspace({ ...workspace, name: text.work.copyOf(workspace.name!) });
}

export function downloadWorkspace(): void {
  const workspace = currentWorkspace();
  download(workspace.name + EXTENSION, [toFile(workspace)]);
}

export async function deleteWorkspace(): Promise<void> {
  const { documentId, documents } = usePage.getState();
  showDocument(documents[0]!);
  await openWorkspace(documents[0]!.id);
  await erase(documentId).catch(() => usePage.setState({ notice: text.work.notDeleted }));
}
