import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { STARTER } from "../../languages/sql/starter.ts";
import { startingJob as startingJava } from "../../languages/java/starting-job.ts";
import { startingJob } from "../../languages/sql/starting-job.ts";
import { CONTROLS, generatedPlan } from "../../intake/generator.ts";
import { pipelineCode } from "../../languages/typescript/starting-job.ts";
import { sourceTexts } from "../../testing/source-texts.ts";
import { GALLERY } from "../examples/gallery.ts";
import { JAVA_EXAMPLES } from "../examples/java-examples.ts";
import { SQL_EXAMPLES } from "../examples/sql-examples.ts";
import { columnsOf, commented, COMMENTS } from "./zh-comments.ts";

const FOLDER = "src/ui/examples/pipelines";
const settings = (end) => Object.fromEntries(Object.entries(CONTROLS).map(([name, control]) => [name, control[end]]));
const plan = generatedPlan(settings("start"));
const scripts = [
  ...readdirSync(FOLDER)
    .filter((name) => name.endsWith(".ts"))
    .map((name) => [name, readFileSync(`${FOLDER}/${name}`, "utf8")]),
  ...Object.entries({ ...SQL_EXAMPLES, ...JAVA_EXAMPLES, ...GALLERY, starter: STARTER }).map(([id, { code }]) => [
    id,
    code,
  ]),
  ...["start", "max"].map((end) => [`the generator at its ${end}`, pipelineCode(generatedPlan(settings(end)))]),
  ["the SQL of the generator", startingJob(plan)],
  ["the SQL for a copy of a file", startingJob({ ...plan, preface: [], table: { ...plan.table, isCopy: true } })],
  ["the Java of the generator", startingJava(plan)],
  [
    "the Java for a copy of a file",
    startingJava({
      ...plan,
      preface: [],
      table: { ...plan.table, isCopy: true, lines: { delimiter: ",", hasQuotes: true } },
    }),
  ],
  ...sourceTexts(["languages"])
    .get("languages/typescript/starting-job.ts")
    .filter((text) => /^ *\/\/ \w/.test(text))
    .map((comment) => [comment, comment]),
];
const isComment = (line) => /(^|\s)(\/\/|\/\*|-- )/.test(line);

test.each(scripts)("%s gets Chinese comments that fit, and keeps its code", (_, code) => {
  const lines = commented(code).split("\n");
  expect(lines.filter((line) => isComment(line) && (!/\p{sc=Han}/u.test(line) || columnsOf(line) > 50))).toEqual([]);
  expect(lines.filter((line) => !isComment(line))).toEqual(code.split("\n").filter((line) => !isComment(line)));
});

test("every translated comment is in some script", () => {
  const all = scripts.map(([, code]) => code.replace(/\n *(\/\/|--) /g, " ")).join("\n");
  expect([...COMMENTS.keys()].filter((comment) => !all.includes(comment))).toEqual([]);
});

test("a user's own comments stay", () => {
  const code = "// Mine.\n// Generated with care.\nrun();\n// Generated with love 2.\n";
  expect(commented(code)).toBe(code);
});
