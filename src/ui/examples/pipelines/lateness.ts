import {
  Duration,
  OutputTag,
  StreamExecutionEnvironment,
  TumblingEventTimeWindows,
  WatermarkStrategy,
} from "tidemark";

type Click = { user: string; ts: number; n: number };

const env =
  StreamExecutionEnvironment.getExecutionEnvironment();
const late = new OutputTag<Click>("late");
const twoSeconds = Duration.ofSeconds(2);
const tenSeconds = Duration.ofSeconds(10);

// Change a duration, and watch the picture follow.
const counts = env
  .readCsv<Click>("clicks.csv", { bounded: false })
  .assignTimestampsAndWatermarks(
    WatermarkStrategy.forBoundedOutOfOrderness<Click>(
      twoSeconds,
    ).withTimestampAssigner((click) => click.ts),
  )
  .keyBy((click) => click.user)
  .window(TumblingEventTimeWindows.of(tenSeconds))
  .allowedLateness(Duration.ofSeconds(5))
  .sideOutputLateData(late)
  .sum("n");

counts.print("counts");
counts.getSideOutput(late).print("late");
env.execute();
