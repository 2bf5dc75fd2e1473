import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { gunzipSync } from "node:zlib";
import { Playground, visit } from "../e2e/playground.ts";
import { begin, CLI, createTopic, expect, produce, scriptOf, sql, test as base, urlOf } from "./systems.ts";

const test = base.extend({
  /** The address that `tidemark serve` prints. */
  printed: async ({ folder }, use) => {
    const child = spawn(process.execPath, [CLI, "serve", "--port", "0"], { cwd: folder });
    const [line] = await once(createInterface(child.stdout), "line");
    await use(new URL(line.match(/http\S+/)[0]));
    child.kill();
  },
});

const counting = (connection, options, sink) =>
  scriptOf(`env.fromSource(KafkaSource.of("${connection}", ${options}), WatermarkStrategy.forMonotonousTimestamps())
  .map((row) => ({ user: row.getField("user"), n: 1 })).keyBy("user").window(TumblingEventTimeWindows.of(5000)).sum("n").${sink};`);

async function fillTwoOfThreePartitions(topic) {
  await createTopic(topic, 3);
  await produce(
    topic,
    [1000, 9000].flatMap((ts) => ["ann", "潮's"].map((user, partition) => [partition, ts, { user }])),
  );
}

test("a topic is captured, and the page says why its empty partition lets nothing fire", async ({ page, printed }) => {
  await fillTwoOfThreePartitions("page-gappy");
  const app = await new Playground(page).open(`${printed.origin}/#bridge=old`);
  await app.openScript(counting("events", '{ topic: "page-gappy" }', "print()"));
  await app.button("Capture…").click();
  await expect(app.region("No bridge.")).toContainText("refuses this page's token");

  await page.goto(printed.href);
  await expect(page).toHaveURL(`${printed.origin}/`);
  await app.button("Check again").click();
  await app.button("Capture").click();
  await expect(app.dialog).toContainText("Captured: 4 rows in 3 partitions");
  await app.button("Close").click();
  await app.settled();
  await expect(app.rows("Input")).toHaveCount(4);
  await expect(app.region("Output")).toContainText("The run gave no results.");
  await expect(page.getByRole("tabpanel", { name: /^Why/ })).toContainText(/partition 2/i);

  const link = await app.shareLink();
  const shared = link + gunzipSync(Buffer.from(link.split("workspace=")[1], "base64url"));
  expect(shared).toContain("tidemark-capture");
  expect(shared).not.toContain(printed.hash.split("=")[1]);
});

test("nothing is written until Write is clicked, and no address reaches the browser", async ({ context, printed }) => {
  await fillTwoOfThreePartitions("page-clicks");
  await sql("CREATE TABLE page_counts (id SERIAL, user VARCHAR(20), n INT)");
  const counts = () => sql("SELECT user, n FROM page_counts ORDER BY id");
  const answers = [];
  await context.route("**/bridge/*", async (route) => {
    const response = await route.fetch();
    answers.push(await response.text());
    await route.fulfill({ response });
  });
  await (await visit(context, printed.href)).page.close();

  // This tab was never given the token.
  const app = await visit(context, printed.origin);
  const script = (table) =>
    counting("events", '{ topic: "page-clicks", to: "latest" }', `sinkTo(MySqlSink.of("shop", { table: "${table}" }))`);
  async function capture(table) {
    await app.openScript(script(table));
    await app.button("Capture…").click();
    await app.button("Capture").click();
    await expect(app.button("Write 4 records")).toBeEnabled();
  }
  await capture("page_counts");
  await expect(app.dialog.getByRole("list", { name: "What would be sent" })).toContainText(`["潮's",1]`);
  expect(await counts()).toEqual([]);
  await app.button("Write 4 records").dblclick();
  await expect(app.region("Sinks").getByRole("status")).toHaveText("4 records were written.");
  expect(await counts()).toEqual(["ann", "潮's", "ann", "潮's"].map((user) => ({ user, n: 1 })));
  await app.button("Close").click();
  await expect(app.region("Output")).not.toContainText("Nothing was sent");

  await sql("CREATE TABLE page_refusing (user VARCHAR(20), n INT CHECK (n > 1))");
  await capture("page_refusing");
  await app.button("Write 4 records").click();
  await expect(app.dialog.getByRole("alert")).toContainText(/^0 records were written. 4 .* not written.*page_refusing/);

  const heard = answers.join("\n");
  expect(heard).toContain("page_refusing");
  for (const { host, password } of ["events", "shop"].map((name) => new URL(urlOf(name))))
    for (const secret of [host, password, decodeURIComponent(password)]) expect(heard).not.toContain(secret);
});

test("the dialog shows Kafka's options, what a committed read leaves out, bytes, and a simulated clock", async ({
  page,
  printed,
}) => {
  await createTopic("page-open", 1);
  await produce("page-open", [[0, 1000, "v", Buffer.of(200)]]);
  await begin("page-open", [[0, 2000, "open"]]);
  const app = await new Playground(page).open(printed.href);
  await app.openScript(
    scriptOf(`read(KafkaSource.of("events", { topic: "page-open", format: "bytes", isolation: "read_committed" }))
  .sinkTo(KafkaSink.of("events", { topic: "page-open", key: (row) => row.getField("key"), value: () => "v", timestamp: "now" }));`),
  );
  await app.button("Capture…").click();
  await expect(app.dialog).toContainText(/isolation: "read_committed".*keyFormat: "bytes"/s);
  await app.button("Capture").click();
  await expect(app.dialog.getByRole("alert")).toContainText(
    "has an open transaction, so a committed read leaves out offset 1.",
  );
  await expect(app.dialog.getByRole("list", { name: "What would be sent" })).toContainText("key 0xc8, timestamp now");
  await app.button("Close").click();

  await app.openScript(
    scriptOf(
      `env.fromElements("v").sinkTo(KafkaSink.of("events", { topic: "page-open", timestamp: () => Date.now() }));`,
    ),
  );
  await app.button("Review and write…").click();
  await app.button("Write 1 record").click();
  await expect(app.region("Sinks")).toContainText("simulated clock");
});
