title:
  en: What a checkpoint holds
  zh: 检查点里有什么

demo:
  code: |
    import {
      RichMapFunction,
      StreamExecutionEnvironment,
      type ValueState,
      ValueStateDescriptor,
    } from "tidemark";

    type Click = { user: string };
    type Counts = [string, number, number];

    class Count extends
      RichMapFunction<Click, Counts> {
      inState!: ValueState<number>;
      inField = 0;

      open() {
        this.inState = this.getRuntimeContext()
          .getState(
            new ValueStateDescriptor("clicks"));
      }
      map({ user }: Click): Counts {
        const count = (this.inState.value() ?? 0) + 1;
        this.inState.update(count);
        this.inField += 1;
        return [user, count, this.inField];
      }
    }

    const env = StreamExecutionEnvironment
      .getExecutionEnvironment();
    env.enableCheckpointing(3000);

    env
      .readCsv<Click>("clicks.csv")
      .keyBy((click) => click.user)
      .map(new Count())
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
  settings: { failAt: [3500] }

steps:
  - at: 2500
    operator: 1
    panel: output
    text:
      en: >-
        This function keeps two counts of the clicks: one in keyed state, and one in an ordinary field. The job prints
        the user and both counts. There is only one user, so the two agree as long as nothing fails.
      zh: >-
        这个函数把点击数记了两份：一份在 keyed state 里，一份在普通字段里。作业输出用户和这两个计数。这里只有一个用户，所以只要不出故障，两者就是一致的。
  - at: 3200
    operator: 1
    panel: state
    text:
      en: >-
        Machines do fail. So `enableCheckpointing` has Flink take a **checkpoint** every 3 s: a copy of the job's state,
        kept where a failure cannot reach it. The green line is the first one. It was taken just after row 4.
      zh: >-
        可机器总会出故障。所以 `enableCheckpointing` 让 Flink 每 3 s 做一次**检查点**（checkpoint）：把作业的状态复制一份，存到故障波及不到的地方。图中的绿线就是第一个检查点，紧跟在第 4 行之后。
  - at: 3500
    operator: 1
    panel: output
    ask: { kind: results, nth: 5 }
    choices: ["(a,1,1)", "(a,1,5)", "(a,5,1)", "(a,5,5)"]
    text:
      en: >-
        At 3.5 s the job fails, with both counts at 4. A second later Flink restarts it from the checkpoint, and row 5
        comes. What is printed for row 5?
      zh: >-
        3.5 s 时作业发生故障，此时两个计数都是 4。一秒之后，Flink 从检查点重启作业，第 5 行随即到达。第 5 行会输出什么？
  - at: 4700
    operator: 1
    select: { result: 5 }
    panel: output
    text:
      en: >-
        The state went on from 4, but the field began again at 0. A restart makes a new copy of the function, and Flink
        gives back only what was kept in its state. Such a mistake passes every test in which nothing fails.
      zh: >-
        状态从 4 接着往下数，字段却从 0 重新开始。重启时函数是新建的，Flink 只会把存在状态里的东西还给它。只要测试里不出故障，这种错误就查不出来。
  - at: end
    operator: 1
    panel: recovery
    text:
      en: >-
        **Recovery** lists what the checkpoint holds: how far the source had read, and the state after exactly those
        rows. That is why reading could go on at row 5. Windows and timers are state too. Fields and variables are not.
      zh: >-
        **恢复**面板列出了检查点的内容：数据源读到了哪里，以及恰好处理完这些行时的状态。正因如此，重启后才能从第 5 行接着读。窗口和定时器也是状态，字段和变量则不是。

exercise:
  task:
    en: >-
      The bank sometimes sends a payment twice, with the same `id`, and this job passes on only the first. But after the
      failure, `p2` gets through again. Make the job remember across a restart, and leave the checkpoints as they are.
    zh: >-
      银行有时会把同一笔付款发两次，`id` 相同，这个作业只放行第一次。可是故障之后，`p2` 又通过了一次。请让作业在重启后依然记得，检查点的设置保持不变。
  hint:
    en: >-
      The `Set` is a field, so it is empty after a restart. The stream is keyed by `id`, so one `ValueState` can say
      whether this key has been seen. Get it in `open`, as the demo does.
    zh: >-
      `Set` 是普通字段，重启后就空了。数据流已经按 `id` 分组，所以用一个 `ValueState` 就能记住当前 key 是否出现过。像示例那样在 `open` 里获取它。
  code: |
    import {
      RichFilterFunction,
      StreamExecutionEnvironment,
      type ValueState,
      ValueStateDescriptor,
    } from "tidemark";

    type Payment = { id: string; amount: number };

    class FirstOnly extends
      RichFilterFunction<Payment> {
      seen = new Set<string>();

      filter({ id }: Payment) {
        const isNew = !this.seen.has(id);
        this.seen.add(id);
        return isNew;
      }
    }

    const env = StreamExecutionEnvironment
      .getExecutionEnvironment();
    env.enableCheckpointing(3000);

    env
      .readCsv<Payment>("payments.csv")
      .keyBy((payment) => payment.id)
      .filter(new FirstOnly())
      .print();
    env.execute();
  files:
    payments.csv: |
      id,amount
      p1,10
      p2,25
      p1,10
      p3,40
      p4,15
      p2,25
      p5,30
  settings: { failAt: [3500] }
  solution:
    - replace: "seen = new Set<string>();"
      with: |-
        seen!: ValueState<boolean>;

          open() {
            this.seen = this.getRuntimeContext()
              .getState(new ValueStateDescriptor("seen"));
          }
    - replace: "filter({ id }: Payment) {"
      with: "filter() {"
    - replace: "!this.seen.has(id);"
      with: "this.seen.value() === null;"
    - replace: "this.seen.add(id);"
      with: "this.seen.update(true);"
  unseen:
    - files:
        payments.csv: |
          id,amount
          q1,5
          q2,5
          q3,70
          q2,5
          q4,20
          q1,5
          q5,20
          q4,20
          q1,5
          q6,70
          q3,70
          q6,70
      settings: { failAt: [5500, 10500] }
    - files:
        payments.csv: |
          id,amount
          r1,8
          r2,9
          r1,8
          r3,8
          r2,9
      settings: { failAt: [1500] }
  compare: [committed, checkpoints]
