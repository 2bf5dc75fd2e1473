import { DataOutput } from "./data-output.ts";

/** An output whose bytes leave as segments of one size, cut wherever that falls: in a record, or in one of its numbers. */
export class SegmentedOutput extends DataOutput {
  constructor(private readonly segmentBytes: number) {
    super();
  }

  /** Whether some segment is full. One that is just full is held back, so that the last byte written is always here. */
  get hasFullSegment(): boolean {
    return this.length > this.segmentBytes;
  }

  takeFullSegments(): ArrayBuffer[] {
    const full: ArrayBuffer[] = [];
    let start = 0;
    for (; this.length - start > this.segmentBytes; start += this.segmentBytes)
      full.push(this.bytes.buffer.slice(start, start + this.segmentBytes));
    this.bytes.copyWithin(0, start, this.length);
    this.length -= start;
    return full;
  }

  /** What there is of the last segment. */
  takeRest(): ArrayBuffer {
    const rest = this.bytes.buffer.slice(0, this.length);
    this.length = 0;
    return rest;
  }
}
