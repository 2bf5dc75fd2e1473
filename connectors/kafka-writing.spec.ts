import { startRelay } from "./kafka-topics.ts";
import { createTopic, expect, test } from "./systems.ts";

/** Of two partitions, the key "a" goes to 0 and "d" to 1. */
const sending = (topic, records, options = "") =>
  `env.fromData(${JSON.stringify(records)}, { arrival: () => 0 })
    .sinkTo(KafkaSink.of("events", { topic: "${topic}", key: (r) => r.key, value: (r) => r.value, ${options} }));`;

async function partitionsOf(valuesOf, topic) {
  const rows = await valuesOf(
    `read(KafkaSource.of("events", { topic: "${topic}", format: "text", columns: ["$partition", "$offset", "value"] })).print();`,
  );
  rows.sort((a, b) => a.$offset - b.$offset);
  return [0, 1].map((partition) => rows.filter((row) => row.$partition === partition).map(({ value }) => value));
}

test("a timestamp that one partition refuses is not sent again, nor are the other's records", async ({
  run,
  valuesOf,
}) => {
  await createTopic("ahead", 2);
  let requests = 0;
  const { env } = await startRelay(() => void requests++);
  const ahead = Date.now() + 2 * 3_600_000;
  const records = [
    { key: "a", value: "taken", at: 1000 },
    { key: "d", value: "beside it", at: 1000 },
    { key: "d", value: "ahead", at: ahead },
  ];
  const { status, stderr } = await run(sending("ahead", records, "timestamp: (r) => r.at"), [], env);
  expect(stderr).toContain(
    `1 written, 2 not written. Not known to be written, by their order at this sink: 2–3. Writing to Kafka (events) failed. Partition 1 answered INVALID_TIMESTAMP. A message has the timestamp ${new Date(ahead).toISOString()}`,
  );
  expect(stderr).toContain('timestamp: "now"');
  expect([status, requests]).toEqual([1, 1]);
  expect(await partitionsOf(valuesOf, "ahead")).toEqual([["taken"], []]);
});

test("a message has its record's timestamp, the time of sending, or a function's", async ({ run, valuesOf }) => {
  await createTopic("stamped", 1);
  const before = Date.now();
  const options = {
    record: "",
    now: 'timestamp: "now"',
    given: "timestamp: (at) => new Date(at - 5000)",
    clock: "timestamp: () => Date.now()",
  };
  const { stderr } =
    await run(`const times = env.fromElements(5000, 1e12, 20000).assignTimestampsAndWatermarks(WatermarkStrategy.forMonotonousTimestamps().withTimestampAssigner((at) => at));
    ${Object.entries(options)
      .map(
        ([name, option]) =>
          `times.sinkTo(KafkaSink.of("events", { topic: "stamped", key: () => "${name}", ${option} }));`,
      )
      .join("\n")}`);
  const rows = await valuesOf(
    `read(KafkaSource.of("events", { topic: "stamped", format: "text", columns: ["key", "$timestamp"], arrival: () => 0 })).print();`,
  );
  expect(stderr).toMatch(
    /^(.*: 3 written\.\n){3}.*: 3 written\. .*simulated clock, which showed 1970.*timestamp: "now".*\n$/,
  );
  const timesOf = (name) => rows.filter(({ key }) => key === name).map(({ $timestamp }) => $timestamp);
  expect(timesOf("record")).toEqual([5000, 1e12, 20000]);
  expect(timesOf("given")).toEqual([0, 1e12 - 5000, 15000]);
  expect(timesOf("now").filter((time) => time >= before && time <= Date.now())).toHaveLength(3);
});

test("only a partition whose refusal may pass is sent to again, and it keeps its order", async ({ run, valuesOf }) => {
  await createTopic("damaged", 2);
  let faults = 2;
  // The broker finds that the checksum of this one batch is wrong.
  const { env } = await startRelay((request) => {
    if (request.includes("d1") && faults-- > 0) request.write("XX", request.indexOf("d1"));
  });
  const records = ["a1", "d1", "d2", "a2", "d3", "a3"].map((value) => ({ key: value[0], value }));
  const { stderr } = await run(sending("damaged", records, "batchSize: 3"), [], env);
  expect([stderr, faults]).toEqual(["job.ts:4: damaged: 6 written.\n", -1]);
  expect(await partitionsOf(valuesOf, "damaged")).toEqual([
    ["a1", "a2", "a3"],
    ["d1", "d2", "d3"],
  ]);
});

test("records whose answer is lost are sent again, to the same partitions, and that is said", async ({
  run,
  valuesOf,
}) => {
  await createTopic("unanswered", 2);
  let requests = 0;
  const { env } = await startRelay(() => (requests++ === 0 ? "unanswered" : undefined));
  const { stderr } = await run(sending("unanswered", [{ value: "1" }, { value: "2" }, { value: "3" }]), [], env);
  expect(stderr).toContain("3 written. Some were sent again after no answer");
  expect((await partitionsOf(valuesOf, "unanswered")).sort()).toEqual([
    ["1", "3", "1", "3"],
    ["2", "2"],
  ]);
});

test("a batch that is too large is halved, and a message that is too large or needs a key is named", async ({
  run,
  valuesOf,
}) => {
  await Promise.all([
    createTopic("narrow", 2, { "max.message.bytes": "300" }),
    createTopic("keyed", 1, { "cleanup.policy": "compact" }),
  ]);
  const values = [100, 101, 102, 400, 103].map((length) => "x".repeat(length));
  const records = values.map((value) => ({ key: "a", value }));
  const large = await run(sending("narrow", records));
  const keyless = await run(sending("keyed", [{ value: "v" }]));
  expect(large.stderr).toMatch(/3 written, 2 not written\. .* Record 4: .*MESSAGE_TOO_LARGE.*max\.message\.bytes/);
  expect(await partitionsOf(valuesOf, "narrow")).toEqual([values.slice(0, 3), []]);
  expect(keyless.stderr).toMatch(/0 written, 1 not written\. .*INVALID_RECORD.*Give KafkaSink the option key/);
});
