// Enums as fields, keys, state and labels, and as the texts and numbers that they stand for.
import {
  type Collector,
  RichFlatMapFunction,
  StreamExecutionEnvironment,
  type ValueState,
  ValueStateDescriptor,
} from "tidemark";

// Their order is not that of their values.
enum Level {
  Warn = "warn", // Worth a look.
  Error = "error",
  Info = "info",
}

const enum Unit {
  Second = 1000,
  None = 0,
  Minute = 60_000,
}

enum Priority {
  Low,
  High,
}

enum Access {
  Read = 1,
  Write = 2,
}

interface Entry {
  service: string;
  level: Level;
  unit: Unit;
  previous?: Level;
}

const WEIGHTS: Record<Level, number> = { [Level.Warn]: 2, [Level.Error]: 5, [Level.Info]: 1 };

function priorityOf(level: Level): Priority {
  switch (level) {
    case Level.Error:
    case Level.Warn:
      return Priority.High;
    default:
      return Priority.Low;
  }
}

function trendOf({ previous }: Entry): string {
  switch (previous) {
    case Level.Error:
      return "better";
    default:
      return "same";
  }
}

class Changes extends RichFlatMapFunction<Entry, Entry> {
  private last!: ValueState<Level>;

  open() {
    this.last = this.getRuntimeContext().getState(new ValueStateDescriptor<Level>("last"));
  }

  flatMap(entry: Entry, out: Collector<Entry>) {
    const last = this.last.value();
    if (last !== entry.level) out.collect({ ...entry, previous: last ?? undefined });
    this.last.update(entry.level);
  }
}

const env = StreamExecutionEnvironment.getExecutionEnvironment();
env.setParallelism(4);
const entries = env
  .fromElements("a warn", "b error", "a info", "c info", "a info", "b warn")
  .map((line): Entry => {
    const [service, level] = line.split(" ");
    return {
      service,
      level: level as Level,
      unit: service === "a" ? Unit.Second : service === "b" ? Unit.Minute : Unit.None,
    };
  })
  .setParallelism(1);

entries.keyBy("service").flatMap(new Changes()).print("changes");
entries.keyBy((entry) => entry.level).print("as a key");
entries.keyBy("unit", "level").print("in a tuple key");
entries.keyBy((entry) => ({ level: entry.level, priority: priorityOf(entry.level) })).print("in an object key");
entries
  .keyBy("service")
  .flatMap(new Changes())
  .map(({ level, unit, previous }) => [
    `${level.toUpperCase()} after ${previous} or ${previous ?? Level.Info}`,
    Priority[priorityOf(level)] + Priority[level.length - 4] + priorityOf(level),
    unit ? unit * 2 + WEIGHTS[level] : -1,
    [level < Level.Info, unit >= Unit.Second, previous === level, previous === undefined, level === "warn"],
    Object.values(Level).indexOf(level),
    (Access.Read | Access.Write) & Access.Write,
    Level[(level === Level.Warn ? "Info" : "Other") as keyof typeof Level],
    JSON.stringify({ level, unit }) + previous?.toUpperCase(),
    [trendOf({ service: "", level, unit, previous }), "Warn" in Level, level in Level, unit in Priority],
  ])
  .print("values");
entries
  .map((entry) => ({ service: entry.service, worst: entry.level }))
  .setParallelism(1)
  .keyBy("service")
  .max("worst")
  .print("max");
env.execute();
