title:
  en: When a partition goes quiet
  zh: 分区空闲了怎么办

teaching:
  minutes: 9
  notes:
    en: >-
      Start by deleting the `withIdleness` call: nothing is printed, and there is no error. Ask the class to find the
      culprit on the timeline, then undo. After the reveal, try a timeout of 10 s: row 7 is kept, but nothing fires yet.
      Set it back to 3 s. Many think that idleness flushes windows when all the input stops, so go to the last step and
      press **Wait** to show that it does not. The point to leave with: idleness stops the waiting for one input, at the
      risk that its next rows are late.
    zh: >-
      先删掉 `withIdleness` 的调用：没有输出，也没有报错。请大家在时间线上找出是谁拖住了 watermark，然后撤销。揭晓答案后，把超时改成 10 s 试试：第 7 行保住了，但窗口暂时都不触发。再改回 3 s。常见的误解是，输入全部停下后，空闲机制会把窗口都触发掉；请在最后一步点击**等待**，让大家看到并不会。要让大家记住：空闲机制只是不再等某一路输入，风险是它之后的数据可能迟到。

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
    const topic = PartitionedSource.of("clicks.csv", {
      partitions: 2,
      partition: (click) => click.part,
      bounded: false,
    });
    const watermarks = WatermarkStrategy
      .forMonotonousTimestamps()
      .withTimestampAssigner((click) => click.ts)
      .withIdleness(Duration.ofSeconds(3));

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
      0,a,1000
      1,b,2000
      0,a,6000
      0,a,11000
      0,a,13000
      0,a,15000
      1,b,4000
      0,a,17000
      0,a,19000
      0,a,21000
      0,a,23000

steps:
  - at: 3500
    select: { window: 1 }
    text:
      en: >-
        A source keeps a watermark for each partition, and passes on the minimum. Partition 0 has reached 10.999 s, but
        partition 1 has been silent since row 2, and holds it at 1.999 s. Left like this, no window would fire, and
        there would be no error.
      zh: >-
        数据源为每个分区各维护一个 watermark，再把最小值发给下游。分区 0 已经到了 10.999 s，可分区 1 在第 2 行之后就没了动静，把 watermark 拖在 1.999 s。照这样下去，窗口都不会触发，也不会有任何报错。
  - at: 4500
    select: { result: 1 }
    text:
      en: >-
        `withIdleness` marks a partition **idle** after 3 s of silence, in processing time, and leaves it out of the
        minimum. Flink checks every 200 ms, and notices at 4.4 s. The watermark jumps to partition 0's 12.999 s, and
        both windows fire.
      zh: >-
        `withIdleness` 会把超过 3 s（按处理时间算）没有数据的分区标记为**空闲**，取最小值时不再算它。Flink 每 200 ms 检查一次，在 4.4 s 发现分区 1 空闲。Watermark 随即跳到分区 0 的 12.999 s，两个窗口都触发了。
  - at: 5500
    panel: output
    ask: { kind: fate, row: 7 }
    choices: [inResults, waiting, dropped]
    text:
      en: >-
        Partition 1 was only delayed. It comes back with row 7, at 4 s, in perfect order after its last row at 2 s. What
        becomes of row 7?
      zh: >-
        其实分区 1 只是堵了一会儿。恢复后，它送来了第 7 行（4 s），紧接着本分区的上一行（2 s），完全没有乱序。第 7 行的结局是什么？
  - at: 6500
    select: { row: 7 }
    text:
      en: >-
        It is dropped. The watermark went on to 14.999 s without partition 1, and it never moves back. That is the risk
        of idleness, so choose a timeout that is longer than any pause that a healthy partition makes.
      zh: >-
        它被丢弃了。分区 1 不在的时候，watermark 已经走到 14.999 s，而且绝不后退。这就是空闲机制的风险，所以超时时间要比正常分区可能出现的停顿更长。
  - at: end
    select: { window: 4 }
    panel: output
    text:
      en: >-
        Partition 1 goes idle again, and partition 0 fires the next window. But idleness does not move time by itself.
        Press **Wait**: both go idle, and the window from 20 s to 30 s stays open however long you wait. It needs a row
        at 30 s or later.
      zh: >-
        分区 1 再次空闲，下一个窗口靠分区 0 的数据触发了。但空闲机制本身不会推进时间。点击**等待**：两个分区都变成空闲，而 20 s 到 30 s 的窗口等多久都不会触发，必须来一条 30 s 或更晚的数据才行。

exercise:
  task:
    en: >-
      This topic has three partitions, but one has no rows today, and nothing is printed. Keep reading all three, and
      stop waiting for any that has been silent for 5 s: no sooner, and no later.
    zh: >-
      这个 topic 有三个分区，其中一个今天没有数据，结果作业什么也不输出。请继续读取全部三个分区，但某个分区连续 5 s 没有数据，就不再等它，不要提前，也不要推后。
  hint:
    en: >-
      A partition with no rows has no watermark, so the minimum never moves. Add `withIdleness` to the strategy.
    zh: >-
      没有数据的分区就没有 watermark，最小值也就永远不动。给策略加上 `withIdleness`。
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
    const topic = PartitionedSource.of("clicks.csv", {
      partitions: 3,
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
      0,a,2000
      1,b,4000
      0,a,7000
      1,b,11000
      0,a,12000
      1,b,15000
      0,a,21000
      1,b,22000
  solution:
    - replace: "click.ts);"
      with: "click.ts)\n  .withIdleness(Duration.ofSeconds(5));"
  unseen:
    - files:
        clicks.csv: |
          part,user,ts
          2,c,1000
          0,a,3000
          1,b,11000
          0,a,12000
          1,b,13000
          2,c,8000
          0,a,14000
          1,b,21000
          0,a,22000
          1,b,23000
          0,a,24000
          1,b,25000
          0,a,26000
  compare: [timing]
