import type { exportMessages } from "../en/export.ts";
import type { Translation } from "../message.ts";

// A space at a gap would fall inside the quoted code, so these bring their own spaces.
export const flinkExport: Translation<typeof exportMessages> = {
  unsupported: (code) => `\`${code}\` 无法转换成 Java。`,
  untyped: (code) => `\`${code}\` 的类型未知，而 Java 需要明确的类型。`,
  dependent: (code) => `\`${code}\` 来自一行未转换的代码。`,
  mixedTypes: (code) => `\`${code}\` 混用了在 Java 中互不兼容的类型。`,
  nullOrUndefined: (code) =>
    `\`${code}\` 区分了 null 和 undefined，而 Java 只有 null。请用 == 或 != 比较，或用 ?? 给出默认值。`,
  byIdentity: (code) => `\`${code}\` 按引用比较对象，而序列化之后引用不再相同。`,
  sharedVariable: (code) => `\`${code}\` 修改了顶层变量，而集群不会共享这种变量。请改用状态或字段。`,
  outOfReach: (code) => `在 Java 中，具名类访问不到 \`${code}\`。请把它传给构造函数。`,
  missingField: (code) => `没有任何记录带有字段 \`${code}\`。`,
  inexactPattern: (piece) => `Java 的正则表达式在这里对 \`${piece}\` 的处理不同。请换一种方式写模式的这一部分。`,
  halfCharacter: (piece) =>
    `\`${piece}\` 在这里只匹配半个 emoji，在 Java 中则匹配整个。加上标志 u 后，两者都匹配整个。`,
  lastIndex: () => "带有标志 g 的模式会记住上次停下的位置。请去掉这个标志，或改用 matchAll。",
  unknownGroups: () => "导出无法确定这个匹配结果有哪些命名分组。请只用一个模式来匹配，并把它写成字面量或常量。",
  machineZone: () => "这取决于运行它的机器所在的时区。请使用 UTC 方法，或在格式化日期时给出 timeZone。",
  fixedDateFormat: () => "除 timeZone 外，日期的 locale 和选项都必须是常量。",
  datePart: (part) => `Java 无法以相同的方式写出这个日期格式中的 \`${part}\`。`,
  sharedDate: () => "Java 的 Instant 不可修改。请用 new Date(…) 复制一份，放在单独的变量中再修改。",
  undeclaredJson: () => "Java 需要知道 JSON.parse 结果的类型。请声明一个接口，并写成 JSON.parse(text) as ThatType。",
  unparsedType: (name) => `JSON.parse 不会返回 ${name}。请按文本中的实际内容声明类型，之后再转换。`,
  droppedKeys: (types) =>
    `Java 只保留 ${types} 中已声明的字段，并按声明的顺序排列。playground 则按文本中的顺序传递解析出的每个键。`,
  droppedKnownKeys: (types, keys) =>
    `Java 只保留 ${types} 中已声明的字段。playground 会传递以下解析出的键，而 Java 会丢弃它们：${keys}。如需保留，请声明它们。`,
  uncheckedFields: (fields) =>
    `脚本检查了这段文本的部分字段，所以 Java 允许任何字段缺失。以下字段缺失时，在 Java 中是 null，在这里是 undefined：${fields}。`,
  checkedTypes: (fields) => `脚本检查了以下字段的类型，所以 Java 把其他类型的值当作缺失：${fields}。`,
  parserMessage: () => "在 Java 中，JSON.parse 的错误带有 Jackson 的消息，所以其文字与 playground 中的不同。",
  tooLong: (most) => `Java 方法容纳不下超过 ${most} 项的列表。请把它们移到文件中。`,
  unclearConnector: () => "从这次运行中无法确定这个连接器唯一的一组选项。请让每个连接器单独占一行。",
  unreadColumn: (name) => `导出无法读取列 ${name} 的类型。请去掉这一列，或把它作为文本读取。`,
  unwrittenValue: () =>
    "这个 sink 写出的内容可能含有 undefined、无穷大的时间或类的实例。请给它普通的值，缺失的值用 null 表示。",
  unnamedColumns: () => "Java 需要这张表的列名。请在 columns 选项中给出。",
  partitions: () =>
    "PartitionedSource 代表一个 Kafka 主题。在你把它换成 KafkaSource 之前，作业会把它当作单个分区读取，只有一个 watermark。测试则会按分区重放。",
  sourceFunction: () => "Flink 2 已弃用 SourceFunction。测试不会运行它，而是重放它在这里发出过的内容。",
  check: () => "check 选项已省略，导出的文件只包含通过了检查的行。",
  random: () => "Math.random 在 Java 中会给出不同的数，所以测试结果可能不一致。",
  collation: () => "localeCompare 会转换成 Java 的 Collator，它对标点和空格的排序有所不同。",
  mapOrder: () => "Flink 遍历 MapState 的顺序不固定，而这里保持插入顺序。",
  fractionalKey: () =>
    "这个 key 在 Java 中是 double，所以整数会被分到与这里不同的子任务。用 Math.trunc 可以得到 long。",
  idleness: () => "使用摄入时间时，即使这个数据源被标记为空闲，作业的 watermark 仍会随时钟前进。",
  setting: () => "Flink 2 从集群配置中读取这项设置，所以它已省略。",
  unnamedHook: (name) => `在 Java 里，只有具名的类才能有 \`${name}\`。请声明一个类，并传入它的实例。`,
  noCheckpoints: (name) => `测试不做检查点，所以不会调用 \`${name}\`。如果它会改变作业的结果，测试可能对不上。`,
  restarted: () => "这个作业失败并重启过。测试只能重放没有故障的运行，所以这个项目没有测试。",
  alignedSql: () => "测试无法回放 SQL 中的 watermark 对齐，所以这个项目没有测试。作业本身仍保留这些选项。",
  address: (variable) => `作业从环境变量 ${variable} 读取这个连接的地址。`,
  noSource: (system) => `导出功能没有可用于 Flink 2.2 的 ${system} 连接器。作业会改为读取已捕获的行。`,
  noSink: (system) => `导出功能没有可用于 Flink 2.2 的 ${system} 连接器。作业只会打印这些记录，不会写入。`,
  splits: () => "splits 选项已省略。作业用一条查询读取这些行，它们只有一个 watermark。",
  delivery: () => "batchSize 和 retries 选项已省略。Kafka 的生产者按它自己的设置分批和重试。",
  watermarkPerRecord: () =>
    "这次运行在每条记录之后都发出 watermark，测试也是如此。在集群上，watermark 是周期性发出的。",
  largeSourceRecords: () => "这个数据源有些记录太大，无法追踪，所以测试不能重放它。",
  largeSinkRecords: () => "这个 sink 有些记录太大，无法追踪，测试只检查它们的时间。",
  tableEnvironment: () =>
    "使用 StreamTableEnvironment 的脚本无法导出。请把其中的语句放进 SQL 工作区或 .sql 文件，再导出。",
  noQuery: () => "这段 SQL 没有运行任何查询，所以没有可导出的作业。请加上 SELECT 或 INSERT INTO。",
  noLibrary: (name) =>
    `导出功能没有可用于 Flink 2.2 的 \`${name}\` 库。测试用不到它。运行 jar 包之前，请把它加入 pom.xml。`,
  noDataFile: (path) => `项目中没有 \`${path}\` 这个文件。运行 jar 包之前，请把这张表的数据放到那里。`,
  byChance: (name) => `\`${name}\` 在 Flink 上会给出不同的值，所以测试结果可能不一致。`,
  sqlWatermarkPerRecord: () =>
    "这次运行在每条记录之后都发出 watermark，而 Flink SQL 不会，所以测试结果可能不一致。请关闭这项设置，再重新导出。",
  indirectImport: (file, code) =>
    `导出时所有文件会合并成一个，因此无法处理 ${file} 中的 \`${code}\`。请在声明处导出，并按原名导入。`,
  sameNameTwice: (name) => `导出时所有文件会合并成一个，而其中两个都声明了 \`${name}\`。请给其中一个改名。`,
  bareJava: () => "Java 要求这段代码位于类中。请把它放进某个类的 main 方法，再重新导出。",
  noJavaLibrary: (name) => `导出功能不知道 \`${name}\` 属于哪个库。请把该库加入 pom.xml，或删除这条 import。`,
  otherPackage: (name) => `Java 找不到 \`${name}\`，因为这个类在另一个包里。请给它的文件写上这个包名。`,
  removedFromFlink: (code, release) => `Flink ${release} 中已经没有 \`${code}\`，替换它之后项目才能编译。`,
  untestedJava: () => "测试无法重放读写 SQL 表或收集结果的作业，所以这个项目没有测试。",
  wallClock: (code) => `\`${code}\` 在 Flink 上会给出不同的值。除非只有 source 用到它，否则测试结果可能不一致。`,
  endlessTypes: () => "这个脚本中的类型无限嵌套，所以无法导出。",
  largeSkippedRecords: (file) => `${file} 中有多条大记录位于同一行，其中一些被跳过了。请把它们从文件中删除。`,
};
