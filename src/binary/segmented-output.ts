import { DataOutput } from "./data-output.ts";

/** Receives a segment's bytes, which are overwritten once the call returns. */
type Take = (bytes: Uint8Array) => void;

/** An output whose bytes leave as segments of one size, cut wherever that falls: in a record, or in one of its numbers. */
export class SegmentedOutput extends DataOutput {
  constructor(private readonly segmentBytes: number) {
    super();
  }

  /**
   * Whether a segment is ready to send. A segment that is exactly full is held back, so that the last byte written is
   * always here.
   */
  get hasFullSegment(): boolean {
    return this.length > this.segmentBytes;
  }

  takeFullSegments(take: Take): void {
    let start = 0;
    for (; this.length - start > this.segmentBytes; start += this.segmentBytes)
      take(this.bytes.subarray(start, start + this.segmentBytes));
    this.bytes.copyWithin(0, start, this.length);
    this.length -= start;
  }

  /** Passes on the last, partly filled segment. */
  takeRest(take: Take): void {
    take(this.bytes.subarray(0, this.length));
    this.length = 0;
  }
}
