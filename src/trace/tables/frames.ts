import type { Arrival, History } from "../history.ts";
import { type List, listOf } from "../list.ts";
import { countBelow } from "../moments.ts";
import { finish, type Work } from "../work.ts";
import { Groups } from "./groups.ts";
import { Handle, Table } from "./table.ts";

/** The `OVER` frame of each row that got its result. Within a partition, frames are in the order of the rows. */
export class Frames extends Table<Frame> {
  readonly arrival: Int32Array;
  /** The arrival of the frame's first row. */
  readonly first: Int32Array;
  readonly size: Int32Array;
  private knownPartitions: Groups | undefined = undefined;

  constructor(history: History, capacity: number) {
    super(history, capacity);
    this.arrival = new Int32Array(capacity);
    this.first = new Int32Array(capacity);
    this.size = new Int32Array(capacity);
  }

  /** The frames, grouped by partition. Group 0 is for rows without a key, and one group follows for each key. */
  get partitions(): Groups {
    return this.knownPartitions ?? finish(this.partitionsAhead());
  }

  *partitionsAhead(): Work<Groups> {
    const count = this.history.keys.length + 1;
    return (this.knownPartitions ??= yield* Groups.of(count, this.length, (row) => this.partitionAt(row)));
  }

  partitionAt(row: number): number {
    return this.history.arrivals.key[this.arrival[row]!]! + 1;
  }

  /** The places in its partition that a frame covers. */
  rangeAt(row: number): [from: number, to: number] {
    const partition = this.partitionAt(row);
    const from = this.placeAt(this.history.arrivals.frames.first(this.first[row]!));
    return [from, Math.min(from + this.size[row]!, this.partitions.count(partition))];
  }

  /** A frame's own place in its partition. */
  placeAt(row: number): number {
    const { partitions } = this;
    const partition = this.partitionAt(row);
    return countBelow(partitions.count(partition), (place) => partitions.member(partition, place) < row);
  }

  protected handleFor(row: number): Frame {
    return new Frame(this, row);
  }
}

export class Frame extends Handle<Frames> {
  get arrival(): Arrival {
    return this.table.history.arrivals.get(this.table.arrival[this.row]!)!;
  }

  get first(): Arrival {
    return this.table.history.arrivals.get(this.table.first[this.row]!)!;
  }

  get size(): number {
    return this.table.size[this.row]!;
  }

  /** The frame's rows, in order of time. */
  get rows(): List<Arrival> {
    const { table } = this;
    const partition = table.partitionAt(this.row);
    const [from, to] = table.rangeAt(this.row);
    return listOf(to - from, (index) => table.get(table.partitions.member(partition, from + index))!.arrival);
  }
}
