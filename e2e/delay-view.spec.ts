import { expectNoSeriousViolation } from "./axe.ts";
import { boxOf, expect, test } from "./playground.ts";

// Every tenth row is 20 s old, and in partition 1 every hundredth is 10 minutes old.
const PARTITIONED = `const rows = Array.from({ length: 600 }, (_, n) => ({ p: n % 2, ts: 1e6 + n * 1000 - (n % 100 === 51 ? 602000 : n % 10 === 4 ? 22000 : 0), n: 1 }));
env.fromSource(tidemark.PartitionedSource.of(rows, { partitions: 2, partition: (r) => r.p }),
  WatermarkStrategy.forBoundedOutOfOrderness(1000).withTimestampAssigner((r) => r.ts))
  .windowAll(TumblingEventTimeWindows.of(5000)).sum("n").print();`;

const views = (page) => page.getByRole("group", { name: "View", exact: true });
const shown = (page) => views(page).getByRole("button", { pressed: true });
const bound = (page) => page.getByRole("slider", { name: "Out-of-orderness bound" });
const percentiles = (page, name) => page.getByRole("table", { name: "Percentiles" }).getByRole("row", { name });

test("a large run opens on its delays, where a percentile or a drag changes the bound as one step", async ({
  app,
  page,
}) => {
  await expect(shown(page)).toHaveText("Timeline");
  await app.run(PARTITIONED);
  await expect(shown(page)).toHaveText("Delays");
  await expect(percentiles(page, /^partition 0/).getByRole("cell")).toHaveText([
    "300",
    "60",
    "0 s",
    "20 s",
    "20 s",
    "20 s",
    "20 s",
  ]);
  await expect(percentiles(page, /^partition 1/).getByRole("cell")).toHaveText([
    "300",
    "6",
    "0 s",
    "0 s",
    "10 min",
    "10 min",
    "10 min",
  ]);
  await expectNoSeriousViolation(page, "light", ".timeline");

  const balance = page.getByRole("group", { name: "Balance" });
  await app.button("Set the bound to 20 s, which keeps at least 99%").click();
  await expect(app.editor).toHaveValue(/forBoundedOutOfOrderness\(20000\)/);
  await expect(balance).toContainText("6 dropped");
  await app.settled();

  const { x, y, width, height } = await boxOf(bound(page));
  await page.mouse.move(x + width - 40, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width - 40, y - 30);
  await expect(app.editor).not.toHaveValue(/\(20000\)/);
  await page.mouse.move(x + width - 40, 0);
  await page.mouse.up();
  await expect(balance).toHaveText("600 rows = 600 in results");
  await expect(app.region("Timeline")).toContainText("keeps all of these records");
  await app.button(/^Undo/).click();
  await expect(bound(page)).toHaveAttribute("aria-valuetext", "20 s");
  await app.settled();

  await page.getByRole("slider", { name: "Allowed lateness" }).press("End");
  await expect(app.editor).toHaveValue(/allowedLateness\(600000\)/);
  await expect(balance).toHaveText("600 rows = 600 in results");

  await views(page).getByRole("button", { name: "Timeline" }).click();
  await app.button(/^Undo/).click();
  await expect(balance).toContainText("6 dropped");
  await expect(shown(page)).toHaveText("Timeline");
  await expect(page.getByRole("list", { name: "Legend" })).toContainText("window of 1 record");
});

test("its marks can be chosen, follow the playhead and the partition, and come as text and as a picture", async ({
  app,
  page,
}) => {
  await app.run(PARTITIONED);
  await app.button("partition 1").click();
  await expect(app.marks(/of partition 0/).and(page.locator("svg *"))).toHaveCount(0);
  await app.marks("Row 152, 10 min behind the newest of partition 1, dropped").click();
  await expect(app.region("Why").getByRole("heading", { name: "Row 152" })).toBeVisible();
  await expect(app.region("Timeline")).toContainText("Row 152: 10 min behind");

  const { name, bytes } = await app.downloaded(() => app.choose("Download the timeline", /SVG/));
  expect(name).toBe("delays.svg");
  expect(String(bytes)).toMatch(/partition 1.*99\.9%: 10 min.*bound 1 s/s);

  await app.button("Jump to the next row that is too late").click();
  await expect(app.marks(/^Row 152,/)).toHaveCount(0);
  await page.getByRole("checkbox", { name: "As text" }).check();
  await expect(app.rows("Records by delay")).toHaveText([/Row 2partition 10 son time/, /Row 4/]);
});

test("in SQL the arrow keys change the watermark's interval, and there is no lateness", async ({ app, page }) => {
  const rows = [1, 30, 4, 31].map((second) => JSON.stringify({ ms: second * 1000 })).join("\n");
  await app.openSql(
    `CREATE TABLE t (ms BIGINT, ts AS TO_TIMESTAMP_LTZ(ms, 3), WATERMARK FOR ts AS ts - INTERVAL '10' SECOND)
WITH ('connector' = 'kafka', 'topic' = 't', 'properties.bootstrap.servers' = 'kafka:9092', 'format' = 'json');
SELECT window_start, COUNT(*) FROM TUMBLE(TABLE t, DESCRIPTOR(ts), INTERVAL '5' SECOND) GROUP BY window_start, window_end;`,
    { "t.jsonl": rows },
  );
  await views(page).getByRole("button", { name: "Delays" }).click();
  await expect(app.marks("Row 3, 26 s behind the newest, dropped")).toBeVisible();
  await expect(page.getByRole("slider", { name: "Allowed lateness" })).toHaveCount(0);
  await app.settled();
  for (let press = 0; press < 3; press++) await bound(page).press("ArrowUp");
  await expect(app.editor).toHaveValue(/ts - INTERVAL '30' SECOND\)/);
  await expect(app.marks("Row 3, 26 s behind the newest, on time")).toBeVisible();
  await app.button(/^Undo/).click();
  await expect(app.editor).toHaveValue(/ts - INTERVAL '10' SECOND\)/);
});
