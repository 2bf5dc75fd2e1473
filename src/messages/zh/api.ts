import type { apiMessages } from "../en/api.ts";
import type { Translation } from "../message.ts";
import { write } from "./grammar.ts";

export const api: Translation<typeof apiMessages> = {
  alreadyRunning: () => "作业只能在运行之前构建，不能在它自己的函数里构建。",
  noOperators: () => "作业还没有任何算子。请在数据源后面接上操作，例如 .print()。",
  alreadySubmitted: () =>
    "SQL 已经启动了自己的作业，env.execute() 没有可运行的算子，Flink 会因此报错。请去掉这个调用。",
  notACollection: (value) => write`fromCollection 需要数组或其他集合，而不是${value}。`,
  badSequence: (from, to) => write`fromSequence 需要两个整数，小的在前，而不是${from}和${to}。`,
  badDelimiter: (value) => write`socket 的分隔符必须是非空字符串，不能是${value}。`,
  notASource: (value) =>
    write`fromSource 需要 PartitionedSource.of(…) 或 KafkaSource.of(…) 这样的连接器，而不是${value}。`,
  noStrategy: () => "fromSource 在数据源之后还需要一个 WatermarkStrategy，哪怕只是 WatermarkStrategy.noWatermarks()。",
  notAFileName: (value) => write`这里需要文件名，而不是${value}。`,
  unknownFormat: (value) => write`选项 format 应为 "csv"、"json"、"jsonl" 或 "text"，而不是${value}。`,
  notACheck: (value) => write`选项 check 应为以行为参数的函数，而不是${value}。`,
  notSourceOptions: (value) => write`数据源的选项要写在对象里，例如 { bounded: false }，而不是${value}。`,
  optionNotAFunction: (option, value) => write`选项${option}应为 (r) => r.${option}这样的函数，而不是${value}。`,
  notASink: () => "sinkTo 需要 KafkaSink.of(…) 这样的连接器。自己写的函数请用 addSink(…)。",
  notATimeCharacteristic: (value) =>
    write`这里需要 TimeCharacteristic，例如 TimeCharacteristic.EventTime，而不是${value}。`,
  automaticBatch: () =>
    "这个作业的数据源都是有界的，RuntimeExecutionMode.AUTOMATIC 会以批模式运行它，而 Tidemark 不支持批模式。请用 STREAMING。",
  notAConfiguration: (value) =>
    write`这里需要 Configuration，例如 new Configuration().set(key, value)，而不是${value}。`,
  notAnOptionKey: (value) => write`配置项的键应是文本，例如 "parallelism.default"，而不是${value}。`,
  badOptionValue: (key, example, value) => write`配置项${key}需要${example}这样的值，而不是${value}。`,
  badOptionChoice: (key, choices, value) => write`配置项${key}只能取${choices}之一，不能是${value}。`,
  smallOptionValue: (key, least, value) => write`配置项${key}至少要是${least}，不能是${value}。`,
  backoffsOutOfOrder: (initial, max) => write`重启策略的初始退避时间${initial} ms 不能超过最大退避时间${max} ms。`,
  unsupportedMode: (mode) => write`不支持 RuntimeExecutionMode.${mode}：Tidemark 的作业都以流模式运行。`,
  notAStream: (caller) => write`${caller}的参数必须是数据流。`,
  twoEnvironments: (caller) => write`${caller}不能合并来自两个不同执行环境的流。`,
  alreadyKeyed: (partitioning) => write`KeyedStream 已经按 key 分区，不能再使用${partitioning}分区。`,
  notAMapDescriptor: () => '广播状态是 Map 结构，请用 new MapStateDescriptor("name") 声明。',
  intervalJoinNotKeyed: () => "intervalJoin 需要 KeyedStream，请对另一条流也调用 keyBy。",
  boundsReversed: () => "区间的下界不能大于上界。",
  unionOfTwoTypes: (first, other) =>
    write`union 要求各条流类型相同，但一条是${first}，另一条是${other}。类型不同时请用 connect。`,
  returnsTooLate: (operator) => write`returns(…) 必须紧跟在${operator}之后：这条流已经按原来的类型被使用了。`,
  badParallelism: (most, value) => write`并行度必须是 1 到${most}的整数，不能是${value}。`,
  badMaxParallelism: (most, value) => write`最大并行度必须在 1 到${String(most)}之间，不能是${value}。`,
  notParallel: (operator) => write`${operator}不是并行算子，并行度只能是 1。`,
  shortCheckpointInterval: (least, millis) => write`检查点间隔至少要${least} ms，不能是${millis} ms。`,
  badRestartNumber: (name, least, value) => write`重启策略的${name}必须是不小于${least}的数，不能是${value}。`,
  notARestartStrategy: (value) =>
    write`setRestartStrategy 需要一个重启策略，例如 RestartStrategies.fixedDelayRestart(3, 1000)，不能是${value}。`,
};
