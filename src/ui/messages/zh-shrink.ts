import { write } from "../../messages/zh/grammar.ts";
import type * as english from "./en-shrink.ts";

export const shrinking: typeof english.shrinking = {
  offer: "生成小示例",
  offerHint: "新建一个工作区，只保留能重现这一现象的几行",
  name: "小示例",
  titles: { shrink: "正在生成小示例", neutralize: "正在替换 key 和文本" },
  starting: "正在分析这次运行…",
  progress: {
    shrink: (rows, runs) => write`已运行${runs}次，缩减到${rows}行。`,
    neutralize: (rows, runs) => write`正在为${rows}行尝试其他值，已运行${runs}次。`,
  },
  failed: "没能生成示例",
  neutralize: "替换 key 和文本",
  showRemains: "哪些没有替换",
  remainsTitle: "发布之前",
  remains: "链接中仍会原样包含以下内容：",
  share: "获取链接",
  look: "先看一看",
};
