import { sqlConnectorMessages } from "../../messages/en/sql-connector.ts";
import { SqlError } from "../span.ts";
import { ALL_CHANGES, type Changes, INSERT_ONLY } from "../table.ts";
import type { ConnectorDetails } from "./connector.ts";
import { type Format, readFormat } from "./formats/format.ts";
import type { TableOptions } from "./options.ts";

const UPSERTS: Changes = { updateBefore: false, updateAfter: true, deletes: true };

const COMMON_OPTIONS = [
  "scan.parallelism",
  "sink.parallelism",
  "sink.transactional-id-prefix",
  "sink.transaction-naming-strategy",
];
const PLAIN_OPTIONS = ["scan.topic-partition-discovery.interval", "sink.partitioner", "sink.semantic"];
const UPSERT_OPTIONS = ["sink.buffer-flush.max-rows", "sink.buffer-flush.interval"];
const OFFSET_MODES = ["latest-offset", "group-offsets", "timestamp", "specific-offsets"];

/** The `kafka` and `upsert-kafka` connectors. */
export function readKafka(options: TableOptions, isUpsert: boolean): ConnectorDetails {
  const { columns, primaryKey } = options.table;
  options.require("properties.bootstrap.servers");
  options.acceptAllUnder("properties.");
  options.accept(...COMMON_OPTIONS, ...(isUpsert ? UPSERT_OPTIONS : PLAIN_OPTIONS));
  options.choice("sink.delivery-guarantee", ["at-least-once", "exactly-once", "none"]);
  if (!options.get("topic-pattern")) options.require("topic");
  else if (options.get("topic")) throw options.conflict("topic-pattern", "topic");
  if (!isUpsert) readOffsetMode(options.under("scan.startup."), "earliest-offset");

  const format = isUpsert ? readUpsertFormat(options) : readPlainFormat(options);
  const keyPrefix = options.get("key.fields-prefix")?.value ?? "";
  const leavesKeyOut = options.choice("value.fields-include", ["ALL", "EXCEPT_KEY"]) === "EXCEPT_KEY";
  if (keyPrefix && !leavesKeyOut)
    throw new SqlError(sqlConnectorMessages.keyPrefixWithAll(), options.get("key.fields-prefix")!.keySpan);
  return {
    format,
    changes: isUpsert ? UPSERTS : format.hasChanges ? ALL_CHANGES : INSERT_ONLY,
    accepts: isUpsert ? "upserts" : format.hasChanges ? "all" : "inserts",
    isTopic: true,
    staysOpen: (readOffsetMode(options.under("scan.bounded."), "unbounded") ?? "unbounded") === "unbounded",
    keyFields: isUpsert ? primaryKey!.map((position) => columns[position]!.name) : keyFieldsOf(options),
    keyPrefix,
  };
}

/** Stand-in rows are what lies between the offsets, so only the spelling of those is checked. */
function readOffsetMode(options: TableOptions, ownMode: string): string | undefined {
  const mode = options.choice("mode", [ownMode, ...OFFSET_MODES]);
  options.accept("timestamp-millis", "specific-offsets");
  if (mode === "timestamp") options.require("timestamp-millis");
  if (mode === "specific-offsets") options.require("specific-offsets");
  return mode;
}

function readPlainFormat(options: TableOptions): Format {
  const { table } = options;
  if (options.get("format") && options.get("value.format")) throw options.conflict("value.format", "format");
  const format = readFormat(options, options.get("value.format") ?? options.require("format"));
  if (table.primaryKey && !format.hasChanges)
    throw new SqlError(sqlConnectorMessages.topicWithPrimaryKey(table.name, format.name!), table.span);
  if (!options.get("key.format") && !options.get("key.fields")) return format;

  readFormat(options, options.require("key.format"));
  const { valueSpan } = options.require("key.fields");
  const isPhysical = (field: string): boolean =>
    table.columns.some(({ name, kind }) => name === field && kind === "physical");
  const unknown = keyFieldsOf(options)!.find((field) => !isPhysical(field));
  if (unknown !== undefined) throw new SqlError(sqlConnectorMessages.unknownKeyField(unknown), valueSpan);
  return format;
}

function keyFieldsOf(options: TableOptions): string[] | undefined {
  return options
    .get("key.fields")
    ?.value.trim()
    .split(/\s*;\s*/);
}

function readUpsertFormat(options: TableOptions): Format {
  const { table } = options;
  const [, format] = ["key.format", "value.format"].map((key) => {
    const option = options.require(key);
    const read = readFormat(options, option);
    if (read.hasChanges) throw new SqlError(sqlConnectorMessages.upsertsOfChanges(option.value), option.valueSpan);
    return read;
  });
  if (!table.primaryKey) throw new SqlError(sqlConnectorMessages.upsertsNeedKey(table.name), table.span);
  return format!;
}
