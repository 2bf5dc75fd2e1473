import { expectNoSeriousViolation } from "./axe.ts";
import { boxOf, expect, Playground, test } from "./playground.ts";

const table = (name, format = "json") => `CREATE TABLE ${name} (
  k STRING,
  ts TIMESTAMP(3),
  WATERMARK FOR ts AS ts
) WITH (
  'connector' = 'kafka', 'topic' = 'shop-${name}', 'properties.bootstrap.servers' = 'broker.invalid:9092',
  'format' = '${format}'
);`;
const COUNTS = `SELECT window_start, COUNT(*) AS n FROM TABLE(TUMBLE(TABLE visits, DESCRIPTOR(ts), INTERVAL '10' SECOND))
GROUP BY window_start, window_end;`;
const ROWS = ["a,2026-03-01 12:00:01", "b,2026-03-01 12:00:12", "c,2026-03-01 12:00:03"].join("\n");

test("a table with no file gets typed rows, and then generated ones", async ({ app, page }) => {
  await app.openSql(`${table("visits")}\n${COUNTS}`);
  await expect(app.failure).toContainText("visits.jsonl");
  await expect(app.region("Input")).toContainText("The table visits has no rows yet.");
  await expectNoSeriousViolation(page, "light", '[aria-label="Input"]');
  await app.button("Type rows").click();
  await expect(app.rows("Input")).toHaveCount(1);
  await app.sendEvent('{"k":"z","ts":"2026-03-01 12:00:30"}');
  await expect(app.rows("Output")).toHaveText([/12:00.*1$/]);

  await app.sendEvent('{"k":"z","ts":"noon"}');
  await expect(app.failure).toContainText("visits.jsonl, line 3: The field ts cannot be read as TIMESTAMP(3)");
  await app.choose("Add data", "Generate rows for visits…");
  await app.dialog.getByLabel("Rows", { exact: true }).fill("25");
  await app.button("Replace visits.jsonl").click();
  await expect(page.getByRole("group", { name: "Balance" })).toContainText("25 rows");
});

test("a dropped file becomes a table's rows, which show their fates and can be dragged", async ({ app, page }) => {
  await app.openSql(`${table("visits", "csv")}\n${COUNTS}`);
  await app.drop("export.txt", ROWS);
  await app.button("Use as the rows of visits").click();
  await expect(app.region("Input").getByRole("columnheader")).toContainText(["k", "ts"]);
  await expect(app.rows("Input").nth(2)).toContainText("dropped");
  await app.settled();

  const mark = (name) => app.marks(name).and(page.locator("[data-movable]"));
  const [row, later] = [await boxOf(mark(/^Row 3\b/)), await boxOf(mark(/^Row 2\b/))];
  await mark(/^Row 3\b/).hover();
  await page.mouse.down();
  await page.mouse.move(later.x + later.width / 2, row.y + row.height / 2, { steps: 3 });
  await page.mouse.up();
  await expect(app.rows("Input").nth(2)).toContainText(/2026-03-01 12:00:1\d.*waiting/);
});

test("a file for a table that has rows under another ending asks before it is used @sweep", async ({ app }) => {
  await app.openSql(`${table("visits")}\n${COUNTS}`, { "visits.jsonl": '{"k":"z","ts":"2026-03-01 12:00:30"}' });
  await app.drop("visits.csv", `k,ts\n${ROWS}`);
  await app.button("Replace the rows of visits").click();
  await expect(app.rows("Input")).toHaveCount(3);
  await expect(app.region("Input").getByRole("tab")).toHaveText(["visits"]);
});

test("the tabs of many tables are all in sight @sweep", async ({ app }) => {
  const names = ["ods_orders", "ods_payments", "dim_shop", "dim_user"];
  await app.openSql(names.map((name) => `${table(name)}\nSELECT k FROM ${name};`).join("\n"));
  for (const name of names) await expect(app.region("Input").getByRole("tab", { name })).toBeInViewport({ ratio: 1 });
});

test("generated rows show every column, with times as times @sweep", async ({ app }) => {
  await app.openSql(`CREATE TABLE g (n INT, ts TIMESTAMP(3)) WITH ('connector' = 'datagen', 'rows-per-second' = '1',
    'fields.n.kind' = 'sequence', 'fields.n.start' = '7', 'fields.n.end' = '8'); SELECT n FROM g;`);
  await expect(app.rows("Input").nth(1).getByRole("gridcell")).toContainText(["2", "8", "1970-01-01T00:00:01"]);
});

test("the preview and the generator write SQL @sweep", async ({ app, page }) => {
  await app.openSql("SELECT 1;");
  await page.getByLabel("Add file").setInputFiles("src/formats/samples/halle.csv");
  await app.createPipeline();
  await expect(app.language).toHaveValue("sql");
  await expect(app.region("Input").getByRole("tab")).toHaveText(["halle_rows", "halle.csv"]);
  await expect(app.rows("Output").first()).toContainText("Kühlung");

  await app.choose("Add data", "Generate events…");
  await app.dialog.getByLabel("Partitions").fill("2");
  await app.createPipeline();
  await expect(page.getByRole("group", { name: "Balance" })).toContainText("60 rows");
});

test("rows are captured through the user's own connection, and never from the script's address @sweep", async ({
  page,
}) => {
  const text = { kind: "String" };
  const capture = [
    {
      format: "tidemark-capture",
      version: 1,
      partitions: 1,
      type: { kind: "row", names: ["key", "value"], fields: [text, text] },
    },
    { partition: 0, timestamp: 5, row: [null, '{"k":"seen","ts":"2026-03-01 12:00:01"}'] },
  ];
  const queries = [];
  await page.route("**/bridge/hello", (route) => route.fulfill({ json: {} }));
  await page.route("**/bridge/capture", (route) => {
    queries.push(JSON.parse(route.request().postDataJSON().query));
    return route.fulfill({ body: capture.map((line) => JSON.stringify(line)).join("\n") });
  });
  const app = await new Playground(page).open("./#bridge=0123456789abcdef0123456789abcdef");
  await app.openSql(`${table("visits")}\nSELECT k FROM visits;`);
  await app.region("Input").getByRole("button", { name: "Capture…" }).click();
  await app.dialog.getByLabel("Connection").fill("events");
  await app.button("Capture").click();
  await expect(app.rows("Output")).toHaveText([/seen$/]);
  expect(queries).toEqual([
    {
      system: "kafka",
      connection: "events",
      topic: "shop-visits",
      format: "text",
      from: { last: 1000 },
      columns: ["value"],
    },
  ]);
});
