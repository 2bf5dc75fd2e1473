language: sql

title:
  en: Window joins
  zh: 窗口 join

demo:
  code: |
    CREATE TABLE orders (
      id STRING,
      ts TIMESTAMP(3),
      WATERMARK FOR ts AS ts
    ) WITH (
      'connector' = 'kafka',
      'topic' = 'orders',
      'properties.bootstrap.servers' = 'kafka:9092',
      'scan.startup.mode' = 'earliest-offset',
      'format' = 'csv'
    );

    CREATE TABLE payments (
      id STRING,
      amount INT,
      ts TIMESTAMP(3),
      WATERMARK FOR ts AS ts
    ) WITH (
      'connector' = 'kafka',
      'topic' = 'payments',
      'properties.bootstrap.servers' = 'kafka:9092',
      'scan.startup.mode' = 'earliest-offset',
      'format' = 'csv'
    );

    SELECT o.id, p.amount
    FROM TUMBLE(TABLE orders, DESCRIPTOR(ts),
      INTERVAL '10' SECOND) AS o
    JOIN TUMBLE(TABLE payments, DESCRIPTOR(ts),
      INTERVAL '10' SECOND) AS p ON o.id = p.id
      AND o.window_start = p.window_start
      AND o.window_end = p.window_end;
  files:
    orders.csv: |
      id,ts,_arrival
      a,2026-03-01 12:00:01,1000
      b,2026-03-01 12:00:09,9000
      c,2026-03-01 12:00:12,12000
      a,2026-03-01 12:00:21,21000
    payments.csv: |
      id,amount,ts,_arrival
      a,10,2026-03-01 12:00:04,4000
      b,20,2026-03-01 12:00:11,11000
      c,30,2026-03-01 12:00:19,19000
      a,40,2026-03-01 12:00:23,23000

steps:
  - at: 4500
    select: { window: 1 }
    panel: output
    text:
      en: >-
        A **window join** puts both tables in the same windows, and joins on `window_start` and `window_end` as well as
        the key. Both rows of a are here, but nothing is emitted yet. The window fires when the watermarks of both tables
        have reached its end.
      zh: >-
        **窗口 join** 把两张表划入同样的窗口，连接条件里除了 key，还有 `window_start` 和 `window_end`。a 的两行都到了，但还没有输出。两张表的 watermark 都到达窗口末尾，窗口才会触发。
  - at: 4500
    panel: output
    ask: { kind: results, field: id }
    choices: ["a, b", "a, b, c", "a, c"]
    text:
      en: >-
        Order b is placed at 12:00:09 and paid at 12:00:11. Order c is placed at 12:00:12 and paid at 12:00:19. Which
        orders are emitted when the first two windows fire?
      zh: >-
        订单 b 在 12:00:09 下单、12:00:11 支付；订单 c 在 12:00:12 下单、12:00:19 支付。前两个窗口触发时，会输出哪些订单？
  - at: end
    select: { row: 2, source: 0 }
    text:
      en: >-
        The rows of b are only 2 s apart, but the boundary at 12:00:10 runs between them. Neither has a partner in its
        own window, so neither gives a result.
      zh: >-
        b 的两行只差 2 s，却被 12:00:10 处的窗口边界隔开了。它们在各自的窗口里都找不到另一半，也就没有结果。
  - at: end
    select: { result: 2 }
    panel: output
    text:
      en: >-
        Those of c are 7 s apart, yet share a window. So use a window join for "in the same period", and an interval join
        for "within 5 s". A window join is append-only too, and forgets a window's rows when it fires.
      zh: >-
        c 的两行相差 7 s，反倒同在一个窗口里。所以需求是“在同一个时间段内”就用窗口 join，是“5 s 之内”就用 interval join。窗口 join 同样是仅追加的，窗口一触发，其中的行就被清除。

exercise:
  task:
    en: >-
      A game is played in rounds of 10 s, starting on the minute. When a round is over, emit the name of each player who
      guessed its word in that round. This query also accepts the words of other rounds, and tells at once.
    zh: >-
      一个猜词游戏从整分钟开始，每 10 s 一轮。请在每轮结束时，输出在这一轮里猜中本轮词语的玩家姓名。现在的查询把别的轮次的词也算作猜中，而且立刻就公布。
  hint:
    en: >-
      Put each table in a `TUMBLE` of 10 s. Then add to `ON` that `window_start` and `window_end` are both equal.
    zh: >-
      给两张表各套一个 10 s 的 `TUMBLE`，再在 `ON` 里加上 `window_start` 和 `window_end` 分别相等的条件。
  code: |
    CREATE TABLE guesses (
      name STRING,
      word STRING,
      ts TIMESTAMP(3),
      WATERMARK FOR ts AS ts
    ) WITH (
      'connector' = 'kafka',
      'topic' = 'guesses',
      'properties.bootstrap.servers' = 'kafka:9092',
      'scan.startup.mode' = 'earliest-offset',
      'format' = 'csv'
    );

    CREATE TABLE answers (
      word STRING,
      ts TIMESTAMP(3),
      WATERMARK FOR ts AS ts
    ) WITH (
      'connector' = 'kafka',
      'topic' = 'answers',
      'properties.bootstrap.servers' = 'kafka:9092',
      'scan.startup.mode' = 'earliest-offset',
      'format' = 'csv'
    );

    SELECT g.name
    FROM guesses AS g
    JOIN answers AS a ON g.word = a.word;
  files:
    guesses.csv: |
      name,word,ts,_arrival
      ann,sun,2026-03-01 12:00:04,4000
      bob,moon,2026-03-01 12:00:07,7000
      eve,sun,2026-03-01 12:00:12,12000
      kim,moon,2026-03-01 12:00:18,18000
      lee,rain,2026-03-01 12:00:22,22000
    answers.csv: |
      word,ts,_arrival
      sun,2026-03-01 12:00:01,1000
      moon,2026-03-01 12:00:11,11000
      star,2026-03-01 12:00:21,21000
  solution:
    - replace: |-
        FROM guesses AS g
        JOIN answers AS a ON g.word = a.word;
      with: |-
        FROM TUMBLE(TABLE guesses, DESCRIPTOR(ts),
          INTERVAL '10' SECOND) AS g
        JOIN TUMBLE(TABLE answers, DESCRIPTOR(ts),
          INTERVAL '10' SECOND) AS a ON g.word = a.word
          AND g.window_start = a.window_start
          AND g.window_end = a.window_end;
  unseen:
    - files:
        guesses.csv: |
          name,word,ts,_arrival
          max,leaf,2026-03-01 12:00:00,0
          zoe,leaf,2026-03-01 12:00:09.999,9999
          ian,leaf,2026-03-01 12:00:10,10000
          amy,tree,2026-03-01 12:00:13,13000
          joe,root,2026-03-01 12:00:24,24000
        answers.csv: |
          word,ts,_arrival
          leaf,2026-03-01 12:00:08,8000
          tree,2026-03-01 12:00:15,15000
          seed,2026-03-01 12:00:26,26000
  compare: [table, updates, tableTiming]
