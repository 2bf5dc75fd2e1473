import { readdirSync, readFileSync } from "node:fs";
import { parseLesson } from "../src/lessons/lesson.ts";
import { choicesOf, lessonOf, pass, plain } from "./course.ts";
import { expect, test } from "./playground.ts";

const FOLDER = "src/lessons/course";
const COURSE = readdirSync(FOLDER)
  .filter((name) => name.endsWith(".yaml"))
  .map((name) => parseLesson(name, readFileSync(`${FOLDER}/${name}`, "utf8"), "en"));

test("the course can be walked from its first lesson to its last", { tag: "@sweep" }, async ({ app, page }) => {
  test.setTimeout(480_000);
  await app.button("See the course").click();
  await app.button("Start the course").click();
  for (const { id, title, steps, exercise } of COURSE) {
    await expect(lessonOf(app).getByRole("heading"), id).toContainText(title);
    await expect(page).toHaveURL(new RegExp(`#lesson=${id}$`));
    for (const step of steps) {
      await expect(lessonOf(app), id).toContainText(plain(step.text));
      await app.settled();
      if (step.ask) {
        await expect(choicesOf(app), id).toHaveCount(step.choices.length);
        await choicesOf(app).first().click();
        await expect(lessonOf(app).getByRole("status"), id).toHaveText(/^(Right|Not quite)\./);
      }
      await expect(app.failure.or(page.getByText("could not be drawn")), id).toHaveCount(0);
      await app.button(step === steps.at(-1) ? "To the exercise" : "Next").click();
    }
    await expect(lessonOf(app), id).toContainText(plain(exercise.task));
    await pass(app);
    await app.button("Next lesson").click();
  }
  await expect(app.dialog).toContainText(`${COURSE.length} of ${COURSE.length} lessons done`);
});
