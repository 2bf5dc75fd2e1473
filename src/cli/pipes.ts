import { isUtf8 } from "node:buffer";
import { createReadStream, fstatSync } from "node:fs";
import { Socket } from "node:net";
import type { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { openFile } from "./files.ts";

const SIGNALS = ["SIGINT", "SIGTERM"] as const;
/** Ctrl-C also ends the writer, and the pipe may close before the signal gets here. That is not the end of the input. */
const SIGNAL_DELAY_MILLIS = 25;
const PATIENCE_MILLIS = 1000;
const NEWLINE = 0x0a;

/** The streams that feed a run's sockets. While one is open, a first Ctrl-C lets the run finish the lines that it has. */
export class Pipes {
  private readonly controller = new AbortController();
  private readonly open = new Set<Readable>();
  private isListening = false;
  private notice: NodeJS.Timeout | undefined = undefined;

  /** Aborts when a signal interrupts the run. The reason is the signal's name. */
  get interruption(): AbortSignal {
    return this.controller.signal;
  }

  /** Reads a file or a named pipe, or else standard input. */
  async read(path?: string): Promise<AsyncIterable<Uint8Array>> {
    const stream = path === undefined ? process.stdin : await streamOf(path);
    this.open.add(stream);
    return this.chunksOf(stream);
  }

  /** Starts to catch signals, which would otherwise end the process at once. */
  catchSignals(): void {
    if (this.isListening) return;
    this.isListening = true;
    for (const signal of SIGNALS) process.on(signal, this.interrupt);
  }

  /** Closes the streams, so that a writer that stays connected does not keep the process alive. */
  close(): void {
    clearTimeout(this.notice);
    this.releaseSignals();
    for (const stream of this.open) stream.destroy();
  }

  private async *chunksOf(stream: Readable): AsyncIterable<Uint8Array> {
    try {
      for await (const chunk of stream as AsyncIterable<Buffer>) yield* piecesOf(chunk);
      await sleep(SIGNAL_DELAY_MILLIS);
    } finally {
      this.open.delete(stream);
    }
  }

  private readonly interrupt = (signal: NodeJS.Signals): void => {
    this.releaseSignals();
    if (this.open.size === 0) return void process.kill(process.pid, signal);
    this.controller.abort(signal);
    this.notice = setTimeout(
      () => console.error("Finishing the lines that were read. Press Ctrl-C again to stop at once."),
      PATIENCE_MILLIS,
    );
  };

  private releaseSignals(): void {
    for (const signal of SIGNALS) process.off(signal, this.interrupt);
  }
}

async function streamOf(path: string): Promise<Readable> {
  const fd = await openFile(path);
  // A file's stream would block a thread on a quiet pipe, and the process could not exit.
  return fstatSync(fd).isFIFO() ? new Socket({ fd, writable: false }) : createReadStream(path, { fd });
}

/**
 * Splits a chunk at line breaks until each piece is valid UTF-8 or a single line, so that an invalid byte spoils no
 * earlier line.
 */
function piecesOf(chunk: Buffer): Buffer[] {
  if (isUtf8(chunk)) return [chunk];
  const cut = chunk.lastIndexOf(NEWLINE, (chunk.length >> 1) - 1) + 1 || chunk.indexOf(NEWLINE) + 1;
  if (cut === 0 || cut === chunk.length) return [chunk];
  return [...piecesOf(chunk.subarray(0, cut)), ...piecesOf(chunk.subarray(cut))];
}
