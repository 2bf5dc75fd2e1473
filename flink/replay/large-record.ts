// The record is larger than all of a channel's buffers together.
import { StreamExecutionEnvironment } from "tidemark";

const env = StreamExecutionEnvironment.getExecutionEnvironment();
env
  .fromElements("ebb and flow ")
  .map((text) => text.repeat(100000))
  .rebalance()
  .map((text) => text.length)
  .setParallelism(2)
  .print();
env.execute();
