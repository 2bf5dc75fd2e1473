import { expect, test } from "vitest";
import { Log } from "./log.ts";

// A sound broker never holds back what it has, so its answers are made up here.
test.each([
  ["a read before its end", "read_uncommitted", 9, { highWatermark: 9, stableEnd: 9 }, true],
  ["a follower behind the broker", "read_uncommitted", Infinity, { highWatermark: 9, stableEnd: 4 }, true],
  ["a follower at the end", "read_uncommitted", Infinity, { highWatermark: 4, stableEnd: 4 }, false],
  ["a follower at an open transaction", "read_committed", Infinity, { highWatermark: 9, stableEnd: 4 }, false],
])("whether %s is stuck once it has long had nothing", (_, isolation, end, ends, isStuck) => {
  const cursor = { partition: 2, next: 4, end, movedAt: -Infinity };
  const advance = () => new Log(undefined, isolation).advance(cursor, { ...ends, messages: [], next: 0 }, () => {});
  if (isStuck) expect(advance).toThrow("Partition 2 gave nothing from offset 4 on in 30 s");
  else expect(advance).not.toThrow();
});
