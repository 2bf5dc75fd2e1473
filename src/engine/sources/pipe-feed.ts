import { CodedError } from "../../messages/message.ts";
import { NO_TIMESTAMP } from "../../time/instant.ts";
import { MovingStamp, type Stamp } from "../../trace/stamp.ts";
import type { Extent } from "../clock.ts";
import {
  DEFAULT_PACE,
  type Feed,
  type FeedPosition,
  type FeedTarget,
  type LiveInput,
  pacedExtent,
  type PipedLines,
  type RowPlace,
} from "./feed.ts";

/** A socket's lines as they come, each at the time that it would have in a closed file. Between them it waits. */
export class PipeFeed implements Feed {
  readonly next = new MovingStamp();
  private readonly waiting: { firstRow: number; lines: string[] }[] = [];
  private latest: Pick<PipedLines, "count" | "horizon" | "problem"> = { count: 0, horizon: 0 };
  private row = 0;

  constructor(
    private readonly source: number,
    readonly ends: boolean,
  ) {
    this.look();
  }

  get extent(): Extent | undefined {
    return pacedExtent(this.latest.count);
  }

  get isEmpty(): boolean {
    return this.row >= this.latest.count && this.latest.horizon < Infinity;
  }

  follow(input: LiveInput): void {
    if (!("source" in input) || input.source !== this.source) return;
    const { lines, ...latest } = input;
    if (lines.length > 0) this.waiting.push({ firstRow: this.latest.count, lines });
    this.latest = latest;
    this.look();
  }

  deliver(target: FeedTarget): void {
    const { row, waiting } = this;
    if (waiting.length === 0) throw new CodedError(this.latest.problem!);
    const { firstRow, lines } = waiting[0]!;
    this.row++;
    this.look();
    target.onRecord(lines[row - firstRow], NO_TIMESTAMP, row, 0, 0);
  }

  rowAt({ ms, step }: Stamp): RowPlace | undefined {
    const row = ms / DEFAULT_PACE;
    return step === 0 && Number.isInteger(row) && row < this.row ? { row, line: 0 } : undefined;
  }

  position(): FeedPosition {
    return { ...this.next, index: this.row };
  }

  /** It holds no past, so it has to be given the same lines again. */
  seek({ index }: FeedPosition): void {
    this.row = index;
    this.look();
  }

  private look(): void {
    const { row, waiting, latest } = this;
    while (waiting.length > 0 && row >= waiting[0]!.firstRow + waiting[0]!.lines.length) waiting.shift();
    this.next.set(row < latest.count ? row * DEFAULT_PACE : latest.horizon, 0);
  }
}
