title:
  en: "Triggers: when a window fires"
  zh: 触发器：窗口何时输出

demo:
  code: |
    import {
      CountTrigger,
      Duration,
      StreamExecutionEnvironment,
      TumblingEventTimeWindows,
      WatermarkStrategy,
    } from "tidemark";

    const env = StreamExecutionEnvironment
      .getExecutionEnvironment();
    const watermarks = WatermarkStrategy
      .forMonotonousTimestamps()
      .withTimestampAssigner((click) => click.ts);

    env
      .readCsv("clicks.csv")
      .assignTimestampsAndWatermarks(watermarks)
      .map((click) => [click.user, 1])
      .keyBy(([user]) => user)
      .window(TumblingEventTimeWindows.of(
        Duration.ofSeconds(10)))
      .trigger(CountTrigger.of(2))
      .sum(1)
      .print();
    env.execute();
  files:
    clicks.csv: |
      user,ts
      a,1000
      a,3000
      a,4000
      a,6000
      a,8000
      a,12000
      a,15000

steps:
  - at: { row: 1 }
    select: { window: 1 }
    panel: state
    text:
      en: >-
        A window only gathers rows. Its **trigger** says when to **fire**, that is, to give a result. So far, event-time
        windows have used their default trigger, which waits for the watermark to reach the window's end.
        `.trigger(…)` puts another in its place.
      zh: >-
        窗口只管收集数据，何时**触发**、输出结果，由**触发器**决定。此前的事件时间窗口用的都是默认触发器，它要等 watermark 到达窗口末尾。`.trigger(…)` 会把它换成另一个。
  - at: 1500
    select: { result: 1 }
    text:
      en: >-
        `CountTrigger.of(2)` fires each time a window has had two more rows. Row 2 has just given `(a,2)`, long before
        the window's end at 10 s. Firing does not empty the window: the sum so far stays in it.
      zh: >-
        `CountTrigger.of(2)` 让窗口每收到两行就触发一次。第 2 行刚刚触发了 `(a,2)`，此时离窗口结束的 10 s 还早。触发并不会清空窗口，已经累加的和仍然留在里面。
  - at: 1500
    panel: output
    ask: { kind: results }
    choices:
      - (a,2), (a,4), (a,2)
      - (a,2), (a,4), (a,5), (a,2)
      - (a,2), (a,2), (a,2)
      - (a,2), (a,4), (a,6)
    text:
      en: >-
        Five clicks fall in the first window and two in the second. Then the input ends. What does the whole run print?
      zh: >-
        五次点击落在第一个窗口，两次落在第二个窗口，随后输入结束。整个作业会输出哪些结果？
  - at: 5500
    select: { row: 5 }
    text:
      en: >-
        Row 4 fired `(a,4)`. Row 5 waited for a sixth click in its window, and none came. The watermark still removed
        the window, but **did not fire it**: the trigger that would have done so was replaced. Row 5 is in no result.
      zh: >-
        第 4 行触发了 `(a,4)`。第 5 行还要等本窗口的第六次点击，却没有等到。Watermark 照常清除了窗口，但**没有触发它**，因为负责这件事的默认触发器已被换掉。第 5 行没有进入任何结果。
  - at: end
    select: { result: 3 }
    text:
      en: >-
        The second window counted afresh: `(a,2)`. To fire both early and at the end, write your own trigger. Its
        `onElement` is called for each row, and may set a **timer**: `onEventTime` is then called when the watermark
        reaches that time. They answer `CONTINUE`, `FIRE`, `PURGE` (empty the window) or `FIRE_AND_PURGE`.
      zh: >-
        第二个窗口重新计数，得到 `(a,2)`。如果既要提前输出，又要在结束时输出，可以自己写触发器。每来一行都会调用它的 `onElement`，在这里可以注册**定时器**；watermark 到达所定的时间，就会调用 `onEventTime`。两者都返回 `CONTINUE`、`FIRE`、`PURGE`（清空窗口）或 `FIRE_AND_PURGE`。

exercise:
  task:
    en: >-
      An order of 100 or more should print its window's total so far, at once. Every window should also print its full
      total when the watermark reaches its end. This trigger forgets orders and never gives the full total. Fix it.
    zh: >-
      遇到金额不低于 100 的订单，应立即输出所在窗口到目前为止的总额；watermark 到达窗口末尾时，每个窗口还应输出完整的总额。现在的触发器会丢掉之前的订单，也从不输出完整的总额。请修正它。
  hint:
    en: >-
      Two answers are wrong. `FIRE_AND_PURGE` throws the total away. And the timer for the window's end is set, but see
      what `onEventTime` answers when it is due.
    zh: >-
      有两处返回值不对。`FIRE_AND_PURGE` 会把总额清掉。另外，窗口末尾的定时器已经注册了，看看它到点时 `onEventTime` 返回了什么。
  code: |
    import {
      Duration,
      StreamExecutionEnvironment,
      type TimeWindow,
      Trigger,
      type TriggerContext,
      TriggerResult,
      TumblingEventTimeWindows,
      WatermarkStrategy,
    } from "tidemark";

    type Order = [string, number];

    class Early extends Trigger<Order, TimeWindow> {
      onElement(
        [, amount]: Order, ts: number,
        window: TimeWindow, ctx: TriggerContext,
      ) {
        const end = window.maxTimestamp();
        ctx.registerEventTimeTimer(end);
        return amount >= 100
          ? TriggerResult.FIRE_AND_PURGE
          : TriggerResult.CONTINUE;
      }
      onEventTime() {
        return TriggerResult.CONTINUE;
      }
      onProcessingTime() {
        return TriggerResult.CONTINUE;
      }
      clear(window: TimeWindow, ctx: TriggerContext) {
        const end = window.maxTimestamp();
        ctx.deleteEventTimeTimer(end);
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
      .map((o): Order => [o.user, o.amount])
      .keyBy(([user]) => user)
      .window(TumblingEventTimeWindows.of(
        Duration.ofSeconds(10)))
      .trigger(new Early())
      .sum(1)
      .print();
    env.execute();
  files:
    orders.csv: |
      user,ts,amount
      a,1000,20
      a,3000,100
      a,5000,30
      a,6000,200
      a,8000,10
      a,12000,40
      a,15000,50
  solution:
    - replace: TriggerResult.FIRE_AND_PURGE
      with: TriggerResult.FIRE
    - replace: "onEventTime() {\n    return TriggerResult.CONTINUE;"
      with: "onEventTime() {\n    return TriggerResult.FIRE;"
  unseen:
    - files:
        orders.csv: |
          user,ts,amount
          b,1000,99
          c,2000,100
          b,4000,5
          c,9999,150
          b,10000,300
          b,14000,1
          c,25000,7
  compare: [afterRows]
