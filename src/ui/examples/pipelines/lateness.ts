import {
  Duration, OutputTag, StreamExecutionEnvironment,
  TumblingEventTimeWindows, WatermarkStrategy,
} from "tidemark";

const env = StreamExecutionEnvironment
  .getExecutionEnvironment();
const late = new OutputTag("late");

// Change a duration: the picture follows.
const counts = env
  .readCsv("clicks.csv", { bounded: false })
  .assignTimestampsAndWatermarks(
    WatermarkStrategy
      .forBoundedOutOfOrderness(
        Duration.ofSeconds(2))
      .withTimestampAssigner((c) => c.ts))
  .keyBy((c) => c.user)
  .window(TumblingEventTimeWindows.of(
    Duration.ofSeconds(10)))
  .allowedLateness(Duration.ofSeconds(5))
  .sideOutputLateData(late)
  .sum("n");

counts.print("counts");
counts.getSideOutput(late).print("late");
env.execute();
