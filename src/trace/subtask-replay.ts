import { type CallName, CALLS, eventId, EventKind, NONE, type TraceLog } from "./events.ts";
import type {
  Arrival,
  Call,
  Cause,
  Emission,
  Firing,
  Happening,
  History,
  Interlude,
  Key,
  Match,
  StateChange,
  Timer,
  WatermarkStep,
  WatermarkTrack,
  WindowLife,
} from "./history.ts";
import { valueAt } from "./log-reader.ts";
import type { Moments } from "./moments.ts";
import { WindowReplay } from "./window-replay.ts";

const STATE_ACTIONS = ["set", "add", "put", "remove", "clear"] as const;

/** Reads one subtask's log into its operator's history. */
export class SubtaskReplay {
  /** Everything whose `rowsBefore` is still a count of this subtask's arrivals alone. */
  readonly interludes: Interlude[] = [];
  readonly arrivals: Arrival[] = [];
  private readonly causes = new Map<number, Cause>();
  private readonly windows = new Map<number, WindowLife>();
  private readonly keys = new Map<number, Key>();
  private readonly pendingTimers = new Map<string, Timer>();
  private readonly inputTracks = new Map<number, WatermarkTrack>();
  private readonly track: WatermarkTrack;
  private readonly contents = new WindowReplay();
  private inHand: Arrival | Timer | undefined;
  /** Where the next calls of the window's function belong: to the record in hand, or to the firing under way. */
  private calls: Call[] = [];

  constructor(
    private readonly log: TraceLog,
    private readonly history: History,
    private readonly keyFor: (value: unknown) => Key | undefined,
  ) {
    history.watermarks.push((this.track = { subtask: log.subtask, steps: [] }));
  }

  run(moments: Moments): void {
    const { operator, subtask, kind, ms, step } = this.log;
    let moment = 0;
    for (let event = 0; event < kind.length; event++) {
      if (ms[event] !== ms[event - 1] || step[event] !== step[event - 1])
        moment = moments.at({ ms: ms[event]!, step: step[event]! });
      this.replay(event, { id: eventId(operator, subtask, event), moment, subtask });
    }
    this.contents.finish(this.windows.values());
  }

  private replay(event: number, at: Happening): void {
    const { log, contents } = this;
    const [a, b, ref] = [log.a[event]!, log.b[event]!, log.ref[event]!];
    const kind = log.kind[event] as EventKind;
    switch (kind) {
      case EventKind.Read:
        return this.arrive(event, at, NONE, -Infinity);
      case EventKind.Receive:
        return this.arrive(event, at, a, b);
      case EventKind.Emit:
        return this.emit(event, at);
      case EventKind.Watermark:
        return this.step(this.track, at, { watermark: a });
      case EventKind.Status:
        return this.step(this.track, at, { idle: a === 1 });
      case EventKind.InputWatermark:
        return this.step(this.inputTrack(ref), at, { watermark: a });
      case EventKind.InputStatus:
        return this.step(this.inputTrack(ref), at, { idle: a === 1 });
      case EventKind.WindowOpen:
        return this.open(event, at);
      case EventKind.WindowAdd:
        this.calls = this.arrival(a).calls;
        return contents.add(this.window(ref), this.arrival(a), at);
      case EventKind.WindowMiss:
        return void this.arrival(ref).missed.push({ start: a, end: b });
      case EventKind.WindowMerge:
        return contents.merge(this.window(ref), this.window(a), at.moment);
      case EventKind.Verdict:
        return void (this.calls = []);
      case EventKind.Fire:
        return this.fire(event, at);
      case EventKind.Purge:
        return contents.empty(this.window(ref), "purged", at);
      case EventKind.Evict:
        return contents.evict(this.window(ref), this.arrival(a), at);
      case EventKind.WindowClose:
        this.window(ref).expiry = { ...at, watermark: this.watermark };
        return contents.empty(this.window(ref), "expired", at);
      case EventKind.Late:
        return void (this.arrival(ref).late = a === 1 ? "sideOutput" : "dropped");
      case EventKind.TimerSet:
      case EventKind.TimerDelete:
      case EventKind.TimerFire:
        return this.timer(kind, event, at);
      case EventKind.StateSet:
      case EventKind.StateAdd:
      case EventKind.StatePut:
      case EventKind.StateRemove:
      case EventKind.StateClear:
        return this.changeState(STATE_ACTIONS[kind - EventKind.StateSet]!, event, at);
      case EventKind.Call:
        return this.call(CALLS[a]!, b, this.window(ref), at);
      case EventKind.Match:
        return this.match(event, at, [this.arrival(a), this.arrival(b)]);
    }
  }

  private get watermark(): WatermarkStep | undefined {
    return this.track.steps.at(-1);
  }

  private arrive(event: number, at: Happening, record: number, timestamp: number): void {
    const arrival: Arrival = {
      kind: "arrival",
      id: at.id,
      moment: at.moment,
      subtask: at.subtask,
      row: 0,
      record,
      timestamp,
      key: this.key(event),
      input: this.log.ref[event]!,
      watermark: this.watermark,
      memberships: [],
      missed: [],
      firings: [],
      matches: [],
      timers: [],
      outputs: [],
      calls: (this.calls = []),
    };
    this.arrivals.push(arrival);
    this.causes.set(event, (this.inHand = arrival));
  }

  private emit(event: number, { id, moment, subtask }: Happening): void {
    const { log, history } = this;
    const cause = this.causes.get(log.ref[event]!);
    const sideOutput = log.key[event] === NONE ? undefined : String(valueAt(log, log.key[event]!));
    const emission: Emission = { kind: "emission", id, moment, subtask, timestamp: log.b[event]!, sideOutput, cause };
    history.emissions.push(emission);
    cause?.outputs.push(emission);
    if (cause?.kind !== "arrival") return;
    // A record has no id before its source emits it, and gets its timestamp on the way out of an assigner.
    if (history.operator.kind === "source") cause.record = id;
    if (history.operator.kind === "source" || history.operator.kind === "watermarks")
      cause.timestamp = emission.timestamp;
  }

  private step(track: WatermarkTrack, at: Happening, change: Partial<WatermarkStep>): void {
    const { watermark = -Infinity, idle = false } = track.steps.at(-1) ?? {};
    track.steps.push(this.interlude({ kind: "watermark", ...at, watermark, idle, ...change }));
  }

  private open(event: number, at: Happening): void {
    const { a, b } = this.log;
    const window = { kind: "window", ...at, key: this.key(event), start: a[event], end: b[event] } as WindowLife;
    Object.assign(window, { firings: [], parts: [], heir: window, memberships: [], calls: [] });
    this.windows.set(event, window);
    this.history.windows.push(window);
  }

  private fire(event: number, at: Happening): void {
    const window = this.window(this.log.ref[event]!);
    const cause = this.causes.get(this.log.a[event]!) as Arrival | Timer;
    const { watermark, calls } = this;
    const firing: Firing = this.interlude({
      kind: "firing",
      ...at,
      window,
      cause,
      watermark,
      size: 0,
      isRepeat: false,
      outputs: [],
      calls,
    });
    this.contents.fire(firing);
    this.causes.set(event, firing);
    this.history.firings.push(firing);
    window.firings.push(firing);
    if (cause.kind === "arrival") cause.firings.push(firing);
  }

  private timer(kind: EventKind, event: number, at: Happening): void {
    const { a, b, key, ref } = this.log;
    const name = `${a[event]} ${b[event]} ${key[event]} ${ref[event]}`;
    if (kind === EventKind.TimerSet) {
      const timer: Timer = this.interlude({
        kind: "timer",
        ...at,
        key: this.key(event),
        window: this.windows.get(ref[event]!),
        time: a[event]!,
        isEventTime: b[event] === 1,
        setBy: this.inHand,
        deletedAt: Infinity,
        timers: [],
        outputs: [],
      });
      this.pendingTimers.set(name, timer);
      this.history.timers.push(timer);
      this.inHand?.timers.push(timer);
      return;
    }
    // A window that reopens under a new id may take over a timer that its forerunner left.
    if (!this.pendingTimers.has(name)) this.timer(EventKind.TimerSet, event, at);
    const timer = this.pendingTimers.get(name)!;
    this.pendingTimers.delete(name);
    if (kind === EventKind.TimerDelete) return void (timer.deletedAt = at.moment);
    timer.fired = this.interlude({ ...at, watermark: this.watermark });
    this.causes.set(event, (this.inHand = timer));
  }

  private changeState(action: StateChange["action"], event: number, at: Happening): void {
    const { log } = this;
    const state = valueAt(log, log.a[event]!) as Pick<StateChange, "name" | "expires">;
    const value = (): unknown => valueAt(log, log.b[event]!);
    this.history.stateChanges.push({
      ...at,
      ...state,
      action,
      value,
      key: this.key(event),
      window: this.windows.get(log.ref[event]!),
      by: this.inHand,
    });
  }

  private call(name: CallName, result: number, window: WindowLife, { moment }: Happening): void {
    const call: Call = { name, moment, result: result === NONE ? undefined : () => valueAt(this.log, result) };
    this.calls.push(call);
    window.calls.push(call);
  }

  private match(event: number, at: Happening, pair: Match["pair"]): void {
    const match: Match = { kind: "match", ...at, pair, outputs: [] };
    this.causes.set(event, match);
    this.history.matches.push(match);
    for (const arrival of pair) arrival.matches.push(match);
  }

  private interlude<T extends Happening & { kind?: Kind }, Kind extends string>(happening: T): T & Interlude {
    const interlude = Object.assign(happening, { rowsBefore: this.arrivals.length });
    this.interludes.push(interlude);
    return interlude;
  }

  private inputTrack(input: number): WatermarkTrack {
    let track = this.inputTracks.get(input);
    if (!track) {
      this.inputTracks.set(input, (track = { subtask: this.log.subtask, input, steps: [] }));
      this.history.inputWatermarks.push(track);
    }
    return track;
  }

  private key(event: number): Key | undefined {
    const offset = this.log.key[event]!;
    if (offset === NONE) return undefined;
    const key = this.keys.get(offset) ?? this.keyFor(valueAt(this.log, offset));
    if (key) this.keys.set(offset, key);
    return key;
  }

  private arrival(event: number): Arrival {
    return this.causes.get(event) as Arrival;
  }

  private window(event: number): WindowLife {
    return this.windows.get(event)!;
  }
}
