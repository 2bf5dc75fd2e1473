demo:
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
          .window(SlidingEventTimeWindows.of(
            Duration.ofSeconds(10),
            Duration.ofSeconds(5)))
          .sum(1)
          .print();
        env.execute();
      }
    }
  files:
    clicks.jsonl: |
      {"user": "a", "ts": 6000}
      {"user": "a", "ts": 8000}
      {"user": "a", "ts": 12000}
      {"user": "a", "ts": 17000}
      {"user": "a", "ts": 19000}

steps:
  5:
    text:
      en: >-
        `setBounded` ends the input at the topic's last message, which fires the last two windows. The counts are 2, 3,
        3 and 2. They add up to 10, though there were only five clicks, because each was counted twice. Read sliding
        results as a moving view, and do not add them up for a total.
      zh: >-
        `setBounded` 让输入在 topic 的最后一条消息处结束，最后两个窗口也随之触发。四个结果是 2、3、3、2，加起来是 10，可点击只有五次，因为每次都被算了两遍。滑动窗口的结果适合看趋势，不能相加当作总数。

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
          .window(SlidingEventTimeWindows.of(
            Duration.ofSeconds(5),
            Duration.ofSeconds(15)))
          .sum(1)
          .print();
        env.execute();
      }
    }
  files:
    clicks.jsonl: |
      {"user": "a", "ts": 16000}
      {"user": "a", "ts": 18000}
      {"user": "a", "ts": 22000}
      {"user": "a", "ts": 27000}
      {"user": "a", "ts": 31000}
  solution:
    - replace: |-
        Duration.ofSeconds(5),
                Duration.ofSeconds(15)
      with: |-
        Duration.ofSeconds(15),
                Duration.ofSeconds(5)
  unseen:
    - files:
        clicks.jsonl: |
          {"user": "b", "ts": 10000}
          {"user": "c", "ts": 14999}
          {"user": "b", "ts": 15000}
          {"user": "b", "ts": 24999}
          {"user": "b", "ts": 25000}
          {"user": "c", "ts": 30000}
          {"user": "c", "ts": 61000}
