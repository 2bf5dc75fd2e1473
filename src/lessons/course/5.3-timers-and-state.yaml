title:
  en: Timers and state
  zh: 定时器与状态

demo:
  code: |
    import {
      type Collector,
      type KeyedProcessContext,
      KeyedProcessFunction,
      type OnTimerContext,
      StreamExecutionEnvironment,
      type ValueState,
      ValueStateDescriptor,
      WatermarkStrategy,
    } from "tidemark";

    type Beat = { machine: string; ts: number };
    type Alarm = [string, number];

    class Watchdog extends
      KeyedProcessFunction<string, Beat, Alarm> {
      deadline!: ValueState<number>;

      open() {
        this.deadline = this.getRuntimeContext()
          .getState(
            new ValueStateDescriptor("deadline"));
      }
      processElement(
        beat: Beat, ctx: KeyedProcessContext<string>,
      ) {
        const timers = ctx.timerService();
        const old = this.deadline.value();
        if (old !== null)
          timers.deleteEventTimeTimer(old);
        timers.registerEventTimeTimer(beat.ts + 5000);
        this.deadline.update(beat.ts + 5000);
      }
      onTimer(
        time: number, ctx: OnTimerContext<string>,
        out: Collector<Alarm>,
      ) {
        out.collect([ctx.getCurrentKey(), time]);
        this.deadline.clear();
      }
    }

    const env = StreamExecutionEnvironment
      .getExecutionEnvironment();
    const watermarks = WatermarkStrategy
      .forMonotonousTimestamps<Beat>()
      .withTimestampAssigner((beat) => beat.ts);

    env
      .readCsv<Beat>("beats.csv", { bounded: false })
      .assignTimestampsAndWatermarks(watermarks)
      .keyBy((beat) => beat.machine)
      .process(new Watchdog())
      .print();
    env.execute();
  files:
    beats.csv: |
      machine,ts
      a,1000
      b,2000
      a,4000
      a,8000
      a,11000

steps:
  - at: 500
    select: { timer: 1 }
    text:
      en: >-
        We want an alarm when a machine sends no heartbeat for 5 s. Silence brings no row to react to, so row 1, at 1 s,
        sets a **timer** for 6 s. If the watermark reaches 6 s while that timer is still set, Flink calls `onTimer`.
      zh: >-
        机器连续 5 s 没有心跳，就该报警。可没有心跳，也就没有数据可处理，所以第 1 行（1 s）先注册一个 6 s 的**定时器**。Watermark 到达 6 s 时，只要定时器还在，Flink 就会调用 `onTimer`。
  - at: 1500
    panel: state
    text:
      en: >-
        A new timer does not replace an old one, and to delete one you need its time. So the function remembers it in
        **keyed state**: a value that Flink keeps for each key. The same `deadline` is now 6000 for a and 7000 for b.
      zh: >-
        新定时器不会顶替旧的，而删除定时器又必须给出它的时间。所以函数把这个时间记在**状态**（keyed state）里，Flink 会为每个 key 各存一份。同一个 `deadline`，现在对 a 是 6000，对 b 是 7000。
  - at: 1500
    panel: output
    ask: { kind: results }
    choices:
      - (b,7000)
      - (a,6000), (b,7000), (a,9000)
      - (b,7000), (a,16000)
      - nothing
    text:
      en: >-
        Machine a sends three more heartbeats, and b sends none. The input stays open. Follow `processElement` through
        those rows: which alarms are printed?
      zh: >-
        接下来机器 a 还有三次心跳，b 一次也没有，输入保持打开。对照 `processElement` 逐行推一推：会输出哪些报警？
  - at: 3500
    select: { result: 1 }
    text:
      en: >-
        Each heartbeat of a deleted its timer in time and set a later one. Nothing deleted b's. Timers belong to a key,
        but all keys share the watermark: a's row at 8 s took it to 7.999 s, and b's timer fired.
      zh: >-
        a 的每次心跳都及时删掉了旧定时器，再注册一个更晚的；b 的定时器却没人删。定时器各归各的 key，watermark 却是所有 key 共用的：a 在 8 s 的心跳把它推到 7.999 s，b 的定时器就触发了。
  - at: end
    panel: state
    text:
      en: >-
        The timer of a, at 16 s, still waits, because the watermark stands at 10.999 s. The state of b is gone because
        `onTimer` called `clear`. A window cleans up after itself, but this state would otherwise stay for every machine
        ever seen.
      zh: >-
        Watermark 停在 10.999 s，所以 a 在 16 s 的定时器还在等待。b 的状态已经没有了，因为 `onTimer` 调用了 `clear`。窗口会自己清理，这里的状态却不会：不清理的话，出现过的每台机器都会一直占着一份。

exercise:
  task:
    en: >-
      A user's first order opens a bill, which is due 5 s later in event time. Further orders add to it. When it is due,
      print its total once. That user's next order opens a new bill. This job bills the same orders again and again.
    zh: >-
      用户的第一笔订单开出一张账单，按事件时间 5 s 后结账，其间的订单都记入这张账单。结账时输出一次总额，该用户的下一笔订单再开新账单。现在的作业把同样的订单反复结算，请修正。
  hint:
    en: >-
      Only the order that opens a bill should set a timer. Empty state reads as `null`, so `old` tells you which order
      that is, provided that `onTimer` clears the state.
    zh: >-
      只有开出账单的那笔订单才该注册定时器。空状态读出来是 `null`，所以看 `old` 就知道是不是第一笔，前提是 `onTimer` 清空了状态。
  code: |
    import {
      type Collector,
      type KeyedProcessContext,
      KeyedProcessFunction,
      type OnTimerContext,
      StreamExecutionEnvironment,
      type ValueState,
      ValueStateDescriptor,
      WatermarkStrategy,
    } from "tidemark";

    type Order = { ts: number; amount: number };
    type Bill = [string, number];

    class Billing extends
      KeyedProcessFunction<string, Order, Bill> {
      total!: ValueState<number>;

      open() {
        this.total = this.getRuntimeContext()
          .getState(
            new ValueStateDescriptor("total"));
      }
      processElement(
        { ts, amount }: Order,
        ctx: KeyedProcessContext<string>,
      ) {
        const timers = ctx.timerService();
        const old = this.total.value();
        timers.registerEventTimeTimer(ts + 5000);
        this.total.update((old ?? 0) + amount);
      }
      onTimer(
        time: number, ctx: OnTimerContext<string>,
        out: Collector<Bill>,
      ) {
        const total = this.total.value() ?? 0;
        out.collect([ctx.getCurrentKey(), total]);
      }
    }

    const env = StreamExecutionEnvironment
      .getExecutionEnvironment();
    const watermarks = WatermarkStrategy
      .forMonotonousTimestamps()
      .withTimestampAssigner((order) => order.ts);

    env
      .readCsv("orders.csv")
      .assignTimestampsAndWatermarks(watermarks)
      .keyBy((order) => order.user)
      .process(new Billing())
      .print();
    env.execute();
  files:
    orders.csv: |
      user,ts,amount
      a,1000,10
      a,4000,20
      b,7000,5
      a,8000,30
      b,10000,15
  solution:
    - replace: timers.registerEventTimeTimer(ts + 5000);
      with: "if (old === null)\n      timers.registerEventTimeTimer(ts + 5000);"
    - replace: out.collect([ctx.getCurrentKey(), total]);
      with: "out.collect([ctx.getCurrentKey(), total]);\n    this.total.clear();"
  unseen:
    - files:
        orders.csv: |
          user,ts,amount
          c,1000,1
          d,3000,2
          c,5900,4
          d,6100,8
          c,6500,16
          e,8500,32
          d,9000,64
          c,11200,128
          e,12000,256
          f,20000,0
          f,20500,512
          c,21000,3
  compare: [afterRows]
