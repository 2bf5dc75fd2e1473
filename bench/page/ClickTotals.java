package bench;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.apache.flink.api.common.eventtime.SerializableTimestampAssigner;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.functions.AggregateFunction;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.windowing.ProcessWindowFunction;
import org.apache.flink.streaming.api.windowing.assigners.TumblingEventTimeWindows;
import org.apache.flink.streaming.api.windowing.windows.TimeWindow;
import org.apache.flink.util.Collector;
import org.apache.flink.util.OutputTag;

public class ClickTotals {
  public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    env.setParallelism(1);
    OutputTag<Click> late = new OutputTag<Click>("late") {};
    WatermarkStrategy<Click> watermarks = WatermarkStrategy.<Click>forBoundedOutOfOrderness(Duration.ofSeconds(2))
        .withTimestampAssigner(new SerializableTimestampAssigner<Click>() {
          @Override
          public long extractTimestamp(Click click, long previous) {
            return click.time;
          }
        });

    SingleOutputStreamOperator<String> totals = env.readTextFile("clicks.csv")
        .filter(line -> !line.startsWith("user,"))
        .map(new MapFunction<String, Click>() {
          @Override
          public Click map(String line) {
            String[] fields = line.split(",");
            Click click = new Click();
            click.user = fields[0];
            click.time = Long.parseLong(fields[1]);
            click.count = Integer.parseInt(fields[2]);
            return click;
          }
        })
        .assignTimestampsAndWatermarks(watermarks)
        .keyBy(click -> click.user)
        .window(TumblingEventTimeWindows.of(Duration.ofSeconds(SIZE)))
        .allowedLateness(Duration.ofSeconds(3))
        .sideOutputLateData(late)
        .aggregate(new Counts(), new Report());
    totals.print();
    totals.getSideOutput(late).print("late");
    env.execute();
  }

  public static class Click {
    public String user;
    public long time;
    public int count;

    @Override
    public String toString() {
      return "Click{" + user + ", " + time + "}";
    }
  }

  static class Counts implements AggregateFunction<Click, List<Integer>, Integer> {
    @Override
    public List<Integer> createAccumulator() {
      return new ArrayList<>();
    }

    @Override
    public List<Integer> add(Click click, List<Integer> counts) {
      counts.add(click.count);
      return counts;
    }

    @Override
    public Integer getResult(List<Integer> counts) {
      return counts.stream().mapToInt(Integer::intValue).sum();
    }

    @Override
    public List<Integer> merge(List<Integer> a, List<Integer> b) {
      a.addAll(b);
      return a;
    }
  }

  static class Report extends ProcessWindowFunction<Integer, String, String, TimeWindow> {
    @Override
    public void process(String user, Context context, Iterable<Integer> totals, Collector<String> out) {
      TimeWindow window = context.window();
      int total = totals.iterator().next();
      out.collect(String.format("%s [%d, %d): %d", user, window.getStart(), window.getEnd(), total));
    }
  }

  static final int SIZE = 10;
}
