// The three most viewed items of the last 10
// minutes, every 5. Try a shorter slide, or rank
// by "buy" in place of "view".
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
import org.apache.flink.streaming.api.functions.windowing.*;
import org.apache.flink.streaming.api.windowing.assigners.*;
import org.apache.flink.streaming.api.windowing.windows.*;
import org.apache.flink.util.Collector;

public class HotItems {
  static final int TOP = 3;

  public static void main(String[] args)
      throws Exception {
    var env = StreamExecutionEnvironment
      .getExecutionEnvironment();
    env.setParallelism(1);

    var actions = KafkaSource.<Action>builder()
      .setBootstrapServers("kafka:9092")
      .setTopics("actions")
      .setGroupId("hot-items")
      // A live job would leave this out.
      .setBounded(OffsetsInitializer.latest())
      .setValueOnlyDeserializer(
        new JsonDeserializationSchema<>(
          Action.class))
      .build();
    var watermarks = WatermarkStrategy
      .<Action>forBoundedOutOfOrderness(
        Duration.ofSeconds(30))
      .withTimestampAssigner((a, old) -> a.ts);

    env.fromSource(actions, watermarks, "actions")
      .filter(a -> a.action.equals("view"))
      .keyBy(a -> a.item)
      .window(SlidingEventTimeWindows.of(
        Duration.ofMinutes(10),
        Duration.ofMinutes(5)))
      .aggregate(new Count(), new AddWindowEnd())
      .keyBy(views -> views.end())
      .process(new Ranking())
      .print("hot");
    env.execute("Hot items");
  }

  public static class Action {
    public String item;
    public String action;
    public long ts;
  }

  public record Views(
    String item, long count, long end) {}

  public record Rank(
    String until, int rank, String item,
    long views) {}

  static class Count implements
      AggregateFunction<Action, Long, Long> {
    @Override
    public Long createAccumulator() {
      return 0L;
    }

    @Override
    public Long add(Action action, Long count) {
      return count + 1;
    }

    @Override
    public Long merge(Long a, Long b) {
      return a + b;
    }

    @Override
    public Long getResult(Long count) {
      return count;
    }
  }

  static class AddWindowEnd
      extends ProcessWindowFunction<
        Long, Views, String, TimeWindow> {
    @Override
    public void process(String item, Context ctx,
        Iterable<Long> counts,
        Collector<Views> out) {
      long count = counts.iterator().next();
      long end = ctx.window().getEnd();
      out.collect(new Views(item, count, end));
    }
  }

  // Keyed by the window's end, so that all of one
  // window's counts meet.
  static class Ranking extends
      KeyedProcessFunction<Long, Views, Rank> {
    private transient ListState<Views> counts;

    @Override
    public void open(OpenContext context) {
      counts = getRuntimeContext().getListState(
        new ListStateDescriptor<>(
          "counts", Views.class));
    }

    @Override
    public void processElement(Views views,
        Context ctx, Collector<Rank> out)
        throws Exception {
      counts.add(views);
      // The watermark that fired the windows
      // comes after all of their counts.
      ctx.timerService()
        .registerEventTimeTimer(views.end() - 1);
    }

    @Override
    public void onTimer(long time,
        OnTimerContext ctx, Collector<Rank> out)
        throws Exception {
      List<Views> all = new ArrayList<>();
      counts.get().forEach(all::add);
      counts.clear();
      all.sort(Comparator
        .comparingLong(Views::count).reversed()
        .thenComparing(Views::item));

      String until = LocalTime.ofInstant(
        Instant.ofEpochMilli(ctx.getCurrentKey()),
        ZoneOffset.UTC).toString();
      int places = Math.min(TOP, all.size());
      for (int i = 0; i < places; i++) {
        Views each = all.get(i);
        out.collect(new Rank(until, i + 1,
          each.item(), each.count()));
      }
    }
  }
}
