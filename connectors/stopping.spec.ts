// These tests stop the servers, so they come after all the others.
import { createTopic, documentsIn, expect, redisCall, sql, test, withAdmin } from "./systems.ts";

const SINKS = {
  shop: {
    sink: `MySqlSink.of("shop", { table: "endless", retries: 2 })`,
    prepare: () => sql("CREATE TABLE endless (n BIGINT)"),
    count: async () => (await sql("SELECT COUNT(*) AS n FROM endless"))[0].n,
  },
  cache: {
    sink: `RedisSink.of("cache", { command: "RPUSH", key: "endless", retries: 2 })`,
    count: () => redisCall(["LLEN", "endless"]),
  },
  search: {
    sink: `ElasticsearchSink.of("search", { index: "endless", retries: 2 })`,
    count: async () => Object.keys(await documentsIn("endless")).length,
  },
  events: {
    sink: `KafkaSink.of("events", { topic: "endless", retries: 2 })`,
    prepare: () => createTopic("endless", 1),
    count: () => withAdmin(async (admin) => Number((await admin.fetchTopicOffsets("endless"))[0].high)),
  },
};

for (const [name, { sink, prepare, count }] of Object.entries(SINKS)) {
  test(`${name} stops in the middle of a run, which ends with an account of its records`, async ({ start }) => {
    await prepare?.();
    const { ended } = start(`env.fromSequence(1, 1e9).map((n) => ({ n })).sinkTo(${sink});`);
    let seen = 0;
    await expect(async () => expect((seen = await count())).toBeGreaterThan(600)).toPass();
    process.kill(Number(process.env[`TIDEMARK_PID_${name.toUpperCase()}`]), "SIGKILL");

    const { status, stderr } = await ended;
    expect(status).toBe(1);
    expect(stderr).toContain(`(${name}) failed`);
    expect(stderr).not.toContain("127.0.0.1");
    const [written, unknown] = [/(\d+) written/, /(\d+) sent with no answer/].map((part) =>
      Number(part.exec(stderr)?.[1] ?? 0),
    );
    expect(written + unknown, stderr).toBeGreaterThanOrEqual(seen);
    expect(unknown).toBeLessThanOrEqual(500);
    expect(stderr).toContain(`at this sink: ${written + 1}–`);
  });
}
