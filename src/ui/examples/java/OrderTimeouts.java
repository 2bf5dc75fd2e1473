// Reports orders that are not paid in 10 s.
// The topic's messages are in orders.jsonl.
import com.alibaba.fastjson.JSON;
import java.time.Duration;
import org.apache.flink.api.common.eventtime.*;
import org.apache.flink.api.common.serialization.*;
import org.apache.flink.api.common.state.*;
import org.apache.flink.connector.kafka.source.*;
import org.apache.flink.streaming.api.environment.*;
import org.apache.flink.streaming.api.functions.*;
import org.apache.flink.util.Collector;

public class OrderTimeouts {
  public static class Event {
    public String order;
    public String step;
    public long time;
  }

  public static void main(String[] args)
      throws Exception {
    var env = StreamExecutionEnvironment
      .getExecutionEnvironment();
    env.setParallelism(1);

    var topic = KafkaSource.<String>builder()
      .setBootstrapServers("kafka:9092")
      .setTopics("orders")
      .setValueOnlyDeserializer(
        new SimpleStringSchema())
      .build();
    var watermarks = WatermarkStrategy
      .<Event>forBoundedOutOfOrderness(
        Duration.ofSeconds(1))
      .withTimestampAssigner(
        (event, old) -> event.time);

    env.fromSource(topic,
        WatermarkStrategy.noWatermarks(), "orders")
      .map(text ->
        JSON.parseObject(text, Event.class))
      .assignTimestampsAndWatermarks(watermarks)
      .keyBy(event -> event.order)
      .process(new Unpaid())
      .print();
    env.execute();
  }

  static class Unpaid extends
      KeyedProcessFunction<String, Event, String> {
    private ValueState<Long> deadline() {
      return getRuntimeContext().getState(
        new ValueStateDescriptor<>(
          "deadline", Long.class));
    }

    @Override
    public void processElement(Event event,
        Context context, Collector<String> out)
        throws Exception {
      var timers = context.timerService();
      Long due = deadline().value();
      if (event.step.equals("placed")) {
        due = event.time + 10_000;
        deadline().update(due);
        timers.registerEventTimeTimer(due);
      } else if (due != null && event.time <= due) {
        timers.deleteEventTimeTimer(due);
        deadline().clear();
        out.collect(event.order + " is paid");
      }
    }

    @Override
    public void onTimer(long time,
        OnTimerContext context,
        Collector<String> out) {
      deadline().clear();
      out.collect(
        context.getCurrentKey() + " timed out");
    }
  }
}
