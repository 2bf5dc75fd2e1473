title:
  en: One bad timestamp
  zh: 一个错误的时间戳

teaching:
  minutes: 6
  notes:
    en: >-
      Ask first whose counts a wrong clock on the phone of `b` can spoil. Most say only those of `b`. After the reveal,
      drag row 3 back to 6 s and watch every row recover. Undo, and ask whether a larger bound would help: the next bad
      clock may be a year ahead. The point to leave with: the watermark trusts the greatest timestamp that it has seen,
      so check timestamps before it sees them.
    zh: >-
      先问大家：`b` 的手机时钟不准，会影响谁的计数？多数人会说只影响 `b`。揭晓答案后，把第 3 行拖回 6 s，所有数据都恢复正常。撤销后再问：加大乱序容忍度有用吗？下一个出错的时钟也许快了一年。要让大家记住：watermark 无条件相信它见过的最大时间戳，所以要在它看到之前先做校验。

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
      .forBoundedOutOfOrderness(Duration.ofSeconds(2))
      .withTimestampAssigner((click) => click.ts);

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
      a,2000
      a,5000
      b,90000
      a,7000
      a,9000
      a,12000
      a,16000
      a,22000

steps:
  - at: { row: 3 }
    select: { row: 3 }
    text:
      en: >-
        The clicks of `a` come in perfect order. But the phone of `b` has a wrong clock: row 3 really happened at about
        6 s, and says 90 s. Flink cannot tell. To the watermark strategy, it is simply the greatest timestamp so far.
      zh: >-
        `a` 的点击完全按顺序到达。但 `b` 的手机时钟不准：第 3 行实际发生在 6 s 左右，时间戳却是 90 s。Flink 无从分辨，在 watermark 策略看来，这就是目前最大的时间戳。
  - at: { row: 3 }
    panel: output
    ask: { kind: results }
    choices: ["(a,2)", "(a,2), (a,2)", "(a,4), (a,2)", "(a,2), (b,1)"]
    text:
      en: >-
        Five more good clicks of `a` follow, and the input stays open. What will the job print in all?
      zh: >-
        后面还有 `a` 的五次正常点击，输入一直保持打开。作业总共会输出什么？
  - at: 2500
    select: { result: 1 }
    text:
      en: >-
        Just `(a,2)`. Row 3 threw the watermark to 87.999 s, and all keys share it. The first window of `a` fired at
        once, with two of its four clicks. The bad row's own window, from 90 s to 100 s, is still waiting.
      zh: >-
        只有 `(a,2)`。第 3 行一下子把 watermark 推到 87.999 s，而 watermark 是所有 key 共用的。`a` 的第一个窗口立即触发，四次点击只统计到两次。那条错误记录自己的窗口（90 s 到 100 s）倒还在等待。
  - at: end
    select: { account: dropped }
    text:
      en: >-
        The watermark never moves back, so all five good rows were dropped. Even their windows that had never opened
        count as over. The loss goes on until real clicks reach 80 s. Had the clock been a year ahead, it would go on
        for a year.
      zh: >-
        Watermark 从不后退，所以五条正常数据全被丢弃，连还没创建过的窗口也被当作已经结束。要等真实的点击走到 80 s，才不再丢数据。假如那个时钟快了一年，就要丢上一年。
  - at: end
    select: { watermark: 3 }
    text:
      en: >-
        A larger bound is no cure, since a clock can be wrong by any amount. Check each timestamp against a clock that
        you trust, such as the time when your server received the row. Filter out the impossible ones **before**
        `assignTimestampsAndWatermarks` sees them.
      zh: >-
        加大乱序容忍度解决不了问题，因为时钟错多少都有可能。应当拿可信的时钟来校验时间戳，比如服务器收到这条数据的时间，并在 `assignTimestampsAndWatermarks` **之前**把不可能的数据过滤掉。

exercise:
  task:
    en: >-
      This job filters out clicks stamped more than 5 s after their `arrival`, yet good clicks are still lost. Leave out
      just those bad clicks, and count all the rest. It should print `(a,4)` and `(a,2)`.
    zh: >-
      这个作业已经过滤掉时间戳比 `arrival` 超前不止 5 s 的点击，可正常的点击还是丢了。请只排除这些错误的点击，其余全部计入。应输出 `(a,4)` 和 `(a,2)`。
  hint:
    en: >-
      A `filter` removes records, but lets watermarks through. By the time that it sees row 3, the strategy has seen it
      too. Change their order.
    zh: >-
      `filter` 只过滤记录，watermark 照样通过。它看到第 3 行时，watermark 策略早已看过了。调换两者的顺序。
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
      .forBoundedOutOfOrderness(Duration.ofSeconds(2))
      .withTimestampAssigner((click) => click.ts);

    env
      .readCsv("clicks.csv", {
        arrival: (click) => click.arrival,
        bounded: false,
      })
      .assignTimestampsAndWatermarks(watermarks)
      .filter((c) => c.ts <= c.arrival + 5000)
      .map((click) => [click.user, 1])
      .keyBy(([user]) => user)
      .window(TumblingEventTimeWindows.of(
        Duration.ofSeconds(10)))
      .sum(1)
      .print();
    env.execute();
  files:
    clicks.csv: |
      user,ts,arrival
      a,2000,3000
      a,5000,6000
      b,90000,7000
      a,7000,8000
      a,9000,10000
      a,12000,13000
      a,16000,17000
      a,22000,23000
  solution:
    - replace: ".assignTimestampsAndWatermarks(watermarks)\n  .filter((c) => c.ts <= c.arrival + 5000)"
      with: ".filter((c) => c.ts <= c.arrival + 5000)\n  .assignTimestampsAndWatermarks(watermarks)"
  unseen:
    - files:
        clicks.csv: |
          user,ts,arrival
          b,1000,2000
          a,8000,3000
          a,9001,4000
          c,20000,5000
          b,7000,8000
          b,11000,11000
          c,9500,11500
          a,86400000,12000
          c,15000,16000
          b,22000,23000
    - files:
        clicks.csv: |
          user,ts,arrival
          a,95000,96000
          b,98000,99000
          c,500000,100000
          a,104000,105000
          b,112000,113000
