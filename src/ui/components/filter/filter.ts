import type { TimeStyle } from "../../../explain/clocks.ts";
import { parseTime } from "../../../explain/time-input.ts";
import { inRanges, type Work } from "../../../trace/work.ts";

/** Making a row's text or following it through the job takes far longer than reading a column. */
const STRIDE = 256;
/** A phrase in quotes, or a word. A piece of JSON such as `"a":1` is a word. */
const TERM = /"([^"]*)"(?!\S)|\S+/g;
export const MOST_KEY_HINTS = 50;

/** What the user asked for, as typed. An empty part asks for nothing. */
export interface Filter {
  text: string;
  fate: string;
  key: string;
  partition: string;
  clock: string;
  from: string;
  before: string;
}

export const NO_FILTER: Filter = { text: "", fate: "", key: "", partition: "", clock: "", from: "", before: "" };

export type RowTest = (row: number) => boolean;

export interface Clock {
  id: "event" | "arrival" | "emitted";
  style: TimeStyle;
  /** One of its times, to show how they are written. */
  example: number;
  within(holds: (time: number) => boolean): Work<RowTest>;
}

/** What the rows of a table can be filtered by. Rows are given by their indices. */
export interface Facets {
  count: number;
  textOf(row: number): string;
  fatesOf?(row: number): readonly string[];
  /** `hints` are offered as the key is typed. */
  keys?: { hints: readonly string[]; matching(holds: (key: string | undefined) => boolean): Work<RowTest> };
  partitions?: { kind: "partition" | "subtask"; count: number; of(row: number): number | undefined };
  clocks: readonly Clock[];
}

export function clockOf({ clocks }: Facets, filter: Filter): Clock | undefined {
  return clocks.find(({ id }) => id === filter.clock) ?? clocks[0];
}

/** Without the parts that these rows have no control for, which could not be seen or cleared. */
export function applicable(facets: Facets, filter: Filter): Filter {
  const hasClock = facets.clocks.length > 0;
  return {
    text: filter.text.trim(),
    fate: facets.fatesOf ? filter.fate : "",
    key: facets.keys ? filter.key.trim() : "",
    partition: Number(filter.partition) < (facets.partitions?.count ?? 0) ? filter.partition : "",
    clock: filter.clock,
    from: hasClock ? filter.from.trim() : "",
    before: hasClock ? filter.before.trim() : "",
  };
}

export function isEmpty({ clock: _, ...parts }: Filter): boolean {
  return Object.values(parts).every((part) => part === "");
}

/** The rows that have each of the words, in any case, and meet the rest. A time that cannot be read sets no limit. */
export function* matchingRows(facets: Facets, typed: Filter): Work<number[]> {
  const filter = applicable(facets, typed);
  const { keys, partitions, fatesOf, textOf } = facets;
  const tests: RowTest[] = [];
  if (filter.partition) tests.push((row) => partitions!.of(row) === Number(filter.partition));
  if (filter.key) tests.push(yield* keys!.matching((key) => key === filter.key));
  const clock = clockOf(facets, filter);
  const [from, before] = [filter.from, filter.before].map((time) => clock && parseTime(clock.style, time));
  if (from !== undefined || before !== undefined)
    tests.push(yield* clock!.within((time) => Number.isFinite(time) && !(time < from!) && !(time >= before!)));
  if (filter.text) {
    const words = Array.from(filter.text.toLowerCase().matchAll(TERM), ([word, phrase]) => phrase ?? word);
    tests.push((row) => {
      const text = textOf(row).toLowerCase();
      return words.every((word) => text.includes(word));
    });
  }
  if (filter.fate) tests.push((row) => fatesOf!(row).includes(filter.fate));
  const rows: number[] = [];
  function testRange(first: number, end: number): void {
    for (let row = first; row < end; row++) if (tests.every((test) => test(row))) rows.push(row);
  }
  yield* inRanges(facets.count, testRange, STRIDE);
  return rows;
}

/** Each fate and how many rows have it, the commonest first. */
export function* fateCounts({ count, fatesOf }: Facets): Work<[fate: string, rows: number][]> {
  const counts = new Map<string, number>();
  function countRange(first: number, end: number): void {
    for (let row = first; row < end; row++)
      for (const fate of fatesOf!(row)) counts.set(fate, (counts.get(fate) ?? 0) + 1);
  }
  if (fatesOf) yield* inRanges(count, countRange, STRIDE);
  return [...counts].sort(([, a], [, b]) => b - a);
}

/** For a facet that needs no work ahead. */
export function* atOnce(test: RowTest): Work<RowTest> {
  yield;
  return test;
}
