import { type Feed, messageTarget } from "../sources/feed.ts";

/** The first row of a partition that had arrived by a checkpoint, and that alignment had kept from being read. */
export interface Offset {
  partition: number;
  /** The row's arrival time. */
  ms: number;
  row: number;
}

/**
 * Wraps a feed so that, of the rows that arrive before `until`, only those from each partition's offset on are read.
 * The feed must be fresh.
 */
export function unreadFeed(inner: Feed, offsets: readonly Offset[], until: number): Feed {
  const byPartition = new Map(offsets.map((offset) => [offset.partition, offset]));
  const nowhere = messageTarget(() => {});
  const first = firstArrivalOf(offsets);
  while (inner.next.ms < first) inner.deliver(nowhere);
  return {
    extent: inner.extent,
    ends: inner.ends,
    endsAtOnce: inner.endsAtOnce,
    get next() {
      return inner.next;
    },
    deliver(target) {
      const { ms } = inner.next;
      if (ms >= until) return inner.deliver(target);
      inner.deliver(
        messageTarget((row, line, partition, read) => {
          const offset = byPartition.get(partition);
          if (!offset || (ms - offset.ms || row - offset.row) < 0) return;
          if (target.onMessage) target.onMessage(row, line, partition, read);
          else read(target);
        }),
      );
    },
    rowAt: (stamp) => inner.rowAt?.(stamp),
    fileOf: (row) => inner.fileOf?.(row),
    position: () => inner.position?.(),
  };
}

export function firstArrivalOf(offsets: readonly Offset[]): number {
  return offsets.reduce((first, { ms }) => Math.min(first, ms), Infinity);
}
