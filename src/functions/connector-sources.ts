import { javaHashCode } from "../binary/java-hash.ts";
import { CAPTURE_EXTENSION } from "../formats/capture.ts";
import { functionMessages } from "../messages/en/functions.ts";
import { CodedError } from "../messages/message.ts";
import { toExtendedJson } from "../types/text/extended-json.ts";
import type { Row } from "../types/rows/row.ts";
import { quote } from "../types/text/show.ts";
import type { TypeInformation } from "../types/declarations/type-information.ts";
import type { SourceOptions } from "./sources.ts";

/** A field of a row that is made from a document. */
export interface ConnectorColumn {
  /** The document's field, or a dotted path into it. */
  name: string;
  /** Text is converted to it. Without one, it is that of the values. */
  type?: TypeInformation;
  /** How to read text as a time, as for `toTimestamp`. */
  format?: string;
  zone?: string;
  /** A constant, in place of the document's field. */
  value?: unknown;
  /** The value to use for a field that is missing or null. */
  default?: unknown;
}

/** Give a table or a query. */
export interface MySqlSourceOptions extends SourceOptions<Row> {
  table?: string;
  query?: string;
  /** The columns to read. The default is all of them. */
  columns?: readonly string[];
  /** A condition in SQL. */
  where?: string;
  /** A column of whole numbers, whose range is cut into the splits. Rows are in its order. */
  splitBy?: string;
  /** How many readers share the work. Each is a partition with its own watermark. */
  splits?: number;
}

export interface MongoSourceOptions extends SourceOptions<Row> {
  collection: string;
  /** A filter as for `find`, in Extended JSON. */
  filter?: object;
  /** How many documents to ask for at a time. */
  fetchSize?: number;
  columns?: "*" | readonly (string | ConnectorColumn)[];
  /** How many readers share the work. Each is a partition with its own watermark. */
  splits?: number;
}

/** An offset in every partition or in each, or the first record at or after a time. */
export type KafkaPosition = { offset: number | Record<number, number> } | { time: number | Date };

export interface KafkaSourceOptions extends SourceOptions<Row> {
  topic: string;
  /** `last` counts records in each partition. The earliest record unless set. */
  from?: "earliest" | "latest" | KafkaPosition | { last: number };
  /** The position at which to end, which is excluded. Without it the source reads what there is, and stays open. */
  to?: "latest" | KafkaPosition;
  /**
   * Sets Kafka's `isolation.level`. Unless set, the records of open and aborted transactions are read too, as in Flink.
   */
  isolation?: "read_uncommitted" | "read_committed";
  /** A JSON object's fields make the row. Text or bytes make a row of `key` and `value`. */
  format?: "json" | "text" | "bytes";
  /** How to read `key` and `$key`. Unless set, as bytes if the value is, and otherwise as text. `keyBy` takes no bytes. */
  keyFormat?: "text" | "hex" | "bytes";
  /** The columns to read, which may also include `$key`, `$partition`, `$offset` and `$timestamp`. */
  columns?: "*" | readonly (string | ConnectorColumn)[];
}

/** Rows from another system, for `fromSource`. */
export class ConnectorSource {
  declare protected readonly recordType?: Row;
  /** @internal What to read, as JSON. */
  readonly query: string;
  /** @internal */
  readonly name: string;
  /** @internal The file that holds its rows in a workspace. Another query has another file. */
  readonly captureName: string;
  /** @internal */
  readonly options: SourceOptions<Row>;

  /** @internal */
  constructor(system: string, connection: string, options: SourceOptions<Row>, subject: string | undefined) {
    const { arrival, bounded, ...query } = checkConnector(connection, options);
    this.query = toExtendedJson({ ...query, system, connection });
    this.name = String(subject ?? "query");
    const hash = (javaHashCode(this.query) >>> 0).toString(36);
    this.captureName = `${connection}-${this.name}-${hash}`.replace(/[^\p{L}\p{N}_-]+/gu, "_") + CAPTURE_EXTENSION;
    this.options = { arrival, bounded: bounded ?? (system !== "kafka" || "to" in query) };
  }
}

/** @internal */
export function checkConnector<Options>(connection: string, options: Options): Options {
  // What was given may be an address with a password, so it is not repeated.
  if (typeof connection !== "string" || !/^[\w-]+$/.test(connection))
    throw new CodedError(functionMessages.notAConnectionName());
  if (typeof options !== "object" || options === null)
    throw new CodedError(functionMessages.notConnectorOptions(quote(options)));
  return options;
}

/** Reads MySQL or MariaDB. */
export class MySqlSource {
  static of(connection: string, options: MySqlSourceOptions): ConnectorSource {
    return new ConnectorSource("mysql", connection, options, options?.table);
  }
}

/** Reads a collection of MongoDB. */
export class MongoSource {
  static of(connection: string, options: MongoSourceOptions): ConnectorSource {
    return new ConnectorSource("mongodb", connection, options, options?.collection);
  }
}

/** Reads a topic of Kafka, with its partitions and timestamps. It commits no offsets. */
export class KafkaSource {
  static of(connection: string, options: KafkaSourceOptions): ConnectorSource {
    return new ConnectorSource("kafka", connection, options, options?.topic);
  }
}
