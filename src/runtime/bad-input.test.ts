import { expect, test } from "vitest";
import { printed, run } from "../testing/run.ts";

const stamped = (time) =>
  `env.fromElements(${time}).assignTimestampsAndWatermarks(WatermarkStrategy.forMonotonousTimestamps().withTimestampAssigner((n) => n))`;

test.each([
  ["const deeper = (n) => deeper(n) + 1; env.fromElements(1).map(deeper)", "Maximum call stack size exceeded"],
  [`${stamped(1)}.windowAll(SlidingEventTimeWindows.of(Duration.ofDays(1), 1)).sum(0)`, "Use a longer slide."],
  [stamped(NaN), "Did a field fail to parse"],
  [stamped(1.5), "Use Math.round"],
  [stamped(1.7e18), "is it in nanoseconds?"],
  ["env.setParallelism(1000).fromElements(1)", "from 1 to 128, not 1000"],
])("%s ends with a message at its line", async (stream, message) => {
  const { failure } = await run(`\n${stream}.print();`);
  expect(failure).toMatchObject({ line: 2, message: expect.stringContaining(message) });
});

test("a record of many segments crosses between workers", async () => {
  expect(await printed(`env.fromElements("潮".repeat(1e6)).rebalance().map((text) => text.length).print();`)).toEqual([
    "1000000",
  ]);
});

test.each(["readCsv", "readJsonLines", "readTextFile"])(
  "%s finds no rows in an empty file, and names a binary one",
  async (read) => {
    const reading = (bytes) =>
      run(`env.${read}("data").print();`, { readInput: async () => ({ bytes: Uint8Array.from(bytes) }) });
    const empty = await reading([]);
    expect([empty.failure, empty.printed]).toEqual([undefined, []]);
    expect((await reading([0x89, 0x50, 0x4e, 0x47, 0, 0xff])).failure.message).toContain(
      "data: this is not UTF-8 text",
    );
  },
);
