import { sqlNameMessages } from "../../messages/en/sql-name.ts";
import type { Message } from "../../messages/message.ts";

const MOST_LISTED = 12;

/** The fewest insertions, deletions, changes and swaps of letters that turn one name into the other. */
function editDistance(from: string, to: string): number {
  const rows = [Array.from({ length: to.length + 1 }, (_, length) => length)];
  for (let i = 1; i <= from.length; i++) {
    const above = rows[i - 1]!;
    const row = [i];
    for (let j = 1; j <= to.length; j++) {
      const isSwap = i > 1 && j > 1 && from[i - 1] === to[j - 2] && from[i - 2] === to[j - 1];
      const changed = above[j - 1]! + (from[i - 1] === to[j - 1] ? 0 : 1);
      row.push(Math.min(changed, above[j]! + 1, row[j - 1]! + 1, isSwap ? rows[i - 2]![j - 2]! + 1 : Infinity));
    }
    rows.push(row);
  }
  return rows[from.length]![to.length]!;
}

/** The name that was most likely meant, if any is close enough to be a slip. */
export function closestName(name: string, known: Iterable<string>): string | undefined {
  const written = name.toLowerCase().slice(0, 64);
  let least = Math.min(3, Math.floor(written.length / 3)) + 1;
  let closest: string | undefined;
  for (const candidate of known) {
    if (Math.abs(candidate.length - written.length) >= least) continue;
    const distance = editDistance(written, candidate.toLowerCase());
    if (distance < least) [least, closest] = [distance, candidate];
  }
  return closest;
}

export function listNames(names: readonly string[]): string {
  return [...names.slice(0, MOST_LISTED), ...(names.length > MOST_LISTED ? ["…"] : [])].join(", ");
}

/** What to write in place of a name that is not among the known ones. */
export function suggestName(name: string, known: readonly string[]): Message {
  const closest = closestName(name, known);
  if (closest?.toLowerCase() === name.toLowerCase()) return sqlNameMessages.otherCase(closest);
  if (closest !== undefined) return sqlNameMessages.didYouMean(closest);
  return known.length > 0 ? sqlNameMessages.knownNames(listNames([...new Set(known)])) : sqlNameMessages.noneKnown();
}
