import type { SourceSpec } from "../../api/graph.ts";
import { engineMessages } from "../../messages/en/engine.ts";
import { CodedError } from "../../messages/message.ts";
import { checkFiniteInstant } from "../../time/instant.ts";
import { Column } from "../../trace/column.ts";
import { quote } from "../../types/text/show.ts";
import type { Extent } from "../clock.ts";
import { defaultArrival, pacedExtent } from "./feed.ts";

/** A source's records, which the user's functions visit before the run. */
export interface Visitable {
  readonly count: number;
  visit(visitor: (record: unknown, row: number) => void): void;
}

/** Steps through a schedule's rows. It starts before the first. */
export interface ScheduleCursor {
  row: number;
  ms: number;
  partition: number;
  /** Returns false past the last row. */
  advance(): boolean;
}

/**
 * Says when each row of a source arrives, and in which partition. It calls the user's functions once, and stores their
 * results compactly.
 */
export class Schedule {
  readonly extent: Extent | undefined;
  /** Whether rows arrive in their own order. */
  readonly isInOrder: boolean = true;
  private readonly count: number;
  private readonly answers = { arrivals: new Column(), partitions: new Column() };

  constructor(
    records: Visitable,
    private readonly options: SourceSpec["options"],
  ) {
    const { arrival, partitions = 1, partition } = options;
    this.count = records.count;
    this.extent = pacedExtent(records.count);
    if (arrival === undefined && !partition) return;

    const extent = { first: Infinity, last: -Infinity, count: records.count };
    let isInOrder = true;
    records.visit((record, row) => {
      if (arrival !== undefined) {
        const ms = checkFiniteInstant(arrival(record, row), "arrival");
        this.answers.arrivals.push(ms);
        isInOrder &&= ms >= extent.last;
        extent.first = Math.min(extent.first, ms);
        extent.last = Math.max(extent.last, ms);
      }
      if (partition) this.answers.partitions.push(checkPartition(partition(record, row), partitions));
    });
    this.isInOrder = isInOrder;
    if (extent.first < Infinity) this.extent = extent;
  }

  cursor(): ScheduleCursor {
    const { count, answers } = this;
    const { arrival, partitions = 1, partition } = this.options;
    return {
      row: -1,
      ms: -Infinity,
      partition: 0,
      advance() {
        const row = (this.row = Math.min(this.row + 1, count));
        if (row === count) return false;
        this.ms = arrival ? answers.arrivals.at(row) : defaultArrival(undefined, row);
        this.partition = partition ? answers.partitions.at(row) | 0 : row % partitions;
        return true;
      },
    };
  }
}

function checkPartition(partition: number, count: number): number {
  if (Number.isInteger(partition) && partition >= 0 && partition < count) return partition;
  throw new CodedError(engineMessages.badPartition(count - 1, quote(partition)));
}
