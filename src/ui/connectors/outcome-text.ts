import { localizeMessage } from "../messages/localize.ts";
import { words } from "./words.ts";
import type { WriteOutcome } from "./writings.ts";

const MOST_GAPS = 20;

/** The sentences that say what became of a write. */
export function formatOutcome(outcome: WriteOutcome): string[] {
  if (outcome.kind === "refused") return [words.outcome.refused, localizeMessage(outcome.message)];
  if (outcome.kind !== "reported") return [words.outcome[outcome.kind]];
  const { written, unknown, notWritten, mayRepeat, note, failure, gaps } = outcome.report;
  const ranges = gaps.slice(0, MOST_GAPS).map(([first, last]) => (first === last ? first : `${first}–${last}`));
  return [
    words.outcome.written(written),
    unknown > 0 && words.outcome.unknown(unknown),
    notWritten > 0 && words.outcome.notWritten(notWritten),
    gaps.length > 0 && words.outcome.gaps(ranges.join(", ") + (gaps.length > MOST_GAPS ? ", …" : "")),
    mayRepeat && words.outcome.mayRepeat,
    note && localizeMessage(note),
    failure?.record !== undefined && words.outcome.failedAt(failure.record),
    failure && localizeMessage(failure.message),
  ].filter((sentence) => typeof sentence === "string");
}
