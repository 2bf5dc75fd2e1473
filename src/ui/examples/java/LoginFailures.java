// Raises an alarm whenever a user's last three
// logins all failed, within a minute. Try two in
// place of three, or turn a "failed" into "ok".
import java.time.*;
import java.util.*;
import org.apache.flink.api.common.eventtime.*;
import org.apache.flink.api.common.functions.*;
import org.apache.flink.api.common.state.*;
import org.apache.flink.connector.kafka.source.*;
import org.apache.flink.connector.kafka.source.enumerator.initializer.*;
import org.apache.flink.formats.json.*;
import org.apache.flink.streaming.api.environment.*;
import org.apache.flink.streaming.api.functions.*;
import org.apache.flink.util.Collector;

public class LoginFailures {
  static final int TRIES = 3;
  static final long WITHIN =
    Duration.ofMinutes(1).toMillis();

  public static void main(String[] args)
      throws Exception {
    var env = StreamExecutionEnvironment
      .getExecutionEnvironment();
    env.setParallelism(1);

    var logins = KafkaSource.<Login>builder()
      .setBootstrapServers("kafka:9092")
      .setTopics("logins")
      .setGroupId("login-failures")
      // A live job would leave this out.
      .setBounded(OffsetsInitializer.latest())
      .setValueOnlyDeserializer(
        new JsonDeserializationSchema<>(
          Login.class))
      .build();
    var watermarks = WatermarkStrategy
      .<Login>forBoundedOutOfOrderness(
        Duration.ofSeconds(10))
      .withTimestampAssigner(
        (login, old) -> login.ts);

    env.fromSource(logins, watermarks, "logins")
      .keyBy(login -> login.user)
      .process(new Guard())
      .print("alarm");
    env.execute("Login failures");
  }

  public static class Login {
    public String user;
    public String result;
    public long ts;
  }

  public record Alarm(String user, String at) {}

  // Logins come out of order, so each is judged
  // by a timer, once all earlier ones have come.
  static class Guard extends
      KeyedProcessFunction<String, Login, Alarm> {
    private transient ListState<Login> recent;

    @Override
    public void open(OpenContext context) {
      recent = getRuntimeContext().getListState(
        new ListStateDescriptor<>(
          "recent", Login.class));
    }

    @Override
    public void processElement(Login login,
        Context ctx, Collector<Alarm> out)
        throws Exception {
      recent.add(login);
      var timers = ctx.timerService();
      // One timer to judge it, one to forget it.
      timers.registerEventTimeTimer(login.ts);
      timers.registerEventTimeTimer(
        login.ts + WITHIN);
    }

    @Override
    public void onTimer(long time,
        OnTimerContext ctx, Collector<Alarm> out)
        throws Exception {
      List<Login> kept = new ArrayList<>();
      recent.get().forEach(kept::add);
      kept.removeIf(l -> l.ts <= time - WITHIN);
      recent.update(kept);

      List<Login> last = kept.stream()
        .filter(l -> l.ts <= time)
        .sorted(Comparator.comparingLong(
          (Login l) -> l.ts).reversed())
        .limit(TRIES)
        .toList();
      boolean allFailed = last.stream()
        .allMatch(l -> l.result.equals("failed"));
      if (allFailed && last.size() == TRIES
          && last.get(0).ts == time) {
        out.collect(new Alarm(ctx.getCurrentKey(),
          Instant.ofEpochMilli(time).toString()));
      }
    }
  }
}
