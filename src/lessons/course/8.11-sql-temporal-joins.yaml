language: sql

title:
  en: Temporal joins
  zh: 时态 join

teaching:
  minutes: 10
  notes:
    en: >-
      Before the question, point out that 8 is the newest rate that Flink has when order b arrives. After the reveal,
      delete `FOR SYSTEM_TIME AS OF o.ts`: it becomes a regular join, and every new rate rewrites the old orders, until
      all three have a rate of 6. Undo, and put `SET 'table.exec.source.idle-timeout' = '2 s';` at the top: order c is no longer stuck, but order b gets the stale rate of 8. The point to leave with: a temporal join gives the same answer whenever it runs, and
      pays for that by waiting for both watermarks.
    zh: >-
      提问之前先指出：订单 b 到达时，Flink 手里最新的汇率是 8。揭晓答案后删掉 `FOR SYSTEM_TIME AS OF o.ts`：它变成常规 join，每个新汇率都会改写旧订单，最后三个订单的汇率都是 6。撤销后在开头加上 `SET 'table.exec.source.idle-timeout' = '2 s';`：订单 c 不再卡住，但订单 b 拿到的是过时的汇率 8。要让大家记住：时态 join 无论何时运行，答案都一样，代价是要等两边的 watermark。

demo:
  code: |
    CREATE TABLE orders (
      id STRING,
      currency STRING,
      ts TIMESTAMP(3),
      WATERMARK FOR ts AS ts
    ) WITH (
      'connector' = 'kafka',
      'topic' = 'orders',
      'properties.bootstrap.servers' = 'kafka:9092',
      'scan.startup.mode' = 'earliest-offset',
      'format' = 'csv'
    );

    CREATE TABLE rates (
      currency STRING,
      rate INT,
      ts TIMESTAMP(3),
      WATERMARK FOR ts AS ts,
      PRIMARY KEY (currency) NOT ENFORCED
    ) WITH (
      'connector' = 'upsert-kafka',
      'topic' = 'rates',
      'properties.bootstrap.servers' = 'kafka:9092',
      'key.format' = 'csv',
      'value.format' = 'csv'
    );

    SELECT o.id, r.rate
    FROM orders AS o
    JOIN rates FOR SYSTEM_TIME AS OF o.ts AS r
      ON o.currency = r.currency;
  files:
    orders.csv: |
      id,currency,ts,_arrival
      a,EUR,2026-03-01 12:00:03,3000
      b,EUR,2026-03-01 12:00:10,10000
      c,EUR,2026-03-01 12:00:17,17000
    rates.csv: |
      currency,rate,ts,_arrival
      EUR,7,2026-03-01 12:00:01,1000
      EUR,8,2026-03-01 12:00:05,5000
      EUR,9,2026-03-01 12:00:08,12000
      EUR,6,2026-03-01 12:00:14,14000

steps:
  - at: 5500
    select: { row: 2, source: 1 }
    panel: output
    text:
      en: >-
        The table `rates` has a primary key and a time attribute, which makes it a **versioned table**. Each row is a
        version of its key, and is valid until the next one. The bars show that the euro's rate was 7, and is 8 from
        12:00:05.
      zh: >-
        表 `rates` 有主键，也有时间属性，这样的表叫作**版本表**。每一行是它那个 key 的一个版本，在下一个版本之前一直有效。从图中的横条可以看到，欧元的汇率先是 7，从 12:00:05 起是 8。
  - at: 10500
    select: { result: 1 }
    panel: output
    text:
      en: >-
        `FOR SYSTEM_TIME AS OF o.ts` makes a **temporal join**: each order gets the version that was valid at the order's
        own time. Order a got 7, and no later rate will change that.
      zh: >-
        `FOR SYSTEM_TIME AS OF o.ts` 表示**时态 join**（temporal join）：每个订单取的是下单那一刻有效的版本。订单 a 得到 7，之后的汇率都不会改变它。
  - at: 10500
    panel: output
    ask: { kind: results, nth: 2, field: rate }
    choices: ["6", "7", "8", "9"]
    text:
      en: >-
        Order b, placed at 12:00:10, has just arrived. Two rates are still on their way: 9 from 12:00:08, and 6 from
        12:00:14. Which rate does order b get?
      zh: >-
        12:00:10 下单的订单 b 刚刚到达。还有两个汇率在路上：从 12:00:08 起是 9，从 12:00:14 起是 6。订单 b 得到哪个汇率？
  - at: 14500
    select: { result: 2 }
    text:
      en: >-
        Order b waited until the watermarks of both tables had reached 12:00:10, so the delayed rate of 9 came in time. It
        was the rate of 6 that ended the wait, by moving the watermark of `rates`.
      zh: >-
        订单 b 一直等到两张表的 watermark 都到达 12:00:10，所以路上耽搁的汇率 9 还来得及。结束这次等待的是汇率 6，因为它推进了 `rates` 的 watermark。
  - at: end
    select: { row: 3, source: 0 }
    text:
      en: >-
        Order c is stuck until another rate comes, so a table that seldom changes holds up the whole join. A **lookup
        join** does not wait for watermarks. It joins a database's table as of a `PROCTIME()` column, and takes whatever
        is there at that moment, so a rerun can give other answers.
      zh: >-
        订单 c 卡住了，要等下一个汇率到来。可见一张很少变化的表会拖住整个 join。**Lookup join** 则不等 watermark：它按 `PROCTIME()` 列去查数据库里的表，当时查到什么就用什么，所以重跑一遍，答案可能不同。

exercise:
  task:
    en: >-
      Bill each order at the price that its item had when it was ordered, and never change a bill. Emit the order's id
      and that price, which is null if the item had none yet. In this query, a new price rewrites the old bills.
    zh: >-
      请按下单那一刻的商品价格给每个订单计费，账单一旦开出就不再改变。输出订单的 id 和这个价格；如果当时商品还没有价格，就输出 null。现在的查询里，新价格会改写旧账单。
  hint:
    en: >-
      `prices` is already a versioned table. Put `FOR SYSTEM_TIME AS OF` and the order's time attribute between its name
      and its alias. Keep the `LEFT`.
    zh: >-
      `prices` 已经是版本表了。在表名和别名之间写上 `FOR SYSTEM_TIME AS OF` 和订单的时间属性。`LEFT` 要保留。
  code: |
    CREATE TABLE orders (
      id STRING,
      item STRING,
      ts TIMESTAMP(3),
      WATERMARK FOR ts AS ts
    ) WITH (
      'connector' = 'kafka',
      'topic' = 'orders',
      'properties.bootstrap.servers' = 'kafka:9092',
      'scan.startup.mode' = 'earliest-offset',
      'format' = 'csv'
    );

    CREATE TABLE prices (
      item STRING,
      price INT,
      ts TIMESTAMP(3),
      WATERMARK FOR ts AS ts,
      PRIMARY KEY (item) NOT ENFORCED
    ) WITH (
      'connector' = 'upsert-kafka',
      'topic' = 'prices',
      'properties.bootstrap.servers' = 'kafka:9092',
      'key.format' = 'csv',
      'value.format' = 'csv'
    );

    SELECT o.id, p.price
    FROM orders AS o
    LEFT JOIN prices AS p
      ON o.item = p.item;
  files:
    orders.csv: |
      id,item,ts,_arrival
      a,tea,2026-03-01 12:00:03,3000
      b,tea,2026-03-01 12:00:08,8000
    prices.csv: |
      item,price,ts,_arrival
      tea,3,2026-03-01 12:00:01,1000
      tea,4,2026-03-01 12:00:06,6000
      tea,5,2026-03-01 12:00:11,11000
  solution:
    - replace: prices AS p
      with: prices FOR SYSTEM_TIME AS OF o.ts AS p
  unseen:
    - files:
        orders.csv: |
          id,item,ts,_arrival
          c,jam,2026-03-01 12:00:02,2000
          d,bun,2026-03-01 12:00:05,5000
          e,jam,2026-03-01 12:00:07,7000
          f,bun,2026-03-01 12:00:09,16000
        prices.csv: |
          item,price,ts,_arrival
          bun,2,2026-03-01 12:00:01,1000
          jam,6,2026-03-01 12:00:04,4000
          bun,3,2026-03-01 12:00:05,8000
          jam,7,2026-03-01 12:00:06,9000
          bun,4,2026-03-01 12:00:12,12000
  compare: [table, updates]
