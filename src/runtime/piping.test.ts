import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { run } from "../testing/run.ts";

const encode = (text) => new TextEncoder().encode(text);
/** Longer than a worker's slice, so that the run has to wait. */
const PAUSE = 60;

function piped(pieces, staysOpen = false) {
  async function* pipe() {
    for (const piece of pieces) {
      yield typeof piece === "string" ? encode(piece) : Uint8Array.from(piece);
      await sleep(PAUSE);
    }
  }
  return async () => ({ bytes: new Uint8Array(), staysOpen, pipe: pipe() });
}

const SOCKET = `env.socketTextStream("h", 1)`;
const TIMED = `${SOCKET}.map(Number)
  .assignTimestampsAndWatermarks(WatermarkStrategy.forMonotonousTimestamps().withTimestampAssigner((n) => n))`;
const TICKING = `env.fromElements(0).keyBy(() => 0).process(new (class extends KeyedProcessFunction {
  processElement(_, ctx) { ctx.timerService().registerProcessingTimeTimer(70); }
  onTimer(time, ctx, out) { out.collect(time); ctx.timerService().registerProcessingTimeTimer(time + 70); }
})())`;

const JOBS = {
  "event-time windows": `${TIMED}.keyBy((n) => n % 3).window(TumblingEventTimeWindows.of(10)).sum(0).setParallelism(3).print();`,
  "processing-time windows": `${SOCKET}.map(Number).windowAll(TumblingProcessingTimeWindows.of(1300)).sum(0).print();`,
  "rare ticks": `env.getConfig().setAutoWatermarkInterval(2500); ${TIMED}.windowAll(TumblingEventTimeWindows.of(10)).sum(0).print();`,
  "a source that outlasts it": `${SOCKET}.union(env.fromData(["x", "y"], { arrival: (_, n) => n * 9000 - 500 })).print();`,
  "a source that ends before it": `${SOCKET}.print(); env.fromElements("x").print();`,
  "timers that it does not feed": `${SOCKET}.print(); ${TICKING.replace("fromElements(0)", "fromData([0], { bounded: false })")}.print();`,
  "aligned rows that are read after it ends": `${SOCKET}.union(env.fromSource(
    PartitionedSource.of([...Array(40).keys()], { partitions: 2, partition: (n) => n % 2, arrival: () => 0 }),
    WatermarkStrategy.forMonotonousTimestamps().withTimestampAssigner((n) => n).withWatermarkAlignment("g", 3),
  ).map(String)).print(); ${TICKING.replace("fromElements(0)", "fromData([0], { bounded: false })")}.print();`,
  "two delimiters": `${SOCKET}.print("a"); env.socketTextStream("h", 1, "\\n1").print("b");`,
  "a failure in another task": `${SOCKET}.map((line) => (line === "12" ? "x" : Number(line))).keyBy(() => 0).sum(0).print();`,
};
const PIECES = ["1\r", "\n5\n", "12\n3\n2", "5\n", "14"];

test.each(Object.entries(JOBS))("a pipe gives what the closed file gives, with %s", async (_, job) => {
  for (const { workers, wait } of [
    { workers: 1, wait: 0 },
    { workers: 3, wait: 1500 },
  ]) {
    const [bytes, staysOpen] = [encode(PIECES.join("")), wait > 0];
    const options = { workers, wait, trace: true };
    const closed = await run(job, { ...options, readInput: async () => ({ bytes, staysOpen }) });
    expect(closed.printed.length).toBeGreaterThan(1);
    expect(await run(job, { ...options, readInput: piped(PIECES, staysOpen) })).toMatchObject({
      lines: closed.lines,
      ...(closed.failure ? { failure: closed.failure } : { stop: closed.stop, logs: closed.logs }),
    });
  }
});

test("a pipe with no lines leaves the clock to the other sources", async () => {
  const job = `${SOCKET}.union(env.fromData(["x"], { arrival: () => 5000 })).map(() => Date.now()).print();`;
  expect(await run(job, { readInput: piped([]) })).toMatchObject({ printed: ["5000"], stop: 5201 });
});

test("a character may be cut in two, and a wrong byte fails after the lines before it", async () => {
  const { printed, failure } = await run(`${SOCKET}.print();`, { readInput: piped([[0xc3], [0xa9, 10], [0xff]]) });
  expect(printed).toEqual(["é"]);
  expect(failure.message).toContain("h:1, line 2: this is not UTF-8 text");
});

test("a writer is held back by a slow run", async () => {
  const chunk = encode(`${"x".repeat(2 ** 16 - 1)}\n`);
  let written = 0;
  async function* pipe() {
    for (; written < 1000; written++) yield chunk;
  }
  const job = `${SOCKET}.map(() => { throw new Error("stop"); }).print();`;
  const { failure } = await run(job, { readInput: async () => ({ bytes: new Uint8Array(), pipe: pipe() }) });
  expect(failure.message).toBe("stop");
  expect(written).toBeLessThan(100);
});
