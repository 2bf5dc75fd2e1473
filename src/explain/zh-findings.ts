import type { findings as english, Wording } from "./en-findings.ts";
import type { Sentence } from "../messages/sentence.ts";
import { say, theWindow, write } from "../messages/zh/grammar.ts";

const wording = (title: string, body: Sentence): Wording => ({ title, body });

export const findings: typeof english = {
  emptyPartition: (input, window) =>
    wording(
      "空分区卡住了 watermark",
      say`${input}一直没有记录，所以没有 watermark，${theWindow(window)}无法触发。可以让该分区进入空闲状态。`,
    ),
  sideOutputElsewhere: (name, emitter, asked) =>
    wording(
      "旁路输出取错了算子",
      say`旁路输出“${name}”的记录来自${emitter}，getSideOutput 却是在${asked}上调用的，那里没有这些记录。请在${emitter}返回的流上调用它。`,
    ),
  quietInput: (input, last, watermark, other, reached, window) =>
    wording(
      "一个输入断流，拖住了 watermark",
      say`${input}在${last}之后再没有记录，所以即使${other}已到达${reached}，watermark 仍停在${watermark}，${theWindow(window)}无法触发。可以让断流的输入进入空闲状态。`,
    ),
  stalledInput: (input, length, since, other, reached, window, fired) =>
    wording(
      "一个输入停顿，推迟了结果",
      say`从${since}起，${input}有${length}没有记录，其间${other}已到达${reached}，所以${theWindow(window)}直到${fired}才触发。空闲机制可以结束这种等待，但只是被堵住的记录随后可能迟到。`,
    ),
  spareSubtask: (input, partitions, parallelism) =>
    wording(
      "数据源有子任务读不到数据",
      say`分区只有${partitions}个，并行度却是${parallelism}，${input}读不到数据，也就没有 watermark。可以让它进入空闲状态，或者调低并行度。`,
    ),
  assignedAfterRebalance: (row, time, input, watermark, window) =>
    wording(
      "每个子任务各有自己的 watermark",
      say`记录先分发到各个子任务，之后才生成 watermark。${row}（${time}）只推进了其中一个子任务；${input}还停在${watermark}，所以${theWindow(window)}仍在等待。应当紧接着数据源生成 watermark。`,
    ),
  mixedPartitions: (lost, partition, mover, other) =>
    wording(
      "分区混合之后才生成 watermark",
      say`${lost}在分区${partition}内并没有乱序，但来自分区${other}的${mover}已经把共用的 watermark 推过了它。把策略传给 fromSource，每个分区就会有自己的 watermark。`,
    ),
  idlenessDoesNotFlush: (window, event) =>
    wording(
      "空闲不会让窗口触发",
      say`所有输入都已空闲，watermark 不再推进。再等下去，${theWindow(window)}也不会触发；它需要一个时间戳不早于${event}的事件。`,
    ),
  lastWindowWaits: (windows, first) => wording(write`${windows}个窗口在等待`, say`输入仍保持打开。${first}`),
  firesOnEvent: (window, event, watermark, inputs) => {
    const from =
      inputs.length > 2 ? write`${inputs.length}个输入` : inputs.reduce((a, b) => (a ? write`${a}和${b}` : b), "");
    const isEach = inputs.length > 1;
    return event
      ? say`${theWindow(window)}需要${from}${from && (isEach ? "各收到" : "收到")}一个时间戳不早于${event}的事件。`
      : say`${theWindow(window)}需要${from && write`${from}的`}${isEach ? "watermark 都" : "watermark"}到达${watermark}。`;
  },
  firedByTheEnd: (windows, window) =>
    wording(
      "只因输入结束才触发",
      windows === 1
        ? say`${theWindow(window)}是由最终的 watermark 触发的。换成线上的 topic，它此时还在等待。`
        : say`有${windows}个窗口是由最终的 watermark 触发的，例如${window}。换成线上的 topic，它们此时还在等待。`,
    ),
  burstHidesLateness: (rows, row, mover) =>
    wording(
      "输入太快，掩盖了迟到",
      say`${mover}与${row}之间没有发出 watermark。如果数据来得慢一些，现在计入结果的记录中会有${rows}行迟到。`,
    ),
  paceHidesLateness: (rows, row, mover) =>
    wording(
      "数据一次到齐，掩盖了迟到",
      say`和 Flink 一样，${mover}与${row}之间没有周期性地发出 watermark。如果每秒来一行，现在计入结果的记录中至少会有${rows}行迟到。`,
    ),
  outOfOrderButCounted: (rows, row) =>
    wording(
      "乱序不等于迟到",
      say`${rows === 1 ? row : say`有${rows}行（例如${row}）`}到达时已落后于 watermark，但窗口尚未结束，所以仍然计入了结果。`,
    ),
  tooLate: (rows, row, isDropped, bound) =>
    wording(
      isDropped ? write`${rows}行因迟到被丢弃` : write`${rows}行因迟到进入旁路输出`,
      say`${row}到达时，它所属的窗口都已清除。${bound ? `要一行不漏，乱序容忍度至少需要 ${bound}。` : ""}`,
    ),
  partlyCounted: (row, counted, windows, rows) =>
    wording(
      "只计入了部分窗口",
      say`${row}属于${windows}个窗口，却只计入了其中${counted}个，其余的已被清除。这样的记录不算迟到，所以也不会进入旁路输出。${rows > 1 ? write`共有${rows}行如此。` : ""}`,
    ),
  updatesAddUp: (window, update, earlier, operator) =>
    wording(
      "更新的结果在下游被重复计算",
      say`${theWindow(window)}的新结果${update}本应取代${earlier}，但${operator}把两者都累加了。每个窗口应只保留最新的结果。`,
    ),
  farFuture: (row, jump, lost) =>
    wording(
      "有一个时间戳远在未来",
      say`${row}把 watermark 一下推进了${jump}，而 watermark 不会回退，导致${lost}行迟到。应在生成 watermark 之前过滤掉这类记录。`,
    ),
  sharedWatermark: (fast, slow, mover, lost) =>
    wording(
      "所有 key 共用一个 watermark",
      say`key ${fast}关闭了 key ${slow}的窗口：${mover}推进了 watermark，所以${lost}虽然在自己的 key 内没有乱序，还是迟到了。`,
    ),
  idlenessLoses: (lost, input) =>
    wording(
      "空闲检测导致丢了一行",
      say`${input}空闲期间，watermark 继续推进了。如果不启用空闲检测，${lost}本可以计入结果。`,
    ),
  daysInUtc: (zone, start, offset) =>
    wording(
      write`每天从${start}算起`,
      say`窗口按 UTC 对齐，所以在${zone}时区，这些窗口从${start}开始。把偏移量设为${offset}就能从零点开始，不过固定的偏移量不会随夏令时调整。`,
    ),
  mixedZones: (row, hours, isAhead) =>
    wording(
      "有一个时间戳可能属于别的时区",
      say`${row}的时间戳比前后的记录${isAhead ? "晚" : "早"}了约${hours} h，差值接近整小时，请检查时区是怎么解析的。`,
    ),
  earlyStart: (window, timestamp, length, offset, remainder, start) =>
    wording(
      "第一个窗口的起点早于第一个事件",
      say`窗口从 1970 年起对齐，与数据从何时开始无关。(${timestamp} − ${offset}) mod ${length} = ${remainder}，所以${theWindow(window)}的起点是${timestamp} − ${remainder} = ${start}。`,
    ),
  secondsForMillis: (timestamp, asMillis, asSeconds) =>
    wording(
      "时间戳的单位像是秒",
      say`Flink 的时间戳以毫秒为单位，所以${timestamp}被当成了${asMillis}；按秒理解则是${asSeconds}。如果本意是后者，请乘以 1000。`,
    ),
  noWatermarks: (input) => wording("没有 watermark", say`${input}不产生 watermark，所以这些窗口只能等输入结束时触发。`),
  triggerReplaced: (window, records) =>
    wording(
      "指定的触发器取代了默认触发器",
      say`${theWindow(window)}被清除时，还有${records}条记录从未输出。换成你的触发器之后，窗口结束时不再自动触发。`,
    ),
  countLeftovers: (keys, more) =>
    wording(
      "有计数窗口没有凑满",
      say`${keys}${more > 0 ? write`，另有${more}个窗口也没有凑满` : ""}。输入结束不会触发这些窗口。`,
    ),
  leftover: (key, has, size) => say`“${key}”只有${has}条（需要${size}条）`,
  clockCutShort: (window, ended) =>
    wording(
      "窗口还没结束，输入就结束了",
      say`输入在${ended}结束，此时${theWindow(window)}还没有结束。处理时间定时器不会因输入结束而触发，所以这个窗口没有结果。`,
    ),
  newestFirst: (file, lost, rows, isJava) =>
    wording(
      "输入是按时间倒序排列的",
      say`${file}的第一行就把 watermark 推过了其余记录：${rows}行中有${lost}行迟到。${isJava ? "请按时间从早到晚排列，或者让 forBoundedOutOfOrderness 的 Duration 覆盖这些行的整个时间跨度" : "可以倒序回放，或者用 arrival 选项指定按某一列回放"}。`,
    ),
  invented: (aggregation, result) =>
    wording(
      `${aggregation} 只更新一个字段`,
      say`输入中并没有${result}这条记录：它的其他字段来自第一条记录。要保留完整的记录，请用${aggregation}By。`,
    ),
  emptyWindow: (range) => wording("空窗口没有结果", say`没有记录落在${range}内，而窗口要等到有记录落入时才会创建。`),
  globalWindowGrows: (records) =>
    wording(
      "状态永远不会清理",
      say`全局窗口没有结束时间，这里又没有设置触发器，所以永远不会触发。它已经存了${records}条记录，之后的记录也都会存下来。`,
    ),
  stateGrows: (name, entries, isByKey) =>
    wording(
      "状态永远不会清理",
      say`状态“${name}”从未被清理，每多${isByKey ? "一个 key" : "一行"}就增长一次，现在已有${entries}项。可以用定时器清理，或者为它设置 TTL。`,
    ),
};
