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

        env.fromSource(topic(),
            WatermarkStrategy.noWatermarks(),
            "clicks")
          .assignTimestampsAndWatermarks(watermarks)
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
      {"user": "a", "ts": 2000}
      {"user": "a", "ts": 5000}
      {"user": "b", "ts": 90000}
      {"user": "a", "ts": 7000}
      {"user": "a", "ts": 9000}
      {"user": "a", "ts": 12000}
      {"user": "a", "ts": 16000}
      {"user": "a", "ts": 22000}

exercise:
  task:
    en: >-
      This job filters out clicks stamped more than 5 s after the server `received` them, yet
      good clicks are still lost. Leave out just those bad clicks, and count all the rest. It should print `(a,4)` and
      `(a,2)`.
    zh: >-
      这个作业已经过滤掉时间戳比服务器收到的时刻（`received`）超前不止 5 s 的点击，可正常的点击还是丢了。请只排除这些错误的点击，其余全部计入。应输出 `(a,4)` 和 `(a,2)`。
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
        public long received;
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

        env.fromSource(topic(),
            WatermarkStrategy.noWatermarks(),
            "clicks")
          .assignTimestampsAndWatermarks(watermarks)
          .filter(click -> click.ts
            <= click.received + 5000)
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
      {"user": "a", "ts": 2000, "received": 3000, "_arrival": 3000}
      {"user": "a", "ts": 5000, "received": 6000, "_arrival": 6000}
      {"user": "b", "ts": 90000, "received": 7000, "_arrival": 7000}
      {"user": "a", "ts": 7000, "received": 8000, "_arrival": 8000}
      {"user": "a", "ts": 9000, "received": 10000, "_arrival": 10000}
      {"user": "a", "ts": 12000, "received": 13000, "_arrival": 13000}
      {"user": "a", "ts": 16000, "received": 17000, "_arrival": 17000}
      {"user": "a", "ts": 22000, "received": 23000, "_arrival": 23000}
  solution:
    - replace: |-
        .assignTimestampsAndWatermarks(watermarks)
              .filter(click -> click.ts
                <= click.received + 5000)
      with: |-
        .filter(click -> click.ts
                <= click.received + 5000)
              .assignTimestampsAndWatermarks(watermarks)
  unseen:
    - files:
        clicks.jsonl: |
          {"user": "b", "ts": 1000, "received": 2000, "_arrival": 2000}
          {"user": "a", "ts": 8000, "received": 3000, "_arrival": 3000}
          {"user": "a", "ts": 9001, "received": 4000, "_arrival": 4000}
          {"user": "c", "ts": 20000, "received": 5000, "_arrival": 5000}
          {"user": "b", "ts": 7000, "received": 8000, "_arrival": 8000}
          {"user": "b", "ts": 11000, "received": 11000, "_arrival": 11000}
          {"user": "c", "ts": 9500, "received": 11500, "_arrival": 11500}
          {"user": "a", "ts": 86400000, "received": 12000, "_arrival": 12000}
          {"user": "c", "ts": 15000, "received": 16000, "_arrival": 16000}
          {"user": "b", "ts": 22000, "received": 23000, "_arrival": 23000}
    - files:
        clicks.jsonl: |
          {"user": "a", "ts": 95000, "received": 96000, "_arrival": 96000}
          {"user": "b", "ts": 98000, "received": 99000, "_arrival": 99000}
          {"user": "c", "ts": 500000, "received": 100000, "_arrival": 100000}
          {"user": "a", "ts": 104000, "received": 105000, "_arrival": 105000}
          {"user": "b", "ts": 112000, "received": 113000, "_arrival": 113000}
