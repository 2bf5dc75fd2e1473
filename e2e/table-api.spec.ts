import { expect, test } from "./playground.ts";

const SWEEP = { tag: "@sweep" };

const SCRIPT = `import { Schema, StreamExecutionEnvironment, StreamTableEnvironment } from "tidemark";

const env = StreamExecutionEnvironment.getExecutionEnvironment();
const tables = StreamTableEnvironment.create(env);
const schema = Schema.newBuilder()
  .columnByExpression("t", "TO_TIMESTAMP_LTZ(millis, 3)")
  .watermark("t", "t")
  .build();
tables.createTemporaryView("bids", env.readCsv("bids.csv"), schema);
tables.executeSql(\`SELECT item, SUM(price) AS total
  FROM TUMBLE(TABLE bids, DESCRIPTOR(t), INTERVAL '10' SECOND)
  GROUP BY item, window_start, window_end\`).print();
`;
const BIDS = "item,millis,price\nlamp,1000,1.5\nlamp,2000,2\nlamp,12000,4\nlamp,3000,8\n";

test("TypeScript queries a file's rows with SQL, and the editor knows the table API", SWEEP, async ({ app, page }) => {
  await app.openSql(SCRIPT, { "bids.csv": BIDS }, "bids.ts");
  await expect(app.rows("Output")).toHaveText([/lamp.*3\.5/, /lamp.*4\.0/]);
  await expect(app.marks(/dropped/i).first()).toBeVisible();

  await app.monacoLoaded();
  await app.editor.focus();
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.type("tables.sql");
  // Nothing is suggested until the checker has loaded.
  await expect(app.button("Type error on line 13")).toBeVisible();
  await page.keyboard.type("Q");
  await expect(page.getByRole("listbox", { name: "Suggest" })).toContainText("sqlQuery");
  await page.keyboard.press("Enter");
  await app.paste('("SELECT prise FROM bids");');
  await expect(app.failure).toContainText(/Line 13.*Did you mean price\?.*line 1, column 8 of the SQL/);
});
