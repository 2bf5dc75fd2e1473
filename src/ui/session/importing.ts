import { CAPTURE_EXTENSION } from "../../formats/capture.ts";
import { hasPathTo } from "../../languages/file-names.ts";
import { languageOfFile, languageOfText } from "../../languages/languages.ts";
import { joinFiles } from "../../languages/replacements.ts";
import { LIMITS } from "../../runner/limits.ts";
import { fromFile, isWorkspaceName, MOST_FILE_BYTES } from "../../workspace/format.ts";
import { couldRead, foundName, standInsOf } from "../../workspace/stand-ins.ts";
import {
  type DataFile,
  isSameFile,
  LANGUAGE_IDS,
  type LanguageId,
  MOST_DATA_BYTES,
} from "../../workspace/workspace.ts";
import { isBuiltIn, isEdited, newDocument } from "../store/document.ts";
import { currentCodeFiles, currentDocument, jobOf } from "../store/selectors.ts";
import type { PageStore } from "../store/store.ts";
import type { CodeImporter } from "./code-import.ts";
import { bytesOf, codeIn, pathOf } from "./file-reading.ts";
import type { Workspaces } from "./workspaces.ts";

/** Names that say nothing of what a file holds, and endings that SQL also goes by. */
const UNTELLING_NAME = /^[^.]*$|\.(txt|ddl|hql|fql|flinksql)$/i;

/** Takes the files that are dropped on the page or picked. None replaces anything unless the user says so. */
export class FileImporter {
  constructor(
    private readonly store: PageStore,
    private readonly workspaces: Workspaces,
  ) {}

  /** Workspaces and scripts are opened first, so that the data files that came with them are added to them. */
  async add(picked: readonly File[]): Promise<void> {
    const { actions, getState } = this.store;
    const { open } = getState().documents;
    const notices: string[] = [];
    const step = async (subject: string, work: () => Promise<void>): Promise<void> => {
      await this.workspaces.whileOpening(subject, work);
      notices.push(getState().shell.notice ?? "");
    };
    let files = picked;
    const [folder] = picked.flatMap((file) => /^[^/]+(?=\/)/.exec(pathOf(file)) ?? []);
    if (folder) {
      files = [];
      await step(folder, async () => void (files = await (await this.codeImporter()).addFolder(folder, picked)));
    }
    const languages = new Map<File, LanguageId | undefined>();
    for (const file of files) languages.set(file, languageOfFile(file.name) ?? (await this.recognize(file, files)));
    const others = files.filter((file) => !languages.get(file));
    for (const file of others) if (isWorkspaceName(file.name)) await step(file.name, () => this.addWorkspace(file));
    for (const language of LANGUAGE_IDS) {
      const own = files.filter((file) => languages.get(file) === language);
      if (own[0]) await step(own[0].name, async () => (await this.codeImporter()).addFiles(language, own, files));
    }
    for (const file of others) if (!isWorkspaceName(file.name)) await step(file.name, () => this.addData(file));

    const document = currentDocument(getState());
    // Data that came with a script is part of what Reset goes back to.
    if (!open.has(document.id) && !isBuiltIn(document) && isEdited(document))
      actions.loadDocument(newDocument(document.id, document));
    // The file that came last may be one that the script does not read.
    if (!open.has(document.id)) actions.showInputTab(undefined);
    actions.showNotice(notices.join(" ").trim() || undefined);
  }

  private async codeImporter(): Promise<CodeImporter> {
    const { CodeImporter } = await this.workspaces.loaded(import("./code-import.ts"));
    return new CodeImporter(this.store, this.workspaces);
  }

  private currentCode(): string {
    return joinFiles(currentCodeFiles(this.store.getState()));
  }

  /** The language of a script that was saved as plain text. A file that goes with other code is that code's data. */
  private async recognize(file: File, all: readonly File[]): Promise<LanguageId | undefined> {
    const { name, size } = file;
    const isData = hasPathTo(this.currentCode(), name) || all.some((each) => languageOfFile(each.name));
    if (isData || !UNTELLING_NAME.test(name) || isWorkspaceName(name) || size > LIMITS.editableBytes) return undefined;
    // A file that cannot be read reports that when it is added.
    return codeIn(file).then(languageOfText, () => undefined);
  }

  private async addWorkspace(file: File): Promise<void> {
    const workspace = fromFile(await bytesOf(file, MOST_FILE_BYTES, MOST_DATA_BYTES));
    this.workspaces.add({ ...workspace, name: workspace.name ?? file.name.replace(/\.tidemark.*$/i, "") });
  }

  private async addData(picked: File): Promise<void> {
    const { actions, getState } = this.store;
    const file = { name: picked.name, bytes: await bytesOf(picked, LIMITS.fileBytes) };
    const { namesFile } = await this.workspaces.toolsOf(currentDocument(getState()).language);
    const document = currentDocument(getState());
    const namesake = document.files.find(({ name }) => name === file.name);
    const isCapture = file.name.endsWith(CAPTURE_EXTENSION);
    // Java may get a topic's name from its arguments, or put it together.
    const isWanted =
      namesFile(this.currentCode(), file.name) ||
      standInsOf(jobOf(getState())).some((table) => couldRead(table, file.name));
    if (namesake && isSameFile(namesake, file)) actions.showInputTab(file.name);
    // A file that shares its name with an example's is most likely the user's own, with other columns.
    else if (namesake) actions.askAboutFile(file, isBuiltIn(document) && !isCapture ? "preview" : "replace");
    else if (isCapture || (isWanted && !this.hasRival(file))) actions.putFile(file);
    else actions.askAboutFile(file, "preview");
  }

  /** Whether its table has rows in a file with another ending, so that one of the two would go unread. */
  private hasRival({ name }: DataFile): boolean {
    const state = this.store.getState();
    return standInsOf(jobOf(state)).some(
      (table) => couldRead(table, name) && foundName(currentDocument(state), table) !== undefined,
    );
  }
}
