title:
  en: Rolling aggregations
  zh: 滚动聚合

demo:
  code: |
    import {
      StreamExecutionEnvironment,
    } from "tidemark";

    const env = StreamExecutionEnvironment
      .getExecutionEnvironment();

    const readings = env
      .readCsv("temps.csv")
      .map((row) => [row.id, row.hour, row.temp])
      .keyBy(([id]) => id);

    readings.max(2).print("max");
    readings.maxBy(2).print("maxBy");
    env.execute();
  files:
    temps.csv: |
      id,hour,temp
      a,9,20
      b,9,15
      a,10,18
      a,11,25
      a,12,22
      b,10,17

steps:
  - at: 2500
    select: { row: 3 }
    panel: output
    text:
      en: >-
        A stream may never end, so there is no final maximum to wait for. A **rolling aggregation** emits its key's
        result so far after every record. Row 3, at 18 degrees, does not beat sensor a's 20, and so `(a,9,20)` is
        printed again.
      zh: >-
        流可能永远不会结束，等不到“最终的最大值”。所以**滚动聚合**每收到一条记录，就输出一次该 key 到目前为止的结果。第 3 行是 18 度，没有超过传感器 a 之前的 20 度，于是 `(a,9,20)` 又输出了一次。
  - at: 2500
    panel: state
    text:
      en: >-
        Each key's state is just one record. Fields count from 0, so field 2 is the temperature. `max(2)` keeps the
        key's first record and overwrites only that field. `maxBy(2)` keeps the whole record that has the highest
        temperature. So far they agree.
      zh: >-
        每个 key 的状态只有一条记录。字段从 0 开始编号，2 号字段就是温度。`max(2)` 保留该 key 的第一条记录，只改写这一个字段；`maxBy(2)` 则保留温度最高的那一整条记录。到目前为止，两者的结果相同。
  - at: 2500
    panel: output
    ask: { kind: results, sink: max, nth: 5 }
    choices: ["(a,9,25)", "(a,11,25)", "(a,12,22)", "(a,12,25)"]
    text:
      en: >-
        Sensor a goes on to read 25 degrees at 11 o'clock, and 22 at 12 o'clock. What does `max` print for that last
        reading, row 5?
      zh: >-
        接下来，传感器 a 在 11 点测得 25 度，12 点测得 22 度。后一条（第 5 行）到达时，`max` 输出什么？
  - at: 4500
    select: { row: 5 }
    panel: output
    text:
      en: >-
        `max` prints `(a,9,25)`: the hour of row 1 with the temperature of row 4. No such reading was ever taken.
        `maxBy` prints `(a,11,25)`, which is row 4 itself. Use `maxBy` whenever the other fields matter. On a tie, it
        keeps the earlier record.
      zh: >-
        `max` 输出 `(a,9,25)`：时间来自第 1 行，温度来自第 4 行，这条读数根本不存在。`maxBy` 输出 `(a,11,25)`，正是第 4 行本身。只要还关心其他字段，就该用 `maxBy`。数值相同时，它保留先到的那条。
  - at: end
    panel: output
    text:
      en: >-
        Six rows gave six results from each operator. `min` and `minBy` differ in the same way, and `sum` also takes its
        other fields from the first record. For a rule of your own, use `reduce`: its function takes the result so far
        and the new record, and returns the next result.
      zh: >-
        六行输入，每个算子各输出六条结果。`min` 和 `minBy` 的区别与此相同，`sum` 的其他字段也取自第一条记录。想自己定规则，就用 `reduce`：它的函数接收目前的结果和新记录，返回新的结果。

exercise:
  task:
    en: >-
      After each offer, print the cheapest offer so far for that item, as `(item,shop,price)`. On a tie, keep the
      earlier one. At present the prices are right, but some shops are wrong.
    zh: >-
      每来一条报价，就输出该商品到目前为止最便宜的报价，格式为 `(item,shop,price)`；价格相同时保留先到的。现在价格是对的，店铺却有错。
  hint:
    en: >-
      `min` changes only the price, and keeps the shop of the first offer. Which aggregation keeps a whole record?
    zh: >-
      `min` 只更新价格，店铺始终是第一条报价里的那家。哪个聚合会保留整条记录？
  code: |
    import {
      StreamExecutionEnvironment,
    } from "tidemark";

    const env = StreamExecutionEnvironment
      .getExecutionEnvironment();

    env
      .readCsv("offers.csv")
      .map((row) => [row.item, row.shop, row.price])
      .keyBy(([item]) => item)
      .min(2)
      .print();
    env.execute();
  files:
    offers.csv: |
      item,shop,price
      tea,north,8
      jam,north,5
      tea,south,6
      tea,east,7
      jam,east,4
  solution:
    - replace: .min(2)
      with: .minBy(2)
  unseen:
    - files:
        offers.csv: |
          item,shop,price
          oil,west,12
          oil,east,9
          oil,south,9
          rye,south,3
          oil,north,10
          rye,west,4
          oil,west,2
