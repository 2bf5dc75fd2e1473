import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { runJava } from "../src/testing/java.ts";

const examples = ["docs/clock.md", "docs/java.md", "docs/java-libraries.md"].flatMap((page) => {
  const blocks = [...readFileSync(page, "utf8").matchAll(/^```(\w+) ?(.*)\n([^]*?)\n```/gm)];
  const files = Object.fromEntries(blocks.filter(([, , name]) => name).map(([, , name, rows]) => [name, rows]));
  return blocks.flatMap(([, language, , code], index) => {
    const [, kind, , answer] = blocks[index + 1] ?? [];
    return language === "java" ? { name: `${page} ${index}`, code, files, kind, answer } : [];
  });
});

test("the examples are found", () => expect(examples.length).toBeGreaterThan(5));

test.each(examples)("$name gives what the page says", async ({ code, files, kind, answer }) => {
  const { failure, stdout } = await runJava(code, { files });
  if (kind === "error") expect(failure.message).toContain(answer);
  else expect({ failure, stdout }).toEqual({ failure: undefined, stdout: `${answer}\n` });
});

test("at one row a second, the third click in clock.md is late", async () => {
  expect((await runJava(examples[0].code, { pace: "1s" })).stdout).toBe("(a,1000,1)\n(a,12000,1)\n");
});
