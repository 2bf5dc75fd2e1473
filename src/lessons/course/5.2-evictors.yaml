title:
  en: "Evictors: which rows count"
  zh: "Evictor：哪些数据参与计算"

demo:
  code: |
    import {
      CountEvictor,
      Duration,
      StreamExecutionEnvironment,
      TumblingEventTimeWindows,
      WatermarkStrategy,
    } from "tidemark";

    const env = StreamExecutionEnvironment
      .getExecutionEnvironment();
    const watermarks = WatermarkStrategy
      .forBoundedOutOfOrderness(Duration.ofSeconds(3))
      .withTimestampAssigner((sale) => sale.ts);

    env
      .readCsv("sales.csv", { bounded: false })
      .assignTimestampsAndWatermarks(watermarks)
      .map((sale) => [sale.shop, sale.amount])
      .keyBy(([shop]) => shop)
      .window(TumblingEventTimeWindows.of(
        Duration.ofSeconds(10)))
      .evictor(CountEvictor.of(2))
      .sum(1)
      .print();
    env.execute();
  files:
    sales.csv: |
      shop,ts,amount
      a,1000,10
      a,3000,20
      a,9000,30
      a,8000,40
      a,7000,50
      a,13000,60

steps:
  - at: { row: 2 }
    select: { window: 1 }
    panel: state
    text:
      en: >-
        A trigger says when a window fires. An **evictor** says which of its rows count: it removes some just before the
        result is worked out. `CountEvictor.of(2)` keeps the two rows that entered the window last.
      zh: >-
        触发器决定窗口何时触发，**evictor**（移除器）则决定哪些数据参与计算：它在计算结果之前，先把一部分数据移出窗口。`CountEvictor.of(2)` 只保留最后进入窗口的两行。
  - at: 3500
    select: { window: 1 }
    panel: state
    text:
      en: >-
        Four rows have come, and the window holds all four: an evictor acts only at a firing. That has a price. Alone,
        `sum` would keep one running total. With an evictor, Flink must store every row, as it cannot yet know which will
        stay.
      zh: >-
        已经来了四行，窗口里四行都在，因为 evictor 只在触发时才动手。这是有代价的：单用 `sum` 只需保存一个累加值；加上 evictor 后，Flink 事先不知道哪些会留下，只好把每一行都存起来。
  - at: 3500
    panel: output
    ask: { kind: results }
    choices: ["(a,70)", "(a,90)", "(a,110)", "(a,120)"]
    text:
      en: >-
        Row 6, at 13 s, will take the watermark to 9.999 s and fire the first window. What does that window print?
      zh: >-
        第 6 行（13 s）会把 watermark 推到 9.999 s，触发第一个窗口。这个窗口会输出什么？
  - at: 5500
    select: { result: 1 }
    calls: true
    text:
      en: >-
        Rows 4 and 5 entered last, so the sum is 40 + 50 = 90. Row 3 has the window's greatest timestamp, 9 s, and was
        evicted all the same: `CountEvictor` goes by arrival. Row 6 fired the window, but belongs to the next one.
      zh: >-
        最后进入窗口的是第 4、5 行，所以结果是 40 + 50 = 90。第 3 行的时间戳（9 s）在窗口里最大，照样被移除了，因为 `CountEvictor` 只看到达顺序。第 6 行虽然引起了触发，自己却属于下一个窗口。
  - at: end
    select: { row: 3 }
    text:
      en: >-
        To go by timestamps, use `TimeEvictor.of(span)`. It keeps the rows that are less than that span older than the
        window's greatest timestamp. Here a span of 2 s would keep 9 s and 8 s, but not 7 s, and give `(a,70)`.
      zh: >-
        想按时间戳取舍，就用 `TimeEvictor.of(span)`。它以窗口内最大的时间戳为准，只保留与之相差不到这个时长的数据。这里若取 2 s，会留下 9 s 和 8 s 两行，7 s 那行不留，结果是 `(a,70)`。

exercise:
  task:
    en: >-
      After each sale, print the total of that shop's sales that are less than 5 s older than its newest one, by
      timestamp. This job assumes one sale a second, so after a pause its totals are too large.
    zh: >-
      每来一笔销售，就输出该店近期的销售总额：按时间戳算，只计入与该店最新一笔相差不到 5 s 的销售。现在的作业假定每秒恰好一笔，所以中间一有停顿，总额就偏大。
  hint:
    en: >-
      A global window never ends, and this one fires at every row, so only the evictor decides what counts.
      `CountEvictor` counts rows. `TimeEvictor` takes a `Duration`.
    zh: >-
      这里用的是永不结束的全局窗口，每来一行就触发，所以哪些数据参与计算全看 evictor。`CountEvictor` 数的是行数，而 `TimeEvictor` 接受一个 `Duration`。
  code: |
    import {
      CountEvictor,
      CountTrigger,
      Duration,
      GlobalWindows,
      StreamExecutionEnvironment,
      TimeEvictor,
      WatermarkStrategy,
    } from "tidemark";

    const env = StreamExecutionEnvironment
      .getExecutionEnvironment();
    const watermarks = WatermarkStrategy
      .forMonotonousTimestamps()
      .withTimestampAssigner((sale) => sale.ts);

    env
      .readCsv("sales.csv")
      .assignTimestampsAndWatermarks(watermarks)
      .map((sale) => [sale.shop, sale.amount])
      .keyBy(([shop]) => shop)
      .window(GlobalWindows.create())
      .trigger(CountTrigger.of(1))
      .evictor(CountEvictor.of(5))
      .sum(1)
      .print();
    env.execute();
  files:
    sales.csv: |
      shop,ts,amount
      a,1000,10
      a,2000,20
      a,3000,30
      a,7000,40
      a,15000,50
      a,16000,60
  solution:
    - replace: CountEvictor.of(5)
      with: TimeEvictor.of(Duration.ofSeconds(5))
  unseen:
    - files:
        sales.csv: |
          shop,ts,amount
          b,1000,1
          b,1200,2
          b,1400,4
          c,1500,500
          b,1600,8
          b,1800,16
          b,2000,32
          b,5999,64
          b,6000,128
          c,6499,7
          c,20000,9
