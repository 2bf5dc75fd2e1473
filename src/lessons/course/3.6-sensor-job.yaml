title:
  en: The whole life of a window
  zh: 一个窗口的一生

demo:
  code: |
    import {
      BoundedOutOfOrdernessTimestampExtractor,
      OutputTag,
      StreamExecutionEnvironment,
      Time,
    } from "tidemark";

    type Reading = [string, number, number];
    class ReadingTime extends
      BoundedOutOfOrdernessTimestampExtractor<Reading>
    {
      extractTimestamp([, ts]: Reading) {
        return ts * 1000;
      }
    }

    const env = StreamExecutionEnvironment
      .getExecutionEnvironment();
    const late = new OutputTag<Reading>("late");
    const coldest = env
      .readCsv("sensor.csv", { bounded: false })
      .map((r): Reading => [r.id, r.ts, r.temp])
      .assignTimestampsAndWatermarks(
        new ReadingTime(Time.seconds(1)))
      .keyBy(([id]) => id)
      .timeWindow(Time.seconds(10), Time.seconds(3))
      .allowedLateness(Time.minutes(1))
      .sideOutputLateData(late)
      .minBy(2);
    coldest.print("out");
    coldest.getSideOutput(late).print("late");
    env.execute();
  files:
    sensor.csv: |
      id,ts,temp
      s1,38,35.8
      s1,40,33.1
      s1,41,36.7
      s1,39,30.5
      s1,101,37.2
      s1,38,29.9
      s1,110,36.3
      s1,38,27.7

steps:
  - at: 500
    select: { window: 3 }
    text:
      en: >-
        The classic job: a sensor's coldest reading in 10 s, every 3 s. Its `ts` is in seconds, hence `* 1000`. A window
        is **created** by its first row. Row 1, at 38 s, creates three, which end at 40 s, 43 s and 46 s. Follow the one
        from 30 s to 40 s.
      zh: >-
        这是一道经典例题：每隔 3 s，求传感器在 10 s 内温度最低的读数。`ts` 的单位是秒，所以要 `* 1000`。窗口在第一条数据到来时才**创建**。第 1 行（38 s）创建了三个窗口，分别在 40 s、43 s 和 46 s 结束。我们跟踪 30 s 到 40 s 的这一个。
  - at: 2500
    select: { result: 1 }
    text:
      en: >-
        Row 3 takes the watermark to 40 s, and the window **fires** with 35.8. This old extractor subtracts just its
        1 s, with no extra 1 ms. Many courses teach this spelling, but Flink 2 has dropped `Time` and `timeWindow`:
        write `Duration`, `SlidingEventTimeWindows` and a `WatermarkStrategy`.
      zh: >-
        第 3 行把 watermark 推到 40 s，窗口**触发**，最低温度是 35.8。这个旧式提取器只减 1 s，不再多减 1 ms。很多教程仍用这套写法，但 Flink 2 已移除 `Time` 和 `timeWindow`，现在应使用 `Duration`、`SlidingEventTimeWindows` 和 `WatermarkStrategy`。
  - at: 3500
    select: { result: 2 }
    text:
      en: >-
        The window is kept for a minute of allowed lateness, until the watermark reaches 99.999 s. Row 4, at 39 s, comes
        within that, so the window **updates** its result to 30.5. The row's three other windows have not fired yet, and
        take it quietly.
      zh: >-
        允许的延迟是一分钟，所以窗口会保留到 watermark 到达 99.999 s。第 4 行（39 s）在此之前到达，窗口便把结果**更新**为 30.5。这一行所属的另外三个窗口还没触发，只是把它收下，暂不输出。
  - at: 4500
    panel: output
    ask: { kind: fate, row: 6 }
    choices: [inResults, sideOutput, dropped, waiting]
    text:
      en: >-
        Row 5 takes the watermark to 100 s, and our window **expires**: its state is deleted. Next comes row 6, at 38 s
        like row 1. What becomes of it?
      zh: >-
        第 5 行把 watermark 推到 100 s，我们跟踪的窗口**过期**了，状态被清除。接下来是第 6 行，和第 1 行一样是 38 s。它的结局是什么？
  - at: 5500
    select: { row: 6 }
    text:
      en: >-
        It missed our window, but those that end at 43 s and 46 s are kept until 102.999 s and 105.999 s. Both fire
        again with 29.9. A row that any window takes stays out of the side output, so nothing tells you that our
        window's 30.5 is now wrong.
      zh: >-
        它错过了我们的窗口，但在 43 s 和 46 s 结束的两个窗口要保留到 102.999 s 和 105.999 s，于是都再次触发，输出 29.9。只要还有一个窗口接收，记录就不会进入旁路输出，所以没有任何输出会提醒你：那个窗口的 30.5 已经不对了。
  - at: end
    select: { row: 8 }
    text:
      en: >-
        Row 7 takes the watermark to 109 s, and those two expire as well. Row 8, at 38 s again, has no window left, and
        goes to `late`. Rows 1, 6 and 8 have the same timestamp: their fates differ only by the watermark that each one
        met.
      zh: >-
        第 7 行把 watermark 推到 109 s，那两个窗口也过期了。第 8 行还是 38 s，却已没有窗口可去，于是进入 `late`。第 1、6、8 行的时间戳相同，结局不同，差别只在于各自到达时 watermark 走到了哪里。

exercise:
  task:
    en: >-
      These readings are from January 2019 and span 86 seconds, but no window ever fires. Make the job print its results
      and its one late reading. Keep the windows, the 1 s bound and the minute of lateness as they are.
    zh: >-
      这些读数来自 2019 年 1 月，前后跨越 86 秒，却没有一个窗口触发。请让作业输出各窗口的结果，以及那一条迟到的读数。窗口、1 s 的乱序容忍度和允许的延迟（一分钟）都保持不变。
  hint:
    en: >-
      Flink's timestamps are in milliseconds, and `ts` is in seconds, so the whole file seems to last 86 ms. Look at
      `extractTimestamp`.
    zh: >-
      Flink 的时间戳以毫秒为单位，而 `ts` 的单位是秒，所以整个文件看上去只有 86 ms。看看 `extractTimestamp`。
  code: |
    import {
      BoundedOutOfOrdernessTimestampExtractor,
      OutputTag,
      StreamExecutionEnvironment,
      Time,
    } from "tidemark";

    type Reading = [string, number, number];
    class ReadingTime extends
      BoundedOutOfOrdernessTimestampExtractor<Reading>
    {
      extractTimestamp([, ts]: Reading) {
        return ts;
      }
    }

    const env = StreamExecutionEnvironment
      .getExecutionEnvironment();
    const late = new OutputTag<Reading>("late");
    const coldest = env
      .readCsv("sensor.csv", { bounded: false })
      .map((r): Reading => [r.id, r.ts, r.temp])
      .assignTimestampsAndWatermarks(
        new ReadingTime(Time.seconds(1)))
      .keyBy(([id]) => id)
      .timeWindow(Time.seconds(10), Time.seconds(3))
      .allowedLateness(Time.minutes(1))
      .sideOutputLateData(late)
      .minBy(2);
    const brief = ([id, , temp]: Reading) =>
      [id, temp];
    coldest.map(brief).print("out");
    coldest
      .getSideOutput(late)
      .map(brief)
      .print("late");
    env.execute();
  files:
    sensor.csv: |
      id,ts,temp
      s1,1547718200,35.8
      s1,1547718203,36.7
      s1,1547718201,30.5
      s1,1547718286,38.1
      s1,1547718204,27.7
  solution:
    - replace: "return ts;"
      with: "return ts * 1000;"
  unseen:
    - files:
        sensor.csv: |
          id,ts,temp
          s2,1547718199,15.4
          s2,1547718202,16.1
          s2,1547718201,14.9
          s3,1547718203,6.7
          s2,1547718200,14.2
          s2,1547718262,17.5
          s2,1547718199,13.8
          s3,1547718263,7.1
          s2,1547718200,13.1
          s3,1547718290,7.4
          s2,1547718201,12.6
  compare: [windows]
