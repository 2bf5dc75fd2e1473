import { textFile } from "../../workspace/workspace.ts";

const CODE = `import {
  Duration,
  StreamExecutionEnvironment,
  TumblingEventTimeWindows,
  WatermarkStrategy,
} from "tidemark";

const env = StreamExecutionEnvironment
  .getExecutionEnvironment();
const watermarks =
  WatermarkStrategy.forMonotonousTimestamps()
    .withTimestampAssigner((row) => row.time);

env
  .readCsv("rows.csv")
  .assignTimestampsAndWatermarks(watermarks)
  .keyBy((row) => row.key)
  .window(TumblingEventTimeWindows.of(
    Duration.ofSeconds(5)))
  .sum("value")
  .print();
env.execute();
`;

export const STARTER = { code: CODE, files: [textFile("rows.csv", "key,time,value\na,1000,1\na,3000,2\na,6000,4\n")] };
