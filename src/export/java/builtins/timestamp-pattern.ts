// The formats of `toTimestamp` that `TimePattern.java` can read. If a format is computed, that class rejects the others
// at run time.
import ts from "typescript";
import { projectMessages } from "../../../messages/en/project.ts";
import { Refusal } from "../refusal.ts";

const EPOCH = /^epoch-(seconds|millis|micros|nanos)$/;
const FIELDS = [
  /^([yu]{1,2}|[yu]{4,6})$/,
  /^[ML]{1,4}$/,
  /^d{1,2}$/,
  /^E{1,4}$/,
  /^[Hh]{1,2}$/,
  /^a$/,
  /^m{1,2}$/,
  /^s{1,2}$/,
  /^S+$/,
  /^([XxZ]+|z)$/,
];

/** The first part of a format that the exported job cannot read. */
export function unreadPartOf(format: string): string | undefined {
  if (EPOCH.test(format)) return undefined;
  const tokens = (format.match(/'[^']*'|([A-Za-z])\1*|'/g) ?? []).filter((token) => !/^'.*'$/s.test(token));
  const fields = tokens.map((token) => FIELDS.findIndex((field) => field.test(token)));
  const unread = tokens.find((_, place) => fields[place]! < 0 || fields.indexOf(fields[place]!) < place);
  return unread ?? (tokens.some((token) => token.startsWith("H")) ? tokens.find((token) => token === "a") : undefined);
}

/** A format that is no constant is checked when the job runs. */
export function checkTimestampPattern(node: ts.Node, format: unknown): void {
  const part = typeof format === "string" ? unreadPartOf(format) : undefined;
  if (part !== undefined) throw new Refusal(node, projectMessages.timePattern(part, String(format)));
}
