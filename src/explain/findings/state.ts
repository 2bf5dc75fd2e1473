import { NONE } from "../../trace/events.ts";
import type { History } from "../../trace/history.ts";
import { indicesWhere, inRanges, type Work } from "../../trace/work.ts";
import { showValue } from "../../types/show.ts";
import type { Detector } from "./finding.ts";

// State that only grows.

/** Up to here, state that only grows may just be small. */
export const ENOUGH_ENTRIES = 5;
export const NEARLY_EVERY_ROW = 0.8;

export const globalWindowGrows: Detector = ({ history: { operator, arrivals, windows }, words }) =>
  operator.window?.trigger.kind === "never" && windows.length > 0
    ? { kind: "globalWindowGrows", subject: windows.idAt(0), ...words.globalWindowGrows(arrivals.length) }
    : undefined;

/** What one key has in one state at the end. Its `first` and `last` are changes. */
interface Cell {
  first: number;
  last: number;
  /** For a list, how many elements it has. For a map, the first change to each entry. */
  entries: number | Map<string, number>;
}

/** The course of one keyed state with no time to live. */
interface Course {
  /** By key. */
  cells: Map<number, Cell>;
  /** Whether it is a list or a map, which grows within a key. */
  isCollection: boolean;
  /** How many times it, or an entry of it, was erased, and the most moments for which any of those had been there. */
  erasures: number;
  longestStay: number;
}

function* coursesOf({ stateChanges: changes }: History): Work<Map<string, Course>> {
  const courses = new Map<string, Course>();
  function erase(course: Course, since: number | undefined, change: number): void {
    if (since === undefined) return;
    course.erasures++;
    course.longestStay = Math.max(course.longestStay, changes.moment.at(change) - changes.moment.at(since));
  }
  function apply(course: Course, change: number): void {
    const [key, action] = [changes.key[change]!, changes.actionAt(change)];
    const { cells } = course;
    if (action === "clear") {
      erase(course, cells.get(key)?.first, change);
      return void cells.delete(key);
    }
    const cell = cells.get(key) ?? cells.set(key, { first: change, last: change, entries: 0 }).get(key)!;
    cell.last = change;
    if (action === "set") {
      // A list that is set anew may have been cut down.
      if (course.isCollection) erase(course, cell.first, change);
      return void (cell.entries = 1);
    }
    course.isCollection = true;
    if (action === "add") return void (cell.entries = Number(cell.entries) + 1);
    const entries = cell.entries instanceof Map ? cell.entries : (cell.entries = new Map());
    const value = changes.valueAt(change);
    const name = showValue(action === "put" ? (value as unknown[])[0] : value, Infinity);
    if (action === "put") return void entries.set(name, entries.get(name) ?? change);
    erase(course, entries.get(name), change);
    entries.delete(name);
  }
  yield* inRanges(changes.length, (from, to) => {
    for (let change = from; change < to; change++) {
      const { name, expires } = changes.stateAt(change);
      if (changes.key[change] === NONE || changes.window[change] !== NONE || expires) continue;
      if (!courses.has(name)) courses.set(name, { cells: new Map(), isCollection: false, erasures: 0, longestStay: 0 });
      apply(courses.get(name)!, change);
    }
  });
  return courses;
}

/** A key with a timer that has yet to fire is left out, since that may clear it. */
export const stateLeaks: Detector = function* ({ formatter, history, end, words }) {
  const { operator, arrivals, timers, stateChanges: changes } = history;
  if (operator.kind === "reduce" || changes.length === 0) return undefined;
  const pending = yield* indicesWhere(
    timers.length,
    (timer) => timers.window[timer] === NONE && timers.endedAt(timer) > end,
  );
  const awaited = new Set(pending.map((timer) => timers.key[timer]));
  for (const [name, { cells, isCollection, erasures, longestStay }] of yield* coursesOf(history)) {
    const left = [...cells].filter(([key]) => !awaited.has(key)).map(([, cell]) => cell);
    if (erasures === 0) {
      const sizeOf = ({ entries }: Cell): number => (entries instanceof Map ? entries.size : entries);
      const entries = [...cells.values()].reduce((sum, cell) => sum + sizeOf(cell), 0);
      const grows = entries >= ENOUGH_ENTRIES && entries >= arrivals.length * NEARLY_EVERY_ROW;
      if (grows && left.length === cells.size)
        return { kind: "stateGrows", ...words.stateGrows(name, entries, !isCollection) };
      continue;
    }
    // What has been there for less time than something that did get erased may still have its turn.
    const stale = left
      .flatMap(({ last, entries }) => (entries instanceof Map ? [...entries.values()] : [last]))
      .filter((change) => end - changes.moment.at(change) > 2 * longestStay);
    if (stale.length < ENOUGH_ENTRIES) continue;
    const oldest = stale.reduce((a, b) => Math.min(a, b));
    const writer = changes.by.get(oldest);
    const wording = words.stateLeftBehind(
      name,
      stale.length,
      formatter.key(history, history.keyAt(changes.key[oldest]!))!,
      formatter.when(changes.moment.at(oldest)),
    );
    return { kind: "stateLeftBehind", subject: writer?.id, ...wording };
  }
  return undefined;
};
