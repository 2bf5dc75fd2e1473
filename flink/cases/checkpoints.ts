// Functions that take part in checkpoints, and the ways to choose restarts.
import {
  type CheckpointedFunction,
  type CheckpointListener,
  Configuration,
  Duration,
  type FunctionInitializationContext,
  type FunctionSnapshotContext,
  type ListState,
  ListStateDescriptor,
  type MapFunction,
  RestartStrategies,
  RichMapFunction,
  StreamExecutionEnvironment,
  type ValueState,
  ValueStateDescriptor,
} from "tidemark";

class Totalling implements MapFunction<number, number>, CheckpointedFunction, CheckpointListener {
  private total = 0;
  private saved!: ListState<number>;

  initializeState(context: FunctionInitializationContext) {
    this.saved = context.getOperatorStateStore().getListState(new ListStateDescriptor<number>("total"));
    if (context.isRestored()) for (const each of this.saved.get()) this.total += each;
    console.log(`restored from ${context.getRestoredCheckpointId() ?? "nothing"}`);
  }

  snapshotState(context: FunctionSnapshotContext) {
    this.saved.update([this.total]);
    console.log(`checkpoint ${context.getCheckpointId()} at ${context.getCheckpointTimestamp()}`);
  }

  notifyCheckpointComplete(id: number) {
    console.log(`${id} is complete`);
  }

  map(n: number) {
    this.total += n;
    return this.total;
  }
}

class Counting extends RichMapFunction<number, string> {
  private count!: ValueState<number>;

  initializeState(context: FunctionInitializationContext) {
    this.count = context.getKeyedStateStore().getState(new ValueStateDescriptor<number>("count"));
  }

  map(n: number) {
    this.count.update((this.count.value() ?? 0) + 1);
    return `${n}: ${this.count.value()}`;
  }
}

const options = new Configuration()
  .set("restart-strategy.type", "failure-rate")
  .set("restart-strategy.failure-rate.max-failures-per-interval", 3)
  .set("execution.checkpointing.interval", Duration.ofSeconds(2));
const env = StreamExecutionEnvironment.getExecutionEnvironment(options);
env.setRestartStrategy(RestartStrategies.exponentialDelayRestart(100, Duration.ofSeconds(5), 2, 60_000, 0.1));
env.setRestartStrategy(RestartStrategies.fixedDelayRestart(3, 1000));
const numbers = env.fromElements(1, 2, 3, 4, 5);
numbers.map(new Totalling()).print("total");
numbers
  .keyBy((n) => n % 2)
  .map(new Counting())
  .print("count");
env.execute();
