// Asks for a topic's id, as Kafka's protocol guide lays it out. The driver stops at a version that has none.
import type { Exchange } from "kafkajs/src/cluster/index.js";
import Decoder from "kafkajs/src/protocol/decoder.js";
import Encoder from "kafkajs/src/protocol/encoder.js";
import { createErrorFromCode } from "kafkajs/src/protocol/error.js";

/** Kafka has this version from 2.8 on. */
export const METADATA = { apiKey: 3, apiVersion: 10, apiName: "Metadata" };
const NO_ID = Buffer.alloc(16);
const NO_TAGS = 0;

function encode(topic: string): Encoder {
  const wanted = new Encoder().writeBuffer(NO_ID).writeUVarIntString(topic).writeUVarInt(NO_TAGS);
  // The driver writes an older header, which lacks the tags at its end.
  const request = new Encoder().writeUVarInt(NO_TAGS).writeUVarIntArray([wanted]);
  // The request neither creates the topic, nor asks what is allowed on the cluster or on the topic.
  return request.writeBoolean(false).writeBoolean(false).writeBoolean(false).writeUVarInt(NO_TAGS);
}

function decode(bytes: Buffer): { id: string | undefined; errorCode: number } {
  const decoder = new Decoder(bytes);
  const [tags, int, text] = [
    () => decoder.readTaggedFields(),
    () => decoder.readInt32(),
    () => decoder.readUVarIntString(),
  ];
  const skip = (...fields: (() => unknown)[]): void => fields.forEach((read) => read());
  const brokers = (): unknown => decoder.readUVarIntArray(() => skip(int, text, int, text, tags));
  // These are the header's tags, the throttle time, the brokers, the cluster, its controller and the number of topics.
  skip(tags, int, brokers, text, int, () => decoder.readUVarInt());
  const errorCode = decoder.readInt16();
  skip(text);
  const id = decoder.readBytes(NO_ID.length)!;
  return { id: id.equals(NO_ID) ? undefined : id.toString("hex"), errorCode };
}

export function topicIdExchange(topic: string): Exchange<ReturnType<typeof decode>> {
  return {
    request: { ...METADATA, encode: async () => encode(topic) },
    response: {
      decode: async (bytes) => decode(bytes),
      parse(answer) {
        if (answer.errorCode !== 0) throw createErrorFromCode(answer.errorCode);
        return answer;
      },
    },
  };
}
