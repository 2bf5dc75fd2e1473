import { expect, test } from "./playground.ts";

const SWEEP = { tag: "@sweep" };

const jobOf = (body) => `public class Job { public static void main(String[] args) throws Exception {
  var env = StreamExecutionEnvironment.getExecutionEnvironment();
  ${body}
  env.execute();
} }`;

const printed = (app) => app.rows("Output").locator("[role=gridcell]:nth-child(2)");

test(
  "a source that neither ends nor sleeps is cut off, and its sink shows what it would send",
  SWEEP,
  async ({ app, page }) => {
    await app.openFiles({
      "Job.java": jobOf(`env.addSource(new SourceFunction<Long>() {
        public void run(SourceContext<Long> out) { for (long n = 1; ; n++) out.collect(n); }
        public void cancel() {}
      }).countWindowAll(500).reduce(Math::max).map(n -> "up to " + n)
      .addSink(new FlinkKafkaProducer<>("broker:9092", "peaks", new SimpleStringSchema()));`),
    });
    await expect(printed(app)).toHaveText([/up to 500/, /up to 1000/]);
    await page.getByRole("tab", { name: "Console" }).click();
    await expect(app.region("Output")).toContainText("cut off after 1000 records");
  },
);

test("a program reads its settings from a file of the workspace", SWEEP, async ({ app }) => {
  await app.openFiles({
    "Job.java":
      jobOf(`var settings = ParameterTool.fromPropertiesFile(Job.class.getResourceAsStream("/job.properties"));
      env.fromSequence(1, settings.getInt("count")).print();`),
    "job.properties": "count = 2\n",
  });
  await expect(printed(app)).toHaveText(["1", "2"]);
});
