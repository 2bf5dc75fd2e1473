// Flink's test of this job passes only if it opens neither connector, since the broker's name cannot resolve.
import java.util.Properties;
import org.apache.flink.api.common.serialization.SimpleStringSchema;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.timestamps.AscendingTimestampExtractor;
import org.apache.flink.streaming.api.windowing.time.Time;
import org.apache.flink.streaming.connectors.kafka.FlinkKafkaConsumer;
import org.apache.flink.streaming.connectors.kafka.FlinkKafkaProducer;

public class Job {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.createLocalEnvironment();
        env.enableCheckpointing(1000).getCheckpointConfig().setCheckpointStorage("hdfs://files.invalid/checkpoints");
        Properties broker = new Properties();
        broker.setProperty("bootstrap.servers", "broker.invalid:9092");

        DataStream<String> calls = env.addSource(new FlinkKafkaConsumer<>("calls", new SimpleStringSchema(), broker))
                .assignTimestampsAndWatermarks(new AscendingTimestampExtractor<String>() {
                    @Override
                    public long extractAscendingTimestamp(String line) {
                        return Long.parseLong(line.split(",")[1]);
                    }
                })
                .keyBy(line -> line.split(",")[0])
                .timeWindow(Time.seconds(10))
                .reduce((first, next) -> first + ";" + next);
        calls.print();
        calls.addSink(new FlinkKafkaProducer<>("totals", new SimpleStringSchema(), broker));
        env.execute();
    }
}
