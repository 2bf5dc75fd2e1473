import { type Few, listOf, plus } from "./few.ts";
import type { Call, Happening, Interlude, Key } from "./history.ts";
import type { Arrival, Emission, Membership, WatermarkStep } from "./record-happenings.ts";
import { callAt, callsOnFiring, type TimedLog } from "./timed-log.ts";

// A run can have as many windows and timers as records, so these are built like those in record-happenings.ts.

export class WindowLife implements Happening {
  merge: { into: WindowLife; moment: number } | undefined = undefined;
  /** The last window in its line of merges: itself, if it never merged. */
  heir: WindowLife = this;
  expiry: (Happening & { watermark: WatermarkStep | undefined }) | undefined = undefined;
  private ownFirings: Few<Firing> = undefined;
  private absorbed: Few<WindowLife> = undefined;
  private stays: Few<Membership> = undefined;
  private callEvents: Few<number> = undefined;

  constructor(
    private readonly log: TimedLog,
    private readonly event: number,
    readonly moment: number,
    readonly key: Key | undefined,
  ) {}

  get kind(): "window" {
    return "window";
  }

  get id(): number {
    return this.log.firstId + this.event;
  }

  get subtask(): number {
    return this.log.subtask;
  }

  /** Both bounds are infinite for a global window. */
  get start(): number {
    return this.log.a[this.event]!;
  }

  get end(): number {
    return this.log.b[this.event]!;
  }

  get firings(): readonly Firing[] {
    return listOf(this.ownFirings);
  }

  /** The windows that merged into this one. */
  get parts(): readonly WindowLife[] {
    return listOf(this.absorbed);
  }

  /** For a window that is its own heir: every record that was in it or in its forerunners, in order. */
  get memberships(): readonly Membership[] {
    return listOf(this.stays);
  }

  get calls(): readonly Call[] {
    return listOf(this.callEvents).map((event) => callAt(this.log, event));
  }

  addFiring(firing: Firing): void {
    this.ownFirings = plus(this.ownFirings, firing);
  }

  addPart(part: WindowLife): void {
    this.absorbed = plus(this.absorbed, part);
  }

  addMembership(membership: Membership): void {
    this.stays = plus(this.stays, membership);
  }

  addCall(event: number): void {
    this.callEvents = plus(this.callEvents, event);
  }
}

export class Firing implements Interlude {
  /** How many records the window held, and the earliest and latest of them to arrive. */
  size = 0;
  span: [first: Arrival, last: Arrival] | undefined = undefined;
  /** Whether the window, or one that merged into it, had fired before. */
  isRepeat = false;
  private emitted: Few<Emission> = undefined;

  constructor(
    private readonly log: TimedLog,
    private readonly event: number,
    readonly moment: number,
    public rowsBefore: number,
    readonly window: WindowLife,
    readonly cause: Arrival | Timer,
    readonly watermark: WatermarkStep | undefined,
  ) {}

  get kind(): "firing" {
    return "firing";
  }

  get id(): number {
    return this.log.firstId + this.event;
  }

  get subtask(): number {
    return this.log.subtask;
  }

  get outputs(): readonly Emission[] {
    return listOf(this.emitted);
  }

  get calls(): readonly Call[] {
    return callsOnFiring(this.log, this.event);
  }

  addOutput(emission: Emission): void {
    this.emitted = plus(this.emitted, emission);
  }
}

export class Timer implements Interlude {
  fired: (Interlude & { watermark: WatermarkStep | undefined }) | undefined = undefined;
  deletedAt = Infinity;
  private set: Few<Timer> = undefined;
  private emitted: Few<Emission> = undefined;

  constructor(
    private readonly log: TimedLog,
    private readonly event: number,
    readonly moment: number,
    public rowsBefore: number,
    readonly key: Key | undefined,
    readonly window: WindowLife | undefined,
    readonly setBy: Arrival | Timer | undefined,
  ) {}

  get kind(): "timer" {
    return "timer";
  }

  get id(): number {
    return this.log.firstId + this.event;
  }

  get subtask(): number {
    return this.log.subtask;
  }

  get time(): number {
    return this.log.a[this.event]!;
  }

  get isEventTime(): boolean {
    return this.log.b[this.event] === 1;
  }

  get timers(): readonly Timer[] {
    return listOf(this.set);
  }

  get outputs(): readonly Emission[] {
    return listOf(this.emitted);
  }

  addTimer(timer: Timer): void {
    this.set = plus(this.set, timer);
  }

  addOutput(emission: Emission): void {
    this.emitted = plus(this.emitted, emission);
  }
}
