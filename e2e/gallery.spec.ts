import { expect, test } from "./playground.ts";

test("every job of the gallery runs, with results and no warning", async ({ app }) => {
  for (const name of [
    "Hot items",
    "Click sessions",
    "Order timeouts",
    "Repeated login failures",
    "Hourly top earners",
  ]) {
    await app.button("Course").click();
    await app.button(name).click();
    await expect(app.title()).toHaveText(name);
    await app.settled();
    await expect(app.rows("Output").first()).toBeVisible();
    await expect(app.page.getByRole("tab", { name: /^Why/ })).toHaveText("Why");
  }
});
