import { systemMessages } from "../messages/en/systems.ts";
import { CodedError } from "../messages/message.ts";
import { captureBytes, type OnNote } from "./capture-text.ts";
import { type Address, type Connections, messageFrom } from "./connections.ts";
import { rowsOf } from "./documents.ts";
import type { Reader } from "./driver.ts";
import { parseQuery, type Query, type QueryOf, SYSTEM_NAMES } from "./requests.ts";

const READERS: { [S in Query["system"]]: () => Promise<{ read: Reader<QueryOf<S>> }> } = {
  mysql: () => import("./mysql/reader.ts"),
  mongodb: () => import("./mongodb/reader.ts"),
  kafka: () => import("./kafka/reader.ts"),
};

function failureOf({ system, connection }: Query, address: Address, error: unknown): Error {
  return new CodedError(systemMessages.readFailed(SYSTEM_NAMES[system], connection, messageFrom(error, address)));
}

/** Reads all that a source asks for, as a capture. */
export async function capture(json: string, connections: Connections, onNote: OnNote): Promise<Uint8Array> {
  const query = parseQuery(json);
  const address = connections.addressOf(query.connection, query.system);
  const { read } = await READERS[query.system]();
  try {
    return captureBytes(await (read as Reader)(query, address, onNote));
  } catch (error) {
    throw failureOf(query, address, error);
  }
}

export interface FollowedTopic {
  /** A capture with no records. */
  header: Uint8Array;
  /**
   * Takes a capture of the records since the last call. The reader waits for this call, which also throws the reader's
   * errors.
   */
  take(): Uint8Array;
  close(): Promise<void>;
}

/** Starts to follow a topic, or returns undefined for a source that has an end. */
export async function follow(
  json: string,
  connections: Connections,
  onNote: OnNote,
): Promise<FollowedTopic | undefined> {
  const query = parseQuery(json);
  if (query.system !== "kafka" || query.to !== undefined) return undefined;
  const address = connections.addressOf(query.connection, query.system);
  const fail = (error: unknown): never => {
    throw failureOf(query, address, error);
  };
  const { Follower } = await import("./kafka/follower.ts");
  const topic = await Follower.open(query, address, onNote).catch(fail);
  const take = (): Uint8Array => {
    try {
      return captureBytes(topic.take());
    } catch (error) {
      return fail(error);
    }
  };
  return {
    header: captureBytes({ ...rowsOf([], "*"), partitions: topic.cursors.length }),
    take,
    close: () => topic.close(),
  };
}
