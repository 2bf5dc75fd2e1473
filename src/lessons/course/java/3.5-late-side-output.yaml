demo:
  code: |
    import java.time.Duration;
    import org.apache.flink.api.common.eventtime.*;
    import org.apache.flink.api.java.tuple.Tuple2;
    import org.apache.flink.connector.kafka.source.*;
    import org.apache.flink.formats.json.*;
    import org.apache.flink.streaming.api.environment.*;
    import org.apache.flink.streaming.api.functions.windowing.*;
    import org.apache.flink.streaming.api.windowing.assigners.*;
    import org.apache.flink.streaming.api.windowing.windows.*;
    import org.apache.flink.util.*;

    public class Job {
      public static class Click {
        public String user;
        public long ts;

        @Override
        public String toString() {
          return "Click(" + user + ", " + ts + ")";
        }
      }

      static class Count
          extends ProcessWindowFunction<Click,
            Tuple2<String, Integer>, String,
            TimeWindow> {
        @Override
        public void process(String user, Context ctx,
            Iterable<Click> clicks,
            Collector<Tuple2<String, Integer>> out) {
          int count = 0;
          for (Click click : clicks) {
            count++;
          }
          out.collect(Tuple2.of(user, count));
        }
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

        var late = new OutputTag<Click>("late") {};
        var counts = env
          .fromSource(topic(), watermarks, "clicks")
          .keyBy(click -> click.user)
          .window(TumblingEventTimeWindows.of(
            Duration.ofSeconds(10)))
          .allowedLateness(Duration.ofSeconds(5))
          .sideOutputLateData(late)
          .process(new Count());
        counts.print("counts");
        counts.getSideOutput(late).print("late");
        env.execute();
      }
    }
  files:
    clicks.jsonl: |
      {"user": "a", "ts": 2000}
      {"user": "a", "ts": 8000}
      {"user": "a", "ts": 12000}
      {"user": "a", "ts": 6000}
      {"user": "a", "ts": 16000}
      {"user": "a", "ts": 13000}
      {"user": "a", "ts": 9000}

exercise:
  code: |
    import java.time.Duration;
    import org.apache.flink.api.common.eventtime.*;
    import org.apache.flink.api.java.tuple.Tuple2;
    import org.apache.flink.connector.kafka.source.*;
    import org.apache.flink.connector.kafka.source.enumerator.initializer.*;
    import org.apache.flink.formats.json.*;
    import org.apache.flink.streaming.api.environment.*;
    import org.apache.flink.streaming.api.functions.windowing.*;
    import org.apache.flink.streaming.api.windowing.assigners.*;
    import org.apache.flink.streaming.api.windowing.windows.*;
    import org.apache.flink.util.*;

    public class Job {
      public static class Click {
        public String user;
        public long ts;

        @Override
        public String toString() {
          return "Click(" + user + ", " + ts + ")";
        }
      }

      static class Count
          extends ProcessWindowFunction<Click,
            Tuple2<String, Integer>, String,
            TimeWindow> {
        @Override
        public void process(String user, Context ctx,
            Iterable<Click> clicks,
            Collector<Tuple2<String, Integer>> out) {
          int count = 0;
          for (Click click : clicks) {
            count++;
          }
          out.collect(Tuple2.of(user, count));
        }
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

        var late = new OutputTag<Click>("late") {};
        var counts = env
          .fromSource(topic(), watermarks, "clicks")
          .keyBy(click -> click.user)
          .window(TumblingEventTimeWindows.of(
            Duration.ofSeconds(10)))
          .sideOutputLateData(late)
          .process(new Count())
          .filter(count -> count.f1 >= 2);
        counts.print("busy");
        counts.getSideOutput(late).print("late");
        env.execute();
      }
    }
  files:
    clicks.jsonl: |
      {"user": "a", "ts": 1000}
      {"user": "b", "ts": 3000}
      {"user": "a", "ts": 6000}
      {"user": "a", "ts": 12000}
      {"user": "a", "ts": 8000}
      {"user": "a", "ts": 15000}
  solution:
    - replace: |-
        Count())
              .filter(count -> count.f1 >= 2);
            counts.print
      with: |-
        Count());
            counts
              .filter(count -> count.f1 >= 2)
              .print
  unseen:
    - files:
        clicks.jsonl: |
          {"user": "c", "ts": 2000}
          {"user": "c", "ts": 9999}
          {"user": "d", "ts": 9999}
          {"user": "d", "ts": 10000}
          {"user": "c", "ts": 9999}
          {"user": "d", "ts": 18000}
          {"user": "d", "ts": 11000}
          {"user": "c", "ts": 14000}
          {"user": "c", "ts": 25000}
          {"user": "d", "ts": 19000}
          {"user": "e", "ts": 1000}
