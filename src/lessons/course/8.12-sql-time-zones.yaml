language: sql

title:
  en: Days and time zones
  zh: 按天统计与时区

teaching:
  minutes: 8
  notes:
    en: >-
      New York is 5 hours behind UTC in winter, and 4 in summer. Let the class work out row 5 by hand before the reveal.
      Then change the zone to `GMT-05:00`: a fixed offset knows no summer time, and March 8 gets row 5 too. Delete the
      `SET`, and the days are those of UTC here, but on a cluster those of the machine's own zone. The point to leave
      with: use `TIMESTAMP_LTZ` for instants, and always name the zone.
    zh: >-
      纽约冬季比 UTC 晚 5 小时，夏季晚 4 小时。揭晓答案之前，让大家自己算一算第 5 行。然后把时区改成 `GMT-05:00`：固定偏移没有夏令时，第 5 行也算进了 3 月 8 日。再删掉 `SET`，这里就按 UTC 划分日期，而在集群上则按机器自己的时区。要让大家记住：表示时刻用 `TIMESTAMP_LTZ`，并且总是写明时区。

demo:
  code: |
    SET 'table.local-time-zone' = 'America/New_York';

    CREATE TABLE sales (
      ts TIMESTAMP_LTZ(3),
      WATERMARK FOR ts AS ts
    ) WITH (
      'connector' = 'kafka',
      'topic' = 'sales',
      'properties.bootstrap.servers' = 'kafka:9092',
      'scan.startup.mode' = 'earliest-offset',
      'format' = 'csv'
    );

    SELECT window_start, COUNT(*) AS sold
    FROM TUMBLE(TABLE sales, DESCRIPTOR(ts),
      INTERVAL '1' DAY)
    GROUP BY window_start, window_end;
  files:
    sales.csv: |
      ts
      2026-03-07 15:00:00Z
      2026-03-08 03:00:00Z
      2026-03-08 14:00:00Z
      2026-03-08 22:00:00Z
      2026-03-09 04:30:00Z
      2026-03-09 16:00:00Z

steps:
  - at: 1500
    select: { row: 2 }
    panel: output
    text:
      en: >-
        A `TIMESTAMP_LTZ` is an instant, the same all over the world. The rows give it in UTC, and
        `table.local-time-zone` says on whose clock to read it. Row 2 is 03:00 UTC on March 8, which in New York is 22:00
        on March 7.
      zh: >-
        `TIMESTAMP_LTZ` 表示一个时刻，在全世界都是同一个。数据里用 UTC 写出它，`table.local-time-zone` 则决定按哪里的时钟来读。第 2 行是 UTC 3 月 8 日 03:00，在纽约是 3 月 7 日 22:00。
  - at: 2500
    select: { result: 1 }
    panel: output
    text:
      en: >-
        Windows on such a column are cut in that zone too. So March 7 ended at midnight in New York, which is 05:00 UTC,
        and has two sales. A plain `TIMESTAMP` has no zone, and the setting would not move its windows.
      zh: >-
        这种列上的窗口也按这个时区划分。所以 3 月 7 日在纽约的午夜（UTC 05:00）结束，共有两笔销售。普通的 `TIMESTAMP` 不带时区，这个设置不会影响它的窗口。
  - at: 2500
    panel: output
    ask: { kind: results, nth: 2, field: sold }
    choices: ["1", "2", "3", "4"]
    text:
      en: >-
        March 8 began at 05:00 UTC, and two hours later New York put its clocks forward by an hour. Row 4 is at 22:00
        UTC. Rows 5 and 6 are on March 9, at 04:30 and 16:00 UTC. How many sales does March 8 have?
      zh: >-
        3 月 8 日从 UTC 05:00 开始，两小时后，纽约把时钟拨快了一小时。第 4 行在 UTC 22:00，第 5、6 行在 UTC 3 月 9 日的 04:30 和 16:00。3 月 8 日有几笔销售？
  - at: end
    select: { row: 5 }
    panel: output
    text:
      en: >-
        It has two. A window of one day runs from midnight to midnight, so this one lasted 23 hours, and ended at 04:00
        UTC. Row 5 came half an hour into March 9. A zone's name follows such changes, and a fixed offset does not.
      zh: >-
        两笔。一天的窗口是从午夜到午夜，所以这个窗口只有 23 小时，在 UTC 04:00 就结束了。第 5 行已是 3 月 9 日的零点半。时区的名称会跟随这种调整，固定的偏移则不会。

exercise:
  task:
    en: >-
      A shop in Berlin wants each date, with the number of sales on that day by its own clock. This query shifts UTC's
      days by an hour, which is right only in winter. Make it right all year round.
    zh: >-
      柏林的一家商店想按当地时间统计，输出每个日期和当天的销售笔数。现在的查询把 UTC 的一天平移了一小时，这只在冬季是对的。请让它全年都正确。
  hint:
    en: >-
      Set `table.local-time-zone` to `Europe/Berlin`, and take the offset out of `TUMBLE`. The date is then that of
      `window_start`.
    zh: >-
      把 `table.local-time-zone` 设为 `Europe/Berlin`，并去掉 `TUMBLE` 里的偏移。这时 `window_start` 的日期就是要输出的日期。
  code: |
    CREATE TABLE sales (
      id STRING,
      ts TIMESTAMP_LTZ(3),
      WATERMARK FOR ts AS ts
    ) WITH (
      'connector' = 'kafka',
      'topic' = 'sales',
      'properties.bootstrap.servers' = 'kafka:9092',
      'scan.startup.mode' = 'earliest-offset',
      'scan.bounded.mode' = 'latest-offset',
      'format' = 'csv'
    );

    SET 'table.local-time-zone' = 'UTC';

    SELECT CAST(window_end AS DATE) AS sale_date,
      COUNT(*) AS sold
    FROM TUMBLE(TABLE sales, DESCRIPTOR(ts),
      INTERVAL '1' DAY, INTERVAL '-1' HOUR)
    GROUP BY window_start, window_end;
  files:
    sales.csv: |
      id,ts
      a,2026-07-01 09:00:00Z
      b,2026-07-01 21:30:00Z
      c,2026-07-01 22:30:00Z
      d,2026-07-02 08:00:00Z
      e,2026-07-02 15:00:00Z
      f,2026-07-03 10:00:00Z
  solution:
    - replace: "'UTC'"
      with: "'Europe/Berlin'"
    - replace: CAST(window_end
      with: CAST(window_start
    - replace: ", INTERVAL '-1' HOUR"
      with: ""
  unseen:
    - files:
        sales.csv: |
          id,ts
          g,2026-10-24 21:30:00Z
          h,2026-10-24 22:30:00Z
          i,2026-10-25 12:00:00Z
          j,2026-10-25 22:30:00Z
          k,2026-10-25 23:30:00Z
          l,2026-10-27 09:00:00Z
  compare: [table]
