import type { writeMessages } from "../en/writes.ts";
import type { Translation } from "../message.ts";
import { write } from "./grammar.ts";

export const writes: Translation<typeof writeMessages> = {
  needsFields: (subject, value) => write`${subject}需要至少有一个字段的对象或带字段名的行，而不是${value}。`,
  tableWithoutColumns: () => "没有 columns 选项时，写入表",
  index: () => "写入索引",
  noSqlNumber: (value) => write`MySQL 的数字无法表示${value}。`,
  wrongItemCount: (value, columns) => write`${value}的元素与列${columns.join("、")}不是一一对应的。`,
  missingField: (value, field) => write`${value}没有字段${field}。要写入空值，请把它设为 null。`,
  noKey: (command, value) => write`${command}需要 key，但 key 选项没有为${value}给出 key。`,
  noValue: (command, key) => write`Redis 没有 null，所以${command}需要${key}对应的值。`,
  onlyNulls: (value) => write`Redis 没有 null，而${value}的字段全是 null。`,
  noId: (value) => write`id 选项没有为${value}给出 id。`,
  halfCharacter: (text) => write`${text}含有不成对的代理码元，UTF-8 无法表示。`,
};
