import { expectNoSeriousViolation } from "./axe.ts";
import { boxOf, expect, test, visit } from "./playground.ts";

const graph = (app) => app.region("Job graph");
const node = (app, name) => graph(app).getByRole("button", { name: new RegExp(`^${name}, parallelism`) });

// Partition 1 stops at 12 s, and the last row is too late for its window.
const JOB = `const { PartitionedSource } = tidemark;
  const rows = [[0, 1], [1, 2], [1, 12], [0, 13], [0, 0], [0, 25], [0, 3]];
  const strategy = WatermarkStrategy.forMonotonousTimestamps().withTimestampAssigner((r) => r[1] * 1000);
  const clicks = env.fromSource(PartitionedSource.of(rows, { partitions: 2, partition: (r) => r[0], bounded: false }), strategy);
  const views = env.fromSource(PartitionedSource.of([[0, 40]], { partitions: 1, bounded: false }), strategy);
  clicks.filter((r) => r[1] > 0).union(views).keyBy(() => "k")
    .window(TumblingEventTimeWindows.of(10000)).sum(1).name("total").setParallelism(2).print();`;

test("nodes show their figures at the playhead, and the paths of the watermark and of a record", async ({
  app,
  page,
}) => {
  await app.run(JOB);
  await expect(node(app, "filter")).toContainText("7 in, 6 out");
  await expect(node(app, "total")).toContainText(/7 in, 1 out1 dropped11.999 s3 windows/);
  await expect(node(app, "total")).toHaveAccessibleDescription(/Rows by subtask: (0 \/ 7|7 \/ 0)/);
  await expect(node(app, "clicks")).toContainText("held by partition 1");
  await expect(node(app, "filter")).toHaveAccessibleDescription(/holds back the watermark of total/);
  await expect(node(app, "views")).not.toHaveAccessibleDescription(/held back|holds back/);

  await app.rows("Input").nth(4).click();
  await expect(node(app, "filter")).toHaveAccessibleDescription(/path of the chosen record/);
  await expect(node(app, "total")).not.toHaveAccessibleDescription(/path of the chosen record/);
  await expectNoSeriousViolation(page, "light", ".job-graph");

  await app.button("Go to the start").click();
  await expect(node(app, "total")).toContainText("0 in, 0 out");
  await expect(graph(app)).not.toContainText("held by");

  await expect(graph(app)).not.toContainText("inferred");
  await app.button("Show the types on the edges").click();
  await expect(graph(app)).toContainText("Tuple2inferred");
});

test("twenty operators are in sight, and the graph zooms, pans and follows the choice", async ({ app, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await app.run(`let s = env.fromSequence(1, 5);
    for (let i = 1; i <= 15; i++) {
      s = s.map((n) => n).name("step " + i);
      if (i % 5 === 0) s.print("after " + i);
    }
    s.print("last");`);
  const nodes = await graph(app)
    .getByRole("button", { name: /parallelism/ })
    .all();
  expect(nodes).toHaveLength(20);
  for (const each of nodes) await expect(each).toBeInViewport({ ratio: 0.99 });
  expect((await boxOf(app.region("Timeline"))).height).toBeGreaterThan(440);

  const [first, last] = [node(app, "fromSequence"), node(app, "print · last")];
  await first.click();
  for (const key of "+++") await page.keyboard.press(key);
  await last.focus();
  await expect(last).toBeInViewport({ ratio: 0.99 });
  await expect(first).not.toBeInViewport();
  await page.keyboard.press("Enter");

  const { x, y } = await boxOf(last);
  await page.mouse.move(x + 20, y + 20);
  await page.mouse.down();
  await page.mouse.move(x + 20, y + 60, { steps: 2 });
  await page.mouse.up();
  expect((await boxOf(last)).y).toBeGreaterThan(y + 30);
  await app.button("Fit the graph (0)").click();
  for (const each of [first, last]) await expect(each).toBeInViewport({ ratio: 0.99 });

  await page.setViewportSize({ width: 340, height: 600 });
  await expect(last).toBeInViewport({ ratio: 0.99 });
  await expect(first).not.toBeInViewport();
});

test("the State tab has the size of the state, and says when it expires", async ({ app, page }) => {
  await app.run(`const { KeyedProcessFunction, StateTtlConfig, ValueStateDescriptor } = tidemark;
    class Last extends KeyedProcessFunction {
      open() {
        const descriptor = new ValueStateDescriptor("last");
        descriptor.enableTimeToLive(StateTtlConfig.newBuilder(2500).build());
        this.last = this.getRuntimeContext().getState(descriptor);
      }
      processElement(r) { this.last.update(r); }
    }
    env.enableCheckpointing(1000).fromData([..."abbb"]).keyBy((r) => r).process(new Last()).print();`);
  await page.getByRole("tab", { name: "State" }).click();
  await expect(page.getByRole("img", { name: "entries in keyed state: 2 now, and at most 2" })).toBeVisible();
  await expect(page.getByRole("img", { name: /^bytes at the last checkpoint: \d+ now/ })).toBeVisible();
  await expect(app.region("Key a")).toContainText("expired at 2.5 s on the clock");
  await expect(app.region("Key b")).toContainText("expires at 5.5 s on the clock");

  await app.example("Four records, four fates");
  await page.getByRole("tab", { name: "State" }).click();
  await expect(app.region("Key b")).toContainText("cleaned upat watermark 24.999 s");

  await app.run(`env.fromSequence(100, 129).map((n) => ["k" + n, 1]).keyBy((r) => r[0]).sum(1).print();`);
  await page.getByRole("tab", { name: "State" }).click();
  const keys = page.getByRole("region", { name: /^Key k/ });
  await expect(keys).toHaveCount(20);
  await page.getByRole("searchbox", { name: "Search the keys" }).fill("k129");
  await expect(keys).toHaveText([/^Key k129/]);
});

test("a lesson's open question leaves the figures out", async ({ context }) => {
  const app = await visit(context, "./#lesson=watermarks&step=3");
  await expect(graph(app)).toContainText("watermarks");
  await expect(graph(app)).not.toContainText(/\d in|\d out/);
  await app.page.getByRole("group", { name: "Your answer" }).getByRole("button").first().click();
  await expect(graph(app)).toContainText(/\d in, \d out/);
});
