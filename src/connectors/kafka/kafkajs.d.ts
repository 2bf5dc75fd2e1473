// The parts of kafkajs below its consumer and producer. They have no declarations, and hold for its pinned version.

declare module "kafkajs/src/cluster/index.js" {
  import type { KafkaConfig, Logger, PartitionMetadata } from "kafkajs";

  /** A request, and how to read its answer. `parse` throws the first error in it. */
  export interface Exchange<Answer> {
    request: { apiVersion: number; encode(): Promise<object> };
    response: { decode(bytes: Buffer): Promise<Answer>; parse(answer: Answer): Answer };
  }

  export interface Broker {
    /** The versions that the broker supports, by request key. */
    versions: Record<number, { minVersion: number; maxVersion: number }>;
    /** Gives the latest version of a request that both sides know. */
    lookupRequest<Answer>(key: number, versions: object): (fields: object) => Exchange<Answer>;
    connectionPool: { send<Answer>(exchange: Exchange<Answer>): Promise<Answer> };
  }

  export default class Cluster {
    constructor(options: KafkaConfig & { logger: Logger; allowAutoTopicCreation: boolean });
    connect(): Promise<void>;
    disconnect(): Promise<void>;
    addTargetTopic(topic: string): Promise<void>;
    findTopicPartitionMetadata(topic: string): PartitionMetadata[];
    findBroker(node: { nodeId: number }): Promise<Broker>;
  }
}

declare module "kafkajs/src/protocol/requests/index.js" {
  export const requests: Record<"Produce" | "Fetch" | "ListOffsets", object>;
}

declare module "kafkajs/src/protocol/error.js" {
  export function createErrorFromCode(code: number): Error & { type: string; retriable: boolean };
}

declare module "kafkajs/src/protocol/decoder.js" {
  export default class Decoder {
    constructor(bytes: Buffer);
    readInt16(): number;
    readInt32(): number;
    readInt64(): { toString(): string };
    readString(): string | null;
    readBytes(length?: number): Buffer | null;
    readUVarInt(): number;
    readUVarIntString(): string | null;
    readUVarIntArray<Item>(read: () => Item): Item[] | null;
    readTaggedFields(): object | null;
    readArray<Item>(read: () => Item): Item[];
  }
}

declare module "kafkajs/src/protocol/encoder.js" {
  export default class Encoder {
    writeBoolean(value: boolean): this;
    writeBuffer(bytes: Buffer): this;
    writeUVarInt(value: number): this;
    writeUVarIntString(text: string): this;
    writeUVarIntArray(items: Encoder[]): this;
  }
}

declare module "kafkajs/src/protocol/recordBatch/v0/decoder.js" {
  import type { KafkaMessage } from "kafkajs";
  import type Decoder from "kafkajs/src/protocol/decoder.js";

  export default function decodeBatch(decoder: Decoder): Promise<{
    firstOffset: string;
    lastOffsetDelta: number;
    producerId: string;
    inTransaction: boolean;
    isControlBatch: boolean;
    records: KafkaMessage[];
  }>;
}

declare module "kafkajs/src/protocol/messageSet/decoder.js" {
  import type { KafkaMessage } from "kafkajs";
  import type Decoder from "kafkajs/src/protocol/decoder.js";

  export default function decodeMessageSet(decoder: Decoder, size: number): Promise<KafkaMessage[]>;
}
