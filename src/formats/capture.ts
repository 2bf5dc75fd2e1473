// The rows that a connector read, as a file. docs/connectors.md describes the format.
import { fileMessages } from "../messages/en/files.ts";
import type { Physical, RowType } from "../types/model/physical.ts";
import { Row } from "../types/rows/row.ts";
import { RowKind } from "../types/rows/row-base.ts";
import { FormatError } from "./remark.ts";
import { decodeText } from "./text-decoding.ts";

export const CAPTURE_EXTENSION = ".capture";
export const CAPTURE_FORMAT = { format: "tidemark-capture", version: 1 };

export interface CaptureHeader {
  partitions: number;
  type: RowType;
}

export interface CapturedRecord {
  partition: number;
  /** The timestamp of a Kafka message. */
  timestamp?: number;
  row: Row;
}

export interface Capture extends CaptureHeader {
  records: CapturedRecord[];
}

/** Reads a value from a JSON cell. Numbers that JSON cannot hold are stored as text. */
function valueOf(type: Physical, cell: unknown): unknown {
  if (cell === null) return null;
  const cells = cell as unknown[];
  if (type.kind === "row")
    return Row.from(
      RowKind.INSERT,
      type.fields.map((field, position) => valueOf(field, cells[position])),
      type.names,
    );
  if (type.kind === "list" || type.kind === "objectArray") return cells.map((item) => valueOf(type.element, item));
  if (typeof cell !== "string") return cell;
  if (type.kind === "Long" || type.kind === "BigInteger") return BigInt(cell);
  if (type.kind === "Double" || type.kind === "Float") return Number(cell);
  return /^(Sql|Date|Timestamp|Instant)/.test(type.kind) ? new Date(cell) : cell;
}

export function captureHeader(name: string, bytes: Uint8Array): CaptureHeader {
  try {
    const end = bytes.indexOf("\n".charCodeAt(0));
    const { format, version, partitions, type } = JSON.parse(
      decodeText(name, end < 0 ? bytes : bytes.subarray(0, end), {}),
    );
    const isKnown = format === CAPTURE_FORMAT.format && version === CAPTURE_FORMAT.version;
    if (isKnown && Number.isInteger(partitions) && partitions > 0 && type.kind === "row") return { partitions, type };
  } catch {
    // A header that does not parse gets the same message as one in another format.
  }
  throw new FormatError(name, { line: 1, message: fileMessages.unknownCapture() });
}

export function parseCapture(name: string, bytes: Uint8Array): Capture {
  const header = captureHeader(name, bytes);
  const records = decodeText(name, bytes, {})
    .split("\n")
    .flatMap((line, index) => {
      if (index === 0 || !line.trim()) return [];
      try {
        const { partition, timestamp, row } = JSON.parse(line);
        return { partition, timestamp, row: valueOf(header.type, row) as Row };
      } catch {
        throw new FormatError(name, { line: index + 1, message: fileMessages.brokenCapture() });
      }
    });
  return { ...header, records };
}
