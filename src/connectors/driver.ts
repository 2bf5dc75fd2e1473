// What each system's reader and writer provide. They are loaded when they are first needed.
import { systemMessages } from "../messages/en/systems.ts";
import { CodedError, type Message } from "../messages/message.ts";
import type { OnNote, Rows } from "./capture-text.ts";
import type { Address } from "./connections.ts";
import type { Query, Target } from "./requests.ts";
import type { Write } from "./write.ts";

export const CONNECT_MILLIS = 10_000;
/** How long to wait for a batch to be answered, or for a reader to receive anything. */
export const ANSWER_MILLIS = 30_000;

export type Reader<Q = Query> = (query: Q, address: Address, onNote: OnNote) => Promise<Rows>;

/** The server's refusal of one record, which is therefore not written. */
export interface Rejection {
  /** The server's own words, or ours. */
  reason: Message | string;
  /** True if the server was only busy, so that a retry may succeed. */
  isRetriable?: boolean;
  /** One of several servers gave no answer, so the record may be written after all. It is sent again. */
  isUnanswered?: boolean;
  /** The refusal undid nothing, and did not say how far the server had come. */
  mayBeWritten?: boolean;
  /** True if the record was refused along with others, and need not be the one at fault. */
  isShared?: boolean;
}

export interface Writer {
  /**
   * Sends a batch, and returns each record's rejection, if any. If it throws, any of the records may have been written.
   */
  send(writes: readonly Write[]): Promise<(Rejection | undefined)[]>;
  close(): Promise<unknown> | void;
}

export interface WriterDriver<T = Target> {
  /** Throws for a record that could never be sent. */
  check(target: T, write: Write): unknown;
  /** A warning about a record that is sent anyway. */
  noteOn?(write: Write): Message | undefined;
  connect(target: T, address: Address): Promise<Writer>;
  /** How many of these can go in one batch, if not all. */
  batchLength?(target: T, writes: readonly Write[]): number;
}

export async function within<T>(millis: number, work: Promise<T>): Promise<T> {
  let timer: NodeJS.Timeout | undefined;
  const silence = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new CodedError(systemMessages.noAnswer(millis / 1000))), millis);
  });
  return Promise.race([work, silence]).finally(() => clearTimeout(timer));
}
