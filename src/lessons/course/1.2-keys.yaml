title:
  en: Keys and where they go
  zh: Key 与它的去向

teaching:
  minutes: 6
  notes:
    en: >-
      Point out the code, the rows, the job graph and the timeline first. Before the question, ask whether b and c get
      mixed up in their subtask: many think that state belongs to the subtask, or that each key gets its own.
      Afterwards, change the parallelism to 3, then 1. Keys move, and totals stay. The point to leave with: the key
      decides what is counted together, and parallelism only where.
    zh: >-
      先带大家认一认代码、输入行、作业图和时间线。提问之前，先问：b 和 c 在同一个子任务里，会不会混在一起？不少人以为状态属于子任务，或者每个 key 独占一个子任务。揭晓后，把并行度改成 3，再改成 1：key 的去向会变，总额不变。要让大家记住：key 决定哪些记录算在一起，并行度只影响在哪里算。

demo:
  code: |
    import {
      StreamExecutionEnvironment,
    } from "tidemark";

    const env = StreamExecutionEnvironment
      .getExecutionEnvironment();
    env.setParallelism(2);

    env
      .readCsv("orders.csv")
      .keyBy((order) => order.user)
      .sum("amount")
      .print();
    env.execute();
  files:
    orders.csv: |
      user,amount
      a,10
      b,20
      a,30
      c,5
      b,40
      c,2
      a,10

steps:
  - at: { row: 2 }
    select: { row: 2 }
    panel: output
    text:
      en: >-
        The rows under the code are a **stream** of **records**, arriving one a second. They pass through **operators**,
        the boxes in the job graph. The timeline shows the chosen operator, `sum`: each mark is a record, with later
        arrivals further down. Results appear under **Output**.
      zh: >-
        代码下方的各行是一条条**记录**，每秒到达一条，组成一条**流**。它们依次经过各个**算子**，也就是作业图中的方框。时间线画的是当前选中的算子 `sum`：每个标记是一条记录，越晚到的越靠下。结果显示在**输出**页。
  - at: { row: 3 }
    select: { row: 3 }
    panel: state
    text:
      en: >-
        `keyBy` gives each record a **key**, here its user, shown by the mark's colour. `sum` then keeps a running total
        for each key. What an operator remembers is its **state**. Row 3 adds 30 to the 10 of user a, making 40. The 20
        of user b is untouched.
      zh: >-
        `keyBy` 为每条记录指定一个 **key**，这里是用户，图中用颜色区分。之后 `sum` 为每个 key 分别累加。算子记住的这些内容叫作**状态**。第 3 行让用户 a 的总额从 10 变成 40，用户 b 的 20 不受影响。
  - at: 3500
    select: { result: 4 }
    panel: output
    text:
      en: >-
        With a **parallelism** of 2, `sum` runs as two copies, called **subtasks** 0 and 1. A hash of the key, a number
        computed from it, picks the subtask, so equal keys always meet. Key a goes to subtask 1. Keys b and c both go to
        subtask 0.
      zh: >-
        **并行度**为 2 时，`sum` 同时运行两份，分别是**子任务** 0 和 1。记录去哪个子任务，由 key 的哈希值（根据 key 算出的一个数）决定，所以相同的 key 总会聚到一处。这里 a 去了子任务 1，b 和 c 都去了子任务 0。
  - at: 3500
    panel: output
    ask: { kind: results, nth: 6, field: amount }
    choices: ["2", "7", "67", "107"]
    text:
      en: >-
        Row 5 is an order of 40 from b, and row 6 is an order of 2 from c. What amount is printed for row 6?
      zh: >-
        第 5 行是 b 的订单，金额 40；第 6 行是 c 的订单，金额 2。第 6 行到达后，输出的金额是多少？
  - at: end
    select: { result: 6 }
    panel: state
    text:
      en: >-
        It is 5 + 2 = 7. Keys b and c share a subtask, but each has its own state. So one subtask can serve many keys,
        while `keyBy` never spreads one key over several subtasks. More parallelism will not help with a single very
        busy key.
      zh: >-
        答案是 5 + 2 = 7。b 和 c 虽然在同一个子任务里，状态却各是各的。一个子任务可以负责很多 key，但 `keyBy` 不会把同一个 key 分给多个子任务。所以，单个 key 的数据特别多时，提高并行度也无济于事。

exercise:
  task:
    en: >-
      `map` turns each click into a **tuple**, the fields `[user, page, 1]`. Fields count from 0, so `sum(2)` totals the
      1s. After each click, print `(user,page,count)`: how often that user has clicked on that page so far. At present a
      user's pages are all counted together.
    zh: >-
      `map` 把每次点击变成一个**元组** `[user, page, 1]`。字段从 0 开始编号，所以 `sum(2)` 累加的就是这些 1。请在每次点击后输出 `(user,page,count)`，即该用户到目前为止点击该页面的次数。现在的代码把同一用户的不同页面算到了一起。
  hint:
    en: >-
      Records are counted together when their keys are equal. A key can have several fields: return `[user, page]` from
      the function of `keyBy`.
    zh: >-
      key 相同的记录才会算在一起。key 可以由多个字段组成：让 `keyBy` 的函数返回 `[user, page]`。
  code: |
    import {
      StreamExecutionEnvironment,
    } from "tidemark";

    const env = StreamExecutionEnvironment
      .getExecutionEnvironment();

    env
      .readCsv("clicks.csv", { header: true })
      .map((click) => [click.user, click.page, 1])
      .keyBy(([user, page]) => user)
      .sum(2)
      .print();
    env.execute();
  files:
    clicks.csv: |
      user,page
      a,home
      a,cart
      b,home
      a,home
      b,cart
      a,cart
  solution:
    - replace: => user)
      with: => [user, page])
  unseen:
    - files:
        clicks.csv: |
          user,page
          c,help
          d,help
          c,shop
          c,help
          d,help
          c,help
          d,eshop
          de,shop
