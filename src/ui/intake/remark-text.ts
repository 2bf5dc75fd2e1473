import type { Advice, Remark } from "../../formats/remark.ts";
import { dataWords as words } from "../messages/data-words.ts";
import { localizeMessage } from "../messages/localize.ts";
import { text } from "../messages/text.ts";

/** A remark as the preview shows it. Its advice points to a control of the dialog, and not to code. */
export function remarkText({ line, message, advice }: Remark): string {
  const said = localizeMessage(message);
  const placed = line === undefined ? said.charAt(0).toUpperCase() + said.slice(1) : words.atLine(line, said);
  return advice ? placed + text.explain.marks.betweenSentences + adviceText(advice) : placed;
}

export function adviceText({ option, column = "" }: Advice): string {
  return option === "columnTypes" ? words.chooseType(words.columnType(column)) : words.advice[option];
}
