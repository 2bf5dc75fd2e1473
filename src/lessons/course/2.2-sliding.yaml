title:
  en: Sliding windows
  zh: 滑动窗口

teaching:
  minutes: 7
  notes:
    en: >-
      Before opening the lesson, ask how many windows one click is in. Many think that there is one window that moves
      along; point to the separate bars in the lane. After the question, drag row 3 left of 10 s and see which counts
      change. Undo, then set the slide to 2 s, and to 10 s, which gives tumbling windows. The point to leave with: the
      size says how far back each result looks, and the slide how often one comes.
    zh: >-
      打开本课之前先问：一次点击属于几个窗口？不少人以为只有一个窗口在往前移，可以指给大家看泳道里一个个独立的窗口。揭晓答案后，把第 3 行拖到 10 s 左边，看哪些计数变了。撤销后把步长改成 2 s，然后改成 10 s，后者就是滚动窗口。要让大家记住：大小决定每个结果往回看多远，步长决定多久出一次结果。

demo:
  code: |
    import {
      Duration,
      SlidingEventTimeWindows,
      StreamExecutionEnvironment,
      WatermarkStrategy,
    } from "tidemark";

    const env = StreamExecutionEnvironment
      .getExecutionEnvironment();
    const watermarks = WatermarkStrategy
      .forMonotonousTimestamps()
      .withTimestampAssigner((row) => row.ts);

    env
      .readCsv("clicks.csv")
      .assignTimestampsAndWatermarks(watermarks)
      .map((click) => [click.user, 1])
      .keyBy(([user]) => user)
      .window(SlidingEventTimeWindows.of(
        Duration.ofSeconds(10),
        Duration.ofSeconds(5)))
      .sum(1)
      .print();
    env.execute();
  files:
    clicks.csv: |
      user,ts
      a,6000
      a,8000
      a,12000
      a,17000
      a,19000

steps:
  - at: 500
    select: { row: 1 }
    text:
      en: >-
        "Every 5 s, count the clicks of the last 10 s" calls for **sliding** windows. The first argument is their
        **size**, 10 s. The second is the **slide**: a window starts at every multiple of 5 s. They overlap, so row 1,
        at 6 s, is in two.
      zh: >-
        “每隔 5 s，统计最近 10 s 的点击”，这就要用**滑动窗口**。第一个参数是窗口**大小**，这里是 10 s；第二个是**滑动步长**：每逢 5 s 的整数倍，就有一个窗口开始。窗口相互重叠，所以 6 s 的第 1 行同时属于两个窗口。
  - at: 2500
    select: { result: 1 }
    text:
      en: >-
        Each window fires on its own. Row 3, at 12 s, moved the clock past the end of [0 s, 10 s), which fired with rows
        1 and 2. Those two rows still count in [5 s, 15 s), where row 3 has joined them.
      zh: >-
        每个窗口各自触发。第 3 行（12 s）把时钟推过了 [0 s, 10 s) 的终点，这个窗口随即触发，计入第 1、2 行。这两行在 [5 s, 15 s) 里仍然算数，第 3 行也加入了其中。
  - at: 2500
    panel: output
    ask: { kind: windowsOf, row: 4 }
    choices: ["[10 s, 20 s)", "[10 s, 20 s), [15 s, 25 s)", "[12 s, 22 s), [17 s, 27 s)", "[15 s, 25 s)"]
    text:
      en: >-
        Row 4 is a click at 17 s. Which window or windows does it go into?
      zh: >-
        第 4 行的点击发生在 17 s。它会进入哪个（或哪些）窗口？
  - at: 3500
    select: { row: 4 }
    text:
      en: >-
        A record goes into every window that covers its timestamp. For 17 s, those start at 10 s and 15 s. Here that is
        always size ÷ slide = 2 windows. An hour sliding by a second would put each record into 3,600, and Flink would
        update every one.
      zh: >-
        凡是覆盖了这个时间戳的窗口，记录都会进入。覆盖 17 s 的，是从 10 s 和 15 s 开始的两个。这里每条记录都属于“大小 ÷ 步长 = 2”个窗口。如果大小是一小时、步长是一秒，每条记录就属于 3600 个窗口，Flink 得逐个更新。
  - at: end
    panel: output
    text:
      en: >-
        The file has ended, which fires the last two windows. The counts are 2, 3, 3 and 2. They add up to 10, though
        there were only five clicks, because each was counted twice. Read sliding results as a moving view, and do not
        add them up for a total.
      zh: >-
        文件读完，最后两个窗口也随之触发。四个结果是 2、3、3、2，加起来是 10，可点击只有五次，因为每次都被算了两遍。滑动窗口的结果适合看趋势，不能相加当作总数。

exercise:
  task:
    en: >-
      Every 5 s, print `(user,count)` for the clicks of the last 15 s. Each click should count in three windows, but at
      present some count in none.
    zh: >-
      请每隔 5 s，统计最近 15 s 的点击，输出 `(user,count)`。每次点击都应计入三个窗口，可现在有些点击一个窗口也没进。
  hint:
    en: >-
      `of` takes the size first, and then the slide. A slide longer than the size leaves gaps between the windows, and
      records that fall there are lost.
    zh: >-
      `of` 的参数是先大小、后步长。步长大于窗口大小时，窗口之间会留下空隙，落在空隙里的记录就丢了。
  code: |
    import {
      Duration,
      SlidingEventTimeWindows,
      StreamExecutionEnvironment,
      WatermarkStrategy,
    } from "tidemark";

    const env = StreamExecutionEnvironment
      .getExecutionEnvironment();
    const watermarks = WatermarkStrategy
      .forMonotonousTimestamps()
      .withTimestampAssigner((row) => row.ts);

    env
      .readCsv("clicks.csv")
      .assignTimestampsAndWatermarks(watermarks)
      .map((click) => [click.user, 1])
      .keyBy(([user]) => user)
      .window(SlidingEventTimeWindows.of(
        Duration.ofSeconds(5),
        Duration.ofSeconds(15)))
      .sum(1)
      .print();
    env.execute();
  files:
    clicks.csv: |
      user,ts
      a,16000
      a,18000
      a,22000
      a,27000
      a,31000
  solution:
    - replace: |-
        Duration.ofSeconds(5),
            Duration.ofSeconds(15)
      with: |-
        Duration.ofSeconds(15),
            Duration.ofSeconds(5)
  unseen:
    - files:
        clicks.csv: |
          user,ts
          b,10000
          c,14999
          b,15000
          b,24999
          b,25000
          c,30000
          c,61000
