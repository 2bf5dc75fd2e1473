import type { ReactElement } from "react";
import { joined, plainText } from "../../messages/sentence.ts";
import { heldBackSentences } from "../details/held-back.ts";
import { text } from "../messages/text.ts";
import { useFormatter, useRestingMoment } from "../page/hooks.ts";
import { type Reads, unreadRowOf } from "./reads.ts";

/** Explains a row that was never read. Such a row is not a record, so the Why panel cannot explain it. */
export function UnreadRowNote({ reads, row }: { reads: Reads; row: number }): ReactElement | null {
  const formatter = useFormatter(reads.run.trace);
  const moment = useRestingMoment();
  const held = unreadRowOf(reads, row);
  const origin = held && { operator: reads.operator, row: held.table.sourceRow.at(held.row) };
  const sentences = heldBackSentences(formatter, origin, moment);
  if (sentences.length === 0) return null;
  return <p className="panel-note">{plainText(joined(sentences, text.explain.marks.betweenSentences))}</p>;
}
