demo:
  code: |
    import static org.apache.flink.api.common.typeinfo.Types.*;

    import java.time.Duration;
    import org.apache.flink.api.common.eventtime.*;
    import org.apache.flink.api.java.tuple.Tuple2;
    import org.apache.flink.connector.kafka.source.*;
    import org.apache.flink.formats.json.*;
    import org.apache.flink.streaming.api.environment.*;
    import org.apache.flink.streaming.api.windowing.assigners.*;

    public class Job {
      public static class Click {
        public String user;
        public long ts;
      }

      static KafkaSource<Click> topic() {
        return KafkaSource.<Click>builder()
          .setBootstrapServers("kafka:9092")
          .setTopics("clicks")
          .setValueOnlyDeserializer(
            new JsonDeserializationSchema<>(
              Click.class))
          .build();
      }

      public static void main(String[] args)
          throws Exception {
        var env = StreamExecutionEnvironment
          .getExecutionEnvironment();
        env.setParallelism(1);
        var watermarks = WatermarkStrategy
          .<Click>forMonotonousTimestamps()
          .withTimestampAssigner((c, old) -> c.ts)
          .withIdleness(Duration.ofSeconds(3));

        env.fromSource(topic(), watermarks, "clicks")
          .map(click -> Tuple2.of(click.user, 1))
          .returns(TUPLE(STRING, INT))
          .keyBy(pair -> pair.f0)
          .window(TumblingEventTimeWindows.of(
            Duration.ofSeconds(10)))
          .sum(1)
          .print();
        env.execute();
      }
    }
  files:
    clicks.jsonl: |
      {"_partition": 0, "user": "a", "ts": 1000}
      {"_partition": 1, "user": "b", "ts": 2000}
      {"_partition": 0, "user": "a", "ts": 6000}
      {"_partition": 0, "user": "a", "ts": 11000}
      {"_partition": 0, "user": "a", "ts": 13000}
      {"_partition": 0, "user": "a", "ts": 15000}
      {"_partition": 1, "user": "b", "ts": 4000}
      {"_partition": 0, "user": "a", "ts": 17000}
      {"_partition": 0, "user": "a", "ts": 19000}
      {"_partition": 0, "user": "a", "ts": 21000}
      {"_partition": 0, "user": "a", "ts": 23000}

exercise:
  code: |
    import static org.apache.flink.api.common.typeinfo.Types.*;

    import java.time.Duration;
    import org.apache.flink.api.common.eventtime.*;
    import org.apache.flink.api.java.tuple.Tuple2;
    import org.apache.flink.connector.kafka.source.*;
    import org.apache.flink.formats.json.*;
    import org.apache.flink.streaming.api.environment.*;
    import org.apache.flink.streaming.api.windowing.assigners.*;

    public class Job {
      public static class Click {
        public String user;
        public long ts;
      }

      static KafkaSource<Click> topic() {
        return KafkaSource.<Click>builder()
          .setBootstrapServers("kafka:9092")
          .setTopics("clicks")
          .setValueOnlyDeserializer(
            new JsonDeserializationSchema<>(
              Click.class))
          .build();
      }

      public static void main(String[] args)
          throws Exception {
        var env = StreamExecutionEnvironment
          .getExecutionEnvironment();
        env.setParallelism(1);
        var watermarks = WatermarkStrategy
          .<Click>forMonotonousTimestamps()
          .withTimestampAssigner((c, old) -> c.ts);

        env.fromSource(topic(), watermarks, "clicks")
          .map(click -> Tuple2.of(click.user, 1))
          .returns(TUPLE(STRING, INT))
          .keyBy(pair -> pair.f0)
          .window(TumblingEventTimeWindows.of(
            Duration.ofSeconds(10)))
          .sum(1)
          .print();
        env.execute();
      }
    }
  files:
    clicks.jsonl: |
      {"_partition": 0, "user": "a", "ts": 2000}
      {"_partition": 2, "user": "b", "ts": 4000}
      {"_partition": 0, "user": "a", "ts": 7000}
      {"_partition": 2, "user": "b", "ts": 11000}
      {"_partition": 0, "user": "a", "ts": 12000}
      {"_partition": 2, "user": "b", "ts": 15000}
      {"_partition": 0, "user": "a", "ts": 21000}
      {"_partition": 2, "user": "b", "ts": 22000}
  solution:
    - replace: c.ts);
      with: |-
        c.ts)
              .withIdleness(Duration.ofSeconds(5));
  unseen:
    - files:
        clicks.jsonl: |
          {"_partition": 2, "user": "c", "ts": 1000}
          {"_partition": 0, "user": "a", "ts": 3000}
          {"_partition": 1, "user": "b", "ts": 11000}
          {"_partition": 0, "user": "a", "ts": 12000}
          {"_partition": 1, "user": "b", "ts": 13000}
          {"_partition": 2, "user": "c", "ts": 8000}
          {"_partition": 0, "user": "a", "ts": 14000}
          {"_partition": 1, "user": "b", "ts": 21000}
          {"_partition": 0, "user": "a", "ts": 22000}
          {"_partition": 1, "user": "b", "ts": 23000}
          {"_partition": 0, "user": "a", "ts": 24000}
          {"_partition": 1, "user": "b", "ts": 25000}
          {"_partition": 0, "user": "a", "ts": 26000}
