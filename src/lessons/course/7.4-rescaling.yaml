title:
  en: Rescaling
  zh: 调整并行度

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
    env.enableCheckpointing(10000);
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
      .uid("clicks")
      .map((click) => [click.user, 1])
      .keyBy(([user]) => user)
      .window(TumblingEventTimeWindows.of(
        Duration.ofSeconds(10)))
      .sum(1)
      .uid("counts")
      .print();
    env.execute();
  files:
    clicks.csv: |
      part,user,ts
      0,a,1000
      1,b,2000
      0,a,4000
      1,b,5000
      0,a,7000
      1,b,11000
      0,a,12000
  settings:
    savepoint: { at: 3500, parallelism: 3 }

steps:
  - at: 3300
    panel: state
    text:
      en: >-
        Two subtasks read a topic with two partitions, and two count the clicks. So far a and b have two each. Traffic
        is growing, and we want a parallelism of 3 without losing those counts.
      zh: >-
        两个子任务读取一个有两个分区的 topic，另有两个子任务统计点击数。到目前为止，a 和 b 各有两次点击。流量在增长，我们想把并行度调到 3，又不想丢掉这些计数。
  - at: 3500
    panel: output
    ask: { kind: results }
    choices:
      - (a,1)
      - (a,3), (b,2)
      - (a,5), (b,4)
      - nothing
    text:
      en: >-
        We stop the job with a **savepoint**, a checkpoint that is taken on request, and resume it at parallelism 3.
        Rows 6 and 7 take both partitions past 10 s. The input stays open. What is printed?
      zh: >-
        我们用**保存点**（savepoint，即手动触发的检查点）停止作业，再以并行度 3 恢复。第 6、7 行会让两个分区都越过 10 s，输入保持打开。会输出什么？
  - at: 4500
    panel: state
    text:
      en: >-
        The counts are safe. The savepoint knows each operator by its `uid`, and every key's state has gone to the
        subtask that now gets that key's rows. Row 5 takes a to 3.
      zh: >-
        计数没有丢。保存点靠 `uid` 认出每个算子，每个 key 的状态都交给了现在负责这个 key 的子任务。第 5 行把 a 的计数加到了 3。
  - at: end
    select: { window: 1 }
    text:
      en: >-
        But nothing fires. The two partitions were dealt out to three subtasks of the source, and one got none. It never
        sends a watermark, and a window takes the minimum of its inputs, so its watermark stays at −∞. The job runs on
        with no error, and no results.
      zh: >-
        可是没有窗口触发。两个分区被分给了数据源的三个子任务，有一个子任务没分到。它永远不会发出 watermark，而窗口取的是各路输入的最小值，所以窗口的 watermark 一直停在 −∞。作业照常运行，没有报错，也没有结果。
  - at: end
    panel: recovery
    text:
      en: >-
        **Recovery** lists the savepoint's offsets and windows. Further down, it shows that keys move in bundles, called
        **key groups**, whose number is fixed when the job first starts. In that panel, set **Resume at parallelism** to
        1. No subtask lacks a partition now, and the windows fire with all their clicks.
      zh: >-
        **恢复**面板列出了保存点里的偏移量和窗口。往下滚动可以看到，key 是按 **key group** 成组迁移的，组数在作业首次启动时就定下了。在这个面板里把**恢复时的并行度**改成 1：不再有子任务分不到分区，窗口带着全部点击触发了。

exercise:
  task:
    en: >-
      This job prints nothing once it is resumed at parallelism 3. Make each window fire as soon as both partitions have
      passed its end, with no timeout to wait for. The window must still run at whatever parallelism the job is resumed
      at.
    zh: >-
      这个作业以并行度 3 恢复后，就什么也不输出了。请让每个窗口在两个分区都越过它的结束时间时立即触发，不必等待超时。无论作业以多大的并行度恢复，窗口都要按这个并行度运行。
  hint:
    en: >-
      A new parallelism is only the job's default, and an operator that calls `setParallelism` keeps its own. Give the
      source no more subtasks than the topic has partitions.
    zh: >-
      新的并行度只是作业的默认值，调用了 `setParallelism` 的算子会保持自己的设置。别让数据源的子任务比 topic 的分区还多。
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
    const topic = PartitionedSource.of("orders.csv", {
      partitions: 2,
      partition: (order) => order.part,
      bounded: false,
    });
    const watermarks = WatermarkStrategy
      .forMonotonousTimestamps()
      .withTimestampAssigner((order) => order.ts);

    env
      .fromSource(topic, watermarks, "orders")
      .uid("orders")
      .map((order) => [order.user, order.amount])
      .keyBy(([user]) => user)
      .window(TumblingEventTimeWindows.of(
        Duration.ofSeconds(10)))
      .sum(1)
      .uid("totals")
      .print();
    env.execute();
  files:
    orders.csv: |
      part,user,ts,amount
      0,a,2000,10
      1,b,3000,20
      0,c,6000,5
      1,a,8000,30
      0,b,11000,15
      1,c,13000,25
      0,a,21000,40
      1,b,22000,35
  settings:
    savepoint: { at: 2500, parallelism: 3 }
  solution:
    - replace: '.uid("orders")'
      with: ".uid(\"orders\")\n  .setParallelism(2)"
  unseen:
    - files:
        orders.csv: |
          part,user,ts,amount
          0,d,1000,1
          1,e,2000,2
          0,f,9000,4
          0,d,11000,8
          1,e,12000,16
          0,f,14000,32
          0,d,21000,64
          0,e,22000,128
          0,f,23000,256
          1,d,15000,512
          1,e,24000,3
      settings:
        savepoint: { at: 2900, parallelism: 5 }
    - files:
        orders.csv: |
          part,user,ts,amount
          1,g,4000,7
          0,h,5000,9
          1,h,12000,11
          0,g,13000,13
          1,g,16000,17
          0,h,25000,19
          1,g,26000,23
      settings:
        savepoint: { at: 4500, parallelism: 1 }
  compare: [promptness, parallelism]
