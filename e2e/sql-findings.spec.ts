import { sketchedSql, windowedSum } from "../src/testing/sql-sketches.ts";
import { expect, test } from "./playground.ts";

const why = (app) => app.region("Why");
const balance = (app) => app.page.getByRole("group", { name: "Balance" });

async function open(app, query, tables) {
  const { code, files } = sketchedSql(query, tables);
  await app.openSql(code, files);
}

test("a late row is explained in SQL's terms, and the trade-off and Compare show what a greater bound does", async ({
  app,
  page,
}) => {
  await open(app, windowedSum(), { clicks: "a@1 a@12 a@4 a@19" });
  const finding = why(app).getByRole("article", { name: "1 row was dropped as too late" });
  await expect(finding).toContainText("WHERE ts <= CURRENT_WATERMARK(ts)");
  await finding.getByRole("button", { name: "Row 3" }).click();
  await expect(why(app)).toContainText("+I[a, 1, 2026-03-01T12:00:04]");
  await expect(why(app)).toContainText("Row 2 (12:00:12) moved the watermark to 12:00:12");

  await page.getByRole("tab", { name: "Compare" }).click();
  await app.button("Pin this run").click();
  await page.getByRole("tab", { name: "Trade-off" }).click();
  await app.button(/^Out-of-orderness 3 s: 0 rows too late/).click();
  await page.getByRole("tab", { name: "Compare" }).click();
  await expect(page.getByRole("list", { name: "Results that changed" })).toHaveText(
    "a total: 1 → 2 [12:00:00, 12:00:10)",
  );
});

test("grouping by window_start alone is found, and its button makes a window aggregate", async ({ app, page }) => {
  await open(app, windowedSum().replace(", window_end", ""), { clicks: "a@1 a@2 a@12" });
  await page.getByRole("tab", { name: "State" }).click();
  await expect(app.region("Key (a, 12:00:00)")).toContainText("total = 2");
  await page.getByRole("tab", { name: /^Why/ }).click();
  const finding = why(app).getByRole("article", { name: "Grouping by window_start alone is not a window aggregate" });
  await finding.getByRole("button", { name: "Group by window_start and window_end" }).click();
  await expect(finding).toHaveCount(0);
  await expect(app.rows("Output")).toHaveCount(1);
});

test("a quiet versioned table is found, and idleness lets the rows join", { tag: "@sweep" }, async ({ app }) => {
  await open(app, "SELECT c.k, w.v FROM clicks c JOIN visits FOR SYSTEM_TIME AS OF c.ts AS w ON c.k = w.k", {
    clicks: "a@2 a@3 a@4 a@5",
    visits: { rows: "a@1=7", connector: "upsert-kafka" },
  });
  await expect(balance(app)).toHaveText("5 rows = 4 waiting + 1 kept in state");
  await expect(why(app).getByRole("article", { name: "4 rows are waiting" })).toContainText("held back by");
  await app.button("Try idleness after 5 s").click();
  await expect(balance(app)).toHaveText("5 rows = 5 in results");
  await app.rows("Output").first().click();
  await expect(why(app).getByRole("list", { name: "Made from these input rows" })).toContainText("Row 1 of visits");
});

test("Compare shows the table that updating results leave", { tag: "@sweep" }, async ({ app, page }) => {
  await open(app, "SELECT k, SUM(v) AS total FROM clicks GROUP BY k", { clicks: "a@1=1 b@2 a@3=2" });
  await page.getByRole("tab", { name: "Compare" }).click();
  await app.button("Pin this run").click();
  await app.sendEvent('{"k": "a", "v": 4, "ts": "2026-03-01 12:00:04"}');
  await expect(page.getByRole("list", { name: "Results that changed" })).toHaveText("a total: 3 → 7");
});

test("a week that lasts an hour is found, and its button writes days", { tag: "@sweep" }, async ({ app }) => {
  await open(app, windowedSum("TUMBLE", "INTERVAL '1' WEEK"), { clicks: "a@1" });
  const finding = why(app).getByRole("article", { name: "INTERVAL '1' WEEK lasts an hour" });
  await finding.getByRole("button", { name: "Write it in days" }).click();
  await expect(app.region("Timeline")).toContainText("tumbling windows of 7 d");
  await expect(finding).toHaveCount(0);
});
