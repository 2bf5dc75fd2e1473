// A connector's source, as a call of `KafkaTopics`, `MySqlTables` or `StandIns`.
import ts from "typescript";
import { exportedSelect } from "../../../connectors/mysql/select.ts";
import {
  type Column,
  keyFormatOf,
  parseQuery,
  type QueryOf,
  type System,
  SYSTEM_NAMES,
} from "../../../connectors/requests.ts";
import { fromExtendedJson, toJson } from "../../../connectors/values.ts";
import type { Capture } from "../../../formats/capture.ts";
import { exportMessages } from "../../../messages/en/export.ts";
import type { Physical } from "../../../types/model/physical.ts";
import type { Row } from "../../../types/rows/row.ts";
import { call, stringLiteral } from "../output/text.ts";
import type { Translation } from "../translation.ts";
import { informationOf } from "../types/type-names.ts";
import { classOf, listOf, Type } from "../types/type.ts";
import { addressVariable } from "./address.ts";
import { unreadColumn } from "./remarks.ts";

export const BYTES = "byte[]";

/**
 * These types are text in a script, so they are text in the job too. Java lacks our rules for making them from a
 * message.
 */
const TEXTUAL = /^(BigDecimal|Local\w+)$/;

/**
 * As with a file, a field is nullable if one of its values was null. Returns undefined if Java's type would behave
 * differently.
 */
function typeOf(physical: Physical, values: readonly unknown[], system: System): Type | undefined {
  const present = values.filter((value) => value !== null);
  const traits = { mayBeNull: present.length < values.length };
  if (physical.kind === "row") {
    const fields = physical.fields.map((field, place) => typeOf(field, fieldValues(present as Row[], place), system));
    return fields.every((field) => field !== undefined) ? rowOf(physical.names!, fields).with(traits) : undefined;
  }
  if (physical.kind === "list" || physical.kind === "objectArray") {
    const item = typeOf(physical.element, present.flat(), system);
    return item && !item.isNullable ? listOf(item).with(traits) : undefined;
  }
  const { kind } = physical;
  if (kind === "primitiveArray" && system === "kafka") return classOf(BYTES).with(traits);
  if (kind === "String" || (system !== "kafka" && TEXTUAL.test(kind))) return new Type("string", traits);
  if (kind === "Long" || kind === "Integer") return new Type("long", { ...traits, isInt: kind === "Integer" });
  if (kind === "Double" || kind === "Boolean") return new Type(kind === "Double" ? "double" : "boolean", traits);
  return kind === "Instant" ? classOf("Date").with(traits) : undefined;
}

const fieldValues = (rows: readonly Row[], place: number): unknown[] => rows.map((row) => row.valueAt(place));

function rowOf(names: readonly string[], fields: Type[]): Type {
  const row = classOf("Row", ...fields);
  row.shape.rowNames = names;
  return row;
}

function capturedRow(node: ts.Node, { type, records }: Capture, system: System): Type {
  const rows = records.map(({ row }) => row);
  const fields = type.fields.map((field, place) => {
    const found = typeOf(field, fieldValues(rows, place), system);
    if (!found) throw unreadColumn(node, type.names![place]!);
    return found;
  });
  return rowOf(type.names!, fields);
}

function offsets(position: QueryOf<"kafka">["from"]): string {
  if (typeof position === "string") return `KafkaOffsets.${position}()`;
  if ("time" in position) return `KafkaOffsets.time(${Math.max(0, Math.ceil(position.time))}L)`;
  if ("last" in position) return `KafkaOffsets.last(${position.last}L)`;
  if (typeof position.offset === "number") return `KafkaOffsets.offset(${position.offset}L)`;
  const entries = Object.entries(position.offset).map(([partition, offset]) =>
    call("Map.entry", stringLiteral(partition), `${offset}L`),
  );
  return call("KafkaOffsets.offsets", call("Map.ofEntries", ...entries));
}

function column({ name, format, zone, value, default: fallback }: Column): string {
  const json = (given: unknown): string | undefined =>
    given === undefined ? undefined : toJson(fromExtendedJson(JSON.stringify(given)));
  const settings = Object.entries({ format, zone, constantJson: json(value), defaultJson: json(fallback) }).map(
    ([method, text]) => (text === undefined ? "" : `.${method}(${stringLiteral(text)})`),
  );
  return `RowReader.column(${stringLiteral(name)})${settings.join("")}`;
}

export function sourceOf(
  t: Translation,
  node: ts.Node,
  json: string,
  capture: Capture & { path: string },
  item: Type,
): string {
  const query = parseQuery(json);
  t.flows.unify(
    t.slot(node, "row", () => capturedRow(node, capture, query.system)),
    item,
  );
  const type = informationOf(t, item);
  if (query.system === "mongodb") {
    t.note(node, exportMessages.noSource(SYSTEM_NAMES[query.system]));
    return call("StandIns.capturedRows", call("new Path", "dataFolder", stringLiteral(capture.path)), type);
  }
  const address = addressVariable(t, node, query.connection);
  if (query.system === "mysql") {
    if (query.splits > 1) t.note(node, exportMessages.splits());
    return call("MySqlTables.source", address, stringLiteral(exportedSelect(query, capture.type)), type);
  }
  return call(
    "KafkaTopics.source",
    address,
    stringLiteral(query.topic),
    offsets(query.from),
    query.to ? offsets(query.to) : "KafkaTopics.NO_END",
    `KafkaTopics.Isolation.${query.isolation.toUpperCase()}`,
    ...[keyFormatOf(query), query.format].map((format) => `KafkaTopics.Format.${format.toUpperCase()}`),
    call("new RowReader", type, ...(query.columns === "*" ? [] : query.columns.map(column))),
  );
}
