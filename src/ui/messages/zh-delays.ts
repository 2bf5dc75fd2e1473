import { write } from "../../messages/zh/grammar.ts";
import type * as english from "./en-delays.ts";

export const delays: typeof english.delays = {
  records: "各记录的落后时长",
  arrival: "到达时间",
  arrivalOrder: "到达顺序",
  behind: "↑ 落后于最新事件时间",
  tooLate: "迟到太久",
  partition: (index) => `分区 ${index}`,
  subtask: (index) => `子任务 ${index}`,
  selected: (name, delay) => write`${name}：落后${delay}`,
  describe: (name, delay, generator, reception) =>
    write`${name}，比${generator === undefined ? "最新事件时间" : write`${generator}的最新事件时间`}落后${delay}，${reception}`,
  limits: {
    names: { bound: "乱序容忍度", lateness: "允许的延迟" },
    labels: {
      bound: (length) => write`容忍度${length}`,
      lateness: (length) => write`+ 允许延迟${length}`,
    },
    noLateness: "+ 允许延迟",
    hints: {
      bound: "拖动或按方向键，可修改代码中的乱序容忍度",
      lateness: "拖动或按方向键，可修改代码中允许的延迟",
    },
    noPlace: "代码中没有明确的位置可以修改这个值",
  },
  summary: {
    setting: (bound, lateness) =>
      lateness === undefined ? write`容忍度为${bound}时` : write`容忍度为${bound}、允许延迟${lateness}时`,
    keeps: (setting, share) => write`${setting}，至少能保留这些记录的${share}。`,
    keepsAll: (setting) => write`${setting}，这些记录全部都能保留。`,
    keepsNone: (setting) => write`${setting}，这些记录全都超出了范围。`,
    noneLost: "落后更多的记录可能迟到太久，不过这次运行中没有。",
    someLost: "落后更多的记录可能迟到太久，确实如此的标为红色。",
    putsAhead: (setting, share) => write`${setting}，这些记录中至少有${share}先于 watermark 到达。`,
    decidedLater: "Flink 不会在这里丢弃其余记录，但在下游可能会。",
    severalBounds: "这些输入的容忍度各不相同。在下方选择一个，可只看它的记录。",
    noBound: "这里的 watermark 没有固定的容忍度。下方的数值适用于有固定容忍度的策略。",
    noRecords: "没有记录来自这里。",
    unmeasured: (records) => write`不含由窗口、连接或定时器产生的${records}条记录。`,
  },
  table: {
    title: "百分位数",
    all: "整次运行",
    records: "记录数",
    keeps: "至少保留以下比例所需的容忍度",
    hint: "使用该容忍度时，这一比例的记录先于 watermark 到达。数值均已向上取整。",
    noBound: "任何容忍度都不够，因为 watermark 当时已到达时间的尽头",
    apply: (bound, share, generator) =>
      write`把容忍度设为${bound}，至少保留${generator === undefined ? share : write`${generator}的${share}`}`,
  },
  list: { from: "来源", behind: "落后时长", reception: "接收情况" },
};
