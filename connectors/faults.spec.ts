import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { documentsIn, expect, redisCall, test, urlOf } from "./systems.ts";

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
  writeFileSync(join(folder, "tidemark.connections.json"), `\ufeff{\r\n"from-file": "${urlOf("cache")}"\r\n}\r\n`);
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
