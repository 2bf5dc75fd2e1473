import { fileURLToPath } from "node:url";
import { RichMapFunction, StreamExecutionEnvironment, TumblingProcessingTimeWindows } from "tidemark";
import { expect, test } from "vitest";

const environment = () => StreamExecutionEnvironment.getExecutionEnvironment();

test("executeAndCollect returns the records", () => {
  const sums = environment()
    .setParallelism(2)
    .fromElements(["a", 1], ["b", 2], ["a", 3])
    .keyBy(([key]) => key)
    .sum(1);
  expect(sums.executeAndCollect()).toEqual([
    ["a", 1],
    ["b", 2],
    ["a", 4],
  ]);
});

test("a limit ends the job early, before a later failure", () => {
  const numbers = environment()
    .fromSequence(1, 1e12)
    .map((n) => {
      if (n === 5) throw new Error("too far");
      return n;
    });
  expect(numbers.executeAndCollect(3)).toEqual([1, 2, 3]);
});

test("functions share the test's closures, but each subtask has its own rich function", () => {
  class Count extends RichMapFunction {
    seen = 0;
    map() {
      return ++this.seen;
    }
  }
  const env = environment();
  const sunk = [];
  env
    .fromElements(0, 0, 0, 0)
    .map(new Count())
    .setParallelism(2)
    .addSink((n) => sunk.push(n));
  env.execute();
  expect(sunk.sort()).toEqual([1, 1, 2, 2]);
});

test("a failure is thrown with its cause and its record, and leaves the globals as they were", () => {
  const [cause, before] = [new Error("no tide"), [Date, console, Math.random]];
  const failing = environment()
    .fromElements(7)
    .map(() => {
      throw cause;
    });
  expect(() => failing.executeAndCollect()).toThrow(
    expect.objectContaining({ cause, message: expect.stringContaining("record: 7") }),
  );
  expect([Date, console, Math.random].every((now, index) => now === before[index])).toBe(true);
});

test("files are read from disk, and time is virtual", () => {
  const file = fileURLToPath(new URL("../formats/samples/orders.csv", import.meta.url));
  const counts = environment()
    .readCsv(file)
    .map(() => 1)
    .windowAll(TumblingProcessingTimeWindows.of(2000))
    .sum(0);
  expect(counts.executeAndCollect()).toEqual([2, 2]);
});
