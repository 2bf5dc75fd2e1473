import { groups } from "d3";
import { readCourse } from "../src/testing/course.ts";
import { choicesOf, lessonOf, pass, plain } from "./course.ts";
import { expect, test, visit } from "./playground.ts";

const COURSE = readCourse("en");
const partOf = ({ language, chapter }) => (language === "typescript" && chapter > 3 ? "typescript, later" : language);

for (const [part, lessons] of groups(COURSE, partOf)) {
  test(`each lesson leads to the next (${part})`, { tag: "@sweep" }, async ({ context }) => {
    test.setTimeout(480_000);
    const app = await visit(context, `./#lesson=${lessons[0].id}`);
    const { page } = app;
    for (const { id, title, steps, exercise } of lessons) {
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
      if (id !== lessons.at(-1).id) await app.button("Next lesson").click();
    }
    await app.button("Course").click();
    await expect(app.dialog.getByText(new RegExp(`^${lessons.length} of \\d+ lessons done$`))).toBeVisible();
  });
}
