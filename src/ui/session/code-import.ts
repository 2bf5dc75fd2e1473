import { hasPathTo } from "../../languages/file-names.ts";
import { codeFilesOf, languageOfFile, LANGUAGES, programOf, withCodeFiles } from "../../languages/languages.ts";
import { joinFiles } from "../../languages/replacements.ts";
import { LIMITS } from "../../runner/limits.ts";
import { missingClassOf } from "../../runner/run-result.ts";
import {
  baseName,
  type CodeFile,
  isSameFile,
  type LanguageId,
  MOST_DATA_BYTES,
  type Program,
} from "../../workspace/workspace.ts";
import { codeFileWords as words } from "../messages/code-file-words.ts";
import { localizeError } from "../messages/localize.ts";
import { text } from "../messages/text.ts";
import { isBuiltIn } from "../store/document.ts";
import { currentCodeFiles, currentDocument, latestFailure } from "../store/selectors.ts";
import type { PageStore } from "../store/store.ts";
import { bytesOf, codeIn, pathOf } from "./file-reading.ts";
import { type Candidate, oneOfEachName } from "./namesakes.ts";
import { filesOnOffer, stemOf } from "./pasted-job.ts";
import { isLeftOut, isResource, sharedDepth, startingWith, withoutSharedFolders } from "./project-folder.ts";
import type { Workspaces } from "./workspaces.ts";

const MEBIBYTE = 2 ** 20;
/** The most files to take from a folder that is not a project. Each may open a dialog or a workspace. */
const MOST_LOOSE_FILES = 20;
const MOST_PROBLEMS_TOLD = 3;
const RELATIVE_IMPORT = /\b(from|import)\s*["']\.\.?\//;

/** Makes workspaces from code files and project folders, and lists the files that it skips in a notice. */
export class CodeImporter {
  private readonly problems: string[] = [];

  constructor(
    private readonly store: PageStore,
    private readonly workspaces: Workspaces,
  ) {}

  /** `all` are the files that came with them. */
  async addFiles(language: LanguageId, own: readonly File[], all: readonly File[]): Promise<void> {
    const { isJob, namesFile } = await this.workspaces.toolsOf(language);
    const code = await this.read(own);
    const jobs = code.filter((file) => isJob(file.text));
    const open = (program: Program): void => {
      const whole = joinFiles(codeFilesOf(program));
      // A table finds its rows under any ending, and a path only under its own.
      const isSuperseded = (old: string): boolean =>
        all.some(
          (dropped) =>
            dropped.name === old ||
            (!own.includes(dropped) && stemOf(dropped.name) === stemOf(old) && !hasPathTo(whole, old)),
        );
      const files = filesOnOffer(currentDocument(this.store.getState()), language, whole).filter(
        ({ name }) => namesFile(whole, name) && !isSuperseded(name),
      );
      this.workspaces.add({ name: program.codeName, ...program, files });
    };
    const areSeparate =
      !LANGUAGES[language].hasModules || (language === "typescript" && !RELATIVE_IMPORT.test(joinFiles(code)));
    if (this.belongToCurrent(language, code, jobs)) this.addToCurrent(code);
    else if (areSeparate) for (const { name, text } of code) open(programOf(language, text, name));
    else if (code.length > 0) {
      open(programWith(language, code, jobs));
      if (jobs.length > 1) this.store.actions.showDialog("chooseJob");
    }
    this.tellProblems();
  }

  /** Opens a folder as a project. If it is not one, returns its files, to be handled like dropped files. */
  async addFolder(folder: string, picked: readonly File[]): Promise<File[]> {
    const files = picked.filter((file) => !isLeftOut(pathOf(file)));
    if (files.length > LIMITS.folderFiles) throw new Error(words.tooManyInFolder(LIMITS.folderFiles));
    const inLanguage = (language: LanguageId): File[] => files.filter(({ name }) => languageOfFile(name) === language);
    const language = (["java", "typescript"] as const).find((each) => inLanguage(each).length > 0);
    if (!language) {
      if (files.length === 0) throw new Error(words.emptyFolder);
      if (files.length > MOST_LOOSE_FILES) throw new Error(words.noProject(MOST_LOOSE_FILES));
      return files.map((file) => new File([file], baseName(file.name)));
    }

    const { isJob, namesFile } = await this.workspaces.toolsOf(language);
    const code = await this.read(inLanguage(language));
    const jobs = code.filter((file) => isJob(file.text));
    if (this.belongToCurrent(language, code, jobs) && language === "java")
      this.addToCurrent(withoutSharedFolders(code));
    else if (code.length > 0) {
      const main = mainOf(code, jobs);
      const whole = joinFiles(code);
      const isData = (file: File): boolean => {
        const name = baseName(file.name);
        // Looking through all the code takes long, so a quick test comes first.
        const isNamed = (): boolean => whole.includes(stemOf(name)) && namesFile(whole, name);
        return (
          languageOfFile(name) !== language &&
          !/\.(class|jar|xml|md|iml)$/.test(name) &&
          (isResource(pathOf(file)) || isNamed())
        );
      };
      const data = await this.readData(files.filter(isData), main.name);
      const [first, ...others] = withoutSharedFolders(startingWith(main, code));
      this.workspaces.add({
        name: folder,
        ...programOf(language, first!.text, first!.name),
        otherCode: others,
        files: oneOfEachName(data, main.name.slice(0, -first!.name.length), first!.name),
      });
      if (jobs.length > 1) this.store.actions.showDialog("chooseJob");
    }
    this.tellProblems();
    return [];
  }

  /** Whether these files are missing parts of the current program, rather than a job of their own. */
  private belongToCurrent(language: LanguageId, code: readonly CodeFile[], jobs: readonly CodeFile[]): boolean {
    const state = this.store.getState();
    const document = currentDocument(state);
    if (document.language !== language || document.lesson || code.length === 0) return false;
    const stems = code.map(({ name }) => stemOf(baseName(name)));
    if (language === "java") {
      // A course's jobs often use a class that is nested in another job.
      const isMissed = code.length === 1 && missingClassOf(latestFailure(state)) === stems[0];
      return isMissed || (jobs.length === 0 && !isBuiltIn(document));
    }
    const whole = joinFiles(currentCodeFiles(state));
    const isImported = (stem: string): boolean => ["", ".ts", ".js"].some((ending) => hasPathTo(whole, stem + ending));
    return language === "typescript" && jobs.length === 0 && stems.some(isImported);
  }

  /** A file with the name of another takes its place only in a copy of the workspace. */
  private addToCurrent(code: readonly CodeFile[]): void {
    const { actions, getState } = this.store;
    const files = [...currentCodeFiles(getState())];
    const replaced: string[] = [];
    for (const file of code) {
      const place = files.findIndex(({ name }) => name === file.name || name.endsWith(`/${file.name}`));
      const old = files[place];
      if (!old) files.push(file);
      else if (old.text !== file.text) {
        files[place] = { name: old.name, text: file.text };
        if (old.text.trim() !== "") replaced.push(file.name);
      }
    }
    if (files.length > LIMITS.codeFiles) throw tooMuchCode();
    const program = withCodeFiles(currentDocument(getState()), files);
    if (replaced.length === 0) return actions.editDocument(program);
    this.workspaces.duplicate(program);
    this.problems.push(words.replacedInCopy(replaced[0]!));
  }

  /** In the order of their paths. */
  private async read(files: readonly File[]): Promise<CodeFile[]> {
    const size = files.reduce((sum, file) => sum + (file.size > LIMITS.editableBytes ? 0 : file.size), 0);
    if (files.length > LIMITS.codeFiles || size > LIMITS.codeBytes) throw tooMuchCode();
    const read = await Promise.all(
      files.map((file) =>
        codeIn(file).then(
          (code) => [{ name: pathOf(file), text: code }],
          (error) => this.leaveOut(file, localizeError(error)),
        ),
      ),
    );
    return [...new Map(read.flat().map((file) => [file.name, file])).values()].sort((a, b) =>
      a.name.localeCompare(b.name, "en", { numeric: true }),
    );
  }

  /** If there are too many, those that are nearer to the main file are taken. */
  private async readData(files: readonly File[], mainPath: string): Promise<Candidate[]> {
    const nearness = (file: File): number => sharedDepth(pathOf(file), mainPath);
    const data: Candidate[] = [];
    let room = MOST_DATA_BYTES;
    for (const file of files.toSorted((a, b) => nearness(b) - nearness(a))) {
      try {
        if (data.length === LIMITS.folderDataFiles || file.size > room)
          throw new Error(words.tooMuchData(LIMITS.folderDataFiles, MOST_DATA_BYTES / MEBIBYTE));
        const bytes = await bytesOf(file, LIMITS.fileBytes);
        data.push({ path: pathOf(file), file: { name: baseName(file.name), bytes } });
        room -= bytes.length;
      } catch (error) {
        this.leaveOut(file, localizeError(error));
      }
    }
    const shared = data.find(({ file }) =>
      data.some((other) => other.file.name === file.name && !isSameFile(other.file, file)),
    );
    if (shared) this.problems.push(words.sameDataName(shared.file.name));
    return data;
  }

  private leaveOut(file: File, reason: string): [] {
    this.problems.push(text.work.notOpened(baseName(file.name), reason));
    return [];
  }

  private tellProblems(): void {
    const more = this.problems.length - MOST_PROBLEMS_TOLD;
    const told = [...this.problems.slice(0, MOST_PROBLEMS_TOLD), ...(more > 0 ? [words.moreLeftOut(more)] : [])];
    if (told.length > 0) this.store.actions.showNotice(told.join(text.explain.marks.betweenSentences));
  }
}

function tooMuchCode(): Error {
  return new Error(words.tooMuchCode(LIMITS.codeFiles, LIMITS.codeBytes / MEBIBYTE));
}

/** A project may also have programs that are not Flink jobs. */
function mainOf(code: readonly CodeFile[], jobs: readonly CodeFile[]): CodeFile {
  return jobs.find((file) => /Environment\b/.test(file.text)) ?? jobs[0] ?? code[0]!;
}

function programWith(language: LanguageId, code: readonly CodeFile[], jobs: readonly CodeFile[]): Program {
  const [main, ...otherCode] = startingWith(mainOf(code, jobs), code);
  return { ...programOf(language, main!.text, main!.name), otherCode };
}
