import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";

const JOB = "src/main/java/com/example/TideTableJob.java";
const RECORDING = "replay-harness/playground.json";

const out = (path = "") => test.info().outputPath("project", path);
const read = (path) => readFileSync(out(path), "utf8");

function exportFile(file, args = [], input = "") {
  const command = ["dist/node/cli.js", "export", file, "--out", out(), ...args];
  return spawnSync(process.execPath, command, { input, encoding: "utf8" });
}

function script(line) {
  const file = test.info().outputPath("tide-table.ts");
  const environment = "const env = StreamExecutionEnvironment.getExecutionEnvironment();";
  writeFileSync(
    file,
    ['import { StreamExecutionEnvironment } from "tidemark";', environment, line, "env.execute();"].join("\n"),
  );
  return file;
}

test("a workspace is exported with its own data", () => {
  expect(exportFile("src/workspace/fixtures/v1/tides.tidemark").status).toBe(0);
  expect(read("pom.xml")).toContain("flink-streaming-java");
  expect(read(RECORDING)).toContain('{"port":"厦门","ts":1500,"n":4}');
});

test("a socket's lines come from standard input, and --wait reaches the test", () => {
  const file = script('env.socketTextStream("localhost", 9999).print();');
  expect(exportFile(file, ["--wait", "5s"], "ebb\n")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(JOB),
  });
  expect(JSON.parse(read(RECORDING))).toMatchObject({ stop: 5201, sources: [{ events: [{ value: "ebb" }] }] });
});

test("what has no translation is listed by line", () => {
  const file = script("env.fromElements(1).map((n) => String(Reflect.ownKeys({ n }))).print();");
  const { status, stdout, stderr } = exportFile(file);
  expect([status, existsSync(out(JOB))]).toEqual([0, true]);
  expect(stderr).toContain(`${file}:3: not translated: `);
  expect(stdout).toContain("a method that throws");
});

test("Java that an earlier export left is named, and kept", () => {
  const old = "src/test/java/replay/Replay.java";
  mkdirSync(out("src/test/java/replay"), { recursive: true });
  writeFileSync(out(old), "old");
  const { status, stderr } = exportFile(script("env.fromElements(1).print();"));
  expect([status, read(old)]).toEqual([0, "old"]);
  expect(stderr).toContain(`are not from this export:\n  ${old}\nDelete`);
});

test("a file that would change stops the export, unless it is forced", { tag: "@sweep" }, () => {
  const file = script("env.fromElements(1).print();");
  mkdirSync(out());
  for (const name of ["pom.xml", "notes.txt"]) writeFileSync(out(name), "mine");
  expect(exportFile(file)).toMatchObject({ status: 2, stderr: expect.stringContaining("\n  pom.xml\nChoose") });
  expect([read("pom.xml"), existsSync(out("README.md"))]).toEqual(["mine", false]);

  expect(exportFile(file, ["--force"]).status).toBe(0);
  expect([read("pom.xml").startsWith("<?xml"), read("notes.txt")]).toEqual([true, "mine"]);
  expect(exportFile(file).status).toBe(0);
});

test("a pipeline that fails is not exported", () => {
  const file = script('env.readCsv("missing.csv").print();');
  expect(exportFile(file)).toMatchObject({ status: 1, stderr: expect.stringContaining(`${file}:3: Cannot read`) });
  expect(existsSync(out())).toBe(false);
});

test("SQL is exported with the files of its folder, and its errors have their place", () => {
  const file = test.info().outputPath("tide-table.sql");
  const table =
    "CREATE TABLE tides (height INT) WITH ('connector' = 'filesystem', 'path' = 'tides', 'format' = 'csv');\n";
  mkdirSync(test.info().outputPath("tides"));
  writeFileSync(test.info().outputPath("tides/a.csv"), "height\n4\n");
  writeFileSync(test.info().outputPath("tides/b.csv"), "5\n");
  writeFileSync(file, `${table}SELECT depth FROM tides;`);
  expect(exportFile(file)).toMatchObject({ status: 1, stderr: expect.stringContaining(`${file}:2:8: `) });

  writeFileSync(file, `${table}SELECT SUM(height) FROM tides;`);
  expect(exportFile(file)).toMatchObject({ status: 0, stdout: expect.stringContaining("src/main/resources/job.sql") });
  expect([read("data/tides/a.csv"), read("data/tides/b.csv")]).toEqual(["4\n", "5\n"]);
  expect(JSON.parse(read(RECORDING)).sinks[0].results.at(-1).text).toBe("+U[9]");
});
