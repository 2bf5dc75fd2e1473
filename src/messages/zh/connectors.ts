import type { connectorMessages } from "../en/connectors.ts";
import type { Translation } from "../message.ts";
import { write } from "./grammar.ts";

export const connectors: Translation<typeof connectorMessages> = {
  unknownOption: (option) => write`这个连接器没有${option}选项。`,
  missingOption: (option) => write`这个连接器需要${option}选项。`,
  wrongOption: (option, problem) => write`选项${option}有误：${problem}。`,
  wrongOptions: (problem) => write`选项有误：${problem}。`,
  empty: () => "不能为空",
  notACount: (least, most) => write`应为${String(least)}到${String(most)}的整数`,
  unnamedRow: () => "嵌套的行需要用 Types.ROW_NAMED",
  notAColumnType: () => "应为基本类型、列表或带字段名的行",
  tableOrQuery: () => "table 和 query 必须给出一个，且只能给出一个",
  splitsNeedColumn: () => "使用 splits 时需要在 splitBy 中指定一列",
  notAStart: () => '应为 "earliest"、"latest"、{ offset }、{ time } 或 { last }',
  notATimestampOption: () => '应为 "record"、"now" 或函数',
  notAnEnd: () => '应为 "latest"、{ offset } 或 { time }',
};
