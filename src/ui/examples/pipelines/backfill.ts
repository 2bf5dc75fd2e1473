// Replays a topic from its start, so all its
// rows are there at once. Alignment pauses a
// partition that gets ahead, and few windows are
// open at a time. Try it without.
import {
  Duration,
  PartitionedSource,
  StreamExecutionEnvironment,
  TumblingEventTimeWindows,
  WatermarkStrategy,
} from "tidemark";

type Crossing = {
  gate: string;
  cars: number;
  ts: number;
};

const env = StreamExecutionEnvironment
  .getExecutionEnvironment();
const topic = PartitionedSource.of<Crossing>(
  "crossings.csv", {
    partitions: 2,
    partition: (c) => c.gate === "city" ? 0 : 1,
    arrival: () => 0,
  });
const watermarks = WatermarkStrategy
  .forMonotonousTimestamps<Crossing>()
  .withWatermarkAlignment(
    "gates", Duration.ofMinutes(3))
  .withTimestampAssigner((c) => c.ts);

env
  .fromSource(topic, watermarks, "gates")
  .keyBy((c) => c.gate)
  .window(TumblingEventTimeWindows.of(
    Duration.ofMinutes(2)))
  .sum("cars")
  .print("cars");
env.execute();
