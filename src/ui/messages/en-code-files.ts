import { count, number } from "../../messages/en/grammar.ts";

export const codeFiles = {
  tabs: "Code files",
  isMain: "The main file, which is run",
  hasError: "The error is in this file",
  menu: "File",
  all: (files: number): string => `All ${number(files)} files…`,
  chooseJob: "Choose the job…",
  makeMain: "Run this file",
  rename: "Rename…",
  remove: "Delete",
  arguments: "Program arguments…",
  withArguments: (typed: string): string => `Arguments: ${typed}`,

  pasting: (name: string): string => `Add the class ${name}`,
  name: "File name",
  code: "Its code",
  codeHint: "Paste it here, or leave this empty and write it in the editor.",
  add: "Add",
  chooseFiles: "Choose files…",
  renaming: (name: string): string => `Rename ${name}`,
  nameProblems: {
    missing: (example: string): string => `Give it a name, such as ${example}.`,
    malformed: (example: string): string =>
      `A name looks like ${example}, and may have folders before it, each with a /.`,
    otherLanguage: (example: string): string => `Its ending is another language's. It should end as ${example} does.`,
    taken: (name: string): string => `There is a file named ${name} already.`,
  },

  choosingJob: "Choose the job to run",
  aboutJobs: (jobs: number): string => `${count(jobs, "file")} can be run. The ⋯ beside the tabs leads back here.`,
  search: "Search the files",
  noMatch: "No file has such a name.",
  isRun: "is run",
  run: "Run",
  runFile: (name: string): string => `Run ${name}`,
  prune: (files: number): string => `Delete the ${count(files, "file")} that this job does not use`,

  shorterLink:
    "For a shorter link, delete the files that this job does not use. The list of all files, above the code, offers that.",

  argumentsTitle: "Program arguments",
  argumentsLabel: "What main is given",
  argumentsHint: "Write them as on a command line. Put quotes around one that has spaces.",
  openQuote: "A quote is not closed.",
  save: "Save",

  replacedInCopy: (name: string): string => `The workspace has another ${name}, so this went to a copy of it.`,
  emptyFolder: "it has no files, apart from hidden ones, tests and build output.",
  noProject: (most: number): string =>
    `it has no Java or TypeScript, and more than ${most} other files. Choose those that you need.`,
  tooManyInFolder: (most: number): string => `it has more than ${number(most)} files. Choose the folder of one module.`,
  tooMuchCode: (files: number, mebibytes: number): string =>
    `a workspace takes up to ${number(files)} code files, of ${mebibytes} MiB together. Choose the folder of one module.`,
  sameDataName: (name: string): string =>
    `Several data files have one name, such as ${name}. The workspace keeps the one that is nearest to the job that you choose now.`,
  tooMuchData: (files: number, mebibytes: number): string =>
    `a folder brings up to ${files} data files, of ${mebibytes} MiB together.`,
  moreLeftOut: (files: number): string => `${count(files, "more file was", "more files were")} left out too.`,
};

export const javaOutput = {
  printed: "printed",
  noJob: "The program ran no job",
  noJobHint: "Its main ended without calling execute(), so there is no timeline.",
  noOutput: "The job prints nothing. End a stream with .print().",
  whatItPrinted: "What the program printed",
};
