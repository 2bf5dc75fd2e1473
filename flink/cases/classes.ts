// Classes and objects as records, functions and sinks.
import {
  type AggregateFunction,
  type Collector,
  type MapFunction,
  OutputTag,
  type ProcessContext,
  ProcessFunction,
  RichFlatMapFunction,
  RichSinkFunction,
  Row,
  StreamExecutionEnvironment,
  Types,
  type ValueState,
  ValueStateDescriptor,
} from "tidemark";

enum Level {
  Low,
  High,
}

class Reading {
  readonly label: string;

  constructor(
    public id: string,
    public v: number,
  ) {
    this.label = `${id}=${v}`;
  }

  static parse(line: string): Reading {
    const [id, v] = line.split(",");
    return new Reading(id, Number(v));
  }

  level(): Level {
    return this.v > 5 ? Level.High : Level.Low;
  }
}

class Scale implements MapFunction<Reading, [string, number]> {
  constructor(private readonly factor: number) {}

  map(reading: Reading): [string, number] {
    return [reading.id, reading.v * this.factor];
  }
}

class Changes extends RichFlatMapFunction<Reading, string> {
  private last!: ValueState<number>;
  private seen = 0;

  open() {
    this.last = this.getRuntimeContext().getState(new ValueStateDescriptor("last", Types.DOUBLE));
  }

  flatMap(reading: Reading, out: Collector<string>) {
    const describe = (change: number) => `${reading.id} ${change} after ${this.seen}`;
    const last = this.swap(reading.v);
    if (last !== null && Math.abs(reading.v - last) > THRESHOLD) out.collect(describe(reading.v - last));
    this.seen++;
  }

  private swap(next: number) {
    const last = this.last.value();
    this.last.update(next);
    return last;
  }
}
const THRESHOLD = 1;

// Timers need the keyed function in Flink 2.
class Reminder extends ProcessFunction<Reading, number> {
  processElement(reading: Reading, ctx: ProcessContext) {
    ctx.timerService().registerEventTimeTimer(reading.v * 1000);
    ctx.output(levels, [reading.id, reading.level()]);
  }

  onTimer(time: number, _ctx: ProcessContext, out: Collector<number>) {
    out.collect(time);
  }
}

class Log extends RichSinkFunction<Reading> {
  invoke(reading: Reading) {
    console.log("saw", reading.label, reading.v);
  }
}

const mean: AggregateFunction<Reading, [number, number], number> = {
  createAccumulator: () => [0, 0],
  add(reading, total) {
    total[0] += reading.v;
    total[1]++;
    return total;
  },
  getResult: ([sum, count]) => sum / count,
  merge: (a, b) => [a[0] + b[0], a[1] + b[1]],
};
const above = (least: number) => (reading: Reading) => reading.v > least;
const levels = new OutputTag<[string, number]>("levels");

const env = StreamExecutionEnvironment.getExecutionEnvironment();
env.setParallelism(3);
const readings = env
  .fromElements("a,1", "b,7.5", "a,4", "a,4.5", "b,2")
  .map((line) => Reading.parse(line))
  .setParallelism(1);

readings.map(new Scale(2)).setParallelism(1).keyBy("f0").sum("f1").print("scaled");
readings.keyBy("id").flatMap(new Changes()).print("changes");
readings.keyBy("id", "label").maxBy("v").print("two fields");
readings
  .keyBy((r) => ({ id: r.id, isHigh: r.level() === Level.High }))
  .max("v")
  .print("object key");
readings
  .keyBy((r) => r.id)
  .countWindow(2)
  .aggregate(mean)
  .print("mean");
readings.filter(above(3)).setParallelism(1).addSink(new Log()).setParallelism(1);
const reminders = readings.keyBy((r) => r.id).process(new Reminder());
reminders.print("reminders");
reminders.getSideOutput(levels).print("levels");
readings
  .map((r) => Row.of(r.id, r.v > 4 ? r.id.length : null))
  .returns(Types.ROW_NAMED(["id", "size"], Types.STRING, Types.INT))
  .setParallelism(1)
  .keyBy((row) => row.getFieldAs<string>("id"))
  .map((row) => [row.getField(0), (row.getField("size") ?? 0) * 3_000_000_000])
  .print("rows");
env.execute('Classes & "objects"');
