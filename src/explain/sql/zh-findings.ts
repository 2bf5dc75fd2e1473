import type { Sentence } from "../../messages/sentence.ts";
import { codeLine, say, theWindow, write } from "../../messages/zh/grammar.ts";
import type { Wording } from "../en-findings.ts";
import type * as english from "./en-findings.ts";

const wording = (title: string, body: Sentence): Wording => ({ title, body });
const onLine = (line: number | undefined): string => (line === undefined ? "" : `${codeLine(line)}的`);

export const rewordedFindings: typeof english.rewordedFindings = {
  partlyCounted: (row, counted, windows, rows) =>
    wording(
      "只计入了部分窗口",
      say`${row}属于${windows}个窗口，却只计入了其中${counted}个，其余的已经触发过了。Flink 不把这样的行算作迟到。${rows > 1 ? write`共有${rows}行如此。` : ""}`,
    ),
  farFuture: (row, jump, lost) =>
    wording(
      "有一个时间戳远在未来",
      say`${row}把 watermark 一下推进了${jump}，而 watermark 不会回退，导致${lost}行迟到。WHERE 在生成 watermark 之后才执行，帮不上忙：请在计算列中修正这类时间，再为该列声明 WATERMARK。`,
    ),
  newestFirst: (table, lost, rows) =>
    wording(
      "输入是按时间倒序排列的",
      say`${table}的第一行就把 watermark 推过了其余的行：${rows}行中有${lost}行迟到。请按时间从早到晚排列，或者让 WATERMARK 的 INTERVAL 覆盖这些行的整个时间跨度。`,
    ),
  secondsForMillis: (timestamp, asMillis, asSeconds) =>
    wording(
      "时间戳的单位像是秒",
      say`按毫秒理解，${timestamp}是${asMillis}；按秒理解则是${asSeconds}。如果本意是后者，请把 TO_TIMESTAMP_LTZ 的第二个参数写成 0。`,
    ),
};

export const findings: typeof english.findings = {
  idleSetting: say`空闲超时的配置项是 'table.exec.source.idle-timeout'。`,
  quietVersions: (table, last, rows, row, reached) =>
    wording(
      "版本表断流，卡住了 join",
      say`时态 join 要等两个输入的 watermark。另一个输入已到达${reached}，但${table}${last ? say`在${last}之后再` : "一直"}没有数据。${rows === 1 ? row : say`${row}等${rows}行`}只因为它而在等待。可以让版本表进入空闲状态。`,
    ),
  lateRows: (rows, row, time, watermark, rest) =>
    wording(write`${rows}行因迟到被丢弃`, say`${row}（${time}）到达时，watermark 已经到了${watermark}。${rest}`),
  otherKey: (mover) => say`它在自己的 key 内没有乱序，但所有 key 共用一个 watermark，而${mover}已经推进了它。`,
  lateFromJoin: (line) =>
    say`${onLine(line)}普通 join 每遇到一个匹配，就带着原来的时间再输出这一行，而且不会为此拖住 watermark。Interval Join 则会。`,
  noSideOutput: (table, column) =>
    say`SQL 没有接收迟到数据的旁路输出。要查看落后于 watermark 的行，可以另外查询${table}，条件写成 WHERE ${column} <= CURRENT_WATERMARK(${column})。`,
  missedPartner: (rows, row, other, isVersion) =>
    wording(
      write`${rows}行因迟到错过了匹配`,
      say`${row}到达时已落后于 watermark，那时${other}${isVersion ? "没等到它就完成了 join" : "已经从状态中清除"}。两者本应匹配，却没有对应的结果。`,
    ),
  misreadInterval: {
    WEEK: wording(
      "INTERVAL '1' WEEK 只有一小时",
      say`Flink 2.2 把 INTERVAL 中的每个 WEEK 当成一小时，而且没有任何提示，这里也照此运行。请写成 INTERVAL '7' DAY。不设偏移量时，这个长度的滚动窗口从星期四开始。`,
    ),
    QUARTER: wording(
      "INTERVAL '1' QUARTER 只有一个月",
      say`Flink 2.2 把 INTERVAL 中的每个 QUARTER 当成一个月，而且没有任何提示，这里也照此运行。请写成 INTERVAL '3' MONTH。`,
    ),
  },
  loneWindowBound: (bound, changes, groups, first) =>
    wording(
      write`只按${bound}分组不是窗口聚合`,
      say`窗口聚合要同时按 window_start 和 window_end 分组。现在这只是普通的聚合：它立即输出了${first}，${groups}个分组共产生${changes}条变更。它不等 watermark，不丢弃迟到的行，状态也不会随 watermark 清除。`,
    ),
  pinnedWindow: (column, isSessionKey, first) =>
    wording(
      write`对${column}的过滤使这里变成了普通的聚合`,
      say`条件规定${column}等于一个常量，Flink 于是把这一列从分组中去掉，也就认不出窗口聚合了。现在的聚合输出了${first}，之后还可能更新它，状态也不会随 watermark 清除。${isSessionKey ? "请在 SESSION 之前的视图或子查询中过滤。" : "请用 < 和 > 代替 = 来比较。"}`,
    ),
  lostTime: (column, how, consequence) => wording(write`${column}在这里不是时间属性`, say`${how}${consequence}`),
  lostBy: {
    undeclared: (column, table) =>
      table === undefined
        ? say`只有在 CREATE TABLE 中声明了 WATERMARK 的列才是时间属性，而${column}没有声明。`
        : say`表${table}没有为${column}声明 WATERMARK。`,
    expression: (column, line) =>
      say`${onLine(line)}表达式由时间属性算出${column}，得到的只是普通的时间戳。请原样选出时间属性。`,
    join: (column, line) =>
      say`${onLine(line)}${"join"}把${column}变成了普通的时间戳。只有 Interval Join、窗口 join 和时态 join 的左侧会保留时间属性。`,
    aggregate: (column, line) =>
      say`${onLine(line)}聚合把${column}变成了普通的时间戳。请改用窗口聚合，并选出 window_time。`,
    windowBound: (column, line) =>
      say`${onLine(line)}窗口给出的${column}是普通的时间戳，窗口的时间属性是 window_time。`,
    union: (column, line) =>
      say`${onLine(line)}${"UNION"}把${column}变成了普通的时间戳。它在每一侧都必须是同一种时间属性。`,
  },
  regularJoinInstead: (rows) =>
    say`照现在的写法，这是普通 join，而不是 Interval Join。watermark 不会清理它的状态，其中已有${rows}行。`,
  rankInstead: (changes) => say`照现在的写法，这是 Top-1，而不是去重，它输出了${changes}条变更。`,
  updatingOverInstead: (rows) =>
    say`照现在的写法，OVER 不等 watermark，而是不断更新结果，状态中的${rows}行也不会随 watermark 清除。`,
  joinKeepsRows: (kept, rows) =>
    wording(
      "普通 join 会永远保留输入的行",
      say`匹配的行随时可能到来，所以收到的${rows}行中，它还保留着${kept}行。Interval Join、窗口 join 和时态 join 会随 watermark 清理状态。'table.exec.state.ttl' 也能限制状态，但过期的行不会再参与匹配。`,
    ),
  overKeepsRows: (kept, order) =>
    wording(
      "OVER 会永远保留输入的行",
      say`它按${order}排序，而这不是时间属性，所以新来的行可能排在已保留的${kept}行中任何一行的前面。按时间属性排序时，它会随时间推进清理不再需要的行。'table.exec.state.ttl' 也能限制状态，但过期的分区会从头算起。`,
    ),
  groupsKept: (groups, rows, isByTime) =>
    wording(
      "状态会永远保留",
      say`每个 key 的状态都不会被清理，处理${rows}行之后已有${groups}个 key。${isByTime ? "key 中含有时间，所以新的 key 会不断出现。" : ""}窗口会在结束时清理状态。'table.exec.state.ttl' 也能限制状态，但过期的 key 会从头算起。`,
    ),
  daysInOtherZone: (zone, viewed, window, start) =>
    wording(
      write`每天从${start}算起`,
      say`TIMESTAMP_LTZ 上的窗口按 'table.local-time-zone' 划分，现在是${zone}。所以在${viewed}时区，${theWindow(window)}从${start}开始。`,
    ),
  daysInDefaultZone: (window) =>
    wording(
      "日期按 UTC 划分",
      say`${theWindow(window)}从 'table.local-time-zone' 的零点开始，这里是 UTC。脚本没有设置它时，集群会用所在机器的时区。`,
    ),
};
