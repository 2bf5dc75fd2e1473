import { CodedError } from "../../messages/message.ts";
import { NO_TIMESTAMP } from "../../time/instant.ts";
import { MovingStamp, type Stamp } from "../../trace/stamp.ts";
import type { Extent } from "../clock.ts";
import {
  DEFAULT_PACE,
  type Feed,
  type FeedTarget,
  type LineBlock,
  type LiveInput,
  pacedExtent,
  type PipedLines,
  type RowPlace,
} from "./feed.ts";

/**
 * Delivers a socket's lines as they come, each at the time that it would have if read from a file. Between them it
 * waits.
 */
export class PipeFeed implements Feed {
  readonly next = new MovingStamp();
  private readonly waiting: LineBlock[] = [];
  private current: { firstRow: number; lines: string[] } = { firstRow: 0, lines: [] };
  private latest: Pick<PipedLines, "count" | "horizon" | "problem"> = { count: 0, horizon: 0 };
  private row = 0;

  constructor(
    private readonly source: number,
    private readonly delimiter: string,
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
    const { blocks, ...latest } = input;
    for (const block of blocks) this.waiting.push(block);
    this.latest = latest;
    this.look();
  }

  deliver(target: FeedTarget): void {
    const { row } = this;
    while (row >= this.current.firstRow + this.current.lines.length) {
      const block = this.waiting.shift();
      if (!block) throw new CodedError(this.latest.problem!);
      this.current = { firstRow: block.firstRow, lines: block.text.split(this.delimiter) };
    }
    const { firstRow, lines } = this.current;
    this.row++;
    this.look();
    target.onRecord(lines[row - firstRow], NO_TIMESTAMP, row, 0, 0);
  }

  rowAt({ ms, step }: Stamp): RowPlace | undefined {
    const row = ms / DEFAULT_PACE;
    return step === 0 && Number.isInteger(row) && row < this.row ? { row, line: 0 } : undefined;
  }

  skipBefore(ms: number): void {
    this.row = Math.ceil(ms / DEFAULT_PACE);
    this.look();
  }

  private look(): void {
    const { row, latest } = this;
    this.next.set(row < latest.count ? row * DEFAULT_PACE : latest.horizon, 0);
  }
}
