import { readFileSync } from "node:fs";
import { boxOf, expect, linkTo, scriptOf, test, visit } from "./playground.ts";

const SWEEP = { tag: "@sweep" };
const TOP_N = "Top-N and its changelog";
const TUMBLE = "Tumbling windows and a late row";

const TABLE = `CREATE TABLE readings (port STRING, n INT) WITH ('connector' = 'kafka', 'topic' = 't',
  'properties.bootstrap.servers' = 'kafka:9092', 'format' = 'json');`;
const TOTALS = `${TABLE}\nSELECT port, SUM(n) AS total FROM readings GROUP BY port;`;
const ROWS = '{"port":"Kiel","n":1}\n{"port":"Emden","n":null}\n{"port":"Kiel","n":2}\n';
const READINGS = { "readings.jsonl": ROWS };

const node = (app, name) => app.region("Job graph").getByRole("button", { name: new RegExp(`^${name}`) });
const cellsOf = (app) =>
  app.rows("Output").evaluateAll((rows) => rows.map((row) => [...row.children].map((cell) => cell.textContent)));

function linkToSql(text, files = READINGS, options = "") {
  const data = Object.entries(files).map(([name, rows]) => ({ name, text: rows }));
  return linkTo({ version: 2, language: "sql", code: [{ name: "job.sql", text }], files: data }, options);
}

test("the language switch keeps the code in both languages, across a reload, and SQL loads only then", async ({
  page,
  app,
}) => {
  const loaded = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .map(({ name }) => name)
        .join(),
    );
  expect(await loaded()).not.toMatch(/browser-tables|sql-(colours|examples|words)|plan-parts|TableResults/);
  const typescript = `${await app.editor.inputValue()}// mine`;
  await app.editor.fill(typescript);
  await app.language.selectOption("SQL");
  await expect(page.getByText("Your TypeScript code is kept in this workspace.")).toBeVisible();
  await expect(app.rows("Output").first()).toHaveText(/\+I12:00north9$/);
  expect(await loaded()).toMatch(/browser-tables/);
  const sql = `${await app.editor.inputValue()}-- mine`;
  await app.editor.fill(sql);
  await app.saved();

  await app.reload();
  await expect(app.editor).toHaveValue(sql);
  await app.language.selectOption("TypeScript");
  await expect(app.editor).toHaveValue(typescript);
  await expect(app.marks(/^Row 9,/)).toBeVisible();
  await app.button("Undo").click();
  await expect(app.editor).toHaveValue(sql);
});

test("SQL that is pasted over TypeScript is run as SQL, and a mistake has its line and column", async ({
  app,
  page,
}) => {
  await app.choose("Workspace", "Duplicate");
  const typescript = await app.editor.inputValue();
  await app.editor.fill(TOTALS);
  await expect(app.language).toHaveValue("sql");
  await expect(app.failure).toContainText("readings.jsonl");
  await app.button("Switch back").click();
  await expect(app.editor).toHaveValue(typescript);
  await app.button("Redo").click();
  await app.drop("readings.jsonl", ROWS);
  await expect(app.rows("Output")).toHaveCount(4);

  await app.editor.fill(TOTALS.replace("SUM(n)", "SUM(m)"));
  await app.button("Line 3, column 18").click();
  await page.keyboard.press("Delete");
  await page.keyboard.type("n * 10");
  await expect(app.rows("Output").last()).toHaveText(/Kiel30$/);
});

test("Output switches between the changelog and the table, and a retraction leads to its row", async ({
  app,
  page,
}) => {
  await app.openSql(TOTALS, READINGS);
  await expect(page.getByRole("grid", { name: "Output" }).getByRole("columnheader")).toHaveText([
    "at",
    "op",
    "port",
    "total",
  ]);
  expect((await cellsOf(app)).map((cells) => cells.slice(1).join())).toEqual([
    "+I,Kiel,1",
    "+I,Emden,null",
    "-U,Kiel,1",
    "+U,Kiel,3",
  ]);
  await app.rows("Output").nth(2).getByRole("button", { name: "Go to the row that this takes back" }).click();
  await expect(app.rows("Output").first()).toHaveAttribute("aria-selected", "true");

  await app.button("Table").click();
  await expect(app.rows("Output")).toHaveText(["Emdennull", "Kiel3"]);
  await app.button("Go to the start").click();
  await app.button("Step forward").click();
  await expect(app.rows("Output")).toHaveText(["Kiel1"]);

  expect(await app.downloadResults("CSV")).toContain('"UPDATE_BEFORE","Kiel","1"');
  expect(JSON.parse((await app.downloadResults()).split("\n")[3])).toMatchObject({ text: "+U[Kiel, 3]" });
});

test("a node of the plan says what it gives and lights its clauses, and the cursor chooses a node", async ({
  app,
  page,
}) => {
  await app.example(TUMBLE);
  await expect(node(app, "TableSourceScan visits")).toHaveAccessibleName(/only inserts, event time is ts$/);
  await app.example(TOP_N);
  await expect(node(app, "GroupAggregate")).toHaveAccessibleName(/also updates, by .*, no event time$/);

  await app.monacoLoaded();
  await node(app, "Rank").click();
  const lines = page.locator(".view-lines");
  const tintsAt = async (text) => {
    const { x, y } = await boxOf(lines.getByText(text).first());
    const tints = await page
      .locator(".editor-highlighted-line")
      .evaluateAll((all) => all.map((tint) => tint.getBoundingClientRect().toJSON()));
    return tints.some(
      ({ left, right, top, bottom }) => left < x + 12 && x + 12 < right && top < y + 6 && y + 6 < bottom,
    );
  };
  await expect.poll(() => tintsAt("DESC")).toBe(true);
  await lines.getByText("GROUP").click();
  await expect(node(app, "GroupAggregate")).toHaveAttribute("aria-pressed", "true");
  await expect.poll(() => tintsAt("GROUP")).toBe(true);
  expect(await tintsAt("DESC")).toBe(false);
});

test("EXPLAIN is shown in place of the timeline, or in the console beside a query", SWEEP, async ({ app, page }) => {
  await app.openSql(TOTALS.replace("SELECT", "EXPLAIN SELECT"), READINGS);
  await expect(page.getByRole("heading", { name: "There is no query to run" })).toBeVisible();
  await expect(app.region("What the script printed")).toContainText(/GroupAggregate[^]*TableSourceScan/);
  await app.editor.fill(`${await app.editor.inputValue()}\nSELECT * FROM readings;`);
  await expect(app.rows("Output")).toHaveCount(3);
  await page.getByRole("tab", { name: /^Console/ }).click();
  await expect(page.getByRole("log").getByText("GroupAggregate")).toHaveCSS("white-space", "pre");
});

test(
  "each sink has its own results, and one for another system says that nothing was written",
  SWEEP,
  async ({ app, page }) => {
    const script = `${TABLE}
    CREATE TABLE ports (port STRING) WITH ('connector' = 'print');
    CREATE TABLE latest (port STRING, n INT, PRIMARY KEY (port) NOT ENFORCED)
      WITH ('connector' = 'upsert-kafka', 'topic' = 'latest', 'properties.bootstrap.servers' = 'kafka:9092', 
        'key.format' = 'json', 'value.format' = 'json');
    EXECUTE STATEMENT SET BEGIN
      INSERT INTO ports SELECT port FROM readings;
      INSERT INTO latest SELECT * FROM readings;
    END;`;
    await app.openSql(script, READINGS);
    await expect(app.rows("Output")).toHaveText([/Kiel$/, /Emden$/, /Kiel$/]);
    await page.getByRole("combobox", { name: "Result" }).selectOption("latest (3)");
    await expect(app.region("Output")).toContainText("What latest would get");
    await app.button("Table").click();
    await expect(app.rows("Output")).toHaveText(["Emdennull", "Kiel2"]);
  },
);

test(
  "an exchange of the plan shows its bytes, and how a key finds the subtask that printed it",
  SWEEP,
  async ({ app }) => {
    await app.openSql(`SET 'parallelism.default' = '7';\n${TOTALS}`, READINGS);
    for (const row of [0, 1]) {
      const [, subtask, , port] = (await cellsOf(app))[row];
      await app.rows("Output").nth(row).click();
      await app.button("See its bytes").click();
      await expect(app.region("Bytes")).toContainText(`port "${port}" in UTF-8`);
      await expect(app.region("From key to subtask")).toContainText(new RegExp(`${port}.*binary row.*⌋ = ${subtask}$`));
    }
    await expect(app.button(/to GroupAggregate by hash\(port\)/)).toHaveAttribute("aria-pressed", "true");
  },
);

test(
  "SQL that is pasted beside the editor, or over a workspace that has other SQL, gets a workspace of its own",
  SWEEP,
  async ({ app }) => {
    await app.paste("SELECT 41 + 1 AS answer;");
    await expect(app.title()).toHaveText("pasted.sql");
    await expect(app.rows("Output")).toHaveText([/42$/]);
    await app.language.selectOption("TypeScript");
    await expect(app.editor).toHaveValue(/readCsv/);
    await app.editor.fill("SELECT 7;");
    await expect(app.alert("pasted.sql has other SQL code already")).toBeVisible();
    await expect(app.rows("Output")).toHaveText([/7$/]);
    await app.example("pasted.sql");
    await app.language.selectOption("SQL");
    await expect(app.editor).toHaveValue("SELECT 41 + 1 AS answer;");
  },
);

test("the editor's own undo takes a paste of SQL back", SWEEP, async ({ app, page }) => {
  await app.choose("Workspace", "Duplicate");
  await app.monacoLoaded();
  await app.editor.focus();
  await page.keyboard.press("ControlOrMeta+a");
  await app.paste("SELECT 7;");
  await expect(app.rows("Output")).toHaveText([/7$/]);
  await expect(app.button(/type error/i)).toHaveCount(0);
  await page.keyboard.press("ControlOrMeta+z");
  await expect(app.language).toHaveValue("typescript");
  await expect(app.marks(/^Row 9,/)).toBeVisible();
});

test("another tab, a link and an embed all get the language", SWEEP, async ({ app, context, otherProfile }) => {
  await app.example(TOP_N);
  const other = await visit(context);
  await expect(other.title()).toHaveText(TOP_N);
  await app.language.selectOption("TypeScript");
  await expect(other.language).toHaveValue("typescript");
  await app.language.selectOption("SQL");
  await expect(other.language).toHaveValue("sql");
  await app.settled();

  const visitor = await visit(otherProfile, await app.shareLink());
  expect(await visitor.downloadResults()).toBe(await app.downloadResults());
  const embed = await visit(otherProfile, linkToSql(TOTALS, READINGS, "embed=code,output&locked&"));
  await expect(embed.rows("Output")).toHaveCount(4);
  await expect(embed.language).toHaveCount(0);
});

test("a lesson keeps its language", SWEEP, async ({ context }) => {
  const app = await visit(context, "./#lesson=watermarks&step=1");
  await app.editor.fill("SELECT 7;");
  await expect(app.failure).toBeVisible();
  await expect(app.language).toHaveCount(0);
});

test("TypeScript that uses tables gets the workers that have them", SWEEP, async ({ app }) => {
  await app.openScript(
    scriptOf(`const tables = tidemark.StreamTableEnvironment.create(env);
      tables.toDataStream(tables.sqlQuery("SELECT 41 + 1 AS answer")).print();`),
  );
  await expect(app.rows("Output")).toHaveText([/42/]);
  await expect(app.language).toHaveValue("typescript");
});

test(
  "if the workers for SQL cannot be fetched, the page says so, and TypeScript still runs",
  SWEEP,
  async ({ app, page }) => {
    await page.route(/browser-tables/, (route) => route.abort());
    await app.example(TUMBLE);
    await expect(app.failure).toContainText("The part of the page that runs SQL could not be loaded");
    await app.example("Count windows");
    await expect(app.rows("Output").first()).toBeVisible();
  },
);

test(
  "a host that answers for the workers with a page is noticed, and the next run asks again",
  SWEEP,
  async ({ app, page }) => {
    let hasFile = false;
    await page.route(/browser-tables/, (route) =>
      hasFile || route.request().resourceType() !== "fetch"
        ? route.continue()
        : route.fulfill({ contentType: "text/html", body: "<p>Home</p>" }),
    );
    await app.example(TUMBLE);
    await expect(app.failure).toContainText("The part of the page that runs SQL could not be loaded");
    hasFile = true;
    await app.example(TOP_N);
    await expect(app.rows("Output").first()).toContainText("+I");
  },
);

test("a Chinese page has the SQL examples, with Chinese comments", SWEEP, async ({ page, app }) => {
  await page.goto("./?lang=zh");
  await page.getByRole("combobox", { name: "作业" }).selectOption("Top-N 及其变更日志");
  await expect(page.getByRole("textbox", { name: "作业代码" })).toHaveValue(/^-- 目前得分最高/m);
  await app.button("表").click();
  await expect(app.rows("输出")).toHaveText(["1ann9", "2bo7"]);
});

test("version 2 opens whole, and is downloaded whole", SWEEP, async ({ app }) => {
  const file = readFileSync("src/workspace/fixtures/v2/tides.tidemark");
  await app.openScript(file, "tides.tidemark");
  await expect(app.rows("Output")).toHaveText([/厦门7$/, /Büsum8$/]);
  const { bytes } = await app.downloaded(() => app.choose("Workspace", "Download the workspace"));
  expect(JSON.parse(bytes)).toEqual({ ...JSON.parse(file), version: 4 });
});
