import { NO_TIMESTAMP } from "../../time/instant.ts";
import type { Feed, FeedTarget } from "./feed.ts";

/** Decodes a message into records. `number` and `line` say where the message is in its source. */
export type Decode<T> = (arrived: T, number: number, line: number) => readonly unknown[];

/** Wraps a feed of messages as a feed of records. Each message is decoded as it arrives, so this adds no state. */
export function decodedFeed<T>(
  inner: Feed,
  decode: Decode<T>,
  more: Partial<Feed> = {},
  timestampOf = (_number: number): number => NO_TIMESTAMP,
): Feed {
  let outer: FeedTarget;
  function read(to: FeedTarget, arrived: unknown, number: number, line: number, partition: number): void {
    for (const record of decode(arrived as T, number, line))
      to.onRecord(record, timestampOf(number), number, line, partition);
  }
  function offer(arrived: unknown, number: number, line: number, partition: number): void {
    outer.onMessage!(number, line, partition, (to) => read(to, arrived, number, line, partition));
  }
  const target: FeedTarget = {
    onRecord(arrived, _timestamp, number, line, partition) {
      if (outer.onMessage) offer(arrived, number, line, partition);
      else read(outer, arrived, number, line, partition);
    },
    onWatermark() {},
    onIdle() {},
  };
  return {
    extent: inner.extent,
    ends: inner.ends,
    endsAtOnce: inner.endsAtOnce,
    next: inner.next,
    begin: (start) => inner.begin?.(start),
    deliver(to) {
      outer = to;
      inner.deliver(target);
    },
    rowAt: (stamp) => inner.rowAt?.(stamp),
    position: () => inner.position?.(),
    seek: (position) => inner.seek?.(position),
    ...more,
  };
}
