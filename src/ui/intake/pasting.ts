import { completeReading } from "../../intake/reading.ts";
import { languageOfText } from "../../languages/languages.ts";
import { type DataFile, textFile } from "../../workspace/workspace.ts";
import { actions, importer } from "../page/page.ts";
import { pastedName } from "../session/pasted-job.ts";

const SAMPLE_LENGTH = 40_000;
const ENDINGS = { csv: "csv", json: "json", jsonl: "jsonl", text: "log" };
/** A text area takes seconds to lay out more than this, so such a paste goes straight to the preview. */
export const LONGEST_SHOWN = 100_000;

/** What the Paste dialog holds. It is kept until it has been added, since it may exist nowhere else. */
let draft = "";
const pastedTexts = new WeakMap<DataFile, string>();

export const currentDraft = (): string => draft;

export function keepDraft(text: string): void {
  draft = text;
}

export function canEditPasted(file: DataFile): boolean {
  return (pastedTexts.get(file)?.length ?? Infinity) <= LONGEST_SHOWN;
}

/** Leaves the preview of pasted text for the Paste dialog. */
export function editPasted(file: DataFile): void {
  draft = pastedTexts.get(file)!;
  actions.dismissFile(file);
  actions.showDialog("paste");
}

/** Clears the draft of a pasted file. Call this once the file is in a workspace. */
export function releaseDraft(file: DataFile): void {
  if (pastedTexts.get(file) === draft) draft = "";
}

/** Pasted text becomes a file, named after what it holds. */
export function addPasted(pasted: string): void {
  const language = languageOfText(pasted);
  if (language) {
    if (pasted === draft) draft = "";
    return void importer.add([new File([pasted], pastedName(language, pasted))]);
  }
  const { format } = completeReading("", textFile("", pasted.slice(0, SAMPLE_LENGTH)).bytes, {});
  const file = textFile(`pasted.${ENDINGS[format]}`, pasted);
  pastedTexts.set(file, pasted);
  actions.askAboutFile(file, "preview");
}
