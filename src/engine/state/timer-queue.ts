import TinyQueue from "tinyqueue";
import { checkInstant } from "../../time/instant.ts";
import { EventKind } from "../../trace/events.ts";
import type { TraceRecorder } from "../../trace/recorder.ts";
import { BURST_LIMIT, endlessOutputError } from "../settings.ts";
import type { Scope } from "./scope.ts";

/** The scopes with a timer at one time, in the order in which they were set. */
interface Bucket<S> {
  scopes: Set<S>;
  /** Kept while the bucket is firing: a fresh iterator would walk past all that have fired. */
  cursor?: Iterator<S>;
}

/** The timers of one clock. A scope has at most one for each time. */
export class TimerQueue<S extends Scope> {
  private readonly buckets = new Map<number, Bucket<S>>();
  /** May hold times whose timers have all been deleted; `earliest` passes over them. */
  private readonly times = new TinyQueue<number>();
  private firingUpTo = -Infinity;
  private setWhileDue = 0;

  constructor(
    private readonly isEventTime: boolean,
    private readonly trace: TraceRecorder | undefined,
    private readonly onTimer: (scope: S, time: number, event: number) => void,
  ) {}

  register(scope: S, time: number): void {
    let bucket = this.buckets.get(time);
    if (!bucket) {
      this.times.push(checkInstant(time, "A timer's time"));
      this.buckets.set(time, (bucket = { scopes: new Set() }));
    } else if (bucket.scopes.has(scope)) return;
    bucket.scopes.add(scope);
    scope.timerCount++;
    this.record(EventKind.TimerSet, scope, time);
    if (time <= this.firingUpTo && ++this.setWhileDue > BURST_LIMIT) {
      throw endlessOutputError(
        "timers that were already due when set",
        "A timer that always sets the next one never stops once the final watermark has come, in Flink either. " +
          "Stop when the watermark is Infinity, or keep the input open with { bounded: false }.",
      );
    }
  }

  delete(scope: S, time: number): void {
    const bucket = this.buckets.get(time);
    if (!bucket?.scopes.has(scope)) return;
    this.remove(bucket, scope, time);
    this.record(EventKind.TimerDelete, scope, time);
  }

  earliest(): number | undefined {
    while (this.times.length > 0 && !this.buckets.has(this.times.peek()!)) this.times.pop();
    return this.times.peek();
  }

  /** Fires every timer up to and including the time, also those that are set meanwhile. */
  fireUpTo(limit: number): void {
    this.firingUpTo = limit;
    this.setWhileDue = 0;
    for (let time = this.earliest(); time !== undefined && time <= limit; time = this.earliest()) {
      const bucket = this.buckets.get(time)!;
      const scope = (bucket.cursor ??= bucket.scopes.values()).next().value as S;
      this.remove(bucket, scope, time);
      this.onTimer(scope, time, this.record(EventKind.TimerFire, scope, time));
    }
    this.firingUpTo = -Infinity;
  }

  private remove(bucket: Bucket<S>, scope: S, time: number): void {
    bucket.scopes.delete(scope);
    scope.timerCount--;
    if (bucket.scopes.size === 0) this.buckets.delete(time);
  }

  private record(kind: EventKind, scope: Scope, time: number): number {
    return this.trace?.add(kind, time, Number(this.isEventTime), scope.traceKey, scope.traceWindow) ?? -1;
  }
}
