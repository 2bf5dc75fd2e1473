title:
  en: Choosing a bound from data
  zh: 根据数据选择乱序容忍度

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
      .forBoundedOutOfOrderness(Duration.ofSeconds(2))
      .withTimestampAssigner((click) => click.ts);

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
      a,500
      a,1700
      a,2800
      a,2500
      a,4600
      a,5100
      a,6700
      a,7300
      a,8700
      a,7300
      a,10200
      a,9300
      a,12700
      a,10100
      a,11100
      a,15100
      a,14300
      a,17700
      a,15100
      a,19100
      a,17400
      a,21900
      a,22400
      a,23300
      a,24600
      a,24200
      a,26200
      a,27100
      a,28300
      a,28200
      a,20900
      a,23700
      a,32100
      a,31400
      a,31000
      a,30500
      a,30300
      a,31500
      a,38200
      a,39500
      a,40900
      a,33800
      a,42100
      a,43300
      a,43000
      a,36300
      a,46700
      a,47800
      a,48900
      a,42400
      a,45400
      a,47700
      a,52400
      a,49700
      a,54800
      a,46800
      a,56100
      a,57700
      a,58600
      a,57000
      a,50900
      a,61800
      a,62800
      a,63600
      a,61800
      a,65800
      a,62000
      a,58900
      a,62900
      a,62600
      a,70900
      a,71900
      a,72300
      a,73900
      a,33900
      a,67200
      a,71700
      a,72400
      a,78900
      a,79700
      a,80500
      a,81500
      a,82400
      a,80900
      a,84400
      a,85800
      a,81800
      a,87600
      a,86000
      a,89900
      a,90200
      a,91700
      a,88100
      a,93400
      a,91700
      a,95200
      a,94400
      a,97600
      a,98800
      a,99400

steps:
  - at: 9500
    select: { row: 10 }
    text:
      en: >-
        This job's bound of 2 s was a guess. To do better, measure a sample. A row's **delay** is how far it lies behind
        the newest timestamp before it. Row 10, at 7.3 s, came after a click at 8.7 s, so its delay is 1.4 s.
      zh: >-
        这个作业的乱序容忍度是 2 s，纯属猜测。想选得更好，就得量一份样本。一行数据的**落后量**，是它比此前最新的时间戳落后了多少。第 10 行（7.3 s）排在 8.7 s 的点击之后，所以落后 1.4 s。
  - at: 29500
    select: { row: 29 }
    panel: output
    ask: { kind: fate, row: 31 }
    choices: [inResults, waiting, dropped]
    text:
      en: >-
        The newest click so far is at 28.3 s. Next comes row 31, at 20.9 s. Its delay of 7.4 s is far more than the
        bound of 2 s. What becomes of row 31 in the end?
      zh: >-
        目前最新的点击在 28.3 s。接下来是第 31 行（20.9 s），它落后 7.4 s，远远超过 2 s 的乱序容忍度。第 31 行最终的结局是什么？
  - at: end
    show: [delays]
    select: { row: 31 }
    text:
      en: >-
        It counts, by luck: its window was still open. **Delays** draws each row at the height of its delay. Of the 20
        above the bound, only the 6 red ones were dropped. So a run's losses understate the risk. Only the rows on or
        below the bound's line are sure to be kept.
      zh: >-
        它被计入了，但靠的是运气：它的窗口恰好还没关闭。**乱序**视图按落后量的高低画出每一行。超过容忍度的有 20 行，被丢弃的只有标红的 6 行。可见只看一次运行丢了多少，会低估风险。容忍度能保证的，只有不高于这条线的那些行。
  - at: end
    show: [delays]
    panel: output
    text:
      en: >-
        The table gives the bound that is sure to keep a given share of the rows: 4 s for 90%, and 8 s for 99%. To keep
        every click takes 40 s, all for one row. Delays often have such a long tail, so choose a share, and do not go by
        the worst row.
      zh: >-
        表格给出了保住各个比例所需的容忍度：90% 要 4 s，99% 要 8 s。要一次点击都不丢，就得 40 s，而这只是为了一行数据。落后量往往有这样的长尾，所以应当先定比例，而不是迁就最差的那一行。
  - at: end
    show: [delays, tradeOff]
    text:
      en: >-
        A larger bound makes every result wait longer. **Trade-off** runs the job with several bounds, and draws the
        rows lost against the wait. The first few seconds save most of the rows. Choose a point to try its bound. The
        few rows that are still late can go to a side output.
      zh: >-
        乱序容忍度越大，每条结果就等得越久。**权衡**面板用几种容忍度各运行一次，画出丢失的行数与等待时间的关系。最初的几秒就能救回大部分行。点击一个点即可试用它的容忍度。仍然迟到的少数几行，可以交给旁路输出。

exercise:
  task:
    en: >-
      These 100 clicks are a sample from another site. It wants its counts early, and would rather lose the worst 1 in
      100 than wait for it. Set the least bound that is sure to keep 99% of such clicks, wherever the windows happen to
      end.
    zh: >-
      这 100 次点击是另一个网站的样本。它希望尽早拿到计数，宁可丢掉每 100 次里落后最多的那 1 次，也不愿为它多等。请设置能确保留住 99% 这类点击的最小乱序容忍度，不能靠窗口边界碰运气。
  hint:
    en: >-
      Choose **Delays** above the timeline, and read the table. **Trade-off** shows a smaller bound that loses only one
      of these rows, but it owes that to luck.
    zh: >-
      在时间线上方选择**乱序**，看那张表格。**权衡**面板里有更小的容忍度也只丢了一行，但那只是运气好。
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
      .forBoundedOutOfOrderness(Duration.ofSeconds(1))
      .withTimestampAssigner((click) => click.ts);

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
      a,700
      a,1500
      a,2400
      a,3700
      a,4100
      a,5300
      a,200
      a,7200
      a,8700
      a,2700
      a,10100
      a,11900
      a,12100
      a,9800
      a,11000
      a,15700
      a,16800
      a,15300
      a,13300
      a,19100
      a,17000
      a,21700
      a,16500
      a,23300
      a,24600
      a,21200
      a,26600
      a,27900
      a,27400
      a,26400
      a,30700
      a,28200
      a,30600
      a,33300
      a,34300
      a,33700
      a,36200
      a,35100
      a,33600
      a,32500
      a,40100
      a,41800
      a,42900
      a,43700
      a,44600
      a,40300
      a,46700
      a,44600
      a,48800
      a,47700
      a,50300
      a,51200
      a,48200
      a,53800
      a,54900
      a,53900
      a,52800
      a,57400
      a,55900
      a,55000
      a,55200
      a,27400
      a,62900
      a,60400
      a,64200
      a,65800
      a,61600
      a,67300
      a,68700
      a,69200
      a,70300
      a,71900
      a,72100
      a,72000
      a,74100
      a,72600
      a,72900
      a,72900
      a,78900
      a,79200
      a,80500
      a,81100
      a,79400
      a,83100
      a,84100
      a,84000
      a,86200
      a,87800
      a,88800
      a,89400
      a,88200
      a,88700
      a,88600
      a,93700
      a,94300
      a,90100
      a,96600
      a,95400
      a,95400
      a,99800
  solution:
    - replace: Duration.ofSeconds(1))
      with: Duration.ofSeconds(6))
  unseen:
    - files:
        clicks.csv: |
          user,ts
          b,2000
          b,8500
          b,13000
          b,9900
          b,15999
          b,9999
          b,16000
          b,21000
          b,24500
          b,19500
          b,26100
          b,28000
  compare: [promptness]
