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
          .<Click>forBoundedOutOfOrderness(
            Duration.ofSeconds(2))
          .withTimestampAssigner((c, old) -> c.ts);
        env.fromSource(topic(), watermarks, "clicks")
          .map(click -> Tuple2.of(click.user, 1))
          .returns(TUPLE(STRING, INT))
          .keyBy(pair -> pair.f0)
          .window(TumblingEventTimeWindows.of(
            Duration.ofSeconds(10)))
          .allowedLateness(Duration.ofSeconds(5))
          .sum(1)
          .print();
        env.execute();
      }
    }
  files:
    clicks.jsonl: |
      {"user": "a", "ts": 2000}
      {"user": "a", "ts": 7000}
      {"user": "a", "ts": 12000}
      {"user": "a", "ts": 8000}
      {"user": "a", "ts": 16000}
      {"user": "a", "ts": 4000}
      {"user": "a", "ts": 17000}
      {"user": "a", "ts": 9000}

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
          .<Click>forBoundedOutOfOrderness(
            Duration.ofSeconds(7))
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
      {"user": "a", "ts": 3000}
      {"user": "a", "ts": 11000}
      {"user": "a", "ts": 8000}
      {"user": "a", "ts": 12000}
      {"user": "a", "ts": 6000}
      {"user": "a", "ts": 15000}
      {"user": "a", "ts": 9000}
      {"user": "a", "ts": 17000}
      {"user": "a", "ts": 5000}
  solution:
    - replace: ofSeconds(7)
      with: ofSeconds(2)
    - replace: .sum(1)
      with: |-
        .allowedLateness(Duration.ofSeconds(5))
              .sum(1)
  unseen:
    - files:
        clicks.jsonl: |
          {"user": "b", "ts": 1000}
          {"user": "b", "ts": 11999}
          {"user": "b", "ts": 9999}
          {"user": "b", "ts": 12000}
          {"user": "c", "ts": 4000}
          {"user": "c", "ts": 16999}
          {"user": "b", "ts": 2000}
          {"user": "c", "ts": 17000}
          {"user": "b", "ts": 3000}
          {"user": "b", "ts": 22000}
          {"user": "c", "ts": 19000}
