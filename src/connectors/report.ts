import type { Message } from "../messages/message.ts";

/** What became of the records that reached a sink. The three counts add up to all of them. */
export interface WriteReport {
  written: number;
  /** How many records were sent but got no answer. */
  unknown: number;
  notWritten: number;
  /** Whether some records were sent again after no answer, and may have been written twice. */
  mayRepeat: boolean;
  /** A warning about what was sent, from the first record that gave one. */
  note?: Message;
  /** `record` counts from 1, and is absent if no record was at fault. */
  failure?: { message: Message; record?: number };
  /** The records that are not known to be written, as inclusive ranges that count from 1. */
  gaps: [first: number, last: number][];
}

export function formatReport({ written, unknown, notWritten, mayRepeat, note, failure, gaps }: WriteReport): string {
  const ranges = gaps.map(([first, last]) => (first === last ? first : `${first}–${last}`));
  const counts = [
    `${written} written`,
    unknown > 0 && `${unknown} sent with no answer`,
    notWritten > 0 && `${notWritten} not written`,
  ];
  return [
    `${counts.filter(Boolean).join(", ")}.`,
    ranges.length > 0 && `Not known to be written, by their order at this sink: ${ranges.join(", ")}.`,
    mayRepeat && "Some were sent again after no answer, and may be there twice.",
    note?.text,
    failure && `${failure.record ? `Record ${failure.record}: ` : ""}${failure.message.text}`,
  ]
    .filter(Boolean)
    .join(" ");
}
