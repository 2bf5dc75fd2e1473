import type { Alignment } from "../../time/watermark-strategy.ts";
import {
  AFTER_ALL,
  isBefore,
  LAST_RECORD_STEP,
  MovingStamp,
  OPEN_STEP,
  type Stamp,
  TIMER_STEP,
} from "../../trace/stamp.ts";
import type { RunClock } from "../clock.ts";
import type { AlignedFeed } from "./aligned-feed.ts";

/** One subtask of a source, as the coordinator sees it. */
export interface SourceReader {
  readonly subtask: { isRunnable: boolean; readonly hasEnded: boolean; haltAfter(stamp: Stamp): void };
  /** The source's alignment settings. A source in no group has none, and waits only to learn when the run stops. */
  readonly alignment: Alignment | undefined;
  /** The feed is undefined before the subtask opens and after it closes. */
  feed: AlignedFeed | undefined;
  /** The stamp of the subtask's next work, as of the last time that it had to wait. */
  readonly nextWork: MovingStamp;
  /** The watermark that the subtask last reported. */
  reported: number | undefined;
}

type Member = SourceReader & { alignment: Alignment };

/**
 * Does for all the groups of a job what Flink's source coordinators do. At each update it takes the subtasks' watermarks,
 * and tells them how far they may go. It also settles when the run stops, since paused rows are read late.
 *
 * All sources of such a job share a thread. None goes beyond `barrier` until every member has come to it, so an update
 * sees the same watermarks under any schedule.
 */
export class AlignmentCoordinator {
  /** The time that the run's clock uses as the last arrival, if it is later than the real last arrival. */
  lastRead = -Infinity;
  private readonly readers: SourceReader[] = [];
  private readonly members: Member[] = [];
  /** The stamp of the next update, or of the run's stop if no update comes before that. */
  private readonly barrier = new MovingStamp();
  private clock: RunClock | undefined = undefined;
  private nextUpdate = Infinity;
  /** The time of the last update that paused or resumed something while rows were held. */
  private lastChange = -Infinity;
  private firstChange = Infinity;
  private hasStopped = false;

  constructor(
    /** How long the run continues after its last input. */
    private readonly wait: number,
  ) {}

  add(subtask: SourceReader["subtask"], alignment: Alignment | undefined): SourceReader {
    const reader = { subtask, alignment, feed: undefined, nextWork: new MovingStamp(), reported: undefined };
    this.readers.push(reader);
    if (alignment) this.members.push(reader as Member);
    return reader;
  }

  /** Takes the clock for the current turn. While a pipe is open, the clock changes between turns. */
  follow(clock: RunClock): void {
    if (clock === this.clock) return;
    if (!this.clock) this.nextUpdate = this.updateFrom(clock.start + 1);
    this.clock = clock;
    this.advance();
  }

  /** The least stamp at which a subtask may not work yet. */
  barrierFor({ alignment }: SourceReader): Stamp {
    const { barrier, clock } = this;
    return alignment || barrier.ms > clock!.stop ? barrier : { ms: clock!.stop, step: TIMER_STEP };
  }

  /** Notes that a subtask has nothing to do before this stamp, unless it is resumed. */
  arrive(reader: SourceReader, { ms, step }: Stamp): void {
    reader.nextWork.set(ms, step);
    this.advance();
  }

  leave(reader: SourceReader): void {
    reader.feed = undefined;
    this.arrive(reader, AFTER_ALL);
  }

  /** Whether alignment had delayed any row by this time. After that, a stamp no longer identifies a source's row. */
  hasReadLateBy(ms: number): boolean {
    return this.firstChange <= ms;
  }

  private advance(): void {
    const { barrier, members } = this;
    const clock = this.clock!;
    const { ms, step } = barrier;
    while (!this.hasStopped) {
      // While a pipe is open, the run is only known to last up to its horizon.
      const isOpen = clock.horizon < Infinity;
      const stop = isOpen ? clock.horizon : Math.max(clock.stop, clock.endAfter(this.lastRead) + this.wait);
      const isUpdate = this.nextUpdate <= stop;
      barrier.set(Math.min(this.nextUpdate, stop), isUpdate || isOpen ? OPEN_STEP : TIMER_STEP);
      if (barrier.ms >= clock.horizon || members.some(({ nextWork }) => isBefore(nextWork, barrier))) break;
      if (isUpdate) this.update(barrier.ms);
      else this.reachStop(clock, stop);
    }
    if (barrier.ms !== ms || barrier.step !== step) for (const { subtask } of this.readers) subtask.isRunnable = true;
  }

  private update(now: number): void {
    const { members } = this;
    const isDue = ({ alignment }: Member): boolean => now % alignment.updateInterval === 0;
    for (const member of members) if (isDue(member) || member.subtask.hasEnded) member.reported = reportOf(member);
    let isSettled = true;
    let nextWork = Infinity;
    for (const member of members) {
      const { feed } = member;
      const limit = this.limitFor(member);
      if (isDue(member) && feed?.updateLimit(limit, now)) {
        member.nextWork.set(now, OPEN_STEP);
        if (this.holdsRows) this.lastRead = this.lastChange = now;
        this.firstChange = Math.min(this.firstChange, now);
      }
      isSettled &&= !feed || (feed.hasLimit(limit) && member.reported === reportOf(member));
      nextWork = Math.min(nextWork, member.nextWork.ms);
    }
    // Updates that could only repeat this one are skipped.
    this.nextUpdate = this.updateFrom((isSettled ? Math.max(now, nextWork) : now) + 1);
  }

  /** As in Flink, a subtask that has yet to report neither counts nor is told anything. */
  private limitFor({ alignment, reported }: Member): number {
    if (reported === undefined) return Infinity;
    let least = Infinity;
    for (const other of this.members)
      if (other.alignment.group === alignment.group) least = Math.min(least, other.reported ?? Infinity);
    return least + alignment.maxDrift;
  }

  private updateFrom(ms: number): number {
    let first = Infinity;
    for (const { alignment } of this.members)
      first = Math.min(first, Math.ceil(ms / alignment.updateInterval) * alignment.updateInterval + 0);
    return first;
  }

  private get holdsRows(): boolean {
    return this.members.some(({ feed }) => feed?.holdsRows);
  }

  /**
   * While rows are held, the run goes on for as long as it could take a partition to become idle, and for the other
   * subtasks to learn of it.
   */
  private reachStop(clock: RunClock, stop: number): void {
    const longest = (of: (member: Member) => number): number => Math.max(...this.members.map(of));
    const patience =
      longest(({ feed }) => feed?.idleTimeout ?? 0) +
      3 * clock.interval +
      2 * longest(({ alignment }) => alignment.updateInterval);
    const until = Math.max(clock.end - this.wait, this.lastChange) + patience;
    if (this.holdsRows && until > this.lastRead) return void (this.lastRead = until);

    this.hasStopped = true;
    if (clock.halt === Infinity) for (const { feed } of this.members) feed?.warnOfUnread(this.barrier);
    this.barrier.set(AFTER_ALL.ms, AFTER_ALL.step);
    for (const { subtask } of this.readers) subtask.haltAfter({ ms: stop, step: LAST_RECORD_STEP });
  }
}

function reportOf({ subtask, feed, reported }: Member): number | undefined {
  return subtask.hasEnded ? Infinity : feed ? feed.report : reported;
}
