import type { verdicts as english } from "./en-verdicts.ts";

export const verdicts: typeof english = {
  passed: (inputs) => `通过了，在另外 ${inputs - 1} 份你没见过的输入上也正确。`,
  failed: "运行失败：",
  unseen: "对这些数据是对的，换一份数据就不对了。",
  unseenRows: "另一份数据",
  aspects: {
    results: "结果还不对。",
    order: "结果正确，但顺序不同。",
    timing: "结果正确，但输出的时刻不同。",
    subtasks: "结果正确，但来自别的子任务。",
    logs: "结果正确，但控制台的内容不同。",
    types: "结果正确，但类型不对。",
    incremental: "结果正确，但窗口保存数据的方式不符合要求。",
  },
  expected: "应为",
  actual: "你的",
};
