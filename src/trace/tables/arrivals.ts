import { Column } from "../column.ts";
import type { Call, Emission, Firing, History, Key, Match, Membership, Timer, WatermarkStep } from "../history.ts";
import { finish, type Work } from "../work.ts";
import { callsOnReceiving } from "./calls.ts";
import { CauseKind } from "./causes.ts";
import type { Frame } from "./frames.ts";
import { Groups } from "./groups.ts";
import type { Hold, Settlement } from "./holds.ts";
import { Handle, Table } from "./table.ts";

/** The ways in which a record can be received. The way is decided when the record arrives. */
export const RECEPTIONS = ["onTime", "behind", "late", "sideOutput", "dropped", "noWindow", "filtered"] as const;
export type Reception = (typeof RECEPTIONS)[number];

const DROPPED = RECEPTIONS.indexOf("dropped");

/** What can happen to a record as it arrives, as bits. */
export const enum ArrivalFlag {
  BehindWatermark = 1,
  EnteredWindow = 2,
  EnteredEndedWindow = 4,
  MissedWindow = 8,
  LateToSideOutput = 16,
  LateAndDropped = 32,
  GaveMainOutput = 64,
  GaveSideOutput = 128,
}

/** The records that came into the operator. */
export class Arrivals extends Table<Arrival> {
  /** The record's id. At a source, it is the id of the record's emission. */
  readonly record = new Column();
  /** The record's timestamp. At a source or an assigner, it is the timestamp with which the record leaves. */
  readonly timestamp: Float64Array;
  readonly key: Int32Array;
  /** The row in `steps` of the subtask's watermark when the record arrived. */
  readonly watermark = new Column();
  /** The input, 0 or 1; at a source, the partition. */
  readonly input: Int32Array;
  readonly incidents: Uint8Array;
  /** An index into `RECEPTIONS`. */
  readonly reception: Uint8Array;
  /** At a source, the row's number, from 0, in the source's own order. */
  readonly sourceRow: Int32Array;
  /** At a source, the line of the file on which the row starts, from 1, or else 0. */
  readonly sourceLine: Int32Array;
  memberships = Groups.EMPTY;
  misses = Groups.EMPTY;
  firings = Groups.EMPTY;
  timers = Groups.EMPTY;
  /** Each arrival's positions in the `pairs` column of the matches. */
  matches = Groups.EMPTY;
  holds = Groups.EMPTY;
  settlements = Groups.EMPTY;
  frames = Groups.EMPTY;
  private knownOutputs: Groups | undefined = undefined;

  constructor(history: History, capacity: number) {
    super(history, capacity);
    this.timestamp = new Float64Array(capacity);
    this.key = new Int32Array(capacity);
    this.input = new Int32Array(capacity);
    this.incidents = new Uint8Array(capacity);
    this.reception = new Uint8Array(capacity);
    this.sourceRow = new Int32Array(history.operator.source ? capacity : 0);
    this.sourceLine = new Int32Array(this.sourceRow.length);
  }

  /**
   * Each arrival's emissions. They are grouped on first use, since few operators are inspected closely enough to need
   * them.
   */
  get outputs(): Groups {
    return this.knownOutputs ?? finish(this.outputsAhead());
  }

  *outputsAhead(): Work<Groups> {
    return (this.knownOutputs ??= yield* this.history.emissions.cause.grouped(CauseKind.Arrival));
  }

  /** Gives an id to each record before row `end` that a source read but failed to emit. It uses the arrival's id. */
  nameUnemitted(end: number): void {
    const { record } = this;
    while (record.length < end) record.push(this.idAt(record.length));
  }

  receptionAt(row: number): Reception {
    return RECEPTIONS[this.reception[row]!]!;
  }

  /** Whether the record came too late for everything that it could have been part of. */
  isLostAt(row: number): boolean {
    return this.reception[row] === DROPPED || (this.incidents[row]! & ArrivalFlag.LateToSideOutput) !== 0;
  }

  protected handleFor(row: number): Arrival {
    return new Arrival(this, row);
  }
}

/** A record coming into the operator. */
export class Arrival extends Handle<Arrivals> {
  get kind(): "arrival" {
    return "arrival";
  }

  get record(): number {
    return this.table.record.at(this.row);
  }

  get timestamp(): number {
    return this.table.timestamp[this.row]!;
  }

  get key(): Key | undefined {
    return this.table.history.keyAt(this.table.key[this.row]!);
  }

  get watermark(): WatermarkStep | undefined {
    return this.table.history.steps.get(this.table.watermark.at(this.row));
  }

  get input(): number {
    return this.table.input[this.row]!;
  }

  /** Where the record went if it came too late. */
  get late(): "sideOutput" | "dropped" | undefined {
    const incidents = this.table.incidents[this.row]!;
    if (incidents & ArrivalFlag.LateToSideOutput) return "sideOutput";
    return incidents & ArrivalFlag.LateAndDropped ? "dropped" : undefined;
  }

  get reception(): Reception {
    return this.table.receptionAt(this.row);
  }

  get sourceRow(): number {
    return this.table.sourceRow[this.row]!;
  }

  /** The row's line in its file. If there is no file, each row counts as one line. */
  get sourceLine(): number {
    return this.table.sourceLine[this.row] || this.sourceRow + 1;
  }

  get memberships(): readonly Membership[] {
    return this.table.memberships.items(this.row, this.table.history.memberships);
  }

  /** The record's windows that had already expired. */
  get missed(): readonly { start: number; end: number }[] {
    return this.table.misses.items(this.row, this.table.history.misses);
  }

  get outputs(): readonly Emission[] {
    return this.table.outputs.items(this.row, this.table.history.emissions);
  }

  /** The firings that the record itself triggered. */
  get firings(): readonly Firing[] {
    return this.table.firings.items(this.row, this.table.history.firings);
  }

  get timers(): readonly Timer[] {
    return this.table.timers.items(this.row, this.table.history.timers);
  }

  get matches(): readonly Match[] {
    const { matches } = this.table.history;
    return this.table.matches.items(this.row, { get: (place) => matches.get(place >> 1) });
  }

  get hold(): Hold | undefined {
    return this.table.history.holds.get(this.table.holds.first(this.row));
  }

  get settlements(): readonly Settlement[] {
    return this.table.settlements.items(this.row, this.table.history.settlements);
  }

  get frame(): Frame | undefined {
    return this.table.history.frames.get(this.table.frames.first(this.row));
  }

  get calls(): readonly Call[] {
    return callsOnReceiving(this.table, this.row);
  }
}
