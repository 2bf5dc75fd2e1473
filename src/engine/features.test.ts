import { readFileSync } from "node:fs";
// What the recordings of Flink do not reach.
import { describe, expect, test } from "vitest";
import { printed, run, runSource } from "../testing/run.ts";

const TIMED =
  ".assignTimestampsAndWatermarks(WatermarkStrategy.forMonotonousTimestamps().withTimestampAssigner((n) => n))";
const SUBTASK =
  "new (class extends RichMapFunction { map(n) { return this.getRuntimeContext().getIndexOfThisSubtask(); } })()";
const LIST = "apply((window, all, out) => out.collect(all.join()))";

describe("sources", () => {
  test("a source function sleeps on the virtual clock, and an endless one is cut off", async () => {
    const { printed, logged } = await run(
      `env.addSource((ctx) => { for (;;) { ctx.collect(Date.now()); ctx.sleep(400); } }).print();`,
      { cutOff: 1000 },
    );
    expect(printed).toEqual(["0", "400", "800"]);
    expect(logged).toEqual([expect.stringContaining("cut off at 1 s")]);
  });

  test("a source function may give timestamps and watermarks", async () => {
    const body = `env.addSource((ctx) => { for (const n of [1, 12, 3]) { ctx.collectWithTimestamp(n, n); ctx.emitWatermark(new Watermark(n)); } })
      .windowAll(TumblingEventTimeWindows.of(10)).${LIST}.print();`;
    expect(await printed(body)).toEqual(["1", "12"]);
  });

  test("a collection may be any iterable, and is replayed by arrival with ties in order", async () => {
    expect(
      await printed(`env.fromCollection(new Set(["bb", "c", "aa"]), { arrival: (s) => s.length }).print();`),
    ).toEqual(["c", "bb", "aa"]);
  });

  test("a socket gives its lines", async () => {
    expect(await printed(`env.socketTextStream("h", 1).print();`, { files: { "h:1": "a\r\nb\n" } })).toEqual([
      "a",
      "b",
    ]);
  });

  test("a week between arrivals costs no ticks", async () => {
    const body = `env.getConfig().setAutoWatermarkInterval(1);
      env.fromData([1, 2], { arrival: (n) => n * 7 * 86400000 })${TIMED}.print();`;
    expect(await printed(body)).toEqual(["1", "2"]);
  });
});

describe("partitioning", () => {
  test("rescale starts where Flink does when the receivers do not divide evenly", async () => {
    const { printed } = await runSource(readFileSync("flink/replay/uneven-rescale.ts", "utf8"));
    expect(printed).toEqual(["1> 1", "2> 2", "3> 3", "5> 4", "4> 5", "5> 6"]);
  });

  test.each([
    ["rebalance()", "0 1 2 0"],
    ["rescale()", "0 1 2 0"],
    ["global()", "0 0 0 0"],
    ["broadcast()", "0 1 2 0 1 2 0 1 2 0 1 2"],
    ["partitionCustom((key, n) => n - 1 - (key % 2), (n) => n)", "1 2 1 2"],
  ])("%s", async (how, subtasks) => {
    expect(
      (await printed(`env.fromElements(1, 2, 3, 4).${how}.map(${SUBTASK}).setParallelism(3).print();`)).join(" "),
    ).toBe(subtasks);
  });

  test("rescale keeps each sender to its own receivers", async () => {
    const body = `env.fromSequence(1, 6).setParallelism(2).rescale().map(${SUBTASK}).setParallelism(4).print();`;
    expect((await printed(body)).join(" ")).toBe("0 1 0 2 3 2");
  });

  test("chains break where they are told to", async () => {
    const { job } = await run(
      `env.fromElements(1).map((n) => n).map((n) => n).startNewChain().map((n) => n).map((n) => n).disableChaining().print();`,
    );
    expect(job.operators.map(({ task }) => task)).toEqual([0, 0, 2, 2, 4, 5]);
  });
});

describe("time", () => {
  const windows = (characteristic) => `env.setStreamTimeCharacteristic(TimeCharacteristic.${characteristic});
    env.fromElements(1, 2, 3, 4, 5).timeWindowAll(Time.seconds(2)).${LIST}.print();`;

  test("under ingestion time the final watermark fires the last window", async () => {
    expect(await printed(windows("IngestionTime"))).toEqual(["1,2", "3,4", "5"]);
  });

  test("under processing time it is lost, unless the input stays open and the clock runs on", async () => {
    expect(await printed(windows("ProcessingTime"))).toEqual(["1,2", "3,4"]);
    expect(await printed(windows("ProcessingTime"), { bounded: false, wait: 5000 })).toEqual(["1,2", "3,4", "5"]);
  });

  test("a burst is on time with periodic watermarks, and late with one for each record", async () => {
    const body = `env.fromData([15, 1], { arrival: () => 0 })${TIMED}.windowAll(TumblingEventTimeWindows.of(10)).${LIST}.print();`;
    expect(await printed(body)).toEqual(["1", "15"]);
    expect(await printed(body, { watermarkPerRecord: true })).toEqual(["15"]);
  });
});

describe("windows", () => {
  test("an aggregate function is called as in Flink", async () => {
    const { logged } = await run(`const say = (name, result) => (console.log(name), result);
      env.fromElements(1, 2, 15, 3)${TIMED}.windowAll(TumblingEventTimeWindows.of(10)).allowedLateness(100).aggregate(
        { createAccumulator: () => say("create", 0), add: (n, sum) => say("add", sum + n), getResult: (sum) => say("result", sum) },
        { apply: (window, [sum], out) => say("apply " + sum) });`);
    expect(logged.join()).toBe("create,add,add,create,add,result,apply 3,add,result,apply 6,result,apply 15");
  });

  test("reduce is not called for a window's first record", async () => {
    const { logged } = await run(
      `env.fromElements(1, 2, 15)${TIMED}.windowAll(TumblingEventTimeWindows.of(10)).reduce((a, b) => (console.log(a, b), a + b));`,
    );
    expect(logged).toEqual(["1 2"]);
  });

  test("window state belongs to one window, and global state to the key", async () => {
    const body = `const bump = (store, name) => { const s = store.getState(new ValueStateDescriptor(name)); s.update((s.value() ?? 0) + 1); return s.value(); };
      env.fromElements(1, 15, 2)${TIMED}.keyBy(() => "k").window(TumblingEventTimeWindows.of(10)).allowedLateness(100)
        .process((key, ctx, all, out) => out.collect([bump(ctx.windowState(), "w"), bump(ctx.globalState(), "g")])).print();`;
    expect(await printed(body)).toEqual(["(1,1)", "(2,2)", "(1,3)"]);
  });

  test("gaps may depend on the record", async () => {
    const body = `env.fromElements(1, 5, 20, 24)${TIMED}.windowAll(EventTimeSessionWindows.withDynamicGap((n) => (n < 10 ? 5 : 2))).${LIST}.print();`;
    expect(await printed(body)).toEqual(["1,5", "20", "24"]);
  });

  test("merged sessions come in Flink's order, and one that a new window equals starts afresh", async () => {
    const sessions = (records) => `env.fromData(${JSON.stringify(records)}, { arrival: () => 0 })
      .assignTimestampsAndWatermarks(WatermarkStrategy.noWatermarks().withTimestampAssigner((r) => r[0]))
      .windowAll(EventTimeSessionWindows.withDynamicGap((r) => r[1])).apply((window, all, out) => out.collect(all.map((r) => r[0]).join())).print();`;
    expect(
      await printed(
        sessions([
          [0, 3],
          [2, 3],
          [0, 5],
        ]),
      ),
    ).toEqual(["0"]);
    expect(
      await printed(
        sessions([
          [0, 3],
          [6, 3],
          [3, 3],
        ]),
      ),
    ).toEqual(["6,0,3"]);
    expect(
      await printed(
        sessions([
          [1, 3],
          [7, 3],
          [4, 3],
        ]),
      ),
    ).toEqual(["7,1,4"]);
  });

  test("an assigner and an evictor may be the user's own", async () => {
    const body = `class Doubling extends WindowAssigner {
        assignWindows(n, time) { const start = 2 ** Math.floor(Math.log2(time)); return [new TimeWindow(start, 2 * start)]; }
        getDefaultTrigger() { return EventTimeTrigger.create(); }
        isEventTime() { return true; } }
      const noSixes = { evictAfter() {}, evictBefore(all) { for (const it = all.iterator(); it.hasNext(); ) if (it.next().getValue() === 6) it.remove(); } };
      env.fromSequence(1, 8)${TIMED}.windowAll(new Doubling()).evictor(noSixes).${LIST}.print();`;
    expect(await printed(body)).toEqual(["1", "2,3", "4,5,7", "8"]);
  });

  test("a timeout fires a count window that does not fill", async () => {
    const body = `env.fromData([1, 2], { bounded: false }).windowAll(GlobalWindows.create())
      .trigger(ProcessingTimeoutTrigger.of(CountTrigger.of(5), Duration.ofSeconds(3))).${LIST}.print();`;
    expect(await printed(body, { wait: 1000 })).toEqual([]);
    expect(await printed(body, { wait: 3000 })).toEqual(["1,2"]);
  });
});

describe("functions and state", () => {
  const keyed = (
    open,
    map,
    arrival = "(n, row) => row * 1000",
  ) => `env.fromData([1, 2, 3, 5], { arrival: ${arrival} }).keyBy((n) => n % 2)
    .map(new (class extends RichMapFunction { open() { const ctx = this.getRuntimeContext(); ${open} } map(n) { const { s } = this; ${map} } })()).print();`;

  test.each([
    ['ctx.getListState(new ListStateDescriptor("s"))', "s.add(n); return s.get().join();", "1 2 1,3 1,3,5"],
    ['ctx.getMapState(new MapStateDescriptor("s"))', "s.put([n > 1], n); return s.values().join();", "1 2 1,3 1,5"],
    [
      'ctx.getReducingState(new ReducingStateDescriptor("s", (a, b) => a * b))',
      "s.add(n); return s.get();",
      "1 2 3 15",
    ],
    [
      'ctx.getAggregatingState(new AggregatingStateDescriptor("s", { createAccumulator: () => [0, 0], add: (n, [sum, k]) => [sum + n, k + 1], getResult: ([sum, k]) => sum / k }))',
      "s.add(n); return s.get();",
      "1 2 2 3",
    ],
  ])("%s", async (state, map, expected) => {
    expect((await printed(keyed(`this.s = ${state};`, map))).join(" ")).toBe(expected);
  });

  test("state expires when its time to live has passed since it was written", async () => {
    const open = `const d = new ValueStateDescriptor("s"); d.enableTimeToLive(StateTtlConfig.newBuilder(Duration.ofSeconds(2)).build()); this.s = ctx.getState(d);`;
    expect(await printed(keyed(open, "const old = s.value(); s.update(n); return String(old);"))).toEqual([
      "null",
      "null",
      "null",
      "3",
    ]);
  });

  test.each(["this.s = first;", "this.s = ctx.getState(d);"])(
    "a time to live that comes too late has no effect: %s",
    async (use) => {
      const open = `const d = new ValueStateDescriptor("s"); const first = ctx.getState(d);
      d.enableTimeToLive(StateTtlConfig.newBuilder(Duration.ofSeconds(2)).build()); ${use}`;
      const lines = await printed(keyed(open, "const old = s.value(); s.update(n); return String(old);"));
      expect(lines).toEqual(["null", "null", "1", "3"]);
    },
  );

  test("a list that returns expired items goes on doing so for as long as it has a live one", async () => {
    const { printed } = await runSource(readFileSync("flink/replay/expired-list-items.ts", "utf8"));
    expect(printed).toEqual(["", "0", "0 2", "0 2 3", "0 2 3 4", "9"]);
  });

  test("close runs after a failure, in every subtask", async () => {
    const { logged, failure } = await run(`env.fromElements(1, 2).map(new (class extends RichMapFunction {
      map(n) { throw new Error("no " + n); }
      close() { console.log("closed", this.getRuntimeContext().getIndexOfThisSubtask()); } })()).setParallelism(2).print();`);
    expect([failure.message, ...logged]).toEqual(["no 1", "closed 0", "closed 1"]);
  });

  test("broadcast state reaches every subtask, and only the broadcast side may write it", async () => {
    const body = (onRecord) => `const rules = new MapStateDescriptor("rules");
      env.fromElements(1, 2, 3).keyBy((n) => n).connect(env.fromData([10], { arrival: () => 500 }).broadcast(rules)).process({
        processElement(n, ctx, out) { const state = ctx.getBroadcastState(rules); ${onRecord} },
        processBroadcastElement(factor, ctx) { ctx.getBroadcastState(rules).put("factor", factor); } }).setParallelism(3).print();`;
    expect(await printed(body('out.collect(n * (state.get("factor") ?? 1));'))).toEqual(["1", "20", "30"]);
    expect((await run(body("state.clear();"))).failure.message).toMatch(/Only processBroadcastElement/);
  });

  test("checkpoint and restart settings are part of the job", async () => {
    const { job } = await run(
      `env.enableCheckpointing(1000);\nenv.setRestartStrategy(RestartStrategies.noRestart()); env.fromElements(1).print();`,
    );
    expect(job).toMatchObject({ ignoredSettings: [], checkpointInterval: 1000, restartRule: { kind: "none" } });
  });
});
