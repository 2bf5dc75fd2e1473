import { javaHashCode } from "../../../binary/java-hash.ts";
import { DAY_MILLIS } from "../../../types/values/local-time.ts";
import { type Logical, logicalName } from "../../../types/model/logical.ts";
import { epochMillis, nanosOfMilli } from "../../../types/values/timestamps.ts";
import type { Functions } from "../forms.ts";
import { any, parameter } from "../parameters.ts";
import { INT, isDateTime, isNumeric, isTimestamp, STRING } from "../types.ts";
import { millisReader } from "../values/calendar.ts";
import { externalHashCode } from "../values/hash-order.ts";

const hashable = parameter(
  "NUMERIC | STRING | BOOLEAN | DATE | TIME | TIMESTAMP",
  (type) => isNumeric(type) || isDateTime(type) || type.kind === "STRING" || type.kind === "BOOLEAN",
);

function hashCode(value: unknown, type: Logical): number {
  if (type.kind === "STRING") return Math.abs(javaHashCode(value)) | 0;
  if (isTimestamp(type)) return (31 * javaHashCode(epochMillis(value)) + nanosOfMilli(value)) | 0;
  if (isDateTime(type)) return millisReader(type)(value) / (type.kind === "DATE" ? DAY_MILLIS : 1);
  return externalHashCode(value, type);
}

export const INSPECTION: Functions = {
  TYPEOF: {
    takes: [any],
    returns: STRING,
    nulls: "handled",
    code: (_, { types, refer }) => refer(logicalName(types[0]!)),
  },
  CURRENT_DATABASE: { takes: [], returns: STRING, run: () => "default_database" },
  HASH_CODE: {
    takes: [hashable],
    returns: INT,
    bind:
      ({ types }) =>
      (value: unknown) =>
        hashCode(value, types[0]!),
  },
};
