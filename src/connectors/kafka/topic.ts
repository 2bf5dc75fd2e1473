// Requests to the leaders of a topic's partitions. kafkajs connects, logs in and encodes. Its consumer and producer are
// not used, since they hide empty batches, open transactions and each partition's own answer.
import { connect as connectPlainly, isIP, type Socket } from "node:net";
import { connect as connectSecurely } from "node:tls";
import kafkajs, { type ISocketFactory, type PartitionMetadata } from "kafkajs";
import Cluster, { type Broker, type Exchange } from "kafkajs/src/cluster/index.js";
import { requests } from "kafkajs/src/protocol/requests/index.js";
import { kafkaMessages } from "../../messages/en/kafka.ts";
import { systemMessages } from "../../messages/en/systems.ts";
import { CodedError } from "../../messages/message.ts";
import type { Address } from "../connections.ts";
import { ANSWER_MILLIS, CONNECT_MILLIS, within } from "../driver.ts";
import { type Settings, settingsOf } from "./address.ts";
import { METADATA, topicIdExchange } from "./topic-id.ts";

const REQUEST_KEYS = { Produce: 0, Fetch: 1, ListOffsets: 2 };
/**
 * The request timeout is shorter than a delivery's, so that one silent broker does not hide the answers of the others.
 */
export const REQUEST_MILLIS = ANSWER_MILLIS - 5000;
/** A topic may get more partitions, which a new connection finds. */
const REFRESH_MILLIS = 30_000;
const UNTRUSTED = /SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER)/;

/** The broker was not reached, so nothing was sent. */
export class UnsentError extends Error {}

type DriverError = Error & { type?: string; code?: unknown; retriable?: boolean; cause?: DriverError };

/** The driver wraps an error at each of its layers. */
const rootOf = (error: DriverError): DriverError => (error.cause instanceof Error ? rootOf(error.cause) : error);

/** Whether a retry over new connections could succeed. */
export function isRetriable(error: unknown): boolean {
  const root = rootOf(error as DriverError);
  if (root instanceof CodedError) return root.coded.code === systemMessages.noAnswer(0).code;
  return root.retriable === true && !/CERT|SSL|TLS/.test(String(root.code));
}

export class Topic {
  private cluster: Cluster | undefined = undefined;
  private connectedAt = 0;
  private readonly sockets = new Set<Socket>();
  private readonly settings: Settings;
  /** The partitions by number, as of the last connection. */
  partitions: PartitionMetadata[] = [];

  constructor(
    readonly name: string,
    address: Address,
  ) {
    this.settings = settingsOf(address);
  }

  /**
   * Finds the leaders, unless they are known. Each broker of the address is tried once. Returns whether the connection
   * is new.
   */
  async connect(): Promise<boolean> {
    if (performance.now() - this.connectedAt > REFRESH_MILLIS) this.close();
    if (this.cluster) return false;
    const { brokers } = this.settings;
    for (let left = brokers.length; !this.cluster; left--) {
      const cluster = this.clusterAt(brokers[0]!);
      try {
        await within(
          REQUEST_MILLIS,
          cluster.connect().then(() => cluster.addTargetTopic(this.name)),
        );
        this.partitions = cluster
          .findTopicPartitionMetadata(this.name)
          .toSorted((a, b) => a.partitionId - b.partitionId);
        this.cluster = cluster;
        this.connectedAt = performance.now();
      } catch (error) {
        this.close(cluster);
        brokers.push(brokers.shift()!);
        const failure = this.explained(rootOf(error as DriverError));
        if (left === 1 || !isRetriable(failure)) throw failure;
      }
    }
    return true;
  }

  /**
   * Drops the connections, so that the next `connect` starts afresh. It waits for no broker, since one may be silent.
   */
  close(cluster = this.cluster): void {
    this.cluster = undefined;
    for (const socket of this.sockets) socket.destroy(new CodedError(kafkaMessages.closed()));
    this.sockets.clear();
    cluster?.disconnect().catch(() => {});
  }

  byLeader<Part extends { partition: number }>(parts: readonly Part[]): [leader: number, parts: Part[]][] {
    const groups = new Map<number, Part[]>();
    for (const part of parts) {
      const { leader } = this.partitions[part.partition]!;
      (groups.get(leader) ?? groups.set(leader, []).get(leader)!).push(part);
    }
    return [...groups];
  }

  /** Sends a request to a leader. The answer keeps each partition's error code, which the caller has to check. */
  async ask<Answer>(
    leader: number,
    request: keyof typeof REQUEST_KEYS,
    fields: object,
    decode?: (bytes: Buffer, version: number) => Promise<Answer>,
  ): Promise<Answer> {
    const broker = await this.brokerOf(leader);
    const exchange: Exchange<Answer> = broker.lookupRequest<Answer>(REQUEST_KEYS[request], requests[request])(fields);
    const response: typeof exchange.response = {
      decode: decode ? (bytes) => decode(bytes, exchange.request.apiVersion) : exchange.response.decode,
      parse: (answer) => answer,
    };
    return within(REQUEST_MILLIS, broker.connectionPool.send({ ...exchange, response }));
  }

  /** Fetches the topic's id, which changes if the topic is created again. An old broker has no ids. */
  async fetchId(): Promise<string | undefined> {
    const broker = await this.brokerOf(this.partitions[0]!.leader);
    const { minVersion, maxVersion } = broker.versions[METADATA.apiKey]!;
    if (METADATA.apiVersion < minVersion || METADATA.apiVersion > maxVersion) return undefined;
    return (await within(REQUEST_MILLIS, broker.connectionPool.send(topicIdExchange(this.name)))).id;
  }

  private brokerOf(nodeId: number): Promise<Broker> {
    return within(CONNECT_MILLIS, this.cluster!.findBroker({ nodeId })).catch((cause: Error) =>
      Promise.reject(new UnsentError(cause.message, { cause })),
    );
  }

  private clusterAt(broker: string): Cluster {
    const socketFactory: ISocketFactory = ({ host, port, ssl, onConnect }) => {
      const socket = ssl
        ? connectSecurely({ host, port, servername: isIP(host) ? undefined : host, ...ssl }, onConnect)
        : connectPlainly({ host, port }, onConnect);
      this.sockets.add(socket);
      return socket.setNoDelay();
    };
    return new Cluster({
      ...this.settings,
      brokers: [broker],
      clientId: "tidemark",
      socketFactory,
      logger: new kafkajs.Kafka({ brokers: [], logLevel: kafkajs.logLevel.NOTHING }).logger(),
      connectionTimeout: CONNECT_MILLIS,
      allowAutoTopicCreation: false,
      retry: { retries: 0 },
    });
  }

  /** Rewords a driver's error, since its own messages name neither the topic nor a remedy. */
  private explained(error: DriverError): Error {
    if (error.type === "UNKNOWN_TOPIC_OR_PARTITION") return new CodedError(systemMessages.noTopic(this.name));
    if (error.name === "KafkaJSConnectionClosedError" || error.code === "ECONNRESET")
      return new CodedError(kafkaMessages.hungUp(error.message), { cause: error });
    return UNTRUSTED.test(String(error.code)) ? new CodedError(kafkaMessages.untrusted(error.message)) : error;
  }
}
