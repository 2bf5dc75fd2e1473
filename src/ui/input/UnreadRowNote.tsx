import type { ReactElement } from "react";
import { joined, plainText } from "../../messages/sentence.ts";
import { heldBackSentences } from "../details/held-back.ts";
import { text } from "../messages/text.ts";
import { useFormatter, useRestingMoment } from "../page/hooks.ts";
import { type Reads, unreadRowOf } from "./reads.ts";

/** A row that was never read is no record, so Why has nothing to say of it. */
export function UnreadRowNote({ reads, row }: { reads: Reads; row: number }): ReactElement | null {
  const formatter = useFormatter(reads.run.trace);
  const moment = useRestingMoment();
  const held = unreadRowOf(reads, row);
  const origin = held && { operator: reads.operator, row: held.table.sourceRow.at(held.row) };
  const sentences = heldBackSentences(formatter, origin, moment);
  if (sentences.length === 0) return null;
  return <p className="panel-note">{plainText(joined(sentences, text.explain.marks.betweenSentences))}</p>;
}
