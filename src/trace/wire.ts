import { type ByteNote, ByteNotes } from "../binary/byte-notes.ts";
import { createSerializer } from "../binary/create-serializer.ts";
import { DataInput } from "../binary/data-input.ts";
import { BinarySection, MemorySegment } from "../binary/memory-segment.ts";
import { readElement } from "../binary/stream-element.ts";
import { NOTHING, type Physical } from "../types/model/physical.ts";
import { READER_CLASSES } from "./log-reader.ts";

/** The trace's copy of a segment that crossed a channel. */
export interface CapturedSegment {
  bytes: ArrayBuffer;
  /** For each element that ends in the segment, its record's id, or a negative number if it is not a record. */
  records: number[];
  types: { element: number; type: Physical }[];
}

/** A record, watermark or status among a channel's bytes. */
export interface WireElement {
  start: number;
  end: number;
  /** The record's id, which is negative for a watermark or a status. */
  record: number;
  type: Physical;
}

export interface DecodedElement {
  /** The notes' positions are offsets into the channel's bytes. */
  notes: ByteNote[];
  content:
    { kind: "record"; value: unknown } | { kind: "watermark"; watermark: number } | { kind: "status"; idle: boolean };
}

/** The bytes that one channel carried, read again by the engine's own deserializers. */
export class Wire {
  readonly bytes: Uint8Array;
  /** Where each segment starts and ends. A last segment that only ends the input has no bytes, and is left out. */
  readonly segments: { start: number; end: number }[] = [];
  /** The elements that were captured whole. */
  readonly elements: WireElement[] = [];
  private readonly decoded = new WeakMap<WireElement, DecodedElement>();

  constructor(captured: readonly CapturedSegment[]) {
    let end = 0;
    for (const { bytes } of captured)
      if (bytes.byteLength > 0) this.segments.push({ start: end, end: (end += bytes.byteLength) });
    this.bytes = new BinarySection(
      captured.map(({ bytes }) => new MemorySegment(new Uint8Array(bytes))),
      0,
      end,
    ).toBytes();

    const input = new DataInput(this.bytes);
    let type = NOTHING;
    for (const { records, types } of captured) {
      const changes = new Map(types.map((change) => [change.element, change.type]));
      records.forEach((record, element) => {
        const start = input.position;
        type = changes.get(element) ?? type;
        input.readSection(input.readInt());
        this.elements.push({ start, end: input.position, record, type });
      });
    }
  }

  decode(element: WireElement): DecodedElement {
    let decoded = this.decoded.get(element);
    if (decoded) return decoded;
    const input = new DataInput(this.bytes.subarray(element.start, element.end));
    const { all } = (input.notes = new ByteNotes(0));
    let content!: DecodedElement["content"];
    readElement(input, createSerializer(element.type, READER_CLASSES), {
      onRecord: (value) => (content = { kind: "record", value }),
      onWatermark: (watermark) => (content = { kind: "watermark", watermark }),
      onStatus: (idle) => (content = { kind: "status", idle }),
    });
    decoded = {
      content,
      notes: all.map((note) => ({ ...note, start: note.start + element.start, end: note.end + element.start })),
    };
    this.decoded.set(element, decoded);
    return decoded;
  }
}
