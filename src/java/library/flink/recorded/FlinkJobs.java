import java.io.Serializable;
import java.math.BigDecimal;
import java.sql.Timestamp;
import java.time.*;
import java.util.*;
import java.util.concurrent.*;
import org.apache.flink.api.common.ExecutionConfig;
import org.apache.flink.api.common.eventtime.*;
import org.apache.flink.api.common.functions.*;
import org.apache.flink.api.common.state.*;
import org.apache.flink.api.common.typeinfo.*;
import org.apache.flink.api.common.typeutils.TypeSerializer;
import org.apache.flink.api.java.tuple.*;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.runtime.state.*;
import org.apache.flink.streaming.api.checkpoint.CheckpointedFunction;
import org.apache.flink.streaming.api.datastream.*;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.*;
import org.apache.flink.streaming.api.functions.async.*;
import org.apache.flink.streaming.api.functions.sink.RichSinkFunction;
import org.apache.flink.streaming.api.functions.windowing.*;
import org.apache.flink.streaming.api.windowing.assigners.*;
import org.apache.flink.streaming.api.windowing.evictors.*;
import org.apache.flink.streaming.api.windowing.time.Time;
import org.apache.flink.streaming.api.windowing.triggers.*;
import org.apache.flink.streaming.api.windowing.windows.*;
import org.apache.flink.streaming.runtime.operators.windowing.TimestampedValue;
import org.apache.flink.types.*;
import org.apache.flink.util.Collector;
import org.apache.flink.util.OutputTag;

/** Pipelines that each print under their own name, so the lines of one name are in a fixed order. */
public class FlinkJobs {
  public enum Level { LOW, HIGH { public String toString() { return "high"; } } }

  public static class Event {
    public String id; public long at; public int n; public char grade = 'a'; public transient String note = "fresh";
    public Event() {}
    Event(String id, long at, int n) { this.id = id; this.at = at; this.n = n; note = "made"; }
    public String toString() { return id + "@" + at + "=" + n + grade; }
  }

  public static class Shape { public int sides; public String toString() { return "shape" + sides; } }
  public static class Square extends Shape { public double side = 1.5; public String toString() { return "square" + side; } }
  public static class Odd { public String __proto__ = "p", constructor = "c", toString = "t"; public String toString() { return __proto__ + constructor + toString; } }
  public record Point(int x, Level level) {}

  static class Bag {
    Level level = Level.HIGH; Integer small = 7; Class<?> type = String[].class; Bag self = this;
    Map<String, List<Level>> map = new HashMap<>(); Set<Long> set = new TreeSet<>(); Deque<Object> queue = new LinkedList<>();
    LocalDateTime time = LocalDateTime.of(2026, 1, 2, 3, 4); BigDecimal sum = new BigDecimal("1.50"); long[] longs = {Long.MIN_VALUE};
    public String toString() {
      return "" + (level == Level.HIGH) + (small == Integer.valueOf(7)) + (self == this) + type.getSimpleName() + map + set + queue + time + sum + longs[0];
    }
  }

  public static class Name {
    public String text;
    public Name() {}
    Name(String text) { this.text = text; }
    public boolean equals(Object other) { return ((Name) other).text.equalsIgnoreCase(text); }
    public int hashCode() { return text.toLowerCase().hashCode(); }
  }

  static class States extends KeyedProcessFunction<String, Event, String> {
    transient MapState<Integer, List<Integer>> map; transient ListState<Integer> list; transient ValueState<Event> last;
    transient ValueState<Long> counted; transient AggregatingState<Integer, String> joined;

    public void open(Configuration parameters) {
      map = getRuntimeContext().getMapState(new MapStateDescriptor<>("map", Types.INT, Types.LIST(Types.INT)));
      list = getRuntimeContext().getListState(new ListStateDescriptor<>("list", Integer.class));
      last = getRuntimeContext().getState(new ValueStateDescriptor<>("last", Event.class));
      counted = getRuntimeContext().getState(new ValueStateDescriptor<>("counted", Long.class, 10L));
      joined = getRuntimeContext().getAggregatingState(new AggregatingStateDescriptor<>("joined", new Joining(), StringBuilder.class));
    }

    public void processElement(Event event, Context ctx, Collector<String> out) throws Exception {
      if (last.value() == null) last.update(event);
      else last.value().n += event.n;
      counted.update(counted.value() + 1);
      joined.add(event.n);
      for (int key = event.n * 40; key > 0; key -= 17) if (!map.contains(key)) map.put(key, new ArrayList<>());
      for (Iterator<Map.Entry<Integer, List<Integer>>> entries = map.iterator(); entries.hasNext();) {
        Map.Entry<Integer, List<Integer>> entry = entries.next();
        if (entry.getKey() % 3 == 0 && entries.hasNext()) entries.remove();
        else if (entry.getKey() == 40) entry.getValue().add(event.n);
      }
      list.addAll(Arrays.asList(event.n, -event.n));
      for (Iterator<Integer> items = list.get().iterator(); items.hasNext();) if (items.next() == -1) items.remove();
      out.collect(last.value() + " " + counted.value() + " " + joined.get() + " " + list.get() + " " + map.keys() + map.get(40));
      try {
        for (Integer key : map.keys()) map.remove(key + 0 == 40 ? 40 : -1);
      } catch (ConcurrentModificationException e) {
        out.collect("changed in a loop");
      }
      ctx.timerService().registerEventTimeTimer(Long.MAX_VALUE - 1);
    }

    public void onTimer(long time, OnTimerContext ctx, Collector<String> out) {
      out.collect(time + " " + ctx.timestamp() + " " + ctx.timerService().currentWatermark());
    }
  }

  static class Joining implements AggregateFunction<Integer, StringBuilder, String> {
    public StringBuilder createAccumulator() { return new StringBuilder(); }
    public StringBuilder add(Integer value, StringBuilder text) { return text.append(value); }
    public String getResult(StringBuilder text) { return text.toString(); }
    public StringBuilder merge(StringBuilder a, StringBuilder b) { return a.append('+').append(b); }
  }

  static class Buffering extends RichSinkFunction<Event> implements CheckpointedFunction {
    transient ListState<String> ids; transient int calls = 5; String log = "";
    public void initializeState(FunctionInitializationContext context) throws Exception {
      log += "restored=" + context.isRestored() + " calls=" + calls;
      ids = context.getOperatorStateStore().getListState(new ListStateDescriptor<>("ids", String.class));
    }
    public void snapshotState(FunctionSnapshotContext context) {}
    public void open(OpenContext context) { log += " open"; }
    public void invoke(Event event, Context context) throws Exception { ids.add(event.id + context.timestamp()); }
    public void finish() throws Exception { log += " " + ids.get(); }
    public void close() { System.out.println("sink> " + log); }
  }

  /** Its watermark starts just above the least long. */
  static class EachRecord implements WatermarkGenerator<Event> {
    long greatest = Long.MIN_VALUE + 3001;
    public void onEvent(Event event, long timestamp, WatermarkOutput output) {
      output.emitWatermark(new Watermark(greatest - 3000));
      greatest = Math.max(greatest, timestamp);
    }
    public void onPeriodicEmit(WatermarkOutput output) {}
  }

  static class Bursts extends MergingWindowAssigner<Object, TimeWindow> {
    public Collection<TimeWindow> assignWindows(Object element, long time, WindowAssignerContext context) { return List.of(new TimeWindow(time, time + 2000)); }
    public void mergeWindows(Collection<TimeWindow> windows, MergeCallback<TimeWindow> callback) { TimeWindow.mergeWindows(windows, callback); }
    public Trigger<Object, TimeWindow> getDefaultTrigger(StreamExecutionEnvironment env) { return EventTimeTrigger.create(); }
    public TypeSerializer<TimeWindow> getWindowSerializer(ExecutionConfig config) { return new TimeWindow.Serializer(); }
    public boolean isEventTime() { return true; }
  }

  static class OnLarge extends Trigger<Event, TimeWindow> {
    final EventTimeTrigger inner = EventTimeTrigger.create();
    public TriggerResult onElement(Event event, long time, TimeWindow window, TriggerContext ctx) throws Exception {
      TriggerResult result = inner.onElement(event, time, window, ctx);
      return event.n > 2 && !result.isFire() ? TriggerResult.FIRE : result;
    }
    public TriggerResult onEventTime(long time, TimeWindow window, TriggerContext ctx) { return inner.onEventTime(time, window, ctx); }
    public TriggerResult onProcessingTime(long time, TimeWindow window, TriggerContext ctx) { return TriggerResult.CONTINUE; }
    public void clear(TimeWindow window, TriggerContext ctx) throws Exception { inner.clear(window, ctx); }
  }

  static class Sides extends Trigger<CoGroupedStreams.TaggedUnion<Event, Event>, TimeWindow> {
    public TriggerResult onElement(CoGroupedStreams.TaggedUnion<Event, Event> either, long time, TimeWindow window, TriggerContext ctx) {
      if (either.isOne()) either.getOne().n = 10;
      return TriggerResult.CONTINUE;
    }
    public TriggerResult onEventTime(long time, TimeWindow window, TriggerContext ctx) { return TriggerResult.FIRE; }
    public TriggerResult onProcessingTime(long time, TimeWindow window, TriggerContext ctx) { return TriggerResult.CONTINUE; }
    public void clear(TimeWindow window, TriggerContext ctx) {}
  }

  static class NoTwos implements Evictor<Event, Window> {
    public void evictBefore(Iterable<TimestampedValue<Event>> elements, int size, Window window, EvictorContext context) {
      for (Iterator<TimestampedValue<Event>> each = elements.iterator(); each.hasNext();) if (each.next().getValue().n == 2) each.remove();
    }
    public void evictAfter(Iterable<TimestampedValue<Event>> elements, int size, Window window, EvictorContext context) {}
  }

  static class Listing<T, W extends Window> extends ProcessWindowFunction<T, String, String, W> {
    public void process(String key, Context context, Iterable<T> elements, Collector<String> out) throws Exception {
      ValueState<Integer> firings = context.globalState().getState(new ValueStateDescriptor<>("firings", Types.INT));
      firings.update(firings.value() == null ? 1 : firings.value() + 1);
      out.collect(key + firings.value() + " " + context.window() + " " + elements + " " + context.currentWatermark());
    }
  }

  public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    env.setParallelism(1);
    DataStream<Event> events = env
        .fromElements(new Event("a", 1000, 1), new Event("a", 2500, 3), new Event("a", 9000, 2), new Event("a", 20000, 2), new Event("a", 21000, 5), new Event("a", 4000, 1))
        .assignTimestampsAndWatermarks(WatermarkStrategy.<Event>forGenerator(context -> new EachRecord()).withTimestampAssigner((event, time) -> { event.grade = 'b'; return event.at; }));
    KeyedStream<Event, String> keyed = events.keyBy(event -> event.id);

    events.process(new ProcessFunction<Event, String>() {
      public void processElement(Event event, Context ctx, Collector<String> out) { out.collect(event + event.note + ctx.timerService().currentWatermark()); }
    }).print("watermarks");
    events.filter(event -> ++event.n > 3).print("changed by a filter");
    keyed.process(new States()).print("states");
    events.addSink(new Buffering());

    List<Integer> seen = new ArrayList<>();
    MapFunction<Event, Event> counting = event -> { seen.add(1); event.n = seen.size(); return event; };
    events.map(counting).map(counting).print("own copies");
    seen.add(0);

    OutputTag<Event> late = new OutputTag<Event>("late") {};
    SingleOutputStreamOperator<String> early = keyed.window(TumblingEventTimeWindows.of(Time.seconds(10))).trigger(PurgingTrigger.of(new OnLarge())).sideOutputLateData(late).process(new Listing<>());
    early.print("trigger");
    early.getSideOutput(late).print("late");
    keyed.window(new Bursts()).process(new Listing<>()).print("assigner");
    keyed.window(TumblingEventTimeWindows.of(Duration.ofSeconds(10), Duration.ofSeconds(1))).evictor(new NoTwos()).allowedLateness(Time.seconds(30)).process(new Listing<>()).print("evictor");
    keyed.window(GlobalWindows.create()).trigger(DeltaTrigger.of(1.5, (a, b) -> Math.abs(a.n - b.n), events.getType().createSerializer(env.getConfig()))).evictor(CountEvictor.of(2)).process(new Listing<>()).print("delta");
    events.map(event -> event.n).keyBy(n -> "k").window(EventTimeSessionWindows.withDynamicGap((SessionWindowTimeGapExtractor<Integer>) n -> n * 4000L)).aggregate(new Joining(), new Listing<>()).print("sessions");
    events.windowAll(SlidingEventTimeWindows.of(Time.seconds(20), Time.seconds(10))).minBy("n", false).print("all");
    events.countWindowAll(4).reduce((a, b) -> b, (GlobalWindow window, Iterable<Event> last, Collector<String> out) -> out.collect(window + " " + last), Types.STRING).print("count");
    WindowedStream<Event, String, TimeWindow> sliding = keyed.window(SlidingEventTimeWindows.of(Time.seconds(20), Time.seconds(5)));
    sliding.reduce((a, b) -> { a.n += b.n; return a; }).print("shared by reduce");
    sliding.max("n").print("shared by max");
    sliding.sum("n").print("not shared by sum");
    sliding.apply((String key, TimeWindow window, Iterable<Event> all, Collector<Integer> out) -> out.collect(all.iterator().next().n++), Types.INT).print("shared by apply");
    events.filter(event -> event.at == 1000).join(events.filter(event -> event.at == 1000 || event.at == 2500)).where(event -> event.id).equalTo(event -> event.id)
        .window(TumblingEventTimeWindows.of(Time.seconds(5))).trigger(new Sides()).apply((a, b) -> a.n++).print("shared by pairs");
    AsyncDataStream.orderedWait(events, new RichAsyncFunction<Event, Integer>() {
      public void asyncInvoke(Event event, ResultFuture<Integer> future) { CompletableFuture.supplyAsync(() -> event.n).thenAccept(n -> future.complete(Collections.nCopies(n % 3, n))); }
    }, 10, TimeUnit.SECONDS).print("async");

    env.fromElements(Tuple4.of("k", Integer.MAX_VALUE, (byte) 100, 0.1f), Tuple4.of("k", 1, (byte) 100, 0.2f)).keyBy(0).sum(1).keyBy(0).sum("f2").keyBy(0).sum("3").print("sums");
    env.fromElements(Long.MAX_VALUE, 2L).keyBy(n -> true).sum(0).print("longs");
    env.fromElements(new int[] {1, 5}, new int[] {1, 3}).keyBy(0).min(1).map(Arrays::toString).print("arrays");
    env.fromElements("Ann", "ANN", "Bob", "ann").map(s -> Tuple2.of(s, 1)).returns(Types.TUPLE(Types.STRING, Types.INT)).keyBy(t -> new Name(t.f0)).sum(1).print("equal keys");
    env.fromElements(1, 2).map(n -> n == 1 ? new Shape() : new Square()).rebalance().print("subclasses");
    env.fromElements(new Odd()).rebalance().print("names");
    env.fromElements(new Point(1, Level.HIGH), new Point(2, null)).rebalance().print("records");
    env.fromElements(1).map(n -> {
      Bag bag = new Bag();
      for (int key = 0; key < 40; key++) bag.map.put("k" + key * 7, new ArrayList<>(List.of(Level.values()[key % 2])));
      bag.map.keySet().removeIf(key -> key.length() != 3 || key.charAt(1) > '4');
      bag.set.addAll(List.of(3L, 1L));
      bag.queue.addAll(List.of('c', Tuple1.of(2.0)));
      return bag;
    }).rebalance().print("generic");
    env.fromElements(1).map(n -> Tuple5.of(Instant.ofEpochSecond(-5, 123456789), Timestamp.valueOf("2026-01-02 03:04:05.000000007"), LocalTime.of(8, 0), new BigDecimal("1E+3"), new char[] {'x'}))
        .returns(Types.TUPLE(Types.INSTANT, Types.SQL_TIMESTAMP, Types.LOCAL_TIME, Types.BIG_DEC, Types.PRIMITIVE_ARRAY(Types.CHAR))).rebalance().print("times");
    env.fromElements(1).map(n -> Tuple2.<String, Long>of(null, null)).returns(Types.TUPLE(Types.STRING, Types.LONG)).print("nulls in a chain");
    DataStream<Row> rows = env.fromElements(1).map(n -> { Row row = Row.withNames(); row.setField("b", n); return row; }).returns(Types.ROW_NAMED(new String[] {"a", "b"}, Types.STRING, Types.INT));
    rows.print("chained row");
    rows.rebalance().map(row -> row + " " + row.getField("b")).print("sent row");
    env.fromElements(-1, -2, -3).keyBy(n -> n).print("int").setParallelism(4);
    env.fromElements(1.0, 2.0, 3.0).keyBy(n -> Tuple2.of(n, 'c'), Types.TUPLE(Types.DOUBLE, Types.CHAR)).print("double").setParallelism(4);
    env.fromElements("x", "y", "z").keyBy(s -> new Name(s)).print("POJO").setParallelism(4);
    env.fromElements(Tuple2.of(5L, "p"), Tuple2.of(6L, "q")).partitionCustom((Long key, int count) -> (int) (key % count), 0).print("custom").setParallelism(4);
    env.execute();
  }
}
