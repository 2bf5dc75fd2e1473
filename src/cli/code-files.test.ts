import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { withPackageFiles } from "./code-files.ts";

const main = { name: "Job.java", text: "package a.jobs;\nimport a.model.*;\nclass Job { a.jobs.steps.Step step; }" };

test.each([
  ["in its tree", "a/jobs", ["Near.java", "../model/Bean.java", "steps/Step.java"], ["../other/Far.java"]],
  ["above its packages", ".", ["a/jobs/Own.java", "a/model/Bean.java", "a/jobs/steps/Step.java"], ["b/Far.java"]],
  ["copied out of its tree", "copy", ["model/Bean.java", "steps/Step.java"], ["../model/Far.java", "notes.txt"]],
])("a job %s finds the packages that it names, and no others", (_, place, wanted, others) => {
  const root = mkdtempSync(join(tmpdir(), "tidemark-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const path of [main.name, ...wanted, ...others].map((name) => join(root, place, name))) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, "");
  }
  expect(withPackageFiles(join(root, place), main).map(({ name }) => name)).toEqual([main.name, ...wanted]);
});
