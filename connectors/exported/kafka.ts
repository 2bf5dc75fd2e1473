// Kafka's part of the job that `flink.spec.ts` runs here and on Flink. Each run writes to topics named after it.
import { createTopic, expect, produce } from "../systems.ts";

export async function prepare(runs) {
  await createTopic("gauges", 3);
  await produce("gauges", [
    [0, 500, { port: "skipped", level: { cm: 9 } }],
    [0, 1000, { port: "青岛's", level: { cm: 120 } }],
    [0, 2000, { port: "青岛's", level: { cm: "35" } }],
    [0, 7000, { port: "Kiel" }],
    [1, 600, { port: "skipped" }],
    [1, 6000, { port: "Kiel", level: { cm: 4 } }],
  ]);
  for (const run of runs) await createTopic(run, 1);
}

export const job = (run) => `const readings = env.fromSource(
  KafkaSource.of("events", { topic: "gauges", from: { offset: 1 }, to: "latest", columns: ["port", { name: "level.cm", type: Types.LONG, default: 0 }] }),
  WatermarkStrategy.forMonotonousTimestamps());
readings.map((row) => ({ port: row.getFieldAs<string>("port"), cm: row.getFieldAs<number>("level.cm") }))
  .keyBy("port").window(TumblingEventTimeWindows.of(5000)).sum("cm")
  .sinkTo(KafkaSink.of("events", { topic: "${run}", key: (total) => total.port }));`;

/** A flat list, which is empty until the run has been. */
export const written = (run, valuesOf) =>
  valuesOf(
    `read(KafkaSource.of("events", { topic: "${run}", format: "text", columns: ["key", "value", "$timestamp"] })).print();`,
  );

export function check(messages) {
  expect(messages.map(({ value }) => value)).toEqual(['{"port":"青岛\'s","cm":155}', '{"port":"Kiel","cm":4}']);
}
