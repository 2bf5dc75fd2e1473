import { expect, test } from "vitest";
import { runSource } from "../testing/run.ts";
import { typescriptToScript } from "./typescript-files.ts";

const runFiles = (files, options) =>
  runSource(typescriptToScript(Object.entries(files).map(([name, text]) => ({ name, text }))), options);

/** Three lines. */
const main = (imports, step) => `import { StreamExecutionEnvironment } from "tidemark"; ${imports}
const env = StreamExecutionEnvironment.getExecutionEnvironment();
env.fromData([1, 2])${step}.print(); await env.execute();`;

test("files import each other by relative paths, each is evaluated once, and one that nothing imports may be broken", async () => {
  const { printed, logged } = await runFiles({
    "job.ts": main(
      'import { Box } from "./model/box.js"; import "./model";',
      ".map((n) => new Box(n)).rebalance().map((box) => box.scaled())",
    ),
    "broken.ts": "const = ;",
    "model/box.ts":
      'import factor from "../factor"; console.log("box"); export class Box { constructor(public n) {} scaled() { return this.n * factor; } }',
    "model/index.ts": 'export * from "./box.ts";',
    "factor.ts": "export default 10; // The end has no line break.",
  });
  expect(printed).toEqual(["10", "20"]);
  expect(logged).toEqual(["box"]);
});

test.each([
  ["an error", '\nexport const f = () => { throw new Error("no"); };', 7, /^no$/],
  ["a syntax error", "\n\nexport const f = ;", 8, /Syntax error/],
  ["a missing file", '\nexport { f } from "./gone";', 7, /no code file "\.\/gone"/],
])("%s has its line through all files", async (_, text, line, message) => {
  const { failure } = await runFiles({
    "job.ts": main('import { f } from "./f";', ".map(f)"),
    "unused.ts": "a\r\nb",
    "f.ts": text,
  });
  expect(failure).toMatchObject({ line, message: expect.stringMatching(message) });
});

test("a text that looks like an import stays as it is", async () => {
  const { printed } = await runFiles({ "job.ts": main("", `.map(() => "call require('./x')")`) });
  expect(printed[0]).toBe("call require('./x')");
});
