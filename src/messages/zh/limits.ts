import type { limitMessages } from "../en/limits.ts";
import type { Translation } from "../message.ts";
import { write } from "./grammar.ts";

export const limits: Translation<typeof limitMessages> = {
  tooLargeToTrace: (spent) =>
    write`运行已中止：已达到${spent}，超出了可追踪的范围。请减少输入或窗口之间的重叠，或者在命令行中运行。`,
  steps: (count) => write`${count}步`,
  megabytes: (count) => write`${count} MB 的记录`,
  tooManyRecords: (limit) => write`这个数据源的记录超过${limit}条，无法追踪。`,
  tooManyTicks: (limit) =>
    write`运行已中止：连续${limit}个 watermark 周期都没有记录。使用自定义生成器或摄取时间时，每个周期都不能跳过。请缩短记录的到达间隔，或者调大 setAutoWatermarkInterval(…)。`,
  endless: (limit, what, advice) => write`运行已中止：${what}数量已达${limit}。${advice}`,
  loopedTooLong: (seconds) => `运行在此处中止：脚本中的循环已连续执行 ${seconds} s。这里或者它的外层是不是死循环？`,
  logLines: () => "日志",
  logLinesAtOnce: () => "同一时刻的日志",
  recordsOfOneCall: () => "函数单次调用输出的记录",
  recordsWithoutSleep: () => "数据源不经休眠连续发出的记录",
  dueTimers: () => "注册时就已到期的定时器",
  lookForLoop: () => "是不是有死循环？",
  sleepInLoop: () => "请在它的循环中调用 ctx.sleep(ms)。",
  stopTimers: () =>
    "如果定时器总是注册下一个定时器，最终的 watermark 到来后就会无休止地触发，在 Flink 中也是如此。请在 watermark 为 Infinity 时停止注册，或者用 { bounded: false } 保持输入打开。",
  tooManyCheckpoints: (limit) =>
    write`运行已中止：连续${limit}个检查点都没有记录。带有 snapshotState 或 notifyCheckpointComplete 的函数每个检查点都要调用。请缩短记录的到达间隔，或者调大检查点间隔。`,
};
