import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { applyFix } from "../../testing/runner.ts";
import { applyEdit, readFromFile } from "./edits.ts";

test("an edit keeps the layout, uses Duration if it is imported, and ignores comments and strings", () => {
  const code = 'import { Duration } from "tidemark";\ns // .window(a)\n  .window(of(")"))\n  .sum(1);';
  expect(applyFix(code, { kind: "lateness", line: 3, millis: 6001 })).toBe(
    code.replace("\n  .sum", "\n  .allowedLateness(Duration.ofMillis(6001))\n  .sum"),
  );
});

test("the old extractor's bound is found", () => {
  const code = readFileSync("src/ui/examples/pipelines/sensors.ts", "utf8");
  const line = code.split("\n").findIndex((text) => text.includes(".assignTimestampsAndWatermarks")) + 1;
  expect(applyFix(code, { kind: "bound", lines: [line], millis: 4000 })).toBe(
    code.replace("Time.seconds(1)", "Time.seconds(4)"),
  );
});

test("a strategy is followed through variables and functions, and edited once however many use it", () => {
  const code = `const base = W.forMonotonousTimestamps<E>()
      const other = W.forBoundedOutOfOrderness(7);
      function third() { return W.forBoundedOutOfOrderness(8); }
      const timed =
        base.withTimestampAssigner((e) => e.ts);
      s.assignTimestampsAndWatermarks(timed);
      s.assignTimestampsAndWatermarks(base);
      env.fromSource(topic, third());`;
  expect(applyFix(code, { kind: "bound", lines: [6, 7, 8], millis: 1 })).toBe(
    code.replace("forMonotonousTimestamps<E>()", "forBoundedOutOfOrderness<E>(1)").replace("(8)", "(1)"),
  );
  expect(applyFix(code, { kind: "idleness", lines: [6, 7, 8], millis: 1 })).toBe(
    code.replace(/<E>\(\)|\(8\)/g, "$&.withIdleness(1)"),
  );
});

test("no edit is made if one of its places is in doubt", () => {
  const code = `const a = forMonotonousTimestamps(); const b = forMonotonousTimestamps();
      s.assignTimestampsAndWatermarks(a);
      const timed = (strategy) => s.assignTimestampsAndWatermarks(strategy);`;
  expect(applyFix(code, { kind: "bound", lines: [2, 3], millis: 1 })).toBeUndefined();
});

test.each([
  [
    "const rows: R[] = [\n{ a: 1 },\n];\n\nenv.fromData(rows, { bounded: false });",
    5,
    'env.readCsv("r.csv", { bounded: false });',
  ],
  ["const rows = [1];\nenv.fromData(rows); f(rows);", 2, 'const rows = [1];\nenv.readCsv("r.csv"); f(rows);'],
  ['env.fromElements(\n  ["a", 1],\n  ["b", 2],\n).print();', 1, 'env.readCsv("r.csv").print();'],
  ['env.fromData(["a", 1], ["b", 2]);', 1, 'env.readCsv("r.csv");'],
  [
    "const t = PartitionedSource.of([1], o);\nenv.fromSource(t, w);",
    2,
    'const t = PartitionedSource.of("r.csv", o);\nenv.fromSource(t, w);',
  ],
])("inline records move out of %j", (code, line, moved) => {
  expect(readFromFile(code, line, "readCsv", "r.csv")).toBe(moved);
});

test("a strategy in another file is edited there, with what that file imports", () => {
  const main = {
    name: "job.ts",
    text: 'import { Duration } from "tidemark";\nrows.assignTimestampsAndWatermarks(late);',
  };
  const other = { name: "other.ts", text: "export const early = WatermarkStrategy.forMonotonousTimestamps();" };
  const time = { name: "time.ts", text: "export const late = WatermarkStrategy.forBoundedOutOfOrderness(5);\n" };
  const edited = applyEdit([main, other, time], { kind: "bound", lines: [2], millis: 2000 });
  expect(edited).toEqual([main, other, { name: "time.ts", text: time.text.replace("5", "2000") }]);
  expect(edited[1]).toBe(other);
});

test.each([
  "const wm = (h) => W.forBoundedOutOfOrderness(h * 3600_000);",
  "const wm = h => W.forBoundedOutOfOrderness(Duration.ofHours(h));",
  "function wm<T>({ h }: Options): Strategy<T> { const ms = h * 1000; return W.forBoundedOutOfOrderness(ms); }",
  "const wm = function (h) { return W.forBoundedOutOfOrderness(h); };",
])("a length that each caller gives is not overwritten: %s", (helper) => {
  const once = `${helper}\na.assignTimestampsAndWatermarks(wm(12));`;
  const twice = `${once}\nb.assignTimestampsAndWatermarks(wm(1));`;
  const edit = { kind: "bound", lines: [2], millis: 7 };
  expect(applyFix(twice, edit)).toBeUndefined();
  expect(applyFix(once, edit)).toContain("forBoundedOutOfOrderness(7)");
  expect(applyFix(twice, { ...edit, kind: "idleness" })).toContain(".withIdleness(7)");
});

test("a shared helper's own length is edited", () => {
  const code = `const wm = (field) => W.forBoundedOutOfOrderness(LAG).withTimestampAssigner((r) => r[field]);
    a.assignTimestampsAndWatermarks(wm("a")); b.assignTimestampsAndWatermarks(wm("b"));`;
  expect(applyFix(code, { kind: "bound", lines: [2], millis: 7 })).toBe(code.replace("LAG", "7"));
});

test("a helper's default is edited unless a caller gives its own", () => {
  const code = `const wm = (lag = 0) => W.forBoundedOutOfOrderness(lag);
    a.assignTimestampsAndWatermarks(wm()); b.assignTimestampsAndWatermarks(wm());`;
  const edit = { kind: "bound", lines: [2], millis: 7 };
  expect(applyFix(code, edit)).toBe(code.replace("(lag)", "(7)"));
  expect(applyFix(code.replace("wm()", "wm(5)"), edit)).toBeUndefined();
});
