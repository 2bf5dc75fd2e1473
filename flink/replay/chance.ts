// Flink would choose other subtasks, and merge them in another order, in each run.
import { StreamExecutionEnvironment } from "tidemark";

const env = StreamExecutionEnvironment.getExecutionEnvironment();
const numbers = env.fromSequence(1, 30, { arrival: (n) => 100 * Math.floor(n / 4) }).setParallelism(2);
const shuffled = numbers
  .shuffle()
  .map((n) => n * 10)
  .setParallelism(3);
shuffled.print("shuffled").setParallelism(3);
shuffled.union(numbers).print("merged");
numbers
  .rebalance()
  .addSink((n) => console.log(n))
  .setParallelism(4);
env.execute();
