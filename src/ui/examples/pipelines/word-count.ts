// Type more lines under the input table.
import { StreamExecutionEnvironment } from "tidemark";

const env = StreamExecutionEnvironment
  .getExecutionEnvironment();
env.setParallelism(2);

env
  .socketTextStream("localhost", 9999)
  .flatMap((line) => line.match(/\S+/g) ?? [])
  .map((word) => [word, 1])
  .keyBy(([word]) => word)
  .sum(1)
  .print();
env.execute();
