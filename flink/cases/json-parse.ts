// JSON.parse into a declared type, in each way that a script can declare one.
import { StreamExecutionEnvironment } from "tidemark";
import type { Collector, DataStream } from "tidemark";

interface Reading {
  id: string;
  value: number;
}
enum Status {
  Paid = "paid",
  Open = "open",
}
interface Order {
  id: number;
  status: Status;
  channel: "web" | "shop";
  customer: { name: string; vip: boolean };
  items: { sku: string; price: number }[];
  at: [number, number];
  totals: Record<string, number>;
  note?: string;
  coupon: string | null;
  "trace-id": string;
  extra: Record<string, unknown>;
}
type Visit = { kind: "view"; page: string } | { kind: "buy"; cents: number };

function parse(line: string, out: Collector<Reading>) {
  out.collect(JSON.parse(line));
}
function toReading(line: string): Reading {
  return JSON.parse(line);
}

const env = StreamExecutionEnvironment.getExecutionEnvironment();
const lines = env.fromElements('{"id":"a","value":0.25}', ' {"value":5e-1,"id":"b","id":"\\u0061"}\n');
lines
  .flatMap<Reading>(parse)
  .keyBy((r) => r.id)
  .sum("value")
  .print("collector");
lines.map((line) => JSON.parse(line) as Reading).print("as");
lines.map(toReading).print("returned");
lines.map<Reading>((line) => JSON.parse(line)).print("argument");
lines.map<Reading>(JSON.parse).print("by name");
lines.flatMap<Reading>((line) => [JSON.parse(line)]).print("listed");
lines
  .map((line) => JSON.parse(line))
  .filter((r: Reading) => r.value > 0.3)
  .print("next");
const readings: DataStream<Reading> = lines.map((line) => JSON.parse(line));
readings.print("stream");
lines
  .map((line) => {
    const whole: Reading = JSON.parse(line);
    const { id, value }: Reading = JSON.parse(line);
    const later = JSON.parse(line);
    return [whole.id + id, value * 2, later as Reading];
  })
  .print("variables");

const orders = env
  .fromElements(
    '{"id":1,"status":"paid","channel":"web","customer":{"name":"潮\\n","vip":true},"items":[{"sku":"x","price":1.5},{"sku":"y","price":2}],"at":[1,2.5],"totals":{"b":1,"2":2},"note":"hi","coupon":null,"trace-id":"t","extra":{"a":[1,null,{"b":true}],"c":null}}',
    '{"id":2.0e0,"status":"open","channel":"app","customer":{"name":"","vip":false},"items":[],"at":[0,0],"totals":{},"coupon":"C","trace-id":"u","extra":{}}',
  )
  .map((line) => JSON.parse(line) as Order);
orders.map((order) => JSON.stringify(order)).print("again");
orders.map((order) => JSON.stringify(order, null, 2)).print("indented");
orders
  .map((o) => [o.status === Status.Paid, `${o.note} ${o.coupon}`, o.totals.b ?? 0, o.items.map((item) => item.price)])
  .print("parts");

env
  .fromElements('{"kind":"view","page":"/","agent":"left out"}', '{"kind":"buy","cents":250}')
  .map((line): Visit => JSON.parse(line))
  .map((visit) => (visit.kind === "buy" ? `${visit.cents + 1}` : visit.page))
  .print("union");
env
  .fromElements("[1,2,3]", "[]")
  .map((line) => (JSON.parse(line) as number[]).length)
  .print("list");
env.execute();
