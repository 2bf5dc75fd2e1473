import type { ExchangeMessage } from "./messages.ts";

/** Gathers the messages for one other worker, since posting a batch costs little more than posting one. */
export class Outbox {
  private messages: ExchangeMessage[] = [];
  private bytes = 0;

  constructor(
    private readonly post: (messages: ExchangeMessage[]) => void,
    /** A credit counts as a full segment. */
    private readonly segmentBytes: number,
    private readonly batchBytes: number,
  ) {}

  add(message: ExchangeMessage): void {
    this.messages.push(message);
    if (message.kind === "segment") this.bytes += message.bytes.byteLength;
    else if (message.kind === "credit") this.bytes += this.segmentBytes;
    if (this.bytes >= this.batchBytes) this.flush();
  }

  flush(): void {
    const { messages } = this;
    if (messages.length === 0) return;
    [this.messages, this.bytes] = [[], 0];
    this.post(messages);
  }
}
