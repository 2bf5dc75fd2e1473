language: sql

title:
  en: Windows with TUMBLE
  zh: 滚动窗口 TUMBLE

teaching:
  minutes: 10
  notes:
    en: >-
      Before the question, take a vote on row 4 and on row 6 separately. Most people drop row 6, because it is behind the
      watermark. After the reveal, change the watermark's delay from 2 to 4 seconds: the first window waits for row 9,
      and counts 5. The point to leave with: a window gives one final row, and a row is late only when its window has
      fired.
    zh: >-
      提问之前，请大家分别就第 4 行和第 6 行是否计入举手表决。多数人会认为第 6 行被丢弃，因为 watermark 已经越过了它。揭晓答案后，把 watermark 的延迟从 2 秒改成 4 秒：第一个窗口要等到第 9 行才触发，计数是 5。要让大家记住：一个窗口只输出一行最终结果；只有所属窗口已经触发，数据才算迟到。

demo:
  code: |
    CREATE TABLE clicks (
      page STRING,
      ts TIMESTAMP(3),
      WATERMARK FOR ts AS ts - INTERVAL '2' SECOND
    ) WITH (
      'connector' = 'kafka',
      'topic' = 'clicks',
      'properties.bootstrap.servers' = 'kafka:9092',
      'scan.startup.mode' = 'earliest-offset',
      'format' = 'csv'
    );

    SELECT window_end, COUNT(*) AS hits
    FROM TUMBLE(TABLE clicks, DESCRIPTOR(ts),
      INTERVAL '10' SECOND)
    GROUP BY window_start, window_end;
  files:
    clicks.csv: |
      page,ts
      home,2026-03-01 12:00:01
      cart,2026-03-01 12:00:04
      home,2026-03-01 12:00:08
      help,2026-03-01 12:00:10
      cart,2026-03-01 12:00:11
      home,2026-03-01 12:00:06
      cart,2026-03-01 12:00:13
      help,2026-03-01 12:00:07
      home,2026-03-01 12:00:23

steps:
  - at: 2500
    select: { window: 1 }
    panel: output
    text:
      en: >-
        `TUMBLE` cuts the time attribute into **windows** of 10 s, and adds the columns `window_start` and `window_end`
        to each row. Grouping by both gives a count for each window. This one holds three rows, and has emitted nothing
        yet.
      zh: >-
        `TUMBLE` 把时间属性切成一个个 10 s 的**窗口**，并给每一行加上 `window_start` 和 `window_end` 两列。按这两列分组，就得到每个窗口的计数。这个窗口里已有三行，但还没有任何输出。
  - at: 2500
    panel: output
    ask: { kind: results, nth: 1, field: hits }
    choices: ["3", "4", "5", "6"]
    text:
      en: >-
        A window **fires** when the watermark reaches its end, and the watermark is 2 s behind the greatest `ts`. Look at
        the rows still to come. What count does the window from 12:00:00 to 12:00:10 emit?
      zh: >-
        Watermark 到达窗口末尾时，窗口就会**触发**，而 watermark 比最大的 `ts` 落后 2 s。看看还没到达的几行：12:00:00 到 12:00:10 的窗口输出的计数是多少？
  - at: 3500
    select: { row: 4 }
    text:
      en: >-
        Row 4 is at exactly 12:00:10. A window includes its start and leaves out its end, so this row opens the second
        window.
      zh: >-
        第 4 行恰好在 12:00:10。窗口包含起点、不含终点，所以这一行属于第二个窗口。
  - at: 5500
    select: { row: 6 }
    text:
      en: >-
        Row 6, at 12:00:06, arrived behind the watermark of 12:00:09. It counts all the same, because its window has not
        fired yet.
      zh: >-
        第 6 行（12:00:06）到达时，watermark 已经走到 12:00:09。但它照样计入，因为它的窗口还没有触发。
  - at: 7500
    select: { row: 8 }
    text:
      en: >-
        Row 7 took the watermark past 12:00:10. The window fired with a count of 4, and Flink forgot it. So row 8 was
        late, and was dropped.
      zh: >-
        第 7 行把 watermark 推过了 12:00:10。窗口触发，计数是 4，随后就被 Flink 清除了。所以第 8 行迟到了，被丢弃。
  - at: end
    select: { result: 2 }
    panel: output
    text:
      en: >-
        Each window that fired gave one `+I`, and nothing was retracted. Such a result is **append-only**, so it can go
        to a file or a plain Kafka topic. The price is the wait: the third window stays open until a later row comes.
      zh: >-
        每个触发的窗口只输出一条 `+I`，没有任何撤回。这样的结果是**仅追加**的，可以直接写入文件或普通的 Kafka topic。代价是要等：第三个窗口会一直开着，直到有更晚的行到来。

exercise:
  task:
    en: >-
      This query should emit each page's count once for each 10 s window, as soon as that window fires. It updates its
      counts with every click instead. Mend it, and keep the columns and the watermark as they are.
    zh: >-
      这个查询本应在每个 10 s 的窗口触发时，把各页面的计数输出一次，现在却每来一次点击就更新一次。请修好它，输出的列和 watermark 保持不变。
  hint:
    en: >-
      Look at the plan: it has a `GroupAggregate`, and no `WindowAggregate`. Flink takes a `GROUP BY` for a window only
      if it has both `window_start` and `window_end`.
    zh: >-
      看看执行计划：里面是 `GroupAggregate`，而不是 `WindowAggregate`。只有 `GROUP BY` 同时包含 `window_start` 和 `window_end`，Flink 才把它当作窗口聚合。
  code: |
    CREATE TABLE clicks (
      page STRING,
      ts TIMESTAMP(3),
      WATERMARK FOR ts AS ts - INTERVAL '2' SECOND
    ) WITH (
      'connector' = 'kafka',
      'topic' = 'clicks',
      'properties.bootstrap.servers' = 'kafka:9092',
      'scan.startup.mode' = 'earliest-offset',
      'format' = 'csv'
    );

    SELECT window_start, page, COUNT(*) AS hits
    FROM TUMBLE(TABLE clicks, DESCRIPTOR(ts),
      INTERVAL '10' SECOND)
    GROUP BY window_start, page;
  files:
    clicks.csv: |
      page,ts
      home,2026-03-01 12:00:01
      cart,2026-03-01 12:00:04
      home,2026-03-01 12:00:08
      cart,2026-03-01 12:00:13
      cart,2026-03-01 12:00:16
      home,2026-03-01 12:00:23
  solution:
    - replace: GROUP BY window_start, page
      with: GROUP BY window_start, window_end, page
  unseen:
    - files:
        clicks.csv: |
          page,ts
          shop,2026-03-01 12:00:00
          shop,2026-03-01 12:00:11.900
          shop,2026-03-01 12:00:09
          help,2026-03-01 12:00:12.100
          shop,2026-03-01 12:00:08
          help,2026-03-01 12:00:19
          shop,2026-03-01 12:00:20
          help,2026-03-01 12:00:35
  compare: [table, updates, tableTiming]
