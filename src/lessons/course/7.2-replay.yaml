title:
  en: Replay and repeats
  zh: 重放与重复

demo:
  code: |
    import {
      StreamExecutionEnvironment,
    } from "tidemark";

    const env = StreamExecutionEnvironment
      .getExecutionEnvironment();
    env.enableCheckpointing(3000);

    env
      .readCsv("clicks.csv")
      .map((click) => [click.user, 1])
      .keyBy(([user]) => user)
      .sum(1)
      .print();
    env.execute();
  files:
    clicks.csv: |
      user,no
      a,1
      a,2
      a,3
      a,4
      a,5
      a,6
      a,7
  settings: { failAt: [5500] }

steps:
  - at: 5200
    panel: state
    text:
      en: >-
        A failure seldom comes right after a checkpoint. This job counts clicks, and its checkpoint holds the count of
        rows 1 to 4. Rows 5 and 6 have taken the count to 6 since then, and no checkpoint has them yet.
      zh: >-
        故障很少恰好紧跟在检查点之后。这个作业统计点击数，检查点里存的是第 1 到 4 行的计数。此后第 5、6 行又把计数加到了 6，而它们还不在任何检查点里。
  - at: 5500
    panel: output
    ask: { kind: results, field: "1" }
    choices:
      - 1, 2, 3, 4, 5, 6, 5, 6, 7
      - 1, 2, 3, 4, 5, 6, 7
      - 1, 2, 3, 4, 5, 6, 7, 8, 9
    text:
      en: >-
        Now the job fails. It will read rows 5 and 6 again, and then row 7. Its checkpoints are in Flink's default mode,
        **exactly once**. Which counts will have been printed by the end?
      zh: >-
        现在作业发生故障。它会把第 5、6 行再读一遍，然后读第 7 行。它的检查点用的是 Flink 的默认模式：**精确一次**（exactly once）。到运行结束时，一共会输出哪些计数？
  - at: { time: 6500, nth: 0 }
    panel: state
    text:
      en: >-
        The restart takes the count back to 4, and the source back to just after row 4. The red area is the work that
        this undid. State and source go back together, so no row is missing from the count, and none will be in it
        twice.
      zh: >-
        重启让计数回到 4，也让数据源回到第 4 行之后。红色区域就是因此作废的处理。状态和数据源是一起回退的，所以计数既不会漏掉哪一行，也不会把哪一行算两次。
  - at: end
    select: { result: 9 }
    panel: output
    text:
      en: >-
        Rows 5 and 6 are **replayed**, and the count ends at 7, which is right. But what was printed cannot be taken
        back, so 5 and 6 come twice. "Exactly once" is a promise about state. Your functions and your sink may see a row
        again.
      zh: >-
        第 5、6 行被**重放**，计数最终是 7，完全正确。但已经输出的内容收不回来，所以 5 和 6 出现了两次。“精确一次”保证的是状态，你的函数和 sink 仍可能再次见到同一行。
  - at: end
    panel: output
    text:
      en: >-
        A sink has two ways to cope with repeats. An **idempotent** one overwrites by key: here it would go back to 5
        for a moment, and end at 7. A **transactional** one commits only when a checkpoint is complete. Tick **As a
        transactional sink commits it**: each count comes once, but later.
      zh: >-
        Sink 有两种办法应对重复。**幂等**的 sink 按 key 覆盖写入：在这里，它会短暂地退回 5，最终仍是 7。**事务型** sink 则等检查点完成才提交。勾选**按事务型 sink 提交的结果显示**：每个计数只出现一次，但来得更晚。

exercise:
  task:
    en: >-
      Each shop numbers its orders from 1. An order's receipt is printed as `(id,user,amount)`, for a mail service that
      ignores any id it has seen. Yet after the failure, two receipts go out twice. Choose the ids so that each order
      gets exactly one receipt. Leave the checkpoints as they are.
    zh: >-
      每家店铺各自从 1 开始给订单编号。订单的收据输出为 `(id,user,amount)`，交给邮件服务，它会忽略见过的 id。可故障之后，还是有两张收据发了两次。请换一种 id，让每笔订单恰好发出一张收据。检查点的设置保持不变。
  hint:
    en: >-
      The clock has moved on by the replay, so `Date.now()` gives a new id. Make the id from fields of the order that
      tell it from every other order. `no` alone does not.
    zh: >-
      重放时时钟已经变了，所以 `Date.now()` 给出的是新的 id。请用订单自己的字段来生成 id，它们要能把这笔订单和其他所有订单区分开。只靠 `no` 是不够的。
  code: |
    import {
      StreamExecutionEnvironment,
    } from "tidemark";

    type Order = {
      shop: string;
      no: number;
      user: string;
      amount: number;
    };

    const env = StreamExecutionEnvironment
      .getExecutionEnvironment();
    env.enableCheckpointing(3000);

    env
      .readCsv<Order>("orders.csv")
      .map((order) => {
        const id = `${order.user}-${Date.now()}`;
        return [id, order.user, order.amount];
      })
      .print();
    env.execute();
  files:
    orders.csv: |
      shop,no,user,amount
      east,1,a,10
      east,2,b,25
      west,1,c,40
      east,3,a,15
      west,2,b,30
      west,3,c,20
      east,4,d,35
  settings: { failAt: [5500] }
  solution:
    - replace: "${order.user}-${Date.now()}"
      with: "${order.shop}-${order.no}"
  unseen:
    - files:
        orders.csv: |
          shop,no,user,amount
          north,1,e,5
          south,1,e,5
          north,2,e,5
          north,3,f,60
          south,2,f,12
          south,3,g,12
          north,4,e,7
          south,4,f,60
          north,5,g,9
          south,5,e,5
      settings: { failAt: [2500, 8500] }
  compare: [firstOfEachId, checkpoints]
