import type { sqlConnectorMessages } from "../en/sql-connector.ts";
import type { Translation } from "../message.ts";

const quoted = (words: string[]): string => words.map((word) => `'${word}'`).join("、");

export const sqlConnector: Translation<typeof sqlConnectorMessages> = {
  sentences: (first, second) => `${first}${second}`,

  missingOption: (table, key) => `表 ${table} 的 WITH 子句中需要选项 '${key}'。`,
  connectorExample: () =>
    "只有 Confluent Cloud 和某些 catalog 可以省略它。对于 Kafka topic，请写 WITH ('connector' = 'kafka', 'topic' = 't', 'properties.bootstrap.servers' = 'kafka:9092', 'format' = 'json')。",
  misspeltOption: (key, meant) => `这里没有选项 '${key}'。是不是想写 '${meant}'？`,
  unknownOption: (connector, key) => `对于这张表，${connector} 连接器没有选项 '${key}'。请删除它。`,
  legacyOptions: () =>
    `'connector.type' 这类旧选项只支持普通的 CSV 文件。请改写为 'connector' = 'kafka'、'topic' = '…' 和 'format' = 'json' 这样的形式。`,
  misspeltConnector: (name, meant) => `没有名为 '${name}' 的连接器。是不是想写 '${meant}'？`,
  misspeltFormat: (name, meant) => `没有名为 '${name}' 的格式。是不是想写 '${meant}'？`,
  unsupportedFormat: (name) => `不支持格式 '${name}'。变更日志请使用 'debezium-json' 或 'canal-json'。`,
  notAnInteger: (key, least, most, value) => `'${key}' 需要 ${least} 到 ${most} 之间的整数，而不是 '${value}'。`,
  notANumber: (key, value) => `'${key}' 需要数字，而不是 '${value}'。`,
  notAChoice: (key, choices, value) => `'${key}' 需要 ${quoted(choices)} 之一，而不是 '${value}'。`,
  notAPattern: (key, value) => `'${key}' 需要正则表达式，而 '${value}' 不是。`,
  notOneCharacter: (key, value) => `'${key}' 需要单个字符，而不是 '${value}'。`,
  conflict: (key, other) => `'${key}' 和 '${other}' 不能同时使用。请删除其中一个。`,
  typeNotInFormat: (format, column, type) =>
    `${format} 格式无法表示类型为 ${type} 的列 ${column}。请把它声明为 STRING，或改用其他格式。`,
  rawColumns: () => `raw 格式只支持仅有一个物理列的表，且该列的类型为 STRING 或 BYTES。`,
  topicWithPrimaryKey: (table, format) =>
    `kafka 连接器在 ${format} 格式下无法保证 PRIMARY KEY。请删除 ${table} 的主键，或改用 'connector' = 'upsert-kafka'。`,
  upsertsNeedKey: (table) => `upsert-kafka 表需要主键。请给 ${table} 加上 PRIMARY KEY (…) NOT ENFORCED。`,
  upsertsOfChanges: (format) =>
    `'${format}' 本身就是变更日志，upsert-kafka 连接器不能使用它。请搭配 'connector' = 'kafka'。`,
  unknownKeyField: (field) => `'key.fields' 中的 '${field}' 不是这张表的物理列。多个名称之间用分号分隔。`,
  keyPrefixWithAll: () => `'key.fields-prefix' 需要同时设置 'value.fields-include' = 'EXCEPT_KEY'。`,
  emptyRange: (least, most) => `'${least}' 不能大于 '${most}'。`,
  tooManyElements: (column, most) =>
    `为 ${column} 生成的一个值会超过 ${most.toLocaleString("en-US")} 个元素。请把其中集合的 'length' 调小。`,
  noSequence: (column, type) => `序列只支持数字和文本，而列 ${column} 的类型是 ${type}。`,
  onlySink: (table, connector) => `无法读取表 ${table}：${connector} 连接器只能用于写入。`,
  onlySource: (table, connector) => `无法向 ${table} 插入数据：${connector} 连接器只能用于读取。`,
  noLookup: (table, connector) =>
    `${connector} 连接器只产生数据流，因此无法在 ${table} 中查找行。请改用 'connector' = 'jdbc' 之类的表，或在连接时去掉 FOR SYSTEM_TIME AS OF。`,
  noSourceWatermark: (connector, column) =>
    `${connector} 连接器没有自己的水位线可供 SOURCE_WATERMARK() 使用。请写一个表达式，例如 ${column} - INTERVAL '5' SECOND。`,
  unknownMetadata: (connector, key, keys) =>
    `${connector} 连接器没有元数据 '${key}'。${keys.length > 0 ? `可用的有 ${quoted(keys)}，用 METADATA FROM 指定。` : "请删除这一列。"}`,
  readOnlyMetadata: (key, column) => `元数据 '${key}' 不能写入。请给列 ${column} 加上 VIRTUAL。`,
  metadataType: (key, own, declared) => `元数据 '${key}' 的类型是 ${own}，无法转换为 ${declared}。`,

  badValue: (field, type, value) => `字段 ${field} 无法读作 ${type}：它的值是 ${value}。`,
  writtenAs: (example) => `该格式要求的写法形如 ${example}。`,
  timestampWrittenAs: (example) =>
    `该格式要求的写法形如 ${example}。如果是其他写法，请把该列声明为 STRING，再用 TO_TIMESTAMP 计算时间。`,
  epochForTimestamp: () =>
    `请把该列声明为 BIGINT，再由它计算时间：毫秒用 TO_TIMESTAMP_LTZ(…, 3)，秒用 TO_TIMESTAMP_LTZ(…, 0)。`,
  otherTimestampType: (type) => `请把该列声明为 ${type}(3)：只有 TIMESTAMP_LTZ 的写法带 Z。`,
  isoTimestamps: (prefix) => `对于带 T 的时间，请加上 '${prefix}timestamp-format.standard' = 'ISO-8601'。`,
  emptyCell: (prefix) => `要把空单元格读作 NULL，请加上 '${prefix}null-literal' = ''。`,
  missingField: (field, prefix) => `缺少字段 ${field}，而表设置了 '${prefix}fail-on-missing-field'。`,
  bareWord: (word) => `${word} 不是 JSON，Flink 会拒绝它。请写 null，或带引号的 "${word}"。`,
  spreadJson: () => `Flink 的 JSON 格式要求每行一个完整的对象。这一行看起来是更长文本的一部分。`,
  notJson: (text) => `这不是完整的 JSON 对象：${text}`,
  notAnObject: (value) => `一行数据必须是 JSON 对象，而这里是 ${value}。`,
  debeziumSchema: (prefix, hasPayload) =>
    `这条消息${hasPayload ? "把变更放在" : "没有"} "payload"${hasPayload ? " 中" : ""}。请设置 '${prefix}schema-include' = '${hasPayload}'。`,
  noRowImage: (change, field) => `类型为 "${change}" 的变更需要 "${field}"，而这条消息没有。`,
  unknownChange: (field, known, value) => `变更的 "${field}" 必须是 ${known.join("、")} 之一，而这里是 ${value}。`,
  textAfterQuote: () => `单元格在结束引号之后还有内容。请用引号括起整个单元格，并把其中的每个引号写两次。`,
  cellCount: (expected, found) => `这一行有 ${found} 个单元格，而应有 ${expected} 个。`,
  otherDelimiter: (prefix, delimiter) => `请加上 '${prefix}field-delimiter' = '${delimiter}'。`,
  mayBeHeader: () => `如果这一行是表头，请删除它，或把其中的名称改为表的列名。`,
  notUtf8: () => `这不是 UTF-8 文本，而 Flink 的格式只能读取 UTF-8。请把它另存为 UTF-8。`,
  badPartition: (most, value) => `_partition 需要 0 到 ${most} 之间的整数，而这里是 ${value}。`,
  badInstant: (field, value) => `${field} 需要整数毫秒，而这里是 ${value}。`,
  nullEventTime: (column) =>
    `这一行的事件时间 ${column} 是 NULL，Flink 会因此失败。请给每一行都填上时间，或用 COALESCE 计算该列。`,
  nullInSink: (column) =>
    `列 ${column} 是 NOT NULL，而查询给它的值是 NULL。请过滤掉这样的行，或用 COALESCE 给该列一个值。`,

  ignored: (problem, prefix, isLast) =>
    `${problem}由于设置了 '${prefix}ignore-parse-errors'，运行继续。${isLast ? "之后的错误不再列出。" : ""}`,
  similarField: (column, field) => `列 ${column} 是 NULL，因为字段的拼写是 ${field}。名称必须完全一致。`,
  notInHeader: (column) => `表头中没有列 ${column}，因此它是 NULL。`,
  headerSkipped: () => `这一行被当作表头。Flink 的 CSV 格式没有表头，在 Flink 上运行作业之前请删除它。`,
  headerIsRow: () => `这一行看起来是表头。Flink 的 CSV 格式没有表头，因此它被读作一行数据。`,
  cutOff: (table, time) => `${table} 没有尽头，因此在 ${time} 处被截断，并保持打开。`,
  tooManyGenerated: (table, rows) =>
    `${table} 没有尽头，因此在 ${rows.toLocaleString("en-US")} 行之后被截断，并保持打开。调低 'rows-per-second' 可以看到更长的时间，也可以设置 'number-of-rows'。`,
};
