// The job fails at 6 s, and goes back to its
// checkpoint. Row 6 was too late, but counts when
// it is replayed. Drag the flame to move the
// failure.
import {
  StreamExecutionEnvironment,
  TumblingEventTimeWindows,
  WatermarkStrategy,
} from "tidemark";

const taps = [
  { gate: "east", ts: 1000, n: 1 },
  { gate: "east", ts: 3000, n: 1 },
  { gate: "east", ts: 6000, n: 1 },
  { gate: "east", ts: 7000, n: 1 },
  { gate: "east", ts: 8000, n: 1 },
  { gate: "east", ts: 2000, n: 1 },
  { gate: "east", ts: 11000, n: 1 },
  { gate: "east", ts: 12000, n: 1 },
  { gate: "east", ts: 14000, n: 1 },
  { gate: "east", ts: 16000, n: 1 },
];

const env = StreamExecutionEnvironment
  .getExecutionEnvironment();
env.enableCheckpointing(4000);

env
  .fromData(taps)
  .uid("taps")
  .assignTimestampsAndWatermarks(
    WatermarkStrategy
      .forMonotonousTimestamps()
      .withTimestampAssigner((tap) => tap.ts))
  .keyBy((tap) => tap.gate)
  .window(TumblingEventTimeWindows.of(5000))
  .sum("n")
  .uid("counts")
  .print();
env.execute();
