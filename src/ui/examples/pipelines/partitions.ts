// Partition 1 falls silent and holds the
// watermark back, until it counts as idle. Try it
// without withIdleness.
import {
  Duration,
  PartitionedSource,
  StreamExecutionEnvironment,
  TumblingEventTimeWindows,
  WatermarkStrategy,
} from "tidemark";

const sales = [
  { shop: 0, ts: 1000, sold: 1 },
  { shop: 1, ts: 2000, sold: 2 },
  { shop: 0, ts: 4000, sold: 1 },
  { shop: 1, ts: 3500, sold: 4 },
  { shop: 0, ts: 7000, sold: 3 },
  { shop: 0, ts: 9000, sold: 1 },
  { shop: 0, ts: 12000, sold: 2 },
  { shop: 0, ts: 14000, sold: 1 },
  { shop: 0, ts: 17000, sold: 5 },
];

const env = StreamExecutionEnvironment
  .getExecutionEnvironment();
const topic = PartitionedSource.of(sales, {
  partitions: 2,
  partition: (sale) => sale.shop,
  bounded: false,
});
const watermarks =
  WatermarkStrategy.forMonotonousTimestamps()
    .withTimestampAssigner((sale) => sale.ts)
    .withIdleness(Duration.ofSeconds(3));

env
  .fromSource(topic, watermarks, "sales")
  .setParallelism(2)
  .windowAll(TumblingEventTimeWindows.of(5000))
  .sum("sold")
  .print();
env.execute();
