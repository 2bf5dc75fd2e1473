import { lessonOf, pass, playhead } from "./course.ts";
import { expect, holdWorkers, linkTo, Playground, scriptOf, test, visit } from "./playground.ts";

test("steps move the playhead and choose what they speak of", async ({ context }) => {
  const app = await visit(context, "./#lesson=watermarks");
  await expect(playhead(app)).toHaveAttribute("aria-valuetext", /^2 s/);
  await expect(app.marks(/^Row 3,/)).toHaveAttribute("aria-pressed", "true");
  await app.button("Next").click();
  await expect(playhead(app)).toHaveAttribute("aria-valuetext", /^3 s/);
  await app.reload();
  await expect(app.region("Output")).toContainText("Row 4 (9 s) moved the watermark to 5.999 s");
});

test("the rest of the run stays out of sight until the question is answered", async ({ context }) => {
  const app = await visit(context, "./#lesson=watermarks&step=3");
  await app.button("Go to the end").click();
  await expect(playhead(app)).toHaveAttribute("aria-valuetext", /^3 s/);
  await expect(app.region("Output")).toContainText("No results yet");
  await app.page.getByRole("tab", { name: "Why" }).click();
  await app.button("Clear the selection").click();
  await expect(app.page.getByRole("main")).not.toContainText(/dropped|\(a,5\)/);
  await app.page.getByRole("checkbox", { name: "As text" }).check();
  await expect(app.region("Timeline")).not.toContainText(/dropped|fired/);

  await app.button("after row 5").click();
  await expect(lessonOf(app).getByRole("status")).toHaveText("Not quite. The run's answer: after row 7");
  await app.button("Go to the end").click();
  await expect(app.region("Output")).toContainText("1 row was dropped");
});

test("a lesson's timeline numbers its rows, and no output can be downloaded before the answer", async ({ context }) => {
  const app = await visit(context, "./#lesson=watermarks-java&step=3");
  await expect(app.region("Timeline").getByText(/^row \d$/)).toHaveCount(9);
  const download = app.region("Output").getByRole("button", { name: /^Download/ });
  await expect(download).toHaveCount(0);
  await app.button("after row 7").click();
  await expect(download).toBeVisible();
});

test("the chart of state stops at the question too, and the answer brings every tab into sight", async ({
  context,
}) => {
  const app = await visit(context, "./#lesson=idleness&step=3");
  await app.page.getByRole("tab", { name: "State" }).click();
  const chart = app.page.getByRole("img", { name: /records in windows/ });
  await expect(chart).toHaveAccessibleName(/at most 5$/);
  await app.button("dropped").click();
  await expect(chart).toHaveAccessibleName(/at most 6$/);
  await expect(app.page.getByRole("tab", { name: "Trade-off" })).toBeInViewport({ ratio: 0.99 });
});

test("a link that is followed while another still loads is the one that opens", async ({ page }) => {
  const lessons = /\/lessons-[^/]*\.js$/;
  await page.route(lessons, () => {}, { times: 1 });
  await Promise.all([page.waitForRequest(lessons), page.goto("./#lesson=idleness", { waitUntil: "commit" })]);
  await page.evaluate(() => (location.hash = "#course"));
  await expect(page.getByRole("button", { name: "Start the course" })).toBeVisible();
});

for (const step of ["1", "exercise"]) {
  test(`a tab that is chosen before the run of a lesson arrives stays chosen (step ${step})`, async ({ page }) => {
    const app = new Playground(page);
    const releaseWorkers = await holdWorkers(page);
    await page.goto(`./#lesson=watermarks&step=${step}`);
    await expect(lessonOf(app)).toBeVisible();
    await page.getByRole("tab", { name: "State" }).click();
    await releaseWorkers();
    await app.settled();
    await expect(page.getByRole("tab", { selected: true, name: "State" })).toBeVisible();
  });
}

test("the answer follows the code", async ({ context }) => {
  const app = await visit(context, "./#lesson=watermarks&step=3");
  await app.rows("Input").nth(4).getByRole("gridcell", { name: "11000" }).dblclick();
  await app.page.keyboard.type("14000");
  await app.page.keyboard.press("Enter");
  await app.settled();
  await app.button("after row 5").click();
  await expect(lessonOf(app).getByRole("status")).toHaveText("Right.");
});

test("an exercise is judged on unseen rows too, has a hint and a reset, and progress is kept", async ({ context }) => {
  const app = await visit(context, "./#lesson=watermarks&step=exercise");
  const verdict = lessonOf(app).getByRole("status");
  await app.button("Check").click();
  await expect(verdict.getByRole("list", { name: "Wanted" })).toContainText("(a,3)");
  await app.button("Hint").click();
  await expect(lessonOf(app)).toContainText("allows for no disorder at all");

  await app.retype(
    'env.fromData([["a", 3], ["a", 4], ["a", 1]], { arrival: ([, n]) => (n === 3 ? 5000 : 7201) }).print();',
  );
  await app.button("Check").click();
  await expect(verdict).toContainText("It works on these rows, but not on others.");
  await lessonOf(app).getByRole("button", { name: "Reset" }).click();
  await expect(app.marks(/dropped/)).toHaveCount(2);

  await pass(app);
  await app.saved();
  await app.reload();
  await expect(app.marks(/^Row/)).toHaveCount(8);
  await expect(app.marks(/dropped/)).toHaveCount(0);
  await app.button("Course").click();
  await expect(app.dialog.getByRole("link", { name: /Done/ })).toHaveText([/Watermarks and disorder/]);
});

test("a path has timings and notes, and passes over the other lessons", async ({ app, page }) => {
  // This is how earlier releases stored the only path that they had.
  await page.evaluate(() => localStorage.setItem("tidemark.path", "yes"));
  await app.reload();
  await app.button("Course").click();
  await expect(app.button("TypeScript path")).toHaveAttribute("aria-pressed", "true");
  await expect(app.dialog.getByRole("listitem").getByRole("link", { name: /min$/ })).toHaveCount(11);
  await app.button("Start the course").click();
  await lessonOf(app).getByText("Teacher's notes (6 min)").click();
  await expect(lessonOf(app).locator("details p").first()).toBeVisible();
  await app.button("Exercise").click();
  await app.button("Next lesson").click();
  await expect(page).toHaveURL(/#lesson=tumbling$/);
});

test("a link opens the Java path, whose lessons switch language at the same step and count for both", async ({
  context,
}) => {
  const app = await visit(context);
  const { page } = app;
  await page.goto("./#course=java");
  await expect(app.dialog.getByRole("link", { name: /#course=java$/ })).toBeVisible();
  await app.dialog.getByRole("link", { name: /^3\.2/ }).click();
  await app.button("Step 2").click();
  await app.button("TypeScript").click();
  await expect(page).toHaveURL(/#lesson=watermarks&step=2$/);
  await app.button("Java").click();
  await expect(app.editor).toHaveValue(/public static void main/);
  await expect(playhead(app)).toHaveAttribute("aria-valuetext", /^3 s/);

  await app.button("Exercise").click();
  await pass(app);
  await app.button("Next lesson").click();
  await expect(page).toHaveURL(/#lesson=allowed-lateness-java$/);
  await app.button("Course").click();
  await app.button("TypeScript path").click();
  await expect(app.dialog.getByRole("link", { name: /Done/ })).toHaveText([/Watermarks and disorder/]);
});

test("an edited lesson says so, and opens as written next time, with the edits kept", async ({ context }) => {
  const app = await visit(context, "./#lesson=watermarks&step=3");
  const note = lessonOf(app).getByRole("note");
  const original = await app.editor.inputValue();
  await app.editor.fill("SELECT 7;");
  await expect(note).toContainText("This code looks like SQL, but the lesson is in TypeScript.");
  await app.button("Restore the original").click();
  await expect(note).toHaveCount(0);

  await app.editor.fill(original.replace("ofSeconds(3)", "ofSeconds(1)"));
  await expect(note).toContainText("The text describes the original.");
  await app.saved();
  await app.reload();
  await app.button("after row 7").click();
  await expect(lessonOf(app).getByRole("status")).toHaveText("Right.");
  await note.getByRole("button", { name: "3.2 Watermarks and disorder (edited)" }).click();
  await expect(app.editor).toHaveValue(/ofSeconds\(1\)/);
  await expect(lessonOf(app)).toHaveCount(0);
});

test("a step turns the input to the source that it speaks of", async ({ context }) => {
  const code = scriptOf('env.fromElements("left").print();\nenv.fromElements("right").print();');
  const steps = [
    { text: "Right", operator: 3 },
    { text: "Left", operator: 3, select: { row: 1, source: 0 } },
  ];
  const app = await visit(
    context,
    linkTo({ version: 4, language: "typescript", code: [{ name: "pipeline.ts", text: code }], steps }),
  );
  await expect(app.rows("Input")).toHaveText([/right/]);
  await app.button("Next").click();
  await expect(app.rows("Input")).toHaveText([/left/]);
});

test("a first visit has an example in Java and in SQL one click away", async ({ app, page }) => {
  await expect(page.getByRole("complementary")).toContainText("Paste your own Flink job");
  await app.button("SQL example").click();
  await expect(app.language).toHaveValue("sql");
  await app.button("Java example").click();
  await expect(app.language).toHaveValue("java");
});

test("a first visit offers the course once, and a lesson that does not exist is named", async ({ app, context }) => {
  await app.button("No, thanks").click();
  await app.reload();
  await expect(app.button("See the course")).toHaveCount(0);
  await expect((await visit(context, "./#lesson=tides")).alert("The lesson tides could not be opened")).toBeVisible();
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });

  test("controls, explanations, findings, errors and lessons are Chinese, until the switch is used", async ({
    app,
    page,
  }) => {
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
    await page.goto("./#lesson=watermarks&step=5");
    await expect(app.region("本课")).toContainText("第 8 行乱序达 7 s");
    await expect(app.region("输出")).toContainText(/第 7 行.*9\.999 s/);
    await app.button("练习").click();
    await expect(app.button("练习")).toHaveAttribute("aria-current", "step");
    await page.getByRole("tab", { name: /^原因/ }).click();
    await expect(page.getByRole("article").first()).toHaveAccessibleName(/丢弃/);
    await page.getByLabel("添加文件").setInputFiles({
      name: "a.ts",
      mimeType: "text/plain",
      buffer: Buffer.from(scriptOf("env.fromElements(1).setParallelism(0).print();")),
    });
    await expect(app.region("代码").getByRole("alert").filter({ visible: true })).toContainText("并行度");

    await app.button("切换到英文（English）").click();
    await expect(app.title()).toHaveText("a.ts");
    await app.reload();
    await expect(app.failure).toContainText("Parallelism must be");
  });

  test("a link can name its language", async ({ context }) => {
    await expect((await visit(context, "./?lang=en#lesson=watermarks")).button("Next")).toBeVisible();
  });
});
