// Real servers on loopback, each with its data in a temporary folder.
import { spawn, type SpawnOptions } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir, userInfo } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import kafkajs from "kafkajs";
import { MongoClient } from "mongodb";
import { createConnection } from "mysql2/promise";
import { createClient } from "redis";
import { condaPrefix, kafkaJars, run } from "./install.ts";

/** With what an address must escape. */
const PASSWORD = "s3cr/et@潮";
const LOGIN = `tester:${encodeURIComponent(PASSWORD)}`;
const NOBODY = 65534;
const START_MILLIS = 240_000;
/** These JVMs live for a minute, and the optimizing compiler would only take a core from the tests. */
const QUICK_START = "-XX:TieredStopAtLevel=1";

export interface Server {
  url: string;
  pid: number;
  stop(): Promise<void>;
}

async function freePorts(count: number): Promise<number[]> {
  const listeners = Array.from({ length: count }, () => createServer().listen(0, "127.0.0.1"));
  await Promise.all(listeners.map((listener) => once(listener, "listening")));
  const ports = listeners.map((listener) => (listener.address() as AddressInfo).port);
  await Promise.all(listeners.map((listener) => once(listener.close(), "close")));
  return ports;
}

const newFolder = (): string => mkdtempSync(join(tmpdir(), "tidemark-server-"));

/** `prepare` is tried until it passes. */
async function launch(
  folder: string,
  url: string,
  [command, ...args]: string[],
  prepare: () => Promise<unknown>,
  options: SpawnOptions = {},
): Promise<Server> {
  const child = spawn(command, args, {
    cwd: folder,
    ...options,
    env: { ...process.env, PATH: `${process.env.PATH}:/usr/sbin`, ...options.env },
  });
  let [log, isOver] = ["", false];
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (log = (log + text).slice(-4000)));
  const over = once(child, "exit")
    .catch((error) => (log += error.message))
    .finally(() => (isOver = true));
  const stop = async () => {
    child.kill("SIGKILL");
    await over;
    rmSync(folder, { recursive: true, force: true });
  };
  for (const end = Date.now() + START_MILLIS; ; await sleep(250)) {
    try {
      await prepare();
      return { url, pid: child.pid, stop };
    } catch (error) {
      if (!isOver && Date.now() < end) continue;
      await stop();
      throw new Error(`${command} did not start: ${error.message}\n${log}`, { cause: error });
    }
  }
}

export async function mariadb(): Promise<Server> {
  const [folder, [port]] = [newFolder(), await freePorts(1)];
  const common = [
    "--no-defaults",
    `--user=${userInfo().username}`,
    `--datadir=${folder}/data`,
    "--innodb-log-file-size=8M",
  ];
  await run("mariadb-install-db", [...common, "--auth-root-authentication-method=normal", "--skip-test-db"]);
  // Neither its zone nor its character set is ours.
  const command = [
    "mariadbd",
    ...common,
    `--socket=${folder}/socket`,
    "--bind-address=127.0.0.1",
    `--port=${port}`,
    "--default-time-zone=+08:00",
  ];
  return launch(folder, `mysql://${LOGIN}@127.0.0.1:${port}/shop`, command, async () => {
    const root = await createConnection({ host: "127.0.0.1", port, user: "root", charset: "utf8mb4" });
    await root.query("CREATE DATABASE shop CHARACTER SET utf8mb4");
    await root.query("GRANT ALL ON shop.* TO tester@'127.0.0.1' IDENTIFIED BY ?", [PASSWORD]);
    await root.end();
  });
}

export async function redis(): Promise<Server> {
  const [folder, [port]] = [newFolder(), await freePorts(1)];
  const url = `redis://:${encodeURIComponent(PASSWORD)}@127.0.0.1:${port}`;
  const command = [
    "redis-server",
    "--bind",
    "127.0.0.1",
    "--port",
    `${port}`,
    "--dir",
    folder,
    "--save",
    "",
    "--requirepass",
    PASSWORD,
  ];
  return launch(folder, url, command, async () => {
    const client = createClient({ url, socket: { reconnectStrategy: false } }).on("error", () => {});
    await (await client.connect()).close();
  });
}

export async function mongodb(): Promise<Server> {
  const prefix = await condaPrefix();
  const [folder, [port]] = [newFolder(), await freePorts(1)];
  const command = [
    `${prefix}/bin/mongod`,
    "--bind_ip",
    "127.0.0.1",
    "--port",
    `${port}`,
    "--dbpath",
    folder,
    "--nounixsocket",
    "--auth",
  ];
  return launch(folder, `mongodb://${LOGIN}@127.0.0.1:${port}/logs?authSource=admin`, command, async () => {
    const client = new MongoClient(`mongodb://127.0.0.1:${port}`, { serverSelectionTimeoutMS: 1000 });
    await client
      .db("admin")
      .command({ createUser: "tester", pwd: PASSWORD, roles: ["root"] })
      .finally(() => client.close());
  });
}

export async function openSearch(): Promise<Server> {
  const prefix = await condaPrefix();
  const [folder, [port, transport]] = [newFolder(), await freePorts(2)];
  const home = `${prefix}/libexec/opensearch`;
  cpSync(`${home}/config`, `${folder}/config`, { recursive: true, dereference: true });
  for (const name of ["logs", "tmp"]) mkdirSync(`${folder}/${name}`);
  const jvmOptions = `${folder}/config/jvm.options`;
  writeFileSync(jvmOptions, readFileSync(jvmOptions, "utf8").replaceAll("logs/", `${folder}/logs/`));
  const isRoot = userInfo().uid === 0;
  if (isRoot) await run("chown", ["-R", `${NOBODY}:${NOBODY}`, folder]);
  const settings = {
    "network.host": "127.0.0.1",
    "http.port": port,
    "transport.port": transport,
    "discovery.type": "single-node",
    "path.data": `${folder}/data`,
    "path.logs": `${folder}/logs`,
    "cluster.routing.allocation.disk.threshold_enabled": false,
  };
  const env = {
    OPENSEARCH_JAVA_HOME: `${prefix}/lib/jvm`,
    OPENSEARCH_PATH_CONF: `${folder}/config`,
    OPENSEARCH_TMPDIR: `${folder}/tmp`,
    OPENSEARCH_JAVA_OPTS: `-Xms256m -Xmx256m ${QUICK_START}`,
  };
  const url = `http://127.0.0.1:${port}`;
  const isHealthy = async () => {
    const response = await fetch(`${url}/_cluster/health?wait_for_status=yellow&timeout=1s`);
    if (!response.ok) throw new Error(await response.text());
  };
  const command = [`${home}/bin/opensearch`, ...Object.entries(settings).map(([name, value]) => `-E${name}=${value}`)];
  return launch(folder, url, command, isHealthy, { env, ...(isRoot && { uid: NOBODY, gid: NOBODY }) });
}

/** Java's properties are not read as UTF-8, so its password is plain. */
const KAFKA_LOGIN = { mechanism: "plain", username: "tester", password: "s3cr/et" } as const;

export function kafkaClient(url: string): kafkajs.Kafka {
  return new kafkajs.Kafka({ brokers: [new URL(url).host], sasl: KAFKA_LOGIN, logLevel: kafkajs.logLevel.NOTHING });
}

export async function kafka(): Promise<Server> {
  const java = ["java", QUICK_START, "-XX:+UseSerialGC", "-Xmx384m", "-cp", `${await kafkaJars()}/*`];
  const [folder, [port, inner, controller]] = [newFolder(), await freePorts(3)];
  const { username, password } = KAFKA_LOGIN;
  const settings = {
    "process.roles": "broker,controller",
    "node.id": 1,
    "controller.quorum.voters": `1@127.0.0.1:${controller}`,
    "controller.listener.names": "CONTROLLER",
    "inter.broker.listener.name": "INNER",
    listeners: `OUTER://127.0.0.1:${port},INNER://127.0.0.1:${inner},CONTROLLER://127.0.0.1:${controller}`,
    "listener.security.protocol.map": "OUTER:SASL_PLAINTEXT,INNER:PLAINTEXT,CONTROLLER:PLAINTEXT",
    "sasl.enabled.mechanisms": "PLAIN",
    "listener.name.outer.plain.sasl.jaas.config": `org.apache.kafka.common.security.plain.PlainLoginModule required user_${username}="${password}";`,
    "log.dirs": `${folder}/data`,
    // The tests' records are from long ago.
    "log.retention.ms": -1,
    "group.initial.rebalance.delay.ms": 0,
    ...Object.fromEntries(
      ["offsets.topic.replication.factor", "offsets.topic.num.partitions"]
        .concat(["replication.factor", "min.isr", "num.partitions"].map((name) => `transaction.state.log.${name}`))
        .map((name) => [name, 1]),
    ),
  };
  const file = `${folder}/server.properties`;
  writeFileSync(
    file,
    Object.entries(settings)
      .map(([name, value]) => `${name}=${value}\n`)
      .join(""),
  );
  await run(java[0], [
    ...java.slice(1),
    "kafka.tools.StorageTool",
    "format",
    "--cluster-id",
    "tidemark-test-cluster0",
    "--config",
    file,
  ]);
  const url = `kafka://${username}:${encodeURIComponent(password)}@127.0.0.1:${port}`;
  return launch(folder, url, [...java, "kafka.Kafka", file], async () => {
    const admin = kafkaClient(url).admin({ retry: { retries: 0 } });
    // This makes the broker set up its topic for groups.
    await admin.describeGroups(["first"]).finally(() => admin.disconnect());
  });
}
