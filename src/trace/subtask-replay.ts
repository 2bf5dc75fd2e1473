import { runnerMessages } from "../messages/en/runner.ts";
import { CodedError } from "../messages/message.ts";
import { showValue } from "../types/text/show.ts";
import { Column } from "./column.ts";
import { EventKind, KIND_COUNT, NONE, PAUSE_REASONS, ROW_OUTCOMES } from "./events.ts";
import type { Arrival, History, Key } from "./history.ts";
import { keyAt } from "./log-reader.ts";
import type { Moments } from "./moments.ts";
import { TupleReader } from "./packed-tuples.ts";
import type { PendingTimers } from "./pending-timers.ts";
import type { ReplayedLog } from "./replayed-log.ts";
import { ArrivalFlag } from "./tables/arrivals.ts";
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
  /** Key indexes by their text. It is set if the same key may come up again in another attempt's log. */
  keysByText: Map<string, number> | undefined;
}

export function textOfKey({ value, hashCode }: Omit<Key, "index">): string {
  return `${hashCode} ${showValue(value, Infinity)}`;
}

/** Reads one subtask's log into its operator's history, a stamp at a time. */
export class SubtaskReplay {
  readonly subtask: number;
  /** The moment of the next event, or of the last event once none is left. */
  moment = 0;
  isDone = false;
  /** The rows in `steps` for the subtask's own watermark, and below, for each input's watermark. */
  readonly ownSteps = new Column();
  readonly inputSteps = new Map<number, Column>();
  private event = -1;
  private stamp = 0;
  private readonly history: History;
  private readonly momentOfStamp: Column;
  private readonly args: TupleReader;
  /** Maps the offset of a key's value to the key's index. */
  private readonly keys = new Map<number, number>();
  private readonly hasKeys: boolean;
  private readonly givesTimestamps: boolean;
  private savedMatch: { event: number; partner: Arrival } | undefined = undefined;
  /** The latest step of the subtask's own watermark. */
  private latestStep = NONE;
  private watermark = -Infinity;
  /** The latest event that was an arrival or a timer's firing. */
  private currentCause = NONE;

  constructor(
    private readonly replayed: ReplayedLog,
    private readonly shared: OperatorReplay,
  ) {
    const { log } = replayed;
    const { operator } = (this.history = shared.history);
    this.subtask = log.subtask;
    this.momentOfStamp = shared.moments.ofStamps(log);
    this.args = new TupleReader(log.events, KIND_COUNT);
    this.hasKeys = operator.window?.hasKeys !== false;
    this.givesTimestamps = operator.kind === "source" || operator.kind === "watermarks";
    this.nextEvent();
  }

  /** Replays at most `most` events, and none after `lastMoment`. Returns how many it replayed. */
  replay(most: number, lastMoment: number): number {
    const first = this.event;
    for (const end = first + most; !this.isDone && this.moment <= lastMoment && this.event < end; this.nextEvent())
      this.replayEvent(this.args.kind);
    return this.event - first;
  }

  private nextEvent(): void {
    if (++this.event >= this.replayed.length) return void (this.isDone = true);
    this.args.next();
    if (this.args.isMarked) this.moment = this.momentOfStamp.at(this.stamp++) | 0;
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
        if (kind === EventKind.Watermark) this.watermark = args.a;
        if (kind === EventKind.Watermark && args.a === -Infinity) return this.restart();
        return void (this.latestStep = this.step(this.ownSteps, this.latestStep, kind === EventKind.Status));
      case EventKind.InputWatermark:
      case EventKind.InputStatus:
        return this.stepInput(kind === EventKind.InputStatus);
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
        return this.evict();
      case EventKind.WindowClose:
        return this.close();
      case EventKind.Late:
        return this.markLate();
      case EventKind.TimerSet:
        return this.shared.pendingTimers.add(this.setTimer());
      case EventKind.TimerDelete:
        return this.deleteTimer();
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
      case EventKind.Hold:
        return this.hold();
      case EventKind.Settle:
        return this.settle();
      case EventKind.Frame:
        return this.frame();
      case EventKind.Pause:
        return this.pause();
      case EventKind.HeldBack:
        return this.holdBack();
      case EventKind.End:
        this.history.pauses.endAll(this.subtask, this.moment);
        return this.replayed.set(this.event, kind, 0);
      default:
        return this.replayed.set(this.event, kind, 0);
    }
  }

  /** Starts a row for the current event. */
  private add(table: Table<unknown>): number {
    const row = table.length++;
    if (row >= table.subtask.length) throw brokenLogError();
    table.event.push(this.event);
    table.moment.push(this.moment);
    // Memory that is never written to costs nothing, so a column of mostly zeros is written only where it has to be.
    if (this.subtask !== 0) table.subtask[row] = this.subtask;
    this.replayed.set(this.event, this.args.kind, row);
    return row;
  }

  private arrive(kind: EventKind): void {
    const { args } = this;
    const { arrivals } = this.history;
    const row = this.add(arrivals);
    if (kind === EventKind.Read) {
      arrivals.nameUnemitted(row);
      arrivals.sourceRow[row] = args.a;
      if (args.b !== 0) arrivals.sourceLine[row] = args.b;
    } else arrivals.record.push(args.a);
    if (this.givesTimestamps) arrivals.timestamp[row] = args.b;
    else this.setTimestamp(row);
    arrivals.key[row] = this.key();
    arrivals.watermark.push(this.latestStep);
    if (args.ref !== 0) arrivals.input[row] = args.ref;
    this.currentCause = this.event;
  }

  /** Sets an arrival's timestamp from the current event. */
  private setTimestamp(arrival: number): void {
    const { arrivals } = this.history;
    const timestamp = (arrivals.timestamp[arrival] = this.args.b);
    if (timestamp <= this.watermark && timestamp > -Infinity)
      arrivals.incidents[arrival]! |= ArrivalFlag.BehindWatermark;
  }

  private emit(): void {
    const { args } = this;
    const { emissions, arrivals } = this.history;
    const row = this.add(emissions);
    emissions.value.push(args.a);
    emissions.timestamp.push(args.b);
    emissions.sideOutput.push(args.key);
    this.addCause(emissions.cause, args.ref);
    if (this.savedMatch?.event === args.ref) this.history.savedPartners.set(row, this.savedMatch.partner);
    if (emissions.cause.kind[row] !== CauseKind.Arrival) return;
    const arrival = this.replayed.rowAt(args.ref);
    arrivals.incidents[arrival]! |= args.key === NONE ? ArrivalFlag.GaveMainOutput : ArrivalFlag.GaveSideOutput;
    if (!this.givesTimestamps) return;
    this.setTimestamp(arrival);
    if (arrival === arrivals.record.length) arrivals.record.push(this.replayed.firstId + this.event);
  }

  /** Adds a step that changes either the idle status or the watermark, and keeps the other as it was. */
  private step(track: Column, before: number, isStatus: boolean): number {
    const { steps, arrivals } = this.history;
    const row = this.add(steps);
    steps.rowsBefore.push(arrivals.length);
    steps.watermark.push(isStatus ? steps.watermarkAt(before) : this.args.a);
    if (isStatus ? this.args.a === 1 : before !== NONE && steps.idle[before] === 1 && this.args.a > -Infinity)
      steps.idle[row] = 1;
    track.push(row);
    return row;
  }

  private restart(): void {
    const { restarts, pauses, heldRows } = this.history;
    for (const table of [pauses, heldRows]) table.endAll(this.subtask, this.moment);
    if (restarts.at(-1) !== this.moment) restarts.push(this.moment);
    this.step(this.ownSteps, NONE, false);
    this.latestStep = this.currentCause = NONE;
  }

  private stepInput(isStatus: boolean): void {
    const { ref } = this.args;
    const track = this.inputSteps.get(ref) ?? this.inputSteps.set(ref, new Column()).get(ref)!;
    this.step(track, track.length === 0 ? NONE : track.at(track.length - 1) | 0, isStatus);
  }

  private open(): void {
    const { windows } = this.history;
    const row = this.add(windows);
    windows.start[row] = this.args.a;
    windows.end[row] = this.args.b;
    windows.key[row] = this.key();
    windows.heir[row] = row;
    windows.merge[row] = windows.expiry[row] = NONE;
    if (this.currentCause === NONE) this.shared.contents.carry(row);
  }

  private enter(): void {
    const { memberships, arrivals, windows } = this.history;
    const row = this.add(memberships);
    const arrival = this.arrival(this.args.a);
    memberships.arrival.push(arrival);
    const window = (memberships.window[row] = this.window(this.args.ref));
    memberships.counted[row] = memberships.removal[row] = NONE;
    const hasEnded = windows.end[window]! - 1 <= this.watermark;
    arrivals.incidents[arrival]! |= ArrivalFlag.EnteredWindow | (hasEnded ? ArrivalFlag.EnteredEndedWindow : 0);
    this.shared.contents.add(row, window, arrival);
  }

  private miss(): void {
    const { misses, arrivals } = this.history;
    const row = this.add(misses);
    const arrival = (misses.arrival[row] = this.arrival(this.args.ref));
    arrivals.incidents[arrival]! |= ArrivalFlag.MissedWindow;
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
    firings.rowsBefore.push(arrivals.length);
    firings.watermark[row] = this.latestStep;
    this.addCause(firings.cause, this.args.a | 0);
    this.shared.contents.fire(row, window);
  }

  private remove(reason: RemovalReason): number {
    const { removals } = this.history;
    const row = this.add(removals);
    removals.reason[row] = reason;
    removals.watermark[row] = this.latestStep;
    return row;
  }

  private evict(): void {
    const { a, ref } = this.args;
    const [window, removal] = [this.window(ref), this.remove(RemovalReason.Evicted)];
    if (this.isCarried(a)) this.shared.contents.evictCarried(window, a, removal);
    else this.shared.contents.evict(window, this.arrival(a), removal);
  }

  private close(): void {
    const window = this.window(this.args.ref);
    const removal = (this.history.windows.expiry[window] = this.remove(RemovalReason.Expired));
    this.shared.contents.empty(window, removal);
  }

  private markLate(): void {
    const { a, ref } = this.args;
    this.history.arrivals.incidents[this.arrival(ref)]! |=
      a === 1 ? ArrivalFlag.LateToSideOutput : ArrivalFlag.LateAndDropped;
    this.replayed.set(this.event, EventKind.Late, 0);
  }

  private setTimer(): number {
    const { timers, arrivals } = this.history;
    const row = this.add(timers);
    timers.rowsBefore.push(arrivals.length);
    timers.time[row] = this.args.a;
    timers.isEventTime[row] = this.args.b;
    timers.key[row] = this.key();
    timers.window[row] = this.owningWindow();
    timers.fired[row] = timers.deletedAt[row] = NONE;
    this.addCause(timers.setBy, this.currentCause);
    return row;
  }

  private takeTimer(): number {
    const { a, b } = this.args;
    const timer = this.shared.pendingTimers.take(this.subtask, a, b, this.key(), this.owningWindow());
    // A window that reopens under a new id may take over a timer that the earlier window left.
    return timer === NONE ? this.setTimer() : timer;
  }

  private deleteTimer(): void {
    const timer = this.takeTimer();
    this.history.timers.deletedAt[timer] = this.moment;
    this.replayed.set(this.event, EventKind.TimerDelete, timer);
  }

  private fireTimer(): void {
    const { timers, timerFirings, arrivals } = this.history;
    const timer = this.takeTimer();
    const row = (timers.fired[timer] = this.add(timerFirings));
    timerFirings.rowsBefore.push(arrivals.length);
    timerFirings.watermark[row] = this.latestStep;
    this.replayed.set(this.event, EventKind.TimerFire, timer);
    this.currentCause = this.event;
  }

  private changeState(): void {
    const { stateChanges } = this.history;
    const row = this.add(stateChanges);
    stateChanges.state.push(this.args.a);
    stateChanges.value.push(this.args.b);
    stateChanges.key[row] = this.key();
    stateChanges.window[row] = this.owningWindow();
    this.addCause(stateChanges.by, this.currentCause);
  }

  private call(): void {
    const { calls } = this.history;
    const row = this.add(calls);
    calls.name[row] = this.args.a;
    calls.result.push(this.args.b);
    calls.window[row] = this.window(this.args.ref);
  }

  private match(): void {
    const { matches } = this.history;
    const own = [this.args.a, this.args.b].filter((event) => !this.isCarried(event));
    if (own.length === 1) return this.matchWithSaved(own[0]!);
    if (own.length === 0) return this.replayed.set(this.event, EventKind.Undone, 0);
    const row = this.add(matches);
    matches.pairs[2 * row] = this.arrival(this.args.a);
    matches.pairs[2 * row + 1] = this.arrival(this.args.b);
  }

  /**
   * Handles a match with a row from before a savepoint. A match needs two of this history's rows, so the newer row is
   * recorded as the cause instead.
   */
  private matchWithSaved(own: number): void {
    const { earlier, arrivals } = this.history;
    const saved = this.args.a === own ? this.args.b : this.args.a;
    const row = this.arrival(own);
    this.replayed.set(this.event, EventKind.Receive, row);
    const partner = earlier?.logs
      .map((log) => log && earlier.arrivals.withId(log.firstId + saved))
      .find((arrival) => arrival && earlier.arrivals.key[arrival.row] === arrivals.key[row]);
    this.savedMatch = partner && { event: this.event, partner };
  }

  private hold(): void {
    const { holds } = this.history;
    const row = this.add(holds);
    holds.arrival[row] = this.arrival(this.args.ref);
    holds.until[row] = this.args.a;
    holds.isEventTime[row] = this.args.b;
    holds.end[row] = NONE;
  }

  private settle(): void {
    const { a, b, ref } = this.args;
    const { settlements, arrivals } = this.history;
    if (ROW_OUTCOMES[a] === undefined) throw brokenLogError();
    if (this.isCarried(ref)) return this.replayed.set(this.event, EventKind.Undone, 0);
    const row = this.add(settlements);
    settlements.rowsBefore.push(arrivals.length);
    settlements.arrival[row] = this.arrival(ref);
    settlements.outcome[row] = a;
    settlements.by[row] = b === NONE || this.isCarried(b) ? NONE : this.arrival(b);
    settlements.watermark[row] = this.latestStep;
  }

  private frame(): void {
    const { frames } = this.history;
    if (this.isCarried(this.args.a) || this.isCarried(this.args.ref))
      return this.replayed.set(this.event, EventKind.Undone, 0);
    const row = this.add(frames);
    frames.arrival[row] = this.arrival(this.args.ref);
    frames.first[row] = this.arrival(this.args.a);
    frames.size[row] = this.args.b;
  }

  private pause(): void {
    const { a, b, ref } = this.args;
    const { pauses } = this.history;
    this.replayed.set(this.event, EventKind.Pause, 0);
    if (a === NONE) return pauses.end(ref, this.moment);
    if (PAUSE_REASONS[a] === undefined) throw brokenLogError();
    const row = this.add(pauses);
    pauses.begin(row, ref);
    pauses.reason[row] = a;
    pauses.limit[row] = b;
  }

  private holdBack(): void {
    const { a, b, key, ref } = this.args;
    const { heldRows } = this.history;
    this.replayed.set(this.event, EventKind.HeldBack, 0);
    if (b === 0) return heldRows.end(ref, this.moment);
    const row = this.add(heldRows);
    heldRows.begin(row, ref);
    heldRows.name(row, a, key);
  }

  /** The index of the current event's key. */
  private key(): number {
    const offset = this.args.key;
    if (offset === NONE || !this.hasKeys) return NONE;
    return this.keys.get(offset) ?? this.addKey(offset);
  }

  private addKey(offset: number): number {
    const { keys } = this.history;
    const { keysByText } = this.shared;
    const key = keyAt(this.replayed.log, offset);
    const index = keysByText?.get(textOfKey(key)) ?? keys.push({ index: keys.length, ...key }) - 1;
    keysByText?.set(textOfKey(key), index);
    this.keys.set(offset, index);
    return index;
  }

  /** Whether an event belongs to the job that was stopped with a savepoint. */
  private isCarried(event: number): boolean {
    return this.replayed.kindAt(event | 0) === EventKind.Undone;
  }

  private addCause(causes: Causes, event: number): void {
    if (event === NONE) causes.push(CauseKind.None, NONE);
    else causes.push(causeKindOf(this.replayed.kindAt(event)), this.replayed.rowAt(event));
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

  private rowOf(event: number, kind: EventKind): number {
    if (this.replayed.kindAt(event) !== kind) throw brokenLogError();
    return this.replayed.rowAt(event);
  }
}

/** A log comes from a worker that ran untrusted code, so an inconsistent log must fail before it is drawn. */
function brokenLogError(): Error {
  return new CodedError(runnerMessages.broken());
}

function causeKindOf(kind: EventKind): CauseKind {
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
