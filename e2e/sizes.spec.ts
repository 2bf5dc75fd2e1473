import { expect, test } from "./playground.ts";

const timed = (rows, time) =>
  `env.fromSequence(0, ${rows - 1}).assignTimestampsAndWatermarks(WatermarkStrategy.forBoundedOutOfOrderness(1000).withTimestampAssigner((n) => ${time}))`;

test(
  "100,000 rows over 700 keys are drawn by density, busiest key first, and a key can be found",
  { tag: "@sweep" },
  async ({ app, page }) => {
    test.slow();
    await app.retype(`${timed(100_000, "n * 50 - (n % 1000 ? 0 : 900000)")}
    .keyBy((n) => (n % 10 === 9 ? "busy" : "k" + (n % 699))).window(TumblingEventTimeWindows.of(600000)).sum(0).print();`);
    await expect(page.getByRole("group", { name: "Balance" })).toContainText("100,000 rows", { timeout: 90_000 });
    await expect(page.getByRole("img", { name: /^Records by delay: too many/ })).toBeVisible();
    await expect(page.getByRole("list", { name: "Legend" })).toContainText("darker: more records");
    await app.button("Timeline").click();
    await expect(page.getByRole("list", { name: "Legend" })).toContainText("darker: more records");
    const lanes = page.getByRole("group", { name: "Windows and timers by key" });
    await expect(lanes.getByRole("button").first()).toHaveAccessibleName(/key busy/);

    await page.getByRole("searchbox", { name: "Find a key" }).fill("k698");
    await expect(lanes.getByRole("button", { name: /^Window/ }).first()).toHaveAccessibleName(/key k698/);
    await expect(lanes.getByRole("button", { name: /key busy/ })).toHaveCount(0);
    await app.button("Jump to the next row that is too late").click();
    await expect(app.region("Why")).toContainText("It came too late");
  },
);

test("while a large run is scrubbed the other panes wait, and they catch up when the hand rests", async ({
  app,
  page,
}) => {
  await app.run(
    `${timed(6000, "n * 50")}.keyBy((n) => n % 3).window(TumblingEventTimeWindows.of(60000)).sum(0).print();`,
  );
  const balance = page.getByRole("group", { name: "Balance" });
  await expect(balance).toHaveText("6,000 rows = 6,000 in results");
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);

  const slider = page.getByRole("slider");
  const last = Number(await slider.inputValue());
  for (const moment of [last - 1, last - 2, 0]) await slider.fill(String(moment));
  await expect(slider).toHaveValue("0");
  await expect(balance).toContainText("6,000 rows");
  await page.clock.resume();
  await expect(balance).toContainText(/^0 rows/);
});

test("1,000,000 rows are traced and drawn, and each can be reached", { tag: "@sweep" }, async ({ app, page }) => {
  test.slow();
  await app.retype(`${timed(1_000_000, "n * 50 - (n % 1000 ? 0 : 900000)")}
    .keyBy((n) => "k" + (n % 699)).window(TumblingEventTimeWindows.of(600000)).sum(0).print();`);
  const balance = page.getByRole("group", { name: "Balance" });
  await expect(balance).toHaveText("1,000,000 rows = 999,001 in results + 999 dropped", { timeout: 120_000 });
  await app.button("Step back").click();
  await expect(balance).toContainText(/1,000,000 rows = .* waiting/);

  await page.getByRole("grid", { name: "Input" }).hover();
  await page.mouse.wheel(0, 1e8);
  const lastRow = app.rows("Input").filter({ hasText: "1000000" });
  await expect(lastRow).toBeInViewport({ ratio: 0.5 });
  await lastRow.click();
  await expect(app.region("Why").getByRole("heading", { name: /^Row 1,?000,?000$/ })).toBeVisible();

  await app.button("Zoom in").click();
  await app.button("Jump to the next row that is too late").click();
  await expect(app.region("Why")).toContainText("It came too late");
  await expect(app.rows("Input").and(page.getByRole("row", { selected: true }))).toHaveText(/^10011000dropped/);
  await expect(page.getByRole("grid", { name: "Input" }).getByRole("row", { selected: true })).toBeInViewport();

  await app.choose("Export", "Flink project");
  await expect(app.dialog.getByRole("alert")).toContainText("more than the page exports");
});

test("with 120 windows to a row, a row's fate shows in each, and two keys are still in sight", async ({
  app,
  page,
}) => {
  await app.run(
    `${timed(200, "n * 1000")}.keyBy((n) => (n % 2 ? "odd" : "even")).window(tidemark.SlidingEventTimeWindows.of(120000, 1000)).sum(0).print();`,
  );
  await expect(app.region("Timeline").locator("[data-scrolls]")).toHaveAttribute("data-scrolls", "false");
  await app.rows("Input").first().click();
  await expect(page.getByRole("list", { name: "Its windows" })).toContainText(/in results.*and 90 more/);
});

test("the overview zooms to a burst among hours of nothing", async ({ app, page }) => {
  await app.run(
    `${timed(120, "Math.floor(n / 10) * 7200000 + (n % 10) * 1000")}.windowAll(TumblingEventTimeWindows.of(5000)).sum(0).print();`,
  );
  await page
    .getByRole("group", { name: "Overview" })
    .getByRole("button", { name: "Zoom to 10 records from 2:00:00 to 2:00:09" })
    .click();
  await expect(app.marks(/^Row/)).toHaveCount(10);
  await expect(app.marks("Window [2:00:00, 2:00:05), fired 60")).toBeVisible();
});
