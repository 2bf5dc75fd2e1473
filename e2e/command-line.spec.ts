import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { cases } from "../conformance/cases.ts";

const CLI = "dist/node/cli.js";
const EXAMPLES = "src/ui/examples/pipelines";
let folder;

test.beforeAll(() => (folder = mkdtempSync(join(tmpdir(), "tidemark-cli-"))));
test.afterAll(() => rmSync(folder, { recursive: true }));

const tidemark = (args, input = "") => spawnSync(process.execPath, [CLI, ...args], { input, encoding: "utf8" });

function script(body) {
  const file = join(folder, "job.ts");
  const head = 'import { StreamExecutionEnvironment, TumblingProcessingTimeWindows } from "tidemark";';
  writeFileSync(
    file,
    `${head}\nconst env = StreamExecutionEnvironment.getExecutionEnvironment();\n${body}\nenv.execute();`,
  );
  return file;
}

for (const workers of ["1", "2", "4"]) {
  test(`the classic job gives Flink's results on ${workers} threads`, () => {
    const { stdout } = tidemark(["run", `${EXAMPLES}/sensors.ts`, "--format", "jsonl", "--workers", workers]);
    expect(cases.find(({ name }) => name === "sensor-minimum-legacy").problemWith(stdout)).toBeUndefined();
  });
}

test("text is printed as Flink prints it, and logs go to standard error", () => {
  const file = script(
    'console.log("hello"); env.setBufferTimeout(5); env.fromElements(["a", 1], ["b", 2]).print("late").setParallelism(2);',
  );
  expect(tidemark(["run", file])).toMatchObject({
    status: 0,
    stdout: "late:1> (a,1)\nlate:2> (b,2)\n",
    stderr: `hello\n${file}:3: note: setBufferTimeout is accepted, and changes nothing here.\n`,
  });
});

test("a failure exits with 1, and names its line and record", () => {
  const file = script('env.fromElements("a", null).map((s) => s.length).print();');
  const { status, stdout, stderr } = tidemark(["run", file]);
  expect([status, stdout]).toEqual([1, "1\n"]);
  expect(stderr).toContain(`${file}:3: TypeError`);
  expect(stderr).toContain("record: null\n  from: row 2");
});

for (const args of [
  [],
  ["run"],
  ["fly"],
  ["run", "nowhere.ts"],
  ["run", CLI, "--workers", "0"],
  ["run", CLI, "--wait", "soon"],
]) {
  test(`"${["tidemark", ...args].join(" ")}" is wrong usage`, () => {
    expect(tidemark(args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(/error|Usage/) });
  });
}

test("a socket reads standard input or a file, and --wait keeps it open", () => {
  const file = script(
    'env.socketTextStream("h", 1).map(Number).windowAll(TumblingProcessingTimeWindows.of(2000)).sum(0).print();',
  );
  expect(tidemark(["run", file], "1\n2\n4\n").stdout).toBe("3\n");
  expect(tidemark(["run", file, "--wait", "5s"], "1\n2\n4\n").stdout).toBe("3\n4\n");
  writeFileSync(join(folder, "lines.txt"), "5\n6\n7\n");
  expect(tidemark(["run", file, "--socket", `1=${join(folder, "lines.txt")}`]).stdout).toBe("11\n");
});

/** Starts a run whose standard input stays open. `output` collects what it writes. */
function start(args) {
  const child = spawn(process.execPath, [CLI, "run", ...args]);
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) child[name].on("data", (text) => (output[name] += text));
  return { child, output, closed: once(child, "close") };
}

const PAIRS =
  'env.socketTextStream("h", 1).map(Number).windowAll(TumblingProcessingTimeWindows.of(2000)).sum(0).print();';

test("a pipe's results are printed as its lines come, and half a line waits for its end", async () => {
  const { child, output, closed } = start([script(PAIRS), "--workers", "2"]);
  child.stdin.write("1\n2\n4\n1");
  await expect.poll(() => output.stdout).toBe("3\n");
  child.stdin.write("0\n0\n");
  await expect.poll(() => output.stdout).toBe("3\n14\n");
  child.stdin.end();
  expect([await closed, output]).toEqual([[0, null], { stdout: "3\n14\n", stderr: "" }]);
});

test("Ctrl-C on an open pipe explains the whole lines, and does not end the input", async () => {
  const { child, output, closed } = start([script(PAIRS), "--explain"]);
  child.stdin.write("1\n2\n4\n1");
  await expect.poll(() => output.stdout).toBe("3\n");
  child.kill("SIGINT");
  child.stdin.end();
  expect(await closed).toEqual([null, "SIGINT"]);
  expect(output.stderr).toContain("3 rows = 2 in results + 1 waiting");
});

test("a wrong byte in a pipe ends the run after the lines before it, though the writer stays", async () => {
  const { child, output, closed } = start([script('env.socketTextStream("h", 1).print();')]);
  child.stdin.write(Buffer.from("a\nb\nc\n\xff\nd\n", "latin1"));
  expect(await closed).toEqual([1, null]);
  expect(output).toEqual({ stdout: "a\nb\nc\n", stderr: expect.stringContaining("h:1, line 4: this is not UTF-8") });
});

test("--explain accounts for every row and reports findings, beside the results", () => {
  const { stdout, stderr } = tidemark(["run", `${EXAMPLES}/count-windows.ts`, "--explain"]);
  expect(stdout.split("\n")).toHaveLength(4);
  expect(stderr).toMatch(/count-windows.ts:\d+: window · sum: 11 rows = 9 in results \+ 2 never emitted/);
  expect(stderr).toMatch(/count-windows.ts:\d+: warning: Count windows were left unfilled\n {4}a has 2 of 3/);
});

test("--explain past its limit gives every result, and says where the explanation ends", () => {
  const file = script(`env.fromSequence(1, 3e5)${".map((n) => n)".repeat(10)}.filter((n) => n % 1e5 === 0).print();`);
  const { status, stdout, stderr } = tidemark(["run", file, "--explain"]);
  expect([status, stdout]).toEqual([0, "100000\n200000\n300000\n"]);
  expect(stderr).toMatch(/job.ts:3: fromSequence: not explained after its first 2\d\d,\d{3} rows\n$/);
});

test("a file of many chunks is read whole, and its last line decides a column's type", () => {
  writeFileSync(join(folder, "tides.csv"), `port,n\r\n${"厦门,1\r\n".repeat(30_000)}Kiel,"0,5"`);
  const file = script('env.readCsv("tides.csv").keyBy(() => 0).sum("n").filter(({ n }) => n > 30000).print();');
  expect(tidemark(["run", file])).toMatchObject({
    stdout: '{ port: "厦门", n: 30000.5 }\n',
    stderr: expect.stringContaining("tides.csv, line 30002"),
  });
});

test("--cut-off ends an endless source", () => {
  const file = script("env.addSource((ctx) => { for (;;) { ctx.collect(Date.now()); ctx.sleep(1000); } }).print();");
  expect(tidemark(["run", file, "--cut-off", "2s"]).stdout).toBe("0\n1000\n");
});

test("a reader that closes the pipe ends the run quietly", async () => {
  const child = spawn(process.execPath, [CLI, "run", script("env.fromSequence(1, 1e12).print();")]);
  let stderr = "";
  child.stderr.on("data", (text) => (stderr += text));
  await once(child.stdout, "data");
  child.stdout.destroy();
  expect([...(await once(child, "close")), stderr]).toEqual([0, null, ""]);
});

test("Ctrl-C ends an endless loop, after the lines that came before it", async () => {
  const file = script("env.fromSequence(1, 1e12).map((n) => { while (n > 1e6); return n; }).print();");
  const child = spawn(process.execPath, [CLI, "run", file]);
  const [first] = await once(child.stdout, "data");
  child.kill("SIGINT");
  expect([String(first).slice(0, 4), ...(await once(child, "close"))]).toEqual(["1\n2\n", null, "SIGINT"]);
});

test("endless allocation ends with a message", () => {
  const file = script("env.fromElements(1).map(() => { for (let all; ; ) all = { all }; }).print();");
  const env = { ...process.env, NODE_OPTIONS: "--max-old-space-size=100" };
  expect(spawnSync(process.execPath, [CLI, "run", file], { env, encoding: "utf8" })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^error: The pipeline ran out of memory/),
  });
});

test("a workspace runs with its own files, sockets and settings", () => {
  expect(tidemark(["run", "src/workspace/fixtures/v1/tides.tidemark"])).toMatchObject({
    status: 0,
    stdout: '{ port: "Büsum", ts: 1000, n: 3 }\n{ port: "厦门", ts: 1500, n: 4 }\n{ port: "Kiel", ts: 3000, n: 1 }\n',
  });
  const workspace = JSON.parse(readFileSync("src/workspace/fixtures/v1/tides.tidemark", "utf8"));
  const file = join(folder, "ended.tidemark");
  writeFileSync(file, JSON.stringify({ ...workspace, settings: { input: "ends" } }));
  expect(tidemark(["run", file]).stdout).toContain('{ port: "厦门", ts: 7000, n: 8 }');

  writeFileSync(file, JSON.stringify({ ...workspace, version: 99 }));
  expect(tidemark(["run", file])).toMatchObject({ status: 1, stderr: expect.stringContaining("a newer Tidemark") });
});

test("SQL reads a folder beside it, and its errors have a line and a column", () => {
  const file = join(folder, "job.sql");
  const run = (query) => {
    const tables = `CREATE TABLE t (v INT) WITH ('connector' = 'filesystem', 'path' = 'hdfs://cluster/in', 'format' = 'csv');
  CREATE TABLE u (v INT) WITH ('connector' = 'jdbc');`;
    writeFileSync(file, `${tables}\n${query}`);
    return tidemark(["run", file, "--workers", "1"]);
  };
  mkdirSync(join(folder, "in"));
  for (const [name, text] of Object.entries({ b: "2", a: "1", _SUCCESS: "x" }))
    writeFileSync(join(folder, "in", name), text);
  expect(run("SELECT v FROM t")).toMatchObject({ status: 0, stdout: "+I[1]\n+I[2]\n" });
  expect(run("SELECT w FROM t")).toMatchObject({ status: 1, stderr: expect.stringContaining(`${file}:3:8: `) });
  expect(run("SELECT v FROM u").stderr).toMatch(/job\.sql:2:3: .*u\.jsonl, u\.json, u\.csv/);
});

function writeFiles(files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(join(folder, name, ".."), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
}

test("a job in Java finds its package tree, gets its arguments, and fails with Java's lines", () => {
  writeFiles({
    "src/demo/jobs/Broken.java": "class Broken {",
    "src/demo/jobs/Job.java": `package demo.jobs;
import demo.model.Reading;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
public class Job {
  public static void main(String[] args) throws Exception {
    System.out.print(String.join(" ", args) + ": ");
    System.err.println("aside");
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    env.fromElements("1", "x").map(Reading::parse).print();
    env.execute();
  }
}`,
    "src/demo/model/Reading.java":
      "package demo.model;\npublic class Reading {\n  public static int parse(String text) { return Integer.parseInt(text); }\n}",
  });
  const { status, stdout, stderr } = tidemark([
    "run",
    join(folder, "src/demo/jobs/Job.java"),
    "--workers",
    "2",
    "--input",
    "a",
  ]);
  expect([status, stdout]).toEqual([1, "--input a: 1\n"]);
  expect(stderr.split("\n").slice(0, 3)).toEqual([
    "aside",
    `${join(folder, "src/demo/model/Reading.java")}:3: java.lang.NumberFormatException: For input string: "x"`,
    "\tat demo.model.Reading.parse(Reading.java:3)",
  ]);
});

test("a mistake in Java has a caret under it", () => {
  writeFiles({ "caret/Job.java": "class Job {\n\tpublic static void main(String[] args) { int n = nothing; }\n}" });
  const file = join(folder, "caret/Job.java");
  const { status, stderr } = tidemark(["run", file]);
  const [first, code, caret] = stderr.split("\n");
  expect([status, first]).toEqual([1, expect.stringContaining(`${file}:2:51: cannot find symbol`)]);
  expect([caret[0], code.slice(caret.indexOf("^"))]).toEqual(["\t", "nothing; }"]);
});

test("TypeScript imports other files, and a failure names its own", () => {
  writeFiles({
    "steps/index.ts": 'export * from "./check.js";',
    "steps/check.ts": '\nexport const check = () => { throw new Error("no"); };',
  });
  const file = script('import { check } from "./steps"; env.fromElements(1).map(check).print();');
  expect(tidemark(["run", file]).stderr).toContain(`${join(folder, "steps/check.ts")}:2: no\n`);
  expect(tidemark(["run", file, "extra"]).status).toBe(2);
});

test("a job fails, is stopped with a savepoint, and is resumed with other code on more subtasks", () => {
  const sums = (factor) => `env.enableCheckpointing(2000);
    env.fromData([1, 2, 3, 4, 5, 6]).uid("numbers").map((n) => n * ${factor}).keyBy(() => 0).reduce((a, b) => a + b).uid("sum").print().setParallelism(1);`;
  const edited = join(folder, "edited.ts");
  writeFileSync(edited, readFileSync(script(sums(100))));
  const interruptions = [
    "--fail-at",
    "3.2s",
    "--savepoint-at",
    "4.5s",
    "--resume-with",
    edited,
    "--resume-parallelism",
    "3",
  ];
  const { status, stdout, stderr } = tidemark(["run", script(sums(1)), ...interruptions, "--explain"]);
  expect([status, stdout.trim().split("\n")]).toEqual([0, ["1", "3", "6", "10", "10", "15", "615"]]);
  expect(stderr).toMatch(/failed at 3.2 s, and restarts at 4.2 s from checkpoint 1.*Results reached the sink twice/s);
  expect(stderr).toContain("7 rows = 1 in results + 5 from before the savepoint + 1 undone by a failure");
});
