// Raises an alarm when a machine is silent for 5
// s of event time. Each heartbeat moves its
// machine's timer.
import {
  type Collector,
  type KeyedProcessContext,
  KeyedProcessFunction,
  type OnTimerContext,
  StreamExecutionEnvironment,
  type ValueState,
  ValueStateDescriptor,
  WatermarkStrategy,
} from "tidemark";

type Beat = { machine: string; ts: number };

class Watchdog extends KeyedProcessFunction<
  string,
  Beat,
  string
> {
  private deadline!: ValueState<number>;

  open() {
    this.deadline = this.getRuntimeContext().getState(
      new ValueStateDescriptor<number>("deadline"),
    );
  }

  processElement(
    beat: Beat,
    ctx: KeyedProcessContext<string>,
  ) {
    const timers = ctx.timerService();
    const old = this.deadline.value();
    if (old !== null) timers.deleteEventTimeTimer(old);
    this.deadline.update(beat.ts + 5000);
    timers.registerEventTimeTimer(beat.ts + 5000);
  }

  onTimer(
    time: number,
    ctx: OnTimerContext<string>,
    out: Collector<string>,
  ) {
    out.collect(`${ctx.getCurrentKey()} is silent`);
    this.deadline.clear();
  }
}

const beats: Beat[] = [
  { machine: "lathe", ts: 1000 },
  { machine: "press", ts: 2000 },
  { machine: "lathe", ts: 4000 },
  { machine: "lathe", ts: 8000 },
  { machine: "press", ts: 11000 },
  { machine: "lathe", ts: 12000 },
];

const env = StreamExecutionEnvironment
  .getExecutionEnvironment();

env
  .fromData(beats, { bounded: false })
  .assignTimestampsAndWatermarks(
    WatermarkStrategy
      .forMonotonousTimestamps<Beat>()
      .withTimestampAssigner((beat) => beat.ts))
  .keyBy((beat) => beat.machine)
  .process(new Watchdog())
  .print("alarm");
env.execute();
