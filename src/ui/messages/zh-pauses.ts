import { write } from "../../messages/zh/grammar.ts";
import type * as english from "./en-pauses.ts";

export const pauses: typeof english.pauses = {
  legend: "因对齐而暂停",
  column: "已暂停",
  label: (partition) => `${partition}（已暂停）`,
  none: "对齐：没有分区被暂停。",
  catchingUp: (rows) => write`对齐：没有分区被暂停，之前暂缓的行还有${rows}行没有读取。`,
  some: (partitions) => write`对齐暂停了${partitions}。`,
  waitsFor: (slowest) => write`最慢的是${slowest}。`,
  withRows: (partition, rows) => write`${partition}（${rows}行在等待）`,
  more: (hidden) => write`另外${hidden}个`,
  fate: "暂缓读取",
  heldBack: (from, to) => write`Watermark 对齐让它从${from}一直等到${to}。`,
  stillHeld: (from) => write`Watermark 对齐让它从${from}起一直在等待，所以它还没有被读取。`,
  partitionAhead: (partition, at, watermark, limit, drift) =>
    write`${partition}在${at}被暂停，因为它的 watermark ${watermark}超过了${limit}。这个上限是对齐组上次更新时最慢的 watermark 加上最大偏差${drift}。`,
  subtaskAhead: (partition, at, watermark, limit, drift) =>
    write`${partition}在${at}被暂停，因为它所在子任务的 watermark ${watermark}超过了${limit}。这个上限是对齐组上次更新时最慢的 watermark 加上最大偏差${drift}。`,
  backlog: (partition, at, drift) =>
    write`${partition}在${at}读取积压数据时被暂停。当时对齐组没有上限，所以它只读到最大偏差${drift}允许的位置，然后等待下一次更新。`,
};
