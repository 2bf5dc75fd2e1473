import { logsAsOf } from "./attempt-logs.ts";
import { buildHistory } from "./build-history.ts";
import { EventOwners } from "./event-owners.ts";
import {
  eventCountOf,
  eventId,
  EventKind,
  eventOf,
  hasEnded,
  logNumberOf,
  NONE,
  operatorOf,
  subtaskOf,
  type TraceLog,
} from "./events.ts";
import type { Arrival, Emission, History, Timer, WatermarkStep, WindowLife } from "./history.ts";
import { type ChannelInfo, channelsOf, type JobDescription } from "./job.ts";
import { isAbbreviated, valueAt } from "./log-reader.ts";
import { Moments } from "./moments.ts";
import { type Attempt, recoveryStampsOf, startOf } from "./recovery.ts";
import { compareStamps, LAST_RECORD_STEP } from "./stamp.ts";
import { enrichesRows } from "./table-info.ts";
import { CauseKind } from "./tables/causes.ts";
import { finish, type Work } from "./work.ts";

/** Something that a user can select. Its id finds it again in any view of the same trace. */
export type TraceItem = Arrival | Emission | WindowLife | Timer | WatermarkStep;

/** A record as its source read it. */
export interface SourceRow {
  record: number;
  operator: number;
  /** The row's number, from 0, in the source's own order. */
  row: number;
}

/** What the traces of one run's attempts share. */
interface SharedByAttempts {
  traces: (Trace | undefined)[];
  moments?: Moments;
  owners?: EventOwners;
  range?: [first: number, last: number];
}

/**
 * Everything that a run recorded, and queries over it. If the job has failed, each attempt has its own trace, which
 * holds the work up to its checkpoint and then its own work. All these traces have the same moments, and a query about
 * an id is passed to a trace that has that id.
 */
export class Trace {
  readonly channels: ChannelInfo[];
  /** Whether some source was still open when the run stopped. */
  readonly staysOpen: boolean;
  private readonly logs: TraceLog[][];
  private readonly logsByNumber: TraceLog[] = [];
  /** The histories, indexed by operator. */
  private readonly histories: (History | undefined)[] = [];
  /** The histories of single subtasks, indexed by log number. */
  private readonly subtaskHistories: (History | undefined)[] = [];

  /** `stop` is the clock's last instant. */
  constructor(
    readonly job: JobDescription,
    logs: readonly TraceLog[],
    readonly stop: number,
    /** The code that was run, for messages that name a file or give advice in the code's language. */
    readonly code?: { language: string; files: readonly { name: string; text: string }[] },
    readonly attempts: readonly Attempt[] = [],
    /** The index of this trace's attempt in `attempts`. */
    readonly place = Math.max(0, attempts.length - 1),
    private readonly family: SharedByAttempts = { traces: [] },
  ) {
    family.traces[place] = this;
    this.logs = job.operators.map(({ id }) =>
      logs.filter(({ operator }) => operator === id).sort((a, b) => a.subtask - b.subtask),
    );
    for (const log of this.logs.flat()) this.logsByNumber[logNumberOf(eventId(log.operator, log.subtask, 0))] = log;
    this.staysOpen = logs.some((log) => !hasEnded(log));
    this.channels = channelsOf(job);
  }

  get moments(): Moments {
    return this.family.moments ?? finish(this.momentsAhead());
  }

  *momentsAhead(): Work<Moments> {
    const { family, attempts } = this;
    if (family.moments) return family.moments;
    const last = this.final;
    const stop = last.staysOpen ? [{ ms: last.stop, step: LAST_RECORD_STEP }] : [];
    const logs = attempts.length > 1 ? attempts.flatMap((attempt) => attempt.logs) : this.logs.flat();
    const moments = yield* Moments.of(logs, [...recoveryStampsOf(attempts), ...stop].sort(compareStamps));
    return (family.moments ??= moments);
  }

  /** The moment at which this trace's attempt starts. */
  get firstMoment(): number {
    return this.place === 0 ? 0 : this.moments.at(startOf(this.attempts[this.place]!));
  }

  /** The moment at which this trace's attempt fails or is stopped, or else the run's last moment. */
  get lastMoment(): number {
    const next = this.attempts[this.place + 1];
    return next ? this.moments.at(startOf(next)) - 1 : this.moments.last;
  }

  ofAttempt(place: number): Trace {
    const { attempts, family } = this;
    if (family.traces[place]) return family.traces[place];
    const { job, end } = attempts[place]!;
    return new Trace(job, logsAsOf(attempts, place), end.ms, this.code, attempts, place, family);
  }

  /** The trace of the run's last attempt. */
  get final(): Trace {
    return this.ofAttempt(Math.max(0, this.attempts.length - 1));
  }

  /** The trace of the attempt that is running at a moment. */
  at(moment: number): Trace {
    const { attempts } = this;
    if (attempts.length <= 1) return this;
    const place = attempts.findLastIndex((attempt) => this.moments.at(startOf(attempt)) <= moment);
    return this.ofAttempt(Math.max(0, place));
  }

  /** This trace if it has the event, or else the trace of the attempt that recorded the event. */
  having(id: number): Trace {
    const { attempts, place } = this;
    if (attempts.length <= 1) return this;
    const owner = (this.family.owners ??= new EventOwners(attempts)).of(id);
    if (!owner) return this;
    const isKept = owner.place < place && attempts[owner.place]!.job === this.job && !owner.isUndone;
    return isKept ? this : this.ofAttempt(owner.place);
  }

  /** The trace of the stopped job, if this trace's job was resumed from a savepoint. */
  get stopped(): Trace | undefined {
    const place = this.attempts.findIndex(({ job }) => job === this.job);
    return place > 0 ? this.ofAttempt(place - 1) : undefined;
  }

  /** The history of one of an operator's subtasks, or of all of them. */
  history(operator: number, subtask?: number): History {
    return (subtask === undefined && this.histories[operator]) || finish(this.historyAhead(operator, subtask));
  }

  /**
   * Builds a history in slices, along with the histories upstream, which hold the values and origins of the incoming
   * records.
   */
  *historyAhead(operator: number, subtask?: number): Work<History> {
    const [known, place] =
      subtask === undefined
        ? [this.histories, operator]
        : [this.subtaskHistories, logNumberOf(eventId(operator, subtask, 0))];
    if (known[place]) return known[place];
    for (const { from, to } of this.job.edges) if (to === operator) yield* this.historyAhead(from);
    const logs = this.logs[operator]!.filter((log) => subtask === undefined || log.subtask === subtask);
    const moments = yield* this.momentsAhead();
    const forerunner = this.attempts[this.place]?.forerunners?.[operator] ?? NONE;
    const earlier = forerunner === NONE ? undefined : yield* this.stopped!.historyAhead(forerunner);
    const past = this.place > 0 ? { earlier } : undefined;
    const history = yield* buildHistory(this.job.operators[operator]!, logs, moments, past);
    return (known[place] ??= history);
  }

  item(id: number): TraceItem | undefined {
    const { arrivals, emissions, windows, timers, steps } = this.having(id).history(operatorOf(id));
    return emissions.withId(id) ?? arrivals.withId(id) ?? windows.withId(id) ?? timers.withId(id) ?? steps.withId(id);
  }

  valueOf(record: number): unknown {
    return valueAt(this.logOf(record), this.having(record).offsetOf(record));
  }

  /** Whether the trace kept the whole record, which it does unless the record is too large. */
  isWhole(record: number): boolean {
    return !isAbbreviated(this.logOf(record), this.having(record).offsetOf(record));
  }

  /** The source row that a record is, or that it was made from by operators that take one record at a time. */
  sourceRowOf(id: number): SourceRow | undefined {
    const record = this.sourceRecordOf(id);
    if (record === NONE) return undefined;
    const { operator, arrivals, emissions } = this.having(id).history(operatorOf(record));
    return { record, operator: operator.id, row: arrivals.sourceRow[emissions.cause.row.at(emissions.rowOf(record))]! };
  }

  /** Like `sourceRowOf`, but returns just the id of the row's record, or `NONE`. */
  sourceRecordOf(id: number): number {
    const owner = this.having(id);
    if (owner !== this) return owner.sourceRecordOf(id);
    // A record can pass each operator only once.
    for (let record = id, hops = 0; hops < this.logs.length; hops++) {
      const { operator, logs, arrivals, emissions, matches } = this.history(operatorOf(record));
      const log = logs[subtaskOf(record)]!;
      const event = eventOf(record);
      if (log.kindAt(event) !== EventKind.Emit) break;
      const emission = log.rowAt(event);
      let cause = emissions.cause.rowIn(CauseKind.Arrival, emission);
      if (cause === NONE && enrichesRows(operator.table))
        cause = matches.get(emissions.cause.rowIn(CauseKind.Match, emission))?.pair[0].row ?? NONE;
      if (cause === NONE) break;
      if (operator.source) return record;
      record = arrivals.record.at(cause);
    }
    return NONE;
  }

  /** How many events all operators recorded. */
  get eventCount(): number {
    return this.logs.flat().reduce((events, log) => events + eventCountOf(log), 0);
  }

  /** How many records an operator took in. */
  arrivalCount(operator: number): number {
    return this.logs[operator]!.reduce(
      (sum, { eventCounts }) => sum + eventCounts[EventKind.Read]! + eventCounts[EventKind.Receive]!,
      0,
    );
  }

  /**
   * The least and greatest timestamp that a source or an assigner gave. Timestamps that an assigner replaces are left
   * out.
   */
  timestampRange(): [first: number, last: number] {
    if (this.family.range) return this.family.range;
    let first = Infinity;
    let last = -Infinity;
    // Every attempt has the same range, so that times read alike in all.
    const traces = this.attempts.length > 1 ? this.attempts.map((_, place) => this.ofAttempt(place)) : [this];
    const histories = traces.flatMap((trace) =>
      trace.job.operators
        .filter(({ id, kind }) => kind === "watermarks" || (kind === "source" && !isRestamped(trace.job, id)))
        .map(({ id }) => trace.history(id)),
    );
    for (const {
      emissions: { timestamp },
    } of histories) {
      for (let row = 0; row < timestamp.length; row++) {
        const time = timestamp.at(row);
        if (time < first && time > -Infinity) first = time;
        if (time > last && time < Infinity) last = time;
      }
    }
    return (this.family.range = first <= last ? [first, last] : [0, 0]);
  }

  /** The log that an event is in. */
  logOf(id: number): TraceLog {
    return this.having(id).logsByNumber[logNumberOf(id)]!;
  }

  private offsetOf(record: number): number {
    const { emissions } = this.history(operatorOf(record));
    return emissions.value.at(emissions.rowOf(record));
  }
}

/**
 * Whether an operator's records get their watermarks only from a later assigner, as a topic's often do after they are
 * parsed.
 */
function isRestamped(job: JobDescription, id: number): boolean {
  const { kind, watermarks } = job.operators[id]!;
  if (kind === "watermarks") return true;
  if (kind === "window" || (watermarks && watermarks.kind !== "none")) return false;
  const onwards = job.edges.filter(({ from }) => from === id);
  return onwards.length > 0 && onwards.every(({ to }) => isRestamped(job, to));
}
