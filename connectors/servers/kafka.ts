import { readFileSync, writeFileSync } from "node:fs";
import kafkajs from "kafkajs";
import { kafkaJars, run } from "../install.ts";
import { makeCertificates } from "./certificates.ts";
import { freePorts, launch, newFolder, QUICK_START, type Server } from "./launch.ts";

/** Java's properties are not read as UTF-8, so this password is ASCII. */
const KAFKA_LOGIN = { mechanism: "plain", username: "tester", password: "s3cr/et" } as const;

export function kafkaClient(url: string): kafkajs.Kafka {
  return new kafkajs.Kafka({ brokers: [new URL(url).host], sasl: KAFKA_LOGIN, logLevel: kafkajs.logLevel.NOTHING });
}

export async function kafka(): Promise<Server> {
  const java = ["java", QUICK_START, "-XX:+UseSerialGC", "-Xmx384m", "-cp", `${await kafkaJars()}/*`];
  const [folder, [port, secure, inner, controller]] = [newFolder(), await freePorts(4)];
  const { authority, certificate, key } = await makeCertificates(folder);
  writeFileSync(`${folder}/keys.pem`, readFileSync(key, "utf8") + readFileSync(certificate, "utf8"));
  const { username, password } = KAFKA_LOGIN;
  const logins = {
    PLAIN: `plain.PlainLoginModule required user_${username}="${password}"`,
    "SCRAM-SHA-256": "scram.ScramLoginModule required",
    "SCRAM-SHA-512": "scram.ScramLoginModule required",
  };
  const settings = {
    "process.roles": "broker,controller",
    "node.id": 1,
    "controller.quorum.voters": `1@127.0.0.1:${controller}`,
    "controller.listener.names": "CONTROLLER",
    "inter.broker.listener.name": "INNER",
    listeners: `OUTER://127.0.0.1:${port},SECURE://127.0.0.1:${secure},INNER://127.0.0.1:${inner},CONTROLLER://127.0.0.1:${controller}`,
    "listener.security.protocol.map": "OUTER:SASL_PLAINTEXT,SECURE:SASL_SSL,INNER:PLAINTEXT,CONTROLLER:PLAINTEXT",
    "sasl.enabled.mechanisms": Object.keys(logins).join(),
    ...Object.fromEntries(
      Object.entries(logins).flatMap(([mechanism, login]) =>
        ["outer", "secure"].map((listener) => [
          `listener.name.${listener}.${mechanism.toLowerCase()}.sasl.jaas.config`,
          `org.apache.kafka.common.security.${login};`,
        ]),
      ),
    ),
    "ssl.keystore.type": "PEM",
    "ssl.keystore.location": `${folder}/keys.pem`,
    "log.cleaner.backoff.ms": 100,
    "log.cleaner.dedupe.buffer.size": 2 ** 21,
    "log.dirs": `${folder}/data`,
    // The tests' records are from long ago.
    "log.retention.ms": -1,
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
    // Each of these users has only the one mechanism.
    ...[256, 512].flatMap((bits) => ["--add-scram", `SCRAM-SHA-${bits}=[name=scram${bits},password=${password}]`]),
  ]);
  const url = `kafka://${username}:${encodeURIComponent(password)}@127.0.0.1:${port}`;
  const server = await launch(folder, url, [...java, "kafka.Kafka", file], async () => {
    const admin = kafkaClient(url).admin({ retry: { retries: 0 } });
    await admin.listTopics().finally(() => admin.disconnect());
  });
  return { ...server, extras: { AUTHORITY: authority, SECURE_PORT: String(secure) } };
}
