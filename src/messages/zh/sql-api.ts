import type { sqlApiMessages } from "../en/sql-api.ts";
import type { Translation } from "../message.ts";
import { codeLine, write } from "./grammar.ts";

export const sqlApi: Translation<typeof sqlApiMessages> = {
  inString: (problem, line, column, excerpt) =>
    write`${problem}位置在这段 SQL 的${codeLine(line)}第${column}列：${excerpt}`,
  notText: (caller, value) => write`${caller}在这里需要字符串，而不是${value}。`,
  notAPath: (caller, value) => write`${caller}在这里需要名称，而不是${value}。`,
  notAType: (caller, value) => write`${caller}在这里需要类型，例如 DataTypes.INT() 或 "INT"，而不是${value}。`,
  notAnEnvironment: (value) => write`StreamTableEnvironment.create 需要 StreamExecutionEnvironment，而不是${value}。`,
  notASchema: (caller) => write`${caller}在这里需要 Schema。请以 Schema.newBuilder() 开始，并以 build() 结束。`,
  notAMode: (caller, value) => write`${caller}在这里需要 ChangelogMode，而不是${value}。`,
  notOwnTable: (caller) => write`${caller}需要同一个 StreamTableEnvironment 中的 Table，例如 sqlQuery 的返回值。`,
  noStatement: (caller) => write`传给${caller}的字符串中没有语句。`,
  severalStatements: (caller) => write`${caller}一次只接受一条语句。请为每条语句分别调用。`,
  notAQuery: () => "sqlQuery 只接受 SELECT 等查询。其他语句请交给 executeSql。",
  notAnInsertStatement: () => "addInsertSql 只接受 INSERT INTO。",
  emptySet: () => "这个语句集是空的。请用 addInsertSql 或 addInsert 添加语句。",
  noRowsToCollect: () => "只有查询才有可收集的行。要查看这条语句的结果，请用 print()。",
  tooManyNames: (given, columns) => write`as 收到了${given}个名称，但这张表只有${columns}列。`,
  onlyRows: (caller) =>
    write`这里的${caller}按表本身的列输出行，不接受其他类型或 schema。请在查询中调整，或在之后使用 map(…)。`,
  useSqlQuery: () => "请用 sqlQuery 以 SQL 编写这一步。",
  useToChangelogStream: () => "请用 toDataStream 或 toChangelogStream。",
  useExecuteSql: () => "请用 executeSql 以 SQL 编写。",

  noSample: () =>
    "这个流没有任何记录，无法得知它有哪些列。请用 Schema.newBuilder().column(…) 列出各列，或用 returns(…) 声明类型。",
  noSqlType: (name, value) =>
    write`字段${name}的值是${value}，SQL 中没有对应的类型。请用 Schema.newBuilder().column(…) 只列出其他字段。`,
  mixedField: (name, first, other) =>
    write`字段${name}既有${first}又有${other}，而一列只能有一种类型。请先用 map(…) 统一类型。`,
  sampledType: (records) =>
    write`各列的类型取自这个流的前${records}条记录。要自行指定，请用 Schema.newBuilder().column(…) 列出各列。`,
  unknownMetadata: (key) =>
    write`流没有元数据${`'${key}'`}。唯一的键是 'rowtime'，例如 columnByMetadata("t", "TIMESTAMP_LTZ(3)", "rowtime")。`,
  noTimestamp: () => "这张表读取元数据 'rowtime'，但这条记录没有时间戳。请先对流调用 assignTimestampsAndWatermarks。",
  notAnInsert: (kind) => write`这张表只接受插入，但这一行的类型是${kind}。请用 fromChangelogStream。`,
  upsertsNeedKey: () => "upsert 流需要主键。请用 Schema.newBuilder().primaryKey(…) 声明。",

  notAScalarFunction: (value) =>
    write`供 SQL 调用的函数必须是带有 eval 和 getResultType 方法的 ScalarFunction，而${value}不是。`,
  functionExists: (name) => write`已经有名为${name}的函数。请为这个函数换一个名称。`,
  tooFewArguments: (name, wanted, given) => write`${name}需要${wanted}个参数，但这次调用只有${given}个。`,
  wrongResult: (name, problem) => write`${name}的结果不符合其 getResultType 给出的类型。${problem}`,
};
