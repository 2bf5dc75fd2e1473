import kafkajs from "kafkajs";
import type { WriterDriver } from "../driver.ts";
import { kafkaMessage } from "../operations.ts";
import type { TargetOf } from "../requests.ts";
import { clientFor, namingTopic } from "./kafka.ts";

const ALL_REPLICAS = -1;

export const driver: WriterDriver<TargetOf<"kafka">> = {
  check: (_, write) => kafkaMessage(write),

  async connect({ topic }, address) {
    // Only the delivery sends again, so that it knows when a message may be there twice.
    const kafka = clientFor(address, 0);
    const admin = kafka.admin();
    await admin
      .fetchTopicMetadata({ topics: [topic] })
      .catch(namingTopic(topic))
      .finally(() => admin.disconnect());
    // A key goes to the same partition as from Java.
    const producer = kafka.producer({
      allowAutoTopicCreation: false,
      createPartitioner: kafkajs.Partitioners.DefaultPartitioner,
      retry: { retries: 0 },
    });
    await producer.connect();
    return {
      // An error does not say which partitions took their part.
      send: (writes) => producer.send({ topic, acks: ALL_REPLICAS, messages: writes.map(kafkaMessage) }).then(() => []),
      close: () => producer.disconnect(),
    };
  },
};
