import { readFileSync } from "node:fs";
import { scriptOf } from "../src/testing/scripts.ts";
import { crossingsCsv } from "../src/ui/examples/gallery-data.ts";
import { expectNoSeriousViolation } from "./axe.ts";
import { expect, test } from "./playground.ts";

const STALLED = `env.fromSource(
  PartitionedSource.of("t.csv", { partitions: 2, partition: (r) => r.p, arrival: (r) => r.at, bounded: false }),
  WatermarkStrategy.forMonotonousTimestamps().withTimestampAssigner((r) => r.t).withWatermarkAlignment("g", 10_000), "t")
  .windowAll(TumblingEventTimeWindows.of(10_000)).max("t").print();`;

test("a backfill shows its pauses, and a row says why it waited", async ({ app, page }) => {
  await app.example("An aligned backfill");
  const timeline = app.region("Timeline");
  await expect(timeline.getByRole("list", { name: "Legend" })).toContainText("paused by alignment");
  await expect(timeline).toContainText("Alignment: no partition is paused.");

  await page.getByRole("row").filter({ hasText: "coast" }).nth(3).click();
  await expect(app.region("Why")).toContainText("Watermark alignment held it back from 0 s until 1 s.");
  await expect(app.region("Why")).toContainText("Partition 1 of gates was paused at 0 s, in a backlog.");

  await page.getByLabel("As text").check();
  await expect(timeline.getByRole("columnheader", { name: "paused" })).toBeVisible();
  await expect(timeline.getByRole("row").filter({ hasText: "Row 9 arrives" })).toContainText("partition 1 of gates");
});

test("a partition that stays paused says so, with its unread rows", async ({ app, page }) => {
  await app.openFiles({ "job.ts": scriptOf(STALLED), "t.csv": "p,t,at\n0,1000,0\n1,90000,500\n1,91000,1500\n" });
  await expect(app.region("Timeline")).toContainText(
    "Paused: partition 1 of t (1 row waits). Slowest: partition 0 of t.",
  );
  await expect(page.getByRole("row").filter({ hasText: "91000" })).toContainText("held back");
  await page.getByRole("row").filter({ hasText: "91000" }).click();
  await expect(app.region("Input")).toContainText("has held it back since 1.5 s");
  await expectNoSeriousViolation(page, "light", ".timeline");
});

test("without alignment, the fix says how many windows it saves, and writes itself in", async ({ app }) => {
  const aligned = readFileSync("src/ui/examples/pipelines/backfill.ts", "utf8");
  const plain = aligned.replace(/\s*\.withWatermarkAlignment\([^]*?\)\)/, "");
  await app.openFiles({ "job.ts": plain, "crossings.csv": crossingsCsv() });
  await expect(app.region("Timeline")).not.toContainText("Alignment");
  await app.button(/^Try watermark alignment .*: a peak of \d open windows, not 30$/).click();
  await expect(app.editor).toHaveValue(/withWatermarkAlignment\("sources"/);
  await expect(app.region("Timeline")).toContainText("paused by alignment");
});
