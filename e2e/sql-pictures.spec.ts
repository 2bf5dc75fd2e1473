import { boxOf, expect, test } from "./playground.ts";

const SWEEP = { tag: "@sweep" };
const TABLE = `CREATE TABLE t (k STRING, v INT, ts TIMESTAMP(3), WATERMARK FOR ts AS ts - INTERVAL '2' SECOND)
  WITH ('connector' = 'kafka', 'topic' = 't', 'properties.bootstrap.servers' = 'b', 'format' = 'json');`;

const rowsOf = (rows) => ({
  "t.jsonl": rows
    .map(([k, v, second]) =>
      JSON.stringify({
        k,
        v,
        ts: new Date(Date.UTC(2026, 2, 1, 12, 0, second)).toJSON().replace("T", " ").slice(0, -1),
      }),
    )
    .join("\n"),
});
const legend = (app) => app.page.getByRole("list", { name: "Legend" }).getByRole("listitem");

test("a top N shows who holds each rank as the playhead moves, and a change leads to its reason", async ({ app }) => {
  await app.example("Top-N and its changelog");
  const timeline = app.region("Timeline");
  await expect(timeline.getByRole("heading")).toHaveText("Rank");
  await expect(app.marks(/is in the result$/)).toHaveText([
    "+U[ann, 9, 1] is in the result",
    "+U[bo, 7, 2] is in the result",
  ]);
  await expect(timeline.getByText("3 rows in state")).toBeVisible();

  await app.marks("Result -U[bo, 7, 1]").click();
  await expect(app.region("Why")).toContainText("-U[bo, 7, 1]");
  await app.button("Step back").click();
  await app.button("Step back").click();
  await expect(app.marks(/is in the result$/)).toHaveText([
    "+U[bo, 7, 1] is in the result",
    "+U[cy, 6, 2] is in the result",
  ]);
});

test("an outer join pads a row once its range is over, and not if a partner is moved into it", async ({
  app,
  page,
}) => {
  await app.example("Outer interval join");
  await expect(legend(app)).toContainText([
    "row of ads",
    "row of taps",
    "where a partner may be",
    "emitted with nulls",
  ]);
  await expect(app.marks(/^Padded result \+I\[hats/)).toBeVisible();

  const [tap, ad] = await Promise.all([/^Row 3 of taps/, /^Row 2 of ads/].map((name) => boxOf(app.marks(name))));
  await page.mouse.move(tap.x + tap.width / 2, tap.y + tap.height / 2);
  await page.mouse.down();
  await page.mouse.move(ad.x + ad.width / 2 + (tap.x - ad.x) / 3, tap.y + tap.height / 2, { steps: 3 });
  await page.mouse.up();
  await expect(app.marks(/^Result \+I\[hats, .*hats/)).toBeVisible();
  await expect(app.marks(/^Padded result/)).toHaveCount(0);
});

test("the versions of a temporal table are bands, in the page and in its image", SWEEP, async ({ app }) => {
  await app.example("Temporal join");
  const versions = app.region("Timeline").getByRole("group", { name: "Versions by key" }).getByRole("button");
  await expect(versions).toHaveCount(6);
  await expect(versions.first()).toHaveText(/EUR, 1\.10.*valid from 12:00:00 until 12:00:10$/);
  const image = String((await app.downloaded(() => app.choose("Download the timeline", "SVG"))).bytes);
  for (const text of ["each row takes the version that held at its time", ">1.28<", "version is valid"])
    expect(image).toContain(text);
});

test("a frame of OVER can be chosen with the keyboard, and is told as text", SWEEP, async ({ app, page }) => {
  const query =
    "SELECT k, SUM(v) OVER (PARTITION BY k ORDER BY ts ROWS BETWEEN 1 PRECEDING AND CURRENT ROW) AS s FROM t;";
  await app.openSql(
    `${TABLE}\n${query}`,
    rowsOf([
      ["a", 1, 1],
      ["a", 2, 5],
      ["a", 4, 9],
      ["a", 8, 20],
    ]),
  );
  await expect(app.marks(/^Row 4,/)).toHaveText("Row 4, key a, 12:00:20, on time, waiting");
  await app.marks(/^Row 3,/).press("ArrowUp");
  await page.keyboard.press("Enter");
  await expect(app.marks("Frame of Row 3: 2 rows")).toHaveAttribute("aria-pressed", "true");

  await page.getByRole("checkbox", { name: "As text" }).check();
  await expect(app.rows("As text").filter({ hasText: /Emits \+I\[a, .*6\]/ })).toHaveCount(1);
});

test("many rows of a grouped aggregate are drawn on a canvas, where a result can be chosen", SWEEP, async ({ app }) => {
  const rows = Array.from({ length: 6000 }, (_, place) => [place === 0 ? "rare" : "usual", 1, place]);
  await app.openSql(`${TABLE}\nSELECT k, COUNT(*) AS n FROM t GROUP BY k;`, rowsOf(rows));
  await expect(app.region("Timeline").getByRole("img", { name: /^Records: too many/ })).toBeVisible();
  await app
    .region("Timeline")
    .getByLabel(/^Rows of the result by key/)
    .click({ position: { x: 300, y: 14 } });
  await expect(app.region("Why")).toContainText("+I[rare, 1]");
});
