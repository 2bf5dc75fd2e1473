// Statistics of each metric of each device. A message holds a batch of readings.
import { Duration, SlidingEventTimeWindows, StreamExecutionEnvironment, WatermarkStrategy } from "tidemark";

type Batch = { topic: string; readings: Array<{ t: number; values: Record<string, number | null> }> };
type Sample = { device: string; metric: string; value: number; ts: number };

function safeParse<T>(text: string): T | null {
  try {
    return JSON.parse(text) as T;
  } catch {
    return null;
  }
}

const env = StreamExecutionEnvironment.getExecutionEnvironment();
env
  .fromElements(
    '{"topic":"plant/1/dev%207","readings":[{"t":1700000000,"values":{"temp":21.5,"rpm":900}},{"t":1700000020,"values":{"temp":22,"rpm":null}}]}',
    '{"topic":"plant/1/dev%207","readings":[{"t":1700000045,"values":{"temp":35.25}}]}',
    '{"topic":"plant/1/de',
  )
  .map((text) => safeParse<Batch>(text))
  .filter((batch) => batch !== null)
  .flatMap<Sample>((batch, out) => {
    const device = decodeURIComponent(batch!.topic.split("/").pop()!);
    for (const { t, values } of batch!.readings) {
      Object.entries(values).forEach(([metric, value]) => {
        if (value !== null && Number.isFinite(value)) out.collect({ device, metric, value, ts: t * 1000 });
      });
    }
  })
  .assignTimestampsAndWatermarks(WatermarkStrategy.forMonotonousTimestamps<Sample>().withTimestampAssigner((s) => s.ts))
  .keyBy((s) => s.device + "/" + s.metric)
  .window(SlidingEventTimeWindows.of(Duration.ofSeconds(60), Duration.ofSeconds(30)))
  .process((key, ctx, samples, out) => {
    const values = samples.map((s) => s.value).sort((a, b) => a - b);
    const mean = values.reduce((a, b) => a + b) / values.length;
    const deviation = Math.sqrt(values.reduce((sum, v) => sum + (v - mean) ** 2, 0) / values.length);
    out.collect({
      key,
      end: new Date(ctx.window().getEnd()).toJSON(),
      range: [Math.min(...values), Math.max(...values)],
      p95: values[Math.min(values.length - 1, Math.floor(values.length * 0.95))],
      deviation: Number(deviation.toFixed(2)),
    });
  })
  .map((stats) => JSON.stringify(stats, null, 2))
  .print();
env.execute();
