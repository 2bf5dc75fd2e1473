import { defineMessages } from "../message.ts";

export const sqlOperatorMessages = defineMessages("sqlOperator", {
  batchOnly: (name: string, instead: string) =>
    `Flink has ${name} for batch jobs only. The nearest that works on a stream is ${instead}.`,
  distinctType: (type: string) =>
    `Flink cannot use DISTINCT on a value of type ${type}. Make text of it first, as with CONCAT_WS or CAST.`,
  needsOver: (name: string) => `${name} needs an OVER clause, such as OVER (PARTITION BY k ORDER BY ts).`,
  strayKeyword: (name: string, keyword: string) => `${name} does not take ${keyword}. Leave that out.`,
  wrongArguments: (call: string, signature: string) => `There is no ${call}. The function is ${signature}.`,
  severalValues: () =>
    "A subquery that stands for one value gave more than one row. Give it an aggregate such as MAX, or use IN.",
  negativeOffset: (offset: number) => `The offset of LAG is ${offset}, but it must be 0 or more.`,
  nullJsonKey: () => "A key of JSON_OBJECTAGG is null. Leave such rows out with WHERE, or use COALESCE.",
  repeatedJsonKey: (key: string) =>
    `JSON_OBJECTAGG got the key ${key} twice. Group by the key first, so that each comes once.`,
  lagOutOfOrder: (column: string) =>
    `${column} is not a time attribute, so LAG needs its rows to come in that order, with no ties and no updates. Order by a time attribute, such as window_time.`,
  rankLostRows: () =>
    "Top-N needs a row that it no longer has, and Flink fails here too. Raise 'table.exec.state.ttl', so that rows do not expire while they may still move up.",
  notAFraction: (value: number) => `PERCENTILE takes fractions from 0 to 1, not ${value}. The median is 0.5.`,
});
