import { expect, holdWorkers, linkTo, Playground, scriptOf, test } from "./playground.ts";

test("the picture is drawn, and follows typing, even if Monaco never arrives", async ({ app, page }) => {
  await page.route(/MonacoEditor.*\.js/, (route) => route.abort());
  await page.reload();
  await expect(app.marks(/^Row 9,.*side output/)).toBeVisible();
  await app.editor.fill((await app.editor.inputValue()).replace("ofSeconds(5)", "ofSeconds(7)"));
  await expect(app.marks(/^Row 9,.*late, but allowed/)).toBeVisible();
});

test("text that comes with no key, as from dictation, is kept while a run waits to be shown", async ({ page }) => {
  const app = new Playground(page);
  await page.route(/MonacoEditor.*\.js/, (route) => route.abort());
  const releaseWorkers = await holdWorkers(page);
  await page.goto(linkTo({ code: scriptOf("nothing();") }));
  await expect(app.editor).toHaveValue(/nothing/);
  await page.evaluate(async () => {
    for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
    self.requestAnimationFrame = () => 0;
    // The page shows one change at once, and from then on waits for a frame.
    location.hash = "#lesson=tides";
  });
  const isRunning = () => page.evaluate(() => Object.keys(localStorage).some((key) => key.includes("running")));
  await expect.poll(isRunning).toBe(true);
  await releaseWorkers();
  await expect.poll(isRunning).toBe(false);
  await expect(app.failure).toHaveCount(0);

  await app.editor.fill(scriptOf("env.fromElements(42).print();"));
  await expect(app.editor).toHaveValue(/42/);
});

test("the picture needs none of the panels around it, and the page says if they fail to load", async ({
  app,
  page,
}) => {
  await page.route(/side-panels.*\.js/, (route) => route.abort());
  await page.reload();
  await expect(app.marks(/^Row 9,.*side output/)).toBeVisible();
  await expect(page.getByText("Part of the page could not be loaded.")).toBeVisible();
  await expect(app.button("Zoom in")).toBeVisible();
});

test("the pipeline reruns as you type, and edits outlast a visit to another example", async ({ app, page }) => {
  await app.monacoLoaded();
  await app.region("Code").getByText("5", { exact: true }).dblclick();
  await page.keyboard.type("0");
  await expect(app.marks(/^Row 7,.*side output/)).toBeVisible();

  await app.example("Count windows");
  await app.example("Four records, four fates (edited)");
  await expect(app.marks(/^Row 7,.*side output/)).toBeVisible();
  await app.button("Reset").click();
  await expect(app.marks(/^Row 7,.*late, but allowed/)).toBeVisible();
});

test("the editor completes, documents and checks the real API", async ({ app, page }) => {
  await app.retype("env.fromElements(1).print(); env.setParallelism('two');");
  await expect(app.button("Type error on line 3")).toHaveAttribute("title", /'string' is not assignable/, {
    timeout: 45_000,
  });

  await page.keyboard.type("\nenv.fromSeq");
  await expect(page.getByRole("listbox", { name: "Suggest" })).toContainText("fromSequence");
  await page.keyboard.press("Enter");
  await page.keyboard.type("(");
  await expect(page.getByRole("paragraph").filter({ hasText: "both included" })).toBeVisible();
});

test("a runtime error marks its line and names the record, and the last picture stays", async ({ app, page }) => {
  await app.retype('env.fromElements({ v: "x" }, { v: null })\n.map((r) => r.v.length).print();');
  await expect(app.failure).toContainText(/Line 4.*null/);
  await expect(app.failure).toContainText("{ v: null }");
  await expect(app.failure).toContainText("row 2");
  await expect(page.locator(".editor-error-line")).toHaveCount(1);
  await expect(app.marks(/^Row 9,/)).toBeVisible();
  await expect(app.region("Timeline")).toContainText("the last run that worked");
});

test("a syntax error marks its line, until it is mended", async ({ app }) => {
  await app.retype("env.fromElements(1).print();\nconst = 3;");
  await expect(app.failure).toContainText("Line 4 Syntax error");
  await app.retype("env.fromElements(41).print();");
  await expect(app.rows("Output")).toHaveText([/41$/]);
  await expect(app.failure).toHaveCount(0);
});

test("a line of code chooses its operator", async ({ app }) => {
  await app.monacoLoaded();
  await app.region("Code").getByText("readCsv").click();
  await expect(app.region("Job graph").getByRole("button", { pressed: true })).toHaveAccessibleName(/^clicks.csv/);
  await app.region("Code").getByText("allowedLateness").click();
  await expect(app.region("Job graph").getByRole("button", { pressed: true })).toHaveAccessibleName(/^window/);
});

test("the console shows logs, as text, and notes on settings that change nothing", async ({ app, page }) => {
  await app.run(`env.setBufferTimeout(1000); console.log("built");
    env.fromElements("<img src=x onerror=alert(1)>").keyBy((s) => s).map((s) => (console.warn(s), s)).setParallelism(2).print();`);
  await expect(app.rows("Output")).toContainText("<img src=x");
  await page.getByRole("tab", { name: /^Console/ }).click();
  await expect(page.getByRole("log", { name: "Console" }).getByRole("paragraph")).toHaveText([
    "setBufferTimeout is accepted, and changes nothing here. Line 3",
    "built",
    "<img src=x onerror=alert(1)>",
  ]);
});

test("typing far from the shown operator's line leaves the caret in sight", async ({ app, page }) => {
  await app.monacoLoaded();
  await app.editor.focus();
  await page.keyboard.press("ControlOrMeta+Home");
  await page.keyboard.type("/* mine */");
  await app.settled();
  await expect(app.region("Code").getByText("/* mine */")).toBeInViewport();
  await page.keyboard.press("Enter");
  await app.button(/^print · late/).click();
  await app.settled();
  await expect(app.region("Code").getByText('"late"', { exact: true }).last()).toBeInViewport();
  await expect(app.region("Code").getByText("/* mine */")).not.toBeInViewport();
});
