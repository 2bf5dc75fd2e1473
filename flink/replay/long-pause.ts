// Decades pass between arrivals, as when a table without times meets a topic.
import { StreamExecutionEnvironment, TumblingEventTimeWindows, WatermarkStrategy } from "tidemark";

const env = StreamExecutionEnvironment.getExecutionEnvironment();
const LATER = 1_767_225_600_070;
const rows = [
  { partition: 0, time: 1000, arrival: 0 },
  { partition: 1, time: 12_000, arrival: 30_000 },
  { partition: 0, time: 3000, arrival: LATER },
  { partition: 0, time: 25_000, arrival: LATER + 100 },
  { partition: 1, time: 40_000, arrival: LATER + 90_000 },
];
env
  .fromData(rows, { arrival: (row) => row.arrival })
  .assignTimestampsAndWatermarks(
    WatermarkStrategy.forMonotonousTimestamps<(typeof rows)[number]>()
      .withTimestampAssigner((row) => row.time)
      .withIdleness(60_000),
  )
  .keyBy((row) => row.partition)
  .window(TumblingEventTimeWindows.of(10_000))
  .max("time")
  .process((row, ctx, out) => out.collect(`${row.time} at ${ctx.timerService().currentProcessingTime()}`))
  .print();
env.execute();
