import { expectNoSeriousViolation } from "./axe.ts";
import { expect, scriptOf, test } from "./playground.ts";

const ORDERS = ["id,shop,ts", "1,a,1000", "1,a,1000", "2,test,2000", "3,a,3000", "4,b,4000", "5,a,12000", "6,a,5000"];
const JOB = scriptOf(`class Dedup extends tidemark.KeyedProcessFunction {
    open() { this.seen = this.getRuntimeContext().getState(new tidemark.ValueStateDescriptor("seen")); }
    processElement(r, ctx, out) { if (!this.seen.value()) { this.seen.update(true); out.collect(r); } }
  }
  const unique = env.readCsv("orders.csv", { bounded: false })
    .assignTimestampsAndWatermarks(WatermarkStrategy.forMonotonousTimestamps().withTimestampAssigner((r) => r.ts))
    .filter((r) => r.shop !== "test").name("valid").map((r) => [r.shop, 1, r.id]).name("parse")
    .keyBy((r) => r[2]).process(new Dedup()).name("dedup");
  unique.filter((r) => r[0] === "b").name("watched").print("audit");
  unique.keyBy((r) => r[0]).window(TumblingEventTimeWindows.of(10000)).sum(1).name("count").print("counts");`);

const pathIn = (page) => page.getByRole("navigation", { name: "Path through the job" });

async function openFilter(app, place) {
  await app.button(`Search and filter the ${place}`).click();
  return app.page.getByRole("search", { name: `Search and filter the ${place}` });
}

test("a row is followed through the whole job, and a result back to its rows", async ({ app, page }) => {
  await app.openFiles({ "job.ts": JOB, "orders.csv": ORDERS.join("\n") });
  const [rows, path, why] = [app.rows("Input"), pathIn(page), app.region("Why")];
  await expect(rows).toContainText([
    /counted$/,
    /filtered out · dedup$/,
    /filtered out · valid$/,
    /counted$/,
    /counted, reached the sink · audit$/,
    /waiting · count$/,
    /dropped · count$/,
  ]);

  await rows.nth(1).click();
  await expect(path.getByRole("listitem")).toHaveText([
    /^orders\.csv → watermarks → valid → parse became \["a", 1, 1\]$/,
    "dedup filtered out Line 10",
  ]);
  await expect(why).toContainText("emitted nothing for it");

  await rows.nth(4).click();
  await expect(path.getByRole("list", { name: /^Branch/ })).toHaveText([
    "watched → print · audit reached the sink",
    /^count counted in \[0 s, 10 s\).*print · counts reached the sink/,
  ]);
  await path.getByRole("button", { name: "dedup" }).press("Enter");
  await expect(app.region("Timeline").getByRole("heading", { name: "dedup" })).toBeVisible();
  await expect(rows.nth(5)).toContainText("not yet");
  await expect(path.getByRole("button", { name: "dedup" })).toBeFocused();
  await path.getByRole("button", { name: "print · counts" }).click();
  await expect(app.rows("Output")).toHaveCount(3);
  await expect(path.getByRole("button", { name: "watched" })).toBeVisible();

  await app.rows("Output").nth(1).click();
  await expect(path).toContainText(/orders\.csv read 2 rows → .* → count 2 counted/);
  await expect(why.getByRole("list", { name: "Input rows" }).getByRole("button")).toHaveText(["Row 1", "Row 4"]);
  await expectNoSeriousViolation(page, "light", '[aria-label="Why"]');
});

test("input and output are searched and filtered, and a filter outlasts an edit", async ({ app, page }) => {
  await app.openFiles({ "job.ts": JOB, "orders.csv": ORDERS.join("\n") });
  const rows = app.rows("Input");
  const bar = await openFilter(app, "input");
  await page.keyboard.type("TEST");
  await expect(rows).toHaveText([/^3.*test/]);
  await expect(bar.getByRole("status")).toHaveText("1 of 7");
  await page.keyboard.type("x");
  await app.button("Clear the filter").click();

  await bar.getByLabel("Fate").selectOption({ label: "filtered out · dedup (1)" });
  await app.sendEvent("4,b,13000");
  await expect(rows).toHaveText([/^21a/, /^84b/]);
  await bar.getByLabel("Fate").selectOption({ label: "any fate" });
  await bar.getByRole("button", { name: /^Filter by key/ }).click();
  await bar.getByLabel("Key", { exact: true }).fill("a");
  await bar.getByLabel("From").fill("soon");
  await expect(bar).toContainText("Write a time like 1 s.");
  await bar.getByLabel("From").fill("3");
  await bar.getByLabel("Before").fill("12 s");
  await expect(rows).toHaveText([/^43a/, /^76a/]);
  await expectNoSeriousViolation(page, "light", '[aria-label="Input"]');
  await page.keyboard.press("Escape");
  await expect(rows).toHaveCount(8);

  const output = await openFilter(app, "output");
  await output.getByLabel("Fate").selectOption({ label: "result · counts (2)" });
  await output.getByRole("button", { name: /^Filter by key/ }).click();
  await output.getByLabel("Key", { exact: true }).fill("b");
  await expect(app.rows("Output")).toHaveText([/counts.*b/]);
});

test("SQL and Java have paths and filters too", async ({ app, page }) => {
  await app.picker.selectOption("sqlTopN");
  await app.settled();
  await (await openFilter(app, "output")).getByLabel("Fate").selectOption("still stands");
  await expect(app.rows("Output")).toHaveCount(2);
  await app.rows("Output").first().click();
  await expect(pathIn(page)).toContainText(/scores.*GroupAggregate.*Rank.*reached the sink/);

  await app.picker.selectOption("javaTimers");
  await app.settled();
  await (await openFilter(app, "output")).getByLabel("Search", { exact: true }).fill("timed out");
  await expect(app.rows("Output")).toHaveCount(1);
  await app.rows("Output").click();
  await expect(pathIn(page)).toContainText(/orders.*timed out.*reached the sink/);
});
