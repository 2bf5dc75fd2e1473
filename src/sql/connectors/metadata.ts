import { sqlConnectorMessages } from "../../messages/en/sql-connector.ts";
import type { Logical } from "../../types/model/logical.ts";
import { converterOf } from "../expressions/casts/convert.ts";
import { canCast } from "../expressions/casts/rules.ts";
import { BIGINT, BYTES, INT, STRING, TIMESTAMP_LTZ_3, typeName } from "../expressions/types.ts";
import { SqlError } from "../span.ts";
import type { TableColumn } from "../table.ts";
import type { Connector } from "./connector.ts";
import type { Deliveries } from "./deliveries.ts";
import { ANY_FORMAT } from "./formats/format.ts";
import { isObject, type JsonObject, jsonValueReader, textOf } from "./formats/json-values.ts";

export type MetadataColumn = Extract<TableColumn, { kind: "metadata" }>;

/** Takes a message's number, and its JSON if it has any. */
export type MetadataReader = (number: number, message: JsonObject | undefined) => unknown;

interface Metadata {
  type: Logical;
  isWritable?: boolean;
  readerFor(deliveries: Deliveries, connector: Connector): MetadataReader;
}

const mapOf = (value: Logical): Logical => ({ kind: "MAP", key: STRING, value });

const TIMESTAMP: Metadata = {
  type: TIMESTAMP_LTZ_3,
  isWritable: true,
  readerFor:
    ({ timestamps }) =>
    (number) =>
      timestamps.at(number),
};

const KAFKA: Record<string, Metadata> = {
  topic: {
    type: STRING,
    isWritable: true,
    readerFor:
      (_, { options }) =>
      () =>
        options.get("topic")?.value.split(";")[0] ?? options.table.name,
  },
  partition: {
    type: INT,
    readerFor:
      ({ partitions }) =>
      (number) =>
        partitions.at(number),
  },
  headers: { type: mapOf(BYTES), isWritable: true, readerFor: () => () => new Map() },
  "leader-epoch": { type: INT, readerFor: () => () => 0 },
  offset: {
    type: BIGINT,
    readerFor:
      ({ offsets }) =>
      (number) =>
        offsets.at(number),
  },
  timestamp: TIMESTAMP,
  "timestamp-type": { type: STRING, readerFor: () => () => "CreateTime" },
};

const FILESYSTEM: Record<string, Metadata> = {
  "file.path": { type: STRING, readerFor: (deliveries) => (number) => deliveries.fileOf(number).input.name },
  "file.name": {
    type: STRING,
    readerFor: (deliveries) => (number) => deliveries.fileOf(number).input.name.replace(/^.*[/\\]/, ""),
  },
  "file.size": {
    type: BIGINT,
    readerFor: (deliveries) => (number) => {
      const { file, bytes } = deliveries.fileOf(number).input;
      return file?.size ?? bytes.length;
    },
  },
  // A run must not depend on when its file was saved.
  "file.modification-time": { type: TIMESTAMP_LTZ_3, readerFor: () => () => 0 },
};

/** What stands at a path in a message, or in its `payload`. A time is in milliseconds there. */
function inMessage(type: Logical, ...path: string[]): Metadata {
  const format = { ...ANY_FORMAT, ignoresErrors: true };
  const step = (value: unknown, name: string): unknown =>
    isObject(value) && Object.hasOwn(value, name) ? value[name] : null;
  return {
    type,
    readerFor() {
      const read = jsonValueReader(type === TIMESTAMP_LTZ_3 ? BIGINT : type, path.join("."), {
        format,
        onIgnored() {},
      });
      return (_, message) => read(asText(path.reduce(step, message) ?? path.reduce(step, message?.payload)));
    },
  };
}

/** Converts a value's numbers to text, so that it can be read as any type without going back to the message. */
function asText(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(asText);
  if (isObject(value)) return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, asText(each)]));
  return value === null ? null : textOf(value);
}

const OF_ENVELOPE: Record<string, Record<string, Metadata>> = {
  debezium: {
    schema: { type: STRING, readerFor: () => (_, message) => (message?.schema ? textOf(message.schema) : null) },
    "ingestion-timestamp": inMessage(TIMESTAMP_LTZ_3, "ts_ms"),
    "source.timestamp": inMessage(TIMESTAMP_LTZ_3, "source", "ts_ms"),
    "source.database": inMessage(STRING, "source", "db"),
    "source.schema": inMessage(STRING, "source", "schema"),
    "source.table": inMessage(STRING, "source", "table"),
    "source.properties": inMessage(mapOf(STRING), "source"),
  },
  canal: {
    database: inMessage(STRING, "database"),
    table: inMessage(STRING, "table"),
    "sql-type": inMessage(mapOf(INT), "sqlType"),
    "pk-names": inMessage({ kind: "ARRAY", element: STRING }, "pkNames"),
    "ingestion-timestamp": inMessage(TIMESTAMP_LTZ_3, "ts"),
    "event-timestamp": inMessage(TIMESTAMP_LTZ_3, "es"),
  },
};

/** A connector's metadata keys, or undefined for a connector whose keys are not known. */
function metadataOf({ name, format }: Connector): Map<string, Metadata> | undefined {
  if (name === "filesystem") return new Map(Object.entries(FILESYSTEM));
  if (["datagen", "print", "blackhole"].includes(name)) return new Map();
  if (name !== "kafka" && name !== "upsert-kafka") return undefined;
  const ofValue = Object.entries(OF_ENVELOPE[format.envelope ?? ""] ?? {});
  return new Map([...Object.entries(KAFKA), ...ofValue.map(([key, each]) => [`value.${key}`, each] as const)]);
}

/** Refuses the metadata columns that a connector cannot give, or with `isWritten` cannot take. */
export function checkMetadata(connector: Connector, isWritten: boolean): void {
  const known = metadataOf(connector);
  if (!known) return;
  const keys = [...known].flatMap(([key, { isWritable }]) => (isWritable || !isWritten ? key : []));
  for (const column of connector.options.table.columns) {
    if (column.kind !== "metadata" || (isWritten && column.isVirtual)) continue;
    const { key, name, type, span } = column;
    const metadata = known.get(key);
    if (metadata && !keys.includes(key)) throw new SqlError(sqlConnectorMessages.readOnlyMetadata(key, name), span);
    if (!metadata) throw new SqlError(sqlConnectorMessages.unknownMetadata(connector.name, key, keys), span);
    if (!canCast(metadata.type, type))
      throw new SqlError(sqlConnectorMessages.metadataType(key, typeName(metadata.type), typeName(type)), span);
  }
}

export function metadataReader(
  { key, name, type }: MetadataColumn,
  connector: Connector,
  deliveries: Deliveries,
  zone: string,
): MetadataReader {
  // Another system's times are those of its messages, and the rest of its metadata is in the field of the column's name.
  const isTime = type.kind === "TIMESTAMP" || type.kind === "TIMESTAMP_LTZ";
  const metadata = metadataOf(connector)?.get(key) ?? (isTime ? TIMESTAMP : inMessage(type, name));
  const read = metadata.readerFor(deliveries, connector);
  const convert = converterOf(metadata.type, type, zone);
  if (!convert) return read;
  return (number, message) => {
    const value = read(number, message);
    return value === null ? null : convert(value as never);
  };
}
