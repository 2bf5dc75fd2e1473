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
      {"user": "b", "ts": 6000}
      {"user": "a", "ts": 8000}
      {"user": "a", "ts": 10000}
      {"user": "b", "ts": 14000}
      {"user": "a", "ts": 17000}
      {"user": "a", "ts": 22000}

steps:
  1:
    text:
      en: >-
        To count clicks in every 10 s, cut the stream into **windows**. **Tumbling** windows have one size, with no gaps
        or overlaps. The rows stand in for a Kafka topic. `withTimestampAssigner` reads each click's **timestamp**,
        `ts`, which says in milliseconds when it happened, and places it from left to right. Below the marks, each key
        has a lane with its own windows.
      zh: >-
        要统计每 10 s 的点击数，就得把流切成一个个**窗口**。**滚动窗口**大小固定，首尾相接，互不重叠。这里用输入的各行代替 Kafka 的 topic。`withTimestampAssigner` 读出每次点击的**时间戳** `ts`，它是点击发生的时刻（单位为毫秒），也决定了标记的左右位置。标记下方，每个 key 各占一条泳道，各有各的窗口。

exercise:
  code: |
    import static org.apache.flink.api.common.typeinfo.Types.*;

    import java.time.Duration;
    import java.time.OffsetDateTime;
    import org.apache.flink.api.common.eventtime.*;
    import org.apache.flink.api.java.tuple.Tuple2;
    import org.apache.flink.connector.kafka.source.*;
    import org.apache.flink.connector.kafka.source.enumerator.initializer.*;
    import org.apache.flink.formats.json.*;
    import org.apache.flink.streaming.api.environment.*;
    import org.apache.flink.streaming.api.windowing.assigners.*;

    public class Job {
      public static class Sale {
        public String shop;
        public String time;
        public int amount;
      }

      static KafkaSource<Sale> topic() {
        return KafkaSource.<Sale>builder()
          .setBootstrapServers("kafka:9092")
          .setTopics("sales")
          .setBounded(OffsetsInitializer.latest())
          .setValueOnlyDeserializer(
            new JsonDeserializationSchema<>(
              Sale.class))
          .build();
      }

      public static void main(String[] args)
          throws Exception {
        var env = StreamExecutionEnvironment
          .getExecutionEnvironment();
        env.setParallelism(1);
        var watermarks = WatermarkStrategy
          .<Sale>forMonotonousTimestamps()
          .withTimestampAssigner((sale, old) ->
            OffsetDateTime.parse(sale.time)
              .toInstant().toEpochMilli());

        env.fromSource(topic(), watermarks, "sales")
          .map(sale ->
            Tuple2.of(sale.shop, sale.amount))
          .returns(TUPLE(STRING, INT))
          .keyBy(pair -> pair.f0)
          .window(TumblingEventTimeWindows.of(
            Duration.ofDays(1)))
          .sum(1)
          .print();
        env.execute();
      }
    }
  files:
    sales.jsonl: |
      {"shop": "a", "time": "2025-03-01T07:00:00+08:00", "amount": 10}
      {"shop": "a", "time": "2025-03-01T21:00:00+08:00", "amount": 20}
      {"shop": "a", "time": "2025-03-02T02:00:00+08:00", "amount": 30}
      {"shop": "a", "time": "2025-03-02T18:00:00+08:00", "amount": 40}
  solution:
    - replace: Duration.ofDays(1)
      with: Duration.ofDays(1), Duration.ofHours(-8)
  unseen:
    - files:
        sales.jsonl: |
          {"shop": "b", "time": "2025-06-09T00:00:00+08:00", "amount": 1}
          {"shop": "c", "time": "2025-06-09T12:00:00+08:00", "amount": 2}
          {"shop": "b", "time": "2025-06-09T23:59:59.999+08:00", "amount": 4}
          {"shop": "b", "time": "2025-06-10T00:00:00+08:00", "amount": 8}
          {"shop": "b", "time": "2025-06-10T17:00:00+08:00", "amount": 16}
          {"shop": "c", "time": "2025-06-12T07:00:00+08:00", "amount": 32}
