import type { windowMessages } from "../en/windows.ts";
import type { Translation } from "../message.ts";
import { write } from "./grammar.ts";

export const windows: Translation<typeof windowMessages> = {
  notACount: (what, least, value) => write`${what}必须是不小于${least}的整数，不能是${value}。`,
  notAnAssigner: (value) => write`这里需要窗口分配器，例如 TumblingEventTimeWindows.of(…)，而不是${value}。`,
  offsetBeyondSize: (size, offset) => write`窗口的偏移量必须小于窗口大小${size}，实际却是${offset}。`,
  offsetBeyondSlide: (slide, offset) => write`窗口的偏移量必须小于滑动步长${slide}，实际却是${offset}。`,
  tooMuchOverlap: (size, slide, windows, limit) =>
    write`窗口大小为${size}、步长为${slide}时，每条记录会落入${windows}个窗口，而上限是${limit}个。请加大步长。`,
  noTimestamp: () =>
    "事件时间窗口收到了没有时间戳的记录。请在窗口之前调用 assignTimestampsAndWatermarks(…)，并在策略上加 withTimestampAssigner(…)。如果这是 Flink 1.12 之前写的 timeWindow，它当时指的是处理时间：请改用处理时间窗口。",
  infiniteTimestamp: () => "记录的时间戳是 Infinity（全局窗口的结果就是如此），不属于任何窗口。",
  notAWindow: (value) => write`窗口分配器必须返回窗口，而不是${value}。`,
  richAggregation: (call) => write`窗口的${call}函数不能是富函数。可以再给${call}传入一个富函数形式的窗口函数。`,
  triggerNeedsTimestamps: () => "ContinuousEventTimeTrigger 需要时间戳，请先调用 assignTimestampsAndWatermarks(…)。",
  triggerCannotMerge: () => "会话窗口会合并，所以触发器也必须支持合并：canMerge() 返回 true，并且实现 onMerge 方法。",
  noOnMerge: () => "这个触发器声明支持合并，却没有 onMerge 方法。",
  notATriggerResult: (value) => write`触发器必须返回 TriggerResult，例如 TriggerResult.CONTINUE，而不是${value}。`,
  unmergeableState: () => "只有 ListState、ReducingState 和 AggregatingState 可以合并。",
  noMerge: () => "有两个窗口发生了合并，所以聚合函数需要实现 merge(a, b) 方法。",
  noWindowState: () => "会话窗口会合并，所以不能使用 windowState()，请用 globalState()。",
  mergedIntoThePast: (window) => write`窗口合并成了${window}，但它已经结束了。`,
  nextPastTheEnd: () => "evictor 在没有剩余记录时调用了 next()。",
  removeBeforeNext: () => "evictor 每次调用 remove() 之前都必须先调用 next()。",
};
