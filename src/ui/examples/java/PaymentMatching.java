// Cancels an order that is not paid within 15
// minutes, and refunds a payment that comes after
// that. Try a limit of 5 minutes.
import java.time.Duration;
import org.apache.flink.api.common.eventtime.*;
import org.apache.flink.api.common.functions.*;
import org.apache.flink.api.common.state.*;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.connector.kafka.source.*;
import org.apache.flink.connector.kafka.source.enumerator.initializer.*;
import org.apache.flink.formats.json.*;
import org.apache.flink.streaming.api.TimerService;
import org.apache.flink.streaming.api.datastream.*;
import org.apache.flink.streaming.api.environment.*;
import org.apache.flink.streaming.api.functions.co.*;
import org.apache.flink.util.*;

public class PaymentMatching {
  static final long LIMIT =
    Duration.ofMinutes(15).toMillis();
  static final OutputTag<String> CANCEL =
    new OutputTag<>("cancel", Types.STRING);
  static final OutputTag<String> REFUND =
    new OutputTag<>("refund", Types.STRING);

  public static void main(String[] args)
      throws Exception {
    var env = StreamExecutionEnvironment
      .getExecutionEnvironment();
    env.setParallelism(1);

    var paid = read(env, "orders")
      .connect(read(env, "payments"))
      .keyBy(o -> o.order, p -> p.order)
      .process(new Checkout());

    paid.print("ship");
    paid.getSideOutput(CANCEL).print("cancel");
    paid.getSideOutput(REFUND).print("refund");
    env.execute("Payment matching");
  }

  public static class Event {
    public String order;
    public long ts;
  }

  static DataStream<Event> read(
      StreamExecutionEnvironment env,
      String topic) {
    var source = KafkaSource.<Event>builder()
      .setBootstrapServers("kafka:9092")
      .setTopics(topic)
      .setGroupId("payment-matching")
      // A live job would leave this out.
      .setBounded(OffsetsInitializer.latest())
      .setValueOnlyDeserializer(
        new JsonDeserializationSchema<>(
          Event.class))
      .build();
    var watermarks = WatermarkStrategy
      .<Event>forBoundedOutOfOrderness(
        Duration.ofSeconds(30))
      .withTimestampAssigner((e, old) -> e.ts);
    return env.fromSource(
      source, watermarks, topic);
  }

  // Either event may come first, so each waits
  // for the other, with a timer to end the wait.
  static class Checkout
      extends KeyedCoProcessFunction<
        String, Event, Event, String> {
    private transient ValueState<Long> due;
    private transient ValueState<Long> paid;

    @Override
    public void open(OpenContext context) {
      due = getRuntimeContext().getState(
        new ValueStateDescriptor<>(
          "due", Types.LONG));
      paid = getRuntimeContext().getState(
        new ValueStateDescriptor<>(
          "paid", Types.LONG));
    }

    @Override
    public void processElement1(Event order,
        Context ctx, Collector<String> out)
        throws Exception {
      due.update(order.ts + LIMIT);
      ctx.timerService()
        .registerEventTimeTimer(order.ts + LIMIT);
      shipIfPaid(ctx, out);
    }

    @Override
    public void processElement2(Event payment,
        Context ctx, Collector<String> out)
        throws Exception {
      paid.update(payment.ts);
      ctx.timerService()
        .registerEventTimeTimer(payment.ts);
      shipIfPaid(ctx, out);
    }

    private void shipIfPaid(Context ctx,
        Collector<String> out) throws Exception {
      Long dueAt = due.value();
      Long paidAt = paid.value();
      if (dueAt == null || paidAt == null
          || paidAt > dueAt) {
        return;
      }
      out.collect(ctx.getCurrentKey());
      TimerService timers = ctx.timerService();
      timers.deleteEventTimeTimer(dueAt);
      timers.deleteEventTimeTimer(paidAt);
      due.clear();
      paid.clear();
    }

    @Override
    public void onTimer(long time,
        OnTimerContext ctx, Collector<String> out)
        throws Exception {
      Long dueAt = due.value();
      if (dueAt != null && dueAt == time) {
        ctx.output(CANCEL, ctx.getCurrentKey());
        due.clear();
      } else {
        ctx.output(REFUND, ctx.getCurrentKey());
        paid.clear();
      }
    }
  }
}
