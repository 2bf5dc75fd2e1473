import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, linkTo, test, visit } from "./playground.ts";

const SWEEP = { tag: "@sweep" };

const MAIN = `import { StreamExecutionEnvironment, TumblingEventTimeWindows } from "tidemark";
import { stamped } from "./time";
const env = StreamExecutionEnvironment.getExecutionEnvironment();
stamped(env.fromElements(1000, 12000, 8000))
  .windowAll(TumblingEventTimeWindows.of(10000))
  .reduce((a, b) => a + b)
  .print();
env.execute();
`;
const TIME = `import { type DataStream, WatermarkStrategy } from "tidemark";

export const stamped = (times: DataStream<number>) =>
  times.assignTimestampsAndWatermarks(
    WatermarkStrategy.forBoundedOutOfOrderness<number>(0).withTimestampAssigner((time) => time));
`;
const FILES = { "main.ts": MAIN, "time.ts": TIME };

const expectShown = (app, name) => expect(app.tab(name)).toHaveAttribute("aria-selected", "true");

test("a file is added, fails at its own line, and is mended by a fix, all of which a reload keeps", async ({ app }) => {
  await app.openScript(MAIN, "main.ts");
  await expect(app.failure).toContainText("./time");
  await app.button("Add a code file").click();
  await app.dialog.getByLabel("File name").fill("main");
  await app.button("Add").click();
  await expect(app.dialog.getByRole("alert")).toHaveText("There is a file named main.ts already.");
  await app.dialog.getByLabel("File name").fill("time");
  await app.button("Add").click();
  await app.editor.fill(TIME.replace("=> time)", "=> nothing)"));
  await app.tab("main.ts").click();
  await app.failure.getByRole("button", { name: "time.ts:5" }).click();
  await expectShown(app, "time.ts");
  await expect(app.editor).toBeFocused();
  await app.editor.fill(TIME);

  await app.tab("main.ts").click();
  await app.button(/^Try an out-of-orderness of/).click();
  await expectShown(app, "time.ts");
  await expect(app.editor).toHaveValue(TIME.replace("(0)", "(2001)"));
  await expect(app.rows("Output").first()).toContainText("9000");
  await app.saved();
  await app.reload();
  await expect(app.rows("Output").first()).toContainText("9000");
  await app
    .region("Job graph")
    .getByRole("button", { name: /^watermarks/ })
    .click();
  await expectShown(app, "time.ts");
});

test(
  "files are renamed, deleted and chosen as the main one, and undo takes each back",
  SWEEP,
  async ({ app, page }) => {
    await app.openFiles(FILES);
    await app.tab("main.ts").press("ArrowRight");
    await app.choose("File", "Rename");
    await app.dialog.getByLabel("File name").fill("lib/clock.ts");
    await page.keyboard.press("Enter");
    await expectShown(app, "clock.ts");
    await expect(app.failure).toContainText("./time");
    await app.button("Undo").click();

    await expectShown(app, "time.ts");
    await app.choose("File", "Run this file");
    await expect(app.region("Code").getByRole("tab")).toHaveText(["time.ts", "main.ts"]);
    await expect(app.failure).toContainText("execute");
    await app.tab("main.ts").click();
    await app.choose("File", "Delete");
    await expect(app.editor).toHaveValue(TIME);
    await app.button("Bring my work back").click();
    await app.button("Undo").click();
    await expect(app.region("Code").getByRole("tab")).toHaveText(["main.ts", "time.ts"]);
    await expect(app.failure).toHaveCount(0);
  },
);

test("the editor checks types across files, and keeps each file's undo", SWEEP, async ({ app, page }) => {
  await app.openFiles(FILES);
  await app.monacoLoaded();
  const code = app.region("Code");
  await app.tab("time.ts").click();
  await app.editor.focus();
  // By keys, since a click would land on the other file's text until Monaco has drawn this one.
  await page.keyboard.press("ControlOrMeta+Home");
  for (const key of ["ArrowDown", "ArrowDown", ...Array("export const ".length).fill("ArrowRight"), "ControlOrMeta+d"])
    await page.keyboard.press(key);
  await page.keyboard.type("timed");
  await app.tab("main.ts").click();
  await expect(app.button(/type errors?.* line 2/i)).toHaveAttribute("title", /no exported member 'stamped'/);
  await app.tab("time.ts").click();
  await app.editor.focus();
  await page.keyboard.press("ControlOrMeta+z");
  await expect(code).toContainText("stamped");
  await app.tab("main.ts").click();
  await expect(app.failure).toHaveCount(0);
  await expect(app.button(/type error/i)).toHaveCount(0);
});

test(
  "another browser tab, a link and a locked embed have all the files",
  SWEEP,
  async ({ app, context, otherProfile }) => {
    await app.openFiles(FILES);
    await app.saved();
    const second = await visit(context);
    await second.tab("time.ts").click();
    await app.tab("time.ts").click();
    await app.editor.fill(`${TIME}// Mine.`);
    await expect(second.editor).toHaveValue(`${TIME}// Mine.`);

    const link = await app.shareLink();
    const embed = await visit(otherProfile, link.replace("#", "#embed=code,output&locked&"));
    await expect(embed.rows("Output")).toHaveCount(2);
    await embed.tab("time.ts").click();
    await expect(embed.editor).toHaveValue(`${TIME}// Mine.`);
    await expect(embed.editor).not.toBeEditable();
    await expect(embed.button("Add a code file")).toHaveCount(0);
  },
);

test(
  "a burst hides lateness, the finding offers the switch, and a link keeps the pace",
  SWEEP,
  async ({ app, page, context }) => {
    await app.openFiles(FILES);
    const pace = page.getByRole("combobox", { name: "Pace" });
    await pace.selectOption("all at once");
    await expect(app.rows("Output").first()).toContainText("9000");
    const linked = await visit(context, await app.shareLink());
    await expect(linked.region("Why")).toContainText("The rows came all at once, which hides lateness");
    await linked.button("Try a row a second").click();
    await expect(linked.marks(/^Row 3,.*dropped/)).toBeVisible();
    await expect(linked.page.getByRole("combobox", { name: "Pace" })).toHaveValue("1s");
  },
);

test("SQL has the pace too", SWEEP, async ({ context }) => {
  const text =
    "CREATE TABLE t (n INT) WITH ('connector' = 'kafka', 'topic' = 't', 'properties.bootstrap.servers' = 'k:1', 'format' = 'json');\nSELECT n FROM t;";
  const workspace = { version: 3, language: "sql", code: [{ name: "job.sql", text }], settings: { pace: "burst" } };
  const app = await visit(context, linkTo({ ...workspace, files: [{ name: "t.jsonl", text: '{"n":7}\n{"n":8}\n' }] }));
  await expect(app.rows("Output")).toHaveText([/^0 s.*7$/, /^0 s.*8$/]);
  await app.page.getByRole("combobox", { name: "Pace" }).selectOption("1 row/s");
  await expect(app.rows("Output")).toHaveText([/^0 s.*7$/, /^1 s.*8$/]);
});

const jobOf = (name, file) => `package shop.jobs;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import shop.model.Item7;
public class ${name} {
  public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    env.setParallelism(1);
    env.readTextFile("src/main/resources/${file}").map(line -> Item7.label(line)).print();
    env.execute();
  }
}`;

function writeProject(root) {
  const items = Array.from({ length: 300 }, (_, n) => [
    `src/main/java/shop/model/Item${n}.java`,
    `package shop.model;\npublic class Item${n} { public static String label(String s) { return "${n}:" + s; } }`,
  ]);
  const files = Object.entries({
    "pom.xml": "<project/>",
    "src/main/java/shop/jobs/Orders.java": jobOf("Orders", "orders.txt"),
    "src/main/java/shop/jobs/Visits.java": jobOf("Visits", "visits.txt"),
    "src/main/java/shop/Broken.java": "class Broken { not Java",
    "src/main/resources/orders.txt": "tea\n",
    "src/main/resources/visits.txt": "home\n",
    "target/classes/visits.txt": "stale\n",
  });
  const spare = Array.from({ length: 5 }, (_, n) => [`data/spare${n}.txt`, `spare ${n}\n`]);
  for (const [path, text] of [...items, ...spare, ...files]) {
    mkdirSync(dirname(`${root}/${path}`), { recursive: true });
    writeFileSync(`${root}/${path}`, text);
  }
  return root;
}

const BRINGING = {
  chosen: (page, root) => page.getByLabel("Add a folder").setInputFiles(root),
  async dropped(page, root) {
    const mouse = await page.context().newCDPSession(page);
    const drag = { x: 700, y: 400, data: { items: [], files: [root], dragOperationsMask: 1 } };
    for (const type of ["dragEnter", "dragOver", "drop"])
      await mouse.send("Input.dispatchDragEvent", { type, ...drag });
  },
};

for (const [how, bring] of Object.entries(BRINGING)) {
  test(
    `a Maven project that is ${how} asks for its job, and has tabs for a few of its files`,
    SWEEP,
    async ({ app, page }, { outputDir }) => {
      await bring(page, writeProject(`${outputDir}/shop`));
      await app.dialog.getByRole("button", { name: /^Visits.java/ }).click();
      await expect(app.title()).toHaveText("shop");
      await expect(app.rows("Output")).toHaveText([/7:home$/]);
      await expect(app.region("Code").getByRole("tab")).toHaveText(["Visits.java", "Item7.java"]);

      await app.choose("6 other files", "spare3.txt");
      await expect(app.rows("Input")).toHaveText([/spare 3/]);
      await app.button("All 303 files…").click();
      await app.dialog.getByRole("searchbox").fill("item299");
      await page.keyboard.press("Enter");
      await expect(app.editor).toHaveValue(/class Item299/);
      await app.button("All 303 files…").click();
      await app.button("Delete the 301 files that this job does not use").click();
      await expect(app.region("Code").getByRole("tab")).toHaveText(["Visits.java", "Item7.java"]);
      await app.settled();
      await expect(app.rows("Output")).toHaveText([/7:home$/]);
    },
  );
}
