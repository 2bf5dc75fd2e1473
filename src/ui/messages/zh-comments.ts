import { generator } from "./zh-data.ts";
import { GALLERY_COMMENTS } from "./zh-gallery-comments.ts";
import { SQL_COMMENTS } from "./zh-sql-comments.ts";

/** The editor is this wide, and a Chinese character takes two. */
const COLUMNS = 50;

/** From a comment, with its lines joined by spaces, to its lines in Chinese. */
export const COMMENTS: ReadonlyMap<string, string[]> = new Map([
  ...SQL_COMMENTS,
  ...GALLERY_COMMENTS,
  [
    "Sums up each visit to a shop. A visit ends after 2 minutes without a click. Try a gap of 10 minutes, and watch visits merge.",
    ["汇总用户在商店的每次访问。2 分钟没有点击，", "访问就算结束。试试把间隔改成 10 分钟，", "看看访问是怎样合并的。"],
  ],
  [
    "Replays a topic from its start, so all its rows are there at once. Alignment pauses a partition that gets ahead, and few windows are open at a time. Try it without.",
    ["从头回放一个主题，所有的行一开始就都在。", "对齐会暂停超前的分区，所以同时打开的窗口", "很少。试试去掉对齐。"],
  ],
  ["A window ends a gap after its last click.", ["窗口在末次点击后再过一个间隔结束。"]],
  [
    "A count window fires on its third record, whatever the time. One that never fills never fires.",
    ["计数窗口收到第三条记录就触发，与时间无关。", "凑不满的窗口永远不会触发。"],
  ],
  [
    "The source never ends, so it is cut off: see the bar above. Its random numbers are the same in every run.",
    ["这个数据源永不结束，所以会被截止，见上方的", "工具栏。它的随机数每次运行都相同。"],
  ],
  [
    'The three most viewed items of the last 10 minutes, every 5. Try a shorter slide, or rank by "buy" in place of "view".',
    ["每 5 分钟统计一次最近 10 分钟浏览量前三的", '商品。试试缩短步长，或者把 "view" 换成', '"buy"，按购买量排名。'],
  ],
  [
    "Keyed by the window's end, so that all of one window's counts meet.",
    ["以窗口的结束时间为 key，同一个窗口的计数", "才会汇到一起。"],
  ],
  [
    "The watermark that fired the windows comes after all of their counts.",
    ["触发这些窗口的 watermark，会在它们的", "计数全部到达之后才到。"],
  ],
  [
    "The job fails at 6 s, and goes back to its checkpoint. Row 6 was too late, but counts when it is replayed. Drag the flame to move the failure.",
    ["作业在 6 s 发生故障，回到它的检查点。第 6 行", "原本太迟，重放时却被计入了。拖动火焰图标", "可以移动故障。"],
  ],
  ["Pairs each order with a payment made within 5 s.", ["为每笔订单匹配 5 s 内完成的支付。"]],
  ["Change a duration: the picture follows.", ["改一个时长试试，图会随之变化。"]],
  [
    'Raises an alarm whenever a user\'s last three logins all failed, within a minute. Try two in place of three, or turn a "failed" into "ok".',
    ["用户在一分钟内连续三次登录失败就告警。", '试试把三次改成两次，或者把某个 "failed"', '改成 "ok"。'],
  ],
  [
    "Logins come out of order, so each is judged by a timer, once all earlier ones have come.",
    ["登录事件是乱序的，所以用定时器等更早的事件", "到齐之后，再逐条判断。"],
  ],
  ["One timer to judge it, one to forget it.", ["一个定时器用来判断，一个用来清理。"]],
  [
    "Cancels an order that is not paid within 15 minutes, and refunds a payment that comes after that. Try a limit of 5 minutes.",
    ["订单 15 分钟内未支付就取消，之后才到的支付", "则退款。试试把时限改成 5 分钟。"],
  ],
  [
    "Either event may come first, so each waits for the other, with a timer to end the wait.",
    ["两种事件都可能先到，先到的要等另一个，", "并用定时器结束等待。"],
  ],
  [
    "Partition 1 falls silent and holds the watermark back, until it counts as idle. Try it without withIdleness.",
    ["分区 1 断流后会拖住 watermark，直到它被判定", "为空闲。试试去掉 withIdleness。"],
  ],
  [
    "One record in three forms. Choose a type in the job graph to see the bytes that crossed.",
    ["同一条记录的三种形式。在作业图中点击一个", "类型，就能看到实际传输的字节。"],
  ],
  [
    "Each sensor's lowest temperature in the last 10 s, every 3 s, in the spelling that most courses teach.",
    ["每 3 s 统计一次各传感器最近 10 s 的最低温度，", "用的是大多数教程里的写法。"],
  ],
  [
    'A session ends after 4 s without a visit. Row 5 comes out of order, and bridges two sessions of "ann".',
    ["4 s 没有访问，会话就结束。第 5 行乱序到达，", '把 "ann" 的两个会话连成了一个。'],
  ],
  [
    "Raises an alarm when a machine is silent for 5 s of event time. Each heartbeat moves its machine's timer.",
    ["机器在 5 s（事件时间）内没有心跳就告警。", "每次心跳都会推迟这台机器的定时器。"],
  ],
  [
    "Adds up each taxi driver's fares by the hour, then picks each hour's best in a second window. Try max for maxBy: the driver can be wrong.",
    [
      "按小时汇总每位出租车司机的车费，再用第二个",
      "窗口选出每小时收入最高的司机。试试把 maxBy",
      "换成 max：司机可能就对不上了。",
    ],
  ],
  [
    "A total's timestamp is the last millisecond of its hour, so it falls in the same hour again.",
    ["汇总结果的时间戳是该小时的最后一毫秒，", "所以它仍然落在同一个小时里。"],
  ],
  [
    "Finds each port's highest water in 10 s. One reading comes too late: drag it.",
    ["求每个港口每 10 秒内的最高水位。", "有一条读数迟到了，试着拖动它。"],
  ],
  [
    "Reports orders that are not paid in 10 s. The topic's messages are in orders.jsonl.",
    ["找出 10 秒内没有付款的订单。", "主题的消息放在 orders.jsonl 中。"],
  ],
  ["Type more lines under the input table.", ["可以在输入表格下方继续输入文本。"]],
  ["Rows are replayed in the order of this time.", ["各行按这个时间的先后回放。"]],
  ["This offset starts them by local time.", ["这个偏移量让窗口按当地时间对齐。"]],
  ["A separator between quotes separates nothing.", ["引号之间的分隔符不起分隔作用。"]],
  ["The messages are the lines of the file that is named after the topic.", ["消息就是与主题同名的文件中的各行。"]],
  [
    "The file has more than a plain row in each line, or is replayed as chosen, so this reads a copy.",
    ["这个文件不是简单的每行一条记录，", "或者要按所选方式回放，所以这里读取它的副本。"],
  ],
  ["The console lists the lines that are left out.", ["被跳过的行会列在控制台中。"]],
]);

export function columnsOf(line: string): number {
  return line.replace(/[\u3000-\u9fff\uff00-\uffef]/g, "..").length;
}

/** The generator's settings, under the names that its dialog gives them. */
function generated(comment: string): string[] | undefined {
  const settings = /^Generated with (.+)\.$/.exec(comment)?.[1]!.split(", ");
  if (!settings) return undefined;
  const lines = ["生成参数："];
  for (const [index, setting] of settings.entries()) {
    const [name, value] = setting.split(" ") as [keyof typeof generator.controls, string];
    if (!Object.hasOwn(generator.controls, name)) return undefined;
    const label = generator.controls[name];
    const said = `${label}${label.endsWith("）") ? "" : " "}${value}${index < settings.length - 1 ? "，" : "。"}`;
    const longer = lines.at(-1)! + said;
    if (columnsOf(`// ${longer}`) <= COLUMNS) lines[lines.length - 1] = longer;
    else lines.push(said);
  }
  return lines;
}

/** Comments that are not known stay as they are. */
export function commented(code: string): string {
  return code.replace(/^( *)(\/\/|--) .*(?:\n *\2 .*)*/gm, (block, indent: string, marker: string) => {
    const comment = block.replace(/^ *(\/\/|--) /gm, "").replaceAll("\n", " ");
    const lines = COMMENTS.get(comment) ?? generated(comment);
    return lines?.map((line) => `${indent}${marker} ${line}`).join("\n") ?? block;
  });
}
