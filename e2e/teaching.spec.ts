import { choicesOf, lessonOf, playhead } from "./course.ts";
import { expect, test, visit } from "./playground.ts";

const write = (app, step, text) => app.page.getByRole("textbox", { name: `Text of step ${step}` }).fill(text);
const askFor = (app, kind) => app.page.getByRole("combobox", { name: "Ask for" }).selectOption(kind);
const viewOf = (app) => app.page.getByRole("group", { name: "What learners see" });
const verdictOf = (app) => lessonOf(app).getByRole("status");

test("a teacher writes notes and questions, and a learner sees each as it was written", async ({
  app,
  page,
  otherProfile,
}) => {
  await app.choose("Workspace", "Add lesson notes");
  await app.settled();
  await playhead(app).fill("8");
  await app.marks(/^Row 2,/).click();
  await write(app, 1, "Look at **row 2** <img src=x>.");

  // Preparing the next step's view leaves the written note alone, as does coming back to correct it.
  await playhead(app).fill("10");
  await expect(viewOf(app)).toContainText("You are looking at another view.");
  await app.button("Add a question").click();
  await write(app, 2, "What becomes of row 9?");
  await askFor(app, "What becomes of a row");
  await page.getByRole("spinbutton", { name: "Row" }).fill("9");
  await expect(verdictOf(app)).toHaveText("The run's answer: side output");
  await app.button("Add a question").click();
  await askFor(app, "After which row a result comes");
  const shown = (await verdictOf(app).textContent()).replace("The run's answer: ", "");
  expect(shown).toMatch(/^after row \d$/);
  await app.button("Step 1").click();
  await playhead(app).fill("3");
  await write(app, 1, "See **row 2** <img src=x>.");
  await app.button("Done").click();
  await app.saved();
  await app.reload();

  const learner = await visit(otherProfile, await app.shareLink());
  await expect(lessonOf(learner)).toContainText("See row 2 <img src=x>.");
  await expect(playhead(learner)).toHaveValue("8");
  await expect(learner.marks(/^Row 2,/)).toHaveAttribute("aria-pressed", "true");
  await learner.button("Go to the end").click();
  await expect(playhead(learner)).toHaveValue("10");
  await learner.button("Next").click();
  await choicesOf(learner).filter({ hasText: "side output" }).click();
  await expect(verdictOf(learner)).toHaveText("Right.");
  await learner.button("Next").click();
  await expect(learner.page).toHaveURL(/#workspace=.*&step=3$/);
  await learner.reload();
  await learner.page.getByRole("textbox", { name: "Your answer" }).fill(shown);
  await learner.button("Answer").click();
  await expect(verdictOf(learner)).toHaveText("Right.");
  await learner.page.goBack();
  await expect(lessonOf(learner)).toContainText("What becomes of row 9?");
  await expect(learner.picker.getByRole("option", { name: /^Copy of/ })).toHaveCount(1);
});

test("an author is warned of a note that a question holds back, and previews the choices", async ({ app, page }) => {
  await app.choose("Workspace", "Add lesson notes");
  await app.settled();
  await write(app, 1, "The whole run.");
  await app.button("Add a question").click();
  await expect(viewOf(app)).toContainText("may give the answer away");
  await playhead(app).fill("8");
  await expect(viewOf(app)).toContainText(/Learners will see step 1 at [\d.]+ s, not at the end/);
  await app.button("Put step 1 after the question").click();
  await expect(page.getByRole("textbox", { name: "Text of step 2" })).toHaveValue("The whole run.");
  await expect(viewOf(app)).toHaveText("This step shows the run at the end.");

  await app.button("Question").click();
  const choices = page.getByRole("textbox", { name: /^Wrong choices/ });
  await choices.fill("(a,1)");
  await askFor(app, "After which row a result comes");
  await expect(choices).toHaveValue("");
  await choices.fill("after row 1\n第 2 行之后");
  await app.button("Preview").click();
  await expect(choicesOf(app)).toHaveText(["after row 1", "after row 2", /^after row \d$/]);
  await app.button("Go to the end").click();
  await expect(playhead(app)).toHaveValue("8");
  await choicesOf(app).last().click();
  await expect(verdictOf(app)).toHaveText("Right.");
  await app.button("End preview").click();
  await expect(choices).toBeVisible();
});
