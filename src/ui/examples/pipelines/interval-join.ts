// Pairs each order with a payment made within 5
// s.
import {
  Duration,
  StreamExecutionEnvironment,
  WatermarkStrategy,
} from "tidemark";

type Event = { order: string; ts: number };

const env = StreamExecutionEnvironment
  .getExecutionEnvironment();
const watermarks = WatermarkStrategy
  .forMonotonousTimestamps<Event>()
  .withTimestampAssigner((event) => event.ts);

function stream(name: string, events: Event[]) {
  return env
    .fromData(events, { arrival: (e) => e.ts })
    .name(name)
    .assignTimestampsAndWatermarks(watermarks)
    .keyBy((event) => event.order);
}

const orders = stream("orders", [
  { order: "x", ts: 1000 },
  { order: "y", ts: 3000 },
  { order: "z", ts: 8000 },
]);
const payments = stream("payments", [
  { order: "x", ts: 4000 },
  { order: "y", ts: 10000 },
  { order: "z", ts: 12000 },
]);

orders
  .intervalJoin(payments)
  .between(Duration.ZERO, Duration.ofSeconds(5))
  .process((order, payment, ctx, out) => {
    const took = payment.ts - order.ts;
    out.collect({ order: order.order, took });
  })
  .print("paid");
env.execute();
