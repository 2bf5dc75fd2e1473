language: sql

title:
  en: HOP and CUMULATE
  zh: 滑动窗口 HOP 与累积窗口 CUMULATE

teaching:
  minutes: 8
  notes:
    en: >-
      Ask for a dashboard figure of each kind: "the last hour, every minute" is `HOP`, and "today so far, every minute"
      is `CUMULATE`. After the reveal, go back to the first step and change the slide of `HOP` from 5 to 2 seconds: each
      row is now in five windows. The point to leave with: the short interval says how often results come, and the long
      one how far back they can reach.
    zh: >-
      请大家各举一个看板指标：“最近一小时，每分钟更新”用 `HOP`，“今天到目前为止，每分钟更新”用 `CUMULATE`。揭晓答案后回到第一步，把 `HOP` 的滑动步长从 5 秒改成 2 秒：每一行都会落入五个窗口。要让大家记住：短的间隔决定多久出一次结果，长的间隔决定最多往回看多远。

demo:
  code: |
    CREATE TABLE sales (
      amount INT,
      ts TIMESTAMP(3),
      WATERMARK FOR ts AS ts
    ) WITH (
      'connector' = 'kafka',
      'topic' = 'sales',
      'properties.bootstrap.servers' = 'kafka:9092',
      'scan.startup.mode' = 'earliest-offset',
      'format' = 'csv'
    );

    SELECT window_end, SUM(amount) AS recent
    FROM HOP(TABLE sales, DESCRIPTOR(ts),
      INTERVAL '5' SECOND, INTERVAL '10' SECOND)
    GROUP BY window_start, window_end;

    SELECT window_end, SUM(amount) AS so_far
    FROM CUMULATE(TABLE sales, DESCRIPTOR(ts),
      INTERVAL '5' SECOND, INTERVAL '20' SECOND)
    GROUP BY window_start, window_end;
  files:
    sales.csv: |
      amount,ts
      1,2026-03-01 12:00:02
      2,2026-03-01 12:00:07
      4,2026-03-01 12:00:17
      8,2026-03-01 12:00:22
      16,2026-03-01 12:00:26

steps:
  - at: 1500
    operator: 1
    select: { row: 2 }
    panel: output
    text:
      en: >-
        `HOP` starts a window every 5 s, and each is 10 s long. The slide comes first in the call, and the size second.
        The windows overlap, so each row counts in two. Use it for "the last 10 s, every 5 s".
      zh: >-
        `HOP` 每 5 s 开一个窗口，每个长 10 s。参数里滑动步长在前，窗口大小在后。窗口互相重叠，所以每一行都计入两个窗口。“最近 10 s，每 5 s 出一次”就用它。
  - at: 1500
    operator: 5
    select: { row: 1, source: 4 }
    panel: output
    text:
      en: >-
        The second query uses `CUMULATE`. Its windows share a start, and each is 5 s longer than the one before, up to
        20 s. Then they start afresh. Row 1 is in all four. Use it for "the total so far in this period".
      zh: >-
        第二个查询用的是 `CUMULATE`。它的窗口起点相同，每个比前一个长 5 s，最长 20 s，然后从头再来。第 1 行属于全部四个窗口。“本周期到目前为止的累计”就用它。
  - at: 1500
    operator: 5
    panel: output
    ask: { kind: results, nth: 6, field: so_far }
    choices: [nothing, "0", "3", "7"]
    text:
      en: >-
        Sales of 1 and 2 have arrived. The next is a sale of 4 at 12:00:17, so nothing is sold from 12:00:10 to 12:00:15. What total does `CUMULATE` emit for the step that ends at 12:00:15?
      zh: >-
        已经到达的两笔销售分别是 1 和 2。下一笔是 12:00:17 的 4，也就是说 12:00:10 到 12:00:15 之间没有销售。对于 12:00:15 结束的那一步，`CUMULATE` 输出的累计值是多少？
  - at: 2500
    operator: 5
    select: { result: 6 }
    panel: output
    text:
      en: >-
        It emits 3 again. That window starts at 12:00:00 like the others, so it holds rows 1 and 2. Row 3 moved the watermark past its end, but is itself only in the longest window.
      zh: >-
        它再次输出 3。这个窗口和其他窗口一样从 12:00:00 开始，所以包含第 1、2 行。第 3 行把 watermark 推过了它的末尾，但自己只属于最长的那个窗口。
  - at: end
    operator: 5
    select: { row: 4, source: 4 }
    panel: output
    text:
      en: >-
        The period ended with a total of 7. Row 4 belongs to the next one, so the total starts again, at 8. Each step is
        a window of its own, and nothing is ever retracted.
      zh: >-
        这个周期最终的累计值是 7。第 4 行属于下一个周期，累计从头开始，得到 8。每一步都是一个独立的窗口，从不撤回。

exercise:
  task:
    en: >-
      A dashboard shows the sales so far in the current minute, renewed every 20 s. This query gives the last 60 s
      instead, so its total does not start afresh with each minute. Mend it, so that each step still gives one
      final row, and keep the columns and the watermark.
    zh: >-
      看板要显示当前这一分钟到目前为止的销售额，每 20 s 刷新一次。这个查询算的却是最近 60 s，总额不会在每分钟开始时清零。请修好它，每一步仍然只输出一行最终结果，输出的列和 watermark 保持不变。
  hint:
    en: >-
      The windows of a minute should all start when the minute does. `CUMULATE` takes the step, and then the greatest
      size.
    zh: >-
      同一分钟里的窗口，都应该从这一分钟的起点开始。`CUMULATE` 的参数先是步长，再是最大的窗口大小。
  code: |
    CREATE TABLE sales (
      amount INT,
      ts TIMESTAMP(3),
      WATERMARK FOR ts AS ts
    ) WITH (
      'connector' = 'kafka',
      'topic' = 'sales',
      'properties.bootstrap.servers' = 'kafka:9092',
      'scan.startup.mode' = 'earliest-offset',
      'format' = 'csv'
    );

    SELECT window_end, SUM(amount) AS total
    FROM HOP(TABLE sales, DESCRIPTOR(ts),
      INTERVAL '20' SECOND, INTERVAL '1' MINUTE)
    GROUP BY window_start, window_end;
  files:
    sales.csv: |
      amount,ts
      1,2026-03-01 12:00:05
      2,2026-03-01 12:00:25
      4,2026-03-01 12:00:50
      8,2026-03-01 12:01:10
      16,2026-03-01 12:01:25
  solution:
    - replace: FROM HOP(
      with: FROM CUMULATE(
  unseen:
    - files:
        sales.csv: |
          amount,ts
          3,2026-03-01 12:00:20
          5,2026-03-01 12:00:59
          7,2026-03-01 12:01:00
          11,2026-03-01 12:01:50
          13,2026-03-01 12:02:05
          17,2026-03-01 12:02:50
  compare: [table, updates, tableTiming]
