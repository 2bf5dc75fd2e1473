import { defineMessages } from "../message.ts";

/**
 * Why a file, a link or a stored record cannot be opened. Each message completes the sentence "It could not be opened:
 * ".
 */
export const workspaceMessages = defineMessages("workspace", {
  foreign: () => "it is not a Tidemark workspace.",
  cutShort: () => "it is incomplete or has been altered. Was it cut short on its way here?",
  newer: (version: number) =>
    `it was made by a newer Tidemark, in format version ${version}. Update this one to open it.`,
  unknownLanguage: (language: string) =>
    `its language is “${language}”, and this Tidemark has only “typescript”, “sql” and “java”. A newer one may open it.`,
  damaged: (problem: string) => `it is damaged. ${problem}`,
  tooLarge: (mebibytes: number) => `it holds more than the ${mebibytes} MiB that Tidemark takes in this form.`,
});

/** What is wrong with a damaged workspace. */
export const damageMessages = defineMessages("damage", {
  notUtf8: () => "It is not UTF-8 text.",
  /** The reason is in the words of the JavaScript engine. */
  notJson: (reason: string) => `${reason}.`,
  unknownField: (path: string) => `There is no field named ${path}.`,
  missingField: (path: string) => `${path} is missing.`,
  wrongField: (path: string, problem: string) => `At ${path}: ${problem}`,
  badFileName: () => "A file needs a name, with no folder in it.",
  badCodeName: () => "A code file needs a name, such as Job.java or lib/time.ts.",
  sameFileName: () => "Two files have the same name.",
  textOrBase64: () => "A file has either text or base64.",
  notBase64: () => "This is not Base64.",
  incompleteBase64: (file: string) => `The Base64 of ${file} is incomplete.`,
});
