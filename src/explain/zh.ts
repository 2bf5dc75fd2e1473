import type { Words } from "./formatter.ts";
import { sql } from "./sql/zh.ts";
import { accounts } from "./zh-accounts.ts";
import { findings } from "./zh-findings.ts";
import { codeLine, GLOBAL_WINDOW, say, theWindow, write } from "../messages/zh/grammar.ts";
import { recovery } from "./recovery/zh.ts";

const eitherSetting = (lateness?: string, bound?: string): string =>
  [lateness && `允许的延迟不小于 ${lateness}`, bound && `乱序容忍度不小于 ${bound}`].filter(Boolean).join("，或者");

export const zh: Required<Words> = {
  names: {
    record: "某条记录",
    row: (row, source) => (source === undefined ? `第 ${row} 行` : write`${source}的第 ${String(row)} 行`),
    globalWindow: GLOBAL_WINDOW,
    keyedWindow: (window, key) => (key === undefined ? window : `${window}（key ${key}）`),
    partition: (partition, source) => write`${source}的分区${partition}`,
    subtask: (subtask, operator) => write`${operator}的子任务${subtask}`,
    onLine: (name, line) => `${name}（${codeLine(line)}）`,
    inFile: (name, file, line) => `${name}（位于 ${file}:${line}）`,
    rows: (rows) => write`${rows}行`,
    update: "更新",
    levels: { warning: "警告", note: "提示" },
  },
  marks: { colon: "：", comma: "，", semicolon: "；", list: "、", betweenSentences: "" },
  changes: {
    key: (was, is) => `key：${was} → ${is}`,
    timestamp: (was, is) => `时间戳：${was} → ${is}`,
    arrival: (was, is) => `到达顺序：${was} → ${is}`,
  },
  accounts,
  findings,
  recovery,
  sql,
  why: {
    notYet: say`在当前播放位置，这还没有发生。`,
    watermarkMeaning: (time) => say`它表示：时间戳不晚于${time}的记录应该都已到齐。`,
    movedBy: {
      record: (row, timestamp, watermark, lags) =>
        say`${row}（${timestamp}）把 watermark 推进到${watermark}${lags ? ["，即该行的时间戳", ...lags].join(" − ") : ""}。`,
      idle: (input, watermark) => say`${input}进入空闲状态后，watermark 推进到${watermark}。`,
      end: (input, watermark) => say`来自${input}的输入结束，watermark 随之推进到${watermark}。`,
      clock: (_input, watermark) => say`使用摄取时间时，watermark 随时钟推进到了${watermark}。`,
    },
    onTime: (watermark) => say`它按时到达，当时 watermark 为${watermark}。`,
    beforeAnyWatermark: say`它按时到达，当时还没有 watermark。`,
    behind: (watermark) => say`它到达时已落后于 watermark（${watermark}）。`,
    behindButCounted: (watermark) =>
      say`它到达时已落后于 watermark（${watermark}），但所属窗口尚未结束，所以照常计入。`,
    late: (watermark) =>
      say`watermark（${watermark}）已越过所属窗口的结束时间，但还在允许的延迟之内，窗口仍然保留，所以它被加入了窗口。`,
    tooLate: (timestamp, watermark) => say`它来得太迟：时间戳是${timestamp}，而 watermark 已经到了${watermark}。`,
    missed: (range, keptUntil, lateness) =>
      say`它所属的窗口${range}只保留到 watermark 到达${keptUntil}为止，即窗口的最后一毫秒${lateness ? `加上允许的延迟 ${lateness}` : ""}。`,
    lateForJoin: say`Interval Join 不接收时间戳低于 watermark 的记录，即使它有可配对的记录。`,
    sideOutput: (name) => say`它进入了旁路输出“${name}”。`,
    dropped: say`它被丢弃了。`,
    wouldCount: (lateness, bound) => say`只要${eitherSetting(lateness, bound)}，它就能计入结果。`,
    wouldCountInAll: (windows, lateness, bound) =>
      say`这只能让它计入所属${windows}个窗口中的最后一个。要计入全部窗口，需要${eitherSetting(lateness, bound)}。`,
    noWindow: say`它的时间戳落在窗口之间的空隙里。`,
    filtered: say`过滤函数对它返回了 false。`,
    outcomes: {
      window: {
        waiting: say`它还没有计入任何结果。选中它的窗口，可以看到窗口在等什么。`,
        evicted: say`窗口触发之前，它已被 evictor 移除。`,
        neverEmitted: say`它没有计入任何结果，以后也不会。选中它的窗口，可以看到原因。`,
      },
      join: {
        waiting: say`它还没有匹配到记录；只要仍有可能匹配，就会一直保留。`,
        neverEmitted: say`另一条流中没有记录与它配对。配对要求 key 相同，且时间戳落在区间内。`,
      },
      other: {
        waiting: say`函数还没有为它输出任何内容，但写入了状态或注册了定时器。`,
        neverEmitted: say`函数为它写入了状态或注册了定时器，但直到输入结束都没有输出。`,
        filtered: say`函数没有为它输出任何内容，也没有保存任何状态。`,
      },
    },
    byTimer: (time) => say`它由定在${time}的定时器输出。`,
    byMatch: (left, right, gap) => say`${left}与${right}的 key 相同，时间戳相差${gap}，在区间之内。`,
    firedNothing: say`所属窗口触发时包含了它，但函数没有输出任何结果；在 join 中，这表示它没有可配对的记录。`,
    nearMiss: {
      noKey: say`另一侧输入中，没有 key 相同的记录到达这个 join。`,
      outside: (row, time, distance, isAfter) =>
        say`key 相同的记录中，最近的是${row}（${time}），它比区间的${isAfter ? "终点晚" : "起点早"}${distance}。`,
      within: (row) => say`${row}的 key 相同，也落在区间内，所以要么这一对不满足其余条件，要么其中一条来得太晚。`,
      tooLate: (row) => say`${row}的 key 相同，也落在区间内，但其中一条来得太晚，两者没能相遇。`,
    },
    matchedNothing: say`它匹配到了记录，但函数没有为这一对记录输出任何内容。`,
    inLaterResult: say`函数当时没有为它输出内容，但写入了状态或注册了定时器，之后产生了结果。`,
    forgotten: (at) => say`函数为它写入了状态或注册了定时器，但到${at}时这些都已不在。它没有计入任何结果，以后也不会。`,
    inResult: say`它已计入结果。`,
    read: (source, at) => say`数据源${source}在${at}读到了它。`,
    reachedSink: (sink) => say`它到达了终点${sink}。`,
    madeAtOnce: (operator, records) => say`${operator}收到它后，立即输出了${records}条记录。`,
    unprompted: (operator, at) => say`${operator}在${at}输出了它，当时并不在处理任何记录或定时器。`,
    byRecord: (operator, row) => say`${row}进入${operator}后，该算子立即输出了这条结果。`,
    fired: {
      byRecord: (window, size, row) => say`${row}到达时，${theWindow(window)}触发，其中有${size}条记录。`,
      byClock: (window, size, time) => say`时钟走到${time}时，${theWindow(window)}触发，其中有${size}条记录。`,
      byWatermark: (window, size, time) =>
        say`watermark 到达${time}时，${theWindow(window)}触发，其中有${size}条记录。`,
      again: say`这个窗口之前触发过，先前的结果不会撤回。`,
    },
    merged: (into) => say`它已合并到${theWindow(into)}。`,
    neverFired: say`它的触发器从未触发过。`,
    expired: (at, watermark) =>
      say`时钟走到${at}时，它被清除了${watermark ? `，因为 watermark 已到达 ${watermark}` : ""}。`,
    kept: (until) => say`它已经结束，但在 watermark 到达${until}之前仍会接收迟到的记录。`,
    endedBeforeClock: say`输入先结束了，而处理时间定时器不会因输入结束而触发。`,
    endedBeforeTrigger: say`输入已经结束，但它的触发器不会因此触发。`,
    waitsForCount: (missing, every) => say`它每${every}条记录触发一次，这个 key 还差${missing}条。时间不会让它触发。`,
    waitsForTrigger: {
      never: say`它没有触发器，所以永远不会触发。`,
      other: say`何时触发由它自己的触发器决定。触发器的状态和定时器见“状态”标签页。`,
    },
    waitsForClock: (time) => say`时钟走到${time}时它就会触发，只需等待。`,
    waitsForEnd: say`它没有结束时间，只能等到最终的 watermark。`,
    timerSet: (row) => say`它是处理${row}时注册的。`,
    timerFired: (at) => say`时钟走到${at}时，它触发了。`,
    timerDeleted: (at) => say`时钟走到${at}时，它被删除了。`,
    waits: {
      needs: (needed, current) =>
        say`watermark 到达${needed}时它才会触发。${current ? `当前 watermark 为 ${current}` : "目前还没有 watermark"}。`,
      blocker: (input, records, watermark) =>
        say`${input}${records === undefined ? "没有分到任何分区" : records === 0 ? "还没有收到记录" : watermark ? `停在 ${watermark}` : "还没有 watermark"}`,
      heldBy: (inputs, more) => say`watermark 被拖住了：${inputs}${more > 0 ? write`；此外还有${more}个输入` : ""}。`,
      allIdle: say`所有输入都已空闲，watermark 因此停止推进，积压的结果也不会输出。`,
      noWatermarks: say`有一个输入完全不产生 watermark，所以只有等它结束才能触发。`,
      clock: say`使用摄取时间时，watermark 随时钟推进，只需等待。`,
      spare: say`读不到数据的子任务，发再多事件也推不动，只能让它进入空闲状态。`,
      custom: say`watermark 来自你自定义的生成器，得由它发出这个 watermark。`,
      noTicks: say`watermark 间隔为 0，所以永远不会发出周期性的 watermark。`,
      nextTick: say`所需的事件已经到达，下一次周期性发出 watermark 时就会触发。`,
      event: (time, inputs, canIdle) =>
        say`为此，${inputs === 0 ? "需要" : inputs === 1 ? "该输入需要收到" : "这些输入都需要收到"}一个时间戳不早于${time}的事件${canIdle ? "，或者等到空闲超时" : "，光等是没有用的"}。`,
    },
  },
};
