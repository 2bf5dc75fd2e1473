import { boxOf, expect, test } from "./playground.ts";

const centreOf = async (mark) => {
  const { x, y, width, height } = await boxOf(mark);
  return { x: x + width / 2, y: y + height / 2 };
};
const timestamps = (app) => app.rows("Input").locator("[role=gridcell]:nth-child(3)");

test("rows can be edited, added, moved and deleted, and all of it undone and redone", async ({ app, page }) => {
  await app.rows("Input").nth(8).getByText("7000").dblclick();
  await page.getByRole("textbox", { name: "ts of row 9" }).fill("17000");
  await page.keyboard.press("Enter");
  await expect(app.marks("Row 9, key b, 17 s, on time")).toBeVisible();

  await page.getByRole("textbox", { name: "Next event for clicks.csv" }).fill("c,30000,1");
  await page.keyboard.press("Enter");
  await expect(app.marks("Row 11, key c, 30 s, on time")).toHaveAttribute("aria-pressed", "true");
  await app.button(/^Move the row up/).click();
  await expect(app.marks(/^Row 10, key c/)).toHaveAttribute("aria-pressed", "true");
  await app.button("Add a copy of the row").click();
  await expect(app.marks(/key c, 30 s/)).toHaveCount(2);
  await app.button(/^Delete the row/).click();
  await expect(app.marks(/key c, 30 s/)).toHaveCount(1);

  for (let step = 0; step < 5; step++) await app.button("Undo").click();
  await expect(app.marks(/^Row/)).toHaveCount(10);
  await expect(app.marks("Row 9, key b, 7 s, side output")).toBeVisible();
  await expect(app.button("Undo")).toBeDisabled();
  await app.button("Redo").click();
  await expect(app.marks("Row 9, key b, 17 s, on time")).toBeVisible();
});

test("the table can be worked by keyboard alone", async ({ app, page }) => {
  await page.getByRole("grid", { name: "Input" }).press("ArrowDown");
  await page.keyboard.press("Alt+ArrowDown");
  await expect(timestamps(app).first()).toHaveText("4000");
  await app.settled();
  await page.keyboard.press("Enter");
  await page.keyboard.press("Tab");
  await page.keyboard.type("2500");
  await page.keyboard.press("Enter");
  await expect(timestamps(app).nth(1)).toHaveText("2500");
  await app.settled();
  await page.keyboard.press("Delete");
  await expect(timestamps(app).nth(1)).toHaveText("9000");
});

test("a mark that is dragged while paused leaves the playhead where it is", async ({ app, page }) => {
  for (let step = 0; step < 4; step++) await app.button("Step back").click();
  const playhead = page.getByRole("slider", { name: "Playhead" });
  await expect(playhead).toHaveAttribute("aria-valuetext", /^7 s,/);
  const [from, to] = [await centreOf(app.marks(/^Row 1,/)), await centreOf(app.marks(/^Row 2,/))];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, from.y, { steps: 4 });
  await page.mouse.up();
  await expect(app.marks("Row 1, key a, 4 s, on time")).toBeVisible();
  await expect(playhead).toHaveAttribute("aria-valuetext", /^7 s,/);
});

test("the picture follows a mark while it is dragged across or down, and a drag is one step to undo", async ({
  app,
  page,
}) => {
  const [from, to] = [await centreOf(app.marks(/^Row 9,/)), await centreOf(app.marks(/^Row 8,/))];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, from.y, { steps: 8 });
  await expect(app.marks("Row 9, key b, 18 s, on time")).toBeVisible();
  await page.mouse.up();
  await app.button("Undo").click();
  await expect(app.marks("Row 9, key b, 7 s, side output")).toBeVisible();

  const above = await centreOf(app.marks(/^Row 3,/));
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x, above.y, { steps: 8 });
  await expect(app.marks("Row 3, key b, 7 s, on time")).toBeVisible();
  await page.mouse.up();
});

test("Alt with an arrow moves a mark, also in a text file of seconds", async ({ app, page }) => {
  await app.marks(/^Row 9,/).press("Alt+ArrowRight");
  await expect(app.marks(/^Row 9, key b, 8 s/)).toBeFocused();
  await app.settled();
  await page.keyboard.press("Alt+ArrowUp");
  await expect(app.marks(/^Row 8, key b, 8 s/)).toBeFocused();

  await app.example("Sensor minimum (the classic job)");
  await app.marks(/^Row 1,/).press("Alt+ArrowLeft");
  await expect(app.rows("Input").first()).toContainText(/sensor_1, 154771819[0-8], 35.8/);
});

test("inline rows move to a file with one click, and give the same results", async ({ app }) => {
  await app.example("Sessions that merge");
  const before = await app.downloadResults();
  await app.button("Move these rows to a file, to edit them").click();
  await expect(app.page.getByRole("textbox", { name: "Next event for rows.csv" })).toBeVisible();
  await app.settled();
  expect(await app.downloadResults()).toBe(before);
  await expect(app.button("Download rows.csv")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true });

  test("nothing is wider than the screen, a tap explains, and a finger drags", async ({ app, page }) => {
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    await app.marks(/^Row 9,/).tap();
    await expect(app.region("Why")).toContainText("too late");

    const [from, to] = [await centreOf(app.marks(/^Row 9,/)), await centreOf(app.marks(/^Row 8,/))];
    const device = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => device.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", from);
    for (const x of [from.x + 30, to.x]) await touch("touchMove", { x, y: from.y });
    await touch("touchEnd");
    await expect(app.marks("Row 9, key b, 18 s, on time")).toBeVisible();
  });
});
