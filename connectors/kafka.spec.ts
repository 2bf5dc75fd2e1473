import { createTopic, documentsIn, expect, produce, redisCall, sql, test } from "./systems.ts";

const ODD = `潮's "x"`;
const counting = (
  options,
) => `env.fromSource(KafkaSource.of("events", ${options}), WatermarkStrategy.forMonotonousTimestamps())
  .map((row) => ({ user: row.getField("user"), n: 1 })).keyBy("user").window(TumblingEventTimeWindows.of(5000))
  .reduce((a, b) => ({ ...a, n: a.n + b.n }), (_, ctx, [sum], out) => out.collect({ ...sum, start: ctx.window().getStart() }))`;

test("a topic goes through a window into each sink", async ({ run, valuesOf }) => {
  await Promise.all([createTopic("clicks", 2), createTopic("counts", 2)]);
  await sql("CREATE TABLE counts (user VARCHAR(20), n INT, start BIGINT, PRIMARY KEY (user, start))");
  await produce("clicks", [
    [0, 1000, { user: ODD }],
    [1, 2000, { user: "bo" }],
    [0, 3000, { user: ODD }],
    [1, 6000, { user: "bo" }],
  ]);
  const { status, stderr } = await run(`const counts = ${counting('{ topic: "clicks", to: "latest" }')};
    const id = (count) => count.user + "@" + count.start;
    counts.sinkTo(MySqlSink.of("shop", { table: "counts", upsert: true }));
    counts.sinkTo(KafkaSink.of("events", { topic: "counts", key: (count) => count.user }));
    counts.sinkTo(ElasticsearchSink.of("search", { index: "计数", id }));
    counts.sinkTo(RedisSink.of("cache", { command: "SET", key: (count) => "n:" + id(count), value: (count) => count.n }));
    counts.sinkTo(RedisSink.of("cache", { command: "HSET", key: id, value: (count) => ({ ...count, none: null }) }));
    counts.sinkTo(RedisSink.of("cache", { command: "RPUSH", key: "计数" }));
    counts.sinkTo(RedisSink.of("cache", { command: "XADD", key: "stream" }));`);
  expect(stderr.match(/: 3 written\.\n/g), stderr).toHaveLength(7);
  expect(status).toBe(0);

  const counts = [
    { user: ODD, n: 2, start: 0 },
    { user: "bo", n: 1, start: 0 },
    { user: "bo", n: 1, start: 5000 },
  ];
  expect(await sql("SELECT * FROM counts ORDER BY start, n DESC")).toEqual(counts);
  expect(await documentsIn("计数")).toEqual(
    Object.fromEntries(counts.map((count) => [`${count.user}@${count.start}`, count])),
  );
  expect(await redisCall(["GET", `n:${ODD}@0`])).toBe("2");
  expect(await redisCall(["HGETALL", `${ODD}@0`])).toEqual(["user", ODD, "n", "2", "start", "0"]);
  expect((await redisCall(["LRANGE", "计数", "0", "-1"])).map((each) => JSON.parse(each))).toEqual(counts);
  expect((await redisCall(["XRANGE", "stream", "-", "+"])).map(([, fields]) => fields[1])).toEqual([ODD, "bo", "bo"]);
  const sent = await valuesOf(
    `read(KafkaSource.of("events", { topic: "counts", columns: ["$key", "$timestamp", "n"] })).print();`,
  );
  expect(sent).toHaveLength(3);
  expect(sent).toEqual(
    expect.arrayContaining(counts.map(({ user, n, start }) => ({ $key: user, $timestamp: start + 4999, n }))),
  );
});

test("an empty partition holds the watermark back, as in production", async ({ run }) => {
  await createTopic("gappy", 3);
  await produce(
    "gappy",
    [0, 1].flatMap((partition) => [1000, 9000].map((ts) => [partition, ts, { user: "ann" }])),
  );
  const { values, stderr } = await run(`${counting('{ topic: "gappy" }')}.print();`, ["--explain"]);
  expect(values).toEqual([]);
  expect(stderr).toMatch(/partition 2/i);
});

test("every compression is read", async ({ valuesOf }) => {
  const codecs = ["gzip", "snappy", "lz4", "zstd"];
  const records = Array.from({ length: 900 }, (_, n) => [0, n + 1, { n, text: `潮 ${n} `.repeat(20) }]);
  await Promise.all(
    codecs.map((codec) => createTopic(codec, 1, { "compression.type": codec }).then(() => produce(codec, records))),
  );
  const values = await valuesOf(
    codecs.map((codec) => `read(KafkaSource.of("events", { topic: "${codec}" })).print();`).join("\n"),
  );
  expect(values).toEqual(records.flatMap(([, , value]) => codecs.map(() => value)));
});

test("a message that is not JSON, and a topic that is not there, are named", async ({ run }) => {
  await createTopic("dirty", 1);
  await produce("dirty", [
    [0, 1, { n: 1 }],
    [0, 2, null],
    [0, 3, "oops"],
  ]);
  expect((await run(`read(KafkaSource.of("events", { topic: "dirty" })).print();`)).stderr).toContain(
    'partition 0, offset 2, "oops", is no JSON object',
  );
  expect((await run(`read(KafkaSource.of("events", { topic: "absent" })).print();`)).stderr).toContain(
    "There is no topic absent.",
  );
  expect((await run(`env.fromElements(1).sinkTo(KafkaSink.of("events", { topic: "absent" }));`)).stderr).toContain(
    "There is no topic absent.",
  );
});

test("a topic is followed on the wall clock until Ctrl-C", async ({ start }) => {
  await createTopic("live", 2);
  await produce("live", [[0, 1000, { user: "ann" }]]);
  const { child, results, ended } = start(
    `env.setParallelism(2); const counts = ${counting('{ topic: "live" }')};
    counts.print("event time"); counts.sinkTo(RedisSink.of("cache", { command: "RPUSH", key: "live" }));
    counts.windowAll(TumblingProcessingTimeWindows.of(300)).sum("n").print("wall clock");`,
    ["--follow", "--workers", "2"],
  );
  await produce("live", [
    [1, 2000, { user: "ann", extra: true }],
    [0, 6000, { user: "ann" }],
    [1, 7000, { user: "ann" }],
  ]);
  await expect
    .poll(() => results().map(({ sink, value }) => [sink, value.n]))
    .toEqual([
      ["event time", 2],
      ["wall clock", 2],
    ]);
  expect(results()[1].timestamp).toBeGreaterThan(Date.now() - 3_600_000);
  child.kill("SIGINT");
  expect(await ended).toMatchObject({ status: 0, stderr: "job.ts:6: RPUSH: 1 written.\n" });
  expect(await redisCall(["LLEN", "live"])).toBe(1);
});
