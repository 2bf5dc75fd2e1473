import type { sqlOperatorMessages } from "../en/sql-operator.ts";
import type { Translation } from "../message.ts";
import { write } from "./grammar.ts";

export const sqlOperator: Translation<typeof sqlOperatorMessages> = {
  batchOnly: (name, instead) => write`Flink 只在批作业中支持${name}。在流上最接近的写法是${instead}。`,
  distinctType: (type) => write`Flink 不能对${type}类型的值使用 DISTINCT。请先用 CONCAT_WS 或 CAST 把它转成文本。`,
  needsOver: (name) => write`${name}需要 OVER 子句，例如 OVER (PARTITION BY k ORDER BY ts)。`,
  strayKeyword: (name, keyword) => write`${name}不接受${keyword}。请把它去掉。`,
  wrongArguments: (call, signature) => write`没有${call}这种用法。这个函数的形式是${signature}。`,
  severalValues: () => "用作单个值的子查询返回了不止一行。请给它加上 MAX 之类的聚合，或者改用 IN。",
  negativeOffset: (offset) => write`LAG 的偏移量是${String(offset)}，但它不能小于 0。`,
  nullJsonKey: () => "JSON_OBJECTAGG 的某个键是 null。请用 WHERE 排除这样的行，或者使用 COALESCE。",
  repeatedJsonKey: (key) => write`JSON_OBJECTAGG 两次收到了键${key}。请先按这个键分组，使每个键只出现一次。`,
  lagOutOfOrder: (column) =>
    write`${column}不是时间属性，所以 LAG 要求各行按它的顺序到达，且没有并列和更新。请按时间属性排序，例如 window_time。`,
  rankLostRows: () =>
    "Top-N 需要一行它已经不再保存的数据，Flink 在这里也会失败。请调大 'table.exec.state.ttl'，使仍可能上升的行不会过期。",
  notAFraction: (value) => write`PERCENTILE 的比例必须在 0 到 1 之间，而不是${String(value)}。中位数是 0.5。`,
};
