import { number } from "../../messages/en/grammar.ts";

export const work = {
  menu: "Workspace",
  untitled: "Untitled",
  copyOf: (name: string): string => `Copy of ${name}`,
  create: "New workspace",
  open: "Open a file…",
  openFolder: "Open a project's folder…",
  duplicate: "Duplicate",
  rename: "Rename…",
  renaming: "Rename the workspace",
  renameIt: "Rename",
  name: "Name",
  download: "Download the workspace",
  remove: "Delete…",
  removing: (name: string): string => `Delete ${name}?`,
  removalIsFinal: "Its code and files are removed from this browser. This cannot be undone.",
  removeIt: "Delete",
  notDeleted: "The workspace was not deleted: another tab has changed it, or the browser's storage cannot be reached.",
  saved: "Saved in this browser",
  saving: "Saving",
  refused: "Not saved",
  keep: "Keep",
  keepHint: "Save this among your own workspaces. Changing it does that too.",
  refusals: {
    full: "This workspace is not saved, because the browser's storage is full. Download it, or delete another to make room.",
    unavailable:
      "This workspace is not saved, because the browser lets this page store nothing. Download it to keep it.",
  },
  forked: (name: string, copy: string): string =>
    `${name} was changed elsewhere in the meantime. Both are kept: your changes here go on in ${copy}.`,
  resetElsewhere: (name: string, copy: string): string =>
    `${name} was reset in another tab. Your changes here are kept in ${copy}.`,
  deletedElsewhere: (name: string): string => `${name} was deleted in another tab.`,
  filesAreMissing: "it is damaged. Its files are missing.",
  pastedBeside: (name: string, language: string): string =>
    `${name} has other ${language} code already, so this went to a new workspace.`,
  notLoaded: "a part of the page that it needs could not be loaded.",
  notOpened: (subject: string, reason: string): string => `${subject} could not be opened: ${reason}`,
};

export const share = {
  title: "Share",
  link: "Link",
  theLink: "The link",
  copyLink: "Copy link",
  copied: "Copied",
  notCopied: "Select the text to copy it",
  holds: (files: string[]): string =>
    `The link itself holds the code, the settings, the playhead and all the data${files.length > 0 ? `, with ${files.length > 12 ? `${number(files.length)} files` : files.join(", ")}` : ""}. Anyone who has it can read them. Nothing is uploaded.`,
  long: (length: number): string =>
    `It has ${number(length)} characters, and some mail and chat programs cut such links short. The file is safer.`,
  tooLong: "This workspace has too much data for a link. Send it as a file.",
  aboutFile: "One file with everything. Drop it on the page to open it.",
  embed: "Embed in a blog or on a slide",
  panes: { timeline: "Timeline", why: "Why", output: "Output", code: "Code", input: "Input", graph: "Job graph" },
  lock: "Lock the code",
  snippet: "HTML to embed",
  copySnippet: "Copy HTML",
  lockedCaption: "Locked",
  codeIsLocked: "The code is locked here. Choose Open in Tidemark to change it.",
  openInTidemark: "Open in Tidemark",
};
