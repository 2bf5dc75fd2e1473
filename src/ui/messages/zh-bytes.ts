import { write } from "../../messages/zh/grammar.ts";
import type { FallbackReason } from "../../types/model/physical.ts";
import type { bytes as english } from "./en-bytes.ts";

const ELEMENT_TAGS: Record<number, string> = {
  0: "带时间戳的记录",
  1: "不带时间戳的记录",
  2: "watermark",
  4: "流状态变化",
};
const listed = (names: unknown[]): string => (names.length > 0 ? names.join("、") : "无");

const reasons: Record<FallbackReason, (first: string, second: string) => string> = {
  mixedTypes: (first, second) => write`它有时是${first}，有时是${second}`,
  mixedFields: (field) => `只有一部分带有字段“${field}”`,
  undefined: () => "它有时是 undefined，而 Flink 没有对应的类型",
  null: (type) => write`它有时是 null，而${type}在这个位置无法表示 null`,
  notPojo: (name) =>
    write` ${name} 不是 POJO。POJO 须是 public 类，有 public 的无参构造器，且字段是 public 的或带有 getter 和 setter`,
  subclasses: (name) => write` ${name} 有子类。Flink 仍会按 POJO 写出它`,
  noFlinkType: () => "它的值在 Flink 中没有对应的类型",
};

export const bytes: typeof english = {
  title: "字节",
  heading: (from, to) => `${from} → ${to}`,
  back: "返回时间线",
  see: "查看字节",
  edge: (from, to, type, origin, needsReturns) =>
    write`从${from}到${to}：${type}，${origin}${needsReturns ? "，在 Java 中需要 .returns" : ""}`,
  origins: { declared: "显式声明", inferred: "自动推断", generic: "泛型", unknown: "没有记录" },
  partlyGeneric: "部分泛型",
  javaMark: "J",
  fallback: (path, reason, [first, second]) =>
    write`${path ? write`字段${path}` : "记录"}按泛型处理，因为${reasons[reason](first, second)}。`,
  erasures: {
    collector: "在 Java 中，这里需要 .returns(…)：lambda 的 Collector 参数会被擦除类型参数，作业将无法构建。",
    generics: "在 Java 中，这里需要 .returns(…)：lambda 的返回值会被擦除类型参数，作业将无法构建。",
    row: "在 Java 中，这里需要 .returns(…)：从 Row 这个类看不出字段的类型，Flink 会退回到 Kryo。",
  },
  chained: "这两个算子在同一条算子链上，记录通过函数调用传递，不产生字节。",
  unchain: "对其中任意一个调用 disableChaining()，记录就会被序列化。",
  nothingCrossed: "没有数据经过这个通道。",
  channel: "通道",
  channelName: (from, to, traffic) => write`子任务${from} → ${to}，${traffic}字节`,
  segmentSize: "内存段大小",
  size: (length) => (length >= 1024 ? `${length / 1024} KiB` : `${length} 字节`),
  segments: "内存段",
  segment: (index, length) => write`内存段${index} · ${length}字节`,
  truncated: (kept, total) => write`共${total}字节，只保留了前${kept}字节。`,
  watermark: (time) => write`Watermark ${time}`,
  status: (idle) => (idle ? "空闲" : "活跃"),
  length: (length) => write`${length}字节`,
  spans: (first, last) => write`它跨越了内存段${first}到${last}。`,
  fields: "各字节的含义",
  roles: {
    frameLength: (length: number) => write`长度：后面还有${length}字节`,
    elementTag: (tag: number) => `标记 ${tag}：${ELEMENT_TAGS[tag]}`,
    timestamp: (time: number) => `时间戳 ${time}`,
    watermark: (time: number) => `watermark ${time === Infinity ? "Long.MAX_VALUE：输入已结束" : time}`,
    status: (idle: boolean) => (idle ? "−1：空闲" : "0：活跃"),
    value: (_, shown) => shown,
    stringLength: (length: number) => (length < 0 ? "varint 0：null" : `varint ${length + 1}：长度 ${length} 加 1`),
    text: (_, shown) => `${shown}，每个 UTF-16 码元一个 varint`,
    count: (items: number) => write`个数：${items}`,
    nullFlag: (isNull: boolean) => (isNull ? "标志：null" : "标志：非 null"),
    pojoFlag: (isNull: boolean) => (isNull ? "标志 1：POJO 为 null" : "标志 2：POJO，字段按名称排序"),
    rowMask: ({ kind, nulls }: { kind: string; nulls: string[] }) =>
      `掩码：前 2 位表示 ${kind}，之后每个字段 1 位。为 null 的字段：${listed(nulls)}`,
    side: (isLeft: boolean) => (isLeft ? "1：Left" : "0：Right"),
    ordinal: ({ ordinal, constant }: { ordinal: number; constant: string }) => `序号 ${ordinal}：${constant}`,
    byteLength: ({ length, bias }: { length: number; bias: number }) =>
      write`大小：${length}字节${bias > 0 ? `，再加 ${bias}` : ""}`,
    scale: (scale: number) => `标度：${scale} 位小数`,
    typeTag: (tag: string) => `泛型标记：${tag}`,
    name: (_, shown) => write`名称${shown}，每条记录都要带上`,
    rowKind: (kind: string) => `头部：${kind}`,
    nullBits: (nulls: unknown[]) => `null 位图，低位在前。为 null 的有：${listed(nulls)}`,
    nullSlot: () => "空槽位：null",
    inline: (length: number) => `0x80 + ${length}：${length} 字节，直接存放在槽位中`,
    pointer: ({ offset, size }: { offset: number; size?: number }) =>
      `槽位：先是${size === undefined ? "额外的纳秒数 0" : `大小 ${size}`}，再是偏移量 ${offset}（从所在行或数组的开头算起）`,
    utf8: (_, shown) => write`${shown}的 UTF-8 编码`,
    padding: () => "填充，用于补齐 8 字节",
  },
  sizes: "同样的字段换种形式（不含帧头）",
  forms: { tuple: "Tuple", pojo: "POJO", row: "Row", binaryRow: "二进制行", generic: "泛型" },
  cannotHold: "无法表示",
  route: "从 key 到子任务",
  routeSteps: {
    key: "key",
    hashCode: "hashCode()",
    rowHash: "其二进制行的哈希值",
    mixed: "murmur 哈希",
    keyGroup: "key group",
    subtask: "子任务",
  },
};
