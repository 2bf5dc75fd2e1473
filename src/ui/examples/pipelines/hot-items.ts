// The three most viewed items of the last 10
// minutes, every 5. Try a shorter slide, or rank
// by "buy" in place of "view".
import {
  type Collector,
  Duration,
  type KeyedProcessContext,
  KeyedProcessFunction,
  type ListState,
  ListStateDescriptor,
  type OnTimerContext,
  SlidingEventTimeWindows,
  StreamExecutionEnvironment,
  WatermarkStrategy,
} from "tidemark";

type Action = {
  item: string;
  action: "view" | "cart" | "buy";
  ts: number;
  arrival: number;
};
type Count = {
  end: number;
  item: string;
  n: number;
};
type Rank = {
  until: string;
  rank: number;
  item: string;
  n: number;
};

const TOP = 3;

// Keyed by the window's end, so that all of one
// window's counts meet.
class Ranking extends
  KeyedProcessFunction<number, Count, Rank> {
  private counts!: ListState<Count>;

  open() {
    const runtime = this.getRuntimeContext();
    this.counts = runtime.getListState(
      new ListStateDescriptor<Count>("counts"));
  }

  processElement(
    count: Count,
    ctx: KeyedProcessContext<number>,
  ) {
    this.counts.add(count);
    // The watermark that fired the windows comes
    // after all of their counts.
    ctx.timerService()
      .registerEventTimeTimer(count.end - 1);
  }

  onTimer(
    time: number,
    ctx: OnTimerContext<number>,
    out: Collector<Rank>,
  ) {
    const end = new Date(ctx.getCurrentKey());
    const until = end.toISOString().slice(11, 16);
    const best = this.counts.get()
      .toSorted((a, b) =>
        b.n - a.n || a.item.localeCompare(b.item))
      .slice(0, TOP);
    best.forEach(({ item, n }, place) => {
      const rank = place + 1;
      out.collect({ until, rank, item, n });
    });
    this.counts.clear();
  }
}

const env = StreamExecutionEnvironment
  .getExecutionEnvironment();
const watermarks = WatermarkStrategy
  .forBoundedOutOfOrderness<Action>(
    Duration.ofSeconds(30))
  .withTimestampAssigner((a) => a.ts);

env
  .readCsv<Action>("actions.csv", {
    arrival: (a) => a.arrival,
  })
  .assignTimestampsAndWatermarks(watermarks)
  .filter((a) => a.action === "view")
  .keyBy((a) => a.item)
  .window(SlidingEventTimeWindows.of(
    Duration.ofMinutes(10),
    Duration.ofMinutes(5)))
  .aggregate(
    {
      createAccumulator: () => 0,
      add: (action, n) => n + 1,
      merge: (a, b) => a + b,
      getResult: (n) => n,
    },
    (item, ctx, [n], out: Collector<Count>) => {
      const end = ctx.window().getEnd();
      out.collect({ end, item, n });
    })
  .keyBy((count) => count.end)
  .process(new Ranking())
  .print("hot");
env.execute();
