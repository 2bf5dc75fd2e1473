import { defineMessages } from "../message.ts";

const quoted = (words: string[]): string => words.map((word) => `'${word}'`).join(", ");

export const sqlConnectorMessages = defineMessages("sqlConnector", {
  sentences: (first: string, second: string) => `${first} ${second}`,

  missingOption: (table: string, key: string) => `The table ${table} needs the option '${key}' in its WITH clause.`,
  connectorExample: () =>
    "Only Confluent Cloud and some catalogs do without it. For a topic, write WITH ('connector' = 'kafka', 'topic' = 't', 'properties.bootstrap.servers' = 'kafka:9092', 'format' = 'json').",
  misspeltOption: (key: string, meant: string) => `There is no option '${key}' here. Did you mean '${meant}'?`,
  unknownOption: (connector: string, key: string) =>
    `The ${connector} connector has no option '${key}' for this table. Remove it.`,
  legacyOptions: () =>
    `The older options, 'connector.type' and its kin, are supported only for a plain CSV file. Write 'connector' = 'kafka', 'topic' = '…' and 'format' = 'json', for example.`,
  misspeltConnector: (name: string, meant: string) => `There is no connector '${name}'. Did you mean '${meant}'?`,
  misspeltFormat: (name: string, meant: string) => `There is no format '${name}'. Did you mean '${meant}'?`,
  unsupportedFormat: (name: string) =>
    `The format '${name}' is not supported. Use 'debezium-json' or 'canal-json' for a change log.`,
  notAnInteger: (key: string, least: string, most: string, value: string) =>
    `'${key}' takes a whole number from ${least} to ${most}, not '${value}'.`,
  notANumber: (key: string, value: string) => `'${key}' takes a number, not '${value}'.`,
  notAChoice: (key: string, choices: string[], value: string) =>
    `'${key}' takes one of ${quoted(choices)}, not '${value}'.`,
  notAPattern: (key: string, value: string) => `'${key}' takes a regular expression, which '${value}' is not.`,
  notOneCharacter: (key: string, value: string) => `'${key}' takes a single character, not '${value}'.`,
  conflict: (key: string, other: string) => `'${key}' and '${other}' rule each other out. Remove one of them.`,
  typeNotInFormat: (format: string, column: string, type: string) =>
    `The ${format} format cannot hold the column ${column}, whose type is ${type}. Declare it as STRING, or use another format.`,
  rawColumns: () => `The raw format is supported for a table with one physical column, of the type STRING or BYTES.`,
  topicWithPrimaryKey: (table: string, format: string) =>
    `The kafka connector cannot keep a PRIMARY KEY in the ${format} format. Remove the key from ${table}, or use 'connector' = 'upsert-kafka'.`,
  upsertsNeedKey: (table: string) =>
    `An upsert-kafka table needs a primary key. Add PRIMARY KEY (…) NOT ENFORCED to ${table}.`,
  upsertsOfChanges: (format: string) =>
    `The upsert-kafka connector cannot use '${format}', which is a change log itself. Use 'connector' = 'kafka' with it.`,
  unknownKeyField: (field: string) =>
    `'key.fields' names '${field}', which is not a physical column of the table. Semicolons separate its names.`,
  keyPrefixWithAll: () => `'key.fields-prefix' needs 'value.fields-include' = 'EXCEPT_KEY'.`,
  emptyRange: (least: string, most: string) => `'${least}' must not be greater than '${most}'.`,
  tooManyElements: (column: string, most: number) =>
    `A generated value of ${column} would have more than ${most.toLocaleString("en-US")} elements. Give its collections a shorter 'length'.`,
  noSequence: (column: string, type: string) =>
    `A sequence is supported for numbers and text, and the column ${column} is ${type}.`,
  onlySink: (table: string, connector: string) =>
    `The table ${table} cannot be read: the ${connector} connector can only be a sink.`,
  onlySource: (table: string, connector: string) =>
    `Nothing can be inserted into ${table}: the ${connector} connector can only be a source.`,
  noLookup: (table: string, connector: string) =>
    `Rows cannot be looked up in ${table}, since the ${connector} connector only makes a stream. Use a table such as one with 'connector' = 'jdbc', or join without FOR SYSTEM_TIME AS OF.`,
  noSourceWatermark: (connector: string, column: string) =>
    `The ${connector} connector has no watermarks of its own for SOURCE_WATERMARK(). Write an expression such as ${column} - INTERVAL '5' SECOND.`,
  unknownMetadata: (connector: string, key: string, keys: string[]) =>
    `The ${connector} connector has no metadata '${key}'. ${keys.length > 0 ? `It has ${quoted(keys)}, and METADATA FROM names one.` : "Remove the column."}`,
  readOnlyMetadata: (key: string, column: string) =>
    `The metadata '${key}' cannot be written. Add VIRTUAL to the column ${column}.`,
  metadataType: (key: string, own: string, declared: string) =>
    `The metadata '${key}' is ${own}, which cannot be cast to ${declared}.`,

  badValue: (field: string, type: string, value: string) =>
    `The field ${field} cannot be read as ${type}: it is ${value}.`,
  writtenAs: (example: string) => `The format expects it as in ${example}.`,
  timestampWrittenAs: (example: string) =>
    `The format expects it as in ${example}. For another spelling, declare the column as STRING and compute the time with TO_TIMESTAMP.`,
  epochForTimestamp: () =>
    `Declare the column as BIGINT, and compute the time from it: TO_TIMESTAMP_LTZ(…, 3) for milliseconds, or TO_TIMESTAMP_LTZ(…, 0) for seconds.`,
  otherTimestampType: (type: string) => `Declare the column as ${type}(3): only TIMESTAMP_LTZ is written with a Z.`,
  isoTimestamps: (prefix: string) => `For times with a T, add '${prefix}timestamp-format.standard' = 'ISO-8601'.`,
  emptyCell: (prefix: string) => `To read an empty cell as NULL, add '${prefix}null-literal' = ''.`,
  missingField: (field: string, prefix: string) =>
    `The field ${field} is missing, and '${prefix}fail-on-missing-field' is set.`,
  bareWord: (word: string) => `${word} is not JSON, and Flink refuses it. Write null, or "${word}" in quotes.`,
  spreadJson: () => `Flink's JSON format takes one whole object on each line. This looks like a part of a longer text.`,
  notJson: (text: string) => `This is not a whole JSON object: ${text}`,
  notAnObject: (value: string) => `A row has to be a JSON object, and this is ${value}.`,
  debeziumSchema: (prefix: string, hasPayload: boolean) =>
    `This message has ${hasPayload ? "its change in a" : "no"} "payload". Set '${prefix}schema-include' = '${hasPayload}'.`,
  noRowImage: (change: string, field: string) =>
    `A change of the kind "${change}" needs its "${field}", and this one has none.`,
  unknownChange: (field: string, known: string[], value: string) =>
    `The "${field}" of a change has to be one of ${known.join(", ")}, and this is ${value}.`,
  textAfterQuote: () =>
    `A cell goes on after its closing quote. Put the whole cell in quotes, and double each quote inside it.`,
  cellCount: (expected: number, found: number) =>
    `The row has ${found} ${found === 1 ? "cell" : "cells"} where ${expected} ${expected === 1 ? "is" : "are"} expected.`,
  otherDelimiter: (prefix: string, delimiter: string) => `Add '${prefix}field-delimiter' = '${delimiter}'.`,
  mayBeHeader: () => `If this line is a header, remove it, or give it the names of the table's columns.`,
  notUtf8: () => `This is not UTF-8 text, which is all that Flink's formats read. Save it as UTF-8.`,
  badPartition: (most: number, value: string) =>
    `_partition takes a whole number from 0 to ${most}, and this is ${value}.`,
  badInstant: (field: string, value: string) => `${field} takes a whole number of milliseconds, and this is ${value}.`,
  nullEventTime: (column: string) =>
    `The event time ${column} is NULL in this row, and Flink fails on that. Give every row a time, or compute the column with COALESCE.`,
  nullInSink: (column: string) =>
    `The column ${column} is NOT NULL, and the query gives it NULL. Filter such rows out, or give the column a value with COALESCE.`,

  ignored: (problem: string, prefix: string, isLast: boolean) =>
    `${problem} The run goes on, because of '${prefix}ignore-parse-errors'.${isLast ? " Further mistakes are not listed." : ""}`,
  similarField: (column: string, field: string) =>
    `The column ${column} is NULL, since the field is spelled ${field}. Names have to match exactly.`,
  notInHeader: (column: string) => `The header does not name the column ${column}, so that is NULL.`,
  headerSkipped: () =>
    `This line is taken as a header. Flink's CSV format has none, so remove it before you run the job there.`,
  headerIsRow: () => `This line looks like a header. Flink's CSV format has none, so it is read as a row.`,
  cutOff: (table: string, time: string) => `${table} has no end, so it was cut off at ${time}, and stays open.`,
  tooManyGenerated: (table: string, rows: number) =>
    `${table} has no end, so it was cut off after ${rows.toLocaleString("en-US")} rows, and stays open. Lower 'rows-per-second' to see more time pass, or set 'number-of-rows'.`,
});
