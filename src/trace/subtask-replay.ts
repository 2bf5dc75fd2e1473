import { runnerMessages } from "../messages/en/runner.ts";
import { CodedError } from "../messages/message.ts";
import { EventKind, NONE } from "./events.ts";
import type { History, ReplayedLog } from "./history.ts";
import { ArgumentReader, StampReader, valueAt } from "./log-reader.ts";
import type { Moments } from "./moments.ts";
import type { PendingTimers } from "./pending-timers.ts";
import { Lateness } from "./tables/arrivals.ts";
import { CauseKind, type Causes } from "./tables/causes.ts";
import { RemovalReason } from "./tables/memberships.ts";
import type { Table } from "./tables/table.ts";
import type { WindowReplay } from "./window-replay.ts";

/** What the replays of one operator's subtasks share. */
export interface OperatorReplay {
  history: History;
  moments: Moments;
  contents: WindowReplay;
  pendingTimers: PendingTimers;
}

/** Reads one subtask's log into its operator's history, a stamp at a time. */
export class SubtaskReplay {
  readonly subtask: number;
  /** That of the next event, or of the last one once there is none. */
  moment = 0;
  isDone = false;
  /** The rows of the steps of its own watermark, and of each of its inputs'. */
  readonly ownSteps: number[] = [];
  readonly inputSteps = new Map<number, number[]>();
  private event = 0;
  private readonly history: History;
  private readonly kinds: Uint8Array;
  private readonly rows: Int32Array;
  private readonly stamps: StampReader;
  private readonly args: ArgumentReader;
  /** By the offset of a key's value, its index. */
  private readonly keys = new Map<number, number>();
  private readonly hasKeys: boolean;
  private readonly givesTimestamps: boolean;
  /** The latest of its own steps. */
  private watermark = NONE;
  /** The latest event of an arrival or of a timer's firing. */
  private inHand = NONE;

  constructor(
    private readonly replayed: ReplayedLog,
    private readonly shared: OperatorReplay,
  ) {
    const { log, rows } = replayed;
    const { operator } = (this.history = shared.history);
    this.subtask = log.subtask;
    this.kinds = log.kind;
    this.rows = rows;
    this.stamps = new StampReader(log);
    this.args = new ArgumentReader(log);
    this.hasKeys = operator.window?.hasKeys !== false;
    this.givesTimestamps = operator.kind === "source" || operator.kind === "watermarks";
    this.nextStamp();
  }

  /** Replays at most this many events, and none after a moment. Returns how many that were. */
  replay(most: number, lastMoment: number): number {
    const { stamps, kinds, args } = this;
    const first = this.event;
    const limit = first + most;
    while (!this.isDone && this.moment <= lastMoment && this.event < limit) {
      for (const end = Math.min(limit, stamps.end); this.event < end; this.event++) {
        const kind = kinds[this.event] as EventKind;
        args.next(kind);
        this.replayEvent(kind);
      }
      if (this.event >= stamps.end) this.nextStamp();
    }
    return this.event - first;
  }

  private nextStamp(): void {
    if (this.stamps.next()) this.moment = this.shared.moments.atOrAfter(this.moment, this.stamps);
    else this.isDone = true;
  }

  private replayEvent(kind: EventKind): void {
    const { args } = this;
    switch (kind) {
      case EventKind.Read:
      case EventKind.Receive:
        return this.arrive(kind);
      case EventKind.Emit:
        return this.emit();
      case EventKind.Watermark:
      case EventKind.Status:
        return void (this.watermark = this.step(this.ownSteps, kind === EventKind.Status));
      case EventKind.InputWatermark:
      case EventKind.InputStatus:
        return void this.step(this.stepsOfInput(args.ref), kind === EventKind.InputStatus);
      case EventKind.WindowOpen:
        return this.open();
      case EventKind.WindowAdd:
        return this.enter();
      case EventKind.WindowMiss:
        return this.miss();
      case EventKind.WindowMerge:
        return this.merge();
      case EventKind.Fire:
        return this.fire();
      case EventKind.Purge:
        return this.shared.contents.empty(this.window(args.ref), this.remove(RemovalReason.Purged));
      case EventKind.Evict:
        return this.shared.contents.evict(
          this.window(args.ref),
          this.arrival(args.a),
          this.remove(RemovalReason.Evicted),
        );
      case EventKind.WindowClose:
        return this.close();
      case EventKind.Late:
        this.history.arrivals.late[this.arrival(args.ref)] = args.a === 1 ? Lateness.SideOutput : Lateness.Dropped;
        return;
      case EventKind.TimerSet:
        return this.shared.pendingTimers.add(this.setTimer());
      case EventKind.TimerDelete:
        return void (this.history.timers.deletedAt[this.takeTimer()] = this.moment);
      case EventKind.TimerFire:
        return this.fireTimer();
      case EventKind.StateSet:
      case EventKind.StateAdd:
      case EventKind.StatePut:
      case EventKind.StateRemove:
      case EventKind.StateClear:
        return this.changeState();
      case EventKind.Call:
        return this.call();
      case EventKind.Match:
        return this.match();
    }
  }

  /** Starts a row for the current event. */
  private add(table: Table<unknown>): number {
    const row = table.length++;
    table.event[row] = this.event;
    table.subtask[row] = this.subtask;
    table.moment[row] = this.moment;
    return (this.rows[this.event] = row);
  }

  private arrive(kind: EventKind): void {
    const { args } = this;
    const { arrivals } = this.history;
    const row = this.add(arrivals);
    if (kind === EventKind.Read) {
      arrivals.record[row] = this.replayed.firstId + this.event;
      arrivals.sourceRow[row] = args.a;
      arrivals.sourceLine[row] = args.b;
    } else arrivals.record[row] = args.a;
    arrivals.timestamp[row] = args.b;
    arrivals.key[row] = this.key();
    arrivals.watermark[row] = this.watermark;
    arrivals.input[row] = args.ref;
    this.inHand = this.event;
  }

  private emit(): void {
    const { args } = this;
    const { emissions, arrivals } = this.history;
    const row = this.add(emissions);
    emissions.value[row] = args.a;
    emissions.timestamp[row] = args.b;
    emissions.sideOutput[row] = args.key;
    this.setCause(emissions.cause, row, args.ref);
    const arrival = this.givesTimestamps ? emissions.cause.rowIn(CauseKind.Arrival, row) : NONE;
    if (arrival === NONE) return;
    arrivals.timestamp[arrival] = args.b;
    if (this.kinds[args.ref] === EventKind.Read) arrivals.record[arrival] = this.replayed.firstId + this.event;
  }

  /** Either the status changes or the watermark moves. The other stays as it was. */
  private step(track: number[], isStatus: boolean): number {
    const { steps, arrivals } = this.history;
    const before = track.at(-1) ?? NONE;
    const row = this.add(steps);
    steps.rowsBefore[row] = arrivals.length;
    steps.watermark[row] = isStatus ? steps.watermarkAt(before) : this.args.a;
    steps.idle[row] = isStatus ? this.args.a : before === NONE ? 0 : steps.idle[before]!;
    track.push(row);
    return row;
  }

  private open(): void {
    const { windows } = this.history;
    const row = this.add(windows);
    windows.start[row] = this.args.a;
    windows.end[row] = this.args.b;
    windows.key[row] = this.key();
    windows.heir[row] = row;
    windows.merge[row] = windows.expiry[row] = NONE;
  }

  private enter(): void {
    const { memberships } = this.history;
    const row = this.add(memberships);
    const arrival = (memberships.arrival[row] = this.arrival(this.args.a));
    const window = (memberships.window[row] = this.window(this.args.ref));
    memberships.counted[row] = memberships.removal[row] = NONE;
    this.shared.contents.add(row, window, arrival);
  }

  private miss(): void {
    const { misses } = this.history;
    const row = this.add(misses);
    misses.arrival[row] = this.arrival(this.args.ref);
    misses.start[row] = this.args.a;
    misses.end[row] = this.args.b;
  }

  private merge(): void {
    const { merges, windows } = this.history;
    const row = this.add(merges);
    const part = (merges.part[row] = this.window(this.args.ref));
    const into = (merges.into[row] = this.window(this.args.a));
    windows.merge[part] = row;
    this.shared.contents.merge(part, into);
  }

  private fire(): void {
    const { firings, arrivals } = this.history;
    const row = this.add(firings);
    const window = (firings.window[row] = this.window(this.args.ref));
    firings.rowsBefore[row] = arrivals.length;
    firings.watermark[row] = this.watermark;
    this.setCause(firings.cause, row, this.args.a | 0);
    this.shared.contents.fire(row, window);
  }

  private remove(reason: RemovalReason): number {
    const { removals } = this.history;
    const row = this.add(removals);
    removals.reason[row] = reason;
    removals.watermark[row] = this.watermark;
    return row;
  }

  private close(): void {
    const window = this.window(this.args.ref);
    const removal = (this.history.windows.expiry[window] = this.remove(RemovalReason.Expired));
    this.shared.contents.empty(window, removal);
  }

  private setTimer(): number {
    const { timers, arrivals } = this.history;
    const row = this.add(timers);
    timers.rowsBefore[row] = arrivals.length;
    timers.time[row] = this.args.a;
    timers.isEventTime[row] = this.args.b;
    timers.key[row] = this.key();
    timers.window[row] = this.owningWindow();
    timers.fired[row] = timers.deletedAt[row] = NONE;
    this.setCause(timers.setBy, row, this.inHand);
    return row;
  }

  private takeTimer(): number {
    const { a, b } = this.args;
    const timer = this.shared.pendingTimers.take(this.subtask, a, b, this.key(), this.owningWindow());
    // A window that reopens under a new id may take over a timer that its forerunner left.
    return timer === NONE ? this.setTimer() : timer;
  }

  private fireTimer(): void {
    const { timers, timerFirings, arrivals } = this.history;
    const timer = this.takeTimer();
    const row = (timers.fired[timer] = this.add(timerFirings));
    timerFirings.rowsBefore[row] = arrivals.length;
    timerFirings.watermark[row] = this.watermark;
    this.rows[this.event] = timer;
    this.inHand = this.event;
  }

  private changeState(): void {
    const { stateChanges } = this.history;
    const row = this.add(stateChanges);
    stateChanges.state[row] = this.args.a;
    stateChanges.value[row] = this.args.b;
    stateChanges.key[row] = this.key();
    stateChanges.window[row] = this.owningWindow();
    this.setCause(stateChanges.by, row, this.inHand);
  }

  private call(): void {
    const { calls } = this.history;
    const row = this.add(calls);
    calls.name[row] = this.args.a;
    calls.result[row] = this.args.b;
    calls.window[row] = this.window(this.args.ref);
  }

  private match(): void {
    const { matches } = this.history;
    const row = this.add(matches);
    matches.pairs[2 * row] = this.arrival(this.args.a);
    matches.pairs[2 * row + 1] = this.arrival(this.args.b);
  }

  private stepsOfInput(input: number): number[] {
    return this.inputSteps.get(input) ?? this.inputSteps.set(input, []).get(input)!;
  }

  /** The index of the current event's key. */
  private key(): number {
    const offset = this.args.key;
    if (offset === NONE || !this.hasKeys) return NONE;
    return this.keys.get(offset) ?? this.addKey(offset);
  }

  private addKey(offset: number): number {
    const { keys } = this.history;
    const index = keys.length;
    keys.push({ index, value: valueAt(this.replayed.log, offset) });
    this.keys.set(offset, index);
    return index;
  }

  private setCause(causes: Causes, effect: number, event: number): void {
    if (event !== NONE) causes.set(effect, causeKindOf(this.kinds[event]), this.rows[event]!);
  }

  private arrival(event: number): number {
    return this.rowOf(event | 0, EventKind.Receive);
  }

  private window(event: number): number {
    return this.rowOf(event | 0, EventKind.WindowOpen);
  }

  /** The window that the current timer or state belongs to, or `NONE`. */
  private owningWindow(): number {
    return this.args.ref === NONE ? NONE : this.window(this.args.ref);
  }

  /** A log comes from a worker that ran a stranger's code, so one that makes no sense has to fail here. */
  private rowOf(event: number, kind: EventKind): number {
    if (event >= this.event || this.kinds[event] !== kind) throw new CodedError(runnerMessages.broken());
    return this.rows[event]!;
  }
}

function causeKindOf(kind: EventKind | undefined): CauseKind {
  switch (kind) {
    case EventKind.Read:
    case EventKind.Receive:
      return CauseKind.Arrival;
    case EventKind.Fire:
      return CauseKind.Firing;
    case EventKind.TimerFire:
      return CauseKind.Timer;
    case EventKind.Match:
      return CauseKind.Match;
    default:
      return CauseKind.None;
  }
}
