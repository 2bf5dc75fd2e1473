// A count window fires on its third record,
// whatever the time. One that never fills never
// fires.
import { StreamExecutionEnvironment } from "tidemark";

const env = StreamExecutionEnvironment
  .getExecutionEnvironment();

env
  .fromSequence(1, 11)
  .map((n) => ({ key: n % 3 ? "a" : "b", n }))
  .keyBy((record) => record.key)
  .countWindow(3)
  .sum("n")
  .print();
env.execute();
