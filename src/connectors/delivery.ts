import { setTimeout as sleep } from "node:timers/promises";
import { systemMessages } from "../messages/en/systems.ts";
import { CodedError, type Message } from "../messages/message.ts";
import { type Address, type Connections, messageFrom } from "./connections.ts";
import { ANSWER_MILLIS, CONNECT_MILLIS, type Rejection, within, type Writer, type WriterDriver } from "./driver.ts";
import type { WriteReport } from "./report.ts";
import { parseTarget, SYSTEM_NAMES, type Target, type TargetOf } from "./requests.ts";
import { parseWrite, type Write } from "./write.ts";

const FIRST_PAUSE_MILLIS = 250;
const LONGEST_PAUSE_MILLIS = 8000;
/** The largest batch. Servers refuse requests that are much larger. */
const MOST_BATCH_BYTES = 2 ** 19;

const DRIVERS: { [S in Target["system"]]: () => Promise<{ driver: WriterDriver<TargetOf<S>> }> } = {
  mysql: () => import("./mysql/writer.ts"),
  kafka: () => import("./kafka/writer.ts"),
  redis: () => import("./redis/writer.ts"),
  elasticsearch: () => import("./elasticsearch/writer.ts"),
};

interface Pending {
  /** The record's position at this sink, from 1. */
  record: number;
  write: Write;
  bytes: number;
  isUnanswered?: boolean;
  rejection?: Rejection;
}

/**
 * Takes one sink's records to its system in order, in batches, and tracks the outcome of each. After a failure it sends
 * no more.
 */
export class Delivery {
  readonly report: WriteReport = { written: 0, unknown: 0, notWritten: 0, mayRepeat: false, gaps: [] };
  private writer: Writer | undefined = undefined;
  private count = 0;

  private constructor(
    private readonly target: Target,
    private readonly address: Address,
    private readonly driver: WriterDriver,
  ) {}

  /** A wrong address or password fails here, before anything is written. */
  static async open(json: string, connections: Connections): Promise<Delivery> {
    const target = parseTarget(json);
    const address = connections.addressOf(target.connection, target.system);
    const delivery = new Delivery(target, address, (await DRIVERS[target.system]()).driver as WriterDriver);
    await delivery.connected().catch((error) => Promise.reject(new CodedError(delivery.explain(error))));
    return delivery;
  }

  /** Resolves once each record has been answered or given up. Waiting for this is what holds a run back. */
  async write(texts: readonly string[]): Promise<void> {
    const all = texts.map((text): Pending => ({
      record: ++this.count,
      write: parseWrite(text),
      bytes: Buffer.byteLength(text),
    }));
    let start = 0;
    while (start < all.length && !this.report.failure) {
      const batch = this.nextBatch(all.slice(start, start + this.target.batchSize));
      start += batch.length;
      if (batch.length > 0) await this.deliver(batch);
    }
    all.slice(start).forEach((pending) => this.giveUp(pending));
  }

  async close(): Promise<void> {
    const { writer } = this;
    this.writer = undefined;
    // Every answer is in, so an error in closing does not matter.
    await within(CONNECT_MILLIS, (async () => writer?.close())()).catch(() => {});
  }

  private async connected(): Promise<Writer> {
    return (this.writer ??= await within(ANSWER_MILLIS, this.driver.connect(this.target, this.address)));
  }

  /** Words a failure. `cause` is an error, or a rejection's reason. */
  private explain(cause: unknown): Message {
    const { system, connection } = this.target;
    const isWorded = typeof cause === "object" && !(cause instanceof Error);
    const problem = isWorded ? (cause as Message) : messageFrom(cause, this.address);
    return systemMessages.writeFailed(SYSTEM_NAMES[system], connection, problem);
  }

  /** Takes the next batch. It ends before a record that cannot be sent, so that all earlier records are written. */
  private nextBatch(candidates: readonly Pending[]): Pending[] {
    const batch: Pending[] = [];
    let bytes = 0;
    for (const pending of candidates) {
      if ((bytes += pending.bytes) > MOST_BATCH_BYTES && batch.length > 0) break;
      try {
        this.driver.check(this.target, pending.write);
      } catch (error) {
        if (batch.length === 0) this.report.failure = { message: this.explain(error), record: pending.record };
        break;
      }
      this.report.note ??= this.driver.noteOn?.(pending.write);
      batch.push(pending);
    }
    return batch.length
      ? batch.slice(
          0,
          this.driver.batchLength?.(
            this.target,
            batch.map(({ write }) => write),
          ),
        )
      : batch;
  }

  private async deliver(batch: readonly Pending[]): Promise<void> {
    let waiting = batch;
    for (let retry = 0; ; retry++) {
      const fault = await this.attempt(waiting);
      const left = waiting.filter(({ rejection }) => fault !== undefined || rejection);
      this.report.written += waiting.length - left.length;
      waiting = left;
      if (waiting.length === 0) return;
      const refused = waiting.find(({ rejection }) => rejection && !rejection.isRetriable && !rejection.isUnanswered);
      if (refused || retry === this.target.retries) {
        const isAlone =
          refused && (batch.length === 1 || (!refused.rejection!.isShared && waiting.length < batch.length));
        this.report.failure = {
          message: this.explain(fault ?? (refused ?? waiting[0]!).rejection!.reason),
          record: isAlone ? refused.record : undefined,
        };
        return waiting.forEach((pending) => this.giveUp(pending));
      }
      await sleep(Math.min(LONGEST_PAUSE_MILLIS, FIRST_PAUSE_MILLIS * 2 ** retry));
    }
  }

  /** Sends a batch once, and returns the error if no answer came. */
  private async attempt(batch: readonly Pending[]): Promise<unknown> {
    let isSent = false;
    try {
      const writer = await this.connected();
      isSent = true;
      this.report.mayRepeat ||= batch.some(({ isUnanswered }) => isUnanswered);
      const rejections = await within(ANSWER_MILLIS, writer.send(batch.map(({ write }) => write)));
      for (const [place, pending] of batch.entries()) {
        pending.rejection = rejections[place];
        pending.isUnanswered ||= pending.rejection?.isUnanswered || pending.rejection?.mayBeWritten;
      }
      return undefined;
    } catch (error) {
      for (const pending of batch) pending.isUnanswered ||= isSent;
      await this.close();
      return error;
    }
  }

  private giveUp({ record, isUnanswered }: Pending): void {
    const { report } = this;
    report[isUnanswered ? "unknown" : "notWritten"]++;
    const last = report.gaps.at(-1);
    if (last?.[1] === record - 1) last[1] = record;
    else report.gaps.push([record, record]);
  }
}
