// Raises an alarm whenever a user's last three
// logins all failed, within a minute. Try two in
// place of three, or turn a "failed" into "ok".
import {
  type Collector,
  Duration,
  type KeyedProcessContext,
  KeyedProcessFunction,
  type ListState,
  ListStateDescriptor,
  type OnTimerContext,
  StreamExecutionEnvironment,
  WatermarkStrategy,
} from "tidemark";

type Login = {
  user: string;
  result: "ok" | "failed";
  ts: number;
  arrival: number;
};
type Alarm = { user: string; at: string };

const TRIES = 3;
const WITHIN = Duration.ofMinutes(1).toMillis();

// Logins come out of order, so each is judged by
// a timer, once all earlier ones have come.
class Guard extends
  KeyedProcessFunction<string, Login, Alarm> {
  private recent!: ListState<Login>;

  open() {
    const runtime = this.getRuntimeContext();
    this.recent = runtime.getListState(
      new ListStateDescriptor<Login>("recent"));
  }

  processElement(
    login: Login,
    ctx: KeyedProcessContext<string>,
  ) {
    this.recent.add(login);
    const { ts } = login;
    const timers = ctx.timerService();
    // One timer to judge it, one to forget it.
    timers.registerEventTimeTimer(ts);
    timers.registerEventTimeTimer(ts + WITHIN);
  }

  onTimer(
    time: number,
    ctx: OnTimerContext<string>,
    out: Collector<Alarm>,
  ) {
    const recent = this.recent.get()
      .filter(({ ts }) => ts > time - WITHIN);
    this.recent.update(recent);

    const last = recent
      .filter(({ ts }) => ts <= time)
      .sort((a, b) => a.ts - b.ts)
      .slice(-TRIES);
    if (
      last.length === TRIES &&
      last[TRIES - 1].ts === time &&
      last.every((l) => l.result === "failed")
    ) {
      const date = new Date(time).toISOString();
      out.collect({
        user: ctx.getCurrentKey(),
        at: date.slice(11, 19),
      });
    }
  }
}

const env = StreamExecutionEnvironment
  .getExecutionEnvironment();
const watermarks = WatermarkStrategy
  .forBoundedOutOfOrderness<Login>(
    Duration.ofSeconds(10))
  .withTimestampAssigner((login) => login.ts);

env
  .readCsv<Login>("logins.csv", {
    arrival: (login) => login.arrival,
  })
  .assignTimestampsAndWatermarks(watermarks)
  .keyBy((login) => login.user)
  .process(new Guard())
  .print("alarm");
env.execute();
