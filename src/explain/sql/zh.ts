import type { Phrase, Sentence } from "../../messages/sentence.ts";
import { say, write } from "../../messages/zh/grammar.ts";
import type { SqlWords } from "./en.ts";
import { findings, rewordedFindings } from "./zh-findings.ts";

const and = (condition: string | undefined): string => (condition ? write`且满足${condition}` : "");
const oneOrMany = (rows: number, first: Phrase): Sentence => (rows === 1 ? say`${first}` : say`${first}等${rows}行`);
const clock = (isEventTime: boolean): string => (isEventTime ? "watermark" : "时钟");
const end = (isLast: boolean): string => (isLast ? "最后一行" : "第一行");

export const sql: SqlWords = {
  findings,
  rewordedFindings,
  reworded: {
    dropped: say`它被丢弃了，而 SQL 没有旁路输出可以接收这类行。`,
    wouldCount: (lateness, bound) =>
      say`只要${[bound && `表的 WATERMARK 把乱序容忍度设为 ${bound}`, lateness && `把 'table.exec.emit.allow-lateness' 设为 ${lateness}`].filter(Boolean).join("，或者")}，它就能计入结果。`,
    again: say`这个窗口之前触发过，所以这次是更新先前的结果。`,
    custom: say`为此，需要有一行能让表的 WATERMARK 表达式算出不早于该时间的值。`,
  },
  passing: {
    filtered: (condition) => say`对它而言，${condition}为假或未知，所以它被过滤掉了。`,
    meets: (condition) => say`它满足${condition}，立即传给了下游。`,
    projected: say`算出各列之后，它立即传给了下游。`,
    oldHalf: say`它是一次更新中表示旧值的那一半，下游用不到。`,
    passed: say`它立即传给了下游。`,
    expanded: (sets) => say`共有${sets}个分组集，它为每个分组集各输出一次。`,
    unnested: (rows) => (rows > 0 ? say`UNNEST 把它展开成了${rows}行。` : say`它的集合为空或为 null，所以没有输出。`),
    windowed: (windows) =>
      windows > 0
        ? say`它落在${windows}个窗口中，加上窗口边界后立即传给了下游。单独的窗口函数不会等待，也不会丢弃迟到的行。`
        : say`它的时间为 null，或者落在两个窗口之间，所以没有输出。`,
  },
  late: {
    overlapping: say`只有所属的最后一个窗口也触发了，一行才算迟到。`,
    session: say`它与任何尚未结束的会话都不相接。`,
    unboundedFrame: say`窗口帧无界时，时间不晚于 watermark 的行都算迟到。`,
    boundedFrame: (row, time) =>
      say`窗口帧有界时，同一分区中只要有时间相同或更晚的行已经输出，这一行就算迟到，而${row}（${time}）已经输出了。`,
    frameMovedOn: say`窗口帧有界时，所在分区的窗口帧一旦推进到某一行的时间，这一行就算迟到。`,
    before1970: say`有界的窗口帧从 1970 年的第一个瞬间算起，不晚于它的时间都算迟到。`,
    sorted: (row, time) =>
      say`只要有时间相同或更晚的行已经输出，ORDER BY 就会丢弃这一行，而${row}（${time}）已经输出了。`,
    firstRow: say`等待第一行的去重会丢弃所有早于 watermark 的行。`,
    interval: (until) => say`状态中没有能与它匹配的行，也不会再有按时到达的，因为能匹配的最晚时间是${until}。`,
  },
  notLate: {
    ignored: say`这个算子不看 watermark，所以对它来说没有迟到的行。`,
    inOrder: say`它在这里不算迟到，因为应当排在它后面的行都还没有输出。`,
    atWatermark: say`时间恰好等于 watermark 的行，在这里不算迟到。`,
    temporal: say`时态 join 不会丢弃迟到的行，但不晚于 watermark 的版本，它只保留最新的一个。`,
  },
  waits: {
    watermark: (needed, current) =>
      say`它在等 watermark 到达${needed}。${current ? `当前 watermark 为 ${current}` : "目前还没有 watermark"}。`,
    clock: (time) => say`它在等时钟走到${time}，只需等待。`,
    forOrder: say`时间更早的行仍可能到来，而那些行必须先输出。`,
    forFirst: say`它是这个 key 目前最早的一行，但更早的行仍可能到来。`,
    forVersion: say`在它的时间上有效的版本仍可能到来。`,
    forPadding: say`如果等不到匹配的行，它会补上 null 后输出。`,
    byWatermark: (time) => say`watermark 到达${time}后，它的等待结束了。`,
    byNextWatermark: say`它一到达就已到期，随下一个 watermark 输出。`,
    byClock: (time) => say`时钟走到${time}时，它的等待结束了。`,
  },
  frames: {
    held: (rows, first, last) =>
      rows === 1 ? say`它的窗口帧里只有它自己。` : say`它的窗口帧里有${rows}行，从${first}到${last}。`,
    rows: (preceding) => say`窗口帧包括这一行，以及同一分区中排在它前面的至多${preceding}行。`,
    range: (from, to, length) => say`窗口帧包括同一分区中从${from}到${to}的行，即从它的时间往前${length}。`,
    clockRange: (length) => say`窗口帧包括同一分区中最近${length}内的行。`,
    unbounded: (hasPeers) => say`窗口帧包括同一分区中到它为止的所有行${hasPeers ? "，以及时间与它相同的其他行" : ""}。`,
    ordered: (changes) =>
      say`它按顺序排入所在的分区，立即得到了结果${changes > 0 ? write`，另有${changes}行的结果因此改变` : ""}。`,
  },
  groups: {
    opened: (result) => say`它是所在分组的第一行，所以插入了${result}。`,
    reopened: (ttl, result) => say`所在分组的状态已超过${ttl}的 TTL，分组从头算起，所以插入了${result}。`,
    updated: (result) => say`它把所在分组的结果更新为${result}。`,
    emptied: (result) => say`它撤回了所在分组的最后一行，于是输出了${result}。`,
    unchanged: say`它计入了所在的分组，但结果没有变，所以没有输出。`,
    unchangedByRetraction: say`它从所在的分组撤回了一行，但结果没有变，所以没有输出。`,
    openedBy: (row) => say`${row}是这个分组的第一行。分组会立即给出结果。`,
    changedBy: (row) => say`${row}改变了这个分组的结果。`,
    emptiedBy: (row) => say`${row}撤回了这个分组的最后一行。`,
  },
  keeping: {
    first: say`它的 key 还没有对应的行，所以它被插入了。`,
    firstByTime: say`按时间算，它是这个 key 的第一行，输出后不会再变。`,
    takesOver: (row) => say`它取代${row}，成为这个 key 对应的行。`,
    latest: say`按 sink 的 key 来看，它是最新的一行，所以传给了下游。`,
    duplicate: (row, isLast, isByTime) =>
      say`它与${row}重复，而保留的是两者中${isByTime ? (isLast ? "时间靠后" : "时间靠前") : isLast ? "后到达" : "先到达"}的那一行。`,
    same: (row) => say`它的值与这个 key 现有的${row}相同，所以没有输出。`,
    failsCondition: (condition) => say`它不满足${condition}，所以相当于删除这个 key。`,
    replaced: (row) => say`后来，${row}取代了它。`,
    retracted: (row) => say`后来，${row}撤回了它。`,
    retracts: (row) => say`它撤回了${row}。`,
    retractsNothing: say`它要撤回的行不在状态中。`,
    ledTo: (changes) => (changes > 0 ? say`由此产生了${changes}条变更。` : say`结果没有变。`),
    expired: (at) => say`它超过了状态的 TTL，时钟走到${at}时，算子发现它已过期。`,
    forEver: say`除非被撤回或取代，否则只要作业在运行，它就一直留在状态中。`,
    forTtl: (ttl) => say`它留在状态中，TTL 为${ttl}。`,
  },
  ranks: {
    name: (first, last, orderBy) =>
      write`按${orderBy || "到达顺序"}排列的${first === 1 ? write`前${last ?? "N"}名` : first === last ? write`第${first}名` : write`第${first}到${last ?? "N"}名`}`,
    entered: (ranks) => say`它进入了${ranks}。`,
    ahead: (ranks) => say`它的名次比${ranks}更靠前，所以没有输出。`,
    outside: (ranks) => say`它不在${ranks}之中。`,
    behind: (ranks, row) => say`它没能进入${ranks}，因为没有胜过其中排在最后的${row}。并列时，先到的行胜出。`,
    pushedOut: (ranks, row) => say`${row}把它挤出了${ranks}。`,
    movedIn: (ranks, row) => say`因为${row}的到来，它进入了${ranks}。`,
    kept: say`它仍留在状态中，因为排在它前面的行还可能被撤回。`,
    soFar: (ranks) => say`目前它仍有机会进入${ranks}。`,
    won: (ranks) => say`窗口触发时，它在${ranks}之中。`,
  },
  joins: {
    joined: (rows, first) => say`它匹配到了${oneOrMany(rows, first)}。`,
    noneYet: (condition) => say`目前另一个输入中还没有 key 相同${and(condition)}的行。`,
    none: (condition) => say`它在另一个输入中没有找到 key 相同${and(condition)}的行。`,
    nullKey: say`它的 join key 是 null，而 null 不等于任何值，包括另一个 null。`,
    paddedAtOnce: say`它到达时没有匹配的行，所以立即补上 null 输出了。`,
    paddingTakenBack: say`补了 null 的那一行随后被撤回。`,
    paddedAgain: (row) => say`${row}撤回了与它匹配的最后一行，所以它补上 null 输出了。`,
    padded: say`所以它补上 null 输出了。`,
    unmatched: say`所以它没有产生结果。`,
    hasPartner: (row, isKept) => say`${row}与它匹配，所以它${isKept ? "在" : "不在"}结果中。`,
    keptWithoutPartner: say`正因如此，它才留在结果中。`,
    onlyDecides: say`这个输入的行不会输出，只用来决定另一个输入的哪些行要输出。`,
    range: (from, to) => say`能与它匹配的行，时间必须在${from}到${to}之间。`,
    keptUntil: (time, isEventTime) => say`它会保留到${clock(isEventTime)}到达${time}，那时就不会再有匹配的行了。`,
    overdue: say`它已经到期，但要等这个 key 的下一个定时器或下一行，join 才会再检查它。`,
    notKept: say`不会再有按时到达的行与它匹配，所以它没有被保留。`,
    removed: (time, isEventTime) => say`${clock(isEventTime)}到达${time}后，它从状态中清除了。`,
    partnerGone: (row) => say`它本可以匹配${row}，但那一行已经从状态中清除了。`,
    delaysWatermark: (delay) => say`途中的 Interval Join 把 watermark 推迟了${delay}。`,
    lookupRow: say`它是维表中的一行，供另一个输入的行查找。`,
    pair: (left, right, condition) => say`${left}与${right}的 key 相同${and(condition)}，所以匹配上了。`,
    withinRange: (time, from, to) => say`后者的时间是${time}，在前者允许的${from}到${to}之间。`,
    partnerCame: (row, partner) => say`${partner}是第一个与${row}匹配的行。`,
    partnerWent: (retraction, row) => say`${retraction}撤回了曾与${row}匹配的一行。`,
    lastPartnerWent: (retraction, row) => say`${retraction}撤回了与${row}匹配的最后一行。`,
    withNulls: (row) => say`它就是${row}，另一个输入的各列补为 null。`,
  },
  versions: {
    joined: (version, from, until, time) =>
      say`在${time}，这个 key 的版本是${version}，它从${from}起有效${until ? write`，直到${until}` : ""}。`,
    none: (time) => say`它没有找到这个 key 不晚于${time}的版本。`,
    deleted: (row, time) => say`${row}已在${time}删除了这个 key。`,
    failsCondition: (condition) => say`它与这个版本不满足${condition}。`,
    gone: (version) => say`在它的时间上有效的版本是${version}，但已经被清除了。`,
    cameAfter: (version) => say`在它的时间上有效的版本是${version}，但 join 完成之后才到达。`,
    valid: (from, until) => say`它是这个 key 从${from}起的版本${until ? write`，到${until}下一个版本开始为止` : ""}。`,
    deletion: (from) => say`它从${from}起删除了这个 key 的版本。`,
    used: (rows, first) => say`${oneOrMany(rows, first)}匹配到了它。`,
    unused: say`还没有任何行匹配到它。`,
    missed: (row) => say`它来得太迟，${row}没等到它就完成了 join。`,
    overwritten: (row) => say`${row}的时间与它相同，取代了它。`,
    outdated: (row) => say`watermark 到达下一个版本（${row}）后，它从状态中清除了。`,
  },
  windows: {
    firesEarly: say`按照设置，它还会随时钟提前触发。`,
    unchanged: say`所属窗口触发时包含了它，但结果没有变，所以没有输出。`,
    firstSoFar: (isLast) => say`目前，它是窗口中这个 key 的${end(isLast)}。`,
    wasFirst: (isLast) => say`窗口触发时，它是其中这个 key 的${end(isLast)}。`,
    sessionEnded: say`会话触发时才能确定边界，所以它到那时才传给下游。`,
  },
  state: {
    left: "左侧输入的行",
    right: "右侧输入的行",
    versions: "版本",
    waiting: "等待中的行",
    table: "维表中的行",
    rows: "保留的行",
    frame: "最近的窗口帧",
    folded: (rows) => write`${rows}行的聚合值`,
    result: "结果",
    first: "第一行",
    emitted: "已输出",
    count: "已有行数",
  },
  changes: {
    isRow: (row) => say`它来自${row}。`,
    movedBy: (row, cause) => say`它针对的是${row}：${cause}到达后，那一行的位置变了。`,
    takesBack: (result) => say`它撤回了${result}。`,
    overwrites: (result) => say`它覆盖了 key 相同的${result}。`,
    takenBack: (change) => say`由于${change}，它已不在结果中。`,
  },
};
