// Null, undefined and missing fields.
import { StreamExecutionEnvironment } from "tidemark";

interface Order {
  id: string;
  /** In cents. */
  price: number | null;
  coupon?: { code: string; off: number }; // Most have none.
  rush?: boolean;
}

const orders: Order[] = [
  { id: "a", price: 500, coupon: { code: "TIDE", off: 0.25 } },
  // Not priced yet.
  { id: "b", price: null, rush: true },
  { id: "c", price: 0, rush: false }, // A gift.
];
const env = StreamExecutionEnvironment.getExecutionEnvironment();
const stream = env.fromData(orders);

stream
  .map((o) => [o.price ?? -1, o.price || -1, o.price === null, o.price === 0, o.coupon === undefined, o.coupon != null])
  .print("tests");
stream
  .map((o) => [o.id, o.price, o.coupon?.off, o.coupon?.code.length ?? 0])
  .rebalance()
  .map((each) => each)
  .print("tuples");
stream
  .map((o) => [
    o.price! + 1,
    o.price! >= 0,
    o.price! < 1,
    (o.coupon?.off as number) < 1,
    `${o.price} ${o.coupon?.off} ${o.rush}`,
  ])
  .print("operands");
stream
  .map((o) => (o.price !== null && o.coupon ? o.price * (1 - o.coupon.off) : o.price))
  .filter((price) => price !== null)
  .print("narrowed");
stream
  .map((o) => ({
    price: o.rush ? o.price : 1,
    calm: !o.rush,
    code: o.coupon && o.coupon.code.length > 1 ? "yes" : null,
  }))
  .print("branches");
stream.map((o) => ({ rush: false, ...o, price: 1 })).print("spread");
stream
  .map((o) => {
    let label: string | undefined;
    if (o.rush) label = "rush";
    label ??= "calm";
    let price = o.price;
    price ||= 7;
    const { rush = true, coupon: offer } = o;
    return { label, price, rush, code: offer?.code ?? label };
  })
  .print("assigning");
stream
  .map((o) => {
    const found = [1, 2, 3].find((n) => n === o.id.length + (o.price ?? 1));
    const last = o.id.split("b")[1];
    return [found ?? 0, found === undefined, last === undefined ? "none" : last];
  })
  .print("searches");
env
  .readCsv("gaps.csv")
  .map((r) => ({ ...r, total: r.count + 1, name: r["first name"] ?? "?", big: r.count > -1, kind: r.class }))
  .print("file");
env
  .readJsonLines("nested.jsonl")
  .map((r) => [r.user.name, r.tags.length, r.user.age ?? -1, r.tags[0] ?? "none", r.score * 2])
  .print("json");
env
  .fromData([{ v: 1 }, { v: "n/a" }, { v: null }])
  .map(({ v }) => [typeof v, typeof v === "number" ? v * 2 : -1, v === "n/a"])
  .print("kinds");
env
  .fromData(["a 1 x", "b", "", "c 2.5", "d  z"])
  .flatMap<string>((line, out) => {
    const [id, count, note] = line.split(" ");
    if (note) out.collect(id + count + note);
    const parts = line.split(" ").map(Number);
    const second = parts[1];
    if (parts.length > 1) out.collect(`${second * 2}`);
    const [, , code] = line.split(" ");
    const tag: { id: string; secret: string; code?: string } = { id, secret: line, code };
    const { secret, ...rest } = tag;
    out.collect(JSON.stringify(rest) + secret.length);
    const [, size] = line.split(" ");
    out.collect(`${Number(size) || 0}`);
  })
  .print("short lines");
env.execute();
