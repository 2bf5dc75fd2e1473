import type { Sentence } from "../../messages/sentence.ts";
import { say, theWindow, write } from "../../messages/zh/grammar.ts";
import type { Wording } from "../en-findings.ts";
import type { recovery as english } from "./en.ts";

const wording = (title: string, body: Sentence): Wording => ({ title, body });
const others = (total: number, noun: string): string => (total > 1 ? write`另有${total - 1}${noun}也是如此。` : "");

export const recovery: typeof english = {
  origin: (checkpoint, isSavepoint) =>
    isSavepoint ? "保存点" : checkpoint === undefined ? "最初状态" : write`检查点${checkpoint}`,
  besides: { undone: "因故障而作废", saved: "来自保存点之前" },
  why: {
    watermarkStartsOver: say`作业在这里重启。检查点不保存 watermark，所以在新的 watermark 到来之前，没有 watermark。`,
    fromSavedState: (operator, at) => say`${operator}在${at}为保存点之前到达的行输出了它。`,
    ofSavepoint: { before: say`这发生在保存点之前。`, after: say`这只依据保存点之后的情况。` },
    withSavedRows: (operator, records) =>
      say`对这一行，${operator}当即${records > 0 ? write`输出了${records}行` : "没有输出"}。它还带有保存点之前的状态，所以不追溯具体原因。`,
    undone: (at, origin) => say`随后作业在${at}发生故障，回到了${origin}。除了已经打印的内容，以上全部作废。`,
    beforeSavepoint: (at) => say`这是作业在${at}带保存点停止时的情形。恢复后的作业从该状态继续。`,
    readAgain: (first) => say`这是重放：数据源最早在${first}读过这一行。`,
    countsAfterRestart: (watermark) =>
      say`它能被计入，只因为 watermark 重新开始了。重启之前，watermark 已经到了${watermark}。`,
  },
  findings: {
    noCheckpoint: {
      off: (at) =>
        wording(
          "作业没有开启检查点",
          say`作业在${at}发生故障时无处可回，只能以空状态从头开始。既没有检查点也没有重启策略时，Flink 根本不会重启它。`,
        ),
      notYet: (at, first, interval) =>
        wording(
          "当时还没有检查点",
          say`作业在${at}发生故障。检查点每${interval}一次，第一次要到${first}，所以作业以空状态从头开始。`,
        ),
    },
    cannotGoBack: {
      losesRows: (source, read, missed) =>
        wording(
          "数据源无法回退",
          say`${source}没有可以回退到的位置。重启丢失了${[read > 0 && write`检查点之后已读取的${read}行`, missed > 0 && write`作业停止期间到达的${missed}行`].filter(Boolean).join("，以及")}。文件或 topic 则可以重读。`,
        ),
      startsOver: (source, kept) =>
        wording(
          "数据源无法回退",
          say`${source}不保存位置，所以它的函数从头再运行了一遍，而恢复的状态里已经有它的${kept}行。请让它实现 CheckpointedFunction，把位置存入列表状态。`,
        ),
    },
    lateRowCounts: (rows, row, watermark, window, hadFired) =>
      wording(
        "重启让迟到的行被计入了",
        say`watermark 曾经到了${watermark}，${row}本已太迟。但重启后 watermark 重新开始，于是它进入了${theWindow(window)}。${hadFired ? "该窗口已经触发过，现在第二次打开了。" : ""}${others(rows, "行")}`,
      ),
    lostField: (name, operator, was, is) =>
      wording(
        operator === undefined ? "变量不是状态，所以丢失了" : "字段不是状态，所以丢失了",
        say`${operator === undefined ? write`变量${name}` : write`${operator}的字段${name}`}在检查点时是${was}，重启后是${is}。只有状态会被保存。请把它放进 keyed state，或通过 CheckpointedFunction 放进算子状态。`,
      ),
    changedByReplay: (results, result, at) =>
      wording(
        "重放给出了不同的结果",
        say`${result}在${at}到达了 sink。故障使产生它的处理作废，而重放没有再给出它。${others(results, "条结果")}事务型 sink 不会提交它。`,
      ),
    printedTwice: (results, result, at) =>
      wording(
        "结果两次到达 sink",
        say`${result}在${at}又来了一次，因为重启收不回已经输出的内容。${others(results, "条结果")}状态对每一行只计一次。要让输出也如此，sink 必须是事务型或幂等的。`,
      ),
    droppedState: (operators) =>
      wording(
        "保存点中的状态被丢弃了",
        say`恢复后的作业中没有算子接收${operators}的状态。由于允许这样做，作业丢下它继续运行。`,
      ),
    missingUid: {
      byPlace: (operators) =>
        wording(
          "状态是在没有 uid 的情况下匹配的",
          say`${operators}没有 uid，保存点只能按算子在图中的位置辨认其状态。增加一个算子就可能使它无法使用。请对每个数据源和有状态的算子调用 uid()。`,
        ),
      otherChains: (operators) =>
        wording(
          "没有 uid，Flink 找不到这份状态",
          say`${operators}没有 uid，而恢复后的作业的算子链变了。Flink 把算子链也算作算子位置的一部分，所以会拒绝这个保存点。请对每个数据源和有状态的算子调用 uid()。`,
        ),
    },
  },
};
