import { sqlConnectorMessages } from "../../../messages/en/sql-connector.ts";
import { CodedError } from "../../../messages/message.ts";
import { RowKind } from "../../../types/rows/row-base.ts";
import { showText } from "../../../types/text/show.ts";
import type { Tolerance } from "./bad-values.ts";
import type { Format } from "./format.ts";
import { compileFieldsReader, type Field, isObject, type JsonObject, textOf } from "./json-values.ts";

/** One row of a message. `message` has whatever else the message says, for metadata columns. */
export interface Change {
  kind: RowKind;
  values: unknown[];
  message?: JsonObject;
}

type ChangeReader = (kind: RowKind, object: unknown, message: JsonObject) => Change;

/** Gives the rows of a parsed message: one for plain JSON, and any number for a list or a change log. */
export function jsonMessageReader(fields: readonly Field[], tolerance: Tolerance): (json: unknown) => Change[] {
  const { format } = tolerance;
  const readFields = compileFieldsReader(fields, tolerance);
  const read: ChangeReader = (kind, object, message) => ({ kind, values: readFields(objectOf(object)), message });
  if (format.envelope === "debezium") return (json) => readDebezium(objectOf(json), format, read);
  if (format.envelope === "canal") return (json) => readCanal(objectOf(json), format, read);
  const insert = (json: unknown): Change => read(RowKind.INSERT, json, json as JsonObject);
  return (json) => (Array.isArray(json) ? json.map(insert) : [insert(json)]);
}

function objectOf(json: unknown): JsonObject {
  if (isObject(json)) return json;
  throw new CodedError(sqlConnectorMessages.notAnObject(showText(textOf(json ?? null), 80)));
}

function readDebezium(message: JsonObject, format: Format, read: ChangeReader): Change[] {
  const hasPayload = isObject(message.payload);
  // A connector that captures changes declares no format, so its rows may also be plain ones.
  if (!format.syntax && !hasPayload && !("op" in message && ("after" in message || "before" in message)))
    return [read(RowKind.INSERT, message, message)];
  if (format.syntax && hasPayload !== format.includesSchema && !(hasPayload && "op" in message))
    throw new CodedError(sqlConnectorMessages.debeziumSchema(format.prefix, hasPayload));

  const { op, before, after } = "op" in message ? message : objectOf(message.payload ?? message);
  const side = (kind: RowKind, name: string, row: unknown): Change => {
    if (row === null || row === undefined) throw new CodedError(sqlConnectorMessages.noRowImage(String(op), name));
    return read(kind, row, message);
  };
  if (op === "c" || op === "r") return [side(RowKind.INSERT, "after", after)];
  if (op === "u") return [side(RowKind.UPDATE_BEFORE, "before", before), side(RowKind.UPDATE_AFTER, "after", after)];
  if (op === "d") return [side(RowKind.DELETE, "before", before)];
  throw new CodedError(sqlConnectorMessages.unknownChange("op", ["c", "r", "u", "d"], textOf(op ?? null)));
}

function readCanal(message: JsonObject, { includes }: Format, read: ChangeReader): Change[] {
  const isLeftOut = (["database", "table"] as const).some(
    (part) => includes[part]?.test(textOf(message[part])) === false,
  );
  const { type } = message;
  if (isLeftOut || type === "CREATE") return [];
  const rowsIn = (name: string): unknown[] => {
    if (Array.isArray(message[name])) return message[name];
    throw new CodedError(sqlConnectorMessages.noRowImage(String(type), name));
  };
  if (type === "INSERT" || type === "DELETE") return rowsIn("data").map((row) => read(RowKind[type], row, message));
  if (type !== "UPDATE")
    throw new CodedError(
      sqlConnectorMessages.unknownChange("type", ["INSERT", "UPDATE", "DELETE"], textOf(type ?? null)),
    );

  // `old` has only the columns that changed. As in Flink, one that changed in any of the rows counts for all of them.
  const old = rowsIn("old").map(objectOf);
  const changed = Object.fromEntries(old.flatMap((row) => Object.keys(row).map((name) => [name, null])));
  return rowsIn("data").flatMap((row, index) => [
    read(RowKind.UPDATE_BEFORE, { ...objectOf(row), ...changed, ...objectOf(old[index]) }, message),
    read(RowKind.UPDATE_AFTER, row, message),
  ]);
}
