// Lists that are spread into a call's arguments.
import { StreamExecutionEnvironment } from "tidemark";

const env = StreamExecutionEnvironment.getExecutionEnvironment();
const lists = env.fromData([3, 1, 0]).map((length) => Array.from({ length }, (_, index) => 5 - 4 * index));
const total = (start: number, ...rest: number[]): number => rest.reduce((a, b) => a + b, start);
const label = (name: string, count: number): string => `${name}=${count}`;

lists
  .map((xs) => [
    Math.max(...xs),
    Math.min(...xs),
    Math.max(0, ...xs),
    Math.min(...xs, 0.5, ...xs.map((x) => x / 4)),
    Math.max(...xs, ...xs.map((x) => -2 * x)),
    Math.max(...xs) - Math.min(...xs),
    Math.max(...new Set(xs)),
    Math.min(...new Map(xs.map((x): [string, number] => [`k${x}`, x / 2])).values()),
    Math.max(...Object.values({ a: xs.length, b: 2 })),
    Math.max(...xs.map((x) => (x > 0 ? null : x))),
    Math.max(...xs.map((x) => `${x}`.length)),
    Math.max.apply(null, xs),
    Math.max(),
    Math.min(xs.length),
    JSON.stringify({ most: Math.max(...xs) }),
  ])
  .print("extremes");
lists
  .map((xs) => {
    const all = [9];
    all.push(...xs, 7);
    all.push(...new Set(xs));
    all.unshift(...xs);
    const removed = all.splice(1, 1, ...xs);
    const pair: [string, number] = ["size", all.length];
    const none: number[] = [];
    return [all, removed, none.concat(...[xs, all]), total(1, ...xs, 2), label(...pair), [xs, all].flat()];
  })
  .print("calls");
env
  .fromElements(...[4, 8, 6].map((price) => ({ price })))
  .countWindowAll(3)
  .process<string>((ctx, bids, out) => {
    const prices = bids.map((bid) => bid.price);
    out.collect(`${Math.max(...prices) - Math.min(...prices)}`);
  })
  .print("window");
env.execute();
