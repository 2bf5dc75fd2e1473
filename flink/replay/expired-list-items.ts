// Expired items are returned for as long as the list has a live one.
import {
  type ListState,
  ListStateDescriptor,
  RichMapFunction,
  StateTtlConfig,
  StreamExecutionEnvironment,
} from "tidemark";

class Earlier extends RichMapFunction<number, string> {
  private times!: ListState<number>;

  open() {
    const descriptor = new ListStateDescriptor<number>("times");
    const ttl = StateTtlConfig.newBuilder(2500).returnExpiredIfNotCleanedUp();
    descriptor.enableTimeToLive(ttl.build());
    this.times = this.getRuntimeContext().getListState(descriptor);
  }

  map(time: number) {
    const earlier = this.times.get().join(" ");
    this.times.add(time);
    return earlier;
  }
}

const env = StreamExecutionEnvironment.getExecutionEnvironment();
const times = env.fromData([0, 2, 3, 4, 9, 10], { arrival: (time) => time * 1000 }).keyBy((): string => "all");
times.map(new Earlier()).print();
env.execute();
