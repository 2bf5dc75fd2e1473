import { type Extent, RunClock } from "../engine/clock.ts";
import { defaultArrival, type LineBlock, pacedExtent, type PipedLines } from "../engine/sources/feed.ts";
import { LineSplitter } from "../formats/line-splitter.ts";
import { FormatError, problemOf } from "../formats/remark.ts";
import { ChunkDecoder, withPlainBreaks } from "../formats/text-decoding.ts";
import type { Message } from "../messages/message.ts";
import type { JobDescription } from "../trace/job.ts";

/** Reading pauses when this many bytes are waiting, which gives the writer backpressure. */
const MOST_WAITING_BYTES = 2 ** 20;

/** One of the sources that read a pipe. Each has its own delimiter. */
interface Listener {
  source: number;
  splitter: LineSplitter;
  waiting: LineBlock[];
  /** How many lines have been read, and how many of those have been taken. */
  read: number;
  count: number;
  horizon: number;
  /** More lines are taken when the run's clock reaches this time, which lies within the latest batch. */
  nextTake: number;
}

/** Reads the lines of one socket's address while the run is under way. */
export class PipeReader {
  /** Resolves once there is a line, or there will be none. Only then is it known when the clock starts. */
  readonly hasBegun: Promise<void>;
  private readonly listeners: Listener[];
  private readonly clock: RunClock;
  private waitingBytes = 0;
  private hasEnded = false;
  private problem: Message | undefined = undefined;
  private resume = (): void => {};

  constructor(name: string, chunks: AsyncIterable<Uint8Array>, job: JobDescription) {
    this.clock = new RunClock([], job, 0);
    this.listeners = job.operators
      .filter(({ source }) => source?.input === name)
      .map(({ id, source }) => {
        const splitter = new LineSplitter(withPlainBreaks(source!.delimiter!));
        return { source: id, splitter, waiting: [], read: 0, count: 0, horizon: 0, nextTake: -Infinity };
      });
    this.hasBegun = new Promise((begin) => void this.read(name, chunks, begin));
  }

  /** The times that the lines taken so far cover. */
  get extents(): Extent[] {
    return this.listeners.flatMap(({ count, horizon }) => {
      const extent = pacedExtent(count);
      return horizon === Infinity ? (extent ?? []) : { first: 0, last: 0, ...extent, horizon };
    });
  }

  /** Returns the lines that have come since the last call, unless the run is too far behind. */
  take(reached: number): PipedLines[] {
    const taken = this.listeners
      .filter(({ waiting, horizon }) => horizon < Infinity && (waiting.length > 0 || this.hasEnded))
      .filter(({ nextTake }) => reached >= nextTake)
      .map((listener) => this.takeFor(listener));
    if (this.listeners.some(({ waiting }) => waiting.length === 0)) {
      this.waitingBytes = 0;
      this.resume();
    }
    return taken;
  }

  private takeFor(listener: Listener): PipedLines {
    const { source, waiting: blocks } = listener;
    const { problem, hasEnded } = this;
    const count = listener.read + (problem ? 1 : 0);
    // Either another line comes next, or the end of the input.
    const [last, next] = [defaultArrival(undefined, count - 1), defaultArrival(undefined, count)];
    const horizon = hasEnded ? Infinity : Math.min(next, this.clock.endAfter(last));
    Object.assign(listener, { waiting: [], count, horizon, nextTake: listener.horizon });
    return { source, blocks, count, horizon, problem };
  }

  private async read(name: string, chunks: AsyncIterable<Uint8Array>, begin: () => void): Promise<void> {
    const { listeners } = this;
    const decoder = new ChunkDecoder(name, {});
    try {
      for await (const chunk of chunks) {
        this.add(decoder.push(chunk));
        if (listeners.some(({ waiting }) => waiting.length > 0)) begin();
        this.waitingBytes += chunk.length;
        if (this.waitingBytes >= MOST_WAITING_BYTES && listeners.every(({ waiting }) => waiting.length > 0))
          await new Promise<void>((resume) => (this.resume = resume));
      }
      this.add(decoder.end());
      for (const listener of listeners) if (listener.splitter.rest !== "") addLines(listener, [listener.splitter.rest]);
    } catch (error) {
      // The lines before it have already been processed, so the error has to say where reading stopped.
      const line = listeners[0]!.read + 1;
      const isPlaced = error instanceof FormatError && line > 1;
      this.problem = problemOf(isPlaced ? new FormatError(name, { ...error.remark, line }) : error);
    }
    this.hasEnded = true;
    begin();
  }

  private add(text: string): void {
    for (const listener of this.listeners) addLines(listener, listener.splitter.push(text));
  }
}

function addLines(listener: Listener, lines: readonly string[]): void {
  if (lines.length === 0) return;
  listener.waiting.push({ firstRow: listener.read, text: lines.join(listener.splitter.delimiter) });
  listener.read += lines.length;
}
