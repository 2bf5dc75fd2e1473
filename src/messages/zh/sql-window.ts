import type { sqlWindowMessages } from "../en/sql-window.ts";
import type { Translation } from "../message.ts";

export const sqlWindow: Translation<typeof sqlWindowMessages> = {
  nullTime: () => "有一行的时间为 NULL，无法按时间处理。请过滤掉这样的行，或用 COALESCE 给它们一个时间。",
  notPositive: () => "窗口的大小、步长和间隔必须大于 0。",
  unevenHop: (size, slide) =>
    `要做聚合，HOP 的窗口大小必须是步长的整数倍，而 ${size} 不是 ${slide} 的整数倍。请修改其中一个。步长写在前面。`,
  unevenCumulate: (size, step) =>
    `CUMULATE 的窗口大小必须是步长的整数倍，而 ${size} 不是 ${step} 的整数倍。请修改其中一个。步长写在前面。`,
  sessionFiresOnce: () =>
    "SESSION 窗口不能提前或延迟触发。请关闭 'table.exec.emit.early-fire.enabled' 和 'table.exec.emit.late-fire.enabled'。",
  noLateness: () => "延迟触发需要知道窗口保留多久。请加上 SET 'table.exec.emit.allow-lateness' = '1 min'，或其他时长。",
  delayBeyondLateness: (delay, lateness) =>
    `延迟触发的间隔 ${delay} 超过了允许延迟 ${lateness}。请缩短 'table.exec.emit.late-fire.delay'，或延长 'table.exec.emit.allow-lateness'。`,
};
