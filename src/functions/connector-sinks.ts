import { watchClock } from "../types/values/clock-readings.ts";
import { recordToExtendedJson, toExtendedJson } from "../types/text/extended-json.ts";
import { checkConnector } from "./connector-sources.ts";

/** The options that every sink takes. */
export interface ConnectorSinkOptions<T> {
  /** What to write for a record, if not the record itself. */
  value?: (record: T) => unknown;
  /** The most records to send at once. 500 unless set. */
  batchSize?: number;
  /** How often to send again after a fault that may pass. 3 unless set. */
  retries?: number;
}

/** A record's fields go to the columns of the same names. */
export interface MySqlSinkOptions<T> extends ConnectorSinkOptions<T> {
  table: string;
  /** The fields to write, or the columns that a tuple's items go to. */
  columns?: readonly string[];
  /** Whether a row with the same primary or unique key is updated. */
  upsert?: boolean;
}

/** Text and bytes are sent as they are, and any other value as JSON. */
export interface KafkaSinkOptions<T> extends ConnectorSinkOptions<T> {
  topic: string;
  key?: (record: T) => unknown;
  /**
   * A message's timestamp: the record's timestamp by default, the time of sending, or a function's result. Null means
   * the time of sending. `Date.now()` does not, since it reads the run's simulated clock.
   */
  timestamp?: "record" | "now" | ((record: T) => number | Date | null);
}

/** `HSET` and `XADD` take the value's fields. `SET` and `RPUSH` take it as text or JSON. */
export interface RedisSinkOptions<T> extends ConnectorSinkOptions<T> {
  command: "SET" | "HSET" | "RPUSH" | "XADD";
  key: string | ((record: T) => unknown);
}

export interface ElasticsearchSinkOptions<T> extends ConnectorSinkOptions<T> {
  index: string;
  /** Gives a document's id. A document that is sent again with the same id replaces the earlier one. */
  id?: (record: T) => unknown;
}

/** Writes to another system, for `sinkTo`. */
export class ConnectorSink<T> {
  declare protected readonly recordType?: (record: T) => void;
  /** @internal Where to write, as JSON. */
  readonly target: string;
  /** @internal What to write for a record, as JSON. */
  readonly writeOf: (record: T, timestamp: number | null) => string;

  /** @internal */
  constructor(
    /** @internal */
    readonly name: string,
    system: string,
    connection: string,
    options: ConnectorSinkOptions<T> & { key?: unknown; id?: unknown },
    timestampOf?: (record: T) => unknown,
  ) {
    const { value = (record: T): unknown => record, id, key = id, ...target } = checkConnector(connection, options);
    const of = (part: unknown, record: T): unknown => (typeof part === "function" ? part(record) : part);
    this.target = toExtendedJson({ ...target, system, connection });
    this.writeOf = (record, recordTimestamp) => {
      const parts = { key: key === undefined ? key : (of(key, record) ?? null), value: of(value, record) };
      const [timestamp, clockReading] = timestampOf ? watchClock(() => timestampOf(record)) : [recordTimestamp];
      return recordToExtendedJson({ ...parts, timestamp, clockReading });
    };
  }
}

/** Inserts into MySQL or MariaDB. */
export class MySqlSink {
  static of<T>(connection: string, options: MySqlSinkOptions<T>): ConnectorSink<T> {
    return new ConnectorSink(`${options?.table}`, "mysql", connection, options);
  }
}

/** Sends to a topic of Kafka. */
export class KafkaSink {
  static of<T>(connection: string, options: KafkaSinkOptions<T>): ConnectorSink<T> {
    if (typeof options?.timestamp !== "function")
      return new ConnectorSink(`${options?.topic}`, "kafka", connection, options);
    const { timestamp, ...others } = options;
    return new ConnectorSink(`${options.topic}`, "kafka", connection, others, timestamp);
  }
}

/** Sends a command to Redis for each record. */
export class RedisSink {
  static of<T>(connection: string, options: RedisSinkOptions<T>): ConnectorSink<T> {
    return new ConnectorSink(`${options?.command}`, "redis", connection, options);
  }
}

/** Indexes documents in Elasticsearch or OpenSearch. */
export class ElasticsearchSink {
  static of<T>(connection: string, options: ElasticsearchSinkOptions<T>): ConnectorSink<T> {
    return new ConnectorSink(`${options?.index}`, "elasticsearch", connection, options);
  }
}
