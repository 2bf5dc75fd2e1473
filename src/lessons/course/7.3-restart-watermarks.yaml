title:
  en: What a restart does to watermarks
  zh: 重启对 watermark 的影响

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
    env.enableCheckpointing(3000);
    const watermarks = WatermarkStrategy
      .forMonotonousTimestamps()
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
      a,11000
      a,13000
      a,4000
      a,15000
      a,17000
  settings: { failAt: [4500] }

steps:
  - at: 3500
    select: { result: 1 }
    text:
      en: >-
        Row 3 took the watermark past 10 s. The first window fired with two clicks, and was removed. The checkpoint
        came after that, so it holds only the second window.
      zh: >-
        第 3 行把 watermark 推过了 10 s，第一个窗口随即触发，结果是两次点击，然后被清除。检查点是在这之后做的，所以里面只有第二个窗口。
  - at: 4300
    select: { row: 5 }
    text:
      en: >-
        Row 5, at 4 s, belongs to the window that is gone. The watermark stands at 12.999 s, so the row is late, and is
        dropped.
      zh: >-
        第 5 行（4 s）属于那个已被清除的窗口。此时 watermark 是 12.999 s，所以这一行迟到了，被丢弃。
  - at: 4500
    panel: output
    ask: { kind: results }
    choices:
      - (a,2)
      - (a,2), (a,1)
      - (a,2), (a,2)
      - (a,2), (a,3)
    text:
      en: >-
        Now the job fails. It goes back to the checkpoint, and reads on from row 5. No row reaches 20 s, and the input
        stays open. What will have been printed by the end?
      zh: >-
        现在作业发生故障，回到检查点，从第 5 行接着读。后面没有哪一行达到 20 s，输入保持打开。到运行结束时，一共会输出什么？
  - at: 5500
    select: { row: 5 }
    text:
      en: >-
        A checkpoint does not hold the watermark. After a restart it **starts over** from −∞, and until the next one
        comes, no row is late. So this time row 5 counts. Flink has no memory of the first window, and opens it anew.
      zh: >-
        检查点里没有 watermark。重启之后，它从 −∞ **重新开始**，在下一个 watermark 到来之前，哪一行都不算迟到。所以这一次第 5 行被计入了。Flink 已经不记得第一个窗口，于是又把它建了出来。
  - at: end
    select: { result: 2 }
    panel: output
    text:
      en: >-
        The next watermark fires that window again, with only row 5 in it. This is a new result and not a replayed one,
        so a transactional sink commits both results. A sink that writes by key and window does worse: it replaces the 2
        with a 1.
      zh: >-
        下一个 watermark 让这个窗口再次触发，而里面只有第 5 行。这是一条新结果，不是重放出来的，所以事务型 sink 会把两条都提交。按 key 和窗口写入的 sink 更糟：它会用 1 覆盖掉 2。

exercise:
  task:
    en: >-
      This job prints `(user,end,count)` for a transactional sink, which hides replayed results. But after the restart,
      a late row opens a window again, and it reports a second count. Drop such second reports, and keep the first.
      Leave the watermarks and checkpoints as they are.
    zh: >-
      这个作业把 `(user,end,count)` 写给事务型 sink，重放的结果不会重复提交。可是重启之后，一条迟到的记录重新打开了某个窗口，让它又报告了一个计数。请丢掉这种多出来的报告，保留第一次的。Watermark 和检查点的设置保持不变。
  hint:
    en: >-
      The watermark is lost, but keyed state is not. Keep the end of the last window that a user reported in
      `ctx.globalState()`, which outlives each window. Report only a window that ends later.
    zh: >-
      Watermark 会丢，keyed state 不会。`ctx.globalState()` 不随窗口清除，用它记下每个用户最近报告的窗口的结束时间，只报告结束得更晚的窗口。
  code: |
    import {
      Duration,
      StreamExecutionEnvironment,
      TumblingEventTimeWindows,
      ValueStateDescriptor,
      WatermarkStrategy,
    } from "tidemark";

    const env = StreamExecutionEnvironment
      .getExecutionEnvironment();
    env.enableCheckpointing(3000);
    const watermarks = WatermarkStrategy
      .forMonotonousTimestamps()
      .withTimestampAssigner((click) => click.ts);

    env
      .readCsv("clicks.csv")
      .assignTimestampsAndWatermarks(watermarks)
      .keyBy((click) => click.user)
      .window(TumblingEventTimeWindows.of(
        Duration.ofSeconds(10)))
      .process((user, ctx, clicks, out) => {
        const end = ctx.window().getEnd();
        out.collect([user, end, clicks.length]);
      })
      .print();
    env.execute();
  files:
    clicks.csv: |
      user,ts
      a,1000
      a,6000
      a,12000
      a,14000
      a,8000
      a,16000
      a,21000
  settings: { failAt: [4500] }
  solution:
    - replace: "const end = ctx.window().getEnd();"
      with: |-
        const end = ctx.window().getEnd();
            const last = ctx.globalState().getState(
              new ValueStateDescriptor<number>("last"));
            if (end <= (last.value() ?? 0)) return;
            last.update(end);
  unseen:
    - files:
        clicks.csv: |
          user,ts
          b,1000
          c,3000
          b,8000
          b,12000
          c,15000
          b,21000
          b,23000
          b,5000
          c,17000
          c,26000
          b,31000
      settings: { failAt: [8500] }
    - files:
        clicks.csv: |
          user,ts
          d,2000
          e,4000
          d,7000
          d,13000
          e,9000
          e,16000
          d,18000
          d,15000
          e,22000
          d,24000
          e,31000
      settings: { failAt: [4500, 8500] }
  compare: [committed, checkpoints]
