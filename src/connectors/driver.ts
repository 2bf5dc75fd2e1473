// What each system's reader and writer provide. They are loaded when they are first needed.
import { systemMessages } from "../messages/en/systems.ts";
import { CodedError, type Message } from "../messages/message.ts";
import type { OnNote, Rows } from "./capture-text.ts";
import type { Address } from "./connections.ts";
import type { Query, Target } from "./requests.ts";
import type { Write } from "./write.ts";

export const CONNECT_MILLIS = 10_000;
/** For one batch to be answered, or for a reader to hear anything. */
export const ANSWER_MILLIS = 30_000;

export type Reader<Q = Query> = (query: Q, address: Address, onNote: OnNote) => Promise<Rows>;

/** The server said no to one record, so it is not written. */
export interface Rejection {
  /** The server's own words, or ours. */
  reason: Message | string;
  /** The server was only busy. */
  mayPass?: boolean;
  /** One of several servers gave no answer, so the record may be written after all. It is sent again. */
  isUnanswered?: boolean;
  /** The refusal undid nothing, and did not say how far the server had come. */
  mayBeWritten?: boolean;
  /** It was refused along with others, and need not be the one at fault. */
  isShared?: boolean;
}

export interface Writer {
  /** Gives each record's rejection, if it had one. If it throws, any of them may have been written. */
  send(writes: readonly Write[]): Promise<(Rejection | undefined)[]>;
  close(): Promise<unknown> | void;
}

export interface WriterDriver<T = Target> {
  /** Throws for a record that could never be sent. */
  check(target: T, write: Write): unknown;
  /** What to warn of about a record that is sent all the same. */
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
