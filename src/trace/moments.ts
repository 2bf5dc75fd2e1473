import { Column } from "./column.ts";
import { STAMP_KINDS, type TraceLog } from "./events.ts";
import type { Indexed } from "./list.ts";
import { isSameStream, TupleReader, TupleWriter } from "./packed-tuples.ts";
import { BEFORE_ALL, compareStamps, type Stamp } from "./stamp.ts";
import { STRIDE, type Work } from "./work.ts";

type Stamps = Pick<TraceLog, "stamps" | "stampCount">;

/** The stamps at which anything happened, in order. A moment is an index into them, and moment 0 is before the run. */
export class Moments {
  private constructor(
    private readonly ms: Column,
    private readonly step: Column,
    private readonly byLog: ReadonlyMap<Stamps, Column>,
  ) {}

  /**
   * Merges the logs' stamps. `extra` lists further stamps, in order, that become moments although no log has an event
   * there.
   */
  static *of(logs: readonly TraceLog[], extra: readonly Stamp[] = []): Work<Moments> {
    const twins = withSameStamps(logs);
    const lists = [...new Set(twins), stampsOf(extra)];
    const [ms, step] = [new Column(), new Column()];
    ms.push(BEFORE_ALL.ms);
    step.push(BEFORE_ALL.step);
    const cursors = lists.map((list) => new Cursor(list));
    const heap = cursors.filter((cursor) => cursor.next()).sort(compareStamps);
    while (heap.length > 0) {
      mergeSome(heap, ms, step);
      yield;
    }
    const byList = new Map(lists.map((list, place) => [list, cursors[place]!.moments]));
    const byLog = new Map(logs.map((log, place) => [log, byList.get(twins[place]!)!]));
    return new Moments(ms, step, byLog);
  }

  get last(): number {
    return this.ms.length - 1;
  }

  /** The virtual clock at a moment. */
  timeOf(moment: number): number {
    return this.ms.at(moment);
  }

  stampOf(moment: number): Stamp {
    return { ms: this.ms.at(moment), step: this.step.at(moment) };
  }

  /** The last moment that is not after a stamp. */
  at({ ms, step }: Stamp): number {
    const isReached = (moment: number): boolean =>
      this.ms.at(moment) < ms || (this.ms.at(moment) === ms && this.step.at(moment) <= step);
    return Math.max(0, countBelow(this.ms.length, isReached) - 1);
  }

  /**
   * The moment of each of a log's stamps. The log may be one that was assembled from the logs that made these moments.
   */
  ofStamps(log: TraceLog): Column {
    const known = this.byLog.get(log);
    if (known) return known;
    const cursor = new Cursor(log);
    while (cursor.next()) cursor.moments.push(this.at(cursor));
    return cursor.moments;
  }
}

/**
 * Maps each log to an earlier one with the same stamps, or else to itself. The operators of a chain mostly have the
 * same stamps.
 */
function withSameStamps(logs: readonly Stamps[]): Stamps[] {
  const byCount = new Map<number, Stamps>();
  return logs.map((log) => {
    const other = byCount.get(log.stampCount);
    if (other && isSameStream(other.stamps, log.stamps)) return other;
    byCount.set(log.stampCount, log);
    return log;
  });
}

function stampsOf(stamps: readonly Stamp[]): Stamps {
  const writer = new TupleWriter(STAMP_KINDS);
  stamps.forEach(({ ms, step }, place) => writer.write(place % STAMP_KINDS, false, ms, step, 0, 0));
  return { stamps: writer.chunks, stampCount: stamps.length };
}

/** Walks through a log's stamps, and collects the moments of those that it has passed. */
class Cursor implements Stamp {
  ms = NaN;
  step = 0;
  readonly moments = new Column();
  private readonly reader: TupleReader;
  private left: number;

  constructor({ stamps, stampCount }: Stamps) {
    this.reader = new TupleReader(stamps, STAMP_KINDS);
    this.left = stampCount;
  }

  /** Moves to the next stamp, and returns whether there was one. */
  next(): boolean {
    if (this.left-- <= 0) return false;
    const { reader } = this;
    reader.next();
    this.ms = reader.a;
    this.step = reader.b | 0;
    return true;
  }
}

/** Merges the next batch of stamps. Stamps before and after the run map to the first and the last moment. */
function mergeSome(heap: Cursor[], ms: Column, step: Column): void {
  let latestMs = ms.at(ms.length - 1);
  let latestStep = step.at(step.length - 1);
  for (let left = STRIDE; left > 0 && heap.length > 0; left--) {
    const first = heap[0]!;
    if ((first.ms !== latestMs || first.step !== latestStep) && Number.isFinite(first.ms)) {
      ms.push((latestMs = first.ms));
      step.push((latestStep = first.step));
    }
    first.moments.push(ms.length - 1);
    if (first.next()) siftDown(heap, first);
    else if (heap.length > 1) siftDown(heap, heap.pop()!);
    else heap.pop();
  }
}

/** Replaces the top of a heap with a cursor, and sifts the cursor down. */
function siftDown(heap: Cursor[], cursor: Cursor): void {
  let place = 0;
  for (let child = 1; child < heap.length; child = 2 * place + 1) {
    if (child + 1 < heap.length && isEarlier(heap[child + 1]!, heap[child]!)) child++;
    if (!isEarlier(heap[child]!, cursor)) break;
    heap[place] = heap[child]!;
    place = child;
  }
  heap[place] = cursor;
}

/** Repeats `isBefore`, which sees too many object shapes to be fast. */
function isEarlier(a: Cursor, b: Cursor): boolean {
  return a.ms < b.ms || (a.ms === b.ms && a.step < b.step);
}

/**
 * Counts by binary search the indices below `count` that pass a test, which must hold up to some index and never after.
 */
export function countBelow(count: number, holds: (index: number) => boolean): number {
  let [low, high] = [0, count];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (holds(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Like `countBelow`, for the items of a list. */
export function countWhile<T>(items: Indexed<T>, holds: (item: T) => boolean): number {
  return countBelow(items.length, (index) => holds(items.at(index)!));
}

/** How many of these items, which are in order, had happened by a moment. */
export function countUpTo(items: Indexed<{ moment: number }>, moment: number): number {
  return countWhile(items, (item) => item.moment <= moment);
}

export function latestBy<T extends { moment: number }>(items: Indexed<T>, moment: number): T | undefined {
  const count = countUpTo(items, moment);
  return count > 0 ? items.at(count - 1) : undefined;
}
