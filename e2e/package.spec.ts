import { exec, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readdir, readFile, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "@playwright/test";
import { codeBlocks } from "../docs/code-blocks.ts";

const root = fileURLToPath(new URL("..", import.meta.url));

const PIPELINE = `import { StreamExecutionEnvironment } from "tidemark";

const env = StreamExecutionEnvironment.getExecutionEnvironment();
env.fromElements(1, 2).map((n) => n * 2).print();
env.execute();
`;

const QUERY = `import { StreamExecutionEnvironment, StreamTableEnvironment } from "tidemark";

const env = StreamExecutionEnvironment.getExecutionEnvironment();
const tables = StreamTableEnvironment.create(env);
tables.createTemporaryView("numbers", env.fromElements(1, 2));
tables.executeSql("SELECT f0 * 2 FROM numbers").print();
`;

// Types that had decayed to \`any\` would accept the pipeline above, but not expect this error.
const MISTAKE = `import { StreamExecutionEnvironment } from "tidemark";

// @ts-expect-error: the records are numbers
StreamExecutionEnvironment.getExecutionEnvironment().fromElements(1, 2).map((n) => n.toUpperCase());
`;

/** A project elsewhere that has installed the packed build, and nothing else. */
let project: string;

const shell = (command: string, cwd: string) => promisify(exec)(command, { cwd });
const node = (...args: string[]) => promisify(execFile)(process.execPath, args, { cwd: project });
const installed = (path: string) => join(project, "node_modules/tidemark", path);

test.beforeAll(async () => {
  project = await mkdtemp(join(tmpdir(), "tidemark-package-"));
  await writeFile(join(project, "package.json"), JSON.stringify({ private: true, type: "module" }));
  await writeFile(join(project, "pipeline.ts"), PIPELINE);
  await writeFile(join(project, "pipeline.js"), PIPELINE);
  for (const name of ["query.ts", "query.js"]) await writeFile(join(project, name), QUERY);
  await writeFile(join(project, "mistake.ts"), MISTAKE);
  // Packing would otherwise rebuild the site that the other tests are using.
  const { stdout } = await shell(`npm pack --ignore-scripts --json --pack-destination "${project}"`, root);
  const [{ filename }] = JSON.parse(stdout) as [{ filename: string }];
  await shell(`npm install --offline --no-audit --no-fund ./${filename}`, project);
});

test.afterAll(() => rm(project, { recursive: true, force: true }));

test("tidemark run prints a pipeline's results", async () => {
  const { stdout } = await shell("npx --offline --no tidemark run pipeline.ts", project);
  expect(stdout).toBe("2\n4\n");
});

test("tidemark serve serves the whole page", async ({ page }) => {
  const server = spawn(process.execPath, [installed("dist/node/cli.js"), "serve", "--port", "0"], { cwd: project });
  const exited = once(server, "exit");
  try {
    let output = "";
    for (const stream of [server.stdout, server.stderr]) stream.on("data", (text) => (output += text));
    const url = /http:\/\/[^\s/]+:\d+/;
    await expect.poll(() => output).toMatch(url);

    await page.goto(url.exec(output)![0]);
    await expect(page.locator('[data-editor="monaco"]')).toBeVisible();
  } finally {
    server.kill();
    await exited;
  }
});

test("the library runs a pipeline in plain Node", async () => {
  const { stdout } = await node("pipeline.js");
  expect(stdout).toBe("2\n4\n");
});

test("the library runs SQL in plain Node", async () => {
  const { stdout } = await node("query.js");
  expect(stdout).toBe("+I[2]\n+I[4]\n");
});

const [vitestExample, playwrightConfig, playwrightExample] = codeBlocks(join(root, "docs/testing.md"), "js");

test("the docs' Vitest example passes against the installed package", async () => {
  await writeFile(join(project, "clicks.test.js"), vitestExample);
  const { stdout } = await node(join(root, "node_modules/vitest/vitest.mjs"), "run", "clicks", "--reporter=json");
  expect(JSON.parse(stdout)).toMatchObject({ numPassedTests: 1, numFailedTests: 0 });
});

test(
  "the docs' Playwright example passes against the installed package",
  { tag: "@sweep" },
  async ({ baseURL, launchOptions }) => {
    // The example runs with this suite's browser, and on a port that no other run of the suite has.
    const port = String(Number(new URL(baseURL).port) + 100);
    const config = playwrightConfig
      .replaceAll("4173", port)
      .replace("use: {", `use: { launchOptions: ${JSON.stringify(launchOptions)},`);
    await writeFile(join(project, "playwright.config.js"), config);
    await writeFile(join(project, "page.spec.js"), playwrightExample);
    await symlink(join(root, "node_modules/@playwright"), join(project, "node_modules/@playwright"), "junction");
    const { stdout } = await node(join(root, "node_modules/@playwright/test/cli.js"), "test", "--reporter=json");
    expect(JSON.parse(stdout).stats).toMatchObject({ expected: 1, unexpected: 0 });
  },
);

for (const [moduleResolution, module] of Object.entries({ bundler: "esnext", nodenext: "nodenext" })) {
  test(`the types hold under ${moduleResolution} resolution, without those of Node or the DOM`, async () => {
    const compilerOptions = { module, moduleResolution, strict: true, noEmit: true, lib: ["es2023"], types: [] };
    await writeFile(join(project, "tsconfig.json"), JSON.stringify({ compilerOptions, include: ["*.ts"] }));
    // tsc prints its errors on standard output, which a rejection's message leaves out.
    await node(join(root, "node_modules/typescript/bin/tsc")).catch((failure: Error & { stdout: string }) => {
      throw new Error(failure.message + failure.stdout);
    });
  });
}

test("bundled libraries come with their licences", async () => {
  const siteFiles = await readdir(installed("dist/site/licenses"));
  const siteNotices = await Promise.all(siteFiles.map((file) => readFile(installed(`dist/site/licenses/${file}`))));
  // One each from the page, the editor and the sandbox's worker, which are bundled separately.
  for (const library of ["react", "monaco-editor", "sucrase"]) expect(siteNotices.join()).toContain(`## ${library} `);
  expect(siteFiles).toEqual(expect.arrayContaining(["fflate.txt", "typescript.txt"]));
  expect(await readFile(installed("dist/node/licenses.md"), "utf8")).toContain("## sucrase ");
});
