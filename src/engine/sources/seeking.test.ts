import { expect, test } from "vitest";
import { CAPTURE_FORMAT } from "../../formats/capture.ts";
import { inChunks } from "../../testing/data-files.ts";
import { feedsOf, takeFrom } from "../../testing/feeds.ts";
import { LiveFeed } from "./captured.ts";
import { PipeFeed } from "./pipe-feed.ts";

const encode = (text) => new TextEncoder().encode(text);

const bytes = encode("at,word\n5,a\n\n1,b\n5,c\n5,d\n2,e\n");
const inputs = { "a.csv": { bytes }, "chunks.csv": { bytes: new Uint8Array(), chunks: inChunks(bytes, [3]) } };

const SOURCES = {
  "a collection": `env.fromData([3, 1, 1, 2, 1], { arrival: (n) => n })`,
  "a sequence": `env.fromSequence(1, 11, { arrival: (n) => Math.floor(n / 4) }).setParallelism(3)`,
  "a file out of order": `env.readCsv("a.csv", { arrival: (row) => row.at })`,
  "a file in chunks": `env.fromSource(PartitionedSource.of("chunks.csv", { partitions: 3, arrival: (_, row) => row >> 1 }),
    WatermarkStrategy.noWatermarks()).setParallelism(2)`,
  partitions: `env.fromSource(PartitionedSource.of("a.csv", { partitions: 3, arrival: (row) => row.at }),
    WatermarkStrategy.noWatermarks()).setParallelism(2)`,
  "a function": `env.addSource({ run(ctx) {
    ctx.collect(1); ctx.emitWatermark(new Watermark(4)); ctx.collect(2); ctx.sleep(7);
    ctx.markAsTemporarilyIdle(); ctx.collectWithTimestamp(3, 9);
  } })`,
};

test.each(Object.entries(SOURCES))("a fresh feed of %s goes on from any position", async (_, source) => {
  const prepare = () => feedsOf(`${source}.print();`, inputs);
  const whole = (await prepare()).map((feed) => takeFrom(feed));
  expect(whole.flat().length).toBeGreaterThanOrEqual(5);
  for (let taken = 0; taken <= 5; taken++) {
    const [stopped, fresh] = [await prepare(), await prepare()];
    const resumed = stopped.map((feed, index) => {
      const before = takeFrom(feed, taken);
      fresh[index].seek(structuredClone(feed.position()));
      return [...before, ...takeFrom(fresh[index])];
    });
    expect(resumed).toEqual(whole);
  }
});

test("a sequence seeks without counting", async () => {
  const [feed] = await feedsOf(`env.fromSequence(0, 1e12).print();`);
  feed.seek({ index: 1e12, ms: 1e15, step: 0 });
  expect(takeFrom(feed)).toEqual([[1e15, 0, 1e12, expect.anything(), 1e12, 0, 0]]);
});

test("a pipe that is given its lines again leaves out those before the position", () => {
  const follow = (feed) => {
    feed.follow({ source: 0, blocks: [{ firstRow: 0, text: "a;b" }], count: 2, horizon: 1201 });
    feed.follow({ source: 0, blocks: [{ firstRow: 2, text: "c;d" }], count: 4, horizon: 3201 });
  };
  const [stopped, fresh] = [new PipeFeed(0, ";", true), new PipeFeed(0, ";", true)];
  follow(stopped);
  takeFrom(stopped, 3);
  fresh.seek(structuredClone(stopped.position()));
  follow(fresh);
  expect(takeFrom(fresh)).toEqual([[3000, 0, "d", expect.anything(), 3, 0, 0]]);
  expect(fresh.next).toMatchObject({ ms: 3201 });
});

test("a followed topic that is given its arrivals again leaves out those before the position", () => {
  const type = { kind: "row", names: ["n"], fields: [{ kind: "Integer" }] };
  const capture = (...numbers) =>
    [{ ...CAPTURE_FORMAT, partitions: 1, type }, ...numbers.map((n) => ({ partition: 0, row: [n] }))]
      .map((line) => JSON.stringify(line))
      .join("\n");
  const follow = (feed) => {
    feed.follow({ ms: 10, captures: new Map([["topic", encode(capture(1, 2))]]) });
    feed.follow({ ms: 20, captures: new Map([["topic", encode(capture(3, 4))]]) });
  };
  const [stopped, fresh] = [new LiveFeed("topic", 0, () => true), new LiveFeed("topic", 0, () => true)];
  follow(stopped);
  takeFrom(stopped, 3);
  fresh.seek(structuredClone(stopped.position()));
  follow(fresh);
  const rest = takeFrom(fresh);
  expect(rest).toHaveLength(1);
  expect(rest).toEqual(takeFrom(stopped));
  expect(fresh.next).toEqual(stopped.next);
});
