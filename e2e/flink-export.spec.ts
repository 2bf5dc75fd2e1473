import { strFromU8, unzipSync } from "fflate";
import { expectNoSeriousViolation } from "./axe.ts";
import { expect, linkTo, Playground, test } from "./playground.ts";

const EXPORT_CODE = /\/(flink-export|OpenDialog)-[^/]*\.js$/;
const JOB = "src/main/java/com/example/TideTableJob.java";
const ROWS = `port,height\n${"<img src=x>,4\n".repeat(300)}`;
const TIDES = {
  name: "Tide table",
  files: [{ name: "tides.csv", text: ROWS }],
  code: `import { StreamExecutionEnvironment } from "tidemark";
const env = StreamExecutionEnvironment.getExecutionEnvironment();
let total = 0;
env.readCsv("tides.csv").map((tide) => tide.height + Math.random()).print();
env.fromElements(1).map(() => (total += \`<b>\`.length)).print();
env.execute();`,
};

test("a project is previewed and downloaded, and what was not translated leads to its line", async ({ page }) => {
  const loaded = [];
  page.on("request", (request) => loaded.push(...(EXPORT_CODE.exec(request.url())?.slice(1) ?? [])));
  const app = await new Playground(page).open(linkTo(TIDES));
  await app.monacoLoaded();
  expect(loaded).toEqual([]);

  await app.choose("Export", "Flink project");
  const refusals = app.dialog.getByRole("list", { name: "Not translated" });
  await expect(refusals.getByRole("listitem")).toHaveText([/^Line 5 .* changes a top-level variable/]);
  await expect(refusals.getByRole("code")).toHaveText("total += `<b>`.length");
  await expect(app.dialog.getByRole("list", { name: "Notes" })).toContainText("Line 4 Math.random");
  await expect(app.dialog).toContainText('flink run target/tide-table.jar "$PWD/data"');
  expect(loaded).toEqual(["OpenDialog", "flink-export"]);
  await expect.poll(() => page.workers().filter((worker) => EXPORT_CODE.test(worker.url())).length).toBe(0);

  await expect(app.region(JOB).getByText("class", { exact: true }).first()).toHaveCSS("color", "rgb(0, 51, 179)");
  const job = await app.region(JOB).textContent();
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
    await expectNoSeriousViolation(page, colorScheme, "[role=dialog]");
  }

  await app.dialog.getByRole("radio", { name: "tides.csv" }).press("Space");
  await expect(app.region("data/tides.csv")).toContainText("<img src=x>,4");
  await expect(app.dialog).toContainText("This is only the start of the file");

  const { name, bytes } = await app.downloaded(() => app.button(/^Download the zip/).press("Enter"));
  const files = unzipSync(bytes);
  expect(name).toBe("tide-table.zip");
  await expect(app.dialog.getByRole("radio", { name: "Replay.java" })).toBeHidden();
  await app.dialog.getByText("replay-harness/", { exact: true }).first().press("Enter");
  await expect(app.dialog.getByRole("radio", { name: "Replay.java" })).toBeVisible();
  expect(Object.keys(files)).toHaveLength(await app.dialog.getByRole("radio").count());
  expect(strFromU8(files[`tide-table/${JOB}`])).toBe(job);
  expect(strFromU8(files["tide-table/data/tides.csv"])).toBe(ROWS);

  await app.button("Line 5").press("Enter");
  await expect(app.dialog).toHaveCount(0);
  await expect(app.editor).toBeFocused();
  await page.keyboard.insertText("oops; ");
  await expect(app.failure).toContainText("Line 5");
  await app.choose("Export", "Flink project");
  await expect(app.dialog.getByRole("alert")).toContainText(/The pipeline fails.*Line 5.*oops/);
  await page.keyboard.press("Escape");
  await expect(app.button("Export")).toBeFocused();
});

test("SQL is exported as it is, with its connector and its rows", async ({ page }) => {
  const table = `CREATE TABLE tides (port STRING, height INT) WITH (
  'connector' = 'kafka', 'topic' = 'tides', 'properties.bootstrap.servers' = 'broker.invalid:9092', 'format' = 'json');\n`;
  const sql = `${table}SELECT port, MAX(height) FROM tides WHERE RAND() < 2 GROUP BY port;`;
  const app = await new Playground(page).open("./");
  await app.openSql(sql, { "tides.jsonl": '{"port":"Kiel","height":4}\n' }, "tides.sql");
  await app.choose("Export", "Flink project");
  await expect(app.region("src/main/resources/job.sql")).toContainText("GROUP BY port");
  await expect(app.dialog.getByRole("status")).toContainText("Flink runs the script unchanged");
  await expect(app.dialog.getByRole("list", { name: "Notes" })).toContainText("Line 3 RAND");

  const files = unzipSync((await app.downloaded(() => app.button(/^Download the zip/).click())).bytes);
  expect(strFromU8(files["tides/src/main/resources/job.sql"])).toBe(sql);
  expect(strFromU8(files["tides/pom.xml"])).toContain("flink-connector-kafka");
  const { sinks } = JSON.parse(strFromU8(files["tides/replay-harness/playground.json"]));
  expect(sinks[0].results).toMatchObject([{ text: "+I[Kiel, 4]" }]);

  await page.keyboard.press("Escape");
  await app.openSql(table, {}, "tables.sql");
  await app.choose("Export", "Flink project");
  await expect(app.dialog.getByRole("alert")).toContainText("starts no job");
});

test("Java is exported as it is, for the Flink that has what it uses", { tag: "@sweep" }, async ({ page }) => {
  const code = `package shop;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.windowing.time.Time;
public class Sales {
  public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    env.fromElements(1.0).map(n -> n + Time.seconds(1).toMilliseconds()).print();
    env.execute();
  }
}
`;
  const app = await new Playground(page).open("./");
  await app.openFiles({ "Sales.java": code });
  await app.choose("Export", "Flink project");
  await expect(app.region("src/main/java/shop/Sales.java")).toContainText("Time.seconds(1)");
  await expect(app.dialog.getByRole("status")).toContainText("Flink runs your code unchanged");

  const files = unzipSync((await app.downloaded(() => app.button(/^Download the zip/).click())).bytes);
  expect(strFromU8(files["sales/src/main/java/shop/Sales.java"])).toBe(code);
  expect(strFromU8(files["sales/pom.xml"])).toContain("<flink.version>1.20");
  const { sinks } = JSON.parse(strFromU8(files["sales/replay-harness/playground.json"]));
  expect(sinks[0].results).toMatchObject([{ value: "1001.0" }]);
});
