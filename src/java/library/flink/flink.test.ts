import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { printedJava, runJava } from "../../../testing/java.ts";
import { Trace } from "../../../trace/trace.ts";
import { showValue } from "../../../types/text/show.ts";
import { MAX_LONG, MIN_LONG } from "../../runtime/long.ts";
import { toEngineTime, toJavaTime } from "./time/instants.ts";

// Flink 1.20 printed each `.out` file.
const recorded = (name) => readFileSync(new URL(`recorded/${name}`, import.meta.url), "utf8");
const linesOf = (name) => recorded(name).trimEnd().split("\n");
const sinkOf = (line) => line.slice(0, line.indexOf(">"));
const bySink = (lines) => lines.toSorted((a, b) => sinkOf(a).localeCompare(sinkOf(b)));

/** The body starts on line 2. */
const jobOf = (body, members = "") => `public class Job { public static void main(String[] args) throws Exception {
  StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment(); ${body}
  env.execute();
} ${members} }`;

test("types are extracted, and mistakes in a graph are found, as by Flink", async () => {
  expect(await printedJava({ "FlinkTypes.java": recorded("FlinkTypes.java") })).toEqual(linesOf("FlinkTypes.out"));
});

test("state, windows, keys and records behave as on Flink", async () => {
  const printed = await printedJava({ "FlinkJobs.java": recorded("FlinkJobs.java") }, { trace: true });
  expect(bySink(printed)).toEqual(bySink(linesOf("FlinkJobs.out")));
});

test.each([false, true])("equal timers and missing timestamps are as on Flink (traced: %s)", async (trace) => {
  const printed = await printedJava({ "FlinkTimes.java": recorded("FlinkTimes.java") }, { trace });
  expect(bySink(printed)).toEqual(bySink(linesOf("FlinkTimes.out")));
});

test("tasks have Flink's names", async () => {
  const printed = await printedJava({ "FlinkNames.java": recorded("FlinkNames.java") });
  expect(printed.toSorted()).toEqual(linesOf("FlinkNames.out").toSorted());
});

test("times next to the least and the greatest long keep their value and order", () => {
  const longs = [
    MIN_LONG,
    MIN_LONG + 1n,
    MIN_LONG + 86_400_000n,
    -1,
    0,
    1.7e15,
    MAX_LONG - 5000n,
    MAX_LONG - 1n,
    MAX_LONG,
  ];
  const times = longs.map(toEngineTime);
  expect(times.map(toJavaTime)).toEqual(longs);
  expect(times.toSorted((a, b) => a - b)).toEqual(times);
  expect(new Set(times).size).toBe(longs.length);
});

describe("a failure", () => {
  const PAIR = "Types.TUPLE(Types.STRING, Types.INT)";

  test.each([
    [
      "a type that nothing reads",
      `env.fromElements("a").map(s -> Tuple1.of(s));`,
      /could not be determined automatically/,
      3,
    ],
    [
      "a null number in a tuple",
      `env.fromElements("a").map(s -> Tuple2.<String, Integer>of(s, null), ${PAIR}).rebalance().print();`,
      /NullFieldException: Field 1 is null/,
      2,
    ],
    ["elements of two classes", `env.fromElements(1, "a").print();`, /not all subclasses of java.lang.Integer/, 2],
    ["a null number", `env.fromElements("a").map(s -> (Long) null).rebalance().print();`, /NullPointerException/, 2],
    ["a null that is printed", `env.fromElements("a").map(s -> (String) null).print();`, /NullPointerException/, 2],
    [
      "a wrong declared type",
      `env.fromElements("a").map(s -> (Tuple2) Tuple2.of(s, 1L)).returns((TypeInformation) ${PAIR}).print();`,
      /Long cannot be cast to class java.lang.Integer/,
      2,
    ],
    [
      "a null timestamp",
      `env.fromElements(1).map(n -> new Odd()).assignTimestampsAndWatermarks(WatermarkStrategy.<Odd>noWatermarks().withTimestampAssigner((o, t) -> o.at)).print();`,
      /NullPointerException/,
      2,
    ],
    ["a key without equals", `env.fromElements(1).keyBy(n -> new Plain()).print();`, /Plain cannot be a key/, 2],
    [
      "a request that is never answered",
      `AsyncDataStream.orderedWait(env.fromElements(1), new AsyncFunction<Integer, String>() { public void asyncInvoke(Integer n, ResultFuture<String> f) {} }, 1, TimeUnit.SECONDS).print();`,
      /without completing its ResultFuture/,
      2,
    ],
  ])("names %s", async (_, body, message, line) => {
    const { failure } = await runJava(jobOf(body, "static class Plain {} public static class Odd { public Long at; }"));
    expect(failure).toMatchObject({ message: expect.stringMatching(message), line });
  });
});

test("the trace has Java's records, keys and state as plain values, with changes made in place", async () => {
  const body = `env.fromElements(new Visit("ann"), new Visit("bob")).keyBy(visit -> -1).process(new Counting()).print();`;
  const members = `
    static class Visit { String user; char grade = 'a'; List<Long> pages = new ArrayList<>(List.of(7L)); Visit(String user) { this.user = user; } }
    static class Counting extends KeyedProcessFunction<Integer, Visit, Long> {
      public void processElement(Visit visit, Context ctx, Collector<Long> out) throws Exception {
        ValueState<int[]> count = getRuntimeContext().getState(new ValueStateDescriptor<>("count", int[].class));
        if (count.value() == null) count.update(new int[1]);
        count.value()[0]++;
        ctx.timerService().registerEventTimeTimer(Long.MAX_VALUE - 1);
      }
    }`;
  const { job, logs, stop } = await runJava(jobOf(body, members), { trace: true });
  const trace = new Trace(job, logs, stop);
  const { arrivals, keys, stateChanges, timers } = trace.history(1);
  expect(showValue(trace.valueOf(arrivals.at(0).record))).toBe(`Visit { user: "ann", grade: "a", pages: [7] }`);
  // The Long -1 has the hash 0.
  expect(keys).toEqual([{ index: 0, value: -1, hashCode: -1 }]);
  expect(Array.from({ length: stateChanges.length }, (_, row) => stateChanges.valueAt(row))).toEqual([[0], [1], [2]]);
  expect(timers.map(({ time }) => time)).toEqual([Infinity]);
});

test("entries of a list and of a map expire one by one", async () => {
  const members = `static class Recent extends RichMapFunction<String, String> {
    public String map(String word) throws Exception {
      StateTtlConfig ttl = StateTtlConfig.newBuilder(Time.milliseconds(1500)).cleanupFullSnapshot().build();
      MapStateDescriptor<String, Integer> lengths = new MapStateDescriptor<>("lengths", String.class, Integer.class);
      ListStateDescriptor<String> words = new ListStateDescriptor<>("words", String.class);
      lengths.enableTimeToLive(ttl);
      words.enableTimeToLive(ttl);
      getRuntimeContext().getMapState(lengths).put(word, word.length());
      getRuntimeContext().getListState(words).add(word);
      return getRuntimeContext().getMapState(lengths).entries() + " " + getRuntimeContext().getListState(words).get();
    }
  }`;
  const code = jobOf(`env.fromElements("c", "b", "aa").keyBy(word -> 0).map(new Recent()).print();`, members);
  expect(await printedJava(code, { pace: "1s" })).toEqual(["[c=1] [c]", "[b=1, c=1] [c, b]", "[aa=2, b=1] [b, aa]"]);
});

test("an interval join meets partners in the order of Flink's heap", async () => {
  const body = `WatermarkStrategy<Long> stamps = WatermarkStrategy.<Long>noWatermarks().withTimestampAssigner((time, none) -> time);
    KeyedStream<Long, Boolean> many = env.fromSequence(0, 40).map(n -> n * 7 % 41 * 1000).assignTimestampsAndWatermarks(stamps).keyBy(time -> true);
    env.addSource(new Later()).assignTimestampsAndWatermarks(stamps).keyBy(time -> true)
      .intervalJoin(many).between(Time.seconds(0), Time.seconds(30)).process(new Seconds()).print();`;
  const members = `
    static class Later implements SourceFunction<Long> {
      public void run(SourceContext<Long> ctx) throws Exception { Thread.sleep(4000); ctx.collect(0L); }
      public void cancel() {}
    }
    static class Seconds extends ProcessJoinFunction<Long, Long, Long> {
      public void processElement(Long left, Long right, Context ctx, Collector<Long> out) { out.collect(right / 1000); }
    }`;
  // As Flink 1.20.1 printed them.
  const order = "0 8 16 24 21 29 5 13 2 10 18 26 7 15 23 28 4 12 20 1 9 17 25 14 22 30 6 3 11 19 27";
  expect((await printedJava(jobOf(body, members))).join(" ")).toBe(order);
});

test("a class that is no POJO says so on its edge, and fails where generic types are disabled", async () => {
  const body = `env.getConfig().disableGenericTypes(); env.fromElements(1).map(n -> new Base()).print();`;
  expect((await runJava(jobOf(body, "static class Base { public int n; }"))).failure.message).toMatch(
    /Generic types are disabled/,
  );
  const family = await runJava(
    jobOf(body, "public static class Base { public int n; } static class More extends Base {}"),
  );
  expect(family.failure).toBeUndefined();
  const { job } = await runJava(jobOf("env.fromElements(new Base()).print();", "static class Base {}"));
  expect(job.edges[0].declared).toEqual({ kind: "generic", reason: "notPojo", between: ["Base", ""] });
});

test("a broadcast record without a timestamp has the least long for one", async () => {
  const body = `env.fromElements(1).filter(n -> false).connect(env.fromElements(2).broadcast(new MapStateDescriptor<>("m", Types.INT, Types.INT)))
    .process(new BroadcastProcessFunction<Integer, Integer, Long>() {
      public void processElement(Integer n, ReadOnlyContext ctx, Collector<Long> out) {}
      public void processBroadcastElement(Integer n, Context ctx, Collector<Long> out) { out.collect(ctx.timestamp()); }
    }).print();`;
  expect(await printedJava(jobOf(body))).toEqual([String(MIN_LONG)]);
});

test("executeAndCollect gives Java's values back", async () => {
  const code = `public class Job { public static void main(String[] args) throws Exception {
    List<Tuple2<String, Integer>> sums = StreamExecutionEnvironment.getExecutionEnvironment()
      .fromElements(Tuple2.of("a", 1), Tuple2.of("a", 2)).keyBy(pair -> pair.f0).sum(1).executeAndCollect(5);
    System.out.println(sums + " " + (sums.get(1).f1 + 1));
  } }`;
  expect(await printedJava(code)).toEqual(["[(a,1), (a,3)] 4"]);
});

test("an old assigner in Flink's adapter keeps its own watermarks", async () => {
  const body = `env.fromElements(5000L, 7000L)
    .assignTimestampsAndWatermarks(new AssignerWithPeriodicWatermarksAdapter.Strategy<>(
      new BoundedOutOfOrdernessTimestampExtractor<Long>(Time.seconds(1)) { public long extractTimestamp(Long ms) { return ms; } }))
    .process(new ProcessFunction<Long, Long>() {
      public void processElement(Long ms, Context ctx, Collector<Long> out) { out.collect(ctx.timerService().currentWatermark()); } })
    .print();`;
  expect(await printedJava(jobOf(body), { pace: "1s" })).toEqual([String(MIN_LONG), "4000"]);
});
