// The second sender has the last two receivers, and starts with the later one.
import { StreamExecutionEnvironment } from "tidemark";

const env = StreamExecutionEnvironment.getExecutionEnvironment();
env.fromSequence(1, 6).setParallelism(2).rescale().print().setParallelism(5);
env.execute();
