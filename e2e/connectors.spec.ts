import { KafkaSource } from "../src/functions/connector-sources.ts";
import { expectNoSeriousViolation } from "./axe.ts";
import { expect, linkTo, Playground, scriptOf, test } from "./playground.ts";

const CLICKS = { topic: "clicks", to: "latest" };
const CAPTURE = [
  {
    format: "tidemark-capture",
    version: 1,
    partitions: 2,
    type: { kind: "row", names: ["user"], fields: [{ kind: "String" }] },
  },
  ...Array.from({ length: 120 }, (_, n) => ({ partition: n % 2, timestamp: n, row: [n ? `u${n}` : "<b>潮's</b>"] })),
];
const CAPTURED = {
  code: scriptOf(`const clicks = env.fromSource(tidemark.KafkaSource.of("events", ${JSON.stringify(CLICKS)}), WatermarkStrategy.noWatermarks());
clicks.sinkTo(tidemark.MySqlSink.of("shop", { table: "visits" }));
clicks.sinkTo(tidemark.RedisSink.of("cache", { command: "SET", key: (row) => (row.getField("user") === "u110" ? null : "k") }));`),
  files: [
    {
      name: KafkaSource.of("events", CLICKS).captureName,
      text: CAPTURE.map((line) => JSON.stringify(line)).join("\n"),
    },
  ],
};

test("with no bridge, a capture runs, sinks preview, and the page says how to get one", async ({ page }) => {
  const posts = [];
  page.on("request", (request) => request.method() === "POST" && posts.push(request.url()));
  const app = await new Playground(page).open(linkTo(CAPTURED));
  await expect(app.rows("Input").nth(1).getByRole("gridcell")).toContainText(["2", "1", "u1"]);
  await expect(app.button("Add a copy of the row")).toHaveCount(0);
  await expect(app.region("Output")).toContainText("Preview only. Nothing was sent.");

  await app.button("Review and write…").press("Enter");
  await expect(app.region("No bridge.")).toContainText(/tidemark\.connections\.json.*"shop": "mysql:.*tidemark serve/s);
  const table = app.dialog.getByRole("group", { name: "MySQL · visits" });
  await expect(table.getByRole("listitem").first()).toHaveText(
    'INSERT INTO `visits` (`user`) VALUES (?) ["<b>潮\'s</b>"]',
  );
  await expect(table).toContainText("These are the first 100 of 120.");
  await expect(app.button("Write 120 records")).toBeDisabled();
  const cache = app.dialog.getByRole("group", { name: "Redis · SET" });
  await expect(cache.getByRole("alert")).toContainText("Record 111 cannot be sent");
  await expect(cache.getByRole("button", { name: /^Write/ })).toHaveCount(0);
  await expectNoSeriousViolation(page, "light", "[role=dialog]");
  await page.keyboard.press("Escape");

  await app.run(`env.fromSource(tidemark.MySqlSource.of("shop", { table: "t", where: "a = '\u202e1'" }), WatermarkStrategy.noWatermarks())
    .sinkTo(tidemark.KafkaSink.of("events", { topic: "out" }));`);
  await expect(app.failure).toContainText("Line 3 This source reads another system.");
  await app.button("Capture…").click();
  await expect(app.region("Sources")).toContainText("SELECT * FROM `t` WHERE ( a = '\\u202e1' )");
  await expect(app.button("Capture")).toBeDisabled();
  await expect(app.region("Sinks")).toContainText("once every source is captured");
  expect(posts).toEqual([]);
});

test("an embedded page offers no capture and no write", async ({ page }) => {
  const app = await new Playground(page).open(linkTo(CAPTURED, "embed=code,output&"));
  await expect(app.region("Output")).toContainText("Nothing was sent.");
  await expect(app.button(/Connectors|write/)).toHaveCount(0);
});
