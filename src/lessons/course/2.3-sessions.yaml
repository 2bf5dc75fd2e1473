title:
  en: Session windows
  zh: 会话窗口

teaching:
  minutes: 7
  notes:
    en: >-
      Ask how long a session with a gap of 5 s lasts. Many take the gap for its size, or think that it ends at the last
      click. After the question, drag row 6 from 15 s to 12 s: the session of a now runs on to 17 s, with four clicks.
      Undo that, and set the gap to 8 s: each user has one session, and nothing fires. The point to leave with: the data
      sets a session's bounds, separately for each key.
    zh: >-
      先问：间隔为 5 s 的会话有多长？不少人把间隔当成窗口大小，或以为会话止于最后一次点击。揭晓答案后，把第 6 行从 15 s 拖到 12 s：a 的会话延长到 17 s，共四次点击。撤销后再把间隔改成 8 s：每个用户只剩一个会话，而且都不触发。要让大家记住：会话的边界由数据决定，每个 key 各算各的。

demo:
  code: |
    import {
      Duration,
      EventTimeSessionWindows,
      StreamExecutionEnvironment,
      WatermarkStrategy,
    } from "tidemark";

    const env = StreamExecutionEnvironment
      .getExecutionEnvironment();
    const watermarks = WatermarkStrategy
      .forMonotonousTimestamps()
      .withTimestampAssigner((row) => row.ts);

    env
      .readCsv("clicks.csv", { bounded: false })
      .assignTimestampsAndWatermarks(watermarks)
      .map((click) => [click.user, 1])
      .keyBy(([user]) => user)
      .window(EventTimeSessionWindows.withGap(
        Duration.ofSeconds(5)))
      .sum(1)
      .print();
    env.execute();
  files:
    clicks.csv: |
      user,ts
      a,1000
      a,4000
      b,6000
      a,8000
      b,12000
      a,15000
      a,18000

steps:
  - at: 500
    select: { row: 1 }
    text:
      en: >-
        A visit to a site has no fixed length: it lasts until the user goes quiet. A **session** window ends after a
        **gap** with no record of its key, here 5 s. Row 1, at 1 s, opens a window as long as the gap: [1 s, 6 s).
      zh: >-
        用户访问网站没有固定的时长，停下不点了，这次访问才算结束。**会话窗口**就是这样：某个 key 持续一段**间隔**没有记录，会话便结束，这里的间隔是 5 s。第 1 行发生在 1 s，开启了一个与间隔等长的窗口 [1 s, 6 s)。
  - at: 1500
    select: { row: 2 }
    text:
      en: >-
        Every record opens such a window, and windows of one key that overlap or touch **merge** into one. Row 2 opens
        [4 s, 9 s), which overlaps the first. The session is now [1 s, 9 s), and counts both clicks.
      zh: >-
        每条记录都会开启这样一个窗口；同一个 key 的窗口只要重叠或首尾相接，就会**合并**。第 2 行开启的 [4 s, 9 s) 与前一个重叠，于是会话变成 [1 s, 9 s)，两次点击都计入其中。
  - at: 1500
    panel: output
    ask: { kind: windowsOf, row: 1 }
    choices: ["[1 s, 8 s)", "[1 s, 9 s)", "[1 s, 13 s)", "[1 s, 23 s)"]
    text:
      en: >-
        Look at the rows still to come, and at whose clicks they are. When this first session of user a has stopped
        growing, what are its bounds?
      zh: >-
        看看还没到的几行，留意各是谁的点击。用户 a 的第一个会话，最终的范围是什么？
  - at: 5500
    select: { result: 2 }
    text:
      en: >-
        Row 4, at 8 s, stretched it to 13 s: the last click plus the gap. The clicks of b do not extend it. User a then
        paused for 7 s, so row 6, at 15 s, began a new session. It also moved the clock on, which fired the old one with
        three clicks.
      zh: >-
        第 4 行（8 s）把它延长到 13 s，即最后一次点击加上间隔。b 的点击不会延长它。之后 a 停顿了 7 s，所以第 6 行（15 s）开启了新的会话，同时推动时钟，让旧会话触发，结果是三次点击。
  - at: end
    panel: output
    text:
      en: >-
        Compare the two lanes. Unlike tumbling windows, sessions are not aligned: each key's own records set their start
        and length. The last session of a, [15 s, 23 s), is still open. On a live stream, a user who never pauses for
        longer than the gap never gets a result.
      zh: >-
        对比两条泳道：与滚动窗口不同，会话不按时间对齐，起点和长度都由各个 key 自己的记录决定。a 的最后一个会话 [15 s, 23 s) 还没有结束。在实时流里，如果用户一直点击，停顿从不超过间隔，就一直不会有结果。

exercise:
  task:
    en: >-
      Print `(user,count)` with the clicks of each visit. A visit goes on until that user pauses for more than 10 s. At
      present a's first visit, of four clicks, is cut into pieces.
    zh: >-
      请为每次访问输出 `(user,count)`，即这次访问的点击数。用户停顿超过 10 s，一次访问才算结束。a 的第一次访问共点击四次，现在却被切成了几段。
  hint:
    en: >-
      Tumbling windows cut every 10 s, whatever the user is doing. Use `EventTimeSessionWindows.withGap`, with the pause
      that ends a visit.
    zh: >-
      滚动窗口不管用户在做什么，每 10 s 都切一刀。改用 `EventTimeSessionWindows.withGap`，并填入题目给出的停顿时长。
  code: |
    import {
      Duration,
      EventTimeSessionWindows,
      StreamExecutionEnvironment,
      TumblingEventTimeWindows,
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
      .window(TumblingEventTimeWindows.of(
        Duration.ofSeconds(10)))
      .sum(1)
      .print();
    env.execute();
  files:
    clicks.csv: |
      user,ts
      a,4000
      a,9000
      b,11000
      a,14000
      a,22000
      b,25000
      a,36000
  solution:
    - replace: TumblingEventTimeWindows.of(
      with: EventTimeSessionWindows.withGap(
  unseen:
    - files:
        clicks.csv: |
          user,ts
          c,1000
          c,10999
          c,20999
          d,25000
          c,31000
          d,33000
          d,41000
          d,49000
          c,70000
