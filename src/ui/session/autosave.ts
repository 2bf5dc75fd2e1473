import { pickContents } from "../../workspace/workspace.ts";
import { text } from "../messages/text.ts";
import { randomId } from "../platform/random-id.ts";
import type { TabChannel } from "../platform/tab-channel.ts";
import { isBuiltIn, isEdited, newDocument, titleOf, type WorkspaceDocument } from "../store/document.ts";
import {
  currentDocument,
  currentEntry,
  currentView,
  documentWithId,
  freeName,
  isUnsaved,
  saveErrorOf,
  storedName,
} from "../store/selectors.ts";
import type { PageState } from "../store/state.ts";
import type { PageStore } from "../store/store.ts";
import { ConflictError, lineageOf, type WorkspaceDatabase } from "./database.ts";

/** Tells other tabs that the database has changed. Null is any change but a deletion. */
export type StorageMessage = { deleted: string } | null;

/** A drag changes the document in every frame, and is written this often. */
const DRAG_SAVE_MILLIS = 250;

/** Keeps the open documents and the database in step: it writes each change, and follows other tabs. */
export class Autosave {
  private queue: Promise<unknown> = Promise.resolve();
  private dragSave: ReturnType<typeof setTimeout> | undefined = undefined;

  constructor(
    private readonly store: PageStore,
    private readonly database: WorkspaceDatabase,
    private readonly tabs: TabChannel<StorageMessage>,
  ) {}

  /** Resolves once it knows what is stored. A database that fails shows at the first write. */
  async start(): Promise<void> {
    const { subscribe, getState, actions } = this.store;
    subscribe((state, previous) => {
      if (state.documents.open !== previous.documents.open) {
        if (continuesDrag(state, previous)) this.dragSave ??= setTimeout(() => this.saveNow(), DRAG_SAVE_MILLIS);
        else this.saveNow();
      }
      if (state.view !== previous.view) this.saveViewIfChanged(getState());
    });
    this.tabs.listen((message) => void this.inTurn(() => this.followOtherTab(message)).catch(() => {}));
    await this.inTurn(async () => {
      actions.receiveEntries(await this.database.listEntries());
      for (const [id, view] of await this.database.listViews())
        if (!getState().view.saved.has(id)) actions.rememberView(id, view);
    }).catch(() => {});
  }

  /** Whether the document is open, and the database has nothing newer that could take its place. */
  isUpToDate(id: string): boolean {
    const state = this.store.getState();
    const { entries, baselines } = state.storage;
    const document = documentWithId(state, id);
    const isCurrent = entries.find((entry) => entry.id === id)?.revision === baselines.get(id)?.revision;
    return document !== undefined && (isCurrent || isUnsaved(state, document));
  }

  /** Opens the stored version, if there is one. */
  load(id: string): Promise<void> {
    return this.inTurn(() => this.refresh(id));
  }

  /** Rejects, and leaves the workspace open, if another tab has changed it meanwhile. */
  delete(id: string): Promise<void> {
    return this.inTurn(async () => {
      const revision = this.store.getState().storage.baselines.get(id)?.revision;
      if (revision !== undefined) await this.database.replace(id, { revision }, undefined);
      this.forget(id);
      this.tabs.post({ deleted: id });
    });
  }

  /** Reads and writes take turns, so that each starts from the baseline that the one before left. */
  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => {});
    return result;
  }

  private saveViewIfChanged(state: PageState): void {
    const { documents, run, view } = state;
    if (!run.traced || view.isPlaying || view.scrubbedFrom !== undefined) return;
    const shown = currentView(state);
    if (JSON.stringify(shown) === JSON.stringify(view.saved.get(documents.currentId))) return;
    this.store.actions.rememberView(documents.currentId, shown);
    this.saveView(currentDocument(state));
  }

  /** A failure is ignored, because a lost playhead is not worth a warning. */
  private saveView({ id, example, steps }: WorkspaceDocument): void {
    const { view, storage } = this.store.getState();
    // A lesson's steps set its view.
    const isKept = !steps && (example ?? storage.baselines.get(id)?.revision);
    if (isKept && view.saved.has(id)) this.database.writeView(id, view.saved.get(id)!).catch(() => {});
  }

  private saveNow(): void {
    clearTimeout(this.dragSave);
    this.dragSave = undefined;
    void this.inTurn(() => this.saveAll());
  }

  private async saveAll(): Promise<void> {
    for (const id of this.store.getState().documents.open.keys()) {
      const state = this.store.getState();
      const document = documentWithId(state, id);
      if (document && isUnsaved(state, document) && !saveErrorOf(state, document)) await this.save(document);
    }
  }

  private async save(document: WorkspaceDocument): Promise<void> {
    const { id } = document;
    const { actions, getState } = this.store;
    const { baselines, errors } = getState().storage;
    const baseline = baselines.get(id);
    const base = { revision: baseline?.revision, files: baseline?.document.files };
    const named = { ...document, name: storedName(getState(), document) };
    const workspace = !isBuiltIn(document) ? named : isEdited(document) ? { ...named, steps: undefined } : undefined;
    try {
      if (errors.size > 0) await this.database.recountUsedSpace();
      actions.markSaved(document, await this.database.replace(id, base, workspace));
      if (base.revision === undefined) this.saveView(document);
      this.tabs.post(null);
    } catch (error) {
      if (error instanceof ConflictError) return this.resolveConflict(id, baseline!.document);
      actions.markSaveFailed(document, (error as Error).name === "QuotaExceededError" ? "full" : "unavailable");
    }
  }

  /** Two tabs changed one workspace. Neither change is lost: this tab's goes on as a copy. */
  private async resolveConflict(id: string, unchanged: WorkspaceDocument): Promise<void> {
    const { actions, getState } = this.store;
    this.keepCopy(documentWithId(getState(), id)!, text.work.forked);
    actions.loadDocument(unchanged);
    await this.followOtherTab(null).catch(() => {});
  }

  private keepCopy(document: WorkspaceDocument, notice: (name: string, copy: string) => string): void {
    const { actions, getState } = this.store;
    const name = freeName(getState(), text.work.copyOf(titleOf(document)));
    const copy = newDocument(randomId(), { ...document, name });
    actions.loadDocument(copy);
    if (getState().documents.currentId === document.id) actions.showDocument(copy.id);
    actions.showNotice(notice(titleOf(document), name));
  }

  private async followOtherTab(message: StorageMessage): Promise<void> {
    const { actions, getState } = this.store;
    const entries = await this.database.listEntries();
    actions.receiveEntries(entries);
    if (message && !entries.some(({ id }) => id === message.deleted)) this.followDeletion(message.deleted);
    // A workspace that cannot be read reports that when it is opened.
    for (const id of getState().documents.open.keys()) await this.refresh(id).catch(() => {});
  }

  /** Changes that are not saved yet are newer than the deletion, and will store the workspace again. */
  private followDeletion(id: string): void {
    const state = this.store.getState();
    const document = documentWithId(state, id);
    if (!document || isBuiltIn(document) || isUnsaved(state, document)) return;
    this.forget(id);
    if (state.documents.currentId === id) this.store.actions.showNotice(text.work.deletedElsewhere(titleOf(document)));
  }

  private forget(id: string): void {
    this.store.actions.closeDocument(id);
    this.store.actions.markDeleted(id);
  }

  private async refresh(id: string): Promise<void> {
    if (this.isUpToDate(id)) return;
    const { actions, getState } = this.store;
    const stored = await this.database.read(id);
    const entry = getState().documents.open.get(id);
    const open = entry?.document;
    if (open ? isUnsaved(getState(), open) : !stored) return;

    let document: WorkspaceDocument;
    if (open && isBuiltIn(open)) {
      document = { ...open, ...pickContents(stored?.workspace ?? open.original) };
      // An example has only one original, so another tab's Reset would take back what was done here.
      const wasReset = lineageOf(stored?.revision) !== lineageOf(getState().storage.baselines.get(id)?.revision);
      if (wasReset && entry.isEditedHere) this.keepCopy(open, text.work.resetElsewhere);
    } else {
      // Reset then goes back to this version, and not past what the other tab did.
      document = stored ? newDocument(id, stored.workspace) : open!;
    }
    actions.markSaved(document, stored?.revision);
    actions.loadDocument(document);
  }
}

/** Each drag uses a new symbol as its gesture. */
function continuesDrag(state: PageState, previous: PageState): boolean {
  const [now, before] = [currentEntry(state), currentEntry(previous)];
  return typeof now.gesture === "symbol" && now.gesture === before.gesture && now.document !== before.document;
}
