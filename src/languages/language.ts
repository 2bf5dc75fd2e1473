import type { Edit } from "../explain/fixes.ts";
import type { PipelinePlan } from "../intake/pipeline-plan.ts";
import type { JobDescription } from "../trace/job.ts";
import type { CodeFile, DataFile } from "../workspace/workspace.ts";

/** A front end to the one graph. This part is in the page's first load, so it has to stay small. */
export interface Language {
  name: string;
  /** What a workspace calls a new main file. */
  mainFile: string;
  /** Matches the names of its files. */
  fileName: RegExp;
  /** Whether a job can have several files. */
  hasModules: boolean;
  /** Whether a text that was pasted is code in this language. */
  recognizes(text: string): boolean;
  /** The name that a file with this text should have, if the text tells. */
  fileNameOf?(text: string): string | undefined;
  /** The script that builds the graph, from files of which the first is the main one. Lines count through them all. */
  compile(files: readonly CodeFile[], args: readonly string[]): Promise<string>;
  loadTools(): Promise<LanguageTools>;
}

/** What the page needs of a language besides running it. */
export interface LanguageTools {
  starter: Starter;
  /** The files with an edit made in all its places. Undefined if any of those cannot be found. */
  applyEdit(files: readonly CodeFile[], edit: Edit, job: JobDescription): readonly CodeFile[] | undefined;
  /** Whether a file with this text can be the main one. */
  isJob(text: string): boolean;
  /** A job that counts a previewed file's rows in windows. */
  startingJob(plan: PipelinePlan): string;
  /** Whether that job reads the file as a table, so that its plan needs a `table`. */
  readsTables?: boolean;
  /** Whether it parses that table's lines itself. */
  readsLines?: boolean;
  /** Whether the code would read a data file of this name. */
  namesFile(code: string, name: string): boolean;
  spelling: Spelling;
}

/** What a new workspace starts with: the least that draws a window. */
export interface Starter {
  code: string;
  files: readonly DataFile[];
}

/** The code that the page's wording quotes. */
export interface Spelling {
  /** What gives a job its results. */
  output: string;
  /** What gives watermarks a bound. */
  bound: string;
  /** What reads a data file. */
  reader(fileName: string): string;
}
