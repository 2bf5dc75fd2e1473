import { boxOf, expect, linkTo, test, visit } from "./playground.ts";

const TABLE = "CREATE TABLE bids (item STRING, `user` INT)\nWITH ('connector' = 'datagen', 'number-of-rows' = '2');\n";
const link = (code) =>
  linkTo({ version: 2, name: "Bids", language: "sql", code: [{ name: "job.sql", text: code }], files: [] });

const colourOf = (word) => word.evaluate((element) => getComputedStyle(element).color);

test("SQL is coloured, completed and checked as it is typed, without the TypeScript worker", async ({ context }) => {
  const app = await visit(context, link(`${"\n".repeat(40)}${TABLE}SELECT item FROM bids b`));
  const { page } = app;
  const word = (text) => app.region("Code").getByText(text, { exact: true });
  const keywordColour = await colourOf(word("SELECT"));
  expect(await colourOf(word("'datagen'"))).not.toBe(keywordColour);

  await app.monacoLoaded();
  await app.editor.focus();
  await page.keyboard.press("ControlOrMeta+End");
  await expect(word("SELECT")).toHaveCSS("color", keywordColour);

  await page.keyboard.type("\nWHERE b.");
  const suggestions = page.getByRole("listbox", { name: "Suggest" });
  await expect(suggestions).toContainText(/item.*STRING.*`user`.*INT/s);
  await page.keyboard.type("us");
  await expect(suggestions).not.toContainText("item");
  await page.keyboard.press("Enter");
  await page.keyboard.type(" > itme ");

  await expect(app.failure).toContainText(/Line 44, column 18.*itme.*item/);
  // The box of the error has not covered the last line.
  await expect(page.locator(".squiggly-error")).toBeInViewport({ ratio: 1 });
  const [underline, line] = await Promise.all(
    [page.locator(".squiggly-error"), page.locator(".view-line > span").filter({ hasText: "itme" })].map(boxOf),
  );
  const letter = line.width / "WHERE b.`user` > itme ".length;
  expect([(underline.x - line.x) / letter, underline.width / letter].map(Math.round)).toEqual([17, 4]);

  for (const key of [...Array(5).fill("Backspace"), "0"]) await page.keyboard.press(key);
  await expect(app.failure).toHaveCount(0);
  await expect(page.locator(".squiggly-error")).toHaveCount(0);
  expect(page.workers().filter((worker) => worker.url().includes("ts.worker"))).toEqual([]);
});
