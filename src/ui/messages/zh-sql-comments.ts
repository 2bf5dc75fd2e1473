/** Of the SQL that the page supplies, as in zh-comments.ts. */
export const SQL_COMMENTS: [english: string, lines: string[]][] = [
  [
    "Flink cannot read the file as it is, or replay it as chosen, so the table reads a copy of its rows.",
    ["Flink 无法直接读取这个文件，或无法按所选方式", "重放它，因此这张表读取的是其中各行的副本。"],
  ],
  [
    "No server is contacted. The rows of a table come from the file that is named after it.",
    ["不会连接任何服务器。表中的行来自与表同名的", "文件。"],
  ],
  [
    "Row 7 comes after its window has fired, and SQL drops it without a word. Try a delay of 6 seconds in place of 2.",
    ["第 7 行到达时窗口已经触发，SQL 会悄悄丢弃它。", "试试把延迟从 2 秒改成 6 秒。"],
  ],
  [
    "The takings of each minute so far, every 20 seconds. A minute's windows share a start, and each holds the one before.",
    ["每 20 秒给出本分钟到目前为止的营业额。同一", "分钟的窗口起点相同，后一个包含前一个。"],
  ],
  [
    "The two best players so far. With no window, a result is never final: each change takes a row back. In Output, choose Table to see what is left.",
    [
      "目前得分最高的两名玩家。没有窗口，结果就永远",
      "不是最终的：每次变化都会撤回一行。在“输出”中",
      "选择“表”，可以看到剩下的行。",
    ],
  ],
  [
    "Each purchase gets the rate that held at its own time. It waits until the watermarks of both tables have passed that time.",
    ["每笔购买都按它发生时的汇率换算。要等两张表的", "watermark 都越过那个时间，才会给出结果。"],
  ],
  [
    "Was each ad followed by a tap within 5 seconds? One that was not comes out with a null, but only once no tap can come for it any more.",
    ["每条广告展示后 5 秒内有没有被点击？没有的会", "带着 null 输出，但要等到不可能再有点击的时候。"],
  ],
];
