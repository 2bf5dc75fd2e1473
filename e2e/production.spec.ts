import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "./playground.ts";

const START = Date.UTC(2026, 2, 9, 14);

/** Ten orders a second on four partitions. Partition 2 delivers nothing in the second minute, and then catches up. */
function stallingTopic() {
  const orders = Array.from({ length: 2000 }, (_, row) => {
    const [partition, at] = [row % 4, row * 100];
    const isHeld = partition === 2 && at >= 60_000 && at < 120_000;
    return { partition, shop: "abc"[row % 3], at, arrival: isHeld ? 120_000 : at + 50 };
  });
  const iso = (millis) => new Date(START + millis).toISOString();
  const lines = orders
    .sort((a, b) => a.arrival - b.arrival)
    .map(({ partition, shop, at, arrival }) => [partition, shop, iso(at), iso(arrival)].join());
  return ["partition,shop,event_time,arrival_time", ...lines].join("\n");
}

test(
  "an engineer finds a stalling partition, sees what the fix costs, and exports the job",
  { tag: "@sweep" },
  async ({ app, page }) => {
    await app.paste(stallingTopic());
    await app.dialog.getByRole("combobox", { name: "Window", exact: true }).selectOption("10 s");
    await app.button("Replay in that order").click();
    await app.createPipeline();

    const finding = page.getByRole("article", { name: /A stalled input/ });
    await expect(finding).toContainText("From 14:00:59.850, there was no record from partition 2");
    await page.getByRole("tab", { name: "Compare" }).click();
    await app.button("Pin this run").click();
    await page.getByRole("tab", { name: /^Why/ }).click();
    await finding.getByRole("button", { name: /^Try idleness/ }).click();
    await page.getByRole("tab", { name: "Compare" }).click();
    // Five windows now close without partition 2, which had 25 rows for each.
    await expect(page.getByRole("table", { name: "Loss and delay" }).getByRole("cell")).toContainText([
      "0 rows",
      "125 rows",
      "11.276 s",
      "613 ms",
    ]);

    await app.choose("Export", "Flink project");
    const { bytes } = await app.downloaded(() => app.button(/^Download the zip/).click());
    await expect(app.dialog.getByRole("list", { name: "Not translated" })).toHaveCount(0);
    const [, job] = Object.entries(unzipSync(bytes)).find(([path]) => /main.*Job\.java$/.test(path));
    expect(strFromU8(job)).toContain(".withIdleness(Duration.ofSeconds(5))");
  },
);
