import type { TraceLog } from "./events.ts";
import { BEFORE_ALL, type Stamp } from "./stamp.ts";
import { inRanges, type Work } from "./work.ts";

/** Stamps in order, as columns. */
type Stamps = Pick<TraceLog, "ms" | "step">;

/** The stamps at which anything happened, in order. A moment is an index into them, and moment 0 is before the run. */
export class Moments {
  private constructor(
    private readonly ms: Float64Array,
    private readonly step: Int32Array,
  ) {}

  static *of(logs: readonly TraceLog[], extra: readonly Stamp[]): Work<Moments> {
    const singles = [BEFORE_ALL, ...extra].map(({ ms, step }) => ({
      ms: Float64Array.of(ms),
      step: Int32Array.of(step),
    }));
    const { ms, step } = yield* unionOf([...singles, ...logs.map(duringRun)]);
    return new Moments(ms.slice(), step.slice());
  }

  get last(): number {
    return this.ms.length - 1;
  }

  /** The virtual clock at a moment. */
  timeOf(moment: number): number {
    return this.ms[moment]!;
  }

  /** The last moment that is not after a stamp. */
  at({ ms, step }: Stamp): number {
    return this.search(ms, step, 0, this.ms.length);
  }

  /** The moment of each event of a log. */
  *ofEvents(log: TraceLog): Work<Int32Array> {
    const moments = new Int32Array(log.ms.length);
    yield* inRanges(moments.length, (from, to) => this.place(log, moments, from, to));
    return moments;
  }

  private place({ ms, step }: Stamps, moments: Int32Array, from: number, to: number): void {
    const count = this.ms.length;
    let moment = moments[from - 1] ?? 0;
    for (let event = from; event < to; event++) {
      // The next event is seldom far ahead, so the search starts narrow.
      let reach = 1;
      while (moment + reach < count && this.isReached(moment + reach, ms[event]!, step[event]!)) reach *= 2;
      if (reach > 1)
        moment = this.search(ms[event]!, step[event]!, moment + reach / 2, Math.min(count, moment + reach));
      moments[event] = moment;
    }
  }

  private isReached(moment: number, ms: number, step: number): boolean {
    return this.ms[moment]! < ms || (this.ms[moment] === ms && this.step[moment]! <= step);
  }

  private search(ms: number, step: number, reached: number, beyond: number): number {
    while (beyond - reached > 1) {
      const middle = (reached + beyond) >>> 1;
      if (this.isReached(middle, ms, step)) reached = middle;
      else beyond = middle;
    }
    return reached;
  }
}

function duringRun({ ms, step }: Stamps): Stamps {
  const [first, end] = [countWhile(ms, (time) => time === -Infinity), countWhile(ms, (time) => time < Infinity)];
  return { ms: ms.subarray(first, end), step: step.subarray(first, end) };
}

/** Each list is in order already, so merging them by halves takes the place of a sort. */
function* unionOf(lists: readonly Stamps[]): Work<Stamps> {
  if (lists.length === 1) return lists[0]!;
  const half = lists.length >> 1;
  return yield* merged(yield* unionOf(lists.slice(0, half)), yield* unionOf(lists.slice(half)));
}

function* merged(a: Stamps, b: Stamps): Work<Stamps> {
  const ms = new Float64Array(a.ms.length + b.ms.length);
  const step = new Int32Array(ms.length);
  let [length, inA, inB] = [0, 0, 0];
  yield* inRanges(ms.length, (_, to) => {
    while (inA + inB < to) {
      const isFromA =
        inB === b.ms.length ||
        (inA < a.ms.length && (a.ms[inA]! < b.ms[inB]! || (a.ms[inA] === b.ms[inB] && a.step[inA]! <= b.step[inB]!)));
      ms[length] = isFromA ? a.ms[inA]! : b.ms[inB]!;
      step[length] = isFromA ? a.step[inA++]! : b.step[inB++]!;
      if (length === 0 || ms[length] !== ms[length - 1] || step[length] !== step[length - 1]) length++;
    }
  });
  return { ms: ms.subarray(0, length), step: step.subarray(0, length) };
}

/** How many items pass a test that holds up to some point in the list, and never after. */
export function countWhile<T>(items: ArrayLike<T>, holds: (item: T) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (holds(items[middle]!)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** How many of these things, which are in order, had happened by a moment. */
export function countUpTo(items: readonly { moment: number }[], moment: number): number {
  return countWhile(items, (item) => item.moment <= moment);
}

export function latestBy<T extends { moment: number }>(items: readonly T[], moment: number): T | undefined {
  return items[countUpTo(items, moment) - 1];
}
