// A connector's sink, as a call of `KafkaTopics`, `MySqlTables` or `StandIns`.
import ts from "typescript";
import { parseTarget, SYSTEM_NAMES, type Target } from "../../../connectors/requests.ts";
import { exportMessages } from "../../../messages/en/export.ts";
import { CodedError } from "../../../messages/message.ts";
import { optionsOf, valueNodeOf } from "../analysis/constants.ts";
import { callableOf, implementedBy } from "../declarations/callbacks.ts";
import { keysWrittenAsNull, noteDroppedKeys } from "../json/readings.ts";
import { call, stringLiteral } from "../output/text.ts";
import { Refusal, unsupported, untyped } from "../refusal.ts";
import type { Translation } from "../translation.ts";
import { boxedType } from "../types/type-names.ts";
import { classOf, type Type, typesWithin } from "../types/type.ts";
import { addressVariable } from "./address.ts";
import { unnamedColumns, unwrittenValue } from "./remarks.ts";
import { BYTES } from "./sources.ts";

/** What a sink takes from each record. */
interface Part {
  lambda: string;
  type: Type;
}

/** Java cannot tell undefined from null, but a Kafka message can leave out the null fields of its records. */
function isWritable(type: Type, { system }: Target): boolean {
  const classes = ["Date", "Row", "Map", "Set", ...(system === "kafka" ? [BYTES] : [])];
  const parts = typesWithin(type.present());
  const fields = system === "kafka" ? parts.flatMap(({ shape }) => [...shape.fields.values()]) : [];
  return parts.every(
    (part) =>
      (!part.traits.mayBeUndefined || fields.includes(part)) &&
      !part.traits.mayBeInfinite &&
      (part.kind !== "class" || classes.includes(part.shape.className)),
  );
}

function inMessage(node: ts.Node, { lambda, type }: Part): string {
  const nullKeys = keysWrittenAsNull(type, () => unwrittenValue(node));
  return nullKeys ? call("Payloads.presentFields", lambda, ...nullKeys) : lambda;
}

function partOf(t: Translation, property: ts.ObjectLiteralElementLike, item: Type, target: Target): Part {
  const callable = ts.isMethodDeclaration(property) ? undefined : callableOf(t, valueNodeOf(property));
  if (!callable) throw unsupported(property);
  const type = t.slot(property, "written");
  const lambda = implementedBy(t, [callable], classOf("KeySelector", item, type)).text;
  if (!isWritable(type, target)) throw unwrittenValue(property);
  return { lambda, type };
}

/** `tidemark export` writes to no sink, so nothing has checked the options yet. */
function targetOf(node: ts.Node, json: string): Target {
  try {
    return parseTarget(json);
  } catch (error) {
    throw new Refusal(node, (error as CodedError).coded);
  }
}

export function sinkOf(t: Translation, node: ts.CallExpression, json: string, item: Type): string {
  const target = targetOf(node, json);
  if (item.kind === "unknown") throw untyped(node);
  const typed = (method: string): string => method.replace(".", () => `.<${boxedType(t, item)}>`);
  if (target.system === "redis" || target.system === "elasticsearch") {
    const system = SYSTEM_NAMES[target.system];
    t.note(node, exportMessages.noSink(system));
    noteDroppedKeys(t, node, item);
    return call(typed("StandIns.printInPlaceOf"), stringLiteral(system));
  }

  const options = optionsOf(t, node.arguments[1]);
  const [key, given] = ["key", "value"].map((name) => options.get(name) && partOf(t, options.get(name)!, item, target));
  if (!given && !isWritable(item, target)) throw unwrittenValue(node);
  const record = t.scoped(() => t.claimName("each"));
  const value = given ?? { lambda: `${record} -> ${record}`, type: item };
  if (!("columns" in target && target.columns)) noteDroppedKeys(t, node, value.type);
  const address = addressVariable(t, node, target.connection);
  if (target.system === "kafka") {
    if (options.has("batchSize") || options.has("retries")) t.note(node, exportMessages.delivery());
    const parts = [key ? inMessage(node, key) : `${record} -> null`, inMessage(node, value)];
    // A function is the only timestamp that the target does not have.
    const timed = "timestamp" in JSON.parse(json) ? undefined : options.get("timestamp");
    const timestamp = timed
      ? [partOf(t, timed, item, target).lambda]
      : target.timestamp === "now"
        ? [`${record} -> null`]
        : [];
    return call(typed("KafkaTopics.sink"), address, stringLiteral(target.topic), ...parts, ...timestamp);
  }

  const { shape } = value.type;
  const columns = target.columns ?? [...(shape.rowNames ?? shape.fields.keys())];
  if (columns.length === 0) throw unnamedColumns(node);
  return call(
    typed(target.upsert ? "MySqlTables.upsert" : "MySqlTables.insert"),
    address,
    stringLiteral(target.table),
    call("List.of", ...columns.map(stringLiteral)),
    value.lambda,
    call("MySqlTables.batches", String(target.batchSize), String(target.retries)),
  );
}
