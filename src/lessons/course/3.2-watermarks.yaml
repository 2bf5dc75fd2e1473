title:
  en: Watermarks and disorder
  zh: Watermark 与乱序

teaching:
  minutes: 12
  notes:
    en: >-
      Before the question, ask who expects row 5 to fire the window. Most will, because it is the first past 10 s. After
      the reveal, drag row 7 from 13 s to 12 s: the window waits for row 9, and row 8 now counts. Undo, and raise the
      bound to 4 s: the same happens. The point to leave with: the bound is a guess, and each second of it delays every
      result by a second.
    zh: >-
      提问之前，先请认为第 5 行会触发窗口的同学举手。多数人会举手，因为它是第一条超过 10 s 的数据。揭晓答案后，把第 7 行从 13 s 拖到 12 s：窗口要等到第 9 行才触发，第 8 行也就计入了。撤销后把乱序容忍度改成 4 s，效果相同。要让大家记住：乱序容忍度只是一种估计，它每多一秒，所有结果就晚一秒。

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
      .forBoundedOutOfOrderness(Duration.ofSeconds(3))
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
      a,7000
      a,5000
      a,9000
      a,11000
      a,8000
      a,13000
      a,6000
      a,15000

steps:
  - at: { row: 3 }
    select: { row: 3 }
    text:
      en: >-
        Clicks do not arrive in the order in which they happened. Row 3 happened at 5 s, but came after the click at
        7 s. So when can a window be sure that it has all its rows? It never can. It needs an estimate.
      zh: >-
        点击并不按发生的顺序到达。第 3 行发生在 5 s，却排在 7 s 的点击之后。那么窗口何时才能确定数据已经到齐？永远无法确定，只能靠估计。
  - at: 3500
    select: { watermark: 3 }
    text:
      en: >-
        The **watermark**, the orange staircase, is that estimate: "I expect nothing more at or before this time".
        `forBoundedOutOfOrderness` keeps it behind the greatest timestamp so far by a **bound** on the disorder, here 3
        s, and 1 ms more. It never moves back.
      zh: >-
        **Watermark**（水位线，图中橙色的阶梯）就是这个估计，意思是“此刻及之前的数据应该不会再来了”。`forBoundedOutOfOrderness` 用目前最大的时间戳减去**乱序容忍度**（这里是 3 s），再减 1 ms，就得到它。Watermark 从不后退。
  - at: 3500
    select: { window: 1 }
    panel: output
    ask: { kind: rowBefore, nth: 1 }
    choices: ["5", "6", "7", "9"]
    text:
      en: >-
        The window from 0 s to 10 s fires when the watermark reaches 9.999 s. Look at the rows still to come. After which
        one does it fire?
      zh: >-
        Watermark 到达 9.999 s 时，0 s 到 10 s 的窗口就会触发。看看还没到达的几行：窗口在哪一行之后触发？
  - at: 6500
    select: { result: 1 }
    text:
      en: >-
        Row 5, at 11 s, took the watermark only to 7.999 s, which left time for row 6 to be counted. Row 7, at 13 s, took
        it to 9.999 s, and the window fired with five clicks.
      zh: >-
        第 5 行（11 s）只把 watermark 推到 7.999 s，所以第 6 行还来得及计入。第 7 行（13 s）把 watermark 推到 9.999 s，窗口随即触发，结果是五次点击。
  - at: end
    select: { row: 8 }
    text:
      en: >-
        Row 8 came 7 s out of order, which is more than the estimate allowed for. Its window had fired and was gone, so
        it was **late**, and was dropped without a word. A larger bound loses fewer rows, and makes every result wait
        longer.
      zh: >-
        第 8 行乱序达 7 s，超出了估计的范围。它的窗口已经触发并被清除，它**迟到**了，于是被悄悄丢弃。乱序容忍度越大，丢的数据越少，但每个结果都要等得更久。

exercise:
  task:
    en: >-
      Clicks from this site can come up to 4 s out of order, and some are lost. Allow for exactly that much disorder, so
      that every click counts and no result waits longer than it must.
    zh: >-
      这个网站的点击最多会乱序 4 s，现在有一些被丢弃了。请恰好容忍这么多乱序，既让每次点击都计入，又不让结果多等。
  hint:
    en: >-
      `forMonotonousTimestamps` allows for no disorder at all. Use `forBoundedOutOfOrderness`, with the bound that the
      task names.
    zh: >-
      `forMonotonousTimestamps` 完全不容忍乱序。改用 `forBoundedOutOfOrderness`，并填入题目给出的乱序程度。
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
      .withTimestampAssigner((click) => click.ts);

    env
      .readCsv("clicks.csv")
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
      a,11000
      a,8000
      a,13000
      a,9000
      a,14000
      a,17000
      a,22000
  solution:
    - replace: .forMonotonousTimestamps()
      with: .forBoundedOutOfOrderness(Duration.ofSeconds(4))
  unseen:
    - files:
        clicks.csv: |
          user,ts
          b,1000
          b,13999
          c,9999
          b,14000
          c,15000
          c,23500
          b,19500
          b,24000
          c,26000
  compare: [afterRows]
