import { readFileSync } from "node:fs";
import { expectNoSeriousViolation } from "./axe.ts";
import { expect, test, visit } from "./playground.ts";

const SWEEP = { tag: "@sweep" };
const TWO_FILES = "Windows over a socket, in two files";
const [TIDES, READING, TIMEOUTS] = ["TideWindows", "Reading", "OrderTimeouts"].map((name) =>
  readFileSync(`src/ui/examples/java/${name}.java`, "utf8"),
);
const LINES = "kiel,1,52\nkiel,14,61\nkiel,6,58\n";
const FROM_FILE = TIDES.replace('socketTextStream("localhost", 9999)', 'readTextFile("input/levels.txt")');

/** The statements start on line 5. */
const programOf = (body) => `import org.apache.flink.api.java.utils.ParameterTool;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
public class Demo {
  public static void main(String[] args) throws Exception {
    ${body}
  }
}`;
const jobOf = (body) =>
  programOf(
    `var env = StreamExecutionEnvironment.getExecutionEnvironment(); env.setParallelism(1); ${body} env.execute();`,
  );

const printed = (app) => app.rows("Output").locator("[role=gridcell]:nth-child(2)");

test("a pasted job gets its missing class and its socket's lines without an edit, and Java loads only then", async ({
  app,
  page,
}) => {
  const loaded = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .map(({ name }) => name)
        .join(),
    );
  expect(await loaded()).not.toMatch(/java|CodeTabs/i);
  await app.choose("Workspace", "Duplicate");
  const typescript = await app.editor.inputValue();
  await app.editor.fill(TIDES);
  await expect(app.language).toHaveValue("java");
  await app.button("Paste Reading…").click();
  await app.dialog.getByLabel("Its code").fill(READING);
  await app.button("Add").click();
  await expect(app.region("Code").getByRole("tab")).toHaveText(["TideWindows.java", "Reading.java"]);

  await expect(app.region("Input")).toContainText("The socket localhost:9999 has no lines yet.");
  await app.button("Generate rows…").click();
  await app.button("Use these lines").click();
  await expect(printed(app).first()).toHaveText(/^[a-c]: \d cm$/);
  await expect(app.marks(/^Window/).first()).toBeVisible();
  expect(await loaded()).toMatch(/java/i);
  await app.language.selectOption("TypeScript");
  await expect(app.editor).toHaveValue(typescript);
});

test(
  "the example's late line is dragged, fixed and traded off, and a bad one shows Java's exception",
  SWEEP,
  async ({ app }) => {
    await app.example(TWO_FILES);
    await expect(printed(app)).toHaveText(["kiel: 55 cm", "emden: 146 cm", "kiel: 61 cm", "emden: 151 cm"]);
    await app.marks(/^Row 7,.*dropped/).press("Alt+ArrowUp");
    await expect(printed(app).first()).toHaveText("kiel: 58 cm");
    await app.button("Undo").click();
    await app.marks(/^Row 7,.*dropped/).click();
    await app.button(/^Try an out-of-orderness of/).click();
    await expect(app.editor).toHaveValue(/Duration\.ofMillis\(3001\)/);
    await expect(printed(app).first()).toHaveText("kiel: 58 cm");
    await app.page.getByRole("tab", { name: "Trade-off" }).click();
    await app
      .region("Why")
      .getByRole("button", { name: /^Out-of-orderness 0/ })
      .click();
    await expect(app.editor).toHaveValue(/Duration\.of\w+\(0\)/);

    await app.sendEvent("kiel,soon,1");
    await expect(app.failure).toContainText('java.lang.NumberFormatException: For input string: "soon"');
    await app.failure.getByRole("button", { name: "Reading.java:10" }).first().click();
    await expect(app.editor).toHaveValue(READING);
  },
);

test("a line of code chooses its operator, and the operator its file", SWEEP, async ({ app, page }) => {
  const steps =
    "import org.apache.flink.streaming.api.datastream.DataStream;\nclass Steps {\n  static DataStream<Integer> odd(DataStream<Integer> in) {\n    return in.filter(n -> n % 2 == 1);\n  }\n}";
  await app.openFiles({ "Demo.java": jobOf("Steps.odd(env.fromElements(1, 2, 3)).print();"), "Steps.java": steps });
  const node = (name) => app.region("Job graph").getByRole("button", { name: new RegExp(`^${name}`, "i") });
  await app.monacoLoaded();
  await node("Filter").click();
  await expect(app.tab("Steps.java")).toHaveAttribute("aria-selected", "true");
  await expect(page.locator(".editor-highlighted-line")).toBeVisible();
  await node("Print|Sink").click();
  await expect(app.tab("Demo.java")).toHaveAttribute("aria-selected", "true");
  await app.tab("Steps.java").click();
  await app.region("Code").getByText("filter").click();
  await expect(node("Filter")).toHaveAttribute("aria-pressed", "true");
  await expectNoSeriousViolation(page, "light");
});

test("a topic that has no file is given generated messages, or a file with any ending", SWEEP, async ({ app }) => {
  await app.openFiles({ "OrderTimeouts.java": TIMEOUTS });
  await expect(app.region("Input")).toContainText("The topic orders has no messages yet.");
  await app.drop("orders.log", '{"order":"A","step":"placed","time":1}\n{"order":"B","step":"placed","time":20000}\n');
  await expect(printed(app)).toHaveText(["A timed out"]);
  await app.button("Remove orders.log").click();
  await app.button("Generate rows…").click();
  await app.button(/^Add orders/).click();
  await expect(printed(app).first()).toHaveText(/^[a-c] (is paid|timed out)$/);
});

test(
  "a file comes all at once, a finding offers the switch, and its marks are dragged",
  SWEEP,
  async ({ app, page }) => {
    await app.openFiles({ "TideWindows.java": FROM_FILE, "Reading.java": READING });
    await expect(app.region("Input")).toContainText("The file levels.txt is not in this workspace.");
    await app.button("Type rows").click();
    await expect(app.rows("Input")).toHaveCount(1);
    await app.drop("levels.txt", LINES);
    await app.button("Replace levels.txt").click();
    await expect(page.getByRole("combobox", { name: "Pace" })).toHaveValue("burst");
    await expect(printed(app)).toHaveText(["kiel: 58 cm", "kiel: 61 cm"]);
    await app.button("Try a row a second").click();
    await expect(printed(app)).toHaveText(["kiel: 52 cm", "kiel: 61 cm"]);
    await app.marks(/^Row 3,/).press("Alt+ArrowRight");
    await expect(app.rows("Input").last()).toContainText("kiel,7,58");
  },
);

test(
  "arguments reach main, System.out is in Output, and a link and an embed have both",
  SWEEP,
  async ({ app, otherProfile }) => {
    const body = `String who = ParameterTool.fromArgs(args).get("who", "nobody");
    System.out.print("For "); System.out.println(who); System.err.println("aside");
    env.fromElements(1.0).map(n -> { System.out.println("saw " + n); return n * 2; }).print("twice");`;
    await app.openFiles({ "Demo.java": jobOf(body) });
    await expect(printed(app)).toHaveText(["For nobody", "saw 1.0", "twice> 2.0"]);
    await app.choose("File", "Program arguments");
    await app.dialog.getByRole("textbox").fill('--who "Ann Lee');
    await app.button("Save").click();
    await expect(app.dialog.getByRole("alert")).toHaveText("A quote is not closed.");
    await app.dialog.getByRole("textbox").fill('--who "Ann Lee"');
    await app.button("Save").click();
    await expect(printed(app).first()).toHaveText("For Ann Lee");
    await app.page.getByRole("tab", { name: /^Console/ }).click();
    await expect(app.page.getByRole("log")).toHaveText("aside");

    const embed = await visit(otherProfile, (await app.shareLink()).replace("#", "#embed=timeline,output&"));
    await expect(printed(embed)).toHaveText(["For Ann Lee", "saw 1.0", "twice> 2.0"]);
  },
);

test("a main that runs no job shows what it printed", SWEEP, async ({ app }) => {
  await app.openFiles({ "Demo.java": programOf("System.out.println(7 / 2);") });
  await expect(app.region("What the program printed")).toHaveText("3");
});

test("the preview writes Java for a file", SWEEP, async ({ app }) => {
  await app.pick(
    "taps.csv",
    "gate,time\nnorth,2026-03-01 12:00:01\nnorth,2026-03-01 12:00:02\nsouth,2026-03-01 12:00:09\n",
  );
  await app.dialog.getByRole("combobox", { name: /language/i }).selectOption("Java");
  await app.createPipeline();
  await expect(app.language).toHaveValue("java");
  await expect(app.marks(/^Row/)).toHaveCount(3);
});

test.describe("in Chinese", () => {
  test.use({ locale: "zh-CN" });

  test("advice is in Java's words", SWEEP, async ({ page }) => {
    await page.goto("./");
    const lines = Array.from({ length: 12 }, (_, row) => `kiel,${300 - 20 * row},1\n`).join("");
    const files = Object.entries({ "TideWindows.java": FROM_FILE, "Reading.java": READING, "levels.txt": lines });
    await page
      .getByLabel("添加文件")
      .setInputFiles(files.map(([name, text]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) })));
    await page.getByRole("button", { name: "改为每秒一行" }).click();
    await expect(page.getByRole("article", { name: "输入是按时间倒序排列的" })).toContainText(
      "forBoundedOutOfOrderness 的 Duration",
    );
  });
});
