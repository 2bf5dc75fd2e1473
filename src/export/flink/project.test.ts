import { describe, expect, test } from "vitest";
import { run, type TestOptions } from "../../testing/run.ts";
import { scriptOf } from "../../testing/scripts.ts";
import { Trace } from "../../trace/trace.ts";
import { dataFilesOf } from "./data-files.ts";
import { fileStemOf, namesFor } from "./names.ts";
import { flinkProject } from "./project.ts";
import { recordRun } from "./recorded-run.ts";
import { recordingOf } from "./recording.ts";

/** As a worker would get it. */
async function recorded(body: string, options: TestOptions = {}, title = "Tides") {
  const { failure, job, logs, stop, lines, attempts } = await run(body, { ...options, trace: true, format: "jsonl" });
  expect(failure).toBeUndefined();
  return structuredClone(
    recordRun({
      title,
      code: scriptOf(body),
      settings: { watermarkPerRecord: options.watermarkPerRecord ?? false },
      trace: new Trace(job, logs, stop),
      attempts,
      results: lines.filter(({ kind }) => kind === "result"),
      bytesOf: ({ input }) => new TextEncoder().encode(options.files[input]),
    }),
  );
}

const dataOf = async (body, files) =>
  Object.fromEntries(dataFilesOf(await recorded(body, { files })).map(({ path, text }) => [path, text]));
const replayOf = async (body, options?) => JSON.parse(recordingOf(await recorded(body, options), true).text);

test.each([
  ["hot-items", "hot-items", "HotItemsJob"],
  ["wordCount job", "word-count", "WordCountJob"],
  ["3.2 Büsum's <tides> */", "busum-s-tides", "BusumSTidesJob"],
  ["潮汐", "pipeline", "PipelineJob"],
  ["job", "pipeline", "PipelineJob"],
])("the title %s names the project %s and the class %s", (title, artifactId, className) => {
  expect(namesFor(title)).toMatchObject({ artifactId, className });
});

test.each([
  ["../../etc/port calls.tsv", "port-calls"],
  ["C:\\data\\_hidden.csv", "hidden"],
  ["潮汐.csv", "input"],
  ["nul.csv", "nul-data"],
])("the file %s is kept as %s", (name, stem) => {
  expect(fileStemOf(name)).toBe(stem);
});

describe("data files", () => {
  test("a table loses its dialect, and keeps nulls, digits and its own order", async () => {
    const table = 'Harbour report\n\nport;id;depth\n"Kiel, ""Ost""";007;1,5\nOslo;12345678901234567890;\n';
    const read = 'env.readCsv("a.csv", { decimal: ",", arrival: (r, row) => -row }).print();';
    expect(await dataOf(read, { "a.csv": table })).toEqual({
      "a.csv": 'port,id,depth\n"Kiel, ""Ost""",007,1.5\nOslo,12345678901234567890,\n',
    });
  });

  test("JSON becomes JSON Lines, and text stays as it is", async () => {
    const files = { "a.json": '{ "hits": [{ "s": "", "n": null }, { "s": "a\\nb" }] }', "b.log": "x\r\n\r\n y\r\n" };
    expect(await dataOf('env.readJson("a.json").print(); env.readTextFile("b.log").print();', files)).toEqual({
      "a.jsonl": '{"s":"","n":null}\n{"s":"a\\nb"}\n',
      "b.txt": "x\n\n y\n",
    });
  });

  test("a name is shared only by files with the same rows", async () => {
    const files = { "x/a.txt": "1\n", "y/A.txt": "2\n", "z/a.txt": "1\n" };
    const body = Object.keys(files).map((name) => `env.readTextFile("${name}").print();`);
    const paths = dataFilesOf(await recorded(body.join(""), { files })).map(({ path }) => path);
    expect(paths).toEqual(["a.txt", "a-2.txt", "a.txt"]);
  });

  test("records that the trace cut short are whole, and skipped rows stay out", async () => {
    const [large, small] = [JSON.stringify({ s: "x".repeat(5000) }), '{"s":"y"}'];
    const read = 'env.readJsonLines("a.jsonl", { skipBadRows: true, check: (r) => r.s.length }).map((r) => 1).print();';
    expect(await dataOf(read, { "a.jsonl": `{}\n${large}\n${small}\n` })).toEqual({
      "a.jsonl": `${large}\n${small}\n`,
    });
  });
});

describe("the recording", () => {
  test("a collection's rows are named by number, in the order in which they arrive", async () => {
    const { start, stop, sources, sinks } = await replayOf(
      'env.fromData([900, 450, 450], { arrival: (n) => n }).print("out");',
    );
    expect([start, stop]).toEqual([400, 1001]);
    expect(sources[0].events).toEqual([
      { time: 450, kind: "record", row: 1 },
      { time: 450, step: 1, kind: "record", row: 2 },
      { time: 900, kind: "record", row: 0 },
      { time: 1001, kind: "end" },
    ]);
    expect(sinks).toMatchObject([
      { name: "out", results: [{ time: 450, watermark: "-Infinity", value: 450 }, {}, {}] },
    ]);
  });

  test("a topic's rows name their partition and subtask, and its watermarks are left to Flink", async () => {
    const { sources } =
      await replayOf(`env.fromSource(PartitionedSource.of([5, 6], { partitions: 3, partition: (n) => n - 4, bounded: false }),
      WatermarkStrategy.forMonotonousTimestamps().withTimestampAssigner((n) => n)).setParallelism(2).print();`);
    expect(sources[0]).toMatchObject({ parallelism: 2, partitions: 3 });
    expect(sources[0].events).toEqual([
      { time: 0, subtask: 1, kind: "record", row: 0, partition: 1 },
      { time: 1000, kind: "record", row: 1, partition: 2 },
    ]);
  });

  test("a source function brings its values, watermarks and idleness, and a sink function's records count", async () => {
    const { sources, sinks } = await replayOf(`env.addSource((ctx) => {
      ctx.emitWatermark(new Watermark(3)); ctx.markAsTemporarilyIdle(); ctx.sleep(10); ctx.collectWithTimestamp({ n: 1 }, 7);
    }).addSink(() => {});`);
    expect(sources[0].events).toEqual([
      { time: 0, kind: "watermark", watermark: 3 },
      { time: 0, kind: "idle" },
      { time: 10, kind: "record", timestamp: 7, value: { n: 1 } },
      { time: 201, kind: "end" },
    ]);
    expect(sinks[0].results).toEqual([{ time: 10, timestamp: 7, watermark: 3, value: { n: 1 } }]);
  });

  test("a shuffle's choices are those that the results show", async () => {
    const { shuffles, sinks } = await replayOf("env.fromSequence(1, 20).shuffle().print().setParallelism(3);");
    expect(shuffles).toEqual([[sinks[0].results.map(({ subtask = 0 }) => subtask)]]);
    expect(new Set(shuffles[0][0]).size).toBe(3);
  });

  const stamped =
    ".assignTimestampsAndWatermarks(WatermarkStrategy.forMonotonousTimestamps().withTimestampAssigner((n) => n))";
  test.each([
    [`env.fromData([1])${stamped}.print();`, 1200],
    [`env.fromData([1])${stamped.replace("n))", "n).withIdleness(5000))")}.print();`, 6200],
    [`env.setStreamTimeCharacteristic(TimeCharacteristic.IngestionTime); env.fromData([1]).print();`, null],
  ])("ticks are passed over only where no generator needs them: %s", async (body, quiet) => {
    expect(JSON.parse(recordingOf(await recorded(body), true).text)).toMatchObject({ quiet });
  });

  test.each([
    [`env.fromData([1])\n${stamped}.print();`, { watermarkPerRecord: true }, 2, /after every record/],
    ['env.fromData([1]).map((n) => "x".repeat(5000))\n.addSink(() => {});', {}, 2, /only their times/],
    ['env.addSource((ctx) => ctx.collect("x".repeat(5000))).print();', {}, 1, /cannot replay/],
  ])("what limits the test is noted: %s", async (body, options, line, message) => {
    expect(recordingOf(await recorded(body, options), true).notes).toEqual([
      {
        line,
        message: expect.stringMatching(message),
        coded: expect.objectContaining({ code: expect.stringMatching(/^flinkExport\./) }),
      },
    ]);
  });
});

describe("the project", () => {
  test("it has the job, its data and its test, with every blank filled", async () => {
    const { name, files, jobPath, refusals } = flinkProject(
      await recorded('env.readCsv("a.csv").print();', { files: { "a.csv": "n\n1\n" } }),
    );
    expect([name, jobPath, refusals]).toEqual(["tides", "src/main/java/com/example/TidesJob.java", []]);
    expect(files[jobPath]).toContain('"a.csv"');
    expect(files["pom.xml"]).toContain("<mainClass>com.example.TidesJob</mainClass>");
    expect(Object.keys(files)).toEqual(
      expect.arrayContaining([
        "data/a.csv",
        "src/main/java/com/example/Sources.java",
        "src/test/java/com/example/TidesJobTest.java",
        "replay-harness/java/replay/Replay.java",
      ]),
    );
    expect(Object.values(files).join()).not.toMatch(/\{\{\w+\}\}/);
  });

  test("a title and a file's name reach no path and no markup", async () => {
    const title = "../</artifactId> ${x} {{className}}";
    const { files } = flinkProject(
      await recorded('env.readTextFile("../<a>.txt").print();', { files: { "../<a>.txt": "x" } }, title),
    );
    expect(Object.keys(files).filter((path) => !/^(\w[\w-]*\/)*\w[\w-]*\.\w+$/.test(path))).toEqual([]);
    expect(files["pom.xml"]).toContain("<artifactId>artifact-id-x-class-name</artifactId>");
  });

  test("a job that reads no file has no class for that", async () => {
    const { files } = flinkProject(await recorded("env.fromElements(1).print();"));
    expect(Object.keys(files).filter((path) => /Sources|^data/.test(path))).toEqual([]);
  });
});

test("a script that uses tables is refused by name", async () => {
  const run = await recorded(`import { StreamTableEnvironment } from "tidemark";
    const tables = StreamTableEnvironment.create(env);
    tables.toDataStream(tables.sqlQuery("VALUES (1)")).print();`);
  expect(() => flinkProject(run)).toThrow("StreamTableEnvironment cannot be exported");
});

describe("a job that takes checkpoints", () => {
  const projectOf = async (body) => flinkProject(await recorded(`env.enableCheckpointing(1500);\n${body}`));
  const hasTest = ({ files }) => Object.keys(files).some((path) => path.startsWith("src/test/"));

  test("keeps its hooks, with a note that its test calls none", async () => {
    const project = await projectOf(`class Told { map(n: number) { return n; }
      notifyCheckpointComplete(id: number) { console.log(id); } }
      env.fromElements(1, 2, 3).map(new Told()).print();`);
    expect(project.files[project.jobPath]).toContain("Told implements MapFunction<Long, Long>, CheckpointListener {");
    expect(project.notes).toMatchObject([{ line: 3, coded: { code: "flinkExport.noCheckpoints" } }]);
    expect([project.refusals, hasTest(project)]).toEqual([[], true]);
  });

  test("has a hook refused by name where Java could not implement it", async () => {
    const { refusals } = await projectOf(
      `env.fromElements(1).map({ map: (n: number) => n, snapshotState() {} }).print();`,
    );
    expect(refusals).toMatchObject([{ line: 2, message: expect.stringContaining("`snapshotState` only to a class") }]);
  });

  test("has no test if an error made it restart", async () => {
    const project = await projectOf(`env.setRestartStrategy(RestartStrategies.fixedDelayRestart(1, 10));
      class Flaky extends RichMapFunction<number, number> {
        map(n: number) { if (n === 3 && this.getRuntimeContext().getTaskInfo().getAttemptNumber() === 0) throw new Error("once"); return n; }
      }
      env.fromElements(1, 2, 3).map(new Flaky()).print();`);
    expect(project.notes).toMatchObject([{ coded: { code: "flinkExport.restarted" } }]);
    expect([project.refusals, hasTest(project)]).toEqual([[], false]);
  });
});

describe("a job with a Kafka sink", () => {
  const WRITE = `import { KafkaSink } from "tidemark";
    env.fromElements("a").sinkTo(KafkaSink.of("events", { topic: "copies" }));`;

  test("gets checkpoints, a note and a section of the README, unless the script enables them", async () => {
    const signsIn = ({ files, jobPath, notes }) => [
      files[jobPath].includes("Checkpoints.enabledIn(env).execute("),
      "src/main/java/com/example/Checkpoints.java" in files,
      files["README.md"].includes("## Failures"),
      notes.some(({ coded }) => coded.code === "flinkProject.addedCheckpoints"),
    ];
    expect(signsIn(flinkProject(await recorded(WRITE)))).toEqual([true, true, true, true]);
    const own = flinkProject(await recorded(`${WRITE} env.enableCheckpointing(1500);`));
    expect(signsIn(own)).toEqual([false, false, false, false]);
  });

  test("has one test in src, and nothing there for reading topics", async () => {
    const { files } = flinkProject(await recorded(WRITE));
    const own = Object.keys(files).filter((path) => path.startsWith("src/"));
    expect(own.filter((path) => !path.startsWith("src/main/"))).toEqual([
      "src/test/java/com/example/TidesJobTest.java",
    ]);
    const main = own.filter((path) => path.startsWith("src/main/")).map((path) => files[path]);
    expect(main.join()).not.toMatch(/replay|KafkaSource|RowReader/i);
    expect(files["README.md"]).toContain("`TIDEMARK_CONNECTION_EVENTS`");
  });
});

test("the README lists what was not translated, and the notes", async () => {
  const readmeOf = async (chain) =>
    flinkProject(await recorded(`\nenv.fromElements("1")${chain}.print();`)).files["README.md"];
  const readme = await readmeOf(".map((s) => Number(s)).map((n) => n.toLocaleString())");
  expect(readme).toMatch(/## Not translated\n[^#]*`toLocaleString` has no translation/);
  expect(readme).toMatch(
    /## To check before production\n[^#]*- At `.*fromElements.*`: A number in these records is a long/,
  );
  expect(await readmeOf("")).not.toMatch(/Not translated|To check/);
});

test("the README of a project with no test names none", async () => {
  const { files } = flinkProject({ ...(await recorded("env.fromElements(1).print();")), hasRestarted: true });
  expect(files["README.md"] + files["pom.xml"]).not.toMatch(/mvn test|replay-harness|\$PWD/);
});

test("reading a date that may depend on the machine's zone gets a note", async () => {
  const { notes } = flinkProject(
    await recorded(`env.fromElements("2024-05-03 10:00").map((text) => Date.parse(text)).print();
      env.fromElements(Date.parse("2024-05-03T10:00:00Z"), new Date(5).getTime()).print();
      env.fromElements(new Date("2024-05-03T10:00:00").getTime()).print();`),
  );
  expect(notes.map(({ line, coded }) => [line, coded.code])).toEqual(
    [1, 3].map((line) => [line, "flinkProject.dateParsing"]),
  );
});

test("a format of times that Java cannot read is refused with its line", async () => {
  const { refusals } = flinkProject(
    await recorded(`import { toTimestamp } from "tidemark"; const times = env.fromElements("2024 124");
      times.map((text) => toTimestamp(text, { format: "yyyy ooo" })).print();`),
  );
  expect(refusals).toMatchObject([{ line: 2, message: expect.stringContaining("`ooo` in the format `yyyy ooo`") }]);
});
