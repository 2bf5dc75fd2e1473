language: sql

title:
  en: Running totals with OVER
  zh: 用 OVER 逐行汇总

teaching:
  minutes: 8
  notes:
    en: >-
      Those who know `OVER` from a database will expect it to answer at once, so dwell on the dotted waits. After the
      reveal, replace `RANGE` with `ROWS`, and `INTERVAL '5' SECOND` with `2`: the sum for row 5 becomes 140, because the
      frame takes two earlier rows however old they are. The point to leave with: `OVER` keeps every row and goes by
      event time, so it waits for the watermark.
    zh: >-
      在数据库里用过 `OVER` 的人会以为它立刻就出结果，所以请多讲讲图中表示等待的虚线。揭晓答案后，把 `RANGE` 换成 `ROWS`，把 `INTERVAL '5' SECOND` 换成 `2`：第 5 行的总和变成 140，因为不管隔了多久，窗口帧都会取前两行。要让大家记住：`OVER` 保留每一行，又按事件时间计算，所以要等 watermark。

demo:
  code: |
    CREATE TABLE payments (
      card STRING,
      amount INT,
      ts TIMESTAMP(3),
      WATERMARK FOR ts AS ts - INTERVAL '3' SECOND
    ) WITH (
      'connector' = 'kafka',
      'topic' = 'payments',
      'properties.bootstrap.servers' = 'kafka:9092',
      'scan.startup.mode' = 'earliest-offset',
      'format' = 'csv'
    );

    SELECT card, amount, SUM(amount) OVER (
      PARTITION BY card ORDER BY ts
      RANGE BETWEEN INTERVAL '5' SECOND PRECEDING
        AND CURRENT ROW) AS spent
    FROM payments;
  files:
    payments.csv: |
      card,amount,ts
      a,10,2026-03-01 12:00:01
      b,5,2026-03-01 12:00:05
      a,20,2026-03-01 12:00:08
      a,40,2026-03-01 12:00:06
      a,80,2026-03-01 12:00:15
      b,7,2026-03-01 12:00:19

steps:
  - at: 1500
    select: { result: 1 }
    panel: output
    text:
      en: >-
        A window gives one result for many rows. `OVER` gives one for every row: here, what its card has spent in the 5 s
        up to it. That stretch is the row's **frame**, the band to its left.
      zh: >-
        窗口是多行得出一个结果，`OVER` 则是每一行都有一个结果：这里是这张卡在此前 5 s 内的消费总额。这段范围叫作这一行的**窗口帧**，也就是它左侧的色带。
  - at: 2500
    select: { row: 3 }
    panel: output
    text:
      en: >-
        This `OVER` is ordered by the time attribute. Row 3 has arrived, but has no sum yet. The dotted line is its
        wait for the watermark to reach its own time, 12:00:08.
      zh: >-
        这个 `OVER` 按时间属性排序。第 3 行已经到达，但还没有总和。虚线表示它在等 watermark 到达它自己的时间 12:00:08。
  - at: 2500
    panel: output
    ask: { kind: results, nth: 4, field: spent }
    choices: ["20", "30", "60", "70"]
    text:
      en: >-
        Card a paid 10 at 12:00:01, and row 3 pays 20 at 12:00:08. Next comes row 4, which paid 40 at 12:00:06. What sum
        is emitted for **row 3**?
      zh: >-
        卡 a 在 12:00:01 付了 10，第 3 行在 12:00:08 付了 20。接下来到达的第 4 行，是在 12:00:06 付的 40。**第 3 行**输出的总和是多少？
  - at: 4500
    select: { result: 4 }
    text:
      en: >-
        Row 4 arrived later but happened earlier, so it is in the frame of row 3. That is what the wait was for. Row 1 is
        7 s older than row 3, and is outside it. So the sum is 60.
      zh: >-
        第 4 行到得晚，发生得却早，所以在第 3 行的窗口帧里。之前的等待就是为了它。第 1 行比第 3 行早 7 s，不在窗口帧里。所以总和是 60。
  - at: 4500
    select: { result: 3 }
    panel: output
    text:
      en: >-
        Row 4 was emitted first, with a sum of 50. Its frame has row 1, exactly 5 s before it, since both ends are
        included. Each sum is final when it comes, so the result is append-only.
      zh: >-
        第 4 行先输出，总和是 50。第 1 行恰好比它早 5 s，也在它的窗口帧里，因为两端都包含在内。每个总和一输出就是最终结果，所以结果是仅追加的。

exercise:
  task:
    en: >-
      A fraud check needs each payment's card and amount, and how many payments that card made in the 10 s up to it, both
      ends included. This query counts the payments of all cards, and the last three however old they are.
    zh: >-
      风控需要每笔支付的卡号、金额，以及这张卡在截至这笔支付的 10 s 内（含两端）一共支付了几笔。现在的查询不分卡，而且不管隔了多久，都只数最近三笔。
  hint:
    en: >-
      `PARTITION BY` keeps the cards apart. `ROWS` measures a frame in rows, and `RANGE` measures it in time, with an
      `INTERVAL`.
    zh: >-
      `PARTITION BY` 把不同的卡分开。`ROWS` 按行数划定窗口帧，`RANGE` 则用 `INTERVAL` 按时间划定。
  code: |
    CREATE TABLE payments (
      card STRING,
      amount INT,
      ts TIMESTAMP(3),
      WATERMARK FOR ts AS ts - INTERVAL '3' SECOND
    ) WITH (
      'connector' = 'kafka',
      'topic' = 'payments',
      'properties.bootstrap.servers' = 'kafka:9092',
      'scan.startup.mode' = 'earliest-offset',
      'scan.bounded.mode' = 'latest-offset',
      'format' = 'csv'
    );

    SELECT card, amount, COUNT(*) OVER (
      ORDER BY ts
      ROWS BETWEEN 2 PRECEDING
        AND CURRENT ROW) AS recent
    FROM payments;
  files:
    payments.csv: |
      card,amount,ts
      a,10,2026-03-01 12:00:01
      b,20,2026-03-01 12:00:03
      a,30,2026-03-01 12:00:06
      a,40,2026-03-01 12:00:08
      b,50,2026-03-01 12:00:17
      a,60,2026-03-01 12:00:25
  solution:
    - replace: ORDER BY ts
      with: PARTITION BY card ORDER BY ts
    - replace: ROWS BETWEEN 2 PRECEDING
      with: RANGE BETWEEN INTERVAL '10' SECOND PRECEDING
  unseen:
    - files:
        payments.csv: |
          card,amount,ts
          c,1,2026-03-01 12:00:01
          c,2,2026-03-01 12:00:05
          c,3,2026-03-01 12:00:04
          d,4,2026-03-01 12:00:06
          c,2,2026-03-01 12:00:09
          c,6,2026-03-01 12:00:11
          d,7,2026-03-01 12:00:16.001
          c,8,2026-03-01 12:00:18
          d,9,2026-03-01 12:00:40
  compare: [table]
