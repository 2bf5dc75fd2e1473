import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { printedJava, runJava } from "../../../testing/java.ts";
import { lastingResults } from "../../../testing/lasting-results.ts";

const recorded = (name) => readFileSync(new URL(`recorded/${name}`, import.meta.url), "utf8");
const sinkOf = (line) => line.slice(0, line.indexOf(">"));
const bySink = (lines) => lines.toSorted((a, b) => sinkOf(a).localeCompare(sinkOf(b)));

const jobOf = (
  body,
  members = "",
  after = "",
) => `public class Job { public static void main(String[] args) throws Exception {
  StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment(); env.enableCheckpointing(2500); ${body}
  env.execute(); ${after}
} ${members} }`;

// Flink 1.20 printed the `.out` file, whose lines are sorted by who printed them.
test.each([false, true])("functions, sinks and state recover as on Flink (traced: %s)", async (trace) => {
  const printed = await printedJava({ "FlinkRecovery.java": recorded("FlinkRecovery.java") }, { trace });
  expect(bySink(printed)).toEqual(bySink(recorded("FlinkRecovery.out").trimEnd().split("\n")));
});

const MEMBERS = `
  public static class Visit { public int user; public long at; public Visit() {} Visit(long n) { user = (int) (n % 3) - 1; at = n * 1000; }
    public boolean equals(Object other) { return ((Visit) other).user == user; } public int hashCode() { return user * 77; } public String toString() { return user + "@" + at; } }
  static class Span extends org.apache.flink.streaming.api.windowing.windows.Window { final long end; Span(long end) { this.end = end; } public long maxTimestamp() { return end - 1; }
    public boolean equals(Object other) { return ((Span) other).end == end; } public int hashCode() { return (int) end; } }
  static class Spans extends WindowAssigner<Object, Span> {
    public Collection<Span> assignWindows(Object value, long time, WindowAssignerContext context) { return List.of(new Span(time / 7000 * 7000 + 7000)); }
    public Trigger<Object, Span> getDefaultTrigger() { return CountTrigger.of(2); }
    public TypeSerializer<Span> getWindowSerializer(ExecutionConfig config) { return null; } public boolean isEventTime() { return true; } }
  static class Listing implements AggregateFunction<Visit, TreeMap<Long, Visit>, String> {
    public TreeMap<Long, Visit> createAccumulator() { return new TreeMap<>(Comparator.reverseOrder()); }
    public TreeMap<Long, Visit> add(Visit visit, TreeMap<Long, Visit> all) { all.put(visit.at, visit); return all; }
    public String getResult(TreeMap<Long, Visit> all) { return all.values().toString(); }
    public TreeMap<Long, Visit> merge(TreeMap<Long, Visit> a, TreeMap<Long, Visit> b) { a.putAll(b); return a; } }
  static class Remembering<K> extends KeyedProcessFunction<K, Visit, String> {
    public void processElement(Visit visit, Context context, Collector<String> out) throws Exception {
      StateTtlConfig ttl = StateTtlConfig.newBuilder(Duration.ofHours(1)).build();
      var list = new ListStateDescriptor<>("list", Visit.class); list.enableTimeToLive(ttl);
      var map = new MapStateDescriptor<>("map", Visit.class, Long.class); map.enableTimeToLive(ttl);
      getRuntimeContext().getListState(list).add(visit);
      Long last = getRuntimeContext().getMapState(map).get(visit);
      getRuntimeContext().getMapState(map).put(visit, visit.at);
      context.timerService().registerEventTimeTimer(visit.at + 4000);
      out.collect(last + " " + getRuntimeContext().getListState(list).get()); }
    public void onTimer(long time, OnTimerContext context, Collector<String> out) { out.collect("timer " + time); } }
  public static class Seen { public List<Long> times = new ArrayList<>(); }
  public static class Gathering extends org.apache.flink.table.functions.AggregateFunction<String, Seen> {
    long unit; public void open(FunctionContext context) { unit = 1000; }
    public Seen createAccumulator() { return new Seen(); } public void accumulate(Seen seen, Long at) { seen.times.add(at / unit); } public String getValue(Seen seen) { return seen.times.toString(); } }`;

const VISITS = `DataStream<Visit> visits = env.fromSequence(0, 13).setParallelism(1).map(Visit::new).setParallelism(1)
  .assignTimestampsAndWatermarks(WatermarkStrategy.<Visit>forMonotonousTimestamps().withTimestampAssigner((visit, time) -> visit.at)).setParallelism(1);
  KeyedStream<Visit, Integer> byUser = visits.keyBy(visit -> visit.user);`;
const SECONDS = (count) => `Duration.ofSeconds(${count})`;

const PIPELINES = {
  "keys of any class, timers and times to live": `
    visits.keyBy(visit -> visit).process(new Remembering<>()).print("pojo");
    visits.keyBy(visit -> Tuple2.of(visit.user, 0.5), Types.TUPLE(Types.INT, Types.DOUBLE)).process(new Remembering<>()).print("tuple");
    visits.keyBy(visit -> LocalDate.ofEpochDay(visit.user)).process(new Remembering<>()).print("date");
    visits.keyBy(visit -> new ArrayList<>(List.of(visit.user)), Types.GENERIC(ArrayList.class)).process(new Remembering<>()).print("generic");
    byUser.map(visit -> Row.of(visit.user, visit.at)).returns(Types.ROW(Types.INT, Types.LONG)).keyBy(row -> Row.of(row.getField(0)), Types.ROW(Types.INT))
      .reduce((a, b) -> Row.of(a.getField(0), (Long) a.getField(1) + (Long) b.getField(1))).print("rows");
    byUser.sum("at").print("sum");`,
  "windows and joins": `
    byUser.window(new Spans()).aggregate(new Listing()).print("own");
    byUser.window(EventTimeSessionWindows.withGap(${SECONDS(4)})).aggregate(new Listing()).print("sessions");
    byUser.window(SlidingEventTimeWindows.of(${SECONDS(8)}, ${SECONDS(4)})).evictor(CountEvictor.of(2)).maxBy("at").print("sliding");
    byUser.intervalJoin(byUser).between(${SECONDS(-7)}, ${SECONDS(0)}).process(new ProcessJoinFunction<Visit, Visit, String>() {
      public void processElement(Visit a, Visit b, Context context, Collector<String> out) { out.collect(a + " " + b); } }).print("interval");
    visits.join(visits).where(visit -> visit.user).equalTo(visit -> visit.user).window(TumblingEventTimeWindows.of(${SECONDS(7)})).apply((a, b) -> a + " " + b).print("join");`,
  tables: `StreamTableEnvironment tables = StreamTableEnvironment.create(env);
    tables.createTemporarySystemFunction("gather", Gathering.class);
    tables.createTemporaryView("visits", visits);
    tables.toChangelogStream(tables.sqlQuery("SELECT \`user\`, gather(\`at\`), SUM(CAST(\`at\` AS DECIMAL(30, 2))), COUNT(DISTINCT \`at\` / 5000) FROM visits GROUP BY \`user\`")).print("groups");
    tables.toChangelogStream(tables.sqlQuery("SELECT * FROM visits a JOIN visits b ON a.\`at\` = b.\`at\` + 4000")).print("join");`,
  "topics and broadcast state": `var rules = new MapStateDescriptor<>("rules", String.class, Visit.class);
    KafkaSource<String> topic = KafkaSource.<String>builder().setBootstrapServers("kafka:9092").setTopics("words").setValueOnlyDeserializer(new SimpleStringSchema()).build();
    env.fromSource(topic, WatermarkStrategy.noWatermarks(), "words").connect(visits.filter(visit -> visit.at == 0).broadcast(rules)).process(new BroadcastProcessFunction<String, Visit, String>() {
      public void processBroadcastElement(Visit visit, Context context, Collector<String> out) throws Exception { context.getBroadcastState(rules).put("first", visit); }
      public void processElement(String word, ReadOnlyContext context, Collector<String> out) throws Exception { out.collect(word + " " + context.getBroadcastState(rules).get("first")); } }).print("words");`,
  generators: `env.setParallelism(2);
    env.fromSource(new DataGeneratorSource<>(n -> n, 25, RateLimiterStrategy.perSecond(2), Types.LONG), WatermarkStrategy.noWatermarks(), "limited").print("limited");
    env.generateSequence(1, 25).print("dealt");
    env.addSource(new org.apache.flink.streaming.api.functions.source.datagen.DataGeneratorSource<>(SequenceGenerator.longGenerator(1, 25), 2, null)).returns(Types.LONG).print("legacy");`,
};

test.each(Object.keys(PIPELINES))("%s last through failures and rescales", async (name) => {
  const code = jobOf(VISITS + PIPELINES[name], MEMBERS);
  const options = { pace: "1s", files: { "words.txt": [..."abcdefghijkl"].join("\n") } };
  const whole = lastingResults(await runJava(code, options)).sort();
  for (const [parallelism, trace] of [
    [1, true],
    [3, false],
  ]) {
    const run = await runJava(code, { ...options, trace, failAt: [4200, 9100], savepoint: { at: 6300, parallelism } });
    expect(lastingResults(run).sort()).toEqual(whole);
    expect(run.attempts).toHaveLength(4);
  }
});

describe("a class that is changed across a savepoint", () => {
  const jobWith = (declaration, made) =>
    jobOf(
      `env.fromSequence(1, 2).keyBy(n -> 0).map(new RichMapFunction<Long, String>() {
        public String map(Long n) throws Exception {
          ValueState<Kept> state = getRuntimeContext().getState(new ValueStateDescriptor<>("kept", Kept.class));
          if (n == 1) state.update(${made});
          return "" + state.value();
        } }).uid("keeping").print();`,
      declaration,
    );
  const resume = (before, after, made = "new Kept()") =>
    runJava(jobWith(after, "null"), { stoppedCode: jobWith(before, made), pace: "1s", savepoint: { at: 500 } });

  // Flink 2.2 gave the same values.
  test("has what its constructor gives a new field, if it is a POJO", async () => {
    const { stdout } = await resume(
      `public static class Kept { public int old = 5; public String gone = "x"; }`,
      `public static class Kept { public int old = 1, added = 3; public String bare; public String toString() { return old + " " + added + " " + bare; } }`,
    );
    expect(stdout).toMatch(/\n5 3 null\n$/);
  });

  test("has defaults in new fields, if it is a record", async () => {
    const [before, after] = ["int old, String gone", "long added, int old"].map(
      (all) => `public record Kept(${all}) {}`,
    );
    expect((await resume(before, after, `new Kept(5, "x")`)).stdout).toMatch(/\nKept\[added=0, old=5\]\n$/);
  });

  test.each([
    [
      "public static class Kept { public int n; }",
      "public static class Kept { public long n; }",
      "Kept.n as int, and it is now long",
    ],
    ["static class Kept { int n; }", "static class Kept { int n, m; }", "The field m of Kept was added or removed"],
    ["static class Kept { public int n; }", "public static class Kept { public int n; }", "a POJO on only one side"],
    [
      "static class Kept { Object part = new Part(); } static class Part {}",
      "static class Kept { Object part; }",
      "Job$Part",
    ],
  ])("cannot go from %s to %s", async (before, after, message) => {
    expect((await resume(before, after)).failure.message).toContain(message);
  });
});

describe("static fields", () => {
  const members = `static final AtomicBoolean failed = new AtomicBoolean(); static final List<Long> seen = new ArrayList<>();
    static class Collecting implements SinkFunction<Long> { public void invoke(Long n) { seen.add(n); } }`;
  const body = `env.setRestartStrategy(RestartStrategies.fixedDelayRestart(1, Time.seconds(1)));
    DataStream<Long> numbers = env.fromSequence(0, 7);
    numbers.rebalance().filter(n -> { if (n >= 4 && !failed.getAndSet(true)) throw new IllegalStateException(); return false; }).setParallelism(2).print();
    numbers.rebalance().addSink(new Collecting());`;
  const code = jobOf(body, members, "System.out.println(seen);");

  test.each([1, 2, 4])("go on to the next attempt as they were at the error, on %i workers", async (workers) => {
    expect(await printedJava(code, { workers, pace: "1s" })).toEqual(["[0, 1, 2, 3, 4, 3, 4, 5, 6, 7]"]);
  });

  test("count the failures of a job whose records all come at once", async () => {
    const counting = `env.setNumberOfExecutionRetries(3);
      env.fromElements(1, 2).map(n -> { if (n == 2 && failures++ < 3) throw new IllegalStateException(); return n; }).print();`;
    expect(await printedJava(jobOf(counting, "static int failures;"))).toEqual(["1", "1", "1", "1", "2"]);
  });

  test("start afresh after a savepoint", async () => {
    const run = await runJava(code, { pace: "1s", savepoint: { at: 6500 } });
    expect(run.stdout).toBe("[7, 7]\n");
  });
});

test("a function's own fields are known by their names, without its state", async () => {
  const members = `static class Counting extends RichMapFunction<Long, Long> {
    static int all; int count; char grade = 'a'; List<Long> seen = new ArrayList<>(); transient ValueState<Long> state;
    public void open(OpenContext context) { state = getRuntimeContext().getState(new ValueStateDescriptor<>("last", Long.class)); }
    public Long map(Long n) { count++; seen.add(n); return n; } }`;
  const code = jobOf("env.fromSequence(1, 5).keyBy(n -> 0).map(new Counting()).print();", members);
  const { attempts } = await runJava(code, { pace: "1s", trace: true, failAt: [2600] });
  const { fields } = attempts[0].statuses.findLast(({ task }) => task === 1);
  expect(fields.map(({ name, text }) => `${name}=${text}`)).toEqual(["count=3", 'grade="a"', "seen=[1, 2, 3]"]);
});
