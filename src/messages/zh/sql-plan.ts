import type { sqlPlanMessages } from "../en/sql-plan.ts";
import type { Translation } from "../message.ts";
import { codeLine, write } from "./grammar.ts";

const TOP_N = "SELECT * FROM (SELECT *, ROW_NUMBER() OVER (…) AS place FROM …) WHERE place <= 3";

export const sqlPlan: Translation<typeof sqlPlanMessages> = {
  notATimeAttribute: (user, column, problem) => write`${user}需要时间属性，而${column}不是。${problem}`,
  hasNoWatermark: (column) =>
    write`请给它所在的表声明 watermark，例如 WATERMARK FOR ${column} AS ${column} - INTERVAL '5' SECOND。要用处理时间，则加一列 AS PROCTIME()。`,
  isNoTimestamp: (type) =>
    write`它的类型是${type}。请在建表时用 TO_TIMESTAMP 或 TO_TIMESTAMP_LTZ 由它算出时间戳，再为该列声明 WATERMARK。`,
  lostInExpression: (line) =>
    write`它是在${codeLine(line)}由时间属性算出来的，因此只是普通的时间戳。请原样选出时间属性，或者在 CREATE TABLE 中计算该列并为它声明 WATERMARK。`,
  lostInJoin: (line) =>
    write`它在${codeLine(line)}的 join 之前还是时间属性，而这个 join 随时可能产生结果。interval join 和 window join 会保留时间属性，temporal join 会保留左侧的时间属性。`,
  lostInAggregate: (line) =>
    write`它在${codeLine(line)}的聚合之前还是时间属性。要继续使用事件时间，请在窗口中聚合，按 window_time 分组并选出它。`,
  lostInUnion: (line) => write`${codeLine(line)}的 UNION 把时间属性和别的列混在了一起。请让每一侧都是同一种时间属性。`,
  timeOnOneSideOfUnion: (column, why) =>
    write`${column}在这个 UNION 的一侧是时间属性，在另一侧却已经不是了。${why}也可以在每一侧都用 CAST 把它转成普通的时间戳。`,
  isWindowBound: () => "窗口的开始和结束只是普通的时间戳。请改用 window_time；旧式窗口则用 TUMBLE_ROWTIME 这类函数。",
  needsEventTime: (user) => write`${user}需要事件时间列，也就是声明了 WATERMARK 的列。`,

  takesNoUpdates: (user, problem) => write`这个${user}只接受插入，而它的输入带有更新。${problem}`,
  tableTakesNoUpdates: (table, problem) =>
    write`表${table}只接受插入，而这个查询会更新结果。${problem}要写入更新，请使用 upsert-kafka、jdbc 或 print 这类连接器。`,
  streamTakesNoUpdates: (problem) =>
    write`这个流只接受插入，而表带有更新。${problem}要得到更新，请调用 toChangelogStream。`,
  updatedByTable: (table) => write`更新来自表${table}，它是一个 changelog。`,
  updatedByAggregate: (line) =>
    write`更新来自${codeLine(line)}的聚合。同时按 window_start 和 window_end 分组的聚合只会插入。`,
  updatedByFiring: (line) => write`更新来自${codeLine(line)}的窗口，它被设置为提前或延迟触发。`,
  updatedByJoin: (line) =>
    write`更新来自${codeLine(line)}的 join。interval join、window join 和 temporal join 只会插入。`,
  updatedByOver: (line) => write`更新来自${codeLine(line)}的 OVER。按时间属性排序的 OVER 只会插入。`,
  updatedByRanking: (line) =>
    write`更新来自${codeLine(line)}的排名。按 window_start 和 window_end 分区的排名，或者按时间保留第一行的去重，只会插入。`,
  noRetractions: () => "这个查询需要每次更新之前的旧行，而它的某张表不提供。请为那张表声明 PRIMARY KEY。",
  parallelUpdatesNeedKey: (table) =>
    write`表${table}设置了自己的 'sink.parallelism'，需要 PRIMARY KEY 才能保持更新的顺序。请声明主键，或去掉这个选项。`,
  notAChoice: (key, choices, value) => write`“${key}”必须是${choices.join("、")}之一，而不是“${value}”。`,
  twoEventTimes: (columns) =>
    write`结果中有多个事件时间属性（${columns.join("、")}），而一条记录只有一个时间戳。请只保留一个，其余转成普通时间戳，例如 CAST(${columns.at(-1)!} AS TIMESTAMP(3))。`,

  firesOnlyOnce: () =>
    "窗口表值函数不能提前或延迟触发。请关闭这些设置，或者改用 CUMULATE，或者旧式的 GROUP BY TUMBLE(…)。",
  onlyRowNumber: (name) => write`Flink 不能按${name}保留流中排名靠前的行。请改用 ROW_NUMBER。`,
  noRankEnd: () => "Top-N 查询需要名次的上限。请给行号加上上界，例如 <= 3。",
  emptyRankRange: () => "没有任何一行的行号在这个范围内。行号从 1 开始。",
  rankOfProcessingWindows: () =>
    "Flink 不能对处理时间窗口中的行排名或去重。请使用事件时间，或者从 PARTITION BY 中去掉 window_start。",
  variableWindowRank: () => "窗口 Top-N 的名次上限必须是常量。",
  rankNeedsFilter: () => write`降序或按多列排序的 ROW_NUMBER 需要对行号过滤，例如${TOP_N}。`,
  overNeedsOrder: () => "在流上，OVER 需要按时间属性 ORDER BY。",
  constantOrder: () => "Flink 不能按常量的顺序给行编号。如果只想任意保留一行，请用 ORDER BY PROCTIME()。",
  overWithoutTime: (name, column, problem) =>
    write`在 OVER 中，Tidemark 只能按时间属性的顺序运行${name}，而${column}不是时间属性。${problem}`,
  boundedWithoutTime: (column, problem) =>
    write`不从 UNBOUNDED PRECEDING 开始的范围需要时间属性，而${column}不是时间属性。${problem}`,
  overInOneOrder: (column) => write`在流上，OVER 只能单独按${column}升序排列。`,
  frameEndsAtRow: () => "在流上，范围必须以 CURRENT ROW 结束，不能包含 FOLLOWING 的行，也不能提前结束。",
  offsetNeedsLimit: () => "在流上，OFFSET 必须和 LIMIT 一起使用。",
  sortsOnlyByTime: (problem) => write`流没有最后一行，所以 ORDER BY 必须以升序的时间属性开头。${problem}`,
  addLimit: () => "要按别的顺序保留最前面的几行，请加上 LIMIT。",

  joinOfProcessingWindows: () => "Flink 不能 join 处理时间窗口。请使用事件时间，或者改用 interval join。",
  differentTimeTypes: (left, right) =>
    write`join 两侧的时间属性必须类型相同，实际却是${left}和${right}。请用同一种方式声明它们。`,
  eventTimeInProcessingJoin: (column) =>
    write`基于处理时间的 interval join 不能带有事件时间属性${column}。请去掉它，或者在子查询中把它转成普通时间戳。`,
  asOfJoinType: (type) => write`FOR SYSTEM_TIME AS OF 只能用于 INNER 或 LEFT join，不能用于${type} join。`,
  noLookup: () =>
    "按处理时间，Flink 只能在 jdbc 这类表中查找行。对于 topic、文件，或者带过滤或分组的视图，请按事件时间列 join。",
  lookupNeedsEquality: (table) => write`lookup join 的 ON 条件中需要有${table}某一列的等值条件。`,
  versionsNeedKey: () =>
    "temporal join 需要版本表有主键。请声明 PRIMARY KEY (…) NOT ENFORCED，或者 join 一个保留每个键最后一行的视图。",
  versionsNeedTime: () => "temporal join 需要版本表有事件时间属性，用来表示每个版本何时生效。请为它声明 WATERMARK。",
  filteredVersions: () => "过滤版本表会让 temporal join 看不到某些版本。请在 join 之后过滤。",
  keyNotJoined: (columns) => write`temporal join 的 ON 条件中需要有版本表完整主键（${columns.join("、")}）的等值条件。`,
};
