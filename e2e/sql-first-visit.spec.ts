import { boxOf, expect, test, visit } from "./playground.ts";

const SWEEP = { tag: "@sweep" };
const TABLE = `CREATE TABLE t (k STRING, v INT, ts TIMESTAMP(3), WATERMARK FOR ts AS ts)
WITH ('connector' = 'kafka', 'topic' = 't', 'properties.bootstrap.servers' = 'b.invalid', 'format' = 'json');`;
const SUMS = `${TABLE}
SELECT k, window_start, window_end, SUM(v * 2) AS total
FROM TUMBLE(TABLE t, DESCRIPTOR(ts), INTERVAL '10' SECOND)
GROUP BY k, window_start, window_end HAVING COUNT(*) > 0;`;
const ROWS = '{"k":"a","v":4,"ts":"2026-03-01 12:00:01"}\n{"k":"a","v":1,"ts":"2026-03-01 12:00:31"}';

/** Runs in the page. Notes when the type checker has answered with an error. */
function watchChecker() {
  window.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      this.addEventListener("message", ({ data }) => (window.hasVerdict ||= data?.res?.[0]?.code === 2304));
    }
  };
}

test(
  "SQL that is pasted before the type checker has loaded, and has no rows, is not underlined",
  SWEEP,
  async ({ context }) => {
    let checker;
    await context.route(/ts\.worker/, (route) => (checker = route));
    await context.addInitScript(watchChecker);
    const app = await visit(context);
    const { page } = app;
    await app.monacoLoaded();
    await expect.poll(() => checker).toBeDefined();
    await app.editor.focus();
    await page.keyboard.press("ControlOrMeta+a");
    await app.paste(SUMS);
    await expect(app.failure).toContainText("t.jsonl");
    await expect(page.locator(".squiggly-error")).toHaveCount(0);

    await checker.continue();
    await page.waitForFunction(() => window.hasVerdict);
    await app.drop("t.jsonl", ROWS);
    await expect(app.rows("Output")).toHaveCount(1);
    await expect(app.button(/type error/)).toHaveCount(0);
    await expect(page.locator(".squiggly-error")).toHaveCount(0);
  },
);

test("the plan is in the script's words, and a window's result is in sight", SWEEP, async ({ app }) => {
  await app.openSql(SUMS, { "t.jsonl": ROWS });
  await expect(app.region("Job graph")).toContainText(/TUMBLE\(10 s\).*WHERE COUNT\(\*\) > 0/);
  await expect(app.region("Job graph")).not.toContainText("$f");
  await expect(app.region("Output")).toContainText("Times are on 2026-03-01.");
  await expect(app.rows("Output").getByRole("gridcell").last()).toHaveText("8");
  await expect(app.rows("Output").getByRole("gridcell").last()).toBeInViewport();
});

test("two scans of a table have tabs that differ, and a bad row marks one line of it", SWEEP, async ({ app, page }) => {
  await app.openSql(`${TABLE}\nSELECT k FROM t;\nSELECT SUM(v) OVER (ORDER BY ts) FROM t;`, { "t.jsonl": ROWS });
  await expect(app.region("Input").getByRole("tab")).toHaveText(["t #1", "t #2"]);
  await expect(app.region("Job graph")).not.toContainText("w0$");

  await app.monacoLoaded();
  await app.sendEvent('{"k":"z","ts":"noon"}');
  await expect(app.failure).toContainText("t.jsonl, line 3");
  await expect(async () => {
    const secondLine = await boxOf(app.region("Code").getByText("WITH", { exact: true }));
    expect((await boxOf(page.locator(".squiggly-error").last())).y).toBeLessThan(secondLine.y - 5);
  }).toPass({ timeout: 30_000 });
});

test("SQL that is pasted over an example gets a workspace of its own, and the example stays", async ({ app }) => {
  const [title, code] = [await app.title().textContent(), await app.editor.inputValue()];
  await app.editor.fill("");
  await app.editor.fill(SUMS);
  await expect(app.title()).toHaveText("pasted.sql");
  await expect(app.region("Input").getByRole("tab")).toHaveCount(1);
  await expect(app.editor).toHaveValue(SUMS);
  await app.example(title);
  await expect(app.editor).toHaveValue(code);
});

test(
  "a dropped file becomes SQL, and a count stays in sight beside windows of several days",
  SWEEP,
  async ({ app }) => {
    await app.drop("tides.csv", "harbour,time\nKiel,2024-05-03 10:00\nKiel,2024-05-03 11:00\nKiel,2024-05-09 10:07\n");
    await app.dialog.getByRole("combobox", { name: "Language of the new code" }).selectOption("SQL");
    await app.createPipeline();
    await expect(app.language).toHaveValue("sql");
    const [, table, rows] = /^([^]*)SELECT[^]*(TABLE \w+, DESCRIPTOR\(.*?\))/.exec(await app.editor.inputValue());
    await app.editor.fill(`${table} SELECT window_start, window_end, harbour, COUNT(*) AS n
    FROM TUMBLE(${rows}, INTERVAL '1' DAY) GROUP BY window_start, window_end, harbour;`);
    await expect(app.rows("Output").first()).toContainText("05-03 00:0005-04 00:00Kiel2");
    await expect(app.region("Output")).toContainText("Dates are in 2024.");
    await expect(app.rows("Output").getByRole("gridcell", { name: "2", exact: true })).toBeInViewport({ ratio: 1 });
  },
);

test(
  "Output turns to the query of the chosen node, and its list of queries is legible",
  SWEEP,
  async ({ app, page }) => {
    await app.openSql(`${SUMS}\nSELECT k, COUNT(*) FROM t GROUP BY k;`, { "t.jsonl": ROWS });
    const list = page.getByRole("combobox", { name: "Result" });
    const node = (name) => app.region("Job graph").getByRole("button", { name });
    await node(/^GroupAggregate/).click();
    await expect(list.locator("option:checked")).toHaveText("Query 2 (3)");
    await node(/^WindowAggregate/).click();
    await expect(list.locator("option:checked")).toHaveText("Query 1 (1)");
    expect((await boxOf(list)).width).toBeGreaterThan(100);
    await list.selectOption("Query 2 (3)");
    await expect(app.rows("Output")).toHaveCount(3);
  },
);
