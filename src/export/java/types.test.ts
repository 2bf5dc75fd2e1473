// The names and types that Java gets. `flink/cases` shows on Flink that such translations give the right results.
import { describe, expect, test } from "vitest";
import { runJava } from "../../testing/java.ts";
import { runSource } from "../../testing/run.ts";
import { Trace } from "../../trace/trace.ts";
import { flinkProject } from "../flink/project.ts";
import { recordRun } from "../flink/recorded-run.ts";

const HEAD = `import { StreamExecutionEnvironment, OutputTag, type AggregateFunction, type Collector, type DataStream } from "tidemark"; const env = StreamExecutionEnvironment.getExecutionEnvironment();`;

/** Runs the script and exports it, with the run copied as it is for the page's worker. */
async function exported(body, files = {}) {
  const code = `${HEAD}${body}\nenv.execute();`;
  const bytesOf = ({ input }) => new TextEncoder().encode(files[input]);
  const { failure, job, logs, stop, lines, attempts } = await runSource(code, { files, trace: true, format: "jsonl" });
  expect(failure).toBeUndefined();
  const results = lines.filter(({ kind }) => kind === "result");
  const trace = new Trace(job, logs, stop);
  const run = recordRun({
    title: "Test",
    code,
    settings: { watermarkPerRecord: false },
    trace,
    attempts,
    results,
    bytesOf,
  });
  const { refusals, notes, ...project } = flinkProject(structuredClone(run));
  const classes = Object.fromEntries(
    Object.entries(project.files).flatMap(([path, text]) => {
      const name = /^src\/main\/.*\/(\w+)\.java$/.exec(path)?.[1];
      return name ? [[name, text]] : [];
    }),
  );
  /** As in `Hit(String path, long status)`, for each POJO. */
  const records = Object.entries(classes)
    .filter(([name, text]) => text.includes(`class ${name} implements Serializable`))
    .map(([name, text]) =>
      new RegExp(`public (${name}\\([^)]+\\))`).exec(text)[1].replace(/\s+/g, " ").replace("( ", "("),
    )
    .sort();
  return { refusals, notes, classes, records, main: classes.TestJob.replace(/\s+/g, " ") };
}

async function recordsOf(body, files?) {
  const { refusals, records } = await exported(body, files);
  expect(refusals).toEqual([]);
  return records;
}

describe("a number that is read from text", () => {
  const LINES = `interface Hit { n: number } const lines = env.fromElements("200 0.5", "404 1.5");\n`;

  test.each([
    ["whole", `lines.map((s): Hit => ({ n: Number(s.slice(0, 3)) }))`, "long"],
    [
      "whole, and summed",
      `lines.map((s): Hit => ({ n: parseInt(s) })).keyBy(() => 0).reduce((a, b) => ({ n: a.n + b.n }))`,
      "long",
    ],
    ["a fraction", `lines.map((s): Hit => ({ n: Number(s.slice(4)) }))`, "double"],
    ["NaN", `lines.map((s): Hit => ({ n: Number(s) }))`, "double"],
    ["asked for as a float", `lines.map((s): Hit => ({ n: parseFloat(s) }))`, "double"],
    ["a quotient that was whole", `lines.map((s): Hit => ({ n: parseInt(s) / 2 }))`, "double"],
    ["twice a fraction", `lines.map((s) => Number(s.slice(4)))\n.map((n): Hit => ({ n: n * 2 }))`, "double"],
    ["tested for NaN later", `lines.map((s): Hit => ({ n: parseInt(s) })).filter((h) => !isNaN(h.n))`, "double"],
    [
      "a fraction in a record that is dropped",
      `lines.flatMap<Hit>((s, out) => { const h: Hit = { n: parseInt(s) > 300 ? +s.slice(4) : parseInt(s) }; if (h.n > 9) out.collect(h); })`,
      "double",
    ],
    ["never carried", `lines.filter(() => false).map((s): Hit => ({ n: parseInt(s) }))`, "double"],
  ])("%s", async (_, stream, type) => {
    expect(await recordsOf(`${LINES}${stream}.print();`)).toEqual([`Hit(${type} n)`]);
  });

  test("is told apart in JSON, also where the record that shows it is dropped", async () => {
    const records = await recordsOf(`interface Reading { id: number; value: number }
      env.fromElements('{"id":1,"value":0.25}', '{"id":2,"value":3}')
      .flatMap<Reading>((s, out) => { const r: Reading = JSON.parse(s); if (r.value > 1) out.collect(r); }).print();`);
    expect(records).toEqual(["Reading(long id, double value)"]);
  });

  test("is told apart in nested fields and side outputs", async () => {
    const records = await recordsOf(`const tag = new OutputTag<{ sizes: { whole: number; part: number }[] }>("tag");
      env.fromElements("1 0.25").process((s, ctx) => ctx.output(tag, { sizes: [{ whole: +s[0], part: +s.slice(2) }] }))
      .getSideOutput(tag).print();`);
    expect(records).toContain("Size(long whole, double part)");
  });

  test("is noted, and fails the job when a fraction comes after all", async () => {
    const { classes, notes } = await exported(`\nenv.fromElements("200").map((s) => ({ status: Number(s) })).print();`);
    expect(notes).toMatchObject([{ line: 2, message: expect.stringContaining("only whole numbers in `status`") }]);
    const { TestJob, ...others } = classes;
    const files = Object.entries({ TestJob: TestJob.replace('"200"', '"200.5"'), ...others });
    const { failure } = await runJava(Object.fromEntries(files.map(([name, text]) => [`${name}.java`, text])));
    expect(failure.message).toContain("200.5 does not fit a long");
  });
});

describe("a helper keeps the types that it is used with apart", () => {
  const TYPES = `interface Timed { ts: number } interface Person { name: string; ts: number } interface Bid { price: number; ts: number }
    const people = env.fromElements<Person>({ name: "a", ts: 1 }); const bids = env.fromElements<Bid>({ price: 2, ts: 1 });\n`;
  const APART = ["Bid(long price, long ts)", "Person(String name, long ts)"];

  test.each([
    ["function f<T>(e: T) { return e; }", "(e) => f(e)"],
    ["const f = (e: { ts: number }) => e.ts;", "f"],
    ["const g = (e: Timed) => e.ts; const f = (e: Timed) => g(e) + 1;", "f"],
    ["class F { map(e: Timed) { return e.ts; } }", "new F()"],
    ["class F { static of<T>(e: T) { return e; } }", "(e) => F.of(e)"],
    [
      "class B<X> { same<T>(e: T) { return e; } } class F<T> extends B<T> { map(e: T) { this.same(e); return this.same(1); } }",
      "new F()",
    ],
    ["", "(e: Timed) => e.ts"],
  ])("%s %s", async (helper, use) => {
    expect(await recordsOf(`${TYPES}${helper} people.map(${use}).print(); bids.map(${use}).print();`)).toEqual(APART);
  });

  test("and so does a generic record", async () => {
    const records =
      await recordsOf(`${TYPES}type Box<T> = { content: T }; const box = <T>(content: T): Box<T> => ({ content });
      people.map((e) => box(e)).print(); bids.map((e) => box(e.price + "")).print();`);
    expect(records).toEqual(expect.arrayContaining(["BoxPerson(Person content)", "BoxString(String content)"]));
  });

  test("copies that come out alike are one, with the helper's name", async () => {
    const { main } = await exported(
      `${TYPES}const same = <T>(e: T) => e; bids.map((e) => same(e.price) + same(e.ts)).print();`,
    );
    expect(main.match(/private static \w+ same\w*/g)).toEqual(["private static long same"]);
  });

  test("a copy's refusal, and those after it, are on the lines that the user wrote", async () => {
    const { refusals } = await exported(`${TYPES}function f<T>(e: T) {\n var x = e; return x; }
      people.map((e) => f(e)).print(); bids.map((e) => f(e)).print();\nvar y = 1;`);
    expect(new Set(refusals.map(({ line }) => line))).toEqual(new Set([4, 6]));
  });
});

describe("a declared name is kept", () => {
  const SESSION = "interface Session { id: string; n: number }";

  test.each([
    [SESSION, `s.process<Session>((id, ctx, out) => out.collect({ id, n: 1 }))`],
    [SESSION, `s.flatMap((id, out: Collector<Session>) => out.collect({ id, n: 1 }))`],
    [SESSION, `s.map((id) => ({ id, n: 1 }) as Session)`],
    [SESSION, `s.map((id) => ({ id, n: 1 }) satisfies Session)`],
    [`${SESSION} const f = (s: DataStream<string>): DataStream<Session> => s.map((id) => ({ id, n: 1 }));`, "f(s)"],
    [
      `interface Named { id: string } interface Session extends Named { n: number }`,
      `s.map<Session>((id) => ({ id, n: 1 }))`,
    ],
    [
      `${SESSION} interface Codec<T> { read(s: string): T } class C implements Codec<Session> { read(id) { return { id, n: 1 }; } }`,
      `s.map((id) => new C().read(id))`,
    ],
    [`type Session = Readonly<{ id: string; n: number }>;`, `s.map<Session>((id) => ({ id, n: 1 }))`],
    [
      `type Session = Omit<{ id: string; n: number; x: 1 }, "x">; type Maybe = Session | null;`,
      `s.map((id): Maybe => ({ id, n: 1 }))`,
    ],
    [
      `${SESSION} class A implements AggregateFunction<string, Session, string> { createAccumulator() { return { id: "", n: 0 }; } add(id, a) { return a; } getResult(a) { return a.id; } merge(a) { return a; } }`,
      `s.countWindowAll(1).aggregate(new A())`,
    ],
  ])("%#", async (declarations, stream) => {
    const records = await recordsOf(`${declarations} const s = env.fromElements("a"); ${stream}.print();`);
    expect(records).toEqual(["Session(String id, long n)"]);
  });

  test("for each of two types with the same fields", async () => {
    const records =
      await recordsOf(`interface Buy { id: string } interface Sell { id: string } const idOf = (e: Buy) => e.id;
      env.fromElements<Buy>({ id: "a" }).map(idOf).print(); env.fromElements<Sell>({ id: "a" }).map(idOf).print();`);
    expect(records).toEqual(["Buy(String id)", "Sell(String id)"]);
  });
});

describe("an enum", () => {
  const LEVEL = `enum Level { Low = "low", High = "high" } interface Entry { level: Level }\n`;

  test("keeps its names and values", async () => {
    const { classes, records } = await exported(`${LEVEL}env.fromElements<Entry>({ level: Level.High }).print();`);
    expect(classes.Level).toContain('public enum Level {\n    Low("low"),\n    High("high");');
    expect(records).toEqual(["Entry(Level level)"]);
  });

  test("is a text where the script expects other values in its records", async () => {
    const records = await recordsOf(`${LEVEL}env.fromElements("low").map((s): Entry => ({ level: s as Level }))
      .filter((e) => Object.values(Level).includes(e.level)).print();`);
    expect(records).toEqual(["Entry(String level)"]);
  });

  test.each([
    ["low", "Level"],
    ["other", "String"],
  ])("that is claimed of the text %s is a %s", async (text, type) => {
    const asserted = `${LEVEL}env.fromElements("${text}").map((s): Entry => ({ level: s as Level })).print();`;
    expect(await recordsOf(asserted)).toEqual([`Entry(${type} level)`]);
    const read = `${LEVEL}env.readCsv<Entry>("in.csv").print();`;
    expect(await recordsOf(read, { "in.csv": `level\n${text}\n` })).toEqual([`Entry(${type} level)`]);
  });
});
