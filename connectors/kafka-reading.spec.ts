import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { compactedTopic, startRelay, transactionalTopic } from "./kafka-topics.ts";
import { begin, createTopic, deleteBefore, expect, produce, test, withAdmin } from "./systems.ts";

const COMMITTED = 'isolation: "read_committed"';
const source = (topic, options = "") => `read(KafkaSource.of("events", { topic: "${topic}", ${options} }))`;

/** Reads all the ranges in one run. Each is its options, and then what `field` is in its rows. */
async function checkRanges(run, topic, field, ranges) {
  const { results, status, stderr } = await run(
    ranges
      .map(([options], place) => {
        const rows = source(topic, `format: "text", columns: ["${field}"], ${options}`);
        return `${rows}.print("${place}");`;
      })
      .join("\n"),
  );
  expect(status, stderr).toBe(0);
  const valuesAt = (place) => results.filter(({ sink }) => sink === `${place}`).map(({ value }) => value[field]);
  expect(ranges.map(([options], place) => [options, valuesAt(place).join(" ")])).toEqual(ranges);
  return stderr.split("\n").slice(0, -1).sort();
}

test("ranges go by offset, time or the last few in each partition, with no group", async ({ run }) => {
  await createTopic("ranged", 2);
  await produce(
    "ranged",
    [0, 1, 2, 3, 4, 5, 6, 7].map((n) => [n % 2, 1000 * (n + 1), `${n}`]),
  );
  const notes = await checkRanges(run, "ranged", "value", [
    ["", "0 1 2 3 4 5 6 7"],
    ["from: { offset: 1 }, to: { offset: { 0: 2, 1: 3 } }", "2 3 5"],
    ["from: { time: new Date(3500) }, to: { time: 7000 }", "3 4 5"],
    ["from: { time: 3000.5 }", "3 4 5 6 7"],
    ["from: { last: 1 }", "6 7"],
    ["from: { last: 0 }", ""],
    ["from: { time: 99000 }", ""],
    ['from: "latest"', ""],
  ]);
  expect(notes).toEqual([]);
  const { groups } = await withAdmin((admin) => admin.listGroups());
  expect(groups).toEqual([]);
});

test("ranges count records, and not the markers or aborted records of transactions", async ({ run }) => {
  await transactionalTopic("ledger");
  const notes = await checkRanges(run, "ledger", "value", [
    ["", "1 2 3 4 5 6"],
    [COMMITTED, "1 2 5 6"],
    ["from: { last: 4 }", "3 4 5 6"],
    [`from: { last: 3 }, ${COMMITTED}`, "2 5 6"],
    [`from: { last: 5 }, ${COMMITTED}`, "1 2 5 6"],
    ["from: { offset: 2 }, to: { offset: 8 }", "3 4 5"],
    [`from: { offset: 4 }, ${COMMITTED}`, "5 6"],
    ["from: { offset: 9 }", ""],
    ["to: { time: 5500 }", "1 2 3 4 5"],
    ["from: { time: 3500 }", "4 5 6"],
    [`from: { time: 5500 }, ${COMMITTED}`, "6"],
    [`to: { time: 3500 }, ${COMMITTED}`, "1 2"],
  ]);
  expect(notes).toEqual([]);
});

test("an open transaction is read through, or else a committed read says that it stops there", async ({
  run,
  start,
}) => {
  await createTopic("pending", 1);
  await produce("pending", [[0, 1000, "1"]]);
  const end = await begin("pending", [
    [0, 2000, "2"],
    [0, 3000, "3"],
  ]);
  await produce("pending", [
    [0, 4000, "4"],
    [0, 5000, "5"],
  ]);
  const follower = start(`${source("pending", `format: "text", ${COMMITTED}`)}.print();`, ["--follow"]);
  await expect.poll(follower.results).toHaveLength(1);
  const held = "Partition 0 of pending has an open transaction, so a committed read leaves out offsets 1 to 4.";
  const notes = await checkRanges(run, "pending", "value", [
    ["", "1 2 3 4 5"],
    ['to: "latest", isolation: "read_uncommitted"', "1 2 3 4 5"],
    [`to: "latest", ${COMMITTED}`, "1"],
    [`from: { last: 1 }, ${COMMITTED}`, "1"],
    [`to: { offset: 1 }, ${COMMITTED}`, "1"],
  ]);
  expect(notes).toEqual([`note: ${held}`, `note: ${held}`]);
  expect(await run(`${source("pending", `to: { time: 4500 }, ${COMMITTED}`)}.print();`)).toMatchObject({
    status: 1,
    values: [],
    stderr: expect.stringContaining(`${held} The range may end among them.`),
  });

  await expect.poll(() => follower.output.stderr).toContain("waits for a transaction that is open since offset 1.");
  await end("abort");
  await expect.poll(() => follower.results().map(({ value }) => value.value)).toEqual(["1", "4", "5"]);
});

test("a compacted topic is read and followed past an empty batch", async ({ run, start }) => {
  await compactedTopic("compacted");
  const keys = `${source("compacted", 'format: "text", columns: ["key"]')}.print();`;
  const follower = start(keys, ["--follow"]);
  await expect.poll(follower.results).toHaveLength(4);
  const notes = await checkRanges(run, "compacted", "key", [
    ["", "a c b d"],
    [COMMITTED, "a c b d"],
    ["from: { last: 4 }", "a c b d"],
    ["from: { last: 3 }", "c b d"],
    ["from: { offset: 1 }", "c b d"],
    ["to: { offset: 2 }", "a"],
    ["from: { time: 1500 }, to: { time: 4500 }", "c b"],
  ]);
  expect(notes).toEqual([]);
  await produce("compacted", [[0, 6000, "", "e"]]);
  await expect.poll(() => follower.results().map(({ value }) => value.key)).toEqual([..."acbde"]);
});

test("offsets that a partition no longer has, or does not have yet, are named", async ({ run }) => {
  await createTopic("trimmed", 1);
  await produce(
    "trimmed",
    [0, 1, 2, 3].map((n) => [0, n + 1, `${n}`]),
  );
  await deleteBefore("trimmed", 2);
  const notes = await checkRanges(run, "trimmed", "value", [
    ["", "2 3"],
    ["from: { last: 3 }", "2 3"],
    ["from: { offset: 1 }", "2 3"],
    ["from: { offset: 0 }, to: { offset: 1 }", ""],
    ["to: { offset: 9 }", "2 3"],
    ["from: { offset: 8 }", ""],
    ["from: { time: 1 }", "2 3"],
    ["to: { offset: 2 }", ""],
    ["to: { time: 2 }", ""],
    // These ranges include no deleted message.
    ["from: { last: 2 }", "2 3"],
    ["from: { time: 4 }", "3"],
    ["from: { offset: 2 }, to: { offset: 3 }", "2"],
    ["to: { time: 4 }", "2"],
  ]);
  const mayLack =
    "note: Partition 0 of trimmed no longer has the offsets before 2, and records of the range may have been among them.";
  expect(notes).toEqual([
    "note: Partition 0 of trimmed has not reached offset 8, so its end, 4, stands for that.",
    "note: Partition 0 of trimmed has not reached offset 9, so its end, 4, stands for that.",
    "note: Partition 0 of trimmed no longer has offset 0. It now starts at 2.",
    "note: Partition 0 of trimmed no longer has offset 1. It now starts at 2.",
    ...Array(4).fill(mayLack),
  ]);
});

test("a follower says that it lost its broker, carries on, and fails if messages were deleted meanwhile", async ({
  start,
}) => {
  await createTopic("flaky", 1);
  await produce("flaky", [[0, 1, { n: 1 }]]);
  const relay = await startRelay();
  const { output, results, ended } = start(`${source("flaky")}.print();`, ["--follow"], relay.env);
  const numbers = () => results().map(({ value }) => value.n);
  await expect.poll(numbers).toEqual([1]);
  relay.cut();
  await expect.poll(() => output.stderr).toMatch(/^note: The topic flaky cannot be read now/);
  await produce("flaky", [[0, 2, { n: 2 }]]);
  await withAdmin((admin) => admin.createPartitions({ topicPartitions: [{ topic: "flaky", count: 2 }] }));
  await expect.poll(() => withAdmin((admin) => admin.fetchTopicOffsets("flaky")).catch(() => [])).toHaveLength(2);
  relay.isDown = false;
  await expect.poll(numbers).toEqual([1, 2]);
  expect(output.stderr).toMatch(/is being read again.*\n.*has new partitions/);

  relay.cut();
  await produce("flaky", [[0, 3, { n: 3 }]]);
  await deleteBefore("flaky", 3);
  relay.isDown = false;
  const { status, stderr } = await ended;
  expect(stderr).toContain("Partition 0 no longer has offset 2, which was to be read next.");
  expect(stderr).not.toContain("127.0.0.1");
  expect(status).toBe(1);
});

test("a follower fails if its topic is made again while it is paused", async ({ start }) => {
  await createTopic("remade", 1);
  await produce("remade", [[0, 1, { n: 1 }]]);
  const { child, results, ended } = start(`${source("remade")}.print();`, ["--follow"]);
  await expect.poll(results).toHaveLength(1);
  child.kill("SIGSTOP");
  await withAdmin((admin) => admin.deleteTopics({ topics: ["remade"] }));
  await expect.poll(() => withAdmin((admin) => admin.listTopics())).not.toContain("remade");
  await createTopic("remade", 1);
  await produce(
    "remade",
    [2, 3, 4].map((n) => [0, n, { n }]),
  );
  child.kill("SIGCONT");
  expect(await ended).toMatchObject({
    status: 1,
    values: [{ n: 1 }],
    stderr: expect.stringContaining("The topic remade was deleted and made again"),
  });
});

test("a follower notes a new partition after 30 s, and gives the records before one of a wrong type", async ({
  folder,
  start,
}) => {
  await createTopic("growing", 1);
  await produce("growing", [[0, 1, { n: 1 }]]);
  // The signal moves the command's clock on, so that the test need not wait.
  const skip = join(folder, "skip.cjs");
  writeFileSync(
    skip,
    `process.on("SIGUSR2", () => { const now = performance.now.bind(performance); performance.now = () => now() + 30_000; });`,
  );
  const { child, output, results, ended } = start(`${source("growing")}.print();`, ["--follow"], {
    NODE_OPTIONS: `--require "${skip}"`,
  });
  await expect.poll(results).toHaveLength(1);
  await withAdmin((admin) => admin.createPartitions({ topicPartitions: [{ topic: "growing", count: 2 }] }));
  await expect.poll(() => withAdmin((admin) => admin.fetchTopicOffsets("growing")).catch(() => [])).toHaveLength(2);
  child.kill("SIGUSR2");
  await expect.poll(() => output.stderr).toMatch(/^note: The topic growing has new partitions/);
  await produce(
    "growing",
    [2, 3, "x", 4].map((n) => [0, 2, { n }]),
  );
  expect(await ended).toMatchObject({
    status: 1,
    values: [{ n: 1 }, { n: 2 }, { n: 3 }],
    stderr: expect.stringContaining("partition 0, offset 3"),
  });
});

test("binary keys and values stay apart, and are an error as text", async ({ run, valuesOf }) => {
  await Promise.all([createTopic("binary", 1), createTopic("binary-copy", 1)]);
  const keys = [128, 129, 200, 255];
  await produce(
    "binary",
    keys.map((key, n) => [0, 1, { n }, Buffer.of(key)]),
  );
  const { results, stderr } = await run(`${source("binary")}.print("json");
    ${source("binary", 'keyFormat: "hex", columns: ["$key"]')}.keyBy((row) => row.getField("$key")).print("hex");
    ${source("binary", 'format: "bytes"')}.sinkTo(KafkaSink.of("events", { topic: "binary-copy", key: (row) => row.getField("key"), value: (row) => row.getField("key") }));`);
  const printed = (name) => results.filter(({ sink }) => sink === name).map(({ value }) => Object.values(value)[0]);
  expect(printed("json"), stderr).toEqual([0, 1, 2, 3]);
  expect(printed("hex")).toEqual(["80", "81", "c8", "ff"]);
  const copied = await valuesOf(`${source("binary-copy", 'format: "bytes"')}.print();`);
  const asKeys = await run(`${source("binary", 'columns: ["$key"]')}.print();`);
  const asValues = await run(`${source("binary-copy", 'format: "text", keyFormat: "hex"')}.print();`);
  expect(copied).toEqual(keys.map((key) => ({ key: [key - 256], value: [key - 256] })));
  expect(asKeys.stderr).toContain('offset 0, 0x80, is not UTF-8 text. Read it with keyFormat: "hex" or "bytes".');
  expect(asValues.stderr).toContain('offset 0, 0x80, is not UTF-8 text. Read it with format: "bytes".');
});

test("JSON that mixes small and 19-digit ids is copied with every digit", async ({ valuesOf }) => {
  await Promise.all([createTopic("ids", 1), createTopic("ids-copy", 1)]);
  const messages = [
    '{"id":7,"user":{"id":1234567890123456789},"seen":[1,9223372036854775807]}',
    '{"id":1234567890123456789,"user":{"id":-7},"seen":[-9223372036854775808,2]}',
  ];
  await produce(
    "ids",
    messages.map((text) => [0, 1, text]),
  );
  await valuesOf(`${source("ids")}.sinkTo(KafkaSink.of("events", { topic: "ids-copy" }));`);
  const copies = await valuesOf(`${source("ids-copy", 'format: "text"')}.print();`);
  expect(copies.map(({ value }) => value)).toEqual(messages);
});

test("a tombstone is a row of nulls and defaults in JSON, and can be passed on", async ({ valuesOf }) => {
  await Promise.all([createTopic("users", 1), createTopic("users-copy", 1)]);
  await produce("users", [
    [0, 1, { id: 1 }, "a"],
    [0, 2, null, "a"],
  ]);
  const rows = await valuesOf(`const users = ${source("users", 'columns: ["$key", "id", { name: "n", default: 0 }]')};
    users.print();
    users.sinkTo(KafkaSink.of("events", { topic: "users-copy", key: (row) => row.getField("$key"), value: (row) => row.getField("id") === null ? null : { id: row.getField("id") } }));`);
  expect(rows).toContainEqual({ $key: "a", id: null, n: 0 });
  expect(await valuesOf(`${source("users-copy", 'format: "text"')}.print();`)).toEqual([
    { key: "a", value: '{"id":1}' },
    { key: "a", value: null },
  ]);
});
