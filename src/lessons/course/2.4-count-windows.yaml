title:
  en: Count windows
  zh: 计数窗口

demo:
  code: |
    import {
      StreamExecutionEnvironment,
    } from "tidemark";

    const env = StreamExecutionEnvironment
      .getExecutionEnvironment();

    env
      .readCsv("orders.csv")
      .map((order) => [order.user, order.amount])
      .keyBy(([user]) => user)
      .countWindow(3)
      .sum(1)
      .print();
    env.execute();
  files:
    orders.csv: |
      user,amount
      a,1
      a,2
      b,10
      a,3
      b,20
      a,4
      a,5
      a,6

steps:
  - at: 2500
    select: { row: 3 }
    text:
      en: >-
        A **count window** counts records and ignores time, so it needs no timestamps or watermarks. `countWindow(3)`
        fires only when one key has three records. Three rows have come, but nothing has fired: a has two, and b has
        one.
      zh: >-
        **计数窗口**只数记录的条数，不看时间，所以不需要时间戳和 watermark。只有同一个 key 凑满三条记录，`countWindow(3)` 才会触发。现在虽然到了三行，却还没有触发：a 有两条，b 只有一条。
  - at: 3500
    select: { result: 1 }
    text:
      en: >-
        Row 4 is the third record of a. The window fires at once with 1 + 2 + 3 = 6, and is emptied for the next three.
        The bar in a's lane spans the records that fired together.
      zh: >-
        第 4 行是 a 的第三条记录。窗口立即触发，输出 1 + 2 + 3 = 6，随后清空，等待下一批三条。a 的泳道里那根横条，覆盖的就是一起触发的这几条记录。
  - at: 3500
    panel: output
    ask: { kind: results }
    choices: ["(a,6), (a,15)", "(a,6), (a,15), (b,30)", "(a,6), (a,21)", "(a,6), (a,9), (a,12), (a,15)"]
    text:
      en: >-
        Four more rows come, and then the file ends. What has been printed by the end of the whole run?
      zh: >-
        后面还有四行，然后文件就结束了。整个作业一共会输出哪些结果？
  - at: end
    select: { row: 5 }
    text:
      en: >-
        The next three of a give 4 + 5 + 6 = 15. But b never gets a third record, so its 30 is never printed. Not even
        the end of the input fires an unfilled count window. On a live stream, a quiet key can wait for ever.
      zh: >-
        a 接下来的三条得出 4 + 5 + 6 = 15。b 却始终没等到第三条，它的 30 永远不会输出。没凑满的计数窗口，就算输入结束也不会触发。在实时流里，数据稀少的 key 可能一直等下去。
  - at: end
    panel: output
    text:
      en: >-
        A second argument makes the window slide. Try `countWindow(3, 1)`: after every 1 record of a key, it sums that
        key's latest 3. It does not wait to be full, so the sums for a are 1, 3, 6, 9, 12 and 15.
      zh: >-
        加上第二个参数，窗口就会滑动。试试 `countWindow(3, 1)`：某个 key 每来 1 条记录，就对它最近的 3 条求和。它不必等窗口凑满，所以 a 的结果依次是 1、3、6、9、12、15。

exercise:
  task:
    en: >-
      After every second order of a user, print `(user,total)` for that user's latest four orders, or for all so far if
      there are fewer. User a should get 3, 10 and 18.
    zh: >-
      每个用户每下两单，就输出一次 `(user,total)`，即该用户最近四单的总额；不足四单时，有几单算几单。用户 a 的结果应为 3、10、18。
  hint:
    en: >-
      `countWindow(4)` fires on every fourth record, and then forgets all four. Give it a second argument: how many
      records come between firings.
    zh: >-
      `countWindow(4)` 每四条触发一次，随后把这四条全部清掉。给它加上第二个参数：每来几条记录触发一次。
  code: |
    import {
      StreamExecutionEnvironment,
    } from "tidemark";

    const env = StreamExecutionEnvironment
      .getExecutionEnvironment();

    env
      .readCsv("orders.csv")
      .map((order) => [order.user, order.amount])
      .keyBy(([user]) => user)
      .countWindow(4)
      .sum(1)
      .print();
    env.execute();
  files:
    orders.csv: |
      user,amount
      a,1
      a,2
      b,10
      a,3
      a,4
      b,20
      a,5
      a,6
  solution:
    - replace: countWindow(4)
      with: countWindow(4, 2)
  unseen:
    - files:
        orders.csv: |
          user,amount
          c,1
          d,7
          c,2
          c,4
          c,8
          c,16
          c,32
          c,64
          c,128
          c,256
