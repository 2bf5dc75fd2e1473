// Each sensor's lowest temperature in the last 10
// s, every 3 s, in the spelling that most courses
// teach.
import {
  BoundedOutOfOrdernessTimestampExtractor,
  OutputTag,
  StreamExecutionEnvironment,
  Time,
} from "tidemark";

type Reading = { id: string; ts: number; v: number };

class ReadingTime extends
  BoundedOutOfOrdernessTimestampExtractor<Reading> {
  extractTimestamp(reading: Reading) {
    return reading.ts * 1000;
  }
}

const env = StreamExecutionEnvironment
  .getExecutionEnvironment();
const late = new OutputTag<Reading>("late");

const minimum = env
  .readTextFile("sensor.txt")
  .map((line) => {
    const [id, ts, v] = line.split(",");
    return { id, ts: Number(ts), v: Number(v) };
  })
  .assignTimestampsAndWatermarks(
    new ReadingTime(Time.seconds(1)),
  )
  .keyBy((reading) => reading.id)
  .timeWindow(Time.seconds(10), Time.seconds(3))
  .allowedLateness(Time.minutes(1))
  .sideOutputLateData(late)
  .reduce((a, b) =>
    ({ ...b, v: Math.min(a.v, b.v) }));

minimum.print("out");
minimum.getSideOutput(late).print("late");
env.execute();
