import type { Account } from "./balance.ts";

/** These have a file of their own because an English page also reads answers that were written in Chinese. */
export const accounts: Record<Account, string> = {
  inResults: "已计入结果",
  waiting: "等待中",
  kept: "留在状态中",
  sideOutput: "旁路输出",
  evicted: "被移除",
  duplicate: "重复",
  outranked: "未进入排名",
  unmatched: "没有匹配",
  unchanged: "未改变结果",
  neverEmitted: "始终未输出",
  filtered: "被过滤",
  dropped: "被丢弃",
};
