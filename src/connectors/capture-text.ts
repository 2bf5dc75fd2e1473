import { CAPTURE_FORMAT, type CaptureHeader } from "../formats/capture.ts";
import { CellError } from "./cells.ts";

/** A capture is held in memory, as one text. */
const MOST_RECORDS = 2_000_000;
const MOST_BYTES = 256 * 2 ** 20;
const NARROW_IT = "Read a part of it, with a filter or a range.";

export interface ReadRecord {
  partition: number;
  timestamp?: number;
  cells: unknown[];
}

/** What a reader gives. */
export interface Rows extends CaptureHeader {
  records: ReadRecord[];
}

/** Counts what all the splits of one source read, so that a large one is refused before it fills the memory. */
export function readingLimit(): (bytes: number) => void {
  let [records, total] = [0, 0];
  return (bytes) => {
    if (++records > MOST_RECORDS)
      throw new Error(`This source has over ${MOST_RECORDS.toLocaleString("en")} records. ${NARROW_IT}`);
    if ((total += bytes) > MOST_BYTES)
      throw new Error(`This source has over ${MOST_BYTES / 2 ** 20} MiB. ${NARROW_IT}`);
  };
}

/** `row` counts from 0. */
export function atRow<T>(row: number, place: string | undefined, convert: () => T): T {
  try {
    return convert();
  } catch (error) {
    if (!(error instanceof CellError)) throw error;
    throw new Error(`Row ${row + 1}${place ? ` (${place})` : ""}, column ${error.path.join(".")}: ${error.message}`, {
      cause: error,
    });
  }
}

export function captureBytes({ partitions, type, records }: Rows): Uint8Array {
  const lines = [
    { ...CAPTURE_FORMAT, partitions, type },
    ...records.map(({ partition, timestamp, cells }) => ({ partition, timestamp, row: cells })),
  ];
  return new TextEncoder().encode(lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
}
