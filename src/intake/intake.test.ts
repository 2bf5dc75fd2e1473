import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { emitDeclarations } from "../../scripts/vite/emit-declarations.ts";
import { pipelineCode } from "../languages/typescript/starting-job.ts";
import { runSource } from "../testing/run.ts";
import { typeErrors } from "../testing/type-check.ts";
import { DEFAULT_GENERATOR, generatedPlan } from "./generator.ts";
import { likelyArrival } from "./proposal.ts";
import { Surveyor } from "./survey.ts";
import { mayCountDays } from "./time-fields.ts";

const sample = (name) =>
  readFileSync(
    new URL(
      name === "sensor.txt" ? "../ui/examples/pipelines/sensor.txt" : `../formats/samples/${name}`,
      import.meta.url,
    ),
    "utf8",
  );

function preview(name, text, changes = {}, reading = {}) {
  const surveyor = new Surveyor(name, new TextEncoder().encode(text));
  const survey = surveyor.survey(reading);
  if (survey.problem) return { survey };
  const choices = { ...survey.proposal, ...changes };
  const assessment = surveyor.assess(choices);
  const nameOf = (index) => survey.columns[index]?.name;
  const code = () =>
    pipelineCode({ name, ...survey, ...assessment, choices: { ...choices, windowMillis: assessment.windowMillis } });
  return {
    survey,
    assessment,
    code,
    time: choices.time?.columns.map(nameOf).join("+"),
    format: choices.time?.format,
    key: nameOf(choices.key),
    first: assessment.eventTimes[0] === undefined ? undefined : new Date(assessment.eventTimes[0]).toISOString(),
    async run() {
      const run = await runSource(code(), { files: { [name]: text }, format: "jsonl" });
      expect(run.failure).toBeUndefined();
      return { ...run, values: run.lines.filter(({ kind }) => kind === "result").map(({ text }) => JSON.parse(text)) };
    },
  };
}

const counted = ({ values }) => values.reduce((sum, { count }) => sum + count, 0);
const ALL_KEPT = { boundMillis: 365 * 86_400_000 };

test.each([
  ["sensor.txt", "f1", "epoch-seconds", "f0", 12, false],
  ["orders.csv", "f3", "epoch-seconds", "f0", 5, false],
  ["access.log", "word 3+word 4", "dd/MM/yyyy:HH:mm:ss Z", "word 0", 3, false],
  ["rides.csv", "pickup", "iso", "vendor", 3, true],
  ["halle.csv", "Zeit", "dd.MM.yyyy HH:mm:ss", "Sensor", 3, true],
  ["edits.jsonl", "time", "iso", "channel", 3, false],
])("%s is read with its time in %s", async (name, time, format, key, rows, needsZone) => {
  const found = preview(name, sample(name), ALL_KEPT);
  expect(found).toMatchObject({ time, format, key, assessment: { rowCount: rows, badRowCount: 0, needsZone } });
  expect(counted(await found.run())).toBe(rows);
});

describe("times", () => {
  test.each([
    ["1714730703", "epoch-seconds"],
    ["1714730703000", "epoch-millis"],
    ["1714730703000000", "epoch-micros"],
    ["1714730703000000000", "epoch-nanos"],
    ["2024-05-03T12:05:03+02:00", "iso"],
    ["2024/5/3 10:05:03", "iso"],
    ["20240503100503", "yyyyMMddHHmmss"],
    ["3 May 2024 10:05:03", "d MMM yyyy H:mm:ss"],
    ["Fri, 03 May 2024 10:05:03 GMT", "EEE, dd MMM yyyy HH:mm:ss 'GMT'"],
    ["May 3, 2024 10:05:03.000000 AM", "MMM d, yyyy h:mm:ss.SSSSSS a"],
    ["20240503-10:05:03:0", "yyyyMMdd-HH:mm:ss:SSS"],
    ["20240503-10:5:3:0", "yyyyMMdd-HH:m:s:SSS"],
    ["20240503 100503", "yyyyMMdd HHmmss"],
    ["2024年5月3日 10:05:03", "yyyy年M月d日 H:mm:ss"],
  ])("%s is read as %s", (written, format) => {
    expect(preview("t.tsv", `who\twhen\na\t${written}`)).toMatchObject({ format, first: "2024-05-03T10:05:03.000Z" });
  });

  test.each([
    ['1.2.3.4 - - [03/May/2024:20:05:03 +1000] "GET /a b" 200 7', "word 3+word 4"],
    ["2024-05-03 10:05:03,000 INFO [main] started, at last", "word 0+word 1"],
    ["[2024-05-03 10:05:03] local.ERROR: no", "word 0+word 1"],
    ["INFO Fri May  3 10:05:03 2024 up", "word 1+word 2+word 3+word 4+word 5"],
  ])("the log line %s has its time in %s", async (line, time) => {
    const found = preview("app.log", `${line}\n${line} again\n`);
    expect(found).toMatchObject({ time, first: "2024-05-03T10:05:03.000Z" });
    expect(counted(await found.run())).toBe(2);
  });

  test("a date and a clock in two columns are one time", async () => {
    const found = preview("t.csv", "day,clock,v\n2024-05-03,10:05:03,1\n", { zone: "+02:00" });
    expect(found).toMatchObject({ time: "day+clock", first: "2024-05-03T08:05:03.000Z" });
    expect(found.code()).toContain('zone: "+02:00"');
    expect(counted(await found.run())).toBe(1);
  });

  test("03/05 is left to the user, unless one row among thousands settles it", () => {
    const rows = Array(3000).fill("a,03/05/2024 10:00");
    const open = preview("t.csv", ["k,t", ...rows].join("\n"));
    expect(open.survey.timeFields[0].formats).toEqual(["dd/MM/yyyy HH:mm", "MM/dd/yyyy HH:mm"]);
    expect(open.format).toBeUndefined();
    expect(preview("t.csv", ["k,t", ...rows.with(1777, "a,03/17/2024 10:00")].join("\n")).format).toBe(
      "MM/dd/yyyy HH:mm",
    );
  });

  test("a spreadsheet's count of days is recognised", () => {
    const fields = ["45425.4167", "1000"].map((cell) => preview("t.csv", `k,time\na,${cell}`).survey.timeFields[0]);
    expect(fields.map(mayCountDays)).toEqual([true, false]);
  });

  test("the unit of small numbers is left to the user, and a count is no time", () => {
    expect(preview("t.csv", "k,ts\na,1000\nb,2000").survey.timeFields[0].formats).toEqual([
      "epoch-millis",
      "epoch-seconds",
    ]);
    expect(preview("t.csv", "k,amount\na,1000\nb,20240503").survey.timeFields).toEqual([]);
  });
});

test.each([
  ["pasted", '[{"t":"2024-05-03","k":"a"},\n{"t":"2024-05-04","k":"a"}]', "json"],
  [
    "api.json",
    '{\n"total": 2, "tags": ["x"], "hits": {"list": [\n{"t":"2024-05-03"},\n{"t":"2024-05-04"}\n]}}',
    "json",
  ],
  ["lines.json", '{"t":"2024-05-03"}\n{"t":"2024-05-04"}', "jsonl"],
  ["app.log", '{"t":"2024-05-03"}\n{"t":"2024-05-04"}', "jsonl"],
  ["tuples.jsonl", '["a",1714730703]\n["b",1714730704]', "jsonl"],
  ["pasted", "k\tt\na\t2024-05-03\nb\t2024-05-04", "csv"],
  ["spaced.txt", "k t\na 2024-05-03\nb 2024-05-04", "csv"],
  ["pasted", "t,k,note\n2024-05-03,a,x\n2024-05-04,b,", "csv"],
  ["list.jsonl", '[\n{"t":"2024-05-03"},\n{"t":"2024-05-04"}\n]', "json"],
  ["keys.txt", 'a\t{"t":"2024-05-03"}\nb\t{"t":"2024-05-04"}', "jsonl"],
  ["t.tsv", "t\tjson\n2024-05-03\t{}\n2024-05-04\t{}", "csv"],
  ["bars.dat", "a|2024-05-03\nb|2024-05-04", "csv"],
])("%s holding %j is %s", async (name, text, format) => {
  const found = preview(name, text);
  expect(found.survey.reading.format).toBe(format);
  expect(counted(await found.run())).toBe(2);
});

test("bad rows are listed by line, stop the run, and can be left out", async () => {
  const text = "k,time\na,2024-05-03\nb\na,soon\na,\nb,2024-05-04\n";
  expect(preview("t.csv", text).assessment.badRows.map(({ line }) => line)).toEqual([3, 4, 5]);
  const { failure } = await runSource(preview("t.csv", text).code(), { files: { "t.csv": text } });
  expect(failure.message).toContain("t.csv, line 3");

  const run = await preview("t.csv", text, { skipBadRows: true }).run();
  expect(counted(run)).toBe(2);
  expect(run.logged.map((line) => /line (\d): left out/.exec(line)[1])).toEqual(["3", "4", "5"]);
});

test("pasted rows that omit their last cell are a table, and can be filled", async () => {
  const text = "time,k,note\n2024-05-03,a\n2024-05-04,b,x\n2024-05-05,a";
  expect(preview("pasted", text).assessment.badRows[0].advice.option).toBe("fillShortRows");
  expect(counted(await preview("pasted", text, {}, { fillShortRows: true }).run())).toBe(3);
});

test("partitions that are not numbered from 0 leave none empty, and arrivals set the order", async () => {
  const text =
    "key,time,received,partition\na,1714730720,1714730722,7\na,1714730700,1714730721,3\n,1714730740,1714730741,3";
  const found = preview("t.csv", text, { arrival: { columns: [2], format: "epoch-seconds" } });
  expect(found.assessment.disorder).toEqual({ rows: 0, millis: 0 });
  const { job, values } = await found.run();
  expect(job.operators[0].source.partitions).toBe(2);
  expect(values.map(({ key }) => key)).toEqual(["a", "a", "(empty)"]);
});

test("a file that runs newest first is noticed, and is not sorted", async () => {
  const found = preview("t.csv", `time\n${[9, 7, 5, 3, 1].map((day) => `2024-05-0${day}`).join("\n")}`, {
    windowMillis: 1000,
  });
  expect(found.assessment).toMatchObject({ isNewestFirst: true, disorder: { rows: 4, millis: 8 * 86_400_000 } });
  expect(counted(await found.run())).toBe(1);
});

describe("proposals", () => {
  const jsonLines = (records) => records.map((record) => JSON.stringify(record)).join("\n");
  const START = 1_700_000_000_000;

  test("a time of update is offered as the arrival, and is not taken unasked", async () => {
    const text = "id,updated_at,created_at\na,2024-05-09,2024-05-01\nb,2024-05-04,2024-05-02\nc,2024-05-03,2024-05-03";
    const found = preview("t.csv", text, { windowMillis: 1000 });
    expect(found.time).toBe("created_at");
    expect(counted(await found.run())).toBe(3);
    const { columns, timeFields, proposal } = found.survey;
    expect(likelyArrival(columns, timeFields, proposal).columns).toEqual([1]);
    expect(preview("t.csv", `${text}\nd,,2024-05-04`).assessment.badRowCount).toBe(0);
  });

  test.each([
    ["Asia/Shanghai", 86_400_000, ["03 00:00", "03 23:59", "04 00:00"]],
    ["America/New_York", 86_400_000, ["03 00:00", "03 23:59", "04 00:00"]],
    ["Asia/Kolkata", 3_600_000, ["03 10:00", "03 10:59", "03 11:00"]],
  ])("in %s, windows of %d ms start by the local clocks", async (zone, windowMillis, times) => {
    const found = preview("t.csv", `time\n${times.map((time) => `2024-05-${time}`).join("\n")}`, {
      zone,
      windowMillis,
    });
    expect((await found.run()).values).toEqual([{ count: 2 }, { count: 1 }]);
    expect(found.assessment.clocksChange).toBe(false);
  });

  test("a change of the clocks, which no offset follows, is noticed", () => {
    const choices = { zone: "Europe/Berlin", windowMillis: 86_400_000 };
    expect(preview("t.csv", "time\n2024-03-30\n2024-04-02", choices).assessment.clocksChange).toBe(true);
  });

  test("rising numbers in a column with no name may be a time", async () => {
    const text = "u1, /home, 1000, 1\nu2, /cart, 2000, 2\nu1, /home, 9000, 3\nu2, /pay, 6000, 4\nu1, /pay, 12000, 5";
    expect(preview("clicks.txt", text)).toMatchObject({ time: "f2", format: undefined, key: "f0" });
    const found = preview("clicks.txt", text, { ...ALL_KEPT, time: { columns: [2], format: "epoch-millis" } });
    expect(counted(await found.run())).toBe(5);
    expect(preview("t.txt", "a,1000\nb,5000\na,3000\nb,12000\na,4000").time).toBe("f1");
    expect(preview("t.txt", "a,5\nb,3\nc,9\nd,1").time).toBeUndefined();
  });

  test("a date and a clock without separators are one time", async () => {
    const text = "LineId,Date,Time,Pid,Level\n1,081109,203615,148,INFO\n2,081110,000037,222,INFO";
    const { time, survey } = preview("t.csv", text);
    expect([time, survey.timeFields[0].formats[0]]).toEqual(["Date+Time", "yyMMdd HHmmss"]);
    const found = preview("t.csv", text, { time: { columns: [1, 2], format: "yyMMdd HHmmss" } });
    expect(found.first).toBe("2008-11-09T20:36:15.000Z");
    expect(counted(await found.run())).toBe(2);
  });

  test.each([
    ["LineId,Date,Time\n10,03-17,16:13:38\n11,03-17,16:13:39", "Date+Time", "1970-03-17T16:13:38.000Z"],
    ["10,03-17,16:13:38\n11,03-17,16:13:39", "f1+f2", "1970-03-17T16:13:38.000Z"],
    ["LineId,Month,Day,Time\n1001,Jun,14,15:16:01", "Month+Day+Time", "1970-06-14T15:16:01.000Z"],
    ["Date,Time\n2008-11-09,203615", "Date+Time", "2008-11-09T20:36:15.000Z"],
    ["Date,Count\n2008-11-09,203615", "Date", "2008-11-09T00:00:00.000Z"],
  ])("%j has its time in %s", (text, time, first) => {
    expect(preview("t.csv", text)).toMatchObject({ time, first });
  });

  test("the words of a log with no separators in its dates are a time, and its level is the key", async () => {
    const lines = Array.from(
      { length: 400 },
      (_, row) => `081109 2036${10 + (row % 50)} ${row % 200} ${row % 3 ? "INFO" : "WARN"} up`,
    );
    const found = preview("t.log", lines.join("\n"), {
      ...ALL_KEPT,
      time: { columns: [0, 1], format: "yyMMdd HHmmss" },
    });
    expect([found.survey.timeFields[0].columns, found.key]).toEqual([[0, 1], "word 3"]);
    expect(counted(await found.run())).toBe(400);
  });

  test("a row that lacks its clock is counted by the pipeline as by the preview", async () => {
    const text = "Date,Time\n2024-05-03,10:05:03\n2024-05-04,\n,10:05:04\n2024-05-05,10:05:03";
    const found = preview("t.csv", text, { time: { columns: [0, 1], format: "iso" }, skipBadRows: true });
    expect([found.assessment.rowCount, counted(await found.run())]).toEqual([3, 3]);
  });

  test("a date and a clock need not be neighbours", async () => {
    const found = preview("t.csv", "Date,shop,Time\n2024-05-03,a,10:05:03");
    expect(found).toMatchObject({ time: "Date+Time", first: "2024-05-03T10:05:03.000Z" });
    expect(counted(await found.run())).toBe(1);
  });

  test("the output of Kafka's console consumer has a time, partitions and values", async () => {
    const lines = ["a", "b", "a"].map(
      (user, row) => `CreateTime:${START + row}\tPartition:${row % 2}\t{"user":"${user}","n":${row}}`,
    );
    const found = preview("dump.txt", `${lines.join("\n")}\n^CProcessed a total of 3 messages\n`, {
      windowMillis: 1000,
    });
    expect(found).toMatchObject({ time: "timestamp", key: "value.user", first: "2023-11-14T22:13:20.000Z" });
    const { job, values } = await found.run();
    expect(job.operators[0].source.partitions).toBe(2);
    expect(values).toEqual(
      expect.arrayContaining([
        { key: "a", count: 2 },
        { key: "b", count: 1 },
      ]),
    );
  });

  test.each([
    [[0, 0, START], (change) => change, "ts_ms"],
    [[0, 0, 0], (payload) => ({ schema: { type: "struct" }, payload }), "payload.ts_ms"],
    [[START, START, START + 1], (change) => change, "source.ts_ms"],
  ])("Debezium's changes at %j take a time that all have", (times, wrap, time) => {
    const changes = times.map((ts_ms, id) => ({
      before: null,
      after: { id, created_at: START - 1e9 },
      source: { ts_ms, snapshot: String(id < 2), table: "orders" },
      op: id < 2 ? "r" : "c",
      ts_ms: START + 5 + id,
    }));
    expect(preview("t.jsonl", jsonLines(changes.map(wrap)))).toMatchObject({ time, key: expect.stringMatching(/op$/) });
  });

  test("Canal's changes take the database's time, and the kind of change as their key", () => {
    const changes = ["INSERT", "UPDATE", "CREATE", "INSERT"].map((type, id) => ({
      data: [{ id: "1" }],
      es: START + id,
      id,
      isDdl: type === "CREATE",
      sql: type === "CREATE" ? "CREATE TABLE t" : "",
      table: "products",
      ts: START + 900 + id,
      type,
    }));
    expect(preview("t.jsonl", jsonLines(changes))).toMatchObject({ time: "es", key: "type" });
  });

  test("a flag is no key", () => {
    const rows = ["a", "b", "a"].map((shop, row) => ({ time: START + row, isNew: row > 0, shop }));
    expect(preview("t.jsonl", jsonLines(rows)).key).toBe("shop");
  });

  test("one stray cell does not hide a time, and is a bad row", () => {
    const time = { columns: [1], format: "epoch-millis" };
    const text = "k,ts\na,1000\na,8ooo\na,9000";
    expect(preview("t.csv", text).time).toBe("ts");
    expect(preview("t.csv", text, { time }).assessment.badRows).toMatchObject([{ line: 3 }]);
  });
});

test("a doubt names the option that settles it", () => {
  expect(preview("t.csv", "k;v\na;1.180").survey).toMatchObject({ problem: { advice: { option: "decimal" } } });
  expect(preview("t.csv", "k;v\na;1.180", {}, { decimal: "," }).code()).toContain('decimal: ","');
  expect(new Surveyor("t.csv", Uint8Array.of(0xb3, 0xb1)).survey({})).toMatchObject({
    problem: { advice: { option: "encoding" } },
  });
});

test("no name or value in a file can become code", async () => {
  const piece = fc.constantFrom(
    '"',
    "'",
    "`",
    "${",
    "}",
    "\\",
    "\n",
    "\u2028",
    "*/",
    "//",
    ");throw 1;(",
    "潮",
    "a",
    "__proto__",
    " ",
  );
  const nasty = fc.array(piece, { minLength: 1, maxLength: 4 }).map((pieces) => pieces.join(""));
  await fc.assert(
    fc.asyncProperty(
      nasty,
      fc.uniqueArray(nasty, { minLength: 3, maxLength: 3 }),
      nasty,
      async (name, [k, t, p], value) => {
        const row = Object.fromEntries([
          [k, value],
          [t, "2024-05-03"],
          [p, value],
        ]);
        const found = preview(name, JSON.stringify([row, row]), { key: 0, partition: 2 });
        expect((await found.run()).values).toEqual([{ key: value, count: 2 }]);
      },
    ),
    { seed: 6, numRuns: 60 },
  );
});

test("the code that is written has no type errors", { timeout: 120_000 }, () => {
  const gappy = "key,time,received,partition\na,1714730720,1714730722,x\n,,1714730721,\nb,1714730740,1714730741,y";
  const codes = [
    ...["sensor.txt", "orders.csv", "access.log", "rides.csv", "halle.csv", "edits.jsonl"].map((name) =>
      preview(name, sample(name)).code(),
    ),
    preview("access.log", sample("access.log"), { partition: 0 }).code(),
    preview("t.csv", gappy, { skipBadRows: true }).code(),
    preview("t.csv", "a,b\nx,1").code(),
    preview("t.csv", "a,b c\nx,1\ny", {}, { fillShortRows: true, columnTypes: { "b c": "number" } }).code(),
    preview("dump.txt", 'CreateTime:1700000000000\tnull\t{"user":"a"}').code(),
    preview("t.json", '[["a", 1714730703]]').code(),
    preview("t.jsonl", '{"at":{"time":"2024-05-03"},"user":{"id":1}}').code(),
    pipelineCode(generatedPlan({ ...DEFAULT_GENERATOR, partitions: 3, quietFrom: 50 })),
  ];
  const { files } = emitDeclarations(fileURLToPath(new URL("../..", import.meta.url)));
  expect(typeErrors(Object.fromEntries(codes.map((code, index) => [`${index}.ts`, code])), files)).toEqual([]);
});

test("a table's column of true and false is not its key", () => {
  const text = "ts,ok,city\n1700000000,true,Rome\n1700000001,FALSE,Oslo\n1700000002,true,Rome";
  expect(preview("t.csv", text).key).toBe("city");
});

test("a clock with dots belongs to the date beside it", () => {
  expect(preview("t.csv", "Date;Time;v\n13/03/2004;18.00.00;1\n14/03/2004;19.30.00;2")).toMatchObject({
    time: "Date+Time",
    first: "2004-03-13T18:00:00.000Z",
  });
});
