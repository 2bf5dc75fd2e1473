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
          .setTopics("web-clicks")
          .setValueOnlyDeserializer(
            new JsonDeserializationSchema<>(
              Click.class))
          .build();
      }

      public static void main(String[] args)
          throws Exception {
        var env = StreamExecutionEnvironment
          .getExecutionEnvironment();
        env.setParallelism(2);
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
    web-clicks.jsonl: |
      {"_partition": 0, "user": "a", "ts": 3000}
      {"_partition": 1, "user": "b", "ts": 2000}
      {"_partition": 0, "user": "a", "ts": 8000}
      {"_partition": 0, "user": "a", "ts": 12000}
      {"_partition": 1, "user": "b", "ts": 6000}
      {"_partition": 0, "user": "a", "ts": 15000}
      {"_partition": 1, "user": "b", "ts": 11000}
      {"_partition": 1, "user": "b", "ts": 18000}

steps:
  1:
    text:
      en: >-
        This input is a Kafka **topic** with two **partitions**, or separate queues. The `_partition` column says which
        one a row is in. Each of the two source subtasks reads one, and makes its own watermark. Subtask 0 is at 2.999
        s, and subtask 1 at 1.999 s.
      zh: >-
        这里的输入是 Kafka 的一个 **topic**，它有两个**分区**，也就是两条独立的队列，`_partition` 列表示每一行在哪个分区。数据源的两个子任务各读一个分区，各自生成 watermark：子任务 0 现在是 2.999 s，子任务 1 是 1.999 s。

exercise:
  hint:
    en: >-
      One subtask reads the topic's only partition, and deals its rows out to two `map` subtasks, so each watermark sees
      only half of them. Call `assignTimestampsAndWatermarks` straight after the source, or give the strategy to
      `fromSource`.
    zh: >-
      topic 唯一的分区由一个子任务读取，再轮流分给两个 `map` 子任务，所以每一路 watermark 只看得到一半数据。把 `assignTimestampsAndWatermarks` 紧接在数据源之后调用，或者把策略直接传给 `fromSource`。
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

        Click inLowerCase() {
          Click copy = new Click();
          copy.user = user.toLowerCase();
          copy.ts = ts;
          return copy;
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
        env.setParallelism(2);
        var watermarks = WatermarkStrategy
          .<Click>forMonotonousTimestamps()
          .withTimestampAssigner((c, old) -> c.ts);

        env.fromSource(topic(),
            WatermarkStrategy.noWatermarks(),
            "clicks")
          .setParallelism(1)
          .map(Click::inLowerCase)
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
      {"user": "A", "ts": 2000, "_arrival": 2000}
      {"user": "b", "ts": 6000, "_arrival": 6000}
      {"user": "a", "ts": 11000, "_arrival": 11000}
      {"user": "B", "ts": 14000, "_arrival": 14000}
      {"user": "a", "ts": 17000, "_arrival": 17000}
      {"user": "b", "ts": 21000, "_arrival": 21000}
  solution:
    - replace: |-
        .map(Click::inLowerCase)
              .assignTimestampsAndWatermarks(watermarks)
      with: |-
        .assignTimestampsAndWatermarks(watermarks)
              .map(Click::inLowerCase)
  unseen:
    - files:
        clicks.jsonl: |
          {"user": "c", "ts": 1000, "_arrival": 0}
          {"user": "B", "ts": 4000, "_arrival": 200}
          {"user": "C", "ts": 9999, "_arrival": 400}
          {"user": "a", "ts": 9999, "_arrival": 600}
          {"user": "b", "ts": 10000, "_arrival": 800}
          {"user": "A", "ts": 19999, "_arrival": 1000}
          {"user": "c", "ts": 20000, "_arrival": 1200}
          {"user": "b", "ts": 26000, "_arrival": 1400}
          {"user": "a", "ts": 45000, "_arrival": 1600}
