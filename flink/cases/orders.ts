// Revenue of each region on each local day. Messages that cannot be used go to a dead-letter output.
import {
  Duration,
  OutputTag,
  ProcessFunction,
  StreamExecutionEnvironment,
  TumblingEventTimeWindows,
  WatermarkStrategy,
} from "tidemark";
import type { Collector } from "tidemark";

enum OrderStatus {
  Created = "CREATED",
  Paid = "PAID",
  Cancelled = "CANCELLED",
}
interface LineItem {
  sku: string;
  quantity: number;
  unit_price: number;
}
interface Order {
  order_id: string;
  status: OrderStatus;
  created_at: string;
  shipping: { region: string; express?: boolean };
  items: LineItem[];
  discount?: number | null;
}
interface DeadLetter {
  raw: string;
  reason: string;
}

const deadLetters = new OutputTag<DeadLetter>("dead-letters");

class ParseOrder extends ProcessFunction<string, Order> {
  processElement(raw: string, ctx: ProcessFunction.Context, out: Collector<Order>) {
    try {
      const order: Order = JSON.parse(raw);
      if (!order.order_id) throw new Error("order_id is missing");
      if (!Array.isArray(order.items) || order.items.length === 0) throw new Error("no items");
      if (Number.isNaN(Date.parse(order.created_at))) throw new Error("bad time");
      out.collect(order);
    } catch (err) {
      const reason = err instanceof SyntaxError ? "not JSON" : err instanceof Error ? err.message : String(err);
      ctx.output(deadLetters, { raw, reason });
    }
  }
}

const total = (order: Order) =>
  order.items.reduce((sum, { quantity, unit_price }) => sum + quantity * unit_price, 0) - (order.discount ?? 0);
const localDay = new Intl.DateTimeFormat("en-CA", { timeZone: "Asia/Shanghai" });

const env = StreamExecutionEnvironment.getExecutionEnvironment();
const orders = env
  .fromElements(
    '{"order_id":"1","status":"PAID","created_at":"2025-03-01T15:59:00Z","shipping":{"region":"east"},"items":[{"sku":"a","quantity":2,"unit_price":9.99}],"discount":null,"v":2}',
    '{"order_id":"2","status":"PAID","created_at":"2025-03-01T16:01:00Z","shipping":{"region":"east","express":true},"items":[{"sku":"b","quantity":1,"unit_price":120}],"discount":10}',
    '{"order_id":"3","status":"CANCELLED","created_at":"2025-03-01T17:00:00Z","shipping":{"region":"west"},"items":[{"sku":"a","quantity":1,"unit_price":9.99}]}',
    '{"order_id":"4","status":"PAID","created_at":"2025-03-01T18:00:00Z","shipping":{"region":"west"},"items":[]}',
    '{"order_id":"5","status":"PAID","created_at":"soon","shipping":{"region":"west"},"items":[{"sku":"a","quantity":1,"unit_price":1}]}',
    '{"status":"PAID"}',
    "<html>",
  )
  .process(new ParseOrder());
orders.getSideOutput(deadLetters).print("dead");
orders
  .assignTimestampsAndWatermarks(
    WatermarkStrategy.forMonotonousTimestamps<Order>().withTimestampAssigner((o) => new Date(o.created_at).getTime()),
  )
  .filter((o) => o.status === OrderStatus.Paid)
  .keyBy((o) => o.shipping.region)
  .window(TumblingEventTimeWindows.of(Duration.ofDays(1), Duration.ofHours(-8)))
  .process<string>((region, ctx, paid, out) => {
    const revenue = Math.round(paid.map(total).reduce((a, b) => a + b, 0) * 100) / 100;
    const skus = [...new Set(paid.flatMap((o) => o.items.map((i) => i.sku)))].sort();
    const express = paid.filter((o) => o.shipping.express).length;
    out.collect(JSON.stringify({ region, day: localDay.format(ctx.window().getStart()), revenue, skus, express }));
  })
  .print("revenue");
env.execute();
