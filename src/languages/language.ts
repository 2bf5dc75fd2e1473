import type { Edit } from "../explain/fixes.ts";
import type { PipelinePlan } from "../intake/pipeline-plan.ts";
import type { JobDescription } from "../trace/job.ts";
import type { CodeFile, DataFile } from "../workspace/workspace.ts";

/** A language that compiles to the common job graph. This part is in the page's first load, so it has to stay small. */
export interface Language {
  name: string;
  /** What a workspace calls a new main file. */
  mainFile: string;
  /** Matches the names of the language's files. */
  fileName: RegExp;
  /** Whether a job can have several files. */
  hasModules: boolean;
  /** Whether a text that was pasted is code in this language. */
  recognizes(text: string): boolean;
  /** The name that a file with this text should have, if the text tells. */
  fileNameOf?(text: string): string | undefined;
  /** Compiles files, main file first, to the script that builds the graph. Line numbers run through all the files. */
  compile(files: readonly CodeFile[], args: readonly string[]): Promise<string>;
  loadTools(): Promise<LanguageTools>;
}

/** What the page needs of a language besides running it. */
export interface LanguageTools {
  starter: Starter;
  /** Applies an edit in all its places, or returns undefined if any place cannot be found. */
  applyEdit(files: readonly CodeFile[], edit: Edit, job: JobDescription): readonly CodeFile[] | undefined;
  /** Whether a file with this text can be the main one. */
  isJob(text: string): boolean;
  /** A job that counts a previewed file's rows in windows. */
  startingJob(plan: PipelinePlan): string;
  /** Whether the starting job reads the file as a table, so that its plan needs a `table`. */
  readsTables?: boolean;
  /** Whether the starting job parses that table's lines itself. */
  readsLines?: boolean;
  /** Whether the code would read a data file of this name. */
  namesFile(code: string, name: string): boolean;
  spelling: CodeSnippets;
}

/** What a new workspace starts with, which is the smallest job that draws a window. */
export interface Starter {
  code: string;
  files: readonly DataFile[];
}

/** The code that the page's wording quotes. */
export interface CodeSnippets {
  /** The code that outputs a job's results. */
  output: string;
  /** The code that gives watermarks a bound. */
  bound: string;
  /** The code that reads a data file. */
  reader(fileName: string): string;
}
