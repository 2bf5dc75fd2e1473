// Flags a card that is used in two countries within minutes, or for far more than usual at night.
import { KeyedProcessFunction, ListStateDescriptor, StreamExecutionEnvironment, WatermarkStrategy } from "tidemark";
import type { Collector, ListState } from "tidemark";

interface Transaction {
  id: string;
  card: string;
  amount: number;
  country: string;
  ts: number;
}
interface Envelope {
  op: "c" | "u" | "d";
  after: Transaction | null;
}
interface Alert {
  card: string;
  rules: string[];
  transaction: Transaction;
}

const ZONES: Record<string, string> = { US: "America/New_York", DE: "Europe/Berlin" };

function localHour({ ts, country }: Transaction): number {
  const format = new Intl.DateTimeFormat("en-US", {
    timeZone: ZONES[country] ?? "UTC",
    hour: "numeric",
    hourCycle: "h23",
  });
  return Number(format.formatToParts(new Date(ts)).find((p) => p.type === "hour")?.value);
}

class Detector extends KeyedProcessFunction<string, Transaction, Alert> {
  private recent!: ListState<Transaction>;

  open() {
    this.recent = this.getRuntimeContext().getListState(new ListStateDescriptor<Transaction>("recent"));
  }

  processElement(tx: Transaction, ctx: KeyedProcessFunction.Context<string>, out: Collector<Alert>) {
    const recent = [...this.recent.get()].filter((each) => tx.ts - each.ts <= 10 * 60_000);
    const rules: string[] = [];
    const last = recent.findLast((each) => each.id !== tx.id);
    if (last && last.country !== tx.country) rules.push(`travel ${last.country}-${tx.country}`);
    if (localHour(tx) < 6 && tx.amount > 3 * Math.max(100, ...recent.map((each) => each.amount))) rules.push("night");
    if (rules.length) out.collect({ card: tx.card.slice(-4).padStart(tx.card.length, "*"), rules, transaction: tx });
    this.recent.update([...recent, tx]);
  }
}

const env = StreamExecutionEnvironment.getExecutionEnvironment();
env
  .fromElements(
    '{"op":"c","after":{"id":"1","card":"4000123412341234","amount":20,"country":"DE","ts":1741500000000}}',
    '{"op":"d","after":null}',
    '{"op":"c","after":{"id":"2","card":"4000123412341234","amount":999.5,"country":"US","ts":1741500060000}}',
  )
  .flatMap<Transaction>((message, out) => {
    const { op, after } = JSON.parse(message) as Envelope;
    if (op !== "d" && after) out.collect(after);
  })
  .assignTimestampsAndWatermarks(
    WatermarkStrategy.forMonotonousTimestamps<Transaction>().withTimestampAssigner((tx) => tx.ts),
  )
  .keyBy((tx) => tx.card)
  .process(new Detector())
  .map((alert) => JSON.stringify(alert))
  .print();
env.execute();
