// The source never ends, so it is cut off: see
// the bar above. Its random numbers are the same
// in every run.
import {
  Duration,
  StreamExecutionEnvironment,
  TumblingProcessingTimeWindows,
} from "tidemark";

type Gust = { mast: string; knots: number };

const env = StreamExecutionEnvironment
  .getExecutionEnvironment();
const size = Duration.ofSeconds(15);

env
  .addSource<Gust>((ctx) => {
    while (true) {
      ctx.collect({
        mast: Math.random() < 0.5 ? "north" : "south",
        knots: Math.round(10 + Math.random() * 20),
      });
      ctx.sleep(4000);
    }
  })
  .keyBy((gust) => gust.mast)
  .window(TumblingProcessingTimeWindows.of(size))
  .maxBy("knots")
  .print("peak");
env.execute();
