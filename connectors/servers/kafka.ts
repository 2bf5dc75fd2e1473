import { writeFileSync } from "node:fs";
import kafkajs from "kafkajs";
import { kafkaJars, run } from "../install.ts";
import { freePorts, launch, newFolder, QUICK_START, type Server } from "./launch.ts";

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
