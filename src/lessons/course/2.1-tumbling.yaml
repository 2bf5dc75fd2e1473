title:
  en: Tumbling windows
  zh: 滚动窗口

teaching:
  minutes: 10
  notes:
    en: >-
      Before opening the lesson, ask where the 10 s window of a first click at 3 s starts. Most will say at 3 s. After
      the question, drag row 4 left of 10 s and back, and watch the counts change. Call the watermark the windows'
      clock, and leave the rest for later. In the exercise, take a vote on +8 or −8 hours, and try both with Time set to
      Asia/Shanghai. The point to leave with: the timestamp, size and offset alone decide a record's window.
    zh: >-
      打开本课之前先问：第一次点击发生在 3 s，它所在的 10 s 窗口从几秒开始？多数人会答 3 s。揭晓答案后，把第 4 行拖到 10 s 左边再拖回来，观察计数的变化。watermark 暂且只说是窗口的时钟，细节留到后面。做练习时，请大家在 +8 和 −8 小时之间投票，再把“时间”设为 Asia/Shanghai，两种都试一遍。要让大家记住：记录属于哪个窗口，只取决于时间戳、窗口大小和偏移量。

demo:
  code: |
    import {
      Duration,
      StreamExecutionEnvironment,
      TumblingEventTimeWindows,
      WatermarkStrategy,
    } from "tidemark";

    const env = StreamExecutionEnvironment
      .getExecutionEnvironment();
    const watermarks = WatermarkStrategy
      .forMonotonousTimestamps()
      .withTimestampAssigner((row) => row.ts);

    env
      .readCsv("clicks.csv", { bounded: false })
      .assignTimestampsAndWatermarks(watermarks)
      .map((click) => [click.user, 1])
      .keyBy(([user]) => user)
      .window(TumblingEventTimeWindows.of(
        Duration.ofSeconds(10)))
      .sum(1)
      .print();
    env.execute();
  files:
    clicks.csv: |
      user,ts
      a,3000
      b,6000
      a,8000
      a,10000
      b,14000
      a,17000
      a,22000

steps:
  - at: 2500
    select: { row: 3 }
    text:
      en: >-
        To count clicks in every 10 s, cut the stream into **windows**. **Tumbling** windows have one size, with no gaps
        or overlaps. Each click's **timestamp**, `ts`, says in milliseconds when it happened, and places it from left to
        right. Below the marks, each key has a lane with its own windows.
      zh: >-
        要统计每 10 s 的点击数，就得把流切成一个个**窗口**。**滚动窗口**大小固定，首尾相接，互不重叠。每次点击的**时间戳** `ts` 是它发生的时刻（单位为毫秒），也决定了标记的左右位置。标记下方，每个 key 各占一条泳道，各有各的窗口。
  - at: 2500
    select: { window: 1 }
    text:
      en: >-
        The first click was at 3 s, but its window starts at 0 s. Windows are **aligned** to time 0, not to the data:
        they start at multiples of their size. This one is written [0 s, 10 s), which includes its start and excludes
        its end.
      zh: >-
        第一次点击发生在 3 s，它的窗口却从 0 s 开始。窗口是与时间零点**对齐**的，与数据何时出现无关：起点总是窗口大小的整数倍。这个窗口记作 [0 s, 10 s)，左闭右开，含起点而不含终点。
  - at: 2500
    panel: output
    ask: { kind: windowsOf, row: 4 }
    choices: ["[0 s, 10 s)", "[0 s, 10 s), [10 s, 20 s)", "[3 s, 13 s)", "[10 s, 20 s)"]
    text:
      en: >-
        Row 4 is another click by user a, at exactly 10 s. Which window or windows does it go into?
      zh: >-
        第 4 行又是用户 a 的点击，恰好发生在 10 s。它会进入哪个（或哪些）窗口？
  - at: 3500
    select: { result: 1 }
    panel: output
    text:
      en: >-
        Row 4 opens [10 s, 20 s). It also moves the windows' clock, the orange line called the **watermark**, to 9.999
        s: the last millisecond of the first windows. So they **fire** (▼), each emitting one result: 2 clicks for a,
        and 1 for b.
      zh: >-
        第 4 行开启了 [10 s, 20 s)。它还把窗口的时钟，也就是名为 **watermark** 的橙色线，推到了 9.999 s，这正是第一批窗口的最后一毫秒。于是这些窗口**触发**（▼），各输出一条结果：a 点击 2 次，b 点击 1 次。
  - at: end
    select: { window: 5 }
    text:
      en: >-
        Each window counts afresh, so the second ones also give 2 and 1. The dashed window is still waiting for the
        clock to reach its end. User b has no window there at all: a window exists only once a record falls in it, so no
        count of 0 is printed.
      zh: >-
        每个窗口都从头计数，所以第二批窗口的结果也是 2 和 1。虚线窗口还在等时钟走到它的终点。用户 b 在这一段没有窗口：有记录落入，窗口才会创建，所以不会输出计数为 0 的结果。
  - at: end
    panel: output
    text:
      en: >-
        A second argument of `of`, the **offset**, shifts every window. Try `Duration.ofSeconds(3)`: they start at 3 s
        and 13 s. This matters for days, because time 0 is midnight UTC on 1 January 1970. In Beijing, 8 hours ahead,
        one-day windows start at 08:00 unless you shift them.
      zh: >-
        `of` 的第二个参数是**偏移量**，能整体平移窗口。填入 `Duration.ofSeconds(3)` 试试，起点就变成了 3 s 和 13 s。按天统计时这很重要：时间零点是 UTC 1970 年 1 月 1 日 0 点，而北京时间比 UTC 快 8 小时，不加偏移，“一天”就从早上 8 点算起。

exercise:
  task:
    en: >-
      Print `(shop,total)` for each calendar day in Beijing (UTC+8), from midnight to midnight. The totals should be 30
      for 1 March and 70 for 2 March. Set **Time** to Asia/Shanghai to see where the windows start now.
    zh: >-
      请按北京时间（UTC+8）的自然日统计，从 0 点到次日 0 点，每天输出 `(shop,total)`。3 月 1 日应为 30，3 月 2 日应为 70。把**时间**设为 Asia/Shanghai，可以看到现在的窗口从几点开始。
  hint:
    en: >-
      Midnight comes 8 hours earlier in Beijing than in UTC, so the offset is negative: `Duration.ofHours(-8)`. An
      offset is fixed, and would not follow daylight saving in a zone that has it.
    zh: >-
      北京的 0 点比 UTC 的 0 点早到 8 小时，所以偏移量是负数：`Duration.ofHours(-8)`。注意偏移量是固定的，在有夏令时的时区不会自动调整。
  code: |
    import {
      Duration,
      StreamExecutionEnvironment,
      TumblingEventTimeWindows,
      WatermarkStrategy,
    } from "tidemark";

    const env = StreamExecutionEnvironment
      .getExecutionEnvironment();
    const watermarks = WatermarkStrategy
      .forMonotonousTimestamps()
      .withTimestampAssigner(
        (sale) => Date.parse(sale.time));

    env
      .readCsv("sales.csv")
      .assignTimestampsAndWatermarks(watermarks)
      .map((sale) => [sale.shop, sale.amount])
      .keyBy(([shop]) => shop)
      .window(TumblingEventTimeWindows.of(
        Duration.ofDays(1)))
      .sum(1)
      .print();
    env.execute();
  files:
    sales.csv: |
      shop,time,amount
      a,2025-03-01T07:00:00+08:00,10
      a,2025-03-01T21:00:00+08:00,20
      a,2025-03-02T02:00:00+08:00,30
      a,2025-03-02T18:00:00+08:00,40
  solution:
    - replace: Duration.ofDays(1)
      with: Duration.ofDays(1), Duration.ofHours(-8)
  unseen:
    - files:
        sales.csv: |
          shop,time,amount
          b,2025-06-09T00:00:00+08:00,1
          c,2025-06-09T12:00:00+08:00,2
          b,2025-06-09T23:59:59.999+08:00,4
          b,2025-06-10T00:00:00+08:00,8
          b,2025-06-10T17:00:00+08:00,16
          c,2025-06-12T07:00:00+08:00,32
