import type { LanguageTools, Starter } from "../../languages/language.ts";
import { languageOfFile, languageOfText, LANGUAGES, programOf } from "../../languages/languages.ts";
import { keptFile } from "../../languages/switching.ts";
import type { LanguageId } from "../../workspace/workspace.ts";
import { isLazyExample, type LazyExampleId, loadExample } from "../examples/examples.ts";
import { localizeError } from "../messages/localize.ts";
import { text } from "../messages/text.ts";
import { randomId } from "../platform/random-id.ts";
import { exampleDocument, newDocument, type NewWorkspace, titleOf } from "../store/document.ts";
import {
  currentDocument,
  currentEntry,
  currentWorkspace,
  documentWithId,
  freeName,
  shownCodeFile,
} from "../store/selectors.ts";
import type { PageStore } from "../store/store.ts";
import type { Autosave } from "./autosave.ts";
import { filesOnOffer, isOtherJob, pastedName, replacesAll, stemOf } from "./pasted-job.ts";

/** Opens, makes and deletes workspaces. */
export class Workspaces {
  private latestRequest = 0;

  constructor(
    private readonly store: PageStore,
    private readonly autosave: Autosave,
  ) {}

  /** Keeps the page busy meanwhile, and turns a failure into a notice about `subject`. */
  async whileOpening(subject: string, work: () => Promise<void>): Promise<void> {
    const { actions } = this.store;
    actions.startOpening();
    try {
      await work();
    } catch (error) {
      actions.showNotice(text.work.notOpened(subject, localizeError(error)));
    } finally {
      actions.finishOpening();
    }
  }

  /** Shows a workspace, unless the user opens another while this one is being read. */
  async open(id: string): Promise<void> {
    const { actions, getState } = this.store;
    const request = ++this.latestRequest;
    if (this.autosave.isUpToDate(id)) return actions.showDocument(id);
    const entry = getState().storage.entries.find((each) => each.id === id);
    await this.whileOpening(titleOf(isLazyExample(id) ? { example: id } : (entry ?? {})), async () => {
      if (isLazyExample(id)) await this.loadExample(id);
      await this.autosave.load(id);
      if (request === this.latestRequest && documentWithId(getState(), id)) actions.showDocument(id);
    });
  }

  /** Opens a new workspace. One that `isVisiting`, as from a link, is stored only once it is changed. */
  add(workspace: NewWorkspace, isVisiting = false): void {
    const { actions, getState } = this.store;
    const document = newDocument(randomId(), { ...workspace, name: freeName(getState(), titleOf(workspace)) });
    this.latestRequest++;
    actions.rememberView(document.id, workspace.view ?? {});
    if (isVisiting) actions.markPristine(document);
    actions.loadDocument(document);
    actions.showDocument(document.id);
  }

  /** Opens a new one with the language's starting job. */
  create(language: LanguageId): Promise<void> {
    return this.whileOpening(text.work.untitled, async () => {
      const { code, files } = await this.starterOf(language);
      this.add({ ...programOf(language, code), files });
    });
  }

  /** Shows what the current workspace has in a language, or else that language's starting job. */
  switchLanguage(language: LanguageId): Promise<void> {
    const { actions, getState } = this.store;
    const old = currentDocument(getState());
    return this.whileOpening(LANGUAGES[language].name, async () => {
      const [from, to] = await Promise.all([this.starterOf(old.language), this.starterOf(language)]);
      if (getState().documents.currentId === old.id) actions.switchLanguage(language, { from, to });
    });
  }

  /** Stores the editor's text, and switches the language if the text has become a job in another one. */
  editCode(code: string): void {
    const { actions, getState } = this.store;
    const document = currentDocument(getState());
    const shown = shownCodeFile(getState());
    const isMain = shown.name === document.codeName;
    // A half-typed TypeScript class can look like Java, so outside the main file only a full paste switches language.
    if (!isMain && !replacesAll(shown.text, code)) return actions.setCode(code);
    const recognized = languageOfText(code);
    if (isMain && recognized && this.leavesExample(recognized, code)) return;
    const language = recognized ?? document.language;
    if (language === document.language || document.lesson) return actions.setCode(code);
    // The editor's undo brings back a file that was kept, which need not be the main one.
    const kept = document.otherCode.find(({ name, text }) => text === code && languageOfFile(name) === language);
    if (kept || !keptFile(document, language)) {
      actions.takeCodeIn(language, code);
      return kept && actions.showCodeFile(kept.name);
    }
    this.add({ ...programOf(language, code), files: document.files });
    actions.showNotice(text.work.pastedBeside(titleOf(document), LANGUAGES[language].name));
  }

  /** Loads a language's tools, or rejects with a message for the user. */
  toolsOf(language: LanguageId): Promise<LanguageTools> {
    return this.loaded(LANGUAGES[language].loadTools());
  }

  duplicate(changes: Partial<NewWorkspace> = {}): void {
    const workspace = currentWorkspace(this.store.getState());
    this.add({ ...workspace, name: text.work.copyOf(workspace.name!), ...changes });
  }

  async deleteCurrent(): Promise<void> {
    const { actions, getState } = this.store;
    const { currentId, open } = getState().documents;
    const [first] = open.keys();
    await this.open(first!);
    await this.autosave.delete(currentId).catch(() => actions.showNotice(text.work.notDeleted));
  }

  /** Gives a job that was pasted over an example a workspace of its own. TypeScript over TypeScript edits the example. */
  private leavesExample(language: LanguageId, code: string): boolean {
    const { actions, getState } = this.store;
    const { document, past, gesture } = currentEntry(getState());
    // The editor may have been emptied to make room.
    const wasEmptied = gesture === "typing" && document.code.trim() === "";
    const before = wasEmptied ? past.at(-1)! : document;
    const staysTypeScript = language === "typescript" && document.language === "typescript";
    const isKept = document.otherCode.some((file) => file.text === code);
    if (!document.example || staysTypeScript || isKept || !isOtherJob(before.code, code)) return false;
    if (wasEmptied) actions.undo();
    const files = filesOnOffer(document, language, code).filter(({ name }) => code.includes(stemOf(name)));
    this.add({ name: pastedName(language, code), ...programOf(language, code), files });
    return true;
  }

  private async loadExample(id: LazyExampleId): Promise<void> {
    const { actions, getState } = this.store;
    const document = exampleDocument(await this.loaded(loadExample(id)));
    if (documentWithId(getState(), id)) return;
    actions.markPristine(document);
    actions.loadDocument(document);
  }

  private async starterOf(language: LanguageId): Promise<Starter> {
    const { code, files } = (await this.toolsOf(language)).starter;
    return { code: text.commented(code), files };
  }

  /** Waits for a module. If it fails to load, suggests a reload and rejects with a message for the user. */
  loaded<Module>(loading: Promise<Module>): Promise<Module> {
    return loading.catch((cause: unknown) => {
      this.store.actions.suggestReload();
      throw new Error(text.work.notLoaded, { cause });
    });
  }
}
