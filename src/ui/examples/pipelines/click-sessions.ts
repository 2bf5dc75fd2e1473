// Sums up each visit to a shop. A visit ends
// after 2 minutes without a click. Try a gap of
// 10 minutes, and watch visits merge.
import {
  type Collector,
  Duration,
  EventTimeSessionWindows,
  StreamExecutionEnvironment,
  WatermarkStrategy,
} from "tidemark";

type Click = {
  user: string;
  page: string;
  ts: number;
  arrival: number;
};
type Tally = { clicks: number; bought: boolean };
type Visit = Tally & {
  user: string;
  from: string;
  seconds: number;
};

const GAP = Duration.ofMinutes(2);

const merge = (a: Tally, b: Tally): Tally => ({
  clicks: a.clicks + b.clicks,
  bought: a.bought || b.bought,
});

const env = StreamExecutionEnvironment
  .getExecutionEnvironment();
const watermarks = WatermarkStrategy
  .forBoundedOutOfOrderness<Click>(
    Duration.ofSeconds(20))
  .withTimestampAssigner((click) => click.ts);

env
  .readCsv<Click>("clicks.csv", {
    arrival: (click) => click.arrival,
  })
  .assignTimestampsAndWatermarks(watermarks)
  .keyBy((click) => click.user)
  .window(EventTimeSessionWindows.withGap(GAP))
  .aggregate(
    {
      createAccumulator: (): Tally =>
        ({ clicks: 0, bought: false }),
      add: (click, tally) => merge(tally, {
        clicks: 1,
        bought: click.page === "checkout",
      }),
      merge,
      getResult: (tally) => tally,
    },
    (user, ctx, [sum], out: Collector<Visit>) => {
      // A window ends a gap after its last click.
      const first = ctx.window().getStart();
      const last =
        ctx.window().getEnd() - GAP.toMillis();
      const start = new Date(first).toISOString();
      out.collect({
        user,
        from: start.slice(11, 19),
        seconds: (last - first) / 1000,
        ...sum,
      });
    })
  .print("visits");
env.execute();
