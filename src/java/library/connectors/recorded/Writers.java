import java.util.*;
import org.apache.flink.api.common.accumulators.Histogram;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.api.connector.sink2.*;
import org.apache.flink.configuration.*;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class Writers {
    static class Batches implements Sink<Integer> {
        @Override
        public SinkWriter<Integer> createWriter(WriterInitContext init) {
            System.out.println("writer " + init.getTaskInfo().getIndexOfThisSubtask());
            List<String> held = new ArrayList<>();
            return new SinkWriter<Integer>() {
                @Override
                public void write(Integer n, Context context) {
                    held.add(n + "@" + context.timestamp() + "/" + context.currentWatermark());
                }

                @Override
                public void flush(boolean isEnd) {
                    System.out.println(held + " " + isEnd);
                }

                @Override
                public void close() {
                    System.out.println("closed");
                }
            };
        }
    }

    public static void main(String[] args) throws Exception {
        ConfigOption<List<Integer>> sizes = ConfigOptions.key("sizes").intType().asList().defaultValues(1, 2);
        System.out.println(new Configuration().get(sizes) + " " + Configuration.fromMap(Map.of("sizes", "7;3;7")).get(sizes));
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.setParallelism(1);
        env.fromData(7, 3, 7)
                .assignTimestampsAndWatermarks(WatermarkStrategy.<Integer>noWatermarks().withTimestampAssigner((n, t) -> n))
                .map(new RichMapFunction<Integer, Integer>() {
                    public Integer map(Integer n) {
                        Histogram seen = getRuntimeContext().getHistogram("seen");
                        seen.add(n);
                        return n;
                    }
                })
                .sinkTo(new Batches());
        System.out.println(env.execute().getAllAccumulatorResults());
    }
}
