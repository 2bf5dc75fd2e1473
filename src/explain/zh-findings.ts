import type { Phrase, Sentence } from "../messages/sentence.ts";
import { say, theWindow, write } from "../messages/zh/grammar.ts";
import type { FindingWords, Wording } from "./en-findings.ts";

const wording = (title: string, body: Sentence): Wording => ({ title, body });
/** Of everything that can wait, only a window has a name that starts with a bracket. */
const theWaiter = (name: Phrase): Sentence => (write`${name}`.startsWith("[") ? theWindow(name) : say`${name}`);
const inAll = (times: number): string => (times > 1 ? write`这种情况共有${times}次。` : "");

const parts: FindingWords["parts"] = {
  wholeJob: "整个作业",
  inView: "正在查看",
  index: "按算子分组的发现",
  findingsIn: (operator) => write`${operator}中的发现`,
  beforeSavepoint: (title) => `${title}（保存点之前）`,
  timer: (time, key) => (key === undefined ? write`定在${time}的定时器` : write`key ${key}定在${time}的定时器`),
  waiting: {
    window: (windows) => write`${windows}个窗口在等待`,
    timer: (timers) => write`${timers}个定时器在等待`,
    arrival: (rows) => write`${rows}行在等待`,
  },
  held: {
    windows: (windows) => write`${windows}个未关闭的窗口`,
    timers: (timers) => write`${timers}个定时器`,
    rows: (rows) => write`${rows}行`,
  },
  stuck: {
    fires: (waiter) => say`${theWaiter(waiter)}无法触发`,
    waits: (waiter) => say`${theWaiter(waiter)}仍在等待`,
    stays: (row) => say`join 无法释放${row}`,
  },
  delayed: {
    fires: (waiter, until) => say`${theWaiter(waiter)}直到${until}才触发`,
    waits: (waiter, until) => say`${theWaiter(waiter)}一直等到${until}`,
  },
  needs: (waiter, event, watermark, inputs) => {
    const from =
      inputs.length > 2 ? write`${inputs.length}个输入` : inputs.reduce((a, b) => (a ? write`${a}和${b}` : b), "");
    const isEach = inputs.length > 1;
    return event
      ? say`${theWaiter(waiter)}需要${from}${from && (isEach ? "各收到" : "收到")}一个时间戳不早于${event}的事件。`
      : say`${theWaiter(waiter)}需要${from && write`${from}的`}${isEach ? "watermark 都" : "watermark"}到达${watermark}。`;
  },
  alignment: {
    helps: say`watermark 对齐可以暂停跑在前面的输入。`,
    tooWide: (drift) => say`它的对齐设置允许${drift}的偏差，比这还要大。`,
    needsSource: say`watermark 对齐可以暂停跑在前面的输入，但前提是把策略传给 fromSource。`,
    needsTopics: say`watermark 对齐可以暂停跑在前面的输入，但只对 topic 有效。`,
  },
  afterItsWindows: (row) => say`${row}到达时，它所属的窗口都已清除。`,
  behindWatermark: (row, time, watermark) => say`${row}（${time}）到达时，watermark 已经到了${watermark}。`,
  lateFiring: (row, window) => say`${row}迟到了，${theWindow(window)}因它而触发。`,
  lostInAll: (rows) => say`这里共有${rows}行迟到。`,
  leastBound: (bound) => say`要一行不漏，乱序容忍度至少需要${bound}。`,
  enoughBound: (bound) => say`乱序容忍度设为${bound}，就能一行不漏。`,
  boundBehindTimers: (bound, operator) =>
    say`这些行需要${bound}的乱序容忍度。但这也会推迟${operator}的定时器，它随后发出的行可能不同。`,
  halfBound: (bound) => say`设为${bound}，至少能保住其中的一半。`,
  notLate: {
    byTheClock: say`处理时间窗口不存在迟到的记录。`,
    onTime: say`有些行是乱序的，但到达时 watermark 都还没有越过它们。`,
    behind: (rows, row) => say`有${rows}行（例如${row}）落后于 watermark，但只有所属的窗口都已清除，才算迟到。`,
    kept: (rows, row) =>
      say`有${rows}行（例如${row}）在窗口结束之后到达，但还在允许的延迟之内。超过这个延迟，才会进入旁路输出。`,
  },
  leftover: (key, has, size) => say`“${key}”只有${has}条（需要${size}条）`,
};

export const findings: FindingWords = {
  parts,

  noWatermarks: (input, held) =>
    wording(
      "没有 watermark",
      say`${input}不产生 watermark，所以${{ windows: "这些窗口只能等输入结束时触发", timers: "这些定时器只能等输入结束时触发", state: "这个 join 的状态只能等输入结束时清理" }[held] ?? "这些行只能一直等到输入结束"}。`,
    ),
  noTicks: (row, time, consequence) =>
    wording(
      "周期性的 watermark 被关闭了",
      say`${row}（${time}）已经到达，但 watermark 间隔为 0，不会发出 watermark，所以${consequence}。请设置一个间隔，例如 200 ms。`,
    ),
  spareSubtask: (input, partitions, parallelism) =>
    wording(
      "数据源有子任务读不到数据",
      say`分区只有${partitions}个，并行度却是${parallelism}，${input}读不到数据，也就没有 watermark。可以让它进入空闲状态，或者调低并行度。`,
    ),
  emptyPartition: (input, isPartition, consequence) =>
    wording(
      isPartition ? "空分区卡住了 watermark" : "没有数据的输入卡住了 watermark",
      say`${input}一直没有记录，所以没有 watermark，${consequence}。可以让${isPartition ? "该分区" : "该输入"}进入空闲状态。`,
    ),
  assignedAfterRebalance: (row, time, input, watermark, consequence) =>
    wording(
      "每个子任务各有自己的 watermark",
      say`记录先分发到各个子任务，之后才生成 watermark。${row}（${time}）只推进了其中一个子任务；${input}还停在${watermark}，所以${consequence}。应当紧接着数据源生成 watermark。`,
    ),
  generatorBehind: (input, row, time, watermark, consequence, isInSeconds) =>
    wording(
      "watermark 没有跟上记录",
      say`${row}（${time}）已经到达，但${watermark ? say`${input}的 watermark 还在${watermark}` : say`${input}还没有发出过 watermark`}，所以${consequence}。${isInSeconds ? "这个 watermark 的单位像是秒，而它必须是毫秒。" : "请检查生成它的代码。"}`,
    ),
  quietInput: (input, last, watermark, other, reached, consequence) =>
    wording(
      "一个输入断流，拖住了 watermark",
      say`${input}在${last}之后再没有记录，所以即使${other}${reached ? say`已到达${reached}` : "已经结束"}，它的 watermark 仍停在${watermark}，${consequence}。可以让断流的输入进入空闲状态。`,
    ),
  idlenessDoesNotFlush: (consequence, event) =>
    wording(
      "空闲不会让积压的结果输出",
      say`所有输入都已空闲，watermark 不再推进，${consequence}。再等也没有用；它需要一个时间戳不早于${event}的事件。`,
    ),
  lastWindowWaits: (title, needs) => wording(write`${title}`, say`输入仍保持打开。${needs}`),
  stalledInput: (input, length, since, other, reached, consequence) =>
    wording(
      "一个输入停顿，推迟了结果",
      say`从${since}起，${input}有${length}没有记录，其间${other}已到达${reached}，所以${consequence}。空闲机制可以结束这种等待，但只是被堵住的记录随后可能迟到。`,
    ),
  racingInput: (at, fast, lead, slow, passed, peak) =>
    wording(
      "一个输入跑得太快，状态不断堆积",
      say`在${at}，${fast}的事件时间比${slow}领先${lead}。watermark 取决于最慢的输入，所以${passed}虽然已被最快的输入越过，却仍留在状态中。峰值为${peak}。`,
    ),

  tooLate: (rows, isDropped, how) =>
    wording(isDropped ? write`${rows}行因迟到被丢弃` : write`${rows}行因迟到进入旁路输出`, how),
  newestFirst: (file, lost, rows, isJava) =>
    wording(
      "输入是按时间倒序排列的",
      say`${file}的第一行就把 watermark 推过了其余记录：${rows}行中有${lost}行迟到。${isJava ? "请按时间从早到晚排列，或者让 forBoundedOutOfOrderness 的 Duration 覆盖这些行的整个时间跨度" : "可以倒序回放，或者用 arrival 选项指定按某一列回放"}。`,
    ),
  farFuture: (row, jump, lost) =>
    wording(
      "有一个时间戳远在未来",
      say`${row}把 watermark 一下推进了${jump}，而 watermark 不会回退，导致${lost}行迟到。应在生成 watermark 之前过滤掉这类记录。`,
    ),
  endedAndIdle: (at, ended, idle, others, lost) =>
    wording(
      "一个输入结束时，其余输入都处于空闲",
      say`在${at}，${ended}已经结束，而${idle}${others === 0 ? "" : typeof others === "number" ? say`和另外${others}个输入` : say`和${others}`}处于空闲状态。空闲的输入不参与计算，所以 watermark 变成了 ∞，而且不会回退，${lost > 0 ? say`导致${lost}行迟到` : "此后到达的记录都会落后于它"}。有输入会结束时，不要让其余输入进入空闲状态。`,
    ),
  idlenessLoses: (lost, input) =>
    wording(
      "空闲检测导致丢了一行",
      say`${input}空闲期间，watermark 继续推进了。如果不启用空闲检测，${lost}本可以计入结果。`,
    ),
  mixedPartitions: (lost, partition, mover, other) =>
    wording(
      "分区混合之后才生成 watermark",
      say`${lost}在分区${partition}内并没有乱序，但来自分区${other}的${mover}已经把共用的 watermark 推过了它。把策略传给 fromSource，每个分区就会有自己的 watermark。`,
    ),
  sharedWatermark: (fast, slow, mover, lost) =>
    wording(
      "所有 key 共用一个 watermark",
      say`key ${fast}也推进了 key ${slow}的 watermark：在${mover}之后，${lost}虽然在自己的 key 内没有乱序，还是迟到了。`,
    ),
  generatorAhead: (row, watermark, lead, greatest, rows, followsClock) =>
    wording(
      "watermark 超过了所有时间戳",
      say`${row}到达时，watermark 已经到了${watermark}，比此前最大的时间戳${greatest}还超前${lead}。共有${rows}行如此。${followsClock ? "它似乎是跟着时钟走的。" : ""}应当让它跟随时间戳。`,
    ),
  watermarkAtTimestamp: (row, time, mover) =>
    wording(
      "watermark 高了 1 ms",
      say`生成器把${mover}的时间戳${time}直接当作 watermark 发出。这表示${time}的记录都已到齐，所以时间戳相同的${row}迟到了。应当发出时间戳 − 1 ms。`,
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
  partlyCounted: (row, counted, windows, rows) =>
    wording(
      "只计入了部分窗口",
      say`${row}属于${windows}个窗口，却只计入了其中${counted}个，其余的已被清除。这样的记录不算迟到，所以也不会进入旁路输出。${rows > 1 ? write`共有${rows}行如此。` : ""}`,
    ),
  outOfOrderButCounted: (rows, row) =>
    wording(
      "乱序不等于迟到",
      say`${rows === 1 ? row : say`有${rows}行（例如${row}）`}到达时已落后于 watermark，但窗口尚未结束，所以仍然计入了结果。`,
    ),

  updatesAddUp: (window, update, earlier, operator, isAdded) =>
    wording(
      isAdded ? "更新的结果在下游被重复计算" : "更新的结果在下游可能被重复计算",
      say`${theWindow(window)}的新结果${update}本应取代${earlier}，但${operator}${isAdded ? "把两者都累加了" : "把两者放进了同一个窗口"}。每个窗口应只保留最新的结果。`,
    ),
  updateTooLate: (results, row, window) =>
    wording(
      write`${results}条迟到的结果在下游被丢弃`,
      say`${row}迟到了，${theWindow(window)}因它而触发。这条结果带着所属窗口的时间，到这里已经太迟。允许的延迟只对设置了它的那个窗口有效。`,
    ),
  lateUpdateLost: (rows, row, window, removed, timer) =>
    wording(
      write`${rows}行迟到的记录没有更新结果`,
      say`${row}在${theWindow(window)}结束之后到达，窗口因允许的延迟而仍然保留。但直到窗口在${removed}被清除，你的触发器都没有为它触发${timer ? say`，定在${timer}的定时器也还没到时间` : ""}。可以在迟到的记录到达时立即触发，或者在窗口保留的最后一毫秒用定时器触发。`,
    ),
  timerFiresAgain: (times, origin, timer, first, second) =>
    wording(
      "同一时间的定时器触发了两次",
      say`${origin}于是${timer}被再次注册，而它之前已经触发过，输出了${first}。它又触发了一次，输出了${second}。${inAll(times)}注册定时器之前，请先把时间与 currentWatermark() 比较。`,
    ),

  secondsForMillis: (timestamp, asMillis, asSeconds) =>
    wording(
      "时间戳的单位像是秒",
      say`Flink 的时间戳以毫秒为单位，所以${timestamp}被当成了${asMillis}；按秒理解则是${asSeconds}。如果本意是后者，请乘以 1000。`,
    ),
  microsForMillis: (timestamp, year, asMicros, factor) =>
    wording(
      `时间戳的单位像是${factor === 1000 ? "微秒" : "纳秒"}`,
      say`Flink 的时间戳以毫秒为单位，所以${timestamp}落在公元${year}年前后；除以${factor}则是${asMicros}。如果本意是后者，请在提取时间戳时做除法。`,
    ),
  mixedZones: (row, hours, isAhead) =>
    wording(
      "有一个时间戳可能属于别的时区",
      say`${row}的时间戳比前后的记录${isAhead ? "晚" : "早"}了约${hours} h，差值接近整小时，请检查时区是怎么解析的。`,
    ),
  daysInUtc: (zone, start, offset, isInCode) =>
    wording(
      write`每天从${start}算起`,
      say`窗口按 UTC 对齐，所以在${isInCode ? "代码中用到的" : ""}${zone}时区，这些窗口从${start}开始。把偏移量设为${offset}就能从零点开始，不过固定的偏移量不会随夏令时调整。`,
    ),
  earlyStart: (window, timestamp, length, offset, remainder, start) =>
    wording(
      "第一个窗口的起点早于第一个事件",
      say`窗口从 1970 年起对齐，与数据从何时开始无关。(${timestamp} − ${offset}) mod ${length} = ${remainder}，所以${theWindow(window)}的起点是${timestamp} − ${remainder} = ${start}。`,
    ),

  triggerReplaced: (window, records) =>
    wording(
      "指定的触发器取代了默认触发器",
      say`${theWindow(window)}被清除时，还有${records}条记录从未输出。你的触发器没有像默认触发器那样，在窗口结束时触发它。`,
    ),
  countLeftovers: (keys, more) =>
    wording(
      "有计数窗口没有凑满",
      say`${keys}${more > 0 ? write`，另有${more}个窗口也没有凑满` : ""}。输入结束不会触发这些窗口。`,
    ),
  clockCutShort: (window, ended) =>
    wording(
      "窗口还没结束，输入就结束了",
      say`输入在${ended}结束，此时${theWindow(window)}还没有结束。处理时间定时器不会因输入结束而触发，所以这个窗口没有结果。`,
    ),
  timersCutShort: (rows, row, timer, ended) =>
    wording(
      "定时器还没触发，输入就结束了",
      say`输入在${ended}结束，此时${timer}还在等待。处理时间定时器不会因输入结束而触发，所以${rows === 1 ? row : say`有${rows}行（例如${row}）`}没有计入任何结果。事件时间定时器则会在结束时触发。`,
    ),
  firedByTheEnd: (windows, window, isCertain) =>
    wording(
      "只因输入结束才触发",
      windows === 1
        ? say`${theWindow(window)}是由最终的 watermark 触发的。换成线上的 topic，它此时${isCertain ? "" : "可能"}还在等待。`
        : say`有${windows}个窗口是由最终的 watermark 触发的，例如${window}。换成线上的 topic，它们此时${isCertain ? "" : "可能"}还在等待。`,
    ),
  emptyWindow: (range) => wording("空窗口没有结果", say`没有记录落在${range}内，而窗口要等到有记录落入时才会创建。`),
  partnersAcrossEdge: (pairs, before, after, gap, edge) =>
    wording(
      "本该配对的记录落在窗口边界两侧",
      say`${before}与${after}的 key 相同，只相差${gap}，但两者之间恰好有窗口在${edge}结束，所以都没有配上对。${pairs > 1 ? write`在相差不到一个窗口长度的记录中，这种情况共有${pairs}次。` : ""}Interval Join 则按时间距离配对。`,
    ),
  partnersOutsideInterval: (row, other, distance, rows, furthest) =>
    wording(
      "可配对的记录恰好落在 join 的区间之外",
      say`${row}没有配上对：${other}的 key 相同，但超出区间${distance}。共有${rows}行这样错过了配对，最多超出${furthest}。如果它们本该配对，请放宽区间；记录在状态中也会保留得更久。`,
    ),
  endlessSession: (session, length, gap) =>
    wording(
      "有会话始终不结束",
      say`${theWindow(session)}已经持续了${length}，其间的停顿都没有超过会话间隔${gap}。只要记录不断到来，它就不会有结果。可以缩短间隔，或者改用固定长度的窗口。`,
    ),
  sessionsOfOne: (single, sessions, gap, pause) =>
    wording(
      "几乎每个会话都只有一行",
      say`${sessions}个会话中有${single}个如此。会话间隔是${gap}，而同一个 key 的两个会话之间，停顿的中位数是${pause}。`,
    ),
  sessionSplit: (times, row, removed, other) =>
    wording(
      "迟到的记录把会话拆开了",
      say`${row}本属于${theWindow(removed)}，但它已被清除。这一行没有被丢弃，而是进入了${theWindow(other)}，所以两个会话互相重叠。${inAll(times)}调大乱序容忍度，它们就能合在一起。`,
    ),
  sessionChanged: (before, after) =>
    wording(
      "会话以新的边界再次触发",
      say`${theWindow(before)}触发之后，又并入了${theWindow(after)}。先前的结果不会撤回，所以按窗口边界写入的 sink 会同时保留两者。`,
    ),
  invented: (aggregation, result) =>
    wording(
      `${aggregation} 只更新一个字段`,
      say`输入中并没有${result}这条记录：它的其他字段来自第一条记录。要保留完整的记录，请用${aggregation}By。`,
    ),

  sideOutputElsewhere: (name, emitter, asked) =>
    wording(
      "旁路输出取错了算子",
      say`旁路输出“${name}”的记录来自${emitter}，getSideOutput 却是在${asked}上调用的，那里没有这些记录。请在${emitter}返回的流上调用它。`,
    ),
  sideOutputMisnamed: (read, written, records) =>
    wording(
      "读取旁路输出时用了另一个名字",
      say`被读取的“${read}”是空的，而有${records}条记录进入了没有人读取的“${written}”。两处请使用同一个 OutputTag。`,
    ),
  sideOutputUnread: (name, records) =>
    wording(
      "旁路输出没有被读取",
      say`有${records}条记录进入了“${name}”，之后就没有去处了。请在这个算子的流上调用 getSideOutput。`,
    ),
  sideOutputNotSet: (name, rows, call) =>
    wording(
      "迟到的记录没有进入旁路输出",
      say`有${rows}行因迟到被丢弃，“${name}”却是空的。如果它是用来接收这些记录的，请把它的标签传给${call}。`,
    ),
  sideOutputEmpty: (name, why) => wording("旁路输出是空的", say`“${name}”没有记录，也没有任何一行迟到。${why}`),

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
  stateLeftBehind: (name, entries, key, since) =>
    wording(
      "有些状态被遗留了下来",
      say`状态“${name}”在某些情况下会被清理，但有${entries}项的存留时间已超过其中最长者的两倍，也没有等待中的定时器。最早的一项属于 key ${key}，写于${since}。请在每条写入它的路径上都注册定时器，或者为它设置 TTL。`,
    ),
  timersPileUp: (peak, keys, idle, fired) =>
    wording(
      "定时器不断堆积",
      say`${keys}个 key 最多同时有${peak}个定时器在等待，而且从未删除过。已触发的${fired}个中，有${idle}个既没有输出，也没有改变状态。注册新的定时器时，请删除这个 key 原有的定时器。`,
    ),
  timersNeverStop: (key, row, rounds, keys) =>
    wording(
      "key 已不再出现，定时器却还在继续",
      say`每个定时器触发时都会注册下一个。key ${key}在${row}之后再没有记录，它的定时器此后却触发了${rounds}次。共有${keys}个 key 如此。key 沉寂一段时间后，应当停止注册。`,
    ),
  sharedField: (name, before, after, keys, silent) =>
    wording(
      "所有 key 共用函数的一个字段",
      say`字段${name}从${before}变成了${after}。每个子任务只有一个函数实例，所以${keys}个 key 用的是同一个字段${silent === undefined ? "" : say`，而 key ${silent}没有任何结果`}。属于某个 key 的数据应当放在 keyed state 中。`,
    ),
};
