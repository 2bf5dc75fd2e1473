import type { verdicts as english } from "./en-verdicts.ts";

export const verdicts: typeof english = {
  passed: (inputs) => `通过了，在另外 ${inputs - 1} 份你没见过的输入上也正确。`,
  failed: "运行失败：",
  unseen: "对这些数据是对的，换一份数据就不对了。",
  unseenRows: "另一份数据",
  failsAt: (times) => `作业在 ${times} 被注入故障。`,
  savepointAt: (time) => `作业在 ${time} 生成保存点并停止。`,
  resumesWith: (parallelism) => `恢复时的并行度是 ${parallelism}。`,
  expected: "应为",
  actual: "你的",
};
