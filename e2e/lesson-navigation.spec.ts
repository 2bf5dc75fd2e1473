import { choicesOf, lessonOf } from "./course.ts";
import { boxOf, expect, test, visit } from "./playground.ts";

const expectStep = (app, name) => expect(app.button(name)).toHaveAttribute("aria-current", "step");

test("Back and Forward move through steps and lessons, and a double click is one click", async ({ app, page }) => {
  await app.button("See the course").click();
  await app.dialog.getByRole("link", { name: /Watermarks and disorder/ }).click();
  await app.button("Next").dblclick();
  await expectStep(app, "Step 2");
  await app.button("Next").dblclick();
  await expect(page).toHaveURL(/#lesson=watermarks&step=3$/);
  await expect(choicesOf(app)).toHaveCount(4);
  await expect(lessonOf(app)).not.toContainText("The run's answer");
  await app.button("Exercise").click();
  await app.button("Next lesson").click();
  await expect(page).toHaveURL(/#lesson=ticks-and-the-end$/);

  await page.goBack();
  await expectStep(app, "Exercise");
  await page.goBack();
  await expectStep(app, "Question");
  await app.reload();
  await expectStep(app, "Question");
  for (const step of ["Step 2", "Step 1"]) {
    await page.goBack();
    await expectStep(app, step);
  }
  await page.goBack();
  await expect(app.title()).toHaveText("Four records, four fates");
  await page.goForward();
  await expectStep(app, "Step 1");
});

test("a lesson is taken by keyboard, with a few keys for each step", async ({ context }) => {
  const app = await visit(context, "./#lesson=watermarks");
  const press = async (...keys) => {
    for (const key of keys) await app.page.keyboard.press(key);
  };
  await expect(app.button("Next")).toBeFocused();
  // The last Enter is one too many, and must not answer the question.
  await press("Enter", "Enter", "Enter");
  await expectStep(app, "Question");
  await press("Tab", "Tab", "Tab", "Enter");
  await expect(lessonOf(app).getByRole("status")).toHaveText("Right.");
  await press("Enter", "Enter", "Enter");
  await expectStep(app, "Exercise");
  await press("Tab");
  await expect(app.button("Check")).toBeFocused();

  await app.monacoLoaded();
  await press("Tab", "Enter");
  await expect(app.editor).toBeFocused();
  await press("ControlOrMeta+Enter");
  await expect(lessonOf(app).getByRole("list", { name: "Wanted" })).toBeVisible();
  await expect(app.button("Undo")).toBeDisabled();
  await press("Escape", "Tab");
  await expect(app.region("Code").getByRole("button", { name: "Skip to the lesson" })).toBeFocused();
  await press("Enter", "Tab");
  await expect(app.button("Check")).toBeFocused();
});

for (const { tag, ...viewport } of [
  { width: 360, height: 640, tag: [] },
  { width: 390, height: 844, tag: "@sweep" },
  { width: 844, height: 390, tag: "@sweep" },
]) {
  test.describe(`on a phone of ${viewport.width}×${viewport.height}`, () => {
    test.use({ viewport, hasTouch: true, isMobile: true });

    test("each step's text, buttons and marks are in sight together", { tag }, async ({ context }) => {
      const app = await visit(context, "./#lesson=watermarks");
      const chart = app.region("Timeline").locator(".chart");
      for (const step of ["Step 1", "Step 2", "Question", "Step 4", "Step 5"]) {
        await expectStep(app, step);
        if (step === "Question") await app.button("after row 7").tap();
        await expect(chart).toBeInViewport({ ratio: 0.99 });
        await expect(lessonOf(app).getByRole("paragraph").first()).toBeInViewport({ ratio: 0.99 });
        await expect(lessonOf(app).getByRole("navigation")).toBeInViewport({ ratio: 0.99 });
        const [marks, lesson] = [await boxOf(chart), await boxOf(lessonOf(app))];
        expect(marks.height).toBeGreaterThan(180);
        expect(Math.min(marks.y + marks.height - lesson.y, marks.x + marks.width - lesson.x)).toBeLessThanOrEqual(0);
        // Taps that follow each other this quickly would count as a double tap.
        await app.button(/^(Next|To the exercise)$/).click();
      }
      await expect(app.button("Check")).toBeInViewport({ ratio: 0.99 });
      // The notice that this adds at the top of the page must not push the code under the lesson.
      await app.button("Solution").tap();
      await expect(app.button("Bring my work back")).toBeAttached();
      await app.settled();
      await expect.poll(async () => Math.abs((await boxOf(app.region("Code"))).y)).toBeLessThan(3);

      await app.page.goto("./#lesson=type-extraction&step=3");
      await expect(app.button("Back to the timeline")).toBeInViewport();
      expect(await app.page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
    });
  });
}

test.describe("on a touch screen", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a swipe scrolls the editor as far as it goes, and then the page", async ({ context }) => {
    const app = await visit(context, "./#lesson=watermarks&step=exercise");
    await app.monacoLoaded();
    const device = await context.newCDPSession(app.page);
    const touch = (type, ...touchPoints) => device.send("Input.dispatchTouchEvent", { type, touchPoints });
    async function swipe(from, to) {
      await touch("touchStart", { x: 200, y: from });
      for (let step = 1; step <= 5; step++) await touch("touchMove", { x: 200, y: from + ((to - from) * step) / 5 });
      await touch("touchEnd");
    }
    const scrolled = () => app.page.evaluate(() => scrollY);
    const start = await scrolled();
    // The editor has scrolled down to the window's line, so it has room to go back up.
    const line = app.region("Code").getByText(/keyBy/);
    const { y } = await boxOf(line);
    await swipe(200, 225);
    await expect.poll(async () => (await boxOf(line)).y).toBeGreaterThan(y);
    expect(await scrolled()).toBe(start);
    await swipe(60, 360);
    await expect.poll(scrolled).toBeLessThan(start - 100);
  });
});
