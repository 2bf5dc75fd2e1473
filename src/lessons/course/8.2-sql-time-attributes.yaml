language: sql

title:
  en: Time attributes and watermarks
  zh: 时间属性与 watermark

teaching:
  minutes: 11
  notes:
    en: >-
      Start by asking how one can sort a table that never ends. After the reveal, change the delay from 3 to 8 seconds:
      row 6 is saved, but only three rows have come out by the end. Undo, and try `ORDER BY page`: Flink refuses it,
      because no watermark says when the pages are complete. The point to leave with: the delay is a guess, which trades
      lost rows against waiting.
    zh: >-
      先问大家：一张永不结束的表要怎么排序？揭晓答案后，把延迟从 3 秒改成 8 秒：第 6 行保住了，但直到最后也只输出了三行。撤销后试试 `ORDER BY page`：Flink 会拒绝，因为没有 watermark 能说明页面何时到齐。要让大家记住：延迟只是一种估计，是在丢数据和多等待之间做取舍。

demo:
  code: |
    CREATE TABLE clicks (
      page STRING,
      ts TIMESTAMP(3),
      WATERMARK FOR ts AS ts - INTERVAL '3' SECOND
    ) WITH (
      'connector' = 'kafka',
      'topic' = 'clicks',
      'properties.bootstrap.servers' = 'kafka:9092',
      'scan.startup.mode' = 'earliest-offset',
      'format' = 'csv'
    );

    SELECT page, ts
    FROM clicks
    ORDER BY ts;
  files:
    clicks.csv: |
      page,ts
      home,2026-03-01 12:00:02
      cart,2026-03-01 12:00:07
      help,2026-03-01 12:00:05
      shop,2026-03-01 12:00:09
      news,2026-03-01 12:00:11
      blog,2026-03-01 12:00:04
      exit,2026-03-01 12:00:13

steps:
  - at: { row: 3 }
    select: { row: 3 }
    panel: output
    text:
      en: >-
        The column `ts` says when a click happened, which is its **event time**. In the picture, event time runs from
        left to right, and rows that arrive later are further down. Row 3 happened before row 2, but arrived after it.
        So to sort by `ts`, Flink has to hold each row until no earlier one can come.
      zh: >-
        `ts` 列记录点击发生的时刻，也就是**事件时间**。图中横向是事件时间，纵向是到达顺序。第 3 行比第 2 行先发生，却后到达。所以要按 `ts` 排序，Flink 就得先留住每一行，直到不会再有更早的行到来。
  - at: 3500
    select: { watermark: 3 }
    panel: output
    text:
      en: >-
        It cannot know that, so it estimates. The **watermark**, the orange staircase, means "I expect nothing more up
        to this time". `WATERMARK FOR ts` keeps it behind the greatest `ts` so far by a **delay**, here 3 s. Row 4 took
        it to 12:00:06, which let row 3 out.
      zh: >-
        这一点无法确知，只能估计。**Watermark**（水位线，图中橙色的阶梯）的意思是“此刻及之前的数据应该不会再来了”。`WATERMARK FOR ts` 让它比目前最大的 `ts` 落后一段**延迟**，这里是 3 s。第 4 行把它推到 12:00:06，第 3 行随之输出。
  - at: 5500
    select: { row: 6 }
    text:
      en: >-
        Row 6 came 7 s out of order, which is more than the estimate allowed for. Later clicks had already been emitted,
        so it was **late**, and was dropped with no error. A longer delay loses fewer rows, and makes every row wait
        longer.
      zh: >-
        第 6 行乱序达 7 s，超出了估计的范围。比它晚的点击已经输出了，它**迟到**了，于是被丢弃，也没有任何报错。延迟越长，丢的行越少，但每一行都要等得更久。
  - at: 5500
    panel: output
    ask: { kind: fate, row: 7 }
    choices: [inResults, waiting, dropped]
    text:
      en: >-
        Row 7, at 12:00:13, is the last click of the day. The topic stays open, and the job runs on all night. Where is
        row 7 in the morning?
      zh: >-
        第 7 行（12:00:13）是当天最后一次点击。Topic 没有关闭，作业整夜都在运行。到第二天早上，第 7 行怎么样了？
  - at: end
    select: { row: 7 }
    text:
      en: >-
        It is still waiting, and so is row 5. Only rows move the watermark, and the clock on the wall does not. Press
        **Wait**, and it stays at 12:00:10. Row 7 needs a click at 12:00:16 or later.
      zh: >-
        它还在等，第 5 行也一样。能推动 watermark 的只有数据，墙上的时钟不行。点击**等待**，watermark 仍停在 12:00:10。要输出第 7 行，必须来一次 12:00:16 或更晚的点击。
  - at: end
    panel: output
    text:
      en: >-
        A column with a watermark is a **time attribute**, and the plan above marks it with a clock. Sorts, windows and
        joins by time all need one. It stays one only while you select it unchanged: `ts + INTERVAL '1' HOUR` is a plain timestamp. The other kind, a column `AS PROCTIME()`, goes by the clock on the wall, which is called **processing time**.
      zh: >-
        带有 watermark 的列叫作**时间属性**，上方的执行计划用一个时钟标出了它。按时间排序、开窗和 join 都要用到它。只有原样选出，它才仍是时间属性：`ts + INTERVAL '1' HOUR` 就只是普通的时间戳了。另一种时间属性是 `AS PROCTIME()` 的列，它跟着墙上的时钟走，叫作**处理时间**。

exercise:
  task:
    en: >-
      Clicks from this site can come up to 4 s out of order, and the sort loses some. Allow for exactly that much
      disorder, so that the clicks still come out sorted, with none dropped and none waiting longer than it must.
    zh: >-
      这个网站的点击最多会乱序 4 s，现在排序时丢掉了一些。请恰好容忍这么多乱序，让点击仍然按顺序输出，既不丢失，也不多等。
  hint:
    en: >-
      The query is right. The table's watermark is `ts` itself, which allows for no disorder at all. Subtract an
      `INTERVAL` from it.
    zh: >-
      查询本身没有错。这张表的 watermark 就是 `ts` 本身，完全不容忍乱序。给它减去一个 `INTERVAL`。
  code: |
    CREATE TABLE clicks (
      page STRING,
      ts TIMESTAMP(3),
      WATERMARK FOR ts AS ts
    ) WITH (
      'connector' = 'kafka',
      'topic' = 'clicks',
      'properties.bootstrap.servers' = 'kafka:9092',
      'scan.startup.mode' = 'earliest-offset',
      'format' = 'csv'
    );

    SELECT page, ts
    FROM clicks
    ORDER BY ts;
  files:
    clicks.csv: |
      page,ts
      home,2026-03-01 12:00:01
      cart,2026-03-01 12:00:06
      help,2026-03-01 12:00:03
      shop,2026-03-01 12:00:09
      news,2026-03-01 12:00:08
      exit,2026-03-01 12:00:15
  solution:
    - replace: FOR ts AS ts
      with: FOR ts AS ts - INTERVAL '4' SECOND
  unseen:
    - files:
        clicks.csv: |
          page,ts
          home,2026-03-01 12:00:10
          cart,2026-03-01 12:00:13.990
          help,2026-03-01 12:00:09.995
          shop,2026-03-01 12:00:14.010
          news,2026-03-01 12:00:20
          exit,2026-03-01 12:00:30
  compare: [table, tableTiming]
