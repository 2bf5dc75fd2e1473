import { JavaObject } from "../../../runtime/object.ts";
import type { Specialized } from "../functions.ts";
import { illegalState } from "../iteration.ts";

/** What comes before `Stream` in a stream's name. */
export type StreamKind = Specialized | "";

/** The number of elements, where that is known without running the stages. */
type Count = (() => number) | undefined;

/** A stream. Each stage is a generator, so an element goes through them all before the next one is read. */
export class Pipeline<T = unknown> extends JavaObject {
  /** The state that all stages of one stream share. */
  shared = { isParallel: false, closers: [] as { run(): void }[] };
  private isUsed = false;

  constructor(
    private readonly elements: Iterable<T>,
    readonly knownCount: Count = Array.isArray(elements) ? () => elements.length : undefined,
  ) {
    super();
  }

  /** A stream can be read only once. */
  take(): Iterable<T> {
    if (this.isUsed) throw illegalState("stream has already been operated upon or closed");
    this.isUsed = true;
    return this.elements;
  }

  followedBy<R>(kind: StreamKind, stage: (elements: Iterable<T>) => Iterable<R>, count?: Count): Pipeline<R> {
    return Object.assign(new STREAMS[kind](stage(this.take()), count) as Pipeline<R>, { shared: this.shared });
  }

  close(): void {
    this.isUsed = true;
    for (const closer of this.shared.closers.splice(0)) closer.run();
  }
}

export const STREAMS: Record<StreamKind, typeof Pipeline<unknown>> = {
  "": class extends Pipeline {},
  Int: class extends Pipeline {},
  Long: class extends Pipeline {},
  Double: class extends Pipeline {},
};

export const streamOf = (elements: Iterable<unknown>): Pipeline => new STREAMS[""](elements);
export const intStreamOf = (elements: Iterable<number>): Pipeline => new STREAMS.Int(elements);
export const longStreamOf = (elements: Iterable<number | bigint>): Pipeline => new STREAMS.Long(elements);
export const doubleStreamOf = (elements: Iterable<number>): Pipeline => new STREAMS.Double(elements);
