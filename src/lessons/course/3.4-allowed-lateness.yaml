title:
  en: Allowed lateness
  zh: 允许的延迟

teaching:
  minutes: 10
  notes:
    en: >-
      Before the question, ask whether row 6 can count, nearly 10 s behind the watermark with a lateness of 5 s. Most
      say no: they measure from the row, not from the window's end. After the reveal, drag row 8 above row 7 to get
      `(a,5)`. Then ask what a sink that adds up every result would report. The point to leave with: out-of-orderness
      delays the first answer, while lateness keeps state so as to correct it.
    zh: >-
      提问之前先问大家：允许的延迟是 5 s，第 6 行却落后 watermark 将近 10 s，还能计入吗？多数人会说不能，因为他们从这条记录算起，而不是从窗口的结束时间算起。揭晓答案后，把第 8 行拖到第 7 行上方，就会多出 `(a,5)`。再问：如果 sink 把每个结果都累加起来，会得到多少？要让大家记住：乱序容忍度推迟的是第一个结果，允许的延迟则是多保留一会儿状态，以便修正结果。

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
      .allowedLateness(Duration.ofSeconds(5))
      .sum(1)
      .print();
    env.execute();
  files:
    clicks.csv: |
      user,ts
      a,2000
      a,7000
      a,12000
      a,8000
      a,16000
      a,4000
      a,17000
      a,9000

steps:
  - at: 2500
    select: { window: 1 }
    text:
      en: >-
        Row 3 took the watermark to 9.999 s, and the window fired `(a,2)` as usual. But it is not removed.
        `allowedLateness` sets the **allowed lateness**, which keeps its state while the watermark travels 5 s more, to
        14.999 s: the hatched strip.
      zh: >-
        第 3 行把 watermark 推到 9.999 s，窗口照常触发，输出 `(a,2)`，但它没有被清除。`allowedLateness` 设置了**允许的延迟**：窗口的状态会一直保留，直到 watermark 再前进 5 s，到达 14.999 s，也就是图中的斜纹区域。
  - at: 3500
    select: { row: 4 }
    text:
      en: >-
        Row 4, at 8 s, is late: its window has already fired. The window is still there, so the row is added, and the
        window fires again at once. `(a,3)` is the whole new count, not just the extra click.
      zh: >-
        第 4 行（8 s）迟到了：它的窗口已经触发过。不过窗口还在，于是这一行被加进去，窗口立即再次触发。`(a,3)` 是更新后的完整计数，而不只是新增的那一次点击。
  - at: 3500
    panel: output
    ask: { kind: results }
    choices: ["(a,2), (a,3)", "(a,2), (a,3), (a,4)", "(a,2), (a,3), (a,5)", "(a,2), (a,3), (a,4), (a,5)"]
    text:
      en: >-
        Rows 6 and 8 belong in this window too. Follow the watermark, 2 s and 1 ms behind the greatest timestamp. What
        will the whole output be?
      zh: >-
        第 6、8 行也属于这个窗口。Watermark 比最大时间戳落后 2 s 再加 1 ms，请顺着它往下推：最终的全部输出是什么？
  - at: end
    select: { row: 8 }
    text:
      en: >-
        Row 6 met a watermark of 13.999 s, so it gave `(a,4)`, old as it was. Row 7 took the watermark to 14.999 s,
        which removed the window, and row 8 was dropped. Lateness is measured from the window's end, not from the row.
      zh: >-
        第 6 行到达时 watermark 是 13.999 s，所以它虽然很旧，仍然得到了 `(a,4)`。第 7 行把 watermark 推到 14.999 s，窗口被清除，第 8 行就被丢弃了。允许的延迟从窗口的结束时间算起，而不是从记录的时间戳算起。
  - at: end
    panel: output
    text:
      en: >-
        One window gave three results, and each replaces the last. Added up, they make 9 clicks instead of 4. So a
        **sink**, the operator that writes results out, should overwrite by key and window. That, and keeping state for
        longer, is the price of an early answer that gets corrected.
      zh: >-
        一个窗口输出了三个结果，后一个取代前一个。下游要是把它们相加，4 次点击就成了 9 次，所以 **sink**（负责写出结果的算子）应当按 key 和窗口覆盖写入。想先出结果、再作修正，代价就是要处理这些更新，还要把状态保留得更久。

exercise:
  task:
    en: >-
      This job holds every count back for 7 s to catch a few stragglers. Print a window's count as soon as a click
      stamped 2 s or more past its end has come. Then print a correction for each straggler, until one stamped 7 s or
      more past its end has come.
    zh: >-
      为了等少数掉队的点击，这个作业让每个计数都多等 7 s。请改成：只要有点击的时间戳达到“窗口结束时间 + 2 s”，就输出计数；此后每来一条掉队的点击就输出一次修正，直到有点击的时间戳达到“窗口结束时间 + 7 s”为止。
  hint:
    en: >-
      Split the 7 s in two. The bound of `forBoundedOutOfOrderness` decides the first firing, and `allowedLateness` adds
      to it.
    zh: >-
      把 7 s 拆成两段：`forBoundedOutOfOrderness` 的乱序容忍度决定第一次触发，`allowedLateness` 在此基础上再往后延。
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
      .forBoundedOutOfOrderness(Duration.ofSeconds(7))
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
      a,3000
      a,11000
      a,8000
      a,12000
      a,6000
      a,15000
      a,9000
      a,17000
      a,5000
  solution:
    - replace: "ofSeconds(7)"
      with: "ofSeconds(2)"
    - replace: "  .sum(1)"
      with: "  .allowedLateness(Duration.ofSeconds(5))\n  .sum(1)"
  unseen:
    - files:
        clicks.csv: |
          user,ts
          b,1000
          b,11999
          b,9999
          b,12000
          c,4000
          c,16999
          b,2000
          c,17000
          b,3000
          b,22000
          c,19000
  compare: [afterRows]
