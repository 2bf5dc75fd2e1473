import { CAPTURE_FORMAT, type CaptureHeader } from "../formats/capture.ts";
import { systemMessages } from "../messages/en/systems.ts";
import { CodedError, type Message } from "../messages/message.ts";
import { CellError } from "./cells.ts";

/** The most records in a capture, which is held in memory as one string. */
const MOST_RECORDS = 2_000_000;
const MOST_BYTES = 256 * 2 ** 20;

export interface ReadRecord {
  partition: number;
  timestamp?: number;
  cells: unknown[];
}

/** What a reader gives. */
export interface Rows extends CaptureHeader {
  records: ReadRecord[];
}

/** Receives a note that a read leaves something out or waits, which is not a failure. */
export type OnNote = (note: Message) => void;

/** Counts what all the splits of one source read, so that a large one is refused before it fills the memory. */
export function readingLimit(): (bytes: number) => void {
  let [records, total] = [0, 0];
  return (bytes) => {
    if (++records > MOST_RECORDS) throw new CodedError(systemMessages.tooManyRecords(MOST_RECORDS));
    if ((total += bytes) > MOST_BYTES) throw new CodedError(systemMessages.tooManyBytes(MOST_BYTES / 2 ** 20));
  };
}

/** Runs a conversion, and adds the row's place to any error about a cell. `row` counts from 0. */
export function atRow<T>(row: number, place: (() => Message | string) | undefined, convert: () => T): T {
  try {
    return convert();
  } catch (error) {
    if (!(error instanceof CellError)) throw error;
    throw new CodedError(systemMessages.inCell(row + 1, place?.() ?? "", error.path.join("."), error.coded), {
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
