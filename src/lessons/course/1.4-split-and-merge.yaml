title:
  en: Splitting and merging streams
  zh: 分流与合流

demo:
  code: |
    import {
      OutputTag,
      StreamExecutionEnvironment,
    } from "tidemark";

    const env = StreamExecutionEnvironment
      .getExecutionEnvironment();
    const tag = new OutputTag<number>("warm");

    const safe = env
      .readCsv("temps.csv")
      .process<number>(({ temp }, ctx, out) => {
        if (temp < 40) out.collect(temp);
        if (temp > 30) ctx.output(tag, temp);
      });
    const warm = safe.getSideOutput(tag);

    safe.union(warm).print("union");
    safe
      .connect(warm)
      .map((t) => ["safe", t], (t) => ["warm", t])
      .print("connect");
    env.execute();
  files:
    temps.csv: |
      temp
      20
      45
      35
      25
      38

steps:
  - at: 1500
    select: { row: 2 }
    text:
      en: >-
        `process` can send records several ways. `out.collect` feeds its main output, as with row 1. `ctx.output` feeds
        a **side output**, an extra stream named by an `OutputTag`, as with row 2. To read that, call `getSideOutput` on
        the very stream that `process` returned.
      zh: >-
        `process` 可以把记录发往多个方向。`out.collect` 发往主输出，如第 1 行；`ctx.output` 发往**旁路输出**，即用 `OutputTag` 命名的另一条流，如第 2 行。要取得这条流，必须直接在 `process` 返回的流上调用 `getSideOutput`。
  - at: 1500
    panel: output
    text:
      en: >-
        `union` merges streams of the same type into one, passing on every record of each. So far it has printed 20,
        which came from `safe`, and 45, which came from `warm`. The next operator is not told which stream a record came
        from.
      zh: >-
        `union` 把类型相同的几条流合成一条，每条流里的每条记录都照样往下传。目前它输出了来自 `safe` 的 20 和来自 `warm` 的 45。下游算子并不知道一条记录来自哪条流。
  - at: 1500
    panel: output
    ask: { kind: count, sink: union }
    choices: ["2", "4", "5", "7"]
    text:
      en: >-
        The readings still to come are 35, 25 and 38. Check each against both conditions in the code. How many results
        does `print("union")` print in the whole run?
      zh: >-
        还没到的读数是 35、25 和 38。请逐个对照代码里的两个条件：整个作业中，`print("union")` 一共输出几条结果？
  - at: end
    select: { row: 3 }
    panel: output
    text:
      en: >-
        Seven, because 35 and 38 met both conditions and went both ways. Unlike UNION in SQL, `union` does not remove
        duplicates. On a real cluster it also promises no order between its inputs.
      zh: >-
        一共七条：35 和 38 同时满足两个条件，两条流里各有一份。与 SQL 的 UNION 不同，`union` 不去重。在真实集群上，它也不保证各条输入流之间的先后顺序。
  - at: end
    operator: 3
    panel: output
    text:
      en: >-
        `connect` takes exactly two streams, whose types may differ, and keeps them apart: the `map` after it has one
        function for each. So 35 becomes both `(safe,35)` and `(warm,35)`. It does not match records up in pairs, as a
        join would.
      zh: >-
        `connect` 只能连接两条流，但两者的类型可以不同，而且仍然分得清彼此：后面的 `map` 为每条流各准备一个函数。于是 35 既变成了 `(safe,35)`，也变成了 `(warm,35)`。它不会像 join 那样把记录两两配对。
  - at: end
    panel: output
    text:
      en: >-
        Older courses divide a stream with `split`, which gives each record some names, and `select`, which picks
        records by name. Both still run here, but Flink removed them in version 1.12. Use side outputs, which can also
        carry a different type from the main output.
      zh: >-
        旧教程用 `split` 给记录贴上名字，再用 `select` 按名字挑出记录。这种写法在这里还能运行，但 Flink 已在 1.12 版将其移除。请改用旁路输出，它的类型还可以与主输出不同。

exercise:
  task:
    en: >-
      Print each row once, as `(user,amount)`: negative amounts with `print("refund")`, and all others with
      `print("sale")`. At present the refunds never appear.
    zh: >-
      请把每一行输出一次，格式为 `(user,amount)`：金额为负的用 `print("refund")` 输出，其余的用 `print("sale")` 输出。现在退款一条也没有出现。
  hint:
    en: >-
      A side output belongs to the operator that emits it. `sales` is the output of `map`, which has none. Call
      `getSideOutput` on the stream that `process` returned.
    zh: >-
      旁路输出属于发出它的那个算子。`sales` 是 `map` 的输出，而这个算子没有旁路输出。请在 `process` 返回的流上调用 `getSideOutput`。
  code: |
    import {
      OutputTag,
      StreamExecutionEnvironment,
    } from "tidemark";

    const env = StreamExecutionEnvironment
      .getExecutionEnvironment();
    const tag = new OutputTag("refund");

    const checked = env
      .readCsv("payments.csv")
      .process((row, ctx, out) => {
        if (row.amount >= 0) out.collect(row);
        else ctx.output(tag, [row.user, row.amount]);
      });
    const sales = checked
      .map((row) => [row.user, row.amount]);

    sales.print("sale");
    sales.getSideOutput(tag).print("refund");
    env.execute();
  files:
    payments.csv: |
      user,amount
      a,30
      b,20
      a,-10
      c,15
      b,-20
  solution:
    - replace: sales.getSideOutput
      with: checked.getSideOutput
  unseen:
    - files:
        payments.csv: |
          user,amount
          d,-1
          d,0
          e,7
          e,7
          d,-1
