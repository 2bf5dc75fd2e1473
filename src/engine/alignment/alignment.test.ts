import { describe, expect, test } from "vitest";
import { peakStateOf } from "../../explain/peak-state.ts";
import { CAPTURE_FORMAT } from "../../formats/capture.ts";
import { runJava } from "../../testing/java.ts";
import { formatterOf, run, runSource } from "../../testing/run.ts";
import { scriptOf } from "../../testing/scripts.ts";
import { runSql } from "../../testing/sql.ts";
import { pausedAt } from "../../trace/pauses.ts";
import { finish } from "../../trace/work.ts";

const range = (count, at) => Array.from({ length: count }, (_, index) => at(index));
const warningsOf = ({ lines }) => lines.flatMap(({ coded }) => coded?.code ?? []);
const readsOf = ({ lines }) => lines.flatMap(({ kind, text, ms }) => (kind === "result" ? `${text} at ${ms}` : []));

/** Rows are `[partition, event time, arrival]`, in seconds. */
function topic(rows, strategy, options = "") {
  const partitions = Math.max(...rows.map(([partition]) => partition)) + 1;
  return `env.fromSource(
    PartitionedSource.of(${JSON.stringify(rows)}, { partitions: ${partitions}, partition: (r) => r[0], arrival: (r) => r[2] * 1000, ${options} }),
    WatermarkStrategy.forMonotonousTimestamps().withTimestampAssigner((r) => r[1] * 1000)${strategy})`;
}
const ALIGNED = '.withWatermarkAlignment("g", 10_000)';
const PRINT = ".map((r) => r[1]).print();";

/** Partition 1 is 100 s ahead, and partition 0 falls silent. */
const RACE = [
  [0, 1, 0],
  [1, 100, 0.5],
  [1, 101, 1.5],
  [0, 2, 2],
];

test("a partition waits from the update that finds it ahead, until the slower one has finished", async () => {
  expect(readsOf(await run(topic(RACE, ALIGNED) + PRINT))).toEqual([
    "1 at 0",
    "100 at 500",
    "2 at 2000",
    "101 at 3000",
  ]);
  const { trace } = await formatterOf(scriptOf(topic(RACE, ALIGNED) + PRINT));
  const pausedBy = (ms) => pausedAt(trace.history(0), trace.moments.at({ ms, step: Infinity }));
  expect([999, 1000, 2999, 3001].map(pausedBy)).toEqual([[], [1], [1], []]);
});

test("sources share a limit only if they share a group", async () => {
  const job = (group) => `const slow = ${topic(
    [
      [0, 1, 0],
      [0, 2, 2],
    ],
    ALIGNED,
  )};
    slow.union(${topic(
      [
        [0, 100, 0.5],
        [0, 101, 1.5],
      ],
      ALIGNED.replace('"g"', group),
    )})${PRINT}`;
  expect(readsOf(await run(job('"g"')))).toContain("101 at 3000");
  expect(readsOf(await run(job('"other"')))).toContain("101 at 1500");
});

test("an open input whose slow partition is silent leaves rows unread, and says so", async () => {
  const result = await run(topic(RACE, ALIGNED, "bounded: false") + PRINT);
  expect(result.printed).toEqual(["1", "100", "2"]);
  expect(result.logged).toEqual([expect.stringMatching(/partition 1 of fromSource .* 1 row unread/)]);
});

test("the silent partition becomes idle, and the paused one does not", async () => {
  const script = scriptOf(topic(RACE, `${ALIGNED}.withIdleness(5000)`, "bounded: false") + PRINT);
  const result = await runSource(script);
  expect([readsOf(result).at(-1), result.stop, result.logged]).toEqual(["101 at 8000", 8201, []]);
  const { inputWatermarks } = (await formatterOf(script)).trace.history(0);
  expect(inputWatermarks.map(({ steps }) => steps.some(({ idle }) => idle))).toEqual([true, false]);
});

test("a subtask with a partition that has no watermark yet is not aligned, as in Flink", async () => {
  const rows = [...RACE, [2, 1, 9]];
  expect(readsOf(await run(topic(rows, ALIGNED) + PRINT))).toContain("101 at 1500");
});

test.each([
  ["one after the other", (row) => [Math.floor(row / 300), row % 300, 0]],
  ["at different speeds", (row) => [row % 2, row % 2 ? row * 2 : row / 2, 0]],
])("a backlog of partitions %s keeps few windows open, for the same results", async (_, rowAt) => {
  const runs = [];
  for (const strategy of ["", ALIGNED]) {
    const script = scriptOf(`${topic(range(600, rowAt), strategy)}
      .windowAll(TumblingEventTimeWindows.of(10_000)).apply((w, rows, out) => out.collect([...rows].length)).print();`);
    const { trace } = await formatterOf(script);
    runs.push({ peak: finish(peakStateOf(trace, trace.history(1))).count, ...(await runSource(script)) });
  }
  expect(runs[0].peak).toBeGreaterThanOrEqual(30);
  expect(runs[1].peak).toBeLessThanOrEqual(4);
  expect(runs[1].printed).toEqual(runs[0].printed);
});

test("a pause of decades takes no time to run", async () => {
  const rows = [...RACE, [0, 200, 1e9]];
  expect(readsOf(await run(topic(rows, ALIGNED) + PRINT)).at(-1)).toBe("101 at 1000000001000");
});

test("an error on a row that was read late names that row", async () => {
  const fails = ".map((r) => r[1] === 101 ? undefined.x : r).print();";
  const { failure } = await run(topic(RACE, ALIGNED) + fails);
  expect([failure.row, failure.ms]).toEqual([3, 3000]);
});

test("an error in another task is not put on the row that arrived at the same stamp", async () => {
  const rows = [...RACE, [0, 95, 2.5], [0, 96, 3]];
  const failing = (time) =>
    run(`${topic(rows, ALIGNED)}.map((r) => [0, r[1] === ${time} ? "x" : 1]).keyBy(() => 0).sum(1).print();`);
  expect((await failing(100)).failure.row).toBe(2);
  expect((await failing(101)).failure).toMatchObject({ ms: 3000, row: undefined });
});

test("with no ticks, a stalled run still stops", async () => {
  const job = `env.getConfig().setAutoWatermarkInterval(0); ${topic(RACE, ALIGNED)}${PRINT}`;
  const result = await run(job, { watermarkPerRecord: true });
  expect([result.printed, warningsOf(result)]).toEqual([["1", "100", "2"], ["alignment.neverRead"]]);
});

test("an assigner is not aligned, and says so", async () => {
  const result = await run(`${topic(RACE, "")}.assignTimestampsAndWatermarks(
    WatermarkStrategy.forMonotonousTimestamps()${ALIGNED}).setParallelism(2)${PRINT}`);
  expect(readsOf(result)).toContain("101 at 1500");
  expect(warningsOf(result)).toEqual(["alignment.onlyInSources"]);
});

test("a topic that is followed is refused", async () => {
  const header = { ...CAPTURE_FORMAT, partitions: 1, type: { kind: "row", names: ["n"], fields: [{ kind: "Long" }] } };
  const readInput = async () => ({ bytes: new TextEncoder().encode(`${JSON.stringify(header)}\n`), liveFrom: 0 });
  const source = 'KafkaSource.of("c", { topic: "t", format: "json" })';
  const { failure } = await run(`env.fromSource(${source}, WatermarkStrategy.noWatermarks()${ALIGNED}).print();`, {
    readInput,
  });
  expect(failure.message).toContain("not supported with --follow");
});

test.each([
  ["5, 1000", "name of a group"],
  ['"g", -1', "cannot be negative"],
  ['"g"', "must be a Duration"],
  ['"g", 1, 0', "greater than zero"],
])("withWatermarkAlignment(%s) is refused", async (args, message) => {
  expect((await run(topic(RACE, `.withWatermarkAlignment(${args})`) + PRINT)).failure.message).toContain(message);
});

const MESSAGES = RACE.map(([_partition, time, arrival]) => ({ time, _partition, _arrival: arrival * 1000 }));
const files = { "t.jsonl": MESSAGES.map((message) => JSON.stringify(message)).join("\n") };
const timesOf = ({ lines }) => lines.flatMap(({ kind, ms }) => (kind === "result" ? ms : []));
const [PAUSED, UNPAUSED] = [
  [0, 500, 2000, 3000],
  [0, 500, 1500, 2000],
];

describe("SQL", () => {
  const KAFKA = `'connector' = 'kafka', 'topic' = 't', 'properties.bootstrap.servers' = 'k:9092', 'format' = 'json',
    'scan.bounded.mode' = 'latest-offset'`;
  const optionsOf = (values) =>
    Object.entries(values).map(([key, value]) => `'scan.watermark.alignment.${key}' = '${value}'`);
  const ON = { group: "g", "max-drift": "10 s" };
  const query = (own, hinted, connector = KAFKA, columns = "`time`") =>
    runSql(
      `CREATE TABLE t (\`time\` INT, ts AS TO_TIMESTAMP_LTZ(\`time\`, 0), WATERMARK FOR ts AS ts)
       WITH (${[connector, ...optionsOf(own)].join()});
       SELECT ${columns} FROM t ${hinted ? `/*+ OPTIONS(${optionsOf(hinted).join()}) */` : ""};`,
      { files },
    );

  test("a table's options and a hint align a topic, and the hint wins", async () => {
    expect(timesOf(await query(ON))).toEqual(PAUSED);
    expect(timesOf(await query({}, ON))).toEqual(PAUSED);
    expect(timesOf(await query(ON, { ...ON, "max-drift": "1 h" }))).toEqual(UNPAUSED);
    expect(timesOf(await query({ ...ON, "update-interval": "1400 ms" }))).toEqual([0, 500, 2000, 2800]);
  });

  test("a zero or a blank group turns it off, as in Flink", async () => {
    for (const change of [{ "max-drift": "0 s" }, { group: " " }, { "update-interval": "0 s" }])
      expect(timesOf(await query({ ...ON, ...change }))).toEqual(UNPAUSED);
  });

  test("a hint needs both the group and the drift, whatever the table has", async () => {
    expect((await query(ON, { "max-drift": "1 s" })).failure.coded.code).toBe("alignment.needsGroupAndDrift");
  });

  test("a file is not aligned, and says so", async () => {
    const result = await query(ON, undefined, "'connector' = 'filesystem', 'path' = 't.jsonl', 'format' = 'json'");
    expect([timesOf(result), warningsOf(result)]).toEqual([UNPAUSED, ["alignment.onlyInTopics"]]);
  });
});

describe("Java", () => {
  const STRATEGY = `WatermarkStrategy.<String>forMonotonousTimestamps()
    .withWatermarkAlignment("g", Duration.ofSeconds(10))
    .withTimestampAssigner((json, at) -> Long.parseLong(json.replaceAll("\\\\D", "")) * 1000)`;
  const KAFKA = `KafkaSource.<String>builder().setBootstrapServers("k:9092").setTopics("t")
    .setBounded(OffsetsInitializer.latest()).setValueOnlyDeserializer(new SimpleStringSchema()).build()`;
  const job = (stream, options) =>
    runJava(
      `StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
      ${stream}.print(); env.execute();`,
      { files, ...options },
    );

  test("a KafkaSource is aligned, and goes on from its paused partitions' offsets after a failure", async () => {
    const stream = `env.fromSource(${KAFKA}, ${STRATEGY}, "t")`;
    expect(timesOf(await job(stream))).toEqual(PAUSED);
    const restarted = await job(`env.enableCheckpointing(1000); ${stream}`, { failAt: [2100] });
    expect(restarted.printed).toEqual([1, 100, 2, 101].map((time) => `{"time":${time}}`));
  });

  test("an older consumer is not, and says so", async () => {
    const result = await job(`env.addSource(new FlinkKafkaConsumer<>("t", new SimpleStringSchema(), new Properties())
      .assignTimestampsAndWatermarks(${STRATEGY}))`);
    expect([timesOf(result), warningsOf(result)]).toEqual([UNPAUSED, ["alignment.onlyInSources"]]);
  });

  test.each([
    ['FileSource.forRecordStreamFormat(new TextLineInputFormat(), new Path("t.jsonl")).build()', "a FileSource"],
    ['new DataGeneratorSource<>(index -> "1", 3, Types.STRING)', "a generator"],
  ])("%s is refused", async (source, name) => {
    const { failure } = await job(`env.fromSource(${source}, ${STRATEGY}, "t")`);
    expect(failure.message).toContain(`Watermark alignment of ${name} is not supported`);
  });
});
