import { sqlNameMessages } from "../../messages/en/sql-name.ts";
import type { Message } from "../../messages/message.ts";
import { closestName } from "../../messages/closest-name.ts";

const MOST_LISTED = 12;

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

/** Scripts for Confluent Cloud count on a column that it adds to every table. */
export function suggestColumn(name: string, known: readonly string[]): Message {
  return name === "$rowtime" ? sqlNameMessages.declareRowtime() : suggestName(name, known);
}
