// A value from another system, as a cell of a capture.
import { problemOf } from "../formats/remark.ts";
import { type TimestampOptions, toTimestamp } from "../formats/timestamp.ts";
import { advised } from "../messages/en/common.ts";
import { systemMessages } from "../messages/en/systems.ts";
import { CodedError, type Message } from "../messages/message.ts";
import { BASIC_VALUES } from "../types/checks/basic-values.ts";
import { type BasicKind, type Physical, typeName } from "../types/model/physical.ts";
import { wholeNumberOf } from "./exact-json.ts";
import { Decimal, isDocument, LongFraction, showValue, toText } from "./values.ts";

const BOOLEANS = new Map([
  ["true", true],
  ["1", true],
  ["false", false],
  ["0", false],
]);
const NUMBER = /^([+-]?((\d+\.?\d*|\.\d+)(e[+-]?\d+)?|Infinity)|NaN)$/i;

export class CellError extends CodedError {
  constructor(
    readonly path: readonly string[],
    problem: Message,
  ) {
    super(problem);
  }
}

export const fieldOf = (value: unknown, name: string): unknown =>
  (isDocument(value) || Array.isArray(value)) && Object.hasOwn(value, name) ? Reflect.get(value, name) : undefined;

function instantOf(value: unknown, time: TimestampOptions): number {
  if (value instanceof Date) return value.getTime();
  // A double holds a time to well below a millisecond.
  if (value instanceof LongFraction) return instantOf(Number(value.digits), time);
  if (typeof value === "number" && time.format === undefined) return value;
  return toTimestamp(toText(value), time);
}

/** Converts a value to a basic type, or returns undefined if it cannot be converted. */
function convert(kind: BasicKind, value: unknown, time: TimestampOptions): unknown {
  if (kind === "String" || kind === "Character") return toText(value);
  if (typeof value === "object" && !(value instanceof Date || value instanceof Decimal)) return undefined;
  const text = toText(value).trim();
  const isTime = value instanceof Date || time.format !== undefined;
  if (kind === "Boolean") return BOOLEANS.get(text.toLowerCase());
  if (kind === "Double" || kind === "Float") return NUMBER.test(text) ? Number(text) : undefined;
  if (kind === "BigDecimal") return text;
  if (kind.startsWith("Local")) {
    if (!isTime) return text;
    // The local time is kept, whichever zone it was in.
    const [date, clock] = new Date(instantOf(value, { format: time.format })).toISOString().slice(0, -1).split("T");
    return kind === "LocalDate" ? date : kind === "LocalTime" ? clock : `${date}T${clock}`;
  }
  if (/^(Sql|Date|Timestamp|Instant)/.test(kind) || (kind === "Long" && isTime)) return instantOf(value, time);
  if (value instanceof LongFraction) return wholeNumberOf(value);
  return /^[+-]?\d+(\.0*)?$/.test(text) ? BigInt(text.split(".")[0]!) : undefined;
}

/** Null stays null, whatever the type. */
export function cellOf(type: Physical, value: unknown, path: readonly string[], time: TimestampOptions = {}): unknown {
  if (value === null || value === undefined) return null;
  let reason: Message | undefined;
  if (type.kind === "row") {
    if (isDocument(value))
      return type.names!.map((name, place) => cellOf(type.fields[place]!, fieldOf(value, name), [...path, name], time));
  } else if (type.kind === "list" || type.kind === "objectArray") {
    if (Array.isArray(value) && !(type.kind === "list" && value.includes(null)))
      return value.map((item, place) => cellOf(type.element, item, [...path, String(place)], time));
  } else if (type.kind === "primitiveArray") {
    if (value instanceof Uint8Array) return Array.from(Int8Array.from(value));
  } else {
    const kind = type.kind as BasicKind;
    try {
      const converted = convert(kind, value, time);
      const cell = converted === undefined ? undefined : BASIC_VALUES[kind][0](converted);
      if (cell !== undefined) return typeof cell === "boolean" || Number.isFinite(cell) ? cell : toText(cell);
    } catch (error) {
      reason = problemOf(error);
    }
  }
  throw new CellError(path, advised(systemMessages.notConvertible(showValue(value), typeName(type)), reason));
}
