// Follows the steps of the manual's task pages, with the code and rows that those pages give.
import { readFileSync } from "node:fs";
import { codeBlocks } from "../docs/code-blocks.ts";
import { expect, test } from "./playground.ts";

const SWEEP = { tag: "@sweep" };
/** `npm run screenshot` sets this. */
const SAVES_PICTURES = Boolean(process.env.TIDEMARK_SAVE_PICTURES);

async function savePicture(app, path, target = app.page) {
  if (!SAVES_PICTURES) return;
  await app.monacoLoaded();
  // Monaco gives all text the class mtk1 until it has coloured the code.
  await expect(app.page.locator(".view-line [class^=mtk]:not(.mtk1, [class*=bracket])").first()).toBeVisible();
  await expect(app.page.getByText("Checking a fix…")).toHaveCount(0);
  await app.page.mouse.move(0, 0);
  await target.screenshot({ path, animations: "disabled" });
}

/** Runs in the page. */
function outline(region, name) {
  const { left, top, width, height } = region.getBoundingClientRect();
  const frame = document.body.appendChild(document.createElement("div"));
  frame.style.cssText = `position: fixed; z-index: 99; left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px;
    box-sizing: border-box; border: 2px solid #1a2233; background: #fff6; display: grid; place-items: center`;
  const label = frame.appendChild(document.createElement("b"));
  label.style.cssText = "background: #1a2233; color: white; font-size: 22px; padding: 6px 16px; border-radius: 8px";
  label.textContent = name;
}

test.beforeEach(({ app }) => app.button("No, thanks").click());

test("the README's picture explains a late row", SWEEP, async ({ app, page }) => {
  await page.setViewportSize({ width: 1360, height: 760 });
  await app.marks(/^Row 9,/).click();
  await expect(app.region("Why")).toContainText("It came too late");
  await savePicture(app, "docs/screenshot.png");
});

test("debug my job: a quiet partition is found and fixed", SWEEP, async ({ app }) => {
  await app.editor.fill(codeBlocks("docs/debugging.md", "sql")[0]);
  await expect(app.region("Input")).toContainText("The table orders has no rows yet.");
  await app.choose("Add data", "Paste rows");
  await app.dialog.getByRole("textbox", { name: "Rows" }).fill(codeBlocks("docs/debugging.md", "csv")[0]);
  await app.button("Preview").click();
  await app.button("Use as the rows of orders").click();
  await expect(app.region("Output")).toContainText("The run gave no results.");
  await expect(app.region("Why").getByRole("article").first()).toContainText(/A quiet input.*partition 1/);
  await expect(app.button("Try idleness after 5 s")).toBeVisible();
  await savePicture(app, "docs/pictures/debugging.png");

  await app.button("Try idleness after 5 s").click();
  await expect(app.rows("Output")).toHaveCount(3);
  await app.button("Undo").click();
  await expect(app.rows("Output")).toHaveCount(0);
});

test("prototype on my data: a file becomes a job that keeps every row", SWEEP, async ({ app, page }) => {
  await app.drop("rides.csv", codeBlocks("docs/prototyping.md", "csv")[0]);
  for (const [name, proposed] of Object.entries({ "Event time": "started", Key: "station", Window: "5 min" }))
    await expect(app.dialog.getByRole("combobox", { name, exact: true }).locator(":checked")).toHaveText(proposed);
  await savePicture(app, "docs/pictures/prototyping.png", app.dialog);

  await app.createPipeline();
  await expect(app.region("Why")).toContainText("2 rows were dropped as too late");
  await app.button("Try an out-of-orderness of 30.001 s").click();
  await expect(page.getByRole("group", { name: "Balance" })).toHaveText("8 rows = 8 in results");
  await page.getByRole("tab", { name: "Trade-off" }).click();
  await expect(app.button(/^Out-of-orderness 0 s: 2 rows too late/)).toBeVisible();
  await app.choose("Export", "Flink project");
  const { name } = await app.downloaded(() => app.dialog.getByRole("button", { name: /^Download/ }).click());
  expect(name).toMatch(/\.zip$/);
});

test("teach a class: a path leads to a question, and the run stops there", SWEEP, async ({ app, page }) => {
  await app.button("Course").click();
  await app.dialog.getByText("Java path").click();
  await app.dialog.getByRole("link", { name: /Watermarks and disorder/ }).click();
  await expect(app.region("Lesson")).toContainText("Teacher's notes");
  await app.button("Question").click();
  await expect(page).toHaveURL(/#lesson=watermarks-java&step=3$/);
  await expect(app.button("after row 7")).toBeVisible();
  await app.settled();
  await expect(app.rows("Output")).toHaveCount(0);
  await savePicture(app, "docs/pictures/teaching.png");
  await app.button("after row 7").click();
  await expect(app.region("Lesson").getByRole("status")).toHaveText("Right.");
});

test("the page has the roles and names that tests are told to use", async ({ app, page }) => {
  const rows = readFileSync("docs/testing.md", "utf8").match(/^\| `.*/gm);
  expect(rows).toHaveLength(4);
  for (const row of rows) {
    const [role, ...names] = [...row.matchAll(/`(.*?)`/g)].map(([, word]) => word);
    for (const name of names) {
      const element = page.getByRole(role, { name, exact: true });
      await expect(element).toBeVisible();
      if (SAVES_PICTURES && role === "region") await element.evaluate(outline, name);
    }
  }
  await expect(app.marks(/^Row 9,/)).toBeVisible();
  await savePicture(app, "docs/pictures/regions.png");
});
