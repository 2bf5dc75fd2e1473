import { DataOutput } from "../../binary/data-output.ts";
import type { ExchangeMessage } from "./messages.ts";

const DOUBLE_BYTES = Float64Array.BYTES_PER_ELEMENT;

/**
 * Gathers the messages for one worker, and copies their segments into one buffer. Making, posting and collecting a buffer
 * costs about the same whatever its size.
 */
export class Outbox {
  private messages: ExchangeMessage[] = [];
  private readonly gathered = new DataOutput();
  private weight = 0;

  constructor(
    private readonly post: (messages: ExchangeMessage[], buffer: ArrayBuffer) => void,
    /** The size of a full segment, which is also the weight of a credit message. */
    private readonly segmentBytes: number,
    private readonly batchBytes: number,
  ) {}

  /** Queues a message. A segment's arrays are copied, so the sender may overwrite them once this returns. */
  add(message: ExchangeMessage): void {
    this.messages.push(message);
    if (message.kind === "segment") {
      const { bytes, columns } = message;
      const { gathered } = this;
      gathered.writeBytes(new Uint8Array(columns.buffer, columns.byteOffset, columns.byteLength));
      gathered.writeBytes(bytes);
      gathered.writeZeros(paddingAfter(bytes));
      this.weight += bytes.length;
    } else if (message.kind === "credit") this.weight += this.segmentBytes;
    if (this.weight >= this.batchBytes) this.flush();
  }

  flush(): void {
    const { messages, gathered } = this;
    if (messages.length === 0) return;
    // Unlike `slice`, this does not fill the copy with zeros first.
    const { buffer } = new Uint8Array(gathered.bytes.subarray(0, gathered.length));
    let start = 0;
    for (const message of messages) {
      if (message.kind !== "segment") continue;
      message.columns = new Float64Array(buffer, start, message.columns.length);
      message.bytes = new Uint8Array(buffer, start + message.columns.byteLength, message.bytes.length);
      start = message.bytes.byteOffset + message.bytes.length + paddingAfter(message.bytes);
    }
    [this.messages, this.weight, gathered.length] = [[], 0, 0];
    this.post(messages, buffer);
  }
}

/** Columns have to start at a multiple of a double's size. */
function paddingAfter(bytes: Uint8Array): number {
  return -bytes.length & (DOUBLE_BYTES - 1);
}
