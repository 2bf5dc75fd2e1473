import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { redis } from "./servers/redis.ts";
import { documentsIn, expect, redisCall, sql, test, urlOf } from "./systems.ts";

const USES = {
  shop: [`read(MySqlSource.of("shop", { table: "any" })).print();`, /Access denied/],
  logs: [`read(MongoSource.of("logs", { collection: "any" })).print();`, /Authentication failed/],
  events: [`read(KafkaSource.of("events", { topic: "any" })).print();`, /Invalid username or password/],
  cache: [`env.fromElements(1).sinkTo(RedisSink.of("cache", { command: "SET", key: "any" }));`, /WRONGPASS/],
};

for (const [name, [body, cause]] of Object.entries(USES)) {
  test(`a wrong password for ${name} is said plainly, and is not repeated`, async ({ run }) => {
    const url = urlOf(name).replace(/:[^:]*@/, ":guessed@");
    const { status, stderr } = await run(body, [], { [`TIDEMARK_CONNECTION_${name.toUpperCase()}`]: url });
    expect(status).toBe(1);
    expect(stderr).toMatch(new RegExp(`^job.ts:[23]: .* \\(${name}\\) failed`));
    expect(stderr).toMatch(cause);
    expect(stderr).not.toMatch(/guessed|127\.0\.0\.1/);
  });
}

test("a connection comes from a file, as an editor on Windows saves it", async ({ folder, run }) => {
  const body = `env.fromElements("v").sinkTo(RedisSink.of("from-file", { command: "SET", key: "filed" }));`;
  expect((await run(body)).stderr).toContain(
    "Add it to tidemark.connections.json, or set TIDEMARK_CONNECTION_FROM_FILE.",
  );
  writeFileSync(
    join(folder, "tidemark.connections.json"),
    `\ufeff{\r\n// Staging\r\n"from-file": "${urlOf("cache")}",\r\n}\r\n`,
  );
  expect((await run(body)).status).toBe(0);
  expect(await redisCall(["GET", "filed"])).toBe("v");
});

test("each item of a bulk request is checked", async ({ run }) => {
  const { status, stderr } =
    await run(`env.fromData([{ id: 1, n: 1 }, { id: 2, n: "two" }, { id: 3, n: 3 }], { arrival: () => 0 })
    .sinkTo(ElasticsearchSink.of("search", { index: "strict", id: (each) => each.id }));`);
  expect(status).toBe(1);
  expect(stderr).toMatch(/2 written, 1 not written\. .*: 2\. Record 2: .*mapper_parsing_exception/);
  expect(Object.keys(await documentsIn("strict")).sort()).toEqual(["1", "3"]);
});

test("a command that Redis refuses, and a record that it has no form for, are named", async ({ run }) => {
  await redisCall(["SET", "taken", "text"]);
  const pushing = (records) =>
    `env.fromData(${records}, { arrival: () => 0 }).sinkTo(RedisSink.of("cache", { command: "RPUSH", key: (r) => r.key, value: (r) => r.v }));`;
  expect((await run(pushing(`[{ key: "free", v: 1 }, { key: "taken", v: 2 }]`))).stderr).toMatch(
    /1 written, 1 not written.*Record 2: .*WRONGTYPE/,
  );
  expect(
    (await run(pushing(`[{ key: "free", v: 3 }, { key: "free", v: null }, { key: "free", v: 4 }]`))).stderr,
  ).toMatch(/1 written, 2 not written.*Record 2: .*Redis has no null/);
  expect(await redisCall(["LRANGE", "free", "0", "-1"])).toEqual(["1", "3"]);
});

test("a sink that is held up holds the run back, and one whose connection is cut carries on", async ({ start }) => {
  const server = await redis();
  try {
    // This is far more records than one turn of a worker gives.
    const count = 2_000_000;
    const ask = (...command) => redisCall(command, server.url);
    await ask("CLIENT", "PAUSE", "100000", "WRITE");
    const { ended, results } = start(
      `const numbers = env.fromSequence(1, ${count});
    numbers.filter((n) => n % 1000 === 0).print(); numbers.filter((n) => n % 100 === 0).sinkTo(RedisSink.of("cache", { command: "HSET", key: "all", value: (n) => ({ [n]: 1 }) }));`,
      ["--workers", "1"],
      { TIDEMARK_CONNECTION_CACHE: server.url },
    );
    await expect.poll(() => ask("INFO", "clients")).toContain("blocked_clients:1");
    await ask("CLIENT", "KILL", "TYPE", "normal");
    await expect.poll(() => ask("INFO", "clients")).toContain("blocked_clients:1");
    expect(results().length).toBeLessThan(count / 1000);
    await ask("CLIENT", "UNPAUSE");
    expect(await ended).toMatchObject({
      status: 0,
      stderr: expect.stringContaining(`${count / 100} written. Some were sent again`),
    });
    expect(await ask("HLEN", "all")).toBe(count / 100);
  } finally {
    await server.stop();
  }
});

test("a read that hears nothing says so, and goes on waiting", async ({ run }) => {
  const slow = `read(MySqlSource.of("shop", { query: "SELECT SLEEP(16) AS pause FROM seq_1_to_2 ORDER BY seq" })).print();`;
  expect(await run(slow)).toMatchObject({
    status: 0,
    values: [{ pause: 0 }, { pause: 0 }],
    stderr: expect.stringContaining("note: MySQL sent nothing for 30 s."),
  });
});

test("a server that goes away in the middle of a read fails it, and gives no part", async ({ start }) => {
  await sql("CREATE TABLE slow (n INT); INSERT INTO slow SELECT seq FROM seq_1_to_1000");
  const { ended } = start(
    `read(MySqlSource.of("shop", { query: "SELECT n, REPEAT('x', 20000) AS filler, SLEEP(0.1) AS pause FROM slow" })).print();`,
  );
  const reader = async () =>
    (await sql("SHOW FULL PROCESSLIST")).find(({ Info }) => Info?.startsWith("SELECT n, REPEAT"));
  await expect.poll(reader).toBeDefined();
  await sql("KILL CONNECTION ?", [(await reader()).Id]);
  expect(await ended).toMatchObject({
    status: 1,
    values: [],
    stderr: expect.stringContaining("Reading MySQL (shop) failed"),
  });
});
