language: sql

title:
  en: Regular joins
  zh: 常规 join

teaching:
  minutes: 8
  notes:
    en: >-
      Ask what a database would answer after each row: the join must agree every time, which is why it retracts. After
      the reveal, delete `LEFT`: there are only two changes, both `+I`, but all five rows are still in state. The point
      to leave with: a regular join is always up to date, and pays for that with state that only grows.
    zh: >-
      每到一行，就问大家数据库此时会给出什么答案：join 每次都必须与之一致，所以才需要撤回。揭晓答案后删掉 `LEFT`：只剩两条变更，都是 `+I`，但五行数据仍然全在状态里。要让大家记住：常规 join 的结果总是最新的，代价是状态只增不减。

demo:
  code: |
    CREATE TABLE orders (
      id STRING
    ) WITH (
      'connector' = 'kafka',
      'topic' = 'orders',
      'properties.bootstrap.servers' = 'kafka:9092',
      'scan.startup.mode' = 'earliest-offset',
      'format' = 'csv'
    );

    CREATE TABLE payments (
      id STRING,
      amount INT
    ) WITH (
      'connector' = 'kafka',
      'topic' = 'payments',
      'properties.bootstrap.servers' = 'kafka:9092',
      'scan.startup.mode' = 'earliest-offset',
      'format' = 'csv'
    );

    SELECT *
    FROM orders AS o
    LEFT JOIN payments AS p ON o.id = p.id;
  files:
    orders.csv: |
      id,_arrival
      a,2000
      b,3000
      c,5000
    payments.csv: |
      id,amount,_arrival
      a,10,1000
      b,20,4000

steps:
  - at: 2500
    select: { result: 1 }
    panel: output
    text:
      en: >-
        A join with no condition on time is a **regular join**. Either side may come first, so it keeps the rows of both
        in state. The payment for a, the square, came first. Its order found it there, and the pair was emitted at once. In these files, `_arrival` says when a row arrives, in ms.
      zh: >-
        没有时间条件的 join 叫作**常规 join**。哪一边都可能先到，所以两边的行都要存进状态。a 的支付（方块）先到，订单到达时在状态里找到了它，这一对立刻就输出了。文件里的 `_arrival` 表示一行在第几毫秒到达。
  - at: 2500
    panel: output
    ask: { kind: results, nth: 2 }
    choices: ["+I[b, b, 20]", "+I[b, null, null]", "+I[c, null, null]"]
    text:
      en: >-
        This is a `LEFT JOIN`. Next come order b, then its payment of 20, and then order c, which is never paid. What is the next change in the changelog?
      zh: >-
        这是一个 `LEFT JOIN`。接下来依次到达的是订单 b、它的支付（20），以及始终没有支付的订单 c。变更日志里的下一条变更是什么？
  - at: 3500
    select: { result: 2 }
    panel: output
    text:
      en: >-
        The join cannot know whether a payment will come, and has no time at which to give up. So it does not wait: order
        b is emitted at once, with nulls in place of the payment.
      zh: >-
        Join 无法知道支付会不会来，也没有一个可以放弃等待的时刻。所以它根本不等：订单 b 立刻输出，支付一方的列都是 null。
  - at: 4500
    select: { result: 3 }
    panel: output
    text:
      en: >-
        The payment makes that row wrong. The join deletes it with `-D`, and inserts the pair. An alert on "amount is
        null" would already have gone off, for an order that was paid a second later.
      zh: >-
        支付一到，那一行就不对了。Join 用 `-D` 删掉它，再插入配好的一对。如果按“金额为 null”报警，警报此时早已发出，而这个订单一秒后就付了款。
  - at: end
    panel: state
    text:
      en: >-
        All five rows are still in state, even those that found a partner, since another may come. By default they stay
        for ever. `SET 'table.exec.state.ttl' = '1 h'` has the join forget rows after an hour of processing time, and a partner that comes later misses them.
      zh: >-
        五行数据全都还在状态里，已经配上对的也不例外，因为还可能有别的行来配对。默认情况下它们永远不会被清除。`SET 'table.exec.state.ttl' = '1 h'` 让 join 在一小时（按处理时间算）后忘掉它们，之后才来的行就配不上了。

exercise:
  task:
    en: >-
      A café uses its ticket numbers again, but never within 30 s of their last order or payment. A payment arrives
      within 10 s of its order, before or after. This join also pairs new rows with old ones. Make it forget rows in time
      to prevent that, and lose no true pair.
    zh: >-
      一家咖啡馆会重复使用取餐号，但距这个号上一次下单或支付至少隔 30 s。支付与订单到达的时间相差不超过 10 s，谁先谁后都有可能。现在的 join 会把新的行和旧的行也配在一起。请让它及时忘掉旧行，同时不漏掉真正的配对。
  hint:
    en: >-
      Put `SET 'table.exec.state.ttl'` before the query, with a time to live such as `'20 s'`. It must be longer than a
      partner can take, and shorter than the pause before a number is used again.
    zh: >-
      在查询前面加上 `SET 'table.exec.state.ttl'`，并给出存活时间，例如 `'20 s'`。它要比等待配对的最长时间更长，又比号码被再次使用的间隔更短。
  code: |
    CREATE TABLE orders (
      ticket INT,
      drink STRING
    ) WITH (
      'connector' = 'kafka',
      'topic' = 'orders',
      'properties.bootstrap.servers' = 'kafka:9092',
      'scan.startup.mode' = 'earliest-offset',
      'format' = 'csv'
    );

    CREATE TABLE payments (
      ticket INT,
      amount INT
    ) WITH (
      'connector' = 'kafka',
      'topic' = 'payments',
      'properties.bootstrap.servers' = 'kafka:9092',
      'scan.startup.mode' = 'earliest-offset',
      'format' = 'csv'
    );

    SELECT o.drink, p.amount
    FROM orders AS o
    JOIN payments AS p ON o.ticket = p.ticket;
  files:
    orders.csv: |
      ticket,drink,_arrival
      1,tea,0
      2,latte,3000
      1,mocha,50000
    payments.csv: |
      ticket,amount,_arrival
      1,3,2000
      2,5,7000
      1,6,53000
  solution:
    - replace: SELECT o.drink
      with: |-
        SET 'table.exec.state.ttl' = '20 s';

        SELECT o.drink
  unseen:
    - files:
        orders.csv: |
          ticket,drink,_arrival
          7,juice,0
          8,cocoa,11900
          7,water,40000
          8,soda,43000
        payments.csv: |
          ticket,amount,_arrival
          8,4,2000
          7,2,9900
          7,1,41000
          8,9,42000
  compare: [table]
