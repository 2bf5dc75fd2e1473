import type { Fix } from "../../explain/fixes.ts";
import { theWindow, write } from "../../messages/zh/grammar.ts";
import { describeMillis } from "../../time/duration.ts";
import type * as english from "./en-side.ts";

function fix(change: Fix): string {
  switch (change.kind) {
    case "bound":
      return `把乱序容忍度设为 ${describeMillis(change.millis)}`;
    case "lateness":
      return `把允许的延迟设为 ${describeMillis(change.millis)}`;
    case "idleness":
      return `把空闲超时设为 ${describeMillis(change.millis)}`;
    case "alignment":
      return `启用 watermark 对齐，最大偏差 ${describeMillis(change.millis)}`;
    case "offset":
      return `把偏移量设为 ${describeMillis(change.millis).replace("-", "−")}`;
    case "wholeRecord":
      return `改用 ${change.aggregation}By`;
    case "wait":
      return `保持输入打开并等待 ${describeMillis(change.millis)}`;
    case "checkpoints":
      return `每 ${describeMillis(change.millis)} 做一次检查点`;
    case "zone":
      return `按 ${change.zone} 时区划分日期`;
    case "stateTtl":
      return `把状态 TTL 设为 ${describeMillis(change.millis)}`;
    case "intervalUnits":
      return change.unit === "WEEK" ? "改用 DAY 来写" : "改用 MONTH 来写";
    default:
      return {
        windowBounds: "按 window_start 和 window_end 分组",
        noIdleness: "去掉空闲检测",
        reverse: "倒序回放",
        perRecord: "每条记录之后都发出 watermark",
        pace: "改为每秒一行",
        keepOpen: "保持输入打开",
      }[change.kind];
  }
}

export const details: typeof english.details = {
  title: "原因",
  close: "取消选中",
  hint: "选中一条记录、一个窗口、一次 watermark 推进或一条结果，就能看到它的来龙去脉。",
  result: "结果",
  more: (hidden) => write`还有${hidden}项`,
  millis: (shown, millis) => (shown === String(millis) ? shown : `${shown}（${millis}）`),
  window: (range) => write`${theWindow(range)}`,
  timer: (time) => write`${time}的定时器`,
  watermark: (time) => `Watermark ${time}`,
  balance: "记录去向",
  findings: "诊断",
  warnings: (warnings) => write`${warnings}条警告`,
  otherWaiting: "其他也在等待的",
  sendEvents: (events, times) =>
    events === 1 ? write`发送一个${times}的事件` : write`发送${events}个事件，时间为${times}`,
  trials: {
    start: "寻找修复办法",
    running: "正在验证修复办法…",
    failed: (fix) => `试运行没能证明“${fix}”有效，所以不提供这项修改。`,
    saves: (fix, what, before, after) =>
      write`${fix}：${what === "windows" ? "打开的窗口" : what === "rows" ? "暂存的行" : "定时器"}峰值从${before}降到${after}`,
    noPlace: "代码中找不到明确的修改位置，需要你自己动手修改。",
  },
  fix,
  labels: {
    key: "Key",
    timestamp: "时间戳",
    arrived: "到达时刻",
    emitted: "输出时刻",
    subtask: "子任务",
    operator: "算子",
    windows: "所属窗口",
    results: "结果",
    records: "记录",
    from: "来自这些输入行",
    calls: "函数调用",
    frame: "它的窗口帧",
    partners: "匹配到的记录",
    firings: "它触发的窗口",
    parts: "由这些窗口合并而来",
    expired: "已清除",
  },
};

export const state: typeof english.state = {
  title: "状态",
  // Each follows its count.
  load: (what) => ({ windows: "个打开的窗口", records: "条记录在窗口中", timers: "个定时器" })[what],
  kept: (_now, areGroups) => (areGroups ? "个分组在状态中" : "行在状态中"),
  chart: (what, now, most) => write`当前有${now}${what}，峰值为${most}`,
  nothing: "在当前播放位置，这个算子没有保存任何状态。",
  key: (name) => `Key ${name}`,
  noKey: "不区分 key",
  accumulator: (records) => write`${records}条记录，已聚合为`,
  aggregated: (records) => write`${records}行的聚合值`,
  records: (records) => write`${records}条记录`,
  timers: "定时器",
  onClock: (time) => `${time}（处理时间）`,
  searchKeys: "搜索 key",
  moreKeys: (keys, most) => write`共有${keys}个 key，这里只显示此刻状态最多的，至多${most}个。`,
};

export const compare: typeof english.compare = {
  title: "对比",
  intro: "先固定本次运行，再随意修改。两条时间线会同时显示，不同之处会被圈出。",
  pin: "固定本次运行",
  unpin: "取消固定",
  pinned: "已固定",
  now: "当前",
  comparing: "正在比较两次运行…",
  noTwin: "固定的那次运行中没有对应的算子。",
  same: "两次运行中，记录、去向和结果都相同。",
  sameResults: "两次运行的结果相同。",
  resultsOf: {
    sinks: "这个算子的结果相同，但到达 sink 的结果不同。",
    table: "这个算子会更新结果，所以对比的是最终得到的表。",
    changelog: "最终得到的表相同，但过程中的变更不同。",
  },
  costs: "丢失与延迟",
  lost: "迟到",
  rows: (rows) => write`${rows}行`,
  delay: "平均延迟",
  fates: "去向不同的记录",
  onlyBefore: "只在固定的运行中出现的结果",
  onlyAfter: "只在本次运行中出现的结果",
  changedResults: "有变化的结果",
  movedResults: "顺序不同的结果",
  changedRows: "有变化的记录",
  movedRows: "位置不同的记录",
  rowsOnlyBefore: "只在固定的运行中出现的记录",
  rowsOnlyAfter: "只在本次运行中出现的记录",
};

export const tradeOff: typeof english.tradeOff = {
  title: "权衡",
  needs: (bound) => `请选择一个事件时间窗口，其 watermark 须都来自带乱序容忍度的策略，例如 ${bound}。`,
  needsInSql: (bound) => write`请选择一个要等待 watermark 的算子，它的表应声明${bound}。`,
  intro: "每个点都是换一个乱序容忍度再运行一次的结果，点击即可应用。",
  failed: "这些运行没能完成。",
  lost: "迟到的行数",
  delay: "结果的平均延迟",
  point: (bound, lost, delay) => write`乱序容忍度${bound}：${lost}行迟到，结果延迟${delay}`,
};
