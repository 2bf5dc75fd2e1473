import { buildHistory } from "./build-history.ts";
import { EventKind, splitEventId, type TraceLog } from "./events.ts";
import type { Arrival, Emission, History, Timer, WatermarkStep, WindowLife } from "./history.ts";
import { type ChannelInfo, channelsOf, type JobDescription } from "./job.ts";
import { isAbbreviated, valueAt } from "./log-reader.ts";
import { Moments } from "./moments.ts";
import { LAST_RECORD_STEP } from "./stamp.ts";

/** What a person can point at. Its id finds it again in any view of the same trace. */
export type Thing = Arrival | Emission | WindowLife | Timer | WatermarkStep;

/** A record as its source read it. */
export interface SourceRow {
  record: number;
  operator: number;
  /** From 0, in the source's own order. */
  row: number;
}

/** Everything that a run recorded, and questions about it. */
export class Trace {
  readonly moments: Moments;
  readonly channels: ChannelInfo[];
  /** Whether some source was still open when the run stopped. */
  readonly staysOpen: boolean;
  private readonly logs: TraceLog[][];
  private readonly histories = new Map<string, History>();
  private readonly things = new Map<number, Map<number, Thing>>();

  /** `stop` is the clock's last instant. */
  constructor(
    readonly job: JobDescription,
    logs: readonly TraceLog[],
    stop: number,
  ) {
    this.logs = job.operators.map(({ id }) =>
      logs.filter(({ operator }) => operator === id).sort((a, b) => a.subtask - b.subtask),
    );
    this.staysOpen = logs.some(({ kind }) => kind.at(-1) !== EventKind.End);
    this.moments = new Moments(logs, this.staysOpen ? [{ ms: stop, step: LAST_RECORD_STEP }] : []);
    this.channels = channelsOf(job);
  }

  /** Of one subtask, or of all. */
  history(operator: number, subtask?: number): History {
    const name = `${operator}/${subtask}`;
    let history = this.histories.get(name);
    if (!history) {
      const logs = this.logs[operator]!.filter((log) => subtask === undefined || log.subtask === subtask);
      this.histories.set(name, (history = buildHistory(this.job.operators[operator]!, logs, this.moments)));
    }
    return history;
  }

  thing(id: number): Thing | undefined {
    const { operator } = splitEventId(id);
    let things = this.things.get(operator);
    if (!things) {
      const { arrivals, emissions, windows, timers, watermarks, inputWatermarks } = this.history(operator);
      const steps = [...watermarks, ...inputWatermarks].map((track) => track.steps);
      this.things.set(operator, (things = new Map()));
      for (const list of [arrivals, emissions, windows, timers, ...steps])
        for (const thing of list) things.set(thing.id, thing);
    }
    return things.get(id);
  }

  valueOf(record: number): unknown {
    const { log, event } = this.locate(record);
    return valueAt(log, log.a[event]!);
  }

  /** False for a record that was too large for the trace to keep. */
  isWhole(record: number): boolean {
    const { log, event } = this.locate(record);
    return !isAbbreviated(log, log.a[event]!);
  }

  /** The row that a record is, or was made from by operators that take one record at a time. */
  sourceRowOf(id: number): SourceRow | undefined {
    // A record can pass each operator only once.
    for (let record = id, hops = 0; hops < this.logs.length; hops++) {
      const { log, event } = this.locate(record);
      const cause = log.ref[event]!;
      if (log.kind[cause] === EventKind.Read) return { record, operator: log.operator, row: log.a[cause]! };
      if (log.kind[cause] !== EventKind.Receive) break;
      record = log.a[cause]!;
    }
    return undefined;
  }

  /** How many records an operator took in. */
  arrivalCount(operator: number): number {
    let count = 0;
    for (const { kind } of this.logs[operator]!)
      for (const event of kind) if (event === EventKind.Read || event === EventKind.Receive) count++;
    return count;
  }

  /** The least and greatest timestamp that a source or an assigner gave. */
  timestampRange(): [first: number, last: number] {
    let [first, last] = [Infinity, -Infinity];
    for (const { id, kind: role } of this.job.operators) {
      if (role !== "source" && role !== "watermarks") continue;
      for (const { kind, b } of this.logs[id]!) {
        b.forEach((timestamp, event) => {
          if (kind[event] !== EventKind.Emit || !Number.isFinite(timestamp)) return;
          [first, last] = [Math.min(first, timestamp), Math.max(last, timestamp)];
        });
      }
    }
    return first <= last ? [first, last] : [0, 0];
  }

  private locate(id: number): { log: TraceLog; event: number } {
    const { operator, subtask, event } = splitEventId(id);
    return { log: this.logs[operator]![subtask]!, event };
  }
}
