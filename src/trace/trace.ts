import { buildHistory } from "./build-history.ts";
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
import { LAST_RECORD_STEP } from "./stamp.ts";
import { enrichesRows } from "./table-info.ts";
import { CauseKind } from "./tables/causes.ts";
import { finish, type Work } from "./work.ts";

/** What a person can point at. Its id finds it again in any view of the same trace. */
export type TraceItem = Arrival | Emission | WindowLife | Timer | WatermarkStep;

/** A record as its source read it. */
export interface SourceRow {
  record: number;
  operator: number;
  /** From 0, in the source's own order. */
  row: number;
}

/** Everything that a run recorded, and questions about it. */
export class Trace {
  readonly channels: ChannelInfo[];
  /** Whether some source was still open when the run stopped. */
  readonly staysOpen: boolean;
  private readonly logs: TraceLog[][];
  private readonly logsByNumber: TraceLog[] = [];
  /** By operator. */
  private readonly histories: (History | undefined)[] = [];
  /** By the number of the log. */
  private readonly subtaskHistories: (History | undefined)[] = [];
  private knownMoments: Moments | undefined = undefined;
  private knownRange: [first: number, last: number] | undefined = undefined;

  /** `stop` is the clock's last instant. */
  constructor(
    readonly job: JobDescription,
    logs: readonly TraceLog[],
    readonly stop: number,
    /** What was run, for wording that names a file or gives advice in its language. */
    readonly code?: { language: string; files: readonly { name: string; text: string }[] },
  ) {
    this.logs = job.operators.map(({ id }) =>
      logs.filter(({ operator }) => operator === id).sort((a, b) => a.subtask - b.subtask),
    );
    for (const log of this.logs.flat()) this.logsByNumber[logNumberOf(eventId(log.operator, log.subtask, 0))] = log;
    this.staysOpen = logs.some((log) => !hasEnded(log));
    this.channels = channelsOf(job);
  }

  get moments(): Moments {
    return this.knownMoments ?? finish(this.momentsAhead());
  }

  *momentsAhead(): Work<Moments> {
    if (this.knownMoments) return this.knownMoments;
    const extra = this.staysOpen ? { ms: this.stop, step: LAST_RECORD_STEP } : undefined;
    const moments = yield* Moments.of(this.logs.flat(), extra);
    return (this.knownMoments ??= moments);
  }

  /** Of one subtask, or of all. */
  history(operator: number, subtask?: number): History {
    return (subtask === undefined && this.histories[operator]) || finish(this.historyAhead(operator, subtask));
  }

  /** The histories upstream are built too, since they hold the values and origins of the records that come in. */
  *historyAhead(operator: number, subtask?: number): Work<History> {
    const [known, place] =
      subtask === undefined
        ? [this.histories, operator]
        : [this.subtaskHistories, logNumberOf(eventId(operator, subtask, 0))];
    if (known[place]) return known[place];
    for (const { from, to } of this.job.edges) if (to === operator) yield* this.historyAhead(from);
    const logs = this.logs[operator]!.filter((log) => subtask === undefined || log.subtask === subtask);
    const history = yield* buildHistory(this.job.operators[operator]!, logs, yield* this.momentsAhead());
    return (known[place] ??= history);
  }

  item(id: number): TraceItem | undefined {
    const { arrivals, emissions, windows, timers, steps } = this.history(operatorOf(id));
    return emissions.withId(id) ?? arrivals.withId(id) ?? windows.withId(id) ?? timers.withId(id) ?? steps.withId(id);
  }

  valueOf(record: number): unknown {
    return valueAt(this.logOf(record), this.offsetOf(record));
  }

  /** False for a record that was too large for the trace to keep. */
  isWhole(record: number): boolean {
    return !isAbbreviated(this.logOf(record), this.offsetOf(record));
  }

  /** The row that a record is, or was made from by operators that take one record at a time. */
  sourceRowOf(id: number): SourceRow | undefined {
    const record = this.sourceRecordOf(id);
    if (record === NONE) return undefined;
    const { operator, arrivals, emissions } = this.history(operatorOf(record));
    return { record, operator: operator.id, row: arrivals.sourceRow[emissions.cause.row.at(emissions.rowOf(record))]! };
  }

  /** Just the id of that row's record, or `NONE`. */
  sourceRecordOf(id: number): number {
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

  /** The least and greatest timestamp that a source or an assigner gave. */
  timestampRange(): [first: number, last: number] {
    if (this.knownRange) return this.knownRange;
    let first = Infinity;
    let last = -Infinity;
    for (const { id, kind: role } of this.job.operators) {
      if (role !== "source" && role !== "watermarks") continue;
      const { timestamp } = this.history(id).emissions;
      for (let row = 0; row < timestamp.length; row++) {
        const time = timestamp.at(row);
        if (time < first && time > -Infinity) first = time;
        if (time > last && time < Infinity) last = time;
      }
    }
    return (this.knownRange = first <= last ? [first, last] : [0, 0]);
  }

  /** The log that an event is in. */
  logOf(id: number): TraceLog {
    return this.logsByNumber[logNumberOf(id)]!;
  }

  private offsetOf(record: number): number {
    const { emissions } = this.history(operatorOf(record));
    return emissions.value.at(emissions.rowOf(record));
  }
}
