title:
  en: A side output for late rows
  zh: 迟到数据的旁路输出

teaching:
  minutes: 6
  notes:
    en: >-
      Before the question, ask which rows are behind the watermark: 4, 6 and 7. Many expect all three in the side
      output. After the reveal, delete the `allowedLateness` line and watch row 4 join row 7 there. Ask what the class
      would do with these rows in production. The point to leave with: the bound waits, lateness corrects, and the side
      output keeps what is left, without changing any count.
    zh: >-
      提问之前，先请大家找出落后于 watermark 的行：第 4、6、7 行。很多人以为这三行都会进入旁路输出。揭晓答案后，删掉 `allowedLateness` 那一行，可以看到第 4 行也进了旁路输出。再问大家：在生产环境里会怎样处理这些数据？要让大家记住三道防线：乱序容忍度负责等待，允许的延迟负责修正，旁路输出接住剩下的，但不会改变任何计数。

demo:
  code: |
    import {
      Duration,
      OutputTag,
      StreamExecutionEnvironment,
      TumblingEventTimeWindows,
      WatermarkStrategy,
    } from "tidemark";

    const env = StreamExecutionEnvironment
      .getExecutionEnvironment();
    const late = new OutputTag("late");
    const watermarks = WatermarkStrategy
      .forMonotonousTimestamps()
      .withTimestampAssigner((click) => click.ts);

    const counts = env
      .readCsv("clicks.csv", { bounded: false })
      .assignTimestampsAndWatermarks(watermarks)
      .keyBy((click) => click.user)
      .window(TumblingEventTimeWindows.of(
        Duration.ofSeconds(10)))
      .allowedLateness(Duration.ofSeconds(5))
      .sideOutputLateData(late)
      .process((user, ctx, clicks, out) =>
        out.collect([user, clicks.length]));
    counts.print("counts");
    counts.getSideOutput(late).print("late");
    env.execute();
  files:
    clicks.csv: |
      user,ts
      a,2000
      a,8000
      a,12000
      a,6000
      a,16000
      a,13000
      a,9000

steps:
  - at: 2500
    select: { window: 1 }
    text:
      en: >-
        This window has fired, and will be removed when the watermark reaches 14.999 s. After that, Flink would drop its
        rows without a word. `sideOutputLateData` sends the rows that would be dropped to a **side output**: a second
        stream out of the same operator.
      zh: >-
        这个窗口已经触发，等 watermark 到达 14.999 s 就会被清除。此后再来的数据，Flink 默认会悄悄丢弃。`sideOutputLateData` 把这些本该丢弃的数据送进**旁路输出**，也就是同一个算子的另一条输出流。
  - at: 2500
    panel: output
    text:
      en: >-
        An `OutputTag` names that stream, and `getSideOutput` fetches it. Call it on the window's own result: an
        operator further down knows nothing of it. Here that is `counts`, where `process` counts the window's clicks. In
        the job graph, the window now feeds two sinks.
      zh: >-
        这条流用 `OutputTag` 命名，用 `getSideOutput` 取出。注意要在窗口算子自己的结果上调用，更下游的算子是取不到的。这里就是 `counts`，即 `process` 数出的窗口内的点击数。在作业图里，窗口后面现在接着两个 sink。
  - at: 2500
    panel: output
    ask: { kind: results, sink: late, field: ts }
    choices: ["9000", "6000, 9000", "13000, 9000", "6000, 13000, 9000"]
    text:
      en: >-
        Rows 4, 6 and 7 will all arrive behind the watermark. Which timestamps will the `late` sink print?
      zh: >-
        第 4、6、7 行到达时都落后于 watermark。`late` 这个 sink 会输出哪些时间戳？
  - at: 6500
    select: { row: 7 }
    text:
      en: >-
        Only row 7, at 9 s: row 5 had taken the watermark to 15.999 s and removed its window. Row 4 came within the
        allowed lateness, and updated the count. Row 6 was behind the watermark too, but its window, 10 s to 20 s, was
        still open.
      zh: >-
        只有第 7 行（9 s）：第 5 行已把 watermark 推到 15.999 s，它的窗口被清除了。第 4 行还在允许的延迟之内，更新了计数。第 6 行虽然也落后于 watermark，但它所在的 10 s 到 20 s 的窗口还没结束。
  - at: end
    panel: output
    text:
      en: >-
        The side output holds the click itself, and the count stays at 3. What happens next is up to you: store such
        rows to repair the totals later, or count them to learn whether your bound is too tight.
      zh: >-
        旁路输出里是原始的点击记录，计数仍然是 3。之后怎么办由你决定：可以把它们存起来，事后补算；也可以统计数量，看看乱序容忍度是不是设得太小。

exercise:
  task:
    en: >-
      Row 5 comes too late, yet the `late` sink prints nothing. Make it print every click that is too late, unchanged.
      The `busy` sink must go on printing only counts of 2 or more, which are what `filter` keeps.
    zh: >-
      第 5 行迟到了，`late` 这个 sink 却没有任何输出。请让它原样输出每一条因迟到而未能计入的点击。`busy` 这个 sink 仍然只输出 `filter` 留下的计数，即不小于 2 的。
  hint:
    en: >-
      `counts` is the result of the `filter`, which has no side output. Call `getSideOutput` on the window's result, and
      filter only what goes to `busy`.
    zh: >-
      `counts` 是 `filter` 的结果，而它没有旁路输出。请在窗口的结果上调用 `getSideOutput`，只对送往 `busy` 的数据做过滤。
  code: |
    import {
      Duration,
      OutputTag,
      StreamExecutionEnvironment,
      TumblingEventTimeWindows,
      WatermarkStrategy,
    } from "tidemark";

    const env = StreamExecutionEnvironment
      .getExecutionEnvironment();
    const late = new OutputTag("late");
    const watermarks = WatermarkStrategy
      .forMonotonousTimestamps()
      .withTimestampAssigner((click) => click.ts);

    const counts = env
      .readCsv("clicks.csv")
      .assignTimestampsAndWatermarks(watermarks)
      .keyBy((click) => click.user)
      .window(TumblingEventTimeWindows.of(
        Duration.ofSeconds(10)))
      .sideOutputLateData(late)
      .process<[string, number]>(
        (user, ctx, clicks, out) =>
          out.collect([user, clicks.length]))
      .filter(([, n]) => n >= 2);
    counts.print("busy");
    counts.getSideOutput(late).print("late");
    env.execute();
  files:
    clicks.csv: |
      user,ts
      a,1000
      b,3000
      a,6000
      a,12000
      a,8000
      a,15000
  solution:
    - replace: "\n  .filter(([, n]) => n >= 2);\ncounts.print"
      with: ";\ncounts.filter(([, n]) => n >= 2).print"
  unseen:
    - files:
        clicks.csv: |
          user,ts
          c,2000
          c,9999
          d,9999
          d,10000
          c,9999
          d,18000
          d,11000
          c,14000
          c,25000
          d,19000
          e,1000
