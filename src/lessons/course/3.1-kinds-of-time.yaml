title:
  en: Three kinds of time
  zh: 三种时间

teaching:
  minutes: 9
  notes:
    en: >-
      Ask which count a shop would want on its invoice. After the reveal, change the `arrival` of row 3 to 8000: only
      the processing-time counts move. Ask when processing time is good enough: a live gauge of load, say. Many think
      that assigning timestamps puts the whole job on event time, but each window chooses its own clock. The point to
      leave with: event time describes what happened, and processing time describes how this run went.
    zh: >-
      先问大家：如果按点击量结算，该用哪一种计数？揭晓答案后，把第 3 行的 `arrival` 改成 8000，只有处理时间的计数会变。再问：什么场合用处理时间就够了？比如实时的负载监控。很多人以为只要提取了时间戳，整个作业就用上了事件时间，其实用哪个时钟由每个窗口自己决定。要让大家记住：事件时间反映事情本身，处理时间反映这一次运行的快慢。

demo:
  code: |
    import {
      Duration,
      StreamExecutionEnvironment,
      TumblingEventTimeWindows,
      TumblingProcessingTimeWindows,
      WatermarkStrategy,
    } from "tidemark";

    const env = StreamExecutionEnvironment
      .getExecutionEnvironment();
    const size = Duration.ofSeconds(10);
    const watermarks = WatermarkStrategy
      .forMonotonousTimestamps()
      .withTimestampAssigner((click) => click.ts);

    const clicks = env
      .readCsv("clicks.csv", {
        arrival: (click) => click.arrival,
        bounded: false,
      })
      .assignTimestampsAndWatermarks(watermarks)
      .map((click) => [click.user, 1])
      .keyBy(([user]) => user);
    clicks
      .window(TumblingEventTimeWindows.of(size))
      .sum(1)
      .print("event");
    clicks
      .window(TumblingProcessingTimeWindows.of(size))
      .sum(1)
      .print("processing");
    env.execute();
  files:
    clicks.csv: |
      user,ts,arrival
      a,1000,2000
      a,4000,5000
      a,7000,11000
      a,9000,12000
      a,13000,14000
      a,21000,22000

steps:
  - at: { row: 3 }
    operator: 3
    select: { row: 3 }
    text:
      en: >-
        Row 3 was clicked at 7 s, but the phone was in a tunnel, and it reached Flink at 11 s. **Event time** is when it
        happened. It travels in the record, here as `ts`, so this event-time window puts row 3 in 0 s to 10 s.
      zh: >-
        第 3 行的点击发生在 7 s，可手机当时在隧道里，11 s 才传到 Flink。**事件时间**是事情发生的时刻，它写在记录里，这里就是 `ts`。所以这个事件时间窗口把第 3 行归入 0 s 到 10 s。
  - at: { row: 3 }
    operator: 5
    select: { result: 1 }
    text:
      en: >-
        **Processing time** is the machine's clock when an operator handles a record: here, its `arrival`. The job's
        second window uses that, and ignores `ts`. It closed 0 s to 10 s by the clock, with just two clicks, before row
        3 came.
      zh: >-
        **处理时间**是算子处理这条记录时机器上的时间，这里就等于 `arrival`。作业的第二个窗口用的是处理时间，完全不看 `ts`。时钟一到点，0 s 到 10 s 的窗口就关闭了：第 3 行还没到，只统计到两次点击。
  - at: { row: 3 }
    operator: 5
    panel: output
    ask: { kind: results, sink: processing, nth: 2 }
    choices: ["(a,1)", "(a,2)", "(a,3)", "(a,5)"]
    text:
      en: >-
        Look at both time columns of the rows. What will the processing-time window from 10 s to 20 s print?
      zh: >-
        对照输入里的两列时间想一想：10 s 到 20 s 的处理时间窗口会输出什么？
  - at: 20500
    operator: 5
    select: { result: 3 }
    text:
      en: >-
        Rows 3, 4 and 5 arrived between 10 s and 20 s, so it prints `(a,3)`, though only row 5 happened then. Processing
        time never waits for a slow record. But replay the same rows faster or slower, and the counts change.
      zh: >-
        第 3、4、5 行都在 10 s 到 20 s 之间到达，所以输出 `(a,3)`，尽管真正发生在这段时间的只有第 5 行。处理时间从不等待慢到的记录，但同样的数据重放得快一点或慢一点，计数就会变。
  - at: end
    operator: 3
    panel: output
    text:
      en: >-
        By event time the counts are 4 and 1, which is what really happened, tunnel or no tunnel. The price is waiting:
        the first count came out at 14 s, when row 5 showed that event time had passed 10 s. The next lesson is about
        that wait.
      zh: >-
        按事件时间统计，结果是 4 和 1，这才是实际情况，有没有隧道都一样。代价是要等：直到 14 s 第 5 行到达，表明事件时间已过 10 s，第一个计数才输出。下一课就讲该等多久。
  - at: end
    operator: 5
    select: { row: 3 }
    panel: output
    text:
      en: >-
        **Ingestion time** lies between the two: the **source**, the operator that reads the input, stamps each record:
        11 s for row 3. Delays inside the job then change nothing, but the tunnel still does. Flink 2 has no
        `TimeCharacteristic` switch for it: read the clock in `withTimestampAssigner`.
      zh: >-
        **摄取时间**介于两者之间：记录进入 Flink 时，由读取输入的算子（**数据源**）打上时间戳，第 3 行就是 11 s。此后作业内部再慢也不影响结果，但隧道里的耽搁仍有影响。Flink 2 已移除旧的 `TimeCharacteristic` 开关，需要摄取时间时，在 `withTimestampAssigner` 里读取时钟即可。

exercise:
  task:
    en: >-
      This file is replayed quickly, and the job prints nothing. Count each user's clicks in 10 s windows by when they
      happened, so that the pace of the replay makes no difference.
    zh: >-
      这个文件重放得很快，作业什么也没输出。请按点击发生的时间，用 10 s 的窗口统计每个用户的点击数，使结果与重放的快慢无关。
  hint:
    en: >-
      The records have timestamps, but this window does not look at them, and the file ends before its clock reaches
      10 s. Use `TumblingEventTimeWindows`.
    zh: >-
      记录已经有时间戳了，但这个窗口根本不看它，而且时钟还没走到 10 s，文件就读完了。改用 `TumblingEventTimeWindows`。
  code: |
    import {
      Duration,
      StreamExecutionEnvironment,
      TumblingEventTimeWindows,
      TumblingProcessingTimeWindows,
      WatermarkStrategy,
    } from "tidemark";

    const env = StreamExecutionEnvironment
      .getExecutionEnvironment();
    const watermarks = WatermarkStrategy
      .forMonotonousTimestamps()
      .withTimestampAssigner((click) => click.ts);

    env
      .readCsv("clicks.csv", {
        arrival: (click) => click.arrival,
      })
      .assignTimestampsAndWatermarks(watermarks)
      .map((click) => [click.user, 1])
      .keyBy(([user]) => user)
      .window(TumblingProcessingTimeWindows.of(
        Duration.ofSeconds(10)))
      .sum(1)
      .print();
    env.execute();
  files:
    clicks.csv: |
      user,ts,arrival
      a,1000,500
      b,4000,1000
      a,8000,1500
      a,12000,2000
      b,15000,2500
      b,19000,3000
  solution:
    - replace: "TumblingProcessingTimeWindows.of"
      with: "TumblingEventTimeWindows.of"
  unseen:
    - files:
        clicks.csv: |
          user,ts,arrival
          c,0,3000
          c,9999,12000
          d,9999,13000
          c,10000,14000
          d,19999,31000
          c,20000,32000
          c,35000,36000
