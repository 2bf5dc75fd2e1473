title:
  en: How watermarks travel
  zh: Watermark 的传递

teaching:
  minutes: 8
  notes:
    en: >-
      Before the question, ask who expects row 4 to fire the window of `a`. Many will, because they picture a watermark
      for each key. After the reveal, drag row 7 left of 10 s: both results now wait for row 8. Then undo, and ask what
      would happen if the window took the greatest input instead: row 5 would be lost. The point to leave with:
      watermarks go out to all, each subtask takes the least, and so the slowest input sets the pace.
    zh: >-
      提问之前，先请认为第 4 行会触发 `a` 的窗口的同学举手。不少人会举手，因为他们以为每个 key 各有一个 watermark。揭晓答案后，把第 7 行拖到 10 s 左边，两个结果就都要等到第 8 行。撤销后再问：如果窗口取各输入的最大值会怎样？第 5 行就丢了。要让大家记住：向下游广播，在输入中取最小，所以最慢的输入决定整体的进度。

demo:
  code: |
    import {
      Duration,
      PartitionedSource,
      StreamExecutionEnvironment,
      TumblingEventTimeWindows,
      WatermarkStrategy,
    } from "tidemark";

    const env = StreamExecutionEnvironment
      .getExecutionEnvironment();
    env.setParallelism(2);
    const topic = PartitionedSource.of("clicks.csv", {
      partitions: 2,
      partition: (click) => click.part,
      bounded: false,
    });
    const watermarks = WatermarkStrategy
      .forMonotonousTimestamps()
      .withTimestampAssigner((click) => click.ts);

    env
      .fromSource(topic, watermarks, "clicks")
      .map((click) => [click.user, 1])
      .keyBy(([user]) => user)
      .window(TumblingEventTimeWindows.of(
        Duration.ofSeconds(10)))
      .sum(1)
      .print();
    env.execute();
  files:
    clicks.csv: |
      part,user,ts
      0,a,3000
      1,b,2000
      0,a,8000
      0,a,12000
      1,b,6000
      0,a,15000
      1,b,11000
      1,b,18000

steps:
  - at: 1500
    select: { row: 2 }
    text:
      en: >-
        This input is like a Kafka **topic** with two **partitions**, or separate queues. The `part` column says which
        one a row is in. Each of the two source subtasks reads one, and makes its own watermark. Subtask 0 is at 2.999
        s, and subtask 1 at 1.999 s.
      zh: >-
        这里的输入模拟 Kafka 的一个 **topic**，它有两个**分区**，也就是两条独立的队列，`part` 列表示每一行在哪个分区。数据源的两个子任务各读一个分区，各自生成 watermark：子任务 0 现在是 2.999 s，子任务 1 是 1.999 s。
  - at: 2500
    select: { window: 1 }
    text:
      en: >-
        After `keyBy`, a record goes to one subtask, but a watermark is **broadcast** to all. So each window subtask
        hears both sources, and takes the **minimum**. Its inputs are now at 7.999 s and 1.999 s, so its watermark is
        1.999 s.
      zh: >-
        经过 `keyBy`，一条记录只发给一个子任务，watermark 却会**广播**给所有下游子任务。因此每个窗口子任务都能收到两路 watermark，并取其中的**最小值**。现在两路分别是 7.999 s 和 1.999 s，所以它的 watermark 是 1.999 s。
  - at: 2500
    select: { window: 1 }
    panel: output
    ask: { kind: rowBefore, nth: 1 }
    choices: ["4", "5", "7", "8"]
    text:
      en: >-
        All the clicks of `a` come through partition 0. After which row does the window of `a` from 0 s to 10 s fire?
      zh: >-
        `a` 的点击全部来自分区 0。`a` 从 0 s 到 10 s 的窗口会在哪一行之后触发？
  - at: 6500
    select: { window: 1 }
    text:
      en: >-
        Row 4 moved only source subtask 0 past 10 s. The window had to wait for row 7 to move subtask 1 as well, though
        no click of `a` comes that way. A watermark belongs to a subtask, not to a key. The wait also let row 5 count
        for `b`.
      zh: >-
        第 4 行只让数据源的子任务 0 越过了 10 s。窗口还得等第 7 行把子任务 1 也推过去，尽管这一路从没发来过 `a` 的记录。Watermark 属于子任务，而不属于某个 key。也正因为等了，第 5 行才得以计入 `b` 的窗口。
  - at: end
    select: { row: 8 }
    text:
      en: >-
        Row 8 takes source subtask 1 to 17.999 s, so now subtask 0, at 14.999 s, holds the windows back. The same rule
        applies at every operator, and after a `union` too: event time moves at the pace of the slowest input.
      zh: >-
        第 8 行把数据源的子任务 1 推到 17.999 s，现在轮到停在 14.999 s 的子任务 0 拖住窗口了。每个算子都遵循这条规则，`union` 之后也一样：事件时间的快慢由最慢的输入决定。

exercise:
  task:
    en: >-
      Row 3 is past 10 s, but the first counts wait for row 4. Make every window fire as soon as the first click at or
      past its end has come. Keep the lower-case names, and the window's parallelism of 2.
    zh: >-
      第 3 行已经超过 10 s，第一批计数却要等到第 4 行才输出。请让每个窗口在第一条达到或超过其结束时间的点击到来后就触发。用户名仍要转成小写，窗口的并行度仍为 2。
  hint:
    en: >-
      One subtask reads the file, and deals its rows out to two `map` subtasks, so each watermark sees only half of
      them. Call `assignTimestampsAndWatermarks` straight after the source.
    zh: >-
      文件由一个子任务读取，再轮流分给两个 `map` 子任务，所以每一路 watermark 只看得到一半数据。把 `assignTimestampsAndWatermarks` 紧接在数据源之后调用。
  code: |
    import {
      Duration,
      StreamExecutionEnvironment,
      TumblingEventTimeWindows,
      WatermarkStrategy,
    } from "tidemark";

    const env = StreamExecutionEnvironment
      .getExecutionEnvironment();
    env.setParallelism(2);
    const watermarks = WatermarkStrategy
      .forMonotonousTimestamps()
      .withTimestampAssigner((click) => click.ts);

    env
      .readCsv("clicks.csv", {
        arrival: (click) => click.arrival,
        bounded: false,
      })
      .map((click) => ({
        user: click.user.toLowerCase(),
        ts: click.ts,
      }))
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
      user,ts,arrival
      A,2000,2000
      b,6000,6000
      a,11000,11000
      B,14000,14000
      a,17000,17000
      b,21000,21000
  solution:
    - replace: "  .assignTimestampsAndWatermarks(watermarks)\n"
      with: ""
    - replace: "  .map((click) => ({"
      with: "  .assignTimestampsAndWatermarks(watermarks)\n  .map((click) => ({"
  unseen:
    - files:
        clicks.csv: |
          user,ts,arrival
          c,1000,0
          B,4000,200
          C,9999,400
          a,9999,600
          b,10000,800
          A,19999,1000
          c,20000,1200
          b,26000,1400
          a,45000,1600
  compare: [afterRows, parallelism]
