title:
  en: Ticks and the end of input
  zh: 周期性 watermark 与输入结束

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
      .forMonotonousTimestamps()
      .withTimestampAssigner((click) => click.ts);

    env
      .readCsv("clicks.csv", {
        arrival: (click) => click.arrival,
      })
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
      a,2000,100
      a,12000,250
      a,4000,300
      a,15000,500
      a,17000,700

steps:
  - at: 200
    select: { watermark: 1 }
    text:
      en: >-
        The built-in strategies are **periodic**. They note each record's timestamp, but send a watermark only at a
        **tick** of the clock, every 200 ms by default. Row 1 arrived at 100 ms, and its watermark, 1.999 s, followed at
        200 ms.
      zh: >-
        内置的策略都是**周期性**的：每条记录的时间戳它都会记下，但每隔一个**周期**才发出一次 watermark，默认是 200 ms。第 1 行在 100 ms 到达，对应的 watermark（1.999 s）到 200 ms 才发出。
  - at: { row: 2 }
    panel: output
    ask: { kind: results, nth: 1 }
    choices: ["(a,1)", "(a,2)", "(a,3)"]
    text:
      en: >-
        This strategy allows no disorder, and row 2 is already at 12 s. Look at when the next rows arrive. What will the
        window from 0 s to 10 s print?
      zh: >-
        这个策略不容忍任何乱序，而第 2 行已经到了 12 s。看看后面几行的到达时间：0 s 到 10 s 的窗口会输出什么？
  - at: 400
    select: { result: 1 }
    text:
      en: >-
        Row 3 counts. Rows 2 and 3 both came between the ticks at 200 ms and 400 ms, so it met a watermark of only
        1.999 s. The window fired at 400 ms, with two clicks. A file that is read in one burst can hide lateness in this
        way.
      zh: >-
        第 3 行被计入了。第 2、3 行都在 200 ms 到 400 ms 这一个周期内到达，所以第 3 行到达时 watermark 还是 1.999 s。窗口在 400 ms 触发，结果是两次点击。一口气读完的文件，就可能这样把迟到问题掩盖掉。
  - at: 400
    select: { row: 3 }
    text:
      en: >-
        Set **Watermarks** to **after each record**, and row 3 is dropped. Then set it back. In Flink, a strategy's
        **generator** does this by emitting in `onEvent` rather than `onPeriodicEmit`. Time then moves at once, but
        there may be as many watermarks to process as records.
      zh: >-
        把 **Watermark** 切换为**每条记录之后**，第 3 行就被丢弃了，看完请切换回来。在 Flink 里，做法是让策略中的**生成器**在 `onEvent` 而不是 `onPeriodicEmit` 中发出 watermark。这样时间立刻推进，但要处理的 watermark 可能和记录一样多。
  - at: end
    select: { result: 2 }
    text:
      en: >-
        No row reached 20 s, yet the second window fired. When its input ends, a source sends a **final watermark**, the
        greatest possible, which fires every waiting event-time window. Live input never ends: set **Input** to **stays
        open**, and `(a,3)` disappears.
      zh: >-
        没有哪一行到达 20 s，第二个窗口却触发了。这是因为输入结束时，数据源会发出取值最大的**最终 watermark**，触发所有还在等待的事件时间窗口。线上的实时输入不会结束：把**输入**设为**保持打开**，`(a,3)` 就不见了。

exercise:
  task:
    en: >-
      This generator emits only at ticks, so a fast replay counts row 3, which a slow one drops. Change the code to send
      a watermark after every record, 1 ms behind the greatest timestamp. It should print `(a,1)` and `(a,2)` at any
      pace.
    zh: >-
      这个生成器只会周期性地发出 watermark，所以第 3 行在慢速重放时被丢弃，快速重放时却被计入。请修改代码，在每条记录之后都发出 watermark，比最大时间戳落后 1 ms。无论快慢，都应输出 `(a,1)` 和 `(a,2)`。
  hint:
    en: >-
      `onEvent` is called for every record, and is given an `output` too. Emit the watermark there, after updating
      `max`.
    zh: >-
      `onEvent` 对每条记录都会调用一次，它同样有 `output` 参数。更新 `max` 之后，就在那里发出 watermark。
  code: |
    import {
      Duration,
      StreamExecutionEnvironment,
      TumblingEventTimeWindows,
      Watermark,
      WatermarkStrategy,
    } from "tidemark";

    const env = StreamExecutionEnvironment
      .getExecutionEnvironment();
    const watermarks = WatermarkStrategy
      .forGenerator(() => {
        let max = -Infinity;
        return {
          onEvent(click, ts, output) {
            max = Math.max(max, ts);
          },
          onPeriodicEmit(output) {
            const mark = new Watermark(max - 1);
            output.emitWatermark(mark);
          },
        };
      })
      .withTimestampAssigner((click) => click.ts);

    env
      .readCsv("clicks.csv", {
        arrival: (click) => click.arrival,
      })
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
      a,3000,10
      a,11000,20
      a,7000,30
      a,14000,40
  solution:
    - replace: "      },\n      onPeriodicEmit(output) {\n"
      with: ""
    - replace: "    };\n"
      with: "      onPeriodicEmit() {},\n    };\n"
  unseen:
    - files:
        clicks.csv: |
          user,ts,arrival
          b,1000,0
          b,9999,0
          c,9999,0
          b,10000,0
          c,5000,0
          c,18000,1000
          b,12000,1000
          b,25000,2000
          c,19000,3000
