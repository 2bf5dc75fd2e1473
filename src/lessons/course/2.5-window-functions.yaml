title:
  en: Incremental or full-window
  zh: 增量聚合与全窗口函数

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
      .withTimestampAssigner((row) => row.ts);
    const windows = env
      .readCsv("orders.csv", { bounded: false })
      .assignTimestampsAndWatermarks(watermarks)
      .map((order) => [order.user, order.amount])
      .keyBy(([user]) => user)
      .window(TumblingEventTimeWindows.of(
        Duration.ofSeconds(10)));

    windows
      .reduce((x, y) => [x[0], x[1] + y[1]])
      .print("reduce");
    windows
      .process((user, ctx, records, out) =>
        out.collect([user, records.length]))
      .print("process");
    windows
      .reduce((x, y) => [x[0], x[1] + y[1]],
        (user, ctx, records, out) =>
          out.collect([user, records.length]))
      .print("both");
    env.execute();
  files:
    orders.csv: |
      user,amount,ts
      a,20,1000
      a,30,3000
      a,10,6000
      a,40,8000
      a,50,12000

steps:
  - at: 3500
    operator: 3
    panel: state
    calls: true
    text:
      en: >-
        A **window function** computes a window's result. `reduce` is **incremental**: it folds each record in as it
        comes. The first is simply stored, so four records took three calls. **State** shows all that the window holds:
        one value, `(a,100)`. Nothing is printed until it fires.
      zh: >-
        **窗口函数**负责算出窗口的结果。`reduce` 是**增量聚合函数**：记录来一条，就合并一条。第一条直接存下，所以四条记录只调用了三次。从**状态**页可以看到，窗口里只存着一个值 `(a,100)`。窗口触发之前，不会有任何输出。
  - at: 3500
    operator: 5
    panel: state
    calls: true
    text:
      en: >-
        `process` is a **full-window** function. It has not been called yet, and the window is storing all four records.
        At the firing it gets whatever is stored, as `records`, and the window's bounds through `ctx`. A median needs
        all the records. For a sum, storing them is a waste.
      zh: >-
        `process` 是**全窗口函数**。它到现在一次也没被调用，四条记录都原样存在窗口里。触发时，窗口存着什么，它就通过 `records` 拿到什么，还能从 `ctx` 得知窗口的起止时间。求中位数需要全部记录；只是求和的话，全存下来就浪费了。
  - at: 3500
    operator: 5
    panel: output
    ask: { kind: results, sink: both, nth: 1 }
    choices: ["(a,1)", "(a,3)", "(a,4)", "(a,100)"]
    text:
      en: >-
        The branch that ends in `print("both")` uses `reduce` as records come, then a full-window function that emits `records.length`.
        Row 5 is about to fire the window. What does that branch print?
      zh: >-
        以 `print("both")` 结尾的分支两者并用：先用 `reduce` 边到边算，再由全窗口函数输出 `records.length`。第 5 行马上就会让窗口触发，这个分支会输出什么？
  - at: end
    operator: 7
    panel: output
    calls: true
    text:
      en: >-
        `process` alone saw 4 records. After `reduce`, the function sees just 1: the total, `(a,100)`. This pairing is
        the usual way to label a result with its window. The state stays small, and `ctx.window()` still gives the start
        and the end.
      zh: >-
        单用 `process` 能看到 4 条记录；接在 `reduce` 后面，就只能看到 1 条，即总额 `(a,100)`。要给结果标上所属的窗口，通常就这样搭配：状态依然很小，又能从 `ctx.window()` 取得起止时间。
  - at: end
    operator: 3
    panel: state
    calls: true
    text:
      en: >-
        `reduce` must return the type that it takes. `aggregate` is incremental too, but keeps an **accumulator** of any
        type, such as a sum and a count. `createAccumulator` starts it, `add` folds in each record, and `getResult`
        turns it into the result at the firing.
      zh: >-
        `reduce` 的输出类型必须与输入相同。`aggregate` 同样是增量聚合，但它维护的**累加器**可以是任意类型，比如“总和加条数”。`createAccumulator` 创建累加器，`add` 把每条记录累加进去，`getResult` 在触发时由它算出结果。

exercise:
  task:
    en: >-
      Print `(user,average)` for each window. The average of 10, 20 and 60 is 30, but this code says 37.5. Fix it, and
      keep it incremental: the window must not store its records.
    zh: >-
      请为每个窗口输出 `(user,average)`，即平均金额。10、20、60 的平均值是 30，这段代码却算成了 37.5。请改正它，并保持增量聚合：窗口不能把记录都存下来。
  hint:
    en: >-
      Averaging two at a time gives the latest record half of the weight. Carry a sum and a count, and divide only at
      the end. Use `aggregate` with `createAccumulator`, `add(record, acc)` and `getResult(acc)`, or add a count field,
      `reduce`, and divide in a `map`.
    zh: >-
      两两求平均，最后一条记录就占了一半的权重。应当同时记下总和与条数，最后再相除。可以用 `aggregate`，写出 `createAccumulator`、`add(record, acc)` 和 `getResult(acc)`；也可以加一个计数字段，先 `reduce`，再在 `map` 里相除。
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
      .withTimestampAssigner((row) => row.ts);

    env
      .readCsv("orders.csv")
      .assignTimestampsAndWatermarks(watermarks)
      .map((order) => [order.user, order.amount])
      .keyBy(([user]) => user)
      .window(TumblingEventTimeWindows.of(
        Duration.ofSeconds(10)))
      .reduce((x, y) => [x[0], (x[1] + y[1]) / 2])
      .print();
    env.execute();
  files:
    orders.csv: |
      user,amount,ts
      a,10,1000
      a,20,3000
      b,8,4000
      a,60,7000
      b,12,9000
      a,40,12000
  solution:
    - replace: .reduce((x, y) => [x[0], (x[1] + y[1]) / 2])
      with: |-
        .aggregate({
            createAccumulator: () =>
              ({ user: "", sum: 0, n: 0 }),
            add: ([user, amount], { sum, n }) =>
              ({ user, sum: sum + amount, n: n + 1 }),
            getResult: ({ user, sum, n }) =>
              [user, sum / n],
          })
  unseen:
    - files:
        orders.csv: |
          user,amount,ts
          c,4,0
          c,8,2000
          d,7,3000
          c,18,5000
          c,0,9999
          c,5,10000
          c,5,11000
          c,20,15000
  compare: [incremental, smallAccumulator]
