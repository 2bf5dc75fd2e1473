// Cancels an order that is not paid within 15
// minutes, and refunds a payment that comes after
// that. Try a limit of 5 minutes.
import {
  type Collector,
  Duration,
  type KeyedProcessContext,
  KeyedProcessFunction,
  type OnTimerContext,
  OutputTag,
  StreamExecutionEnvironment,
  type ValueState,
  ValueStateDescriptor,
  WatermarkStrategy,
} from "tidemark";

type Event = {
  order: string;
  type: "placed" | "paid";
  ts: number;
  arrival: number;
};

const LIMIT = Duration.ofMinutes(15).toMillis();
const cancel = new OutputTag<string>("cancel");
const refund = new OutputTag<string>("refund");

// Either event may come first, so each waits for
// the other, with a timer to end the wait.
class Checkout extends
  KeyedProcessFunction<string, Event, string> {
  private due!: ValueState<number>;
  private paid!: ValueState<number>;

  open() {
    const runtime = this.getRuntimeContext();
    this.due = runtime.getState(
      new ValueStateDescriptor<number>("due"));
    this.paid = runtime.getState(
      new ValueStateDescriptor<number>("paid"));
  }

  processElement(
    { order, type, ts }: Event,
    ctx: KeyedProcessContext<string>,
    out: Collector<string>,
  ) {
    const timers = ctx.timerService();
    if (type === "placed") {
      this.due.update(ts + LIMIT);
      timers.registerEventTimeTimer(ts + LIMIT);
    } else {
      this.paid.update(ts);
      timers.registerEventTimeTimer(ts);
    }

    const due = this.due.value();
    const paid = this.paid.value();
    if (due === null || paid === null) return;
    if (paid > due) return;
    out.collect(order);
    timers.deleteEventTimeTimer(due);
    timers.deleteEventTimeTimer(paid);
    this.due.clear();
    this.paid.clear();
  }

  onTimer(
    time: number,
    ctx: OnTimerContext<string>,
  ) {
    if (time === this.due.value()) {
      ctx.output(cancel, ctx.getCurrentKey());
      this.due.clear();
    } else {
      ctx.output(refund, ctx.getCurrentKey());
      this.paid.clear();
    }
  }
}

const env = StreamExecutionEnvironment
  .getExecutionEnvironment();
const watermarks = WatermarkStrategy
  .forBoundedOutOfOrderness<Event>(
    Duration.ofSeconds(30))
  .withTimestampAssigner((event) => event.ts);

const orders = env
  .readCsv<Event>("orders.csv", {
    arrival: (event) => event.arrival,
  })
  .assignTimestampsAndWatermarks(watermarks)
  .keyBy((event) => event.order)
  .process(new Checkout());

orders.print("ship");
orders.getSideOutput(cancel).print("cancel");
orders.getSideOutput(refund).print("refund");
env.execute();
