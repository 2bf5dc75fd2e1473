import { sqlConnectorMessages } from "../../messages/en/sql-connector.ts";
import { SqlError } from "../span.ts";
import { closestName } from "../../messages/closest-name.ts";
import { ALL_CHANGES, type Changes, INSERT_ONLY, type TableDefinition } from "../table.ts";
import { readAlignment } from "./alignment-options.ts";
import { type Datagen, readDatagen } from "./datagen.ts";
import { ANY_FORMAT, checkColumnTypes, type Format, readFormat } from "./formats/format.ts";
import { readKafka } from "./kafka.ts";
import { TableOptions } from "./options.ts";

/** What a table's options say about reading it and writing to it. */
export interface Connector {
  name: string;
  options: TableOptions;
  format: Format;
  /** The kinds of change that reading the table gives, or undefined if it cannot be read. */
  changes?: Changes;
  /** The kinds of change that may be written to the table, or undefined if it cannot be written. */
  accepts?: "inserts" | "upserts" | "all";
  /** A topic has partitions, each with a watermark of its own. */
  isTopic?: boolean;
  staysOpen?: boolean;
  /** The path of the table's file, if it is in a format that is read here. */
  path?: string;
  /** The columns that a message's key gives, if it gives any, and what stands before their names. */
  keyFields?: string[];
  keyPrefix?: string;
  datagen?: Datagen;
}

export type ConnectorDetails = Omit<Connector, "name" | "options">;

const READERS = new Map<string, (options: TableOptions) => ConnectorDetails>([
  ["filesystem", readFilesystem],
  ["kafka", (options) => readKafka(options, false)],
  ["upsert-kafka", (options) => readKafka(options, true)],
  ["datagen", (options) => ({ format: ANY_FORMAT, changes: INSERT_ONLY, datagen: readDatagen(options) })],
  ["print", readPrint],
  ["blackhole", () => ({ format: ANY_FORMAT, accepts: "upserts" })],
]);

const FILESYSTEM_OPTIONS = [
  "partition.default-name",
  "source.report-statistics",
  "source.path.regex-pattern",
  "auto-compaction",
  "compaction.file-size",
  "sink.parallelism",
  "sink.shuffle-by-partition.enable",
];
const FILESYSTEM_PREFIXES = ["sink.rolling-policy.", "sink.partition-commit.", "partition.time-extractor."];

const TOPICS = /kafka|pulsar|kinesis|rocketmq|pubsub/;
const QUEUES = /socket|rabbitmq|mqtt|faker|nexmark/;

const connectors = new WeakMap<TableDefinition, Connector>();

/** Checks a table's options as Flink does: only once a query uses the table. */
export function connectorOf(table: TableDefinition): Connector {
  const known = connectors.get(table);
  if (known) return known;
  const options = new TableOptions(table);
  const connector = table.options.has("connector.type") ? readLegacyFile(options) : readConnector(options);
  checkColumnTypes(options, connector.format);
  connectors.set(table, connector);
  return connector;
}

function readConnector(options: TableOptions): Connector {
  const { value: name, valueSpan } = options.require("connector", sqlConnectorMessages.connectorExample());
  const read = READERS.get(name);
  const meant = read ? undefined : closestName(name, READERS.keys());
  if (meant) throw new SqlError(sqlConnectorMessages.misspeltConnector(name, meant), valueSpan);

  const connector = { name, options, ...(read ? read(options) : readOther(options, name)) };
  if (name !== "datagen") options.acceptAllUnder("scan.watermark.");
  if (read) options.refuseOthers(name);
  if (name !== "datagen") readAlignment([...options.table.options.values()]);
  return connector;
}

/**
 * Reads a table that is declared with `connector.type`. Flink 2 supports only plain CSV files that way, without
 * quoting.
 */
function readLegacyFile(options: TableOptions): Connector {
  const { value: name, keySpan } = options.require("connector.type");
  const path = options.get("connector.path")?.value;
  const delimiter = options.get("format.field-delimiter")?.value ?? ",";
  const isPlain = name === "filesystem" && path !== undefined && options.get("format.type")?.value === "csv";
  options.accept("format.derive-schema", "update-mode");
  if (!isPlain || options.unknownKeys().length > 0) throw new SqlError(sqlConnectorMessages.legacyOptions(), keySpan);
  const csv = { ...ANY_FORMAT.csv, delimiter, quote: undefined };
  const format: Format = { ...ANY_FORMAT, name: "csv", syntax: "csv", prefix: "format.", csv };
  return { name, options, format, changes: INSERT_ONLY, accepts: "inserts", path };
}

function readFilesystem(options: TableOptions): ConnectorDetails {
  const path = options.require("path").value;
  const format = readFormat(options, options.require("format"));
  options.accept(...FILESYSTEM_OPTIONS);
  // Flink does not check the names of a file format's options.
  for (const prefix of [...FILESYSTEM_PREFIXES, format.prefix]) options.acceptAllUnder(prefix);
  return {
    format,
    changes: format.hasChanges ? ALL_CHANGES : INSERT_ONLY,
    accepts: format.hasChanges ? "all" : "inserts",
    staysOpen: options.duration("source.monitor-interval") !== undefined,
    path: format.syntax && path,
  };
}

function readPrint(options: TableOptions): ConnectorDetails {
  options.accept("print-identifier", "standard-error", "sink.parallelism");
  return { format: ANY_FORMAT, accepts: "all" };
}

/** Nothing is known of another system's options, so none is refused. */
function readOther(options: TableOptions, name: string): ConnectorDetails {
  const declared = options.get("format") ?? options.get("value.format");
  const isCapture = name.endsWith("-cdc");
  const format: Format = declared
    ? readFormat(options, declared)
    : { ...ANY_FORMAT, ...(isCapture && { envelope: "debezium", hasChanges: true }) };
  return {
    format,
    changes: format.hasChanges ? ALL_CHANGES : INSERT_ONLY,
    accepts: options.table.primaryKey ? "upserts" : name === "jdbc" ? "inserts" : "all",
    isTopic: TOPICS.test(name),
    staysOpen: isCapture || TOPICS.test(name) || QUEUES.test(name),
  };
}
