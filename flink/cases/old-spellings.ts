// What Flink 2 has dropped is rewritten.
import {
  AscendingTimestampExtractor,
  type AssignerWithPeriodicWatermarks,
  type Collector,
  StreamExecutionEnvironment,
  Time,
  TimeCharacteristic,
  Watermark,
  WatermarkStrategy,
} from "tidemark";

type Beat = { id: string; ts: number; v: number };

class Lagging implements AssignerWithPeriodicWatermarks<Beat> {
  private latest = -Infinity;

  extractTimestamp(beat: Beat) {
    this.latest = Math.max(this.latest, beat.ts);
    return beat.ts;
  }

  getCurrentWatermark() {
    return new Watermark(this.latest - 1000);
  }
}

const env = StreamExecutionEnvironment.getExecutionEnvironment();
env.setStreamTimeCharacteristic(TimeCharacteristic.EventTime);
const beats = env.fromCollection<Beat>([
  { id: "a", ts: 1000, v: 1 },
  { id: "b", ts: 6000, v: 2 },
  { id: "a", ts: 4000, v: 3 },
  { id: "a", ts: 11000, v: 4 },
]);

beats.assignTimestampsAndWatermarks(new Lagging()).keyBy("id").timeWindow(Time.seconds(5)).sum("v").print("periodic");
beats
  .assignTimestampsAndWatermarks({
    extractTimestamp: (beat) => beat.ts,
    checkAndGetNextWatermark: (beat, ts) => (beat.v % 2 === 0 ? new Watermark(ts) : null),
  })
  .timeWindowAll(Time.seconds(4), Time.seconds(2))
  .apply((window, all, out) => {
    all.forEach((beat) => out.collect([window.getStart(), beat.v]));
  })
  .print("punctuated");
beats
  .assignTimestampsAndWatermarks(
    new (class extends AscendingTimestampExtractor<Beat> {
      extractAscendingTimestamp(beat: Beat) {
        return beat.ts;
      }
    })(),
  )
  .process((beat, ctx, out) => {
    const watermark = ctx.timerService().currentWatermark();
    out.collect([
      beat.ts - watermark,
      watermark,
      `${watermark}`,
      watermark === -Infinity,
      beat.ts > watermark,
      ctx.timestamp(),
    ]);
  })
  .print("ascending");
beats
  .assignTimestampsAndWatermarks(
    WatermarkStrategy.forGenerator<Beat>(() => {
      let latest = 0;
      return {
        onEvent(beat) {
          if (beat.ts > latest) latest = beat.ts;
        },
        onPeriodicEmit: (output) => output.emitWatermark(new Watermark(latest - 1)),
      };
    }).withTimestampAssigner((beat) => beat.ts),
  )
  .timeWindowAll(2500)
  .minBy("v")
  .print("closure");

const parts = beats.split((beat) => (beat.v > 2 ? ["high", "any"] : ["low"]));
parts.select("high", "any").print("high");
parts
  .select("low")
  .connect(parts.select("high").map((beat) => beat.v))
  .map(
    (beat) => beat.id,
    (v) => v,
  )
  .print("either");
beats
  .connect(env.fromElements("x y"))
  .flatMap(
    (beat, out: Collector<string>) => out.collect(beat.id),
    (line) => line.split(" "),
  )
  .print("flat");
env
  .addSource<Beat>((ctx) => {
    for (let ts = 0; ts < 3000; ts += 1000) {
      ctx.collectWithTimestamp({ id: "s", ts, v: 1 }, ts);
      ctx.emitWatermark(new Watermark(ts));
      ctx.sleep(1000);
    }
  })
  .timeWindowAll(Time.seconds(2))
  .sum("v")
  .print("function");
env.execute();
