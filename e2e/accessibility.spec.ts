import { expectNoSeriousViolation } from "./axe.ts";
import { expect, test } from "./playground.ts";

for (const colorScheme of ["light", "dark"]) {
  test(
    `axe finds nothing serious in any view of the ${colorScheme} theme`,
    { tag: "@sweep" },
    async ({ app, page }) => {
      test.slow();
      await page.emulateMedia({ colorScheme });
      const tab = (name) => page.getByRole("tab", { name }).click();
      const escape = () => page.keyboard.press("Escape");
      for (const show of [
        () => app.settled(),
        () => app.marks(/^Row 9,/).click(),
        () => app.button("See its bytes").click(),
        () =>
          app
            .button("Back to the timeline")
            .click()
            .then(() => tab("State")),
        () => tab("Compare").then(() => app.button("Pin this run").click()),
        () =>
          app
            .button("Unpin")
            .click()
            .then(() => tab("Trade-off"))
            .then(() => expect(app.button(/^Out-of-orderness 4 s/)).toBeVisible()),
        () => tab(/^Why/).then(() => app.example("Count windows")),
        () => page.getByRole("checkbox", { name: "As text" }).check(),
        () => app.retype("nothing.here;").then(() => expect(app.failure).toBeVisible()),
        () => app.button("Workspace").click(),
        () =>
          escape()
            .then(() => app.button("Share").click())
            .then(() => expect(app.button("Copy link")).toBeVisible()),
        () => escape().then(() => app.choose("Add data", "Generate events")),
        () =>
          escape()
            .then(() => app.pick("t.csv", "k,time\na,2024-05-03\nb"))
            .then(() => expect(app.dialog).toContainText("Line 3")),
        () =>
          escape()
            .then(() => app.button("Course").click())
            .then(() => expect(app.button("Start the course")).toBeVisible()),
        () =>
          escape()
            .then(() => page.goto("./#lesson=watermarks&step=3"))
            .then(() => expect(app.region("Lesson")).toContainText("does it fire?")),
        () => app.example("Top-N and its changelog").then(() => app.rows("Output").nth(2).click()),
        () => app.button("Table").click(),
        () => app.language.selectOption("TypeScript").then(() => expect(app.button("Switch back")).toBeVisible()),
        () => app.openSql("SELECT 1; SELECT 2;"),
        () => app.openSql("EXPLAIN SELECT 1;", {}, "plan.sql"),
      ]) {
        await show();
        await expectNoSeriousViolation(page, colorScheme);
      }
    },
  );
}

test("the timeline has a text equivalent, which follows the playhead", async ({ app, page }) => {
  await page.getByRole("checkbox", { name: "As text" }).check();
  const rows = app.rows("As text");
  await expect(rows.nth(0)).toContainText(/Row 1 arrives.*on time/);
  await expect(rows.nth(1)).toContainText(/Watermark −0.001 s.*Row 1 \(2 s\) moved/);
  await page.getByRole("slider", { name: "Playhead" }).fill("2");
  await expect(rows).toHaveCount(2);
});

test("with reduced motion, playback takes few, slow steps", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.run("env.fromSequence(1, 1000).print();");
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await app.button("Play").click();
  const playhead = page.getByRole("slider", { name: "Playhead" });
  await page.clock.runFor(590);
  await expect(playhead).toHaveValue("0");
  await page.clock.runFor(20);
  await expect(playhead).toHaveValue("20");
});
