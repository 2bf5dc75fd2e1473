import type { recoveryMessages } from "../en/recovery.ts";
import type { Translation } from "../message.ts";
import { write } from "./grammar.ts";

export const recovery: Translation<typeof recoveryMessages> = {
  cannotSave: (operator, problem) => write`${operator}的状态无法存入检查点。${problem}`,
  rehearsed: (at) => write`作业被安排在${at}失败。`,
  restarting: (at, restart, from) => write`作业在${at}失败，将在${restart}从${from}重启。`,
  restartingAfterError: (at, restart, from, problem) =>
    write`作业在${at}失败，将在${restart}从${from}重启。它的错误是：${problem}`,
  fromCheckpoint: (id, at) => write`检查点${id}（${at}）`,
  fromSavepoint: (at) => write`保存点（${at}）`,
  fromStart: () => "头（还没有检查点）",
  resuming: (at) => write`作业在${at}生成保存点并停止，随后从该保存点恢复。`,
  noRestart: () => "它的重启策略是“none”，所以没有重启。",
  restartsUsedUp: (restarts) => write`它的重启策略在重启${restarts}次之后放弃了。`,
  failsEveryAttempt: (attempts) =>
    write`连续${attempts}次尝试都在同一处失败，因为每次都会重新读到同样的行。Flink 会一直重启下去。请捕获这个错误，或者改正这一行。`,
  tooManyRestarts: (most) => write`它已经重启了${most}次，这是一次运行的上限。`,
  notWhileFollowing: () => "持续读取 topic 的运行不会重启。",
  unusedFailure: (at) => write`${at}的故障没有发生，因为那时作业不在运行。`,
  endedBeforeSavepoint: (at, end) =>
    write`无法在${at}生成保存点：作业在${end}就已经结束了。请提前一些，或者让输入保持打开。`,
  unmatchedUid: (operator, uid) =>
    write`保存点里有${operator}的状态，其 uid 是${uid}，但这个作业里没有算子使用这个 uid。请给某个算子设置这个 uid，或者允许不恢复的状态。`,
  unmatchedPlace: (operator) =>
    write`保存点里有${operator}的状态，但它没有 uid，只能按它在图中的位置来识别，而这个作业在那个位置上没有这样的算子。请在生成保存点之前给它设置 uid，或者允许不恢复的状态。`,
  otherKind: (old, operator) =>
    write`保存点里${old}的状态不适用于${operator}，后者保存状态的方式不同。请用现在的代码重新生成保存点，或者给它换一个 uid 并允许不恢复的状态。`,
  otherQuery: (operator) =>
    write`保存点里有${operator}的状态，修改后的查询无法使用它。聚合、key 或连接变了，查询的状态也就变了。请用现在的查询重新生成保存点。`,
  otherKeyGroups: (operator, old, keyGroups) =>
    write`保存点里${operator}的状态分为${old}个 key group，而这个作业有${keyGroups}个。这个数目不能改变，请调用 setMaxParallelism(${String(old)})。`,
  otherStateKind: (name) => write`名为${name}的状态在保存时是另一种状态。`,
  otherStateType: (name, before, after) =>
    write`名为${name}的状态在保存时的类型是 ${before}，现在却是 ${after}。状态不能改变类型。请给新状态换一个名字。`,
  beforeSavepoint: () => "这发生在保存点之前，当时运行的是修改前的代码。",
};
