teaching:
  notes:
    en: >-
      Ask which count a shop would want on its invoice. After the reveal, change the `_arrival` of row 3 to 8000: only
      the processing-time counts move. Ask when processing time is good enough: a live gauge of load, say. Many think
      that assigning timestamps puts the whole job on event time, but each window chooses its own clock. The point to
      leave with: event time describes what happened, and processing time describes how this run went.
    zh: >-
      先问大家：如果按点击量结算，该用哪一种计数？揭晓答案后，把第 3 行的 `_arrival` 改成 8000，只有处理时间的计数会变。再问：什么场合用处理时间就够了？比如实时的负载监控。很多人以为只要提取了时间戳，整个作业就用上了事件时间，其实用哪个时钟由每个窗口自己决定。要让大家记住：事件时间反映事情本身，处理时间反映这一次运行的快慢。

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
        var size = Duration.ofSeconds(10);
        var watermarks = WatermarkStrategy
          .<Click>forMonotonousTimestamps()
          .withTimestampAssigner((c, old) -> c.ts);

        var clicks = env
          .fromSource(topic(), watermarks, "clicks")
          .map(click -> Tuple2.of(click.user, 1))
          .returns(TUPLE(STRING, INT))
          .keyBy(pair -> pair.f0);
        clicks
          .window(TumblingEventTimeWindows.of(size))
          .sum(1)
          .print("event");
        clicks
          .window(
            TumblingProcessingTimeWindows.of(size))
          .sum(1)
          .print("processing");
        env.execute();
      }
    }
  files:
    clicks.jsonl: |
      {"user": "a", "ts": 1000, "_arrival": 2000}
      {"user": "a", "ts": 4000, "_arrival": 5000}
      {"user": "a", "ts": 7000, "_arrival": 11000}
      {"user": "a", "ts": 9000, "_arrival": 12000}
      {"user": "a", "ts": 13000, "_arrival": 14000}
      {"user": "a", "ts": 21000, "_arrival": 22000}

steps:
  1:
    operator: 2
  2:
    operator: 4
    text:
      en: >-
        **Processing time** is the machine's clock when an operator handles a record: here, its `_arrival`. The job's
        second window uses that, and ignores `ts`. It closed 0 s to 10 s by the clock, with just two clicks, before row
        3 came.
      zh: >-
        **处理时间**是算子处理这条记录时机器上的时间，这里就等于 `_arrival`。作业的第二个窗口用的是处理时间，完全不看 `ts`。时钟一到点，0 s 到 10 s 的窗口就关闭了：第 3 行还没到，只统计到两次点击。
  3:
    operator: 4
  4:
    operator: 4
  5:
    operator: 2
  6:
    operator: 4

exercise:
  task:
    en: >-
      This topic is replayed quickly, and the job prints nothing. Count each user's clicks in 10 s windows by when they
      happened, so that the pace of the replay makes no difference.
    zh: >-
      这个 topic 重放得很快，作业什么也没输出。请按点击发生的时间，用 10 s 的窗口统计每个用户的点击数，使结果与重放的快慢无关。
  hint:
    en: >-
      The records have timestamps, but this window does not look at them, and the input ends before its clock reaches 10
      s. Use `TumblingEventTimeWindows`.
    zh: >-
      记录已经有时间戳了，但这个窗口根本不看它，而且时钟还没走到 10 s，输入就结束了。改用 `TumblingEventTimeWindows`。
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
          .window(TumblingProcessingTimeWindows.of(
            Duration.ofSeconds(10)))
          .sum(1)
          .print();
        env.execute();
      }
    }
  files:
    clicks.jsonl: |
      {"user": "a", "ts": 1000, "_arrival": 500}
      {"user": "b", "ts": 4000, "_arrival": 1000}
      {"user": "a", "ts": 8000, "_arrival": 1500}
      {"user": "a", "ts": 12000, "_arrival": 2000}
      {"user": "b", "ts": 15000, "_arrival": 2500}
      {"user": "b", "ts": 19000, "_arrival": 3000}
  solution:
    - replace: TumblingProcessingTimeWindows.of
      with: TumblingEventTimeWindows.of
  unseen:
    - files:
        clicks.jsonl: |
          {"user": "c", "ts": 0, "_arrival": 3000}
          {"user": "c", "ts": 9999, "_arrival": 12000}
          {"user": "d", "ts": 9999, "_arrival": 13000}
          {"user": "c", "ts": 10000, "_arrival": 14000}
          {"user": "d", "ts": 19999, "_arrival": 31000}
          {"user": "c", "ts": 20000, "_arrival": 32000}
          {"user": "c", "ts": 35000, "_arrival": 36000}
