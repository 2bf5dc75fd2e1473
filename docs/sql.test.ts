import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { runSql } from "../src/testing/sql.ts";

const examples = ["docs/sql.md"].flatMap((page) => {
  const blocks = [...readFileSync(page, "utf8").matchAll(/^```(\w+) ?(.*)\n([^]*?)\n```/gm)];
  const files = Object.fromEntries(
    blocks.filter(([, language]) => language === "jsonl").map(([, , name, rows]) => [name, rows]),
  );
  // A block of SQL with no answer after it declares tables for the rest of its page.
  let tables = "";
  return blocks.flatMap(([, language, , code], index) => {
    const [, kind, , answer] = blocks[index + 1] ?? [];
    if (language !== "sql") return [];
    if (kind === "text" || kind === "error")
      return { name: `${page} ${index}`, source: tables + code, files, kind, answer };
    tables += `${code}\n`;
    return [];
  });
});

test("the examples are found", () => expect(examples.length).toBeGreaterThan(5));

test.each(examples)("$name gives what the page says", async ({ source, files, kind, answer }) => {
  const { failure, printed } = await runSql(source, { files });
  expect({ error: failure?.message, text: printed.join("\n") }).toEqual({ error: undefined, text: "", [kind]: answer });
});
