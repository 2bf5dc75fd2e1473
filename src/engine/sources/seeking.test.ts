import { expect, test } from "vitest";
import { inChunks } from "../../testing/data-files.ts";
import { feedsOf, takeFrom } from "../../testing/feeds.ts";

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
