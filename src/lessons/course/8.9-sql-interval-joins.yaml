language: sql

title:
  en: Interval joins
  zh: 限定时间范围的 interval join

teaching:
  minutes: 10
  notes:
    en: >-
      Compare with the last lesson: the same `LEFT JOIN` now retracts nothing, because the watermark tells it when to give
      up. After the reveal, change 5 seconds to 6: order b is paired, since `BETWEEN` includes both ends. Undo, and put
      `SET 'table.exec.source.idle-timeout' = '8 s';` at the top: the join stops waiting for the silent orders, and order
      c comes out with a null. The point to leave with: bounds on time attributes are what let a join forget.
    zh: >-
      与上一课对比：同样是 `LEFT JOIN`，这次没有任何撤回，因为 watermark 告诉了它何时可以不再等。揭晓答案后，把 5 秒改成 6 秒：订单 b 配上了对，因为 `BETWEEN` 包含两端。撤销后在开头加上 `SET 'table.exec.source.idle-timeout' = '8 s';`：join 不再等没有动静的订单表，订单 c 补上 null 输出了。要让大家记住：有了时间属性上的界限，join 才能忘掉旧数据。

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
    FROM orders AS o
    LEFT JOIN payments AS p ON o.id = p.id
      AND p.ts BETWEEN o.ts
        AND o.ts + INTERVAL '5' SECOND;
  files:
    orders.csv: |
      id,ts,_arrival
      a,2026-03-01 12:00:01,1000
      b,2026-03-01 12:00:02,2000
      c,2026-03-01 12:00:09,9000
    payments.csv: |
      id,amount,ts,_arrival
      a,10,2026-03-01 12:00:04,4000
      b,20,2026-03-01 12:00:08,8000
      x,30,2026-03-01 12:00:13,13000
      y,40,2026-03-01 12:00:19,19000

steps:
  - at: 4500
    select: { result: 1 }
    panel: output
    text:
      en: >-
        An **interval join** bounds one table's time attribute on both sides, measured from the other's. This one takes a
        payment up to 5 s after its order, which is the band beside each order. Order a was paid after 3 s, and the pair
        came out at once.
      zh: >-
        **Interval join** 以一张表的时间属性为基准，给另一张表的时间属性同时定出上下界。这里只接受下单后 5 s 内的支付，也就是每个订单旁的色带。订单 a 在 3 s 后支付，这一对立刻就输出了。
  - at: 9500
    select: { result: 2 }
    panel: output
    text:
      en: >-
        Order b was paid after 6 s, outside its band. Once the join's watermark had passed the band, no partner could
        come. Only then did it emit b with nulls, and forget it. So this `LEFT JOIN` never retracts, and its state stays
        small.
      zh: >-
        订单 b 在 6 s 后才支付，超出了色带。Join 的 watermark 越过色带之后，它就不可能再配上对了。直到这时，join 才给 b 补上 null 输出，并把它忘掉。所以这个 `LEFT JOIN` 从不撤回，状态也不会越积越多。
  - at: 9500
    panel: output
    ask: { kind: fate, row: 3, source: 0 }
    choices: [inResults, waiting, dropped]
    text:
      en: >-
        Order c is the last order, and is never paid. Its band ends at 12:00:14. Two other payments are still to come, at
        12:00:13 and 12:00:19. Where is order c after those?
      zh: >-
        订单 c 是最后一个订单，始终没有支付，它的色带到 12:00:14 为止。后面还有两笔别的支付，分别在 12:00:13 和 12:00:19。这之后，订单 c 怎么样了？
  - at: end
    select: { row: 3, source: 0 }
    text:
      en: >-
        It is still waiting. A join's watermark is the **lesser** of its two tables' watermarks. The payments have reached
        12:00:19, but the orders hold it at 12:00:09. One silent table holds up the whole join.
      zh: >-
        它还在等。Join 的 watermark 取两张表中**较小**的那个。支付表已经到了 12:00:19，订单表却把它拖在 12:00:09。只要有一张表没有动静，整个 join 就会被拖住。

exercise:
  task:
    en: >-
      Emit the id of each order that has no payment from its own time up to 10 s later, both ends included. An alert
      cannot be taken back, so the result must only insert. This query reports every order at once, and retracts it even
      for a payment that comes too late.
    zh: >-
      如果一个订单从下单起 10 s 内（含两端）没有支付，就输出它的 id。警报发出后无法收回，所以结果里只能有插入。现在的查询一见到订单就报警，而且哪怕支付来得太晚，也会把警报撤回。
  hint:
    en: >-
      Make it an interval join, with `BETWEEN` on `p.ts`. The bounds belong in `ON`, and there must be two of them: with
      only one, it is still a regular join.
    zh: >-
      对 `p.ts` 使用 `BETWEEN`，把它变成 interval join。时间界限要写在 `ON` 里，而且上下界缺一不可：只写一个，它就还是常规 join。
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
      ts TIMESTAMP(3),
      WATERMARK FOR ts AS ts
    ) WITH (
      'connector' = 'kafka',
      'topic' = 'payments',
      'properties.bootstrap.servers' = 'kafka:9092',
      'scan.startup.mode' = 'earliest-offset',
      'format' = 'csv'
    );

    SELECT o.id
    FROM orders AS o
    LEFT JOIN payments AS p ON o.id = p.id
    WHERE p.id IS NULL;
  files:
    orders.csv: |
      id,ts,_arrival
      a,2026-03-01 12:00:01,1000
      b,2026-03-01 12:00:03,3000
      c,2026-03-01 12:00:06,6000
      d,2026-03-01 12:00:30,30000
    payments.csv: |
      id,ts,_arrival
      a,2026-03-01 12:00:05,5000
      c,2026-03-01 12:00:19,19000
      d,2026-03-01 12:00:32,32000
  solution:
    - replace: ON o.id = p.id
      with: |-
        ON o.id = p.id
          AND p.ts BETWEEN o.ts
            AND o.ts + INTERVAL '10' SECOND
  unseen:
    - files:
        orders.csv: |
          id,ts,_arrival
          e,2026-03-01 12:00:02,2000
          f,2026-03-01 12:00:04,4000
          g,2026-03-01 12:00:07,7000
          h,2026-03-01 12:00:09,9000
          i,2026-03-01 12:00:50,50000
        payments.csv: |
          id,ts,_arrival
          e,2026-03-01 12:00:02,2500
          h,2026-03-01 12:00:08,8000
          f,2026-03-01 12:00:14,14000
          g,2026-03-01 12:00:17.001,17001
          i,2026-03-01 12:00:51,51000
  compare: [table, updates]
