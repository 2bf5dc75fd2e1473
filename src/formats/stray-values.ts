import { looksLikeAmount, looksNumeric } from "./csv-numbers.ts";

/** The limit on a column's listed numbers, and also on its listed words. Each takes about 60 bytes on every thread. */
const MOST_VALUES = 100_000;

/** The texts by which a stray column's cells are recognised. */
export interface KnownValues {
  values: ReadonlySet<string>;
  /** There were too many to list. Any text that reads as a number or an amount then counts as one of them. */
  isPartial?: boolean;
}

const isNumberLike = (text: string): boolean => looksNumeric(text) || looksLikeAmount(text);

export function isAmong({ values, isPartial }: KnownValues, value: unknown): boolean {
  return typeof value === "string" && (values.has(value) || (isPartial === true && isNumberLike(value)));
}

/** Collects the `KnownValues` of one column. */
export class StrayValues {
  private readonly values = new Set<string>();
  private isPartial = false;

  get summary(): KnownValues {
    const { values, isPartial } = this;
    return isPartial ? { values, isPartial } : { values };
  }

  /** Says whether the text was new, and is now listed. */
  add(text: string): boolean {
    const { values } = this;
    if (values.has(text)) return false;
    this.isPartial ||= values.size >= MOST_VALUES;
    if (this.isPartial && (values.size >= 2 * MOST_VALUES || isNumberLike(text))) return false;
    // A slice would keep the whole of its chunk in memory, so this makes a string of its own.
    values.add(` ${text}`.slice(1));
    return true;
  }
}
