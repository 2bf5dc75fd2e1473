import type { DataFile } from "../../formats/data-file.ts";
import { findRecords } from "../../formats/json.ts";
import { CONSOLE_SUMMARY, consoleLineAsJson, isConsoleLine } from "../../formats/kafka-console.ts";
import type { RecordBatch } from "../../formats/parsed-file.ts";
import { sqlConnectorMessages } from "../../messages/en/sql-connector.ts";
import { RowKind } from "../../types/rows/row-base.ts";
import { closestName } from "../../messages/closest-name.ts";
import { type Change, jsonMessageReader } from "./formats/json-messages.ts";
import { isObject, type JsonObject, jsonParser, parseJson } from "./formats/json-values.ts";
import { type Delivery, firstOf, lineBatches, type MessageFile, type Reading } from "./message-file.ts";

const DELIVERY_KEY = /"_(?:arrival|partition|timestamp)"/;

/**
 * Opens a file with one message on each line. Stand-in rows may also be one JSON list, or what `kafka-console-consumer`
 * printed.
 */
export function openJsonFile(file: DataFile, reading: Reading): MessageFile {
  const { connector, fields, format } = reading;
  const lines = lineBatches(file);
  const first = firstOf(lines);
  const read = jsonMessageReader(fields, reading);
  if (connector.isTopic && isConsoleLine(first?.text ?? "")) return openConsoleFile(lines, reading, read);

  const isList =
    connector.path === undefined && (/\.json$/i.test(file.name) ? /^\s*\[/ : /^\s*\[\s*$/).test(first?.text ?? "");
  const batches = isList ? [elementsOf(file)] : lines;
  if (!format.envelope) remarkOnNames(batches, reading);
  return {
    rowFormat: { format: isList ? "json" : "jsonl", options: { skipBadRows: true } },
    batches,
    deliveryOf: (message) => (DELIVERY_KEY.test(message) ? tryParsing(message) : undefined),
    decode: jsonParser(fields, connector.name === "upsert-kafka" ? (json) => asUpserts(read(json)) : read),
  };
}

/** As in Flink, a value is an insert even if it replaces another. */
function asUpserts(changes: Change[]): Change[] {
  for (const change of changes) if (change.message?._tombstone === true) change.kind = RowKind.DELETE;
  return changes;
}

/** Parses a message leniently. An error in the message is reported when it arrives. */
function tryParsing(message: string): JsonObject | undefined {
  try {
    const json = parseJson(message);
    return isObject(json) ? json : undefined;
  } catch {
    return undefined;
  }
}

function elementsOf(file: DataFile): RecordBatch<string> {
  const text = file.wholeText({});
  const { elements } = findRecords(file.name, text, {});
  return { records: elements.map(({ start, end }) => text.slice(start, end)), lines: elements.map(({ line }) => line) };
}

/** Flink gives null for a column whose field is spelled otherwise, and says nothing. */
function remarkOnNames(batches: Iterable<RecordBatch<string>>, { fields, remark }: Reading): void {
  const first = firstOf(batches);
  const written = Object.keys((first && tryParsing(first.text)) ?? {});
  const others = written.filter((name) => !fields.some((field) => field.name === name));
  for (const { name, isRead } of fields) {
    const similar = isRead && !written.includes(name) ? closestName(name, others) : undefined;
    if (similar !== undefined) remark(sqlConnectorMessages.similarField(name, similar), first!.line);
  }
}

/**
 * Opens a file of Kafka console lines. A line may have a key, and with the value `null` it deletes that key of an
 * upsert topic.
 */
function openConsoleFile(
  batches: Iterable<RecordBatch<string>>,
  { connector, fields }: Reading,
  read: (json: unknown) => Change[],
): MessageFile {
  const { name, keyPrefix = "", keyFields = [] } = connector;
  const fieldsOfKey = (key: unknown): JsonObject => {
    if (typeof key !== "string" || keyFields.length === 0) return {};
    const parsed = tryParsing(key);
    if (!parsed) return { [keyFields[0]!]: key };
    return Object.fromEntries(Object.entries(parsed).map(([field, value]) => [keyPrefix + field, value]));
  };
  const decode = jsonParser(fields, (json) => {
    const { key, value } = json as JsonObject;
    const isEmpty = value === null || value === "";
    if (isEmpty) return name === "upsert-kafka" ? asUpserts(read({ ...fieldsOfKey(key), _tombstone: true })) : [];
    const changes = read(isObject(value) && !connector.format.envelope ? { ...fieldsOfKey(key), ...value } : value);
    return name === "upsert-kafka" ? asUpserts(changes) : changes;
  });
  return {
    rowFormat: { format: "jsonl", options: { skipBadRows: true, kafkaConsole: true } },
    batches,
    deliveryOf(message): Delivery | undefined {
      const { arrival, partition, timestamp } = tryParsing(consoleLineAsJson(message)) ?? {};
      return { _arrival: arrival, _partition: partition, _timestamp: timestamp };
    },
    decode: (message) => (CONSOLE_SUMMARY.test(message) ? [] : decode(consoleLineAsJson(message))),
  };
}
