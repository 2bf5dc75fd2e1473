import { expect } from "./playground.ts";

export const lessonOf = (app) => app.region("Lesson");
export const choicesOf = (app) => lessonOf(app).getByRole("group", { name: "Your answer" }).getByRole("button");
export const playhead = (app) => app.page.getByRole("slider", { name: "Playhead" });
export const plain = (prose) => prose.replace(/`|\*\*/g, "");

export async function pass(app) {
  await app.button("Solution").click();
  await app.button("Check").click();
  await expect(lessonOf(app).getByRole("status")).toContainText("That works");
}
