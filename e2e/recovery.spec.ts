import { expectNoSeriousViolation } from "./axe.ts";
import { boxOf, expect, scriptOf, test, visit } from "./playground.ts";

const SUMS = (before = "", uid = '.uid("sums")') => `env.enableCheckpointing(2000);
  env.fromData([..."abcdabcd"]).uid("letters")${before}.map((k) => [k, 1]).keyBy((r) => r[0]).sum(1)${uid}.print();`;

const failure = (page) => page.getByRole("slider", { name: "Failure 1" });
const showTab = (page, name) => page.getByRole("tab", { name }).click();

test("a failure is drawn, explained, marked in the output and compared", async ({ app, page }) => {
  await app.example("A crash and a replay");
  const why = app.region("Why");
  await expect(why.getByRole("group", { name: /balance/i })).toHaveText(
    "12 rows = 10 in results + 2 undone by a failure",
  );
  await expect(why.getByRole("article", { name: "The restart let a late row count" })).toContainText(
    "Row 6 was too late",
  );
  await expect(why.getByRole("article", { name: "Results reached the sink twice" })).toBeVisible();

  await app
    .marks(/^Row 6,/)
    .last()
    .click();
  await expect(why.getByRole("list", { name: "In each attempt" }).getByRole("listitem")).toHaveText([
    /Attempt 1, read at 5 s.*dropped, undone/,
    /Attempt 2, read at 7 s.*counted/,
  ]);

  await expect(app.rows("Output").filter({ hasText: "undone" })).toHaveCount(1);
  await expect(app.rows("Output").filter({ hasText: "repeat" })).toHaveCount(1);
  await page.getByRole("switch", { name: /transactional sink/ }).check();
  await expect(app.rows("Output")).toHaveText([
    /^2 s\s*4 s/,
    /^7.2 s\s*8 s/,
    /^7.2 s\s*8 s/,
    /at the end/,
    /at the end/,
  ]);

  await app.marks(/^checkpoint 1$/).click();
  await expect(page.getByRole("table", { name: "What the checkpoint holds" }).getByRole("row")).toHaveText([
    /fromData.*5 rows read\d+ B/,
    /1 key; 1 window; 1 timer\d+ B/,
    /In all\d+ B/,
  ]);
  await expectNoSeriousViolation(page, "light");
  await app.button("Compare with the run that did not fail").click();
  await expect(why).toContainText(/Row 6 dropped → counted/);
});

test("a failure is added at the playhead, dragged, shared, undone and removed", async ({ app, page, otherProfile }) => {
  await app.run(SUMS());
  await app.button("Go to the start").click();
  const playhead = page.getByRole("slider", { name: "Playhead" });
  while (!(await playhead.getAttribute("aria-valuetext")).startsWith("3 s")) await app.button("Step forward").click();
  await app.button("Fail here").click();
  await expect(app.marks(/^Failed at 3 s · back to checkpoint 1/)).toBeVisible();

  const { x, y } = await boxOf(failure(page));
  await page.mouse.move(x + 10, y + 10);
  await page.mouse.down();
  await page.mouse.move(x + 60, y + 10);
  await page.mouse.move(x + 150, y + 10);
  await page.mouse.up();
  await expect(app.marks(/^Failed at 5.* back to checkpoint 2/)).toBeVisible();
  const shared = await visit(otherProfile, await app.shareLink());
  await expect(shared.marks(/^Failed at 5.* back to checkpoint 2/)).toBeVisible();

  await app.button("Undo").click();
  await expect(failure(page)).toHaveAttribute("aria-valuetext", "3 s");
  await failure(page).press("Home");
  await expect(app.region("Why").getByRole("article", { name: "There was no checkpoint yet" })).toBeVisible();
  await failure(page).press("Delete");
  await expect(app.marks(/^Failed at/)).toHaveCount(0);
  await expect(app.rows("Output")).toHaveCount(8);
});

test("a failure is dragged by its label in the plot", async ({ app, page }) => {
  await app.openWorkspace(scriptOf(SUMS()), { failAt: [5500] });
  const label = await boxOf(app.marks(/^Failed at 5.5 s/));
  const target = await boxOf(app.marks(/^Row 4,/));
  await page.mouse.move(label.x + 20, label.y + label.height / 2);
  await page.mouse.down();
  await page.mouse.move(label.x + 20, target.y + target.height, { steps: 4 });
  await page.mouse.up();
  await expect(app.marks(/^Failed at 3.* back to checkpoint 1/)).toBeVisible();
});

test("a savepoint is resumed at another parallelism, and with edited code", async ({ app, page }) => {
  await app.run(SUMS());
  for (let step = 0; step < 4; step++) await app.button("Step back").click();
  await showTab(page, "Recovery");
  await app.button("Take a savepoint at the playhead").click();
  await page.getByRole("combobox", { name: "Resume at parallelism" }).selectOption("2");
  await expect(app.region("Key groups of sum")).toContainText(/64 of 128 key groups move.*64–127: subtask 0 → 1/);

  await app.retype(SUMS("", '.uid("totals")'));
  await expect(app.failure).toContainText('The savepoint has state for sum, with the uid "sums"');
  await page.getByRole("checkbox", { name: "Allow state that is not restored" }).check();
  await showTab(page, /^Why/);
  await expect(app.region("Why").getByRole("article", { name: "State in the savepoint was dropped" })).toBeVisible();
});

test("a job in Java whose rows come at once is spread out, and gets checkpoints from a fix", async ({ app }) => {
  await app.openFiles({
    "Job.java": `import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
public class Job {
  public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    env.fromElements(1, 2, 3, 4, 5, 6, 7).keyBy(n -> 0).reduce((a, b) -> a + b).print();
    env.execute();
  }
}`,
  });
  await app.button("Fail here").click();
  await expect(app.marks("Failed at 5 s · back to the start")).toBeVisible();
  await app.button("Take a checkpoint every 2 s").click();
  await expect(app.marks("Failed at 5 s · back to checkpoint 2")).toBeVisible();
  await expect(app.rows("Output").filter({ hasText: "repeat" })).toHaveText([/21$/]);
});

test("what a failure undid is not written to another system unless that is asked for", async ({ app, page }) => {
  const code = scriptOf(`env.enableCheckpointing(2000);
    env.fromSequence(1, 6).map((n) => ({ n })).sinkTo(tidemark.MySqlSink.of("shop", { table: "numbers" }));`);
  await app.openWorkspace(code, { failAt: [3500] });
  await app.button("Review and write…").click();
  await expect(app.button("Write 6 records")).toBeVisible();
  await page.getByRole("checkbox", { name: "Also write the 1 record that a failure undid" }).check();
  await expect(app.button("Write 7 records")).toBeVisible();
});
