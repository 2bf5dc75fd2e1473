import type { projectMessages } from "../en/project.ts";
import type { Translation } from "../message.ts";

export const flinkProject: Translation<typeof projectMessages> = {
  timePattern: (part, format) =>
    `导出的作业无法解析格式 \`${format}\` 中的 \`${part}\`。请使用 y、M、d、E、H、h（配合 a）、m、s、S，以及 Z 或 z，每个字段只写一次，其他字母请放在引号里。`,
  dateParsing: () =>
    "在 Java 中，这里只能解析以年份开头的有效日期；JavaScript 得到无效日期的地方，作业会失败。不带偏移量的时间按解析它的那台机器的时区计算，可能与你的时区不同。toTimestamp 可以指定时区。",
  addedCheckpoints: () =>
    "这个连接器需要检查点才能在故障时不丢数据，所以除非集群设置了间隔，作业每 10 秒做一次检查点。这样作业在故障后会重启，并可能重复写入记录。详见项目的 README。",
  needsCheckpoints: (sink) =>
    `Sink \`${sink}\` 依赖检查点，而这个作业不做检查点，所以记录可能丢失或一直不提交。请在作业中启用检查点，或在运行时加上 -Dexecution.checkpointing.interval=10s。`,
};
