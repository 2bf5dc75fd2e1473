import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { emitDeclarations } from "../scripts/vite/emit-declarations.ts";
import { runSource } from "../src/testing/run.ts";
import { typeErrors } from "../src/testing/type-check.ts";

const read = (path) => readFileSync(path, "utf8");
const filesIn = (folder, ending) =>
  readdirSync(folder)
    .filter((name) => name.endsWith(ending))
    .map((name) => join(folder, name));
const pages = ["README.md", "conformance/README.md", ...filesIn("docs", ".md")];
const exported = read("src/library.txt").trim().split("\n");

function whole(code) {
  if (code.includes('from "tidemark"')) return code;
  const environment = "const env = StreamExecutionEnvironment.getExecutionEnvironment();";
  return `import { ${exported.join(", ")} } from "tidemark"; ${environment}\n${code}env.execute();`;
}

const examples = pages.flatMap((page) =>
  [...read(page).matchAll(/```ts\n((?:(?!```).)*)```\n\n```text\n(.*?)\n```/gs)].map(([, code, output], index) => ({
    name: `${page.replaceAll("/", "-")}-${index + 1}.ts`,
    source: whole(code),
    output,
  })),
);

test.each(examples)("$name prints what the page says", async ({ source, output }) => {
  const { failure, printed } = await runSource(source);
  expect(failure).toBeUndefined();
  expect(printed.join("\n")).toBe(output);
});

test("the docs' examples and the page's type-check", { timeout: 120_000 }, () => {
  const pipelines = filesIn("src/ui/examples/pipelines", ".ts").map((path) => [path, read(path)]);
  // It needs servers, so it is not run.
  pipelines.push(["connectors.ts", /```ts\n(.*?)```/s.exec(read("docs/connectors.md"))[1]]);
  const scripts = Object.fromEntries([...examples.map(({ name, source }) => [name, source]), ...pipelines]);
  expect(examples.length).toBeGreaterThan(10);
  expect(typeErrors(scripts, emitDeclarations(process.cwd()).files)).toEqual([]);
});
