// Helpers that are used with several types, which must stay apart.
import {
  type AggregateFunction,
  type Collector,
  type DataStream,
  KeyedProcessFunction,
  type KeyedProcessContext,
  StreamExecutionEnvironment,
  TumblingEventTimeWindows,
  type ValueState,
  ValueStateDescriptor,
  WatermarkStrategy,
} from "tidemark";

interface HasTime {
  ts: number;
}

interface Person extends HasTime {
  id: string;
  name: string;
}

interface Bid {
  id: number;
  price: number;
  ts: number;
}

interface Timed<T> {
  value: T;
  second: number;
}

type Pair<A, B> = { left: A; right: B };

type Result<T> = { ok: true; value: T } | { ok: false; error: string };

const accept = <T>(value: T, error: string): Result<T> => (error ? { ok: false, error } : { ok: true, value });

function watermarks<E extends { ts: number }>() {
  return WatermarkStrategy.forMonotonousTimestamps<E>().withTimestampAssigner((e) => timeOf(e));
}

const timeOf = (event: HasTime) => event.ts;
const secondOf = (event: HasTime) => Math.floor(timeOf(event) / 1000);
const timed = <T extends HasTime>(value: T): Timed<T> => ({ value, second: secondOf(value) });
const pair = <A, B>(left: A, right: B): Pair<A, B> => ({ left, right });

function isEarly(event: { ts: number }): boolean {
  return event.ts < 2500;
}

function last<T>(items: T[], fallback: T): T {
  return items.length === 0 ? fallback : items.length === 1 ? items[0] : last(items.slice(1), fallback);
}

function maxBy<T>(items: Iterable<T>, score: (item: T) => number): T {
  return [...items].reduce((a, b) => (score(b) > score(a) ? b : a));
}

function stamped<T extends HasTime>(stream: DataStream<T>): DataStream<T> {
  return stream.assignTimestampsAndWatermarks(watermarks<T>());
}

class Previous<K, T> extends KeyedProcessFunction<K, T, T> {
  private previous!: ValueState<T>;

  open() {
    this.previous = this.getRuntimeContext().getState(new ValueStateDescriptor<T>("previous"));
  }

  processElement(value: T, _ctx: KeyedProcessContext<K>, out: Collector<T>) {
    out.collect(this.previous.value() ?? value);
    this.previous.update(value);
  }
}

class Box<T> {
  constructor(public content: T) {}
}

class Count implements AggregateFunction<unknown, number, number> {
  createAccumulator = () => 0;
  add = (_: unknown, count: number) => count + 1;
  getResult = (count: number) => count;
  merge = (a: number, b: number) => a + b;
}

const latest: AggregateFunction<HasTime, number, number> = {
  createAccumulator: () => 0,
  add: (event, time) => Math.max(time, event.ts),
  getResult: (time) => time,
  merge: (a, b) => Math.max(a, b),
};

const env = StreamExecutionEnvironment.getExecutionEnvironment();
const people = stamped(
  env.fromElements<Person>({ id: "a", name: "Ann", ts: 1000 }, { id: "a", name: "Annie", ts: 3000 }),
);
const bids = stamped(env.fromElements<Bid>({ id: 1, price: 2.5, ts: 1000 }, { id: 1, price: 4, ts: 2000 }));

people
  .filter(isEarly)
  .map((person) => timed(person))
  .map(({ value, second }) => value.name.length + second)
  .print("timed people");
bids
  .filter(isEarly)
  .map(timed)
  .map((each) => JSON.stringify(each))
  .print("timed bids");
people.map((person) => pair(person.name, last([person], person))).print("pairs of people");
bids
  .map((bid) => pair(last([bid.id, 7], 0), last(["x", "y"], "").toUpperCase() + last([bid.price], 0)))
  .print("pairs of bids");
people
  .keyBy((person) => person.id)
  .process(new Previous<string, Person>())
  .print("previous person");
bids
  .keyBy((bid) => bid.id)
  .process(new Previous())
  .print("previous bid");
people
  .map((person) => new Box(person.name))
  .map((box) => box.content.toLowerCase())
  .print("boxed names");
bids
  .map((bid) => new Box(bid))
  .map((box) => box.content.price * 2)
  .print("boxed bids");

people
  .map((person) => accept(person.name, ""))
  .map((result) => (result.ok ? result.value.trim() : ""))
  .print("accepted names");
bids
  .map((bid) => accept(bid, bid.price > 3 ? "high" : ""))
  .map((result) => (result.ok ? result.value.price : -result.error.length))
  .print("accepted bids");

const windows = TumblingEventTimeWindows.of(5000);
people.windowAll(windows).aggregate(new Count()).print("people");
bids.windowAll(windows).aggregate(new Count()).print("bids");
people.windowAll(windows).aggregate(latest).print("latest person");
bids.windowAll(windows).aggregate(latest).print("latest bid");
people
  .windowAll(windows)
  .process((_ctx, all, out) => out.collect(maxBy(all, (each) => each.name.length)))
  .print("longest");
bids
  .windowAll(windows)
  .process((_ctx, all, out) => out.collect(maxBy(all, (each) => each.price)))
  .print("highest");
env.execute();
