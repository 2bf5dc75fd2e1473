import { FormatError } from "../../formats/remark.ts";
import { sqlConnectorMessages } from "../../messages/en/sql-connector.ts";
import { Column } from "../../trace/column.ts";
import { showText } from "../../types/text/show.ts";
import { textOf } from "./formats/json-values.ts";
import type { Delivery, OpenedFile } from "./message-file.ts";

const MOST_PARTITIONS = 1024;
/** The latest time that a JavaScript `Date` can hold. */
const LATEST = 8.64e15;

export type MessageSource = Pick<OpenedFile, "batches" | "deliveryOf" | "input">;

/** When each of a table's messages arrives, and where. Messages are counted from 0, through all of its files. */
export class Deliveries<File extends MessageSource = OpenedFile> {
  count = 0;
  partitionCount = 1;
  hasArrivals = false;
  readonly arrivals = new Column();
  readonly partitions = new Column();
  readonly timestamps = new Column();
  readonly offsets = new Column();
  /** For each file, the number of the message after its last. */
  private readonly ends: number[] = [];

  constructor(
    readonly files: readonly File[],
    hasPartitions: boolean,
    pace: number,
  ) {
    const sizes: number[] = [];
    let arrival = 0 - pace;
    for (const { batches, deliveryOf, input } of files) {
      for (const { records, lines } of batches) {
        for (let index = 0; index < records.length; index++) {
          const delivery = deliveryOf(records[index]!);
          const given = delivery && checked(delivery, input.name, lines[index]!);
          const partition = (hasPartitions && given?.partition) || 0;
          this.hasArrivals ||= given?.arrival !== undefined;
          this.arrivals.push((arrival = given?.arrival ?? arrival + pace));
          this.timestamps.push(given?.timestamp ?? arrival);
          this.partitions.push(partition);
          this.offsets.push((sizes[partition] = (sizes[partition] ?? 0) + 1) - 1);
        }
        this.count += records.length;
      }
      this.ends.push(this.count);
    }
    this.partitionCount = Math.max(1, sizes.length);
  }

  fileOf(message: number): File {
    return this.files[this.files.length === 1 ? 0 : this.ends.findIndex((end) => message < end)]!;
  }
}

function checked(
  delivery: Delivery,
  file: string,
  line: number,
): Partial<Record<"arrival" | "partition" | "timestamp", number>> {
  function integer(name: keyof Delivery, least: number, most: number): number | undefined {
    const written = delivery[name];
    if (written === undefined || written === null) return undefined;
    const value = /^-?\d+$/.test(textOf(written)) ? Number(written) : NaN;
    if (value >= least && value <= most) return value;
    const shown = showText(textOf(written), 80);
    const message =
      name === "_partition"
        ? sqlConnectorMessages.badPartition(most, shown)
        : sqlConnectorMessages.badInstant(name, shown);
    throw new FormatError(file, { line, message });
  }
  return {
    arrival: integer("_arrival", -LATEST, LATEST),
    partition: integer("_partition", 0, MOST_PARTITIONS - 1),
    timestamp: integer("_timestamp", -LATEST, LATEST),
  };
}
