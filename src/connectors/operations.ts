// What a sink sends for a record. The page previews the same operations that the drivers are given.
import { writeMessages } from "../messages/en/writes.ts";
import { CodedError } from "../messages/message.ts";
import { kafkaMessage, messagePreview } from "./kafka-message.ts";
import { insertStatement, sqlRow } from "./mysql/insert.ts";
import type { Target, TargetOf } from "./requests.ts";
import { showValue, toJson } from "./values.ts";
import { fieldsOf, isAbsent, wholeText, type Write } from "./write.ts";

export function redisCommand({ command }: TargetOf<"redis">, { key, value }: Write): string[] {
  if (isAbsent(key)) throw new CodedError(writeMessages.noKey(command, showValue(value)));
  if (command === "SET" || command === "RPUSH") {
    if (isAbsent(value)) throw new CodedError(writeMessages.noValue(command, wholeText(key)));
    return [command, wholeText(key), wholeText(value)];
  }
  const present = Object.entries(fieldsOf(value, () => command)).filter(([, field]) => !isAbsent(field));
  if (present.length === 0) throw new CodedError(writeMessages.onlyNulls(showValue(value)));
  return [
    command,
    wholeText(key),
    ...(command === "XADD" ? ["*"] : []),
    ...present.flatMap(([name, field]) => [name, wholeText(field)]),
  ];
}

export interface BulkItem {
  id?: string;
  /** The item's two lines in a bulk request. */
  text: string;
}

export function bulkItem({ index }: TargetOf<"elasticsearch">, { key, value }: Write): BulkItem {
  if (key === null) throw new CodedError(writeMessages.noId(showValue(value)));
  const id = key === undefined ? undefined : wholeText(key);
  return {
    id,
    text: `${JSON.stringify({ index: { _index: index, _id: id } })}\n${toJson(fieldsOf(value, writeMessages.index))}`,
  };
}

/** The text that the page shows for a write. Throws for a record that cannot be sent. */
export function previewOf(target: Target, write: Write): string {
  switch (target.system) {
    case "mysql": {
      const row = sqlRow(target, write);
      return `${insertStatement(target, [row])}\n${toJson(row.values)}`;
    }
    case "kafka":
      return messagePreview(kafkaMessage(target, write));
    case "redis":
      return redisCommand(target, write)
        .map((word) => (/^[\w:*.-]+$/.test(word) ? word : JSON.stringify(word)))
        .join(" ");
    case "elasticsearch":
      return bulkItem(target, write).text;
  }
}
