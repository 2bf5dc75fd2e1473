language: sql

title:
  en: Sessions with SESSION
  zh: 会话窗口 SESSION

demo:
  code: |
    CREATE TABLE clicks (
      name STRING,
      ts TIMESTAMP(3),
      WATERMARK FOR ts AS ts - INTERVAL '5' SECOND
    ) WITH (
      'connector' = 'kafka',
      'topic' = 'clicks',
      'properties.bootstrap.servers' = 'kafka:9092',
      'scan.startup.mode' = 'earliest-offset',
      'format' = 'csv'
    );

    SELECT name, window_end, COUNT(*) AS hits
    FROM SESSION(TABLE clicks PARTITION BY name,
      DESCRIPTOR(ts), INTERVAL '5' SECOND)
    GROUP BY name, window_start, window_end;
  files:
    clicks.csv: |
      name,ts
      ann,2026-03-01 12:00:01
      ann,2026-03-01 12:00:03
      bob,2026-03-01 12:00:04
      ann,2026-03-01 12:00:11
      ann,2026-03-01 12:00:07
      bob,2026-03-01 12:00:13
      bob,2026-03-01 12:00:25

steps:
  - at: 2500
    select: { row: 2 }
    panel: output
    text:
      en: >-
        A **session** is a burst of rows, and ends with a **gap** of silence, here 5 s. Each row opens a window of that
        length, and windows that meet are merged. `PARTITION BY` gives each person sessions of their own.
      zh: >-
        **会话**是一阵连续的数据，以一段没有数据的**间隔**结束，这里是 5 s。每一行都开一个这么长的窗口，相接的窗口会合并。`PARTITION BY` 让每个人有各自的会话。
  - at: 3500
    select: { row: 4 }
    panel: output
    text:
      en: >-
        Row 4 happened 8 s after ann's last click, so it opens a second session. Her first one ends at 12:00:08, but has
        not fired, because the watermark is only at 12:00:06.
      zh: >-
        第 4 行距 ann 的上一次点击有 8 s，于是开了第二个会话。她的第一个会话在 12:00:08 结束，但还没有触发，因为 watermark 才到 12:00:06。
  - at: 3500
    panel: output
    ask: { kind: results, field: hits }
    choices: ["1, 3, 1, 1", "1, 4, 1", "2, 1, 1, 1"]
    text:
      en: >-
        Three rows are still to come: ann at 12:00:07, and bob at 12:00:13 and 12:00:25. Which counts are emitted in the
        whole run, in order?
      zh: >-
        后面还有三行：ann 在 12:00:07，bob 在 12:00:13 和 12:00:25。整个运行过程中，依次输出哪些计数？
  - at: 4500
    select: { row: 5 }
    text:
      en: >-
        Row 5 came out of order, and fell between ann's two sessions. Its window overlaps both, so all three became one
        session of four clicks. Until a session fires, its bounds can still change.
      zh: >-
        第 5 行乱序到达，正好落在 ann 的两个会话之间。它的窗口与两边都重叠，于是三者合并成一个有四次点击的会话。会话触发之前，它的起止时间都还可能变化。
  - at: end
    select: { result: 2 }
    panel: output
    text:
      en: >-
        The table has one watermark for everybody, so it was bob's click that fired ann's session. Its `window_end` is
        her last click plus the gap. The last session of bob is still open.
      zh: >-
        整张表共用一个 watermark，所以触发 ann 的会话的，是 bob 的点击。它的 `window_end` 等于她最后一次点击的时间加上间隔。bob 的最后一个会话还没有结束。

exercise:
  task:
    en: >-
      A person's visit ends when that person has been silent for more than 5 s. Emit the name, the start and the number
      of clicks of each visit, once, as soon as the watermark says that it is over. In this query, one person's clicks
      keep another's visit going.
    zh: >-
      一个人超过 5 s 没有点击，他的这次访问就结束了。请在 watermark 表明访问已经结束时，立即把它的姓名、开始时间和点击次数输出一次。在现在的查询里，一个人的点击会让别人的访问也延续下去。
  hint:
    en: >-
      `GROUP BY` only splits up the sessions after they have been made. To make them for each person, put `PARTITION BY`
      after the table's name in the call.
    zh: >-
      `GROUP BY` 只是把已经划好的会话再分组。要按人划分会话，请在调用里的表名后面加上 `PARTITION BY`。
  code: |
    CREATE TABLE clicks (
      name STRING,
      ts TIMESTAMP(3),
      WATERMARK FOR ts AS ts - INTERVAL '2' SECOND
    ) WITH (
      'connector' = 'kafka',
      'topic' = 'clicks',
      'properties.bootstrap.servers' = 'kafka:9092',
      'scan.startup.mode' = 'earliest-offset',
      'format' = 'csv'
    );

    SELECT name, window_start, COUNT(*) AS hits
    FROM SESSION(TABLE clicks,
      DESCRIPTOR(ts), INTERVAL '5' SECOND)
    GROUP BY name, window_start, window_end;
  files:
    clicks.csv: |
      name,ts
      ann,2026-03-01 12:00:01
      bob,2026-03-01 12:00:04
      bob,2026-03-01 12:00:08
      ann,2026-03-01 12:00:11
      ann,2026-03-01 12:00:13
      eve,2026-03-01 12:00:30
  solution:
    - replace: TABLE clicks,
      with: TABLE clicks PARTITION BY name,
  unseen:
    - files:
        clicks.csv: |
          name,ts
          kim,2026-03-01 12:00:02
          kim,2026-03-01 12:00:06.900
          lee,2026-03-01 12:00:08
          kim,2026-03-01 12:00:12
          lee,2026-03-01 12:00:14
          lee,2026-03-01 12:00:12.500
          lee,2026-03-01 12:00:18
          max,2026-03-01 12:00:40
  compare: [table, updates, tableTiming]
