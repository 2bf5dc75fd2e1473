title:
  en: Backfill and alignment
  zh: 回填与 watermark 对齐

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
    });
    const plain = WatermarkStrategy
      .forMonotonousTimestamps()
      .withTimestampAssigner((click) => click.ts);
    const aligned = plain.withWatermarkAlignment(
      "clicks", Duration.ofSeconds(10));

    const strategies = { plain, aligned };
    for (const [name, watermarks]
      of Object.entries(strategies))
      env
        .fromSource(topic, watermarks, name)
        .map((click) => [click.user, 1])
        .keyBy(([user]) => user)
        .window(TumblingEventTimeWindows.of(
          Duration.ofSeconds(10)))
        .sum(1)
        .print(name);
    env.execute();
  files:
    clicks.csv: |
      part,user,ts
      0,a,1000
      1,a,5000
      0,a,2000
      1,a,15000
      0,a,3000
      1,a,25000
      0,a,4000
      1,a,35000
      0,a,4500
      1,a,45000
      0,a,11000
      0,a,22000

steps:
  - at: 5500
    operator: 2
    panel: output
    text:
      en: >-
        A **backfill** reads a topic's old rows, at about the same rate from each partition. Partition 0 was busy, so
        its first three rows reach only 3 s. Partition 1 was quiet, so its first three reach 25 s. It races ahead in
        event time.
      zh: >-
        **回填**（backfill）读的是历史数据，每个分区每秒读出的行数都差不多。分区 0 当时很忙，三行只走到 3 s；分区 1 当时很闲，三行就走到了 25 s。按事件时间看，它遥遥领先。
  - at: 5500
    operator: 2
    panel: output
    ask: { kind: rowBefore, nth: 1, sink: aligned }
    choices: ["7", "9", "11", "12"]
    text:
      en: >-
        The watermark follows the slower partition, so the first window waits until row 11. The code runs this pipeline
        twice, as `plain` and `aligned`. The second copy uses `withWatermarkAlignment` to keep the partitions close
        together. After which row does its first window fire?
      zh: >-
        Watermark 跟着较慢的分区走，所以第一个窗口要等到第 11 行才触发。代码把同样的处理写成了 `plain` 和 `aligned` 两份，后者用 `withWatermarkAlignment` 让各分区的进度保持接近。它的第一个窗口在哪一行之后触发？
  - at: 9500
    operator: 2
    panel: state
    text:
      en: >-
        After row 11 too, since the window needs partition 0 to pass 10 s. What alignment saves is state. In the plain
        copy, partition 1 keeps opening windows that cannot fire: five are open now. With a month of history, that can
        bring a job down.
      zh: >-
        同样是第 11 行之后，因为窗口得等分区 0 越过 10 s。对齐要解决的是状态问题。在没有对齐的那一份里，分区 1 不断打开无法触发的窗口，现在已经有五个。如果要回填一个月的数据，作业可能因此崩溃。
  - at: 9500
    operator: 6
    select: { row: 4, source: 4 }
    panel: state
    text:
      en: >-
        In the aligned copy, the source **pauses** a partition whose watermark is too far ahead of the slowest. The
        greatest **drift** allowed here is 10 s. Rows 6, 8 and 10 wait in the topic, and not in state, as the input's
        **aligned** tab shows. Only two windows are open.
      zh: >-
        在对齐的那一份里，某个分区的 watermark 一旦比最慢的分区超前 10 s（**最大漂移**）以上，数据源就**暂停**读取它。第 6、8、10 行留在 topic 里等待（见输入的 **aligned** 标签页），不占状态，所以只打开了两个窗口。
  - at: end
    operator: 6
    select: { result: 10 }
    panel: output
    text:
      en: >-
        The waiting rows are read as partition 0 catches up. Both copies give the same counts, and the aligned one gives
        the last few a little later. Alignment works only in `fromSource`, since only a source can stop reading.
      zh: >-
        随着分区 0 赶上来，等待的行也陆续被读取。两份的计数完全相同，只是对齐的那份最后几条稍晚一些。对齐只在 `fromSource` 中有效，因为只有数据源才能暂停读取。

exercise:
  task:
    en: >-
      This job reads two topics from their start. The shop's topic is quiet and races ahead in event time, so six
      windows are open at once. Get the same counts with no more than three open at any time.
    zh: >-
      这个作业从头读取两个 topic。门店的 topic 数据稀疏，事件时间跑得太快，导致同时打开了六个窗口。请在计数不变的前提下，让同时打开的窗口不超过三个。
  hint:
    en: >-
      Sources wait for each other only if `withWatermarkAlignment` gives them the same group. Try a drift of one window.
      **State** shows how many windows are open.
    zh: >-
      只有在 `withWatermarkAlignment` 中指定了同一个组，数据源才会互相等待。先试试把最大漂移设为一个窗口的长度。**状态**面板会显示打开了多少个窗口。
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

    function read(file: string) {
      const topic = PartitionedSource.of(file, {
        partitions: 1,
        partition: () => 0,
      });
      const watermarks = WatermarkStrategy
        .forMonotonousTimestamps()
        .withTimestampAssigner((sale) => sale.ts);
      return env.fromSource(topic, watermarks, file);
    }

    read("web.csv")
      .union(read("shop.csv"))
      .map((sale) => [sale.item, 1])
      .keyBy(([item]) => item)
      .window(TumblingEventTimeWindows.of(
        Duration.ofSeconds(10)))
      .sum(1)
      .print();
    env.execute();
  files:
    web.csv: |
      item,ts
      tea,1000
      tea,2000
      tea,4000
      tea,5000
      tea,7000
      tea,9000
    shop.csv: |
      item,ts
      tea,8000
      tea,16000
      tea,27000
      tea,35000
      tea,44000
      tea,56000
  solution:
    - replace: "sale.ts);"
      with: "sale.ts)\n    .withWatermarkAlignment(\n      \"sales\", Duration.ofSeconds(10));"
  unseen:
    - files:
        web.csv: |
          item,ts
          jam,3000
          jam,12000
          jam,24000
          jam,33000
          jam,46000
          jam,52000
          jam,65000
        shop.csv: |
          item,ts
          jam,1000
          jam,3000
          jam,4000
          jam,6000
          jam,8000
          jam,13000
          jam,15000
          jam,24000
  compare: [openWindows]
