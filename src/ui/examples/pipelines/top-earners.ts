// Adds up each taxi driver's fares by the hour,
// then picks each hour's best in a second window.
// Try max for maxBy: the driver can be wrong.
import {
  type Collector,
  Duration,
  StreamExecutionEnvironment,
  TumblingEventTimeWindows,
  WatermarkStrategy,
} from "tidemark";

type Fare = {
  driver: string;
  cents: number;
  ts: number;
  arrival: number;
};
type Total = {
  hour: string;
  driver: string;
  cents: number;
};

const env = StreamExecutionEnvironment
  .getExecutionEnvironment();
const hourly = TumblingEventTimeWindows.of(
  Duration.ofHours(1));
const watermarks = WatermarkStrategy
  .forBoundedOutOfOrderness<Fare>(
    Duration.ofMinutes(3))
  .withTimestampAssigner((fare) => fare.ts);

const totals = env
  .readCsv<Fare>("fares.csv", {
    arrival: (fare) => fare.arrival,
  })
  .assignTimestampsAndWatermarks(watermarks)
  .keyBy((fare) => fare.driver)
  .window(hourly)
  .reduce(
    (a, b) =>
      ({ ...a, cents: a.cents + b.cents }),
    (key, ctx, [sum], out: Collector<Total>) => {
      const start = ctx.window().getStart();
      const date = new Date(start).toISOString();
      out.collect({
        hour: date.slice(11, 16),
        driver: key,
        cents: sum.cents,
      });
    });

// A total's timestamp is the last millisecond of
// its hour, so it falls in the same hour again.
totals
  .windowAll(hourly)
  .maxBy("cents")
  .print("top");
env.execute();
