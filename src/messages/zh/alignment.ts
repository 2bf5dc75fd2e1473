import type { alignmentMessages } from "../en/alignment.ts";
import type { Translation } from "../message.ts";
import { write } from "./grammar.ts";

export const alignment: Translation<typeof alignmentMessages> = {
  notAGroup: (value) => write`withWatermarkAlignment 的第一个参数是对齐组的名称，不能是${value}。`,
  neverRead: (rows, partition, source) =>
    write`Watermark 对齐让${source}的分区${partition}一直暂停到运行结束，还有${rows}行没有读取。它在等一个更慢的分区，而那个分区的 watermark 已不再推进。请设置空闲超时，或者让输入结束。`,
  onlyInSources: () => "Watermark 对齐在这里不起作用，Flink 也是如此。只有传给 fromSource 的策略才能暂停数据源。",
  onlyInTopics: (table) =>
    write`Watermark 对齐对${table}不起作用，Flink 也是如此。只有由连接器生成 watermark 的表（例如 Kafka）才能暂停。`,
  ofFiles: () =>
    "不支持对 FileSource 做 watermark 对齐。Flink 同样无法暂停文件，默认会在某个文件超前时立即失败。请改为读取主题。",
  ofGenerator: () => "不支持对生成器做 watermark 对齐，因为它的记录在作业运行之前就已生成。请改为读取主题。",
  whileFollowing: () => "使用 --follow 时不支持 watermark 对齐。请改用捕获的数据运行作业。",
  needsGroupAndDrift: () =>
    "Watermark 对齐需要同时设置 'scan.watermark.alignment.group' 和 'scan.watermark.alignment.max-drift'。",
};
