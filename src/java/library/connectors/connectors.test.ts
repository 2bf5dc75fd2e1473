import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { formatAsText } from "../../../runtime/output-format.ts";
import { runJava } from "../../../testing/java.ts";

/** Runs statements that have `env`. `shown` has what every sink printed, on either stream. */
async function job(body, options = {}, members = "") {
  const code = `public class Job { public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment(); ${body} env.execute(); } ${members} }`;
  const run = await runJava(code, { workers: 1, ...options });
  const results = run.lines.filter(({ kind }) => kind === "result");
  return { ...run, shown: results.map((line) => formatAsText(line, run.job)), times: results.map(({ ms }) => ms) };
}

async function shown(...args) {
  const run = await job(...args);
  expect(run.failure).toBeUndefined();
  return run.shown;
}

// Flink 2.2.0 printed these. Its sinks run side by side, so the order of their lines is open.
test.each(["Conversions", "Settings", "Tables", "Writers"])("%s prints what Flink printed", async (name) => {
  const read = (extension) => readFileSync(new URL(`recorded/${name}.${extension}`, import.meta.url), "utf8");
  const files = { "data/rain.csv": "a,1\n\nb,2\r\nc,3", "job.properties": "# settings\nlimit = 7\nname: caf\\u00e9\n" };
  const { stdout, failure } = await runJava({ [`${name}.java`]: read("java") }, { workers: 1, files });
  expect(failure).toBeUndefined();
  expect(stdout.split("\n").sort()).toEqual(read("out").split("\n").sort());
});

describe("the pace", () => {
  const files = { "a.txt": "x\ny\n", "t.txt": "x\ny\n", "h:1": "x\ny\n" };
  test.each([
    [`env.fromElements("x", "y")`, 0, 1000, 0],
    [`env.readTextFile("D:\\\\input\\\\a.txt")`, 0, 1000, 0],
    [
      `env.fromSource(new DataGeneratorSource<>(i -> i, 2, Types.LONG), WatermarkStrategy.noWatermarks(), "g")`,
      0,
      1000,
      0,
    ],
    [`env.addSource(new FlinkKafkaConsumer<>("t", new SimpleStringSchema(), new Properties()))`, 1000, 1000, 0],
    [`env.socketTextStream("h", 1)`, 1000, 1000, 1000],
  ])("of %s", async (source, ...expected) => {
    const body = `import org.apache.flink.connector.datagen.source.DataGeneratorSource; class Job {
      public static void main(String[] a) throws Exception { var env = StreamExecutionEnvironment.getExecutionEnvironment(); ${source}.print(); env.execute(); } }`;
    for (const [place, pace] of [undefined, "1s", "burst"].entries()) {
      const { lines, job } = await runJava(body, { workers: 1, files, pace });
      expect(lines.at(-1).ms).toBe(expected[place]);
      expect(job.operators[0].source.isBurst ?? false).toBe(expected[place] === 0);
    }
  });
});

describe("an endless source function", () => {
  const source = (loop) => `static class Ticks implements SourceFunction<Long> { boolean running = true;
    public void run(SourceContext<Long> out) throws Exception { while (running) { ${loop} } } public void cancel() { running = false; } }`;

  test("is cut off with a note, and cannot catch that", async () => {
    const loop =
      "out.collect(System.currentTimeMillis()); try { TimeUnit.SECONDS.sleep(25); } catch (Throwable e) { out.collect(-1L); }";
    const { shown, logged, failure } = await job("env.addSource(new Ticks()).print();", {}, source(loop));
    expect([failure, shown, logged]).toEqual([
      undefined,
      ["0", "25000", "50000"],
      ["Ticks was cut off at 1 min, and stays open."],
    ]);
  });

  test("that never sleeps keeps its first records", async () => {
    const { shown, logged, failure } = await job(
      "env.addSource(new Ticks()).print();",
      { maxRows: 20_000 },
      source("System.out.println(); out.collect(1L);"),
    );
    expect([failure, shown.length]).toEqual([undefined, 1000]);
    expect(logged).toEqual([...Array(1000).fill(""), expect.stringContaining("without sleeping")]);
  });

  test("that fills the run is cut off there", async () => {
    const { shown, logged } = await job(
      "env.addSource(new Ticks()).print();",
      { maxRows: 50 },
      source("out.collect(1L); Thread.sleep(2);"),
    );
    expect([shown.length, logged]).toEqual([50, ["Ticks was cut off at 100 ms, and stays open."]]);
  });
});

test("a generator with a rate and a count is not cut off", async () => {
  const source =
    "new org.apache.flink.connector.datagen.source.DataGeneratorSource<>(i -> i, 4, RateLimiterStrategy.perSecond(0.02), Types.LONG)";
  const { times, logged } = await job(
    `env.setParallelism(2); env.fromSource(${source}, WatermarkStrategy.forMonotonousTimestamps(), "g").print();`,
  );
  expect([times, logged]).toEqual([[0, 0, 100_000, 100_000], []]);
});

describe("a topic", () => {
  const kafka = (type, more, strategy = "WatermarkStrategy.noWatermarks()") =>
    `env.fromSource(KafkaSource.<${type}>builder().setBootstrapServers("broker:9092").${more}.build(), ${strategy}, "k")`;
  const STRINGS = 'setTopics("rain").setValueOnlyDeserializer(new SimpleStringSchema())';
  const DESCRIBING = `static class Describing implements KafkaRecordDeserializationSchema<String> {
    public void deserialize(ConsumerRecord<byte[], byte[]> r, Collector<String> out) {
      out.collect(r.partition() + "/" + r.offset() + "@" + r.timestamp() + " " + (r.key() == null ? "" : new String(r.key()) + "=") + new String(r.value())); }
    public TypeInformation<String> getProducedType() { return Types.STRING; } }`;

  test.each([
    ["rain.log", "a,1\n\nb,2\n", ["0/0@0 a,1", "0/1@1000 b,2"]],
    [
      "rain.jsonl",
      '{"_arrival": 50, "a": "x,}", "b": {"_timestamp": 1}, "_partition":1}\n{"a":1.50,"_timestamp":7}',
      ['1/0@50 {"a": "x,}", "b": {"_timestamp": 1}}', '0/0@7 {"a":1.50}'],
    ],
    ["rain.csv", '_partition,id,mm,_timestamp\n1,"a,b",2,9\n0,c,3,extra,8\n', ['1/0@9 "a,b",2', "0/0@8 c,3,extra"]],
    ["rain.txt", "CreateTime:5\tPartition:2\tk\tv w\nProcessed a total of 1 messages\n", ["2/0@5 k=v w"]],
  ])("is read from %s", async (name, text, expected) => {
    const body = `${kafka("String", 'setTopics("rain").setDeserializer(new Describing())')}.print();`;
    expect(await shown(body, { files: { [name]: text } }, DESCRIBING)).toEqual(expected);
  });

  test("has a watermark for each partition, and stays open unless it is bounded", async () => {
    const files = { "rain.csv": "v,_partition,_timestamp\na,0,1000\nb,0,25000\nc,1,2000\nd,1,12000\n" };
    const windows = (more) =>
      `${kafka("String", STRINGS + more, "WatermarkStrategy.forMonotonousTimestamps()")}
      .windowAll(TumblingEventTimeWindows.of(Duration.ofSeconds(10))).reduce((a, b) -> a + b).print();`;
    expect(await shown(windows(""), { files })).toEqual(["ac"]);
    expect(await shown(windows(".setBounded(OffsetsInitializer.latest())"), { files })).toEqual(["ac", "d", "b"]);
  });

  test("lets the older consumer's spare subtasks idle", async () => {
    const body = `env.setParallelism(3); env.addSource(new FlinkKafkaConsumer<>(Arrays.asList("rain", "snow"), new SimpleStringSchema(), new Properties())
      .assignTimestampsAndWatermarks(WatermarkStrategy.<String>forMonotonousTimestamps().withTimestampAssigner((s, t) -> Long.parseLong(s))))
      .timeWindowAll(Time.milliseconds(10)).reduce((a, b) -> a + "+" + b).print().setParallelism(1);`;
    expect(await shown(body, { files: { "rain.txt": "1\n15\n", "snow.txt": "2\n12\n" } })).toEqual(["1+2"]);
  });

  test("that has no file tells the page what its messages are like", async () => {
    const body = `${kafka("Rain", 'setTopics("rain").setValueOnlyDeserializer(new JsonDeserializationSchema<>(Rain.class))')}.map(r -> r.id + r.mm).print();`;
    const rain = "public static class Rain { public String id; public int mm; }";
    const { failure, job: described } = await job(body, {}, rain);
    expect(failure.message).toMatch(/^The topic rain has no rows.*rain\.jsonl/);
    const { columns, outside } = described.operators[0].source.standIn;
    expect([columns.map(({ name, type }) => `${name} ${type.kind}`), outside.subject]).toEqual([
      ["id STRING", "mm INT"],
      "rain",
    ]);
    expect(JSON.stringify(described)).not.toContain("broker");
    expect(await shown(body, { files: { "rain.json": '{"id":"a","mm":2,"_arrival":4}' } }, rain)).toEqual(["a2"]);
    const { message, file } = (await job(body, { files: { "rain.json": '{"mm":1}\n{"mm":' } }, rain)).failure;
    expect([message, file]).toEqual([expect.stringContaining("end-of-input"), { name: "rain.json", line: 2 }]);
  });
});

test("CSV formats read POJOs", async () => {
  const body = `PojoCsvInputFormat<Rain> format = new PojoCsvInputFormat<>(Path.fromLocalFile(new File(Job.class.getResource("/r.csv").toURI())),
      (PojoTypeInfo<Rain>) TypeExtractor.createTypeInfo(Rain.class), new String[] {"mm", "id"});
    format.setSkipFirstLineAsHeader(true);
    env.createInput(format).map(r -> r.id + r.mm).print();
    env.fromSource(FileSource.forRecordStreamFormat(CsvReaderFormat.forPojo(Rain.class), new Path("s.csv")).build(), WatermarkStrategy.noWatermarks(), "s").map(r -> r.id + r.mm).print();`;
  const files = { "r.csv": "mm,id\n4,a\n", "s.csv": '"b,c",5\n' };
  const named = body.replaceAll(/\bPath\b/g, "org.apache.flink.core.fs.Path");
  expect(
    (await shown(named, { files }, "public static class Rain { public String id; public long mm; }")).sort(),
  ).toEqual(["a4", "b,c5"]);
});

test("sinks for other systems show what they would write, and leave standard output alone", async () => {
  const { shown, stdout, failure } = await job(`DataStream<String> s = env.fromElements("it's");
    s.sinkTo(KafkaSink.<String>builder().setRecordSerializer(KafkaRecordSerializationSchema.builder().setTopic("out")
      .setValueSerializationSchema(new SimpleStringSchema()).build()).setDeliveryGuarantee(DeliveryGuarantee.NONE).build());
    s.addSink(new FlinkKafkaProducer<String>("out", (KafkaSerializationSchema<String>) (v, t) -> new ProducerRecord<>("other", "k".getBytes(), v.getBytes()),
      new Properties(), FlinkKafkaProducer.Semantic.NONE));
    s.sinkTo(FileSink.<String>forRowFormat(new org.apache.flink.core.fs.Path("/tmp/out"), new SimpleStringEncoder<>("UTF-8"))
      .withRollingPolicy(DefaultRollingPolicy.builder().withMaxPartSize(MemorySize.ofMebiBytes(1)).build()).build());
    s.map(v -> Tuple2.of(v, 1.0)).returns(Types.TUPLE(Types.STRING, Types.DOUBLE)).writeAsCsv("a.csv");
    s.addSink(JdbcSink.sink("INSERT INTO t VALUES (?, '?', ?)", (row, v) -> { row.setString(1, v); row.setDouble(2, 3); },
      new JdbcConnectionOptions.JdbcConnectionOptionsBuilder().withUrl("jdbc:mysql://db/shop").build()));`);
  expect([failure, stdout]).toEqual([undefined, ""]);
  expect(shown).toEqual([
    "Kafka out> it's",
    "Kafka out> other: k\tit's",
    "/tmp/out> it's",
    "a.csv> it's,1.0",
    "JDBC> INSERT INTO t VALUES ('it''s', '?', 3.0)",
  ]);
});

describe("a table", () => {
  const TABLES = `StreamTableEnvironment tables = StreamTableEnvironment.create(env);
    DataStream<Tuple2<String, Long>> rows = env.fromElements(Tuple2.of("a", 1000L), Tuple2.of("b", 2000L), Tuple2.of("a", 3000L))
      .assignTimestampsAndWatermarks(WatermarkStrategy.<Tuple2<String, Long>>forMonotonousTimestamps().withTimestampAssigner((r, t) -> r.f1));`;

  test("of values takes its declared types, also for nulls", async () => {
    const { stdout, failure } = await job(`${TABLES} Table t = tables.fromValues(
        DataTypes.ROW(DataTypes.FIELD("n", DataTypes.BIGINT()), DataTypes.FIELD("s", DataTypes.STRING())), Expressions.row(1, "a"), Row.of(2, null));
      System.out.println(t.getResolvedSchema().getColumnNames() + " " + org.apache.flink.util.TimeUtils.formatWithHighestUnit(Duration.ofSeconds(120)));
      tables.toDataStream(t).print();`);
    expect([failure, stdout]).toEqual([undefined, "[n, s] 2 min\n+I[1, a]\n+I[2, null]\n"]);
  });

  test("takes the expressions of Flink 1 as text", async () => {
    const body = `${TABLES} Table t = tables.fromDataStream(rows, "id, n, rt.rowtime").filter("id === 'a' && !(n * 2 < 2000L)")
      .window(Tumble.over("10.seconds").on("rt").as("w")).groupBy("id, w").select("id, n.sum as total, w.end");
      tables.toAppendStream(t, Row.class).print();`;
    expect(await shown(body)).toEqual(["+I[a, 4000, 1970-01-01T00:00:10]"]);
  });

  test.each([
    [`tables.fromDataStream(rows).select("f0 +")`, /"f0 \+" cannot be read/],
    [`tables.fromDataStream(rows).select(Expressions.$("f7"))`, /f7/],
    [`tables.fromDataStream(rows, "f0, nope")`, /no field nope. They have: f0, f1/],
    [`tables.toDataStream(tables.fromDataStream(rows), String.class)`, /do not fit the type String/],
    [
      `tables.fromDataStream(rows, "a, b, p.proctime").window(Tumble.over("2.rows").on("p").as("w")).groupBy("w").select("b.sum")`,
      /countWindow/,
    ],
    ["EnvironmentSettings.inBatchMode()", /BATCH/],
  ])("refuses %s at its line", async (call, message) => {
    const { failure } = await job(`${TABLES}\n${call};`);
    expect([failure.message, failure.line]).toEqual([expect.stringMatching(message), 5]);
  });
});

test("a program that opens a file by a name that it works out is told why it cannot", async () => {
  const { failure } = await job('new FileReader("day" + args.length);', { files: { day0: "" } });
  expect(failure.message).toMatch(/spells out in a string, and day0/);
});

test("`returns` gives a source its type", async () => {
  const body = `env.fromElements(Row.of("a", 1)).returns(Types.ROW_NAMED(new String[] {"id", "n"}, Types.STRING, Types.INT)).map(r -> r.getField("n").toString()).print();
    env.addSource(new FlinkKafkaConsumer<>("t", new SimpleStringSchema() { public TypeInformation<String> getProducedType() { return null; } }, new Properties()))
      .returns(Types.STRING).print();`;
  expect(await shown(body, { files: { "t.txt": "x" } })).toEqual(["1", "x"]);
});

test("a program's own statements for a database are shown, and its queries are refused", async () => {
  const { logged, failure } = await job(`Class.forName("com.mysql.jdbc.Driver");
    java.sql.Connection database = DriverManager.getConnection("jdbc:mysql://db/shop", "a", "b");
    PreparedStatement insert = database.prepareStatement("INSERT INTO t VALUES (?)");
    insert.setLong(1, 7); insert.executeUpdate();
    database.prepareStatement("SELECT 1").executeQuery();`);
  expect(logged).toEqual([expect.stringContaining("No database"), "JDBC> INSERT INTO t VALUES (7)"]);
  expect([failure.message, failure.line]).toEqual([expect.stringContaining("none can answer"), 6]);
});

test("a resource that is missing is null, with a note", async () => {
  const body = `Properties p = new Properties(); p.load(Job.class.getResourceAsStream("/a.properties"));
    env.fromElements(p + " " + Job.class.getClassLoader().getResourceAsStream("b.properties")).print();`;
  const { shown, logged } = await job(body, { files: { "a.properties": "k=v" } });
  expect([shown, logged]).toEqual([["{k=v} null"], [expect.stringContaining("opens b.properties")]]);
});

test("the older generators can be extended", async () => {
  const source = (generator) =>
    `env.addSource(new org.apache.flink.streaming.api.functions.source.datagen.DataGeneratorSource<>(${generator}, 2, 3L)).returns(Types.STRING).print();`;
  const { shown, times } =
    await job(`${source('new SequenceGenerator<String>(5, 9) { public String next() { return "s" + valuesToEmit.poll(); } }')}
    ${source('new RandomGenerator<String>() { public String next() { return "r" + random.nextInt(40, 49) / 10; } }')}`);
  expect(shown.map((text, place) => `${text}@${times[place]}`)).toEqual([
    "s5@0",
    "r4@0",
    "s6@0",
    "r4@0",
    "s7@1000",
    "r4@1000",
  ]);
});

test("a Redis sink shows its commands", async () => {
  const mapper = `static class Mapper implements RedisMapper<String> {
    public RedisCommandDescription getCommandDescription() { return new RedisCommandDescription(RedisCommand.HSET, "levels"); }
    public String getKeyFromData(String s) { return s; }
    public String getValueFromData(String s) { return "" + s.length(); }
    @Override public Optional<String> getAdditionalKey(String s) { return Optional.ofNullable(s.equals("kiel") ? "baltic" : null); } }`;
  const body =
    'env.fromElements("emden", "kiel").addSink(new RedisSink<>(new FlinkJedisPoolConfig.Builder().setHost("cache").build(), new Mapper()));';
  expect(await shown(body, {}, mapper)).toEqual(["Redis> HSET levels emden 5", "Redis> HSET baltic kiel 4"]);
});
