// The servers as their own drivers see them, and the command as its user runs it.
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";
import kafkajs from "kafkajs";
import { MongoClient } from "mongodb";
import { createConnection } from "mysql2/promise";
import { createClient } from "redis";
import { kafkaClient } from "./servers/kafka.ts";

export const CLI = fileURLToPath(new URL("../dist/node/cli.js", import.meta.url));
export const urlOf = (name) => process.env[`TIDEMARK_CONNECTION_${name.toUpperCase()}`];

const NAMES = `Duration, ElasticsearchSink, KafkaSink, KafkaSource, MongoSource, MySqlSink, MySqlSource, RedisSink, StreamExecutionEnvironment, TumblingEventTimeWindows, TumblingProcessingTimeWindows, Types, WatermarkStrategy`;

/** The body starts on line 3. */
export const scriptOf = (body) => `import { ${NAMES} } from "tidemark";
const env = StreamExecutionEnvironment.getExecutionEnvironment(); const read = (source) => env.fromSource(source, WatermarkStrategy.noWatermarks());
${body}
env.execute();`;

function start(folder, body, args = [], env = {}) {
  writeFileSync(join(folder, "job.ts"), scriptOf(body));
  const child = spawn(process.execPath, [CLI, "run", "job.ts", "--format", "jsonl", ...args], {
    cwd: folder,
    env: { ...process.env, ...env },
  });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) child[name].setEncoding("utf8").on("data", (text) => (output[name] += text));
  const results = () =>
    output.stdout
      .split("\n")
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  const ended = once(child, "close").then(([status]) => ({
    status,
    stderr: output.stderr,
    results: results(),
    values: results().map(({ value }) => value),
  }));
  return { child, output, results, ended };
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern to find a fixture's needs.
  folder: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "tidemark-connectors-"));
    await use(folder);
    rmSync(folder, { recursive: true });
  },
  start: async ({ folder }, use) => {
    const started = [];
    await use((...args) => started[started.push(start(folder, ...args)) - 1]);
    for (const { child } of started) child.kill("SIGKILL");
  },
  run: ({ start }, use) => use((...args) => start(...args).ended),
  /** A run that must succeed. */
  valuesOf: ({ run }, use) =>
    use(async (...args) => {
      const { status, stderr, values } = await run(...args);
      expect(status, stderr).toBe(0);
      return values;
    }),
});

export async function sql(text, values = [], url = urlOf("shop")) {
  const connection = await createConnection({
    uri: url,
    multipleStatements: true,
    dateStrings: true,
    supportBigNumbers: true,
  });
  return (await connection.query(text, values).finally(() => connection.end()))[0];
}

export async function insertDocuments(collection, documents) {
  const client = new MongoClient(urlOf("logs"));
  await client
    .db()
    .collection(collection)
    .insertMany(documents)
    .finally(() => client.close());
}

export async function redisCall(command, url = urlOf("cache")) {
  const client = await createClient({ url, RESP: 2 }).connect();
  return client.sendCommand(command).finally(() => client.destroy());
}

export async function documentsIn(index) {
  await fetch(`${urlOf("search")}/${index}/_refresh`);
  const { hits } = await (await fetch(`${urlOf("search")}/${index}/_search?size=1000`)).json();
  return Object.fromEntries(hits.hits.map(({ _id, _source }) => [_id, _source]));
}

export async function withAdmin(use) {
  const admin = kafkaClient(urlOf("events")).admin();
  return use(admin).finally(() => admin.disconnect());
}

export async function createTopic(topic, numPartitions, settings = {}) {
  const configEntries = Object.entries(settings).map(([name, value]) => ({ name, value }));
  await withAdmin((admin) =>
    admin.createTopics({ topics: [{ topic, numPartitions, configEntries }], waitForLeaders: false }),
  );
  await expect(() => withAdmin((admin) => admin.fetchTopicOffsets(topic))).toPass();
}

export const deleteBefore = (topic, offset) =>
  withAdmin(async (admin) => {
    // The driver knows the leaders only after this.
    await admin.fetchTopicOffsets(topic);
    await admin.deleteTopicRecords({ topic, partitions: [{ partition: 0, offset: `${offset}` }] });
  });

const payload = (value) =>
  typeof value === "string" || value === null || Buffer.isBuffer(value) ? value : JSON.stringify(value);

/** Each record is its partition, its timestamp, its value, and perhaps its key. */
const messagesOf = (records) =>
  records.map(([partition, timestamp, value, key]) => ({
    partition,
    timestamp: String(timestamp),
    value: payload(value),
    key,
  }));

async function connectedProducer(options) {
  const producer = kafkaClient(urlOf("events")).producer({
    createPartitioner: kafkajs.Partitioners.DefaultPartitioner,
    retry: { initialRetryTime: 20, retries: 20 },
    ...options,
  });
  await producer.connect();
  return producer;
}

export async function produce(topic, records, options = {}) {
  const producer = await connectedProducer(options);
  await producer.send({ topic, messages: messagesOf(records) }).finally(() => producer.disconnect());
}

/** Writes in a transaction, and gives the function that ends it with "commit" or "abort". */
export async function begin(topic, records) {
  const producer = await connectedProducer({ transactionalId: randomUUID(), transactionTimeout: 600_000 });
  const transaction = await producer.transaction();
  const sent = await transaction.send({ topic, messages: messagesOf(records) });
  return async (end) => {
    await transaction[end]().finally(() => producer.disconnect());
    // The markers are written after the answer.
    const isOver = async () => {
      // These end at the earliest open transaction.
      const ends = await withAdmin((admin) => admin.fetchTopicOffsets(topic));
      return sent.every(
        ({ partition, baseOffset }) => +ends.find((each) => each.partition === partition).high > +baseOffset,
      );
    };
    await expect.poll(isOver, { intervals: [20] }).toBe(true);
  };
}

export { expect };
