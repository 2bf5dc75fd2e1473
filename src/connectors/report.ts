import type { Message } from "../messages/message.ts";

/** What became of the records that reached a sink. The three counts add up to all of them. */
export interface WriteReport {
  written: number;
  /** They were sent, and no answer came. */
  unknown: number;
  notWritten: number;
  /** Some were sent again after no answer, and may be there twice. */
  mayRepeat: boolean;
  /** A warning about what was sent, from the first record that gave one. */
  note?: Message;
  /** `record` counts from 1, and is absent if no record was at fault. */
  failure?: { message: Message; record?: number };
  /** Those that are not known to be written, counting from 1, as ranges with both ends. */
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
