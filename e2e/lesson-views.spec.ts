import { choicesOf, lessonOf } from "./course.ts";
import { expect, test, visit } from "./playground.ts";

test("the lesson on bounds opens the delay view and the trade-off, and its table solves the exercise", async ({
  context,
}) => {
  const app = await visit(context, "./#lesson=choosing-a-bound&step=2");
  const { page } = app;
  const percentiles = page.getByRole("table", { name: "Percentiles" });
  await expect(app.button("Delays")).toHaveCount(0);
  await choicesOf(app).first().click();
  await app.button("Next").click();
  await expect(percentiles.getByRole("row", { name: "whole run" })).toHaveText(/100\s*6\s*0 s\s*4 s\s*8 s\s*40 s/);
  await app.button("Next").click();
  await app.button("Next").click();
  await expect(page.getByRole("button", { name: "Out-of-orderness 2 s: 6 rows too late" })).toBeVisible();

  await app.button("To the exercise").click();
  await expect(lessonOf(app)).toContainText("a sample from another site");
  await app.button("Delays").click();
  await percentiles.getByRole("button", { name: "keeps at least 99%" }).click();
  await app.settled();
  await app.button("Check").click();
  await expect(lessonOf(app).getByRole("status")).toContainText("That works");
});

test("a step that speaks of repeats shows them, though the next step had them hidden", async ({ context }) => {
  const app = await visit(context, "./#lesson=replay&step=5");
  const repeats = app.region("Output").getByText("repeat", { exact: true });
  await app.page.getByRole("switch", { name: "As a transactional sink commits it" }).check();
  await expect(repeats).toHaveCount(0);
  await app.button("Back").click();
  await expect(repeats).toHaveCount(2);
});
