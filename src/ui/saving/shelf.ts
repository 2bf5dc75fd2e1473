import { create } from "zustand";
import { placeOfDocument } from "../course/places.ts";
import { type PipelineDocument, titleOf, usePage } from "../state/store.ts";
import type { Entry } from "./database.ts";

/** An open document as it was last read or written. */
export interface Baseline {
  document: PipelineDocument;
  /** Undefined for one that is not stored: an example or a link, as it came. */
  revision: string | undefined;
}

export interface Shelf {
  entries: readonly Entry[];
  baselines: ReadonlyMap<string, Baseline>;
  /** The documents that could not be written. The next change to one tries again. */
  refused: ReadonlyMap<PipelineDocument, "full" | "unavailable">;
}

/** What this tab knows of the store. */
export const useShelf = create<Shelf>(() => ({
  entries: [],
  baselines: new Map(usePage.getState().documents.map((document) => [document.id, { document, revision: undefined }])),
  refused: new Map(),
}));

export function setBaseline(document: PipelineDocument, revision: string | undefined): void {
  const { id } = document;
  useShelf.setState(({ baselines, entries }) => ({
    baselines: new Map(baselines).set(id, { document, revision }),
    entries: [
      ...entries.filter((entry) => entry.id !== id),
      ...(revision === undefined ? [] : [{ id, revision, name: titleOf(document) }]),
    ],
  }));
}

/** For one that has not been read from the store, though the store may have changes to it. */
export function setPristine(document: PipelineDocument): void {
  useShelf.setState(({ baselines }) => ({
    baselines: new Map(baselines).set(document.id, { document, revision: undefined }),
  }));
}

export function isUnsaved(document: PipelineDocument, { baselines } = useShelf.getState()): boolean {
  return document !== baselines.get(document.id)?.document;
}

/** The user's own workspaces, whether open or only stored, by name. */
export function ownWorkspaces(
  documents: readonly PipelineDocument[],
  entries: readonly Entry[],
): { id: string; title: string }[] {
  const titles = new Map([...entries, ...documents].map((each) => [each.id, titleOf(each)]));
  for (const { id, example } of documents) if (example) titles.delete(id);
  return Array.from(titles, ([id, title]) => ({ id, title }))
    .filter(({ id }) => !placeOfDocument(id))
    .sort((a, b) => a.title.localeCompare(b.title, undefined, { numeric: true }));
}

/** The name, with a number after it if another workspace has it. */
export function freeName(name: string): string {
  const taken = ownWorkspaces(usePage.getState().documents, useShelf.getState().entries).map(({ title }) => title);
  let free = name;
  for (let copy = 2; taken.includes(free); copy++) free = `${name} (${copy})`;
  return free;
}
