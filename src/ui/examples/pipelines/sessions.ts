// A session ends after 4 s without a visit. Row 5
// comes out of order, and bridges two sessions of
// "ann".
import {
  Duration,
  EventTimeSessionWindows,
  StreamExecutionEnvironment,
  WatermarkStrategy,
} from "tidemark";

const visits = [
  { user: "ann", ts: 1000 },
  { user: "ann", ts: 3000 },
  { user: "bo", ts: 4000 },
  { user: "ann", ts: 10000 },
  { user: "ann", ts: 6500 },
  { user: "bo", ts: 13000 },
  { user: "bo", ts: 16000 },
  { user: "ann", ts: 22000 },
];

const env = StreamExecutionEnvironment
  .getExecutionEnvironment();
const gap = Duration.ofSeconds(4);

env
  .fromData(visits, { bounded: false })
  .assignTimestampsAndWatermarks(
    WatermarkStrategy
      .forBoundedOutOfOrderness(5000)
      .withTimestampAssigner((visit) => visit.ts))
  .keyBy((visit) => visit.user)
  .window(EventTimeSessionWindows.withGap(gap))
  .aggregate({
    createAccumulator: () => 0,
    add: (visit, count) => count + 1,
    merge: (a, b) => a + b,
    getResult: (count) => count,
  })
  .print("visits");
env.execute();
