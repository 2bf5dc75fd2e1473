// What a sink sends to Kafka for a record. The page previews the same message that the driver is given.
import { kafkaMessages } from "../messages/en/kafka.ts";
import { CodedError, type Message } from "../messages/message.ts";
import type { TargetOf } from "./requests.ts";
import { showValue } from "./values.ts";
import { isAbsent, wholeText, type Write } from "./write.ts";

const MOST_SHOWN_BYTES = 32;
/** A run that follows a topic is on the wall clock, but may be this far behind it. */
const MOST_LAG_MILLIS = 600_000;

type Part = string | Uint8Array | null;

export interface OutgoingMessage {
  key: Part;
  /** A null value deletes the key from a compacted topic. */
  value: Part;
  /** A message without a timestamp gets the time at which it is sent. */
  timestamp: number | undefined;
}

export function showBytes(bytes: Uint8Array, most = MOST_SHOWN_BYTES): string {
  const digits = Array.from(bytes.subarray(0, most), (byte) => byte.toString(16).padStart(2, "0"));
  return `0x${digits.join("")}${bytes.length > most ? "…" : ""}`;
}

export const showTime = (time: number): string => new Date(time).toJSON() ?? String(time);

function partOf(given: unknown): Part {
  if (isAbsent(given)) return null;
  return given instanceof Uint8Array ? given : wholeText(given);
}

/** Checks a timestamp, since a sink's own function may have returned anything. */
function timestampOf(given: unknown): number | undefined {
  // The global window ends at Java's greatest long, which is not a valid time for a message.
  if (given === null || given === Infinity) return undefined;
  const time = given instanceof Date ? given.getTime() : given;
  if (typeof time === "number" && time < 0) throw new CodedError(kafkaMessages.before1970(String(time)));
  if (Number.isSafeInteger(time)) return time as number;
  throw new CodedError(kafkaMessages.notATimestamp(given === undefined ? "undefined" : showValue(given)));
}

export function kafkaMessage(target: TargetOf<"kafka">, { key, value, timestamp }: Write): OutgoingMessage {
  return {
    key: partOf(key),
    value: partOf(value),
    timestamp: target.timestamp === "now" ? undefined : timestampOf(timestamp),
  };
}

/** Warns of a timestamp that was made from a clock that is not the wall clock. */
export function clockNote({ timestamp, clockReading }: Write): Message | undefined {
  if (timestamp === null || clockReading === undefined || Math.abs(Date.now() - clockReading) <= MOST_LAG_MILLIS)
    return undefined;
  return kafkaMessages.simulatedClock(showTime(clockReading));
}

export function messagePreview({ key, value, timestamp }: OutgoingMessage): string {
  const [shownKey, shownValue] = [
    key instanceof Uint8Array ? showBytes(key, Infinity) : JSON.stringify(key),
    value instanceof Uint8Array ? `(bytes) ${showBytes(value, Infinity)}` : (value ?? "(no value)"),
  ];
  return `key ${shownKey}, timestamp ${timestamp ?? "now"}\n${shownValue}`;
}
