// Sums up each visit to a shop. A visit ends
// after 2 minutes without a click. Try a gap of
// 10 minutes, and watch visits merge.
import java.time.Duration;
import org.apache.flink.api.common.eventtime.*;
import org.apache.flink.connector.kafka.sink.*;
import org.apache.flink.connector.kafka.source.*;
import org.apache.flink.connector.kafka.source.enumerator.initializer.*;
import org.apache.flink.formats.json.*;
import org.apache.flink.streaming.api.environment.*;
import org.apache.flink.streaming.api.windowing.assigners.*;

public class ClickSessions {
  static final String BROKERS = "kafka:9092";

  public static void main(String[] args)
      throws Exception {
    var env = StreamExecutionEnvironment
      .getExecutionEnvironment();
    env.setParallelism(1);

    var watermarks = WatermarkStrategy
      .<Click>forBoundedOutOfOrderness(
        Duration.ofSeconds(20))
      .withTimestampAssigner((c, old) -> c.ts);

    env.fromSource(clicks(), watermarks, "clicks")
      .map(Visit::of)
      .keyBy(Visit::user)
      .window(EventTimeSessionWindows.withGap(
        Duration.ofMinutes(2)))
      .reduce(Visit::merge)
      .sinkTo(visits());
    env.execute("Click sessions");
  }

  public static class Click {
    public String user;
    public String page;
    public long ts;
  }

  public record Visit(String user, int clicks,
      boolean bought, long first, long last) {
    static Visit of(Click c) {
      boolean bought = c.page.equals("checkout");
      return new Visit(
        c.user, 1, bought, c.ts, c.ts);
    }

    // Clicks come out of order, so either part
    // may be the earlier one.
    Visit merge(Visit other) {
      return new Visit(user,
        clicks + other.clicks,
        bought || other.bought,
        Math.min(first, other.first),
        Math.max(last, other.last));
    }
  }

  static KafkaSource<Click> clicks() {
    return KafkaSource.<Click>builder()
      .setBootstrapServers(BROKERS)
      .setTopics("clicks")
      .setGroupId("click-sessions")
      // A live job would leave this out.
      .setBounded(OffsetsInitializer.latest())
      .setValueOnlyDeserializer(
        new JsonDeserializationSchema<>(
          Click.class))
      .build();
  }

  static KafkaSink<Visit> visits() {
    var records = KafkaRecordSerializationSchema
      .<Visit>builder()
      .setTopic("visits")
      .setValueSerializationSchema(
        new JsonSerializationSchema<Visit>())
      .build();
    return KafkaSink.<Visit>builder()
      .setBootstrapServers(BROKERS)
      .setRecordSerializer(records)
      .build();
  }
}
