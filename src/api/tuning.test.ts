import { expect, test } from "vitest";
import { printed, run } from "../testing/run.ts";

test("tuning calls are accepted, each with one note at its line", async () => {
  const { job, printed } = await run(`env.setStateBackend(new EmbeddedRocksDBStateBackend(true));
    env.getConfig().getSerializerConfig().registerKryoType(Map).enableForceKryo();
    env.getCheckpointConfig().setCheckpointStorage(new FileSystemCheckpointStorage("s3://bucket"));
    env.fromElements(1).setDescription("one").slotSharingGroup("a")
      .print().slotSharingGroup("b").setUidHash("0");`);
  expect(printed).toEqual(["1"]);
  expect(job.ignoredSettings.map(({ setting, line }) => `${line} ${setting}`)).toEqual([
    "1 setStateBackend",
    "2 registerKryoType",
    "2 enableForceKryo",
    "3 setCheckpointStorage",
    "4 setDescription",
    "4 slotSharingGroup",
    "5 setUidHash",
  ]);
});

test("a configuration's options take effect, or get a note at the line that set them", async () => {
  const { job } = await run(`const options = Configuration.fromMap({ "parallelism.default": "3" });
    options.set("pipeline.auto-watermark-interval", Duration.ofSeconds(2)).set("rest.port", 8081);
    env.configure(options); env.fromSequence(1, 3).print();`);
  expect([job.operators[1].parallelism, job.watermarkInterval]).toEqual([3, 2000]);
  expect(job.ignoredSettings).toEqual([{ setting: "rest.port", line: 2 }]);
});

test.each([
  [`env.configure(new Configuration().set("parallelism.default", "two"))`, /such as 4, not "two"/],
  [`env.configure(new Configuration().set("execution.runtime-mode", "batch"))`, /BATCH/],
  [`env.configure({ "rest.port": 1 })`, /Expected a Configuration/],
  [`env.setRuntimeMode(RuntimeExecutionMode.AUTOMATIC)`, /sources are bounded/],
])("%s is refused", async (call, message) => {
  expect((await run(`${call}; env.fromElements(1).print();`)).failure.message).toMatch(message);
});

test("the automatic mode streams if a source is unbounded", async () => {
  const body = "env.setRuntimeMode(RuntimeExecutionMode.AUTOMATIC); env.addSource((ctx) => ctx.collect(1)).print();";
  expect(await printed(body)).toEqual(["1"]);
});

test("metrics and accumulators count in each subtask, with one note for all", async () => {
  const { printed, logged } = await run(`class Counting extends RichMapFunction {
      total = new LongCounter();
      open() {
        this.calls = this.getRuntimeContext().getMetricGroup().addGroup("own").counter("calls");
        this.getRuntimeContext().addAccumulator("total", this.total);
      }
      map(n) { this.calls.inc(); this.total.add(n); return [this.calls.getCount(), this.total.getLocalValue()].join(); }
    }
    env.setParallelism(2); env.fromSequence(1, 4).map(new Counting()).print();`);
  expect(printed).toEqual(["1> 1,1", "1> 2,3", "2> 1,3", "2> 2,7"]);
  expect(logged).toEqual([expect.stringMatching(/metrics of map/), expect.stringMatching(/accumulators of map/)]);
});
