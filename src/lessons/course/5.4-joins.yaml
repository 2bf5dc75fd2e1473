title:
  en: Window joins and interval joins
  zh: 窗口 join 与 interval join

demo:
  code: |
    import {
      Duration,
      StreamExecutionEnvironment,
      TumblingEventTimeWindows,
      WatermarkStrategy,
    } from "tidemark";

    type Event = { id: string; ts: number };

    const env = StreamExecutionEnvironment
      .getExecutionEnvironment();
    const watermarks = WatermarkStrategy
      .forMonotonousTimestamps<Event>()
      .withTimestampAssigner((e) => e.ts);
    const read = (file: string) => env
      .readCsv<Event>(file, { arrival: (e) => e.ts })
      .assignTimestampsAndWatermarks(watermarks);
    const id = (e: Event) => e.id;
    const orders = read("orders.csv");
    const payments = read("payments.csv");

    orders.keyBy(id)
      .intervalJoin(payments.keyBy(id))
      .between(Duration.ZERO, Duration.ofSeconds(5))
      .process((order, paid, ctx, out) =>
        out.collect([order.id, paid.ts - order.ts]))
      .print("interval");

    orders.join(payments).where(id).equalTo(id)
      .window(TumblingEventTimeWindows.of(
        Duration.ofSeconds(10)))
      .apply((order, paid) =>
        [order.id, paid.ts - order.ts])
      .print("window");
    env.execute();
  files:
    orders.csv: |
      id,ts
      a,1000
      b,9000
      c,12000
    payments.csv: |
      id,ts
      a,4000
      b,11000
      c,19000

steps:
  - at: 4500
    operator: 4
    select: { result: 1 }
    text:
      en: >-
        A **join** pairs rows of two streams that share a key. Streams may never end, so it needs a limit in time. This
        **interval join** takes payments from 0 s to 5 s after their order, both ends included. Order a was paid after
        3 s, and `(a,3000)` came out at once.
      zh: >-
        **Join** 把两条流中 key 相同的数据配成对。流可能永不结束，所以必须限定时间范围。这个 **interval join** 只接受下单后 0 s 到 5 s 内的支付，含两端。订单 a 在 3 s 后支付，`(a,3000)` 立刻就输出了。
  - at: 4500
    operator: 6
    select: { window: 1 }
    text:
      en: >-
        The same rows also go to a **window join**. It pairs rows that share a key and a window, here a tumbling one of
        10 s. It holds both rows of a, but prints nothing until the window fires.
      zh: >-
        同样的数据还送进了一个**窗口 join**。它把 key 相同、又落在同一个窗口里的数据配对，这里用的是 10 s 的滚动窗口。a 的两行都已到齐，但要等窗口触发才会输出。
  - at: 4500
    operator: 6
    panel: output
    ask: { kind: results, sink: window }
    choices:
      - (a,3000), (b,2000)
      - (a,3000), (c,7000)
      - (a,3000), (b,2000), (c,7000)
    text:
      en: >-
        Order b is placed at 9 s and paid at 11 s. Order c is placed at 12 s and paid at 19 s. What does the **window**
        join print in the whole run?
      zh: >-
        订单 b 在 9 s 下单、11 s 支付；订单 c 在 12 s 下单、19 s 支付。**窗口** join 总共会输出哪些结果？
  - at: end
    operator: 6
    select: { row: 2, source: 0 }
    text:
      en: >-
        The rows of b are only 2 s apart, but the boundary at 10 s runs between them. Neither found a partner in its
        window, so neither gave a result. Those of c are 7 s apart, yet share the window from 10 s to 20 s.
      zh: >-
        b 的两行只差 2 s，却被 10 s 处的窗口边界隔开了。它们在各自的窗口里都找不到另一半，也就没有结果。c 的两行相差 7 s，反倒同在 10 s 到 20 s 的窗口里，配对成功。
  - at: end
    operator: 4
    select: { result: 2 }
    panel: output
    text:
      en: >-
        The interval join measures from each order's own timestamp, so it paired b and left out c. Use it for "within 5 s
        of each other", and a window join for "in the same period". In both, a row with no partner gives nothing.
      zh: >-
        Interval join 从每个订单自己的时间戳算起，所以配上了 b，没有配上 c。需求是“相隔不超过 5 s”就用它，是“在同一个时间段内”就用窗口 join。两种 join 里，配不上对的数据都不会输出。

exercise:
  task:
    en: >-
      Pair each purchase with every ad that its user saw from 5 s before it up to the same instant, both ends included.
      Print the user and the gap in ms, as now. This job misses one such pair, and prints an ad seen after the purchase.
    zh: >-
      请把每次购买，与该用户在购买前 5 s 到购买那一刻（含两端）看过的每条广告配对，照旧输出用户和相隔的毫秒数。现在的作业漏掉了一对，还把购买之后才看的广告算了进来。
  hint:
    en: >-
      No window size will do. Key both streams and use `intervalJoin`, then `between` and `process`. The bounds count
      from the first stream's row, so to look back from a purchase, start at `Duration.ofSeconds(-5)`.
    zh: >-
      窗口大小怎么调都不行。先把两条流按 key 分区，再依次调用 `intervalJoin`、`between` 和 `process`。上下界是相对第一条流的数据而言的，所以要从购买往前看，下界就是 `Duration.ofSeconds(-5)`。
  code: |
    import {
      Duration,
      StreamExecutionEnvironment,
      TumblingEventTimeWindows,
      WatermarkStrategy,
    } from "tidemark";

    type Event = { user: string; ts: number };

    const env = StreamExecutionEnvironment
      .getExecutionEnvironment();
    const watermarks = WatermarkStrategy
      .forMonotonousTimestamps<Event>()
      .withTimestampAssigner((e) => e.ts);
    const read = (file: string) => env
      .readCsv<Event>(file, { arrival: (e) => e.ts })
      .assignTimestampsAndWatermarks(watermarks);
    const user = (e: Event) => e.user;
    const buys = read("buys.csv");
    const ads = read("ads.csv");

    buys.join(ads).where(user).equalTo(user)
      .window(TumblingEventTimeWindows.of(
        Duration.ofSeconds(5)))
      .apply((buy, ad) => [buy.user, buy.ts - ad.ts])
      .print();
    env.execute();
  files:
    buys.csv: |
      user,ts
      a,4000
      b,11000
      c,16000
    ads.csv: |
      user,ts
      a,1000
      b,9000
      c,18000
  solution:
    - replace: |-
        buys.join(ads).where(user).equalTo(user)
          .window(TumblingEventTimeWindows.of(
            Duration.ofSeconds(5)))
          .apply((buy, ad) => [buy.user, buy.ts - ad.ts])
      with: |-
        buys.keyBy(user)
          .intervalJoin(ads.keyBy(user))
          .between(Duration.ofSeconds(-5), Duration.ZERO)
          .process((buy, ad, ctx, out) =>
            out.collect([buy.user, buy.ts - ad.ts]))
  unseen:
    - files:
        buys.csv: |
          user,ts
          d,12000
          d,14000
          e,31000
          f,61000
        ads.csv: |
          user,ts
          d,6999
          d,7000
          e,11000
          d,12000
          d,12001
          e,28000
          f,58000
          f,61001
