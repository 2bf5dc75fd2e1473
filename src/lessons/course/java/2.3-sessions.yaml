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
          .withTimestampAssigner((c, old) -> c.ts);

        env.fromSource(topic(), watermarks, "clicks")
          .map(click -> Tuple2.of(click.user, 1))
          .returns(TUPLE(STRING, INT))
          .keyBy(pair -> pair.f0)
          .window(EventTimeSessionWindows.withGap(
            Duration.ofSeconds(5)))
          .sum(1)
          .print();
        env.execute();
      }
    }
  files:
    clicks.jsonl: |
      {"user": "a", "ts": 1000}
      {"user": "a", "ts": 4000}
      {"user": "b", "ts": 6000}
      {"user": "a", "ts": 8000}
      {"user": "b", "ts": 12000}
      {"user": "a", "ts": 15000}
      {"user": "a", "ts": 18000}

exercise:
  code: |
    import static org.apache.flink.api.common.typeinfo.Types.*;

    import java.time.Duration;
    import org.apache.flink.api.common.eventtime.*;
    import org.apache.flink.api.java.tuple.Tuple2;
    import org.apache.flink.connector.kafka.source.*;
    import org.apache.flink.connector.kafka.source.enumerator.initializer.*;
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
          .setBounded(OffsetsInitializer.latest())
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
      {"user": "a", "ts": 4000}
      {"user": "a", "ts": 9000}
      {"user": "b", "ts": 11000}
      {"user": "a", "ts": 14000}
      {"user": "a", "ts": 22000}
      {"user": "b", "ts": 25000}
      {"user": "a", "ts": 36000}
  solution:
    - replace: TumblingEventTimeWindows.of(
      with: EventTimeSessionWindows.withGap(
  unseen:
    - files:
        clicks.jsonl: |
          {"user": "c", "ts": 1000}
          {"user": "c", "ts": 10999}
          {"user": "c", "ts": 20999}
          {"user": "d", "ts": 25000}
          {"user": "c", "ts": 31000}
          {"user": "d", "ts": 33000}
          {"user": "d", "ts": 41000}
          {"user": "d", "ts": 49000}
          {"user": "c", "ts": 70000}
