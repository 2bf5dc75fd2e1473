// A message of Kafka as a document.
import { isUtf8 } from "node:buffer";
import type { KafkaMessage } from "kafkajs";
import { kafkaMessages } from "../../messages/en/kafka.ts";
import { CodedError, type Message } from "../../messages/message.ts";
import type { ReadDocument } from "../documents.ts";
import { parseExactly } from "../exact-json.ts";
import { showBytes } from "../kafka-message.ts";
import { keyFormatOf, type QueryOf } from "../requests.ts";
import { type Document, isDocument, showValue } from "../values.ts";

function objectIn(value: Buffer | null, place: () => Message): Document {
  if (value === null) return {};
  if (!isUtf8(value)) throw new CodedError(kafkaMessages.valueNotText(place(), showBytes(value)));
  try {
    const document = parseExactly(value.toString().replace(/^\uFEFF/, ""));
    if (isDocument(document)) return document;
  } catch {
    // Invalid JSON gets the same error as JSON that is not an object.
  }
  throw new CodedError(kafkaMessages.notAnObject(place(), showValue(value.toString())));
}

/** Adds a field to a document. Bytes that are not text fail only a source that has a column for them. */
function addField(
  document: Document,
  name: string,
  bytes: Buffer | null,
  format: "text" | "hex" | "bytes",
  problem: (shown: string) => Message,
): void {
  if (bytes === null || format === "bytes") document[name] = bytes;
  else if (format === "hex" || isUtf8(bytes)) document[name] = bytes.toString(format === "hex" ? "hex" : "utf8");
  else
    Object.defineProperty(document, name, {
      enumerable: true,
      get() {
        throw new CodedError(problem(showBytes(bytes)));
      },
    });
}

export function documentOf(query: QueryOf<"kafka">, partition: number, message: KafkaMessage): ReadDocument {
  const [{ format }, keyFormat] = [query, keyFormatOf(query)];
  const { key, value, offset } = message;
  const place = (): Message => kafkaMessages.atOffset(partition, offset);
  const keyProblem = (shown: string): Message => kafkaMessages.keyNotText(place(), shown);
  const timestamp = Number(message.timestamp) >= 0 ? Number(message.timestamp) : undefined;
  const metadata: Document = { $partition: partition, $offset: Number(offset), $timestamp: timestamp };
  addField(metadata, "$key", key, keyFormat, keyProblem);
  const document = format === "json" ? objectIn(value, place) : {};
  if (format !== "json") {
    addField(document, "key", key, keyFormat, keyProblem);
    addField(document, "value", value, format, (shown) => kafkaMessages.valueNotText(place(), shown));
  }
  return { partition, timestamp, document, metadata, place };
}
