/** The comments that only the gallery's jobs in Java and SQL have, in the form of zh-comments.ts. */
export const GALLERY_COMMENTS: [english: string, lines: string[]][] = [
  ["A live job would leave this out.", ["线上持续运行的作业不需要这项设置。"]],
  ["Clicks come out of order, so either part may be the earlier one.", ["点击是乱序的，两部分谁先谁后都有可能。"]],
  [
    "Adds up each taxi driver's fares by the hour, and writes each hour's best two to a database. Try 30 minutes in place of the hour.",
    ["按小时汇总每位出租车司机的车费，把每小时的", "前两名写入数据库。试试把一小时改成 30 分钟。"],
  ],
  [
    "Ranking by window emits each hour once, when it ends, and takes nothing back.",
    ["按窗口排名时，每个小时只在结束时输出一次，", "不会撤回。"],
  ],
  [
    "Ships an order that is paid within 15 minutes, and cancels the others. Try 5 minutes.",
    ["15 分钟内支付的订单就发货，其余的取消。", "试试改成 5 分钟。"],
  ],
  [
    "An order with no payment comes out with nulls, once the watermarks have passed its limit.",
    ["两边的 watermark 都越过时限后，没有支付的订单", "会补上 null 输出。"],
  ],
  [
    'Raises an alarm whenever a user\'s last three logins all failed, within a minute. Try 20 seconds, or turn a "failed" into "ok".',
    ["用户在一分钟内连续三次登录失败就告警。", '试试改成 20 秒，或者把某个 "failed" 改成 "ok"。'],
  ],
  [
    "OVER holds each login until the watermark reaches it, and so takes them in order.",
    ["OVER 会让每次登录等到 watermark 到达它的时间，", "所以是按顺序处理的。"],
  ],
  [
    "Keeps each item's views, carts and purchases up to date for a dashboard. In Output, choose Table to see the topic's latest rows.",
    ["为看板持续更新每件商品的浏览、加购和购买次数。", "在“输出”中选择“表”，可以看到最新的各行。"],
  ],
];
