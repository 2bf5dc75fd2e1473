import { expect, test } from "vitest";
import { sourceTexts } from "../../testing/source-texts.ts";
import { messages } from "./zh-export-remarks.ts";
import { flinkExport } from "./zh-export.ts";

const FILES = [
  "java/refusal.ts",
  "java/connectors-remarks.ts",
  "java/job.ts",
  "flink/recording.ts",
  "flink/data-files.ts",
];

test("the table has each sentence of the export's, and no other", () => {
  const texts = sourceTexts(["export"]);
  const sentences = FILES.flatMap((path) => texts.get(`export/${path}`)).filter((text) => / .*\.$/.test(text));
  const templates = Object.keys(messages).map((english) => english.replace(/`?\{0\}`?/, "{}"));
  expect(new Set(templates)).toEqual(new Set(sentences));
});

test("quoted code stays as it is, with its own Chinese and backticks", () => {
  expect(flinkExport.fromTranslator("`标签`a`.长度` has no translation to Java.")).toBe(
    "`标签`a`.长度` 无法转换成 Java。",
  );
});
