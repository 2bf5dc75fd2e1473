// A backlog in a file, whose fast partition is still paused when the run stops.
import { PartitionedSource, StreamExecutionEnvironment, TumblingEventTimeWindows, WatermarkStrategy } from "tidemark";

type Reading = { gauge: number; time: number };

const env = StreamExecutionEnvironment.getExecutionEnvironment();
const topic = PartitionedSource.of<Reading>("gauges.csv", {
  partitions: 2,
  partition: (reading) => reading.gauge,
  arrival: () => 0,
  bounded: false,
});
const watermarks = WatermarkStrategy.forMonotonousTimestamps<Reading>()
  .withWatermarkAlignment("gauges", 5000)
  .withTimestampAssigner((reading) => reading.time);
env.fromSource(topic, watermarks).windowAll(TumblingEventTimeWindows.of(10_000)).max("time").print();
env.execute();
