import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fateAt } from "../../explain/fate.ts";
import { findingsOf } from "../../explain/findings/findings.ts";
import { Formatter } from "../../explain/formatter.ts";
import { followerOf } from "../../explain/journey/endings.ts";
import { INPUT_KINDS } from "../../testing/input-kinds.ts";
import { contentsOf, testRunner, tracedRun } from "../../testing/runner.ts";
import { fromFile, toFile } from "../../workspace/format.ts";
import { textFile } from "../../workspace/workspace.ts";
import { minimize } from "./minimize.ts";
import { neutralize } from "./neutralize.ts";
import { shrink } from "./shrink.ts";

const options = { queue: (contents) => testRunner(contents), signal: new AbortController().signal, display: "auto" };
const USERS = ["secret-ann", "secret-bob", "secret-cy"];

/** Each event is a second after the last, less its delay. */
const eventsOf = (delays, users = (place) => place % 3) =>
  delays.map((delay, place) => ({
    id: 900_000 + place,
    user: USERS[users(place)],
    ts: 40_000 + (place - delay) * 1000,
    partition: place % 2,
  }));
const withLateRow = (count, late) => eventsOf(Array.from({ length: count }, (_, place) => (place === late ? 35 : 0)));

const fileOf = ({ run }, name) => new TextDecoder().decode(run.contents.files.find((file) => file.name === name).bytes);
const saved = ({ run }) => toFile({ ...run.contents, view: {} });
/** As someone else would get it. */
const reopened = (example) => tracedRun(fromFile(new TextEncoder().encode(saved(example))));
const findingsIn = ({ trace }) => findingsOf(new Formatter(trace)).map(({ kind, operator }) => `${kind} ${operator}`);
const resultsOf = ({ results, trace }) => results.map(({ record }) => new Formatter(trace).value(record));
const codesOf = (messages) => messages.map(({ code }) => code.replace("shrink.", ""));

function readsIn({ job, trace }) {
  return job.operators.flatMap(({ id, source }) =>
    source
      ? trace.history(id).arrivals.map((read) => ({
          read,
          id: Number(/9\d{5}/.exec(new Formatter(trace).value(read.record))?.[0]),
          place: `${id} ${trace.moments.timeOf(read.moment)} ${read.input}`,
        }))
      : [],
  );
}

function endOf({ trace }, read) {
  return followerOf(trace, trace.lastMoment)
    .endingsOf(read)
    .map(({ operator, fate }) => `${fate} ${operator.id}`);
}

function expectSubsequence(small, original) {
  const partitionsIn = ({ job }) => job.operators.map(({ source }) => source?.partitions);
  expect(partitionsIn(small)).toEqual(partitionsIn(original));
  const kept = readsIn(small).map(({ id, place }) => `${id} ${place}`);
  expect(
    readsIn(original)
      .map(({ id, place }) => `${id} ${place}`)
      .filter((each) => kept.includes(each)),
  ).toEqual(kept);
}

async function shrinkRow(contents, row) {
  const run = await tracedRun(contents);
  return shrink(run, readsIn(run).findLast(({ read }) => read.sourceRow === row).read, options);
}

test.each(Object.keys(INPUT_KINDS))(
  "a dropped row of %s keeps its arrival, its partition and its fate",
  async (kind) => {
    const run = await tracedRun(INPUT_KINDS[kind](withLateRow(60, 44)));
    const late = readsIn(run).find(({ id }) => id === 900_044).read;
    expect(endOf(run, late)).toEqual([expect.stringContaining("dropped")]);

    const example = await shrink(run, late, options);
    const small = await reopened(example);
    expectSubsequence(small, run);
    expect(readsIn(small).length).toBeLessThanOrEqual(4);
    expect(endOf(small, readsIn(small).find(({ id }) => id === 900_044).read)).toEqual(endOf(run, late));
    expect(codesOf(example.notes)).not.toContain("arrivalsNotKept");

    const neutral = await neutralize(example, options);
    expect(saved(example)).toContain("secret");
    expect(saved(neutral)).not.toMatch(/secret|9000\d\d/);
    const again = await reopened(neutral);
    expect(readsIn(again).map(({ place }) => place)).toEqual(readsIn(small).map(({ place }) => place));
    expect(readsIn(again).map(({ read }) => endOf(again, read))).toEqual(
      readsIn(small).map(({ read }) => endOf(small, read)),
    );
  },
);

test("for any input and subject, the example shows it with a subsequence of the rows, and the neutral one hides what it replaced", async () => {
  const delay = fc.oneof({ arbitrary: fc.integer({ min: 0, max: 3 }), weight: 6 }, fc.integer({ min: 10, max: 35 }));
  const rows = fc.array(fc.tuple(delay, fc.nat(2)), { minLength: 10, maxLength: 50, size: "max" });
  const subjects = fc.constantFrom("finding", "row", "result");
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...Object.keys(INPUT_KINDS)),
      rows,
      subjects,
      fc.nat(),
      async (kind, drawn, about, nth) => {
        const run = await tracedRun(
          INPUT_KINDS[kind](
            eventsOf(
              drawn.map(([delay]) => delay),
              (place) => drawn[place][1],
            ),
          ),
        );
        const choices = { finding: findingsOf(new Formatter(run.trace)), row: readsIn(run), result: run.results }[
          about
        ];
        fc.pre(choices.length > 0);
        const chosen = choices[nth % choices.length];
        const example = await shrink(
          run,
          chosen.read ?? (about === "result" ? run.trace.item(chosen.record) : chosen),
          options,
        );
        const neutral = await neutralize(example, options);
        const [small, hidden] = [await reopened(example), await reopened(neutral)];
        expectSubsequence(small, run);

        if (about === "finding")
          for (const each of [small, hidden]) expect(findingsIn(each)).toContain(`${chosen.kind} ${chosen.operator}`);
        if (about === "row") {
          const place = readsIn(small).findIndex(({ id }) => id === chosen.id);
          for (const each of [small, hidden])
            expect(endOf(each, readsIn(each)[place].read)).toEqual(endOf(run, chosen.read));
        }
        if (about === "result") {
          const value = resultsOf(run)[nth % choices.length];
          expect(resultsOf(small)).toContain(value);
          expect(resultsOf(hidden)).toContain(
            [...neutral.replaced].reduce((text, [old, now]) => text.replace(old, now), value),
          );
        }
        const data = [
          ...neutral.run.contents.files.map(({ name }) => fileOf(neutral, name)),
          ...Object.values(hidden.contents.sockets),
        ].join();
        for (const text of neutral.replaced.keys()) expect(data).not.toContain(text);
        expect(saved(neutral)).not.toContain("secret");
      },
    ),
    { seed: 19, numRuns: Number(process.env.TIDEMARK_RUNS ?? 20) },
  );
}, 600_000);

const script = (body, files) =>
  contentsOf(
    `import { StreamExecutionEnvironment, TumblingEventTimeWindows, WatermarkStrategy } from "tidemark";
const env = StreamExecutionEnvironment.getExecutionEnvironment();\n${body}\nenv.execute();`,
    files,
  );
const repeated = (count, lineOf) => Array.from({ length: count }, (_, row) => `${lineOf(row)}\n`).join("");

describe("a CSV file is read as before", () => {
  const printing = (text, options = "") => script(`env.readCsv("e.csv"${options}).print();`, { "e.csv": text });
  test.each([
    ["a column that is text for another row's sake", printing("zip,n\n007,1\n12,2\n"), 'columnTypes: { zip: "text" }'],
    ["a marker among numbers", printing("k,n\na,1\nb,NA\n"), 'columnTypes: { n: "number" }'],
    ["a decimal comma", printing("k;n\na;2,5\nb;1,180\n"), 'decimal: ","'],
    ["no header", printing("a,x\nb,y\na,x\n"), "header: false"],
    ["lines that it skips", printing("secret\nk,n\na,1\nb,2\n", ", { skipLines: 1 }"), "{ skipLines: 0,"],
    [
      "titles, a byte order mark and quoted line breaks",
      printing('\uFEFFsecret report\r\n\r\nk,n\r\na,1\r\n"b,\r\n""c""",2\r\nd,3\r\n'),
      "",
    ],
    ["bad rows", printing("k,n\nsecret\na,1\nb,2\nsecret,3,4\n", ", { skipBadRows: true }"), ""],
    [
      "another encoding",
      {
        ...printing("", ', { encoding: "latin1" }'),
        files: [{ name: "e.csv", bytes: Buffer.from("k,n\na,1\né,2\n", "latin1") }],
      },
      'encoding: "utf-8"',
    ],
  ])("with %s", async (_, contents, option) => {
    const example = await shrinkRow(contents, 1);
    expect(resultsOf(await reopened(example))).toEqual([resultsOf(await tracedRun(contents))[1]]);
    expect(example.run.contents.code).toContain(option);
    expect(saved(example)).not.toContain("secret");
  });

  test("and its code is left alone if the rows say when they arrive", async () => {
    const contents = printing("k,at\na,500\nb,9000\n", ", { arrival: (row) => row.at }");
    const example = await shrinkRow(contents, 1);
    expect([example.run.contents.code, fileOf(example, "e.csv"), example.notes]).toEqual([
      contents.code,
      "k,at\nb,9000\n",
      [],
    ]);
  });
});

test("a row that state removes keeps the far earlier one that set that state", async () => {
  const body = `import { KeyedProcessFunction, ValueStateDescriptor } from "tidemark";
    class Dedup extends KeyedProcessFunction {
      open() { this.seen = this.getRuntimeContext().getState(new ValueStateDescriptor("seen")); }
      processElement(row, _, out) { if (this.seen.value()) return; out.collect(row); this.seen.update(true); }
    }
    env.readCsv("e.csv").keyBy("id").process(new Dedup()).print();`;
  const contents = script(body, {
    "e.csv": `id,n\n${repeated(500, (row) => `k${row === 450 ? 3 : row},${row}`)}`,
  });
  expect(fileOf(await shrinkRow(contents, 450), "e.csv")).toBe("id,n\nk3,3\nk3,450\n");
});

describe("a row with no partner keeps the nearest row of the other input that has its key", () => {
  const files = {
    "a.csv": `id,ts\n${repeated(60, (row) => `k${row % 20},${row * 1000}`)}`,
    "b.csv": `id,ts\n${repeated(60, (row) => `k${row === 30 ? 5 : row % 20},${row * 1000}`)}`,
  };
  const read = (name) =>
    `env.readCsv("${name}.csv").assignTimestampsAndWatermarks(WatermarkStrategy.forMonotonousTimestamps().withTimestampAssigner((r) => r.ts)).keyBy("id")`;
  const table = (name) =>
    `CREATE TABLE ${name} (id STRING, ts BIGINT, t AS TO_TIMESTAMP_LTZ(ts, 3), WATERMARK FOR t AS t) WITH ('connector' = 'filesystem', 'path' = '${name}.csv', 'format' = 'csv');\n`;
  const sql = (query) => contentsOf(table("a") + table("b") + query, files, "sql");
  const within = "a.id = b.id AND b.t BETWEEN a.t AND a.t + INTERVAL '2' SECOND";
  const windows = (name) => `(SELECT * FROM TABLE(TUMBLE(TABLE ${name}, DESCRIPTOR(t), INTERVAL '2' SECOND))) ${name}`;
  test.each([
    [
      "an interval join",
      script(
        `${read("a")}.intervalJoin(${read("b")}).between(0, 2000).process((a, b, _, out) => out.collect(a)).print();`,
        files,
      ),
    ],
    ["an interval join of SQL", sql(`SELECT a.id FROM a JOIN b ON ${within};`)],
    ["an outer join", sql(`SELECT a.id, b.id FROM a RIGHT JOIN b ON ${within};`)],
    [
      "a window join",
      sql(
        `SELECT a.id FROM ${windows("a")} JOIN ${windows("b")} ON a.id = b.id AND a.window_start = b.window_start AND a.window_end = b.window_end;`,
      ),
    ],
  ])("in %s", async (_, contents) => {
    const example = await shrinkRow(contents, 30);
    expect([fileOf(example, "a.csv"), fileOf(example, "b.csv")]).toEqual([
      expect.stringMatching(/^.*\nk5,25000.*\n$/),
      expect.stringMatching(/^.*\nk5,30000.*\n$/),
    ]);
  });
});

describe("an aggregate of many rows", () => {
  async function shrinkLast(aggregate) {
    const files = { "e.csv": `k,n\n${repeated(3000, (row) => `${"ab"[row % 2]},${row === 2101 ? 5000 : row}`)}` };
    const stamped =
      "assignTimestampsAndWatermarks(WatermarkStrategy.forMonotonousTimestamps().withTimestampAssigner(() => 1))";
    const run = await tracedRun(
      script(
        `env.readCsv("e.csv").${stamped}.keyBy("k").window(TumblingEventTimeWindows.of(10)).${aggregate}.print();`,
        files,
      ),
    );
    return shrink(run, run.trace.item(run.results.find(({ text }) => text.includes('"b"')).record), options);
  }
  test("keeps its value if a few of them give that", async () => {
    const example = await shrinkLast('maxBy("n")');
    expect([example.summary.code, fileOf(example, "e.csv")]).toEqual(["shrink.sameResult", "k,n\nb,5000\n"]);
  });
  test("otherwise keeps its key and its window, and says so", async () => {
    const example = await shrinkLast('sum("n")');
    expect([example.summary.code, fileOf(example, "e.csv")]).toEqual([
      "shrink.likeResult",
      "k,n\nb,2995\nb,2997\nb,2999\n",
    ]);
  });
});

test("a leak keeps the rows that leaked, and makes none leak by leaving its partner out", async () => {
  const body = `import { KeyedCoProcessFunction, ValueStateDescriptor } from "tidemark";
    class Match extends KeyedCoProcessFunction {
      open() { this.half = this.getRuntimeContext().getState(new ValueStateDescriptor("half")); }
      processElement1(row, _, out) { if (!this.half.value()) return this.half.update(row); this.half.clear(); out.collect(row); }
      processElement2(row, context, out) { this.processElement1(row, context, out); }
    }
    const read = (name) => env.readCsv(name, { arrival: (row) => row.at }).keyBy("id");
    read("a.csv").connect(read("b.csv")).process(new Match()).print();`;
  const isMisspelt = (row) => row % 25 === 10;
  const run = await tracedRun(
    script(body, {
      "a.csv": `id,at\n${repeated(200, (row) => `K${row},${row * 1000}`)}`,
      "b.csv": `id,at\n${repeated(200, (row) => `${isMisspelt(row) ? "k" : "K"}${row},${row * 1000 + 500}`)}`,
    }),
  );
  const leak = findingsOf(new Formatter(run.trace)).find(({ kind }) => kind === "stateLeftBehind");
  const example = await shrink(run, leak, options);
  const ids = `${fileOf(example, "a.csv")}${fileOf(example, "b.csv")}`.match(/k\d+/gi);
  const alone = ids.filter((id) => ids.indexOf(id) === ids.lastIndexOf(id));
  expect(example.run.trace.item(example.subject.subject).key.value).toBe("K10");
  expect(alone.length).toBeGreaterThanOrEqual(5);
  expect(alone.filter((id) => !isMisspelt(Number(id.slice(1))))).toEqual([]);
  expect(ids.length).toBeLessThanOrEqual(9);
  expect(example.notes).toEqual([]);
});

test("a finding about a dropped row is about the same row", async () => {
  const delays = Array.from({ length: 90 }, (_, place) => (place >= 44 && place % 4 === 0 ? 35 : 0));
  const run = await tracedRun(INPUT_KINDS.CSV(eventsOf(delays)));
  const rowOf = ({ trace }, { subject }) => new Formatter(trace).value(trace.item(subject).record);
  const [finding] = findingsOf(new Formatter(run.trace));
  const example = await shrink(run, finding, options);
  expect(rowOf(example.run, example.subject)).toBe(rowOf(run, finding));
});

test("a finding still blames the source that it blamed", async () => {
  const table = (name) =>
    `CREATE TABLE ${name} (ts BIGINT, t AS TO_TIMESTAMP_LTZ(ts, 3), WATERMARK FOR t AS t) WITH ('connector' = 'kafka', 'topic' = '${name}', 'properties.bootstrap.servers' = 'kafka:9092', 'format' = 'json');\n`;
  const query =
    "WITH u AS (SELECT t FROM a UNION ALL SELECT t FROM b) SELECT COUNT(*) FROM u GROUP BY TUMBLE(t, INTERVAL '5' SECOND);";
  const rowsIn = (partitionOf) =>
    repeated(20, (row) => JSON.stringify({ ts: row * 1000, _partition: partitionOf(row) }));
  const files = { "a.jsonl": rowsIn((row) => row % 2), "b.jsonl": rowsIn(() => 1) };
  const run = await tracedRun(contentsOf(table("a") + table("b") + query, files, "sql"));
  const [finding] = findingsOf(new Formatter(run.trace));
  expect(finding).toMatchObject({ kind: "emptyPartition", line: 2 });
  expect((await shrink(run, finding, options)).subject).toMatchObject({ kind: "emptyPartition", line: 2 });
});

test("rows that the code makes are refused, or kept whole beside a file", async () => {
  await expect(shrinkRow(script("env.fromSequence(1, 50).print();"), 5)).rejects.toThrow(
    /The rows of .* are made by the code/,
  );
  const example = await shrinkRow(
    script('env.fromSequence(1, 5).print();\nenv.readTextFile("e.txt").print();', { "e.txt": repeated(30, String) }),
    20,
  );
  expect([fileOf(example, "e.txt"), codesOf(example.notes)]).toEqual(["20\n", ["keptWhole", "codeEdited"]]);
});

test("where the code has no place for arrivals, it says that they were not kept", async () => {
  const example = await shrinkRow(
    script('env["readTextFile"]("e.txt").print();', { "e.txt": repeated(30, String) }),
    20,
  );
  expect([fileOf(example, "e.txt"), codesOf(example.notes)]).toEqual(["20\n", ["arrivalsNotKept"]]);
});

test.each([
  ["a failure", () => ({ failAt: [42_500] })],
  [
    "a savepoint of other code",
    ({ code }) => ({
      savepoint: {
        at: 20_500,
        stopped: { language: "typescript", code: [{ name: "old.ts", text: `// Old.\n${code}` }] },
      },
    }),
  ],
])("a run with %s keeps that", async (_, settingsFor) => {
  const plain = INPUT_KINDS.CSV(withLateRow(60, 54));
  const contents = { ...plain, code: plain.code.replace("\n\n", "\nenv.enableCheckpointing(5000);\n") };
  const { run, subject } = await shrinkRow(
    { ...contents, settings: { ...contents.settings, ...settingsFor(contents) } },
    54,
  );
  expect(run.contents.settings).toHaveProperty(Object.keys(settingsFor(contents))[0]);
  expect([fateAt(subject.table.history, subject, Infinity), run.trace.moments.timeOf(subject.moment)]).toEqual([
    "dropped",
    54_000,
  ]);
  expect(fileOf({ run }, "e.csv").trim().split("\n").length).toBeLessThanOrEqual(4);
});

test("it reports its progress, and stops once it is cancelled", async () => {
  const run = await tracedRun(INPUT_KINDS.CSV(withLateRow(60, 44)));
  const controller = new AbortController();
  const reports = [];
  const onProgress = (progress) => reports.push(progress) && controller.abort();
  await expect(
    shrink(run, readsIn(run)[44].read, { ...options, signal: controller.signal, onProgress }),
  ).rejects.toThrow("aborted");
  expect(reports).toHaveLength(1);
});

test("delta debugging ends with just the items that are needed", async () => {
  await fc.assert(
    fc.asyncProperty(fc.uniqueArray(fc.nat(99), { maxLength: 6 }), async (needed) => {
      let last;
      const holds = async (rest) => needed.every((item) => rest.includes(item)) && Boolean((last = rest));
      await minimize([...Array(100).keys()], holds, () => true);
      expect(last).toEqual(needed.toSorted((a, b) => a - b));
    }),
    { seed: 19 },
  );
});

describe("neutral values", () => {
  const neutralRow = async (contents, row) => neutralize(await shrinkRow(contents, row), options);
  const remainsOf = ({ remains }) =>
    Object.fromEntries(remains.map(({ code, args }) => [code.replace("shrink.", ""), args[0]]));

  test("leave what the code depends on, list just that, and clear the rest", async () => {
    const text = "type,url,card,owner,price,seen\nclick,/cart/ann,4111111111111111,12345,70,2026-03-01 12:00:07\n";
    const body = `// Why is 12345 wrong?\nenv.readCsv("e.csv").filter((e) => e.type === "click" && e.url.startsWith("/cart/") && e.price > 50).keyBy("owner").sum("price").print();`;
    const neutral = await neutralRow(script(body, { "e.csv": text }), 0);
    expect(fileOf(neutral, "e.csv")).toBe(
      "type,url,card,owner,price,seen\nclick,/cart/url2,0,101,70,2001-01-01 01:01:01\n",
    );
    expect(remainsOf(neutral)).toEqual({
      textsRemain: ['"click"', '"cart"'],
      numbersRemain: ["price"],
      textsInCode: ['"12345"'],
      namesRemain: ["type", "url", "card", "owner", "price", "seen"],
      shapeRemains: undefined,
      codeRemains: undefined,
    });
  });

  test("take the place of text in a field that is only named like a message's own", async () => {
    const files = { "e.csv": "_partition,n\nsecret,1\n", "e.jsonl": '{"_timestamp": "secret"}\n' };
    for (const source of ['readCsv("e.csv")', 'readJsonLines("e.jsonl")'])
      expect(saved(await neutralRow(script(`env.${source}.print();`, files), 0))).not.toContain("secret");
  });

  test("list a number that is in no column as it is, and not the header that carries a text file's arrivals", async () => {
    const code = `StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
      env.readTextFile("e.log").filter(line -> Integer.parseInt(line) > 5).print();
      env.execute();`;
    const text = `line\t_arrival\n${repeated(30, (row) => `${row}\t${row * 100}`)}`;
    const neutral = await neutralRow(contentsOf(code, { "e.log": text }, "java"), 20);
    expect(fileOf(neutral, "e.log")).toContain("_arrival");
    expect(remainsOf(neutral)).toEqual({ looseNumbersRemain: ["20"] });
  });

  test("list names in JSON, and a file that Java opens itself", async () => {
    const code = `StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
      String rule = Files.readString(Paths.get("rule.txt"));
      env.readTextFile("e.log").filter(line -> line.length() > rule.length()).print();
      env.execute();`;
    const files = { "e.log": '81.2.69.142 张三 {"ann@example.org": 1}\n', "rule.txt": "x", "other.txt": "y" };
    const neutral = await neutralRow(contentsOf(code, files, "java"), 0);
    expect(neutral.run.contents.files).toEqual([
      textFile("e.log", '10.0.0.1 text1 {"ann@example.org": 0}\n'),
      textFile("rule.txt", "x"),
    ]);
    expect(remainsOf(neutral)).toMatchObject({ filesRemain: ["rule.txt"], namesRemain: ["ann@example.org"] });
  });

  test.each([
    [
      "a text",
      (contents) => ({ ...contents, code: contents.code.replace("\n\n", "\nenv.setParallelism(7);\n") }),
      "CSV",
    ],
    [
      "a row of SQL",
      (contents) => ({ ...contents, code: `SET 'parallelism.default' = '4';\n${contents.code}` }),
      "an SQL file with no header",
    ],
  ])("send a key that is %s to the subtask that it went to", async (_, inParallel, kind) => {
    const run = await tracedRun(inParallel(INPUT_KINDS[kind](withLateRow(12, -1))));
    for (const { record, subtask } of run.results.slice(0, 2)) {
      const neutral = await neutralize(await shrink(run, run.trace.item(record), options), options);
      expect([neutral.run.results.map((result) => result.subtask), neutral.notes]).toEqual([[subtask], []]);
      expect(saved(neutral)).not.toContain("secret");
    }
  });
});
