import { choicesOf, lessonOf, pass } from "./course.ts";
import { expect, holdWorkers, Playground, scriptOf, test, visit } from "./playground.ts";

const playhead = (app) => app.page.getByRole("slider", { name: "Playhead" });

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

test("the 90-minute path has timings and notes, and passes over the other lessons", async ({ app }) => {
  await app.button("Course").click();
  await app.dialog.getByRole("checkbox", { name: /^Only the 90-minute path/ }).check();
  await expect(app.dialog.getByRole("link")).toHaveText(Array(11).fill(/\d+ min$/));
  await app.button("Start the course").click();
  await lessonOf(app).getByText("Teacher's notes (6 min)").click();
  await expect(lessonOf(app).getByRole("group").getByRole("paragraph").first()).toBeVisible();
  await app.button("Exercise").click();
  await app.button("Next lesson").click();
  await expect(app.page).toHaveURL(/#lesson=tumbling$/);
});

test("a first visit offers the course once, and a lesson that does not exist is named", async ({ app, context }) => {
  await app.button("No, thanks").click();
  await app.reload();
  await expect(app.button("See the course")).toHaveCount(0);
  await expect((await visit(context, "./#lesson=tides")).alert("The lesson tides could not be opened")).toBeVisible();
});

test("a teacher adds notes and a question to a workspace, and shares it as a lesson", async ({
  app,
  page,
  otherProfile,
}) => {
  await app.choose("Workspace", "Add lesson notes");
  await app.settled();
  await playhead(app).fill("8");
  await app.marks(/^Row 2,/).click();
  await app.button("Use the present view").click();
  await page.getByRole("textbox", { name: "Text of step 1" }).fill("Look at **row 2** <img src=x>.");
  await app.button("Add a question").click();
  await page.getByRole("textbox", { name: "Text of step 2" }).fill("What becomes of row 9?");
  await page.getByRole("combobox", { name: "Ask for" }).selectOption("What becomes of a row");
  await page.getByRole("spinbutton", { name: "Row" }).fill("9");
  await expect(lessonOf(app).getByRole("status")).toHaveText("The run's answer: side output");
  await app.button("Add a question").click();
  await page.getByRole("combobox", { name: "Ask for" }).selectOption("How many results there are");
  await app.button("Done").click();
  await app.saved();
  await app.reload();

  const learner = await visit(otherProfile, await app.shareLink());
  await expect(lessonOf(learner)).toContainText("Look at row 2 <img src=x>.");
  await expect(learner.marks(/^Row 2,/)).toHaveAttribute("aria-pressed", "true");
  await learner.button("Go to the end").click();
  await expect(playhead(learner)).toHaveValue("8");
  await learner.button("Next").click();
  await choicesOf(learner).filter({ hasText: "side output" }).click();
  await expect(lessonOf(learner).getByRole("status")).toHaveText("Right.");
  await learner.button("Next").click();
  await learner.page.getByRole("textbox", { name: "Your answer" }).fill(" 4");
  await learner.button("Answer").click();
  await expect(lessonOf(learner).getByRole("status")).toHaveText("Right.");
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
