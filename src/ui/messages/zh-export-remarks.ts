import type { Table } from "./templates.ts";

/** The export's refusals, notes and errors. */
export const messages: Table = {
  "`{0}` has no translation to Java.": "`{0}` 无法转换成 Java。",
  "The type of `{0}` is not known, and Java needs one.": "`{0}` 的类型未知，而 Java 需要明确的类型。",
  "`{0}` comes from a line that was not translated.": "`{0}` 来自一行未转换的代码。",
  "`{0}` mixes types that Java keeps apart.": "`{0}` 混用了在 Java 中互不兼容的类型。",
  "`{0}` tells null from undefined, and Java has only null. Compare with == null.":
    "`{0}` 区分了 null 和 undefined，而 Java 只有 null。请用 == null 比较。",
  "`{0}` compares objects by identity, which does not survive serialization.":
    "`{0}` 按引用比较对象，而序列化之后引用不再相同。",
  "`{0}` changes a top-level variable, which a cluster does not share. Use state or a field.":
    "`{0}` 修改了顶层变量，而集群不会共享这种变量。请改用状态或字段。",
  "A named class cannot reach `{0}` in Java. Pass it to the constructor.":
    "在 Java 中，具名类访问不到 `{0}`。请把它传给构造函数。",
  "No record has the field `{0}`.": "没有任何记录带有字段 `{0}`。",
  "A Java method has no room for a list of over {0} items. Move them to a file.":
    "Java 方法容纳不下超过 {n0} 项的列表。请把它们移到文件中。",

  "Flink 2 has deprecated source functions. The test replays what this one emitted in the playground, and does not run it.":
    "Flink 2 已弃用 SourceFunction。测试不会运行它，而是重放它在这里发出过的内容。",
  "A PartitionedSource stands for a Kafka topic. The job reads it as one partition, with one watermark, until you put a KafkaSource in its place. The test replays the partitions.":
    "PartitionedSource 代表一个 Kafka 主题。在你把它换成 KafkaSource 之前，作业会把它当作单个分区读取，只有一个 watermark。测试则会按分区重放。",
  "The option check is left out. The exported file has only the rows that passed it.":
    "check 选项已省略，导出的文件只包含通过了检查的行。",
  "Math.random gives other numbers in Java, so the test may not match.":
    "Math.random 在 Java 中会给出不同的数，所以测试结果可能不一致。",
  "localeCompare becomes Java's Collator, which orders punctuation and spaces differently.":
    "localeCompare 会转换成 Java 的 Collator，它对标点和空格的排序有所不同。",
  "Flink iterates over map state in no fixed order, where the playground keeps that of insertion.":
    "Flink 遍历 MapState 的顺序不固定，而这里保持插入顺序。",
  "This key is a double in Java, so whole numbers go to other subtasks than here. Math.trunc gives a long.":
    "这个 key 在 Java 中是 double，所以整数会被分到与这里不同的子任务。用 Math.trunc 可以得到 long。",
  "Under ingestion time the job's watermarks follow the clock, even while this source is marked idle.":
    "使用摄入时间时，即使这个数据源被标记为空闲，作业的 watermark 仍会随时钟前进。",
  "Flink 2 takes this setting from the cluster's configuration, so it is left out.":
    "Flink 2 从集群配置中读取这项设置，所以它已省略。",
  "This run had a watermark after every record, and so has the test. On a cluster they come on ticks.":
    "这次运行在每条记录之后都发出 watermark，测试也是如此。在集群上，watermark 是周期性发出的。",
  "This source has records that are too large to trace, so the test cannot replay it.":
    "这个数据源有些记录太大，无法追踪，所以测试不能重放它。",
  "Some records of this sink are too large to trace. The test checks only their times.":
    "这个 sink 有些记录太大，无法追踪，测试只检查它们的时间。",

  "The run does not show one set of options for this connector. Give each connector a line of its own.":
    "从这次运行中无法确定这个连接器唯一的一组选项。请让每个连接器单独占一行。",
  "The export cannot read the type of the column {0}. Leave it out, or read it as text.":
    "导出无法读取列 {0} 的类型。请去掉这一列，或把它作为文本读取。",
  "What this sink writes may hold undefined, an infinite time or an instance of a class. Give it plain values, with null for what is missing.":
    "这个 sink 写出的内容可能含有 undefined、无穷大的时间或类的实例。请给它普通的值，缺失的值用 null 表示。",
  "Java needs the names of this table's columns. Give them in the option columns.":
    "Java 需要这张表的列名。请在 columns 选项中给出。",
  "The job takes this connection's address from the environment variable {0}.":
    "作业从环境变量 {0} 读取这个连接的地址。",
  "The export knows no {0} connector for Flink 2.2. The job reads the captured rows in its place.":
    "导出功能没有可用于 Flink 2.2 的 {0} 连接器。作业会改为读取已捕获的行。",
  "The export knows no {0} connector for Flink 2.2. The job prints these records, and does not write them.":
    "导出功能没有可用于 Flink 2.2 的 {0} 连接器。作业只会打印这些记录，不会写入。",
  "The option splits is left out. The job reads these rows with one query, and has one watermark for them.":
    "splits 选项已省略。作业用一条查询读取这些行，它们只有一个 watermark。",
  "The options batchSize and retries are left out. Kafka's producer batches and retries by its own settings.":
    "batchSize 和 retries 选项已省略。Kafka 的生产者按它自己的设置分批和重试。",

  "The types in this script have no end, so it cannot be exported.": "这个脚本中的类型无限嵌套，所以无法导出。",
  "{0} has large records that share a line, and some were skipped. Remove those from the file.":
    "{0} 中有多条大记录位于同一行，其中一些被跳过了。请把它们从文件中删除。",
};
