import { sketched, unioned } from "../src/testing/scripts.ts";
import { boxOf, expect, test } from "./playground.ts";

const why = (app) => app.region("Why");
const listed = (app, name) => why(app).getByRole("list", { name }).getByRole("listitem");
const balance = (app) => app.page.getByRole("group", { name: "Balance" });

test("a drop links to the row that moved the watermark, and its advice can be tried and undone", async ({ app }) => {
  await app.marks(/^Row 9,/).click();
  await expect(app.region("Timeline")).toContainText("Row 8 moved the watermark");
  await app.button("Try a lateness of 6.001 s").click();
  await expect(app.marks(/^Row 9,.*late, but allowed/)).toHaveAttribute("aria-pressed", "true");
  await app.button("Undo").click();
  await why(app).getByRole("button", { name: "Row 8" }).click();
  await expect(why(app).getByRole("heading", { name: "Row 8" })).toBeVisible();
  await expect(app.rows("Input").nth(7)).toHaveAttribute("aria-selected", "true");
});

test("a watermark step names its cause, and a result its input rows through two windows", async ({ app }) => {
  await app.marks("Watermark moves to 10.999 s").click({ position: { x: 8, y: 4 } });
  await expect(why(app)).toContainText("Row 5 (13 s) moved the watermark to 10.999 s");
  await expect(listed(app, "Windows that it fired")).toHaveCount(2);

  await app.openScript(sketched("a@1 b@12 a@25", { after: '.windowAll(TumblingEventTimeWindows.of(20000)).sum("n")' }));
  await app.rows("Output").first().click();
  await expect(why(app).getByRole("list", { name: "Made from these input rows" }).getByRole("button")).toHaveText([
    "Row 1",
    "Row 2",
  ]);
});

test("a waiting window says what it needs, and that event can be sent", async ({ app }) => {
  await expect(why(app).getByRole("article", { name: "3 windows are waiting" })).toContainText(
    "an event at 22 s or later; waiting will not help",
  );
  await app.button("Send an event at 22 s").click();
  await expect(app.marks("Window [10 s, 20 s) of key b, fired 2")).toBeVisible();
  await expect(app.rows("Input").last()).toContainText("22000");
});

test("the balance follows the playhead, and each part leads to its rows", async ({ app, page }) => {
  await expect(balance(app)).toHaveText("10 rows = 5 in results + 4 waiting + 1 side output");
  await app.button("4 waiting").click();
  await expect(balance(app).getByRole("list").getByRole("button")).toHaveText(["Row 5", "Row 6", "Row 8", "Row 10"]);
  await expect(app.rows("Input").and(page.locator("[data-related=true]"))).toHaveCount(4);
  await page.getByRole("slider", { name: "Playhead" }).fill("3");
  await expect(balance(app)).toContainText("2 rows = 2 waiting");
});

test("a finding appears unprompted, marks the blocker, leads to its line, and its fix shows its effect", async ({
  app,
  page,
}) => {
  await app.openScript(sketched("p0:a@1 p0:a@14", { partitions: 2 }));
  const finding = why(app).getByRole("article", { name: "An empty partition stops the watermark" });
  await expect(app.region("Timeline")).toContainText("held back by partition 1");
  await finding.getByRole("button", { name: "Line 2" }).click();
  await expect(app.editor).toBeFocused();

  await finding.getByRole("button", { name: "Try idleness after 5 s" }).click();
  await expect(app.rows("Output")).toHaveCount(1);
  await page.getByRole("main").getByRole("heading", { name: "Code" }).click();
  await page.keyboard.press("ControlOrMeta+z");
  await expect(finding).toBeVisible();
  await page.keyboard.press("ControlOrMeta+Shift+z");
  await expect(finding).toHaveCount(0);
});

test("a row that does not fit its type shows both, and its operator", async ({ app }) => {
  await app.run(
    'const { Row, Types } = tidemark; env.fromElements(1).map((id) => Row.of(id, 1000)).name("parse").returns(Types.ROW_NAMED(["id", "name", "ts"], Types.INT, Types.STRING, Types.LONG)).print();',
  );
  await expect(app.failure).toContainText(
    "parse emitted +I[1, 1000], which does not fit Row(id: Integer, name: String, ts: Long)",
  );
});

test("the state at the playhead has contents, trigger state, keyed state and timers", async ({ app, page }) => {
  await page.getByRole("tab", { name: "State" }).click();
  await expect(app.region("Key b")).toContainText(/2 records, folded into.*n: 2.*19.999 s, 24.999 s/);
  await expect(page.getByRole("img", { name: "open windows: 3 now, and at most 4" })).toBeVisible();
  await page.getByRole("slider", { name: "Playhead" }).fill("3");
  await expect(app.region("Key b")).toContainText("[0 s, 10 s) 1 record");

  await app.example("Count windows");
  await expect(app.region("Key a")).toContainText("count2");
  await app.example("Timers and state");
  await expect(app.region("Key lathe")).toContainText(/deadline17000timers17 s/);
});

test("times can be relative, epoch milliseconds or in a zone, and a switch that overrides the code says so", async ({
  app,
  page,
}) => {
  await app.openScript(
    sketched("a@1700000000 a@1700000001.5", { windows: "window(TumblingEventTimeWindows.of(86400000))" }),
  );
  const time = page.getByRole("combobox", { name: "Time" });
  for (const [display, shown] of [
    ["relative", "+1.5 s"],
    ["epoch ms", "1700000001500"],
    ["Asia/Shanghai", "06:13:21.500"],
  ]) {
    await time.selectOption({ label: display });
    await expect(app.marks(`Row 2, key a, ${shown}, on time`)).toBeVisible();
  }
  await app.button("Try an offset of −8 h").click();
  await expect(app.marks(/^Window \[00:00:00, 2023-11-16 00:00:00\)/)).toBeVisible();

  await expect(page.getByText("overrides the code")).toHaveCount(0);
  await page.getByRole("combobox", { name: "Input" }).selectOption("ends");
  await expect(page.getByText("overrides the code")).toBeVisible();
});

test("a pinned run is shown beside the current one, with what differs", async ({ app, page }) => {
  await page.getByRole("tab", { name: "Compare" }).click();
  await app.button("Pin this run").click();
  await expect(why(app)).toContainText("the same in both runs");
  await page.getByRole("combobox", { name: "Input" }).selectOption("ends");
  await expect(listed(app, "Fates that differ")).toHaveCount(4);
  await expect(listed(app, "Results only in this run")).toHaveCount(3);
  await expect(page.getByRole("figure", { name: "Pinned" })).toContainText("watermark 18.999 s");
  await expect(page.getByRole("figure", { name: "Pinned" }).locator('[stroke="var(--danger)"]')).toHaveCount(4);
  await app.button("Unpin").click();
  await expect(page.getByRole("figure", { name: "Pinned" })).toHaveCount(0);
});

test("results are compared by key and window, and each is shown with its key", async ({ app, page }) => {
  const counted = (bound) =>
    sketched("a@1 b@2 b@3 a@12 a@4 b@5 a@25", { strategy: `forBoundedOutOfOrderness(${bound})` }).replace(
      '.sum("n")',
      ".apply((key, window, all, out) => out.collect([...all].length))",
    );
  await app.openScript(counted(0));
  await expect(app.rows("Output").nth(1).getByRole("gridcell")).toHaveText([/s$/, "b", "2", "[0 s, 10 s)"]);
  await page.getByRole("tab", { name: "Compare" }).click();
  await app.button("Pin this run").click();
  await app.editor.fill(counted(5000));
  await expect(listed(app, "Results that changed")).toHaveText(["a 1 → 2 [0 s, 10 s)", "b 2 → 3 [0 s, 10 s)"]);
  await expect(why(app).getByRole("heading")).toHaveText(["Results that changed", "Fates that differ"]);
});

test("a late row that is dragged into a waiting window is a difference", async ({ app, page }) => {
  await page.getByRole("tab", { name: "Compare" }).click();
  await app.button("Pin this run").click();
  const mark = (name) => app.marks(name).and(page.locator("[data-movable]"));
  const [row, later] = [await boxOf(mark(/^Row 9,/)), await boxOf(mark(/^Row 6,/))];
  await mark(/^Row 9,/).hover();
  await page.mouse.down();
  await page.mouse.move(later.x, row.y + row.height / 2, { steps: 3 });
  await page.mouse.up();
  await expect(listed(app, "Fates that differ")).toHaveText(["Row 9 side output → waiting"]);
  await expect(listed(app, "Rows that changed")).toHaveText([/^Row 9 ts: 7000 → 1\d{4}$/]);
});

test("a fix for two strategies edits both, and one that does not work is not offered", async ({ app }) => {
  const bound = "forBoundedOutOfOrderness(0)";
  await app.openScript(unioned(["a@1 a@30 a@31", bound], ["a@2 a@12 a@4", bound]));
  await app.button("Try an out-of-orderness of 2.001 s").click();
  await expect(app.marks(/^Row 3 .*, 4 s, (on time|behind)/)).toBeVisible();

  await app.openScript(sketched("p0:a@1 p0:a@4", { partitions: 2 }));
  const finding = why(app).getByRole("article", { name: "An empty partition stops the watermark" });
  await expect(finding).toContainText("“Try idleness after 5 s” is not offered");
  await expect(finding.getByRole("button", { name: /^Try/ })).toHaveCount(0);
});

test("a large pipeline is rerun for a fix only when asked", async ({ app }) => {
  await app.run(`env.fromSequence(1, 30000)
    .assignTimestampsAndWatermarks(WatermarkStrategy.forMonotonousTimestamps().withTimestampAssigner((n) => n === 29999 ? 25e6 - 1 : n * 1000))
    .windowAll(TumblingEventTimeWindows.of(5e6)).sum(0).print();`);
  await app.button("Look for a fix").click();
  await expect(why(app)).toContainText("Checking a fix…");
  await expect(app.button(/^Try an out-of-orderness/)).toBeVisible({ timeout: 20_000 });
});

test("the input table, the balance and Why agree about rows that set timers", async ({ app }) => {
  await app.example("Timers and state");
  await expect(balance(app)).toHaveText("6 rows = 1 in results + 5 waiting");
  await expect(app.rows("Input").filter({ hasText: /waiting$/ })).toHaveCount(5);
  await app.rows("Input").filter({ hasText: "in a later result" }).click();
  await expect(why(app)).toContainText("a result has followed");
});

test("the trade-off plots loss against delay, and a point applies its bound", async ({ app, page }) => {
  await page.getByRole("tab", { name: "Trade-off" }).click();
  await expect(page.getByRole("group", { name: "Trade-off" })).toHaveAttribute("aria-busy", "false");
  await expect(app.button(/^Out-of-orderness 2 s: 1 row too late/)).toHaveAttribute("aria-pressed", "true");
  await app.button(/^Out-of-orderness 4 s: 0 rows too late/).click();
  await expect(app.marks(/^Row 9,.*late, but allowed/)).toBeVisible();
  await expect(app.button(/^Out-of-orderness 4 s/)).toHaveAttribute("aria-pressed", "true");
});

test("the playhead jumps to the next firing and the next row that is too late", async ({ app }) => {
  await app.button("Go to the start").click();
  await app.button("Jump to the next firing").click();
  await expect(why(app)).toContainText("fired with 2 records when the watermark reached 9.999 s");
  await expect(app.marks(/^Row/)).toHaveCount(5);
  await app.button("Jump to the next row that is too late").click();
  await expect(app.marks(/^Row 9,/)).toHaveAttribute("aria-pressed", "true");
});
