import { sqlConnectorMessages } from "../../../messages/en/sql-connector.ts";
import { CodedError, type Message } from "../../../messages/message.ts";
import type { Logical } from "../../../types/model/logical.ts";
import { showValue } from "../../../types/text/show.ts";
import { isTimestamp, typeName } from "../../expressions/types.ts";
import type { Format } from "./format.ts";
import { type Spelling, textValueReader } from "./text-values.ts";

const LONGEST_SHOWN = 80;
const EXAMPLES: Partial<Record<Logical["kind"], string>> = { DATE: "2026-03-01", TIME: "12:00:00", BYTES: "AQID" };

/** What a reader does about a mistake in a message. */
export interface Tolerance {
  format: Format;
  /** Receives each error that the format's options say to ignore. */
  onIgnored(problem: Message): void;
}

/** The tolerance for a column that no query reads, whose errors are ignored. */
export function silenced({ format }: Tolerance): Tolerance {
  return { format: { ...format, ignoresErrors: true, failsOnMissingField: false }, onIgnored() {} };
}

/** Throws, or returns null if `ignore-parse-errors` is set. */
export function giveUp({ format, onIgnored }: Tolerance, problem: Message): null {
  if (!format.ignoresErrors) throw new CodedError(problem);
  onIgnored(problem);
  return null;
}

/** `text` is the value without any quotes. */
export function badValue(field: string, type: Logical, text: string, format: Format, spelling: Spelling): Message {
  const problem = sqlConnectorMessages.badValue(field, typeName(type), showValue(text, LONGEST_SHOWN));
  const advice = adviceFor(type, text, format, spelling);
  return advice ? sqlConnectorMessages.sentences(problem, advice) : problem;
}

function adviceFor(
  type: Logical,
  text: string,
  { prefix, name, syntax }: Format,
  spelling: Spelling,
): Message | undefined {
  if (text === "" && spelling === "csv" && name === "csv") return sqlConnectorMessages.emptyCell(prefix);
  if (!isTimestamp(type))
    return (EXAMPLES[type.kind] && sqlConnectorMessages.writtenAs(EXAMPLES[type.kind]!)) || undefined;
  if (/^\d{9,}(\.\d+)?$/.test(text)) return sqlConnectorMessages.epochForTimestamp();
  const fits = (kind: "TIMESTAMP" | "TIMESTAMP_LTZ", other: Spelling): boolean =>
    textValueReader({ kind, precision: 3 }, other)(text) !== undefined;
  const kinds = [type.kind, type.kind === "TIMESTAMP" ? "TIMESTAMP_LTZ" : "TIMESTAMP"] as const;
  const takesIsoToo = spelling === "csv" && syntax !== "csv";
  if (fits(kinds[1], spelling) || (takesIsoToo && fits(kinds[1], "iso")))
    return sqlConnectorMessages.otherTimestampType(kinds[1]);
  if (spelling === "sql" && name?.endsWith("json")) {
    const option = sqlConnectorMessages.isoTimestamps(prefix);
    if (fits(kinds[0], "iso")) return option;
    if (fits(kinds[1], "iso"))
      return sqlConnectorMessages.sentences(option, sqlConnectorMessages.otherTimestampType(kinds[1]));
  }
  const example = `2026-03-01${spelling === "iso" ? "T" : " "}12:00:00.000${type.kind === "TIMESTAMP" ? "" : "Z"}`;
  return sqlConnectorMessages.timestampWrittenAs(example);
}
