import java.time.Duration;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.serialization.SimpleStringSchema;
import org.apache.flink.connector.kafka.source.KafkaSource;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.windowing.assigners.TumblingEventTimeWindows;

/** A backlog in two partitions. The slow one runs dry, and becomes idle while the other is paused. */
public class Job {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        KafkaSource<String> source = KafkaSource.<String>builder()
                .setBootstrapServers("kafka:9092")
                .setTopics("levels")
                .setValueOnlyDeserializer(new SimpleStringSchema())
                .build();
        WatermarkStrategy<String> strategy = WatermarkStrategy.<String>forMonotonousTimestamps()
                .withWatermarkAlignment("gauges", Duration.ofSeconds(5), Duration.ofMillis(500))
                .withIdleness(Duration.ofSeconds(2))
                .withTimestampAssigner((json, previous) -> Long.parseLong(json.replaceAll("\\D", "")));
        env.fromSource(source, strategy, "levels")
                .windowAll(TumblingEventTimeWindows.of(Duration.ofSeconds(10)))
                .reduce((a, b) -> a + b)
                .print();
        env.execute();
    }
}
