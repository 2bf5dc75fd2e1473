import java.io.Serializable;
import java.math.BigDecimal;
import java.time.*;
import java.time.format.DateTimeFormatter;
import java.util.*;
import org.apache.flink.api.common.functions.*;
import org.apache.flink.api.common.state.*;
import org.apache.flink.api.common.typeinfo.*;
import org.apache.flink.api.java.functions.KeySelector;
import org.apache.flink.api.java.tuple.*;
import org.apache.flink.api.java.typeutils.*;
import org.apache.flink.runtime.state.KeyGroupRangeAssignment;
import org.apache.flink.streaming.api.datastream.*;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.KeyedProcessFunction;
import org.apache.flink.streaming.api.functions.co.CoMapFunction;
import org.apache.flink.streaming.api.windowing.assigners.*;
import org.apache.flink.streaming.api.windowing.triggers.*;
import org.apache.flink.types.*;
import org.apache.flink.util.Collector;
import org.apache.flink.util.MathUtils;
import org.apache.flink.util.OutputTag;

/** Type extraction, and what fails while a job is being built. */
public class FlinkTypes {
  public enum Level { LOW, HIGH { public String toString() { return "high"; } } }
  public static class Open { public String id; public long at; public char grade; transient int skipped; static int count; }
  public static class Bean {
    private int unit_count; private boolean on; private List<String> tags;
    public int getUnitCount() { return unit_count; }
    public Bean setUnitCount(int count) { unit_count = count; return this; }
    public boolean isOn() { return on; }
    public void setOn(Boolean on) { this.on = on; }
    public List<String> tags() { return tags; }
    public void setTags(List<String> tags) { this.tags = tags; }
  }
  public static class NoSetter { private int n; public int getN() { return n; } }
  public static class NoConstructor { public int n; public NoConstructor(int n) { this.n = n; } }
  static class Hidden { public int n; }
  public static class Empty {}
  public static class Child extends Open { public Level level; public int[] marks; public Tuple2<String, Open> pair; public Tuple2 raw; }
  public static class Link { public String name; public Link next; }
  public static class Box<T> { public T item; }
  public record Point(int x, Double y) {}
  public static class Pair extends Tuple2<String, Integer> {}
  public static class Triple extends Tuple2<String, Integer> { public long extra; }
  public static class Times { public Date date; public java.sql.Timestamp stamp; public Instant instant; public LocalDate day; public BigDecimal sum; }
  public static class Hashed { public String id; public Open inner; public int hashCode() { return 1; } }

  public static class Same<T> implements MapFunction<T, T> { public T map(T value) { return value; } }
  public static class Swap<A, B> extends RichMapFunction<Tuple2<A, B>, Tuple2<B, A>> { public Tuple2<B, A> map(Tuple2<A, B> t) { return t.swap(); } }
  public static class Unknown<T> implements MapFunction<String, T> { public T map(String value) { return null; } }
  public static class Known extends Unknown<Tuple1<Long>> {}
  public static class Raw implements MapFunction { public Object map(Object value) { return value; } }
  public static class Told<T> extends Unknown<T> implements ResultTypeQueryable<T> { public TypeInformation<T> getProducedType() { return (TypeInformation<T>) Types.SHORT; } }
  public static class KeyOf<K, V> extends KeyedProcessFunction<K, V, Tuple2<K, V>> { public void processElement(V v, Context c, Collector<Tuple2<K, V>> out) {} }
  public static class Second<A, B> implements CoMapFunction<A, B, B> { public B map1(A a) { return null; } public B map2(B b) { return b; } }
  public static class Holder implements MapFunction<String, String> { Object held; Holder(Object held) { this.held = held; } public String map(String s) { return s; } }
  public static class Transient implements MapFunction<String, String> { transient Object held = new Object(); public String map(String s) { return s; } }

  static Tuple2<String, Integer> counted(String word) { return Tuple2.of(word, 1); }
  static void split(String line, Collector<Tuple1<String>> out) {}

  String suffix = "!";
  DataStream<String> usingThis(DataStream<String> in) { return in.map(s -> s + suffix); }
  DataStream<String> notUsingThis(DataStream<String> in) { return in.map(new MapFunction<String, String>() { public String map(String s) { return s; } }); }

  interface Attempt { Object get() throws Exception; }

  static void show(String label, Attempt attempt) {
    try {
      Object result = attempt.get();
      if (result instanceof KeyedStream) result = "key " + ((KeyedStream<?, ?>) result).getKeyType();
      System.out.println(label + ": " + (result instanceof DataStream ? ((DataStream<?>) result).getType() : result));
    } catch (Exception e) {
      System.out.println(label + ": " + start(e) + (e.getCause() == null ? "" : " <- " + start(e.getCause())));
    }
  }

  static String start(Throwable e) {
    String text = String.valueOf(e.getMessage()).replaceAll("function '.*?'", "function").replaceAll("\\S*Lambda\\S*", "lambda");
    return e.getClass().getSimpleName() + " " + text.substring(0, Math.min(text.length(), 110));
  }

  public static void main(String[] args) throws Exception {
    for (Class<?> type : new Class<?>[] {
        Open.class, Bean.class, NoSetter.class, NoConstructor.class, Hidden.class, Empty.class, Child.class, Link.class, Box.class, Point.class, Pair.class,
        Triple.class, Times.class, Level.class, int.class, String[].class, double[].class, Open[].class, int[][].class, Object.class, Row.class, Tuple2.class,
        Tuple0.class, Either.class, Map.Entry.class})
      show(type.getSimpleName(), () -> TypeInformation.of(type));
    show("hint", () -> TypeInformation.of(new TypeHint<Tuple3<Box<Long>, Either<String, Level>, Map<String, Long>>>() {}));
    show("wildcard", () -> TypeInformation.of(new TypeHint<Tuple2<String, ?>>() {}));
    show("named", () -> Types.ROW_NAMED(new String[] {"a", "b"}, Types.LIST(Types.INT), Types.MAP(Types.STRING, Types.LOCAL_DATE_TIME)));
    show("not a POJO", () -> Types.POJO(Hidden.class));
    show("tag", () -> new OutputTag<Tuple2<String, Long>>("late") {});
    show("erased tag", () -> new OutputTag<String>("late"));
    show("descriptor", () -> new ValueStateDescriptor<>("pair", Tuple2.class));

    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    DataStream<String> words = env.fromElements("a");
    DataStream<Tuple2<String, Integer>> pairs = env.fromElements(Tuple2.of("a", 1));
    DataStream<Child> children = env.fromElements(new Child());
    DataStream<Hidden> hidden = env.fromElements(new Hidden());
    DataStream<Row> rows = env.fromElements(Row.of("a", 1L));
    show("row", () -> rows);
    show("row with null", () -> env.fromElements(Row.of("a", null)));
    show("length", () -> words.map(s -> s.length()));
    show("reference", () -> words.map(String::length));
    show("constructor", () -> words.map(BigDecimal::new));
    show("array", () -> words.map(s -> s.split(",")));
    show("mixed", () -> words.map(s -> s.isEmpty() ? 1 : 2.5));
    show("tuple lambda", () -> words.map(s -> Tuple2.of(s, 1)));
    show("list lambda", () -> words.map(s -> Arrays.asList(s)));
    show("row lambda", () -> words.map(s -> Row.of(s)));
    show("tuple reference", () -> words.map(FlinkTypes::counted));
    show("collector reference", () -> words.flatMap(FlinkTypes::split));
    show("collector", () -> words.flatMap((String s, Collector<String> out) -> out.collect(s)));
    show("mended", () -> words.flatMap((String s, Collector<String> out) -> out.collect(s)).returns(String.class));
    show("too late", () -> { SingleOutputStreamOperator<String> s = words.map(w -> w); s.print(); return s.returns(Types.STRING); });
    show("same", () -> pairs.map(new Same<>()));
    show("swap", () -> pairs.map(new Swap<>()));
    show("unknown", () -> words.map(new Unknown<Long>()));
    show("known", () -> words.map(new Known()));
    show("raw", () -> words.map(new Raw()));
    show("told", () -> words.map(new Told<Short>()));
    show("key of", () -> pairs.keyBy(t -> t.f1).process(new KeyOf<>()));
    show("second", () -> words.connect(pairs).map(new Second<>()));
    show("union", () -> ((DataStream) words).union(pairs));
    show("project", () -> pairs.project(1, 0, 1));

    show("key lambda", () -> pairs.keyBy(t -> t.f1));
    show("tuple key", () -> pairs.keyBy(t -> Tuple2.of(t.f0, t.f1)));
    show("array key", () -> words.keyBy(s -> s.split(",")));
    show("enum key", () -> children.keyBy(c -> c.level));
    show("POJO key", () -> children.keyBy(c -> c));
    show("hashed key", () -> words.keyBy(s -> new Hashed()));
    show("positions", () -> pairs.keyBy(1, 0));
    show("position 2", () -> pairs.keyBy(2));
    show("names", () -> children.keyBy("id", "pair.f0", "level"));
    show("nested names", () -> words.map(s -> Tuple2.of(s, new Open())).returns(new TypeHint<Tuple2<String, Open>>() {}).keyBy(1));
    show("all", () -> pairs.keyBy("*"));
    show("no field", () -> children.keyBy("name"));
    show("POJO position", () -> children.keyBy(0));
    show("generic field", () -> hidden.keyBy("n"));
    show("string position", () -> words.keyBy(0));
    show("string name", () -> words.keyBy("length"));
    show("row position", () -> rows.keyBy(1));
    show("sum text", () -> pairs.keyBy(0).sum(0));
    show("sum 2", () -> pairs.keyBy(0).sum(2));
    show("sum POJO position", () -> children.keyBy("id").sum(1));
    show("sum generic", () -> hidden.keyBy(h -> h.n).sum("n"));
    show("sum basic", () -> words.keyBy(s -> s).max(1));
    show("sum row name", () -> rows.keyBy(0).sum("f1"));
    show("join keys", () -> pairs.join(pairs).where((KeySelector) (KeySelector<Tuple2<String, Integer>, String>) t -> t.f0).equalTo((KeySelector<Tuple2<String, Integer>, Integer>) t -> t.f1));

    DateTimeFormatter format = DateTimeFormatter.ISO_DATE;
    show("formatter", () -> words.map(s -> format.format(LocalDate.parse(s))));
    show("held", () -> words.map(new Holder(new ArrayList<>(List.of(new Open())))));
    show("held text", () -> words.map(new Holder(new StringBuilder())));
    show("transient", () -> words.map(new Transient()));
    show("this", () -> new FlinkTypes().usingThis(words));
    show("no this", () -> new FlinkTypes().notUsingThis(words));

    for (Object policy : new Object[] {
        PurgingTrigger.of(CountTrigger.of(2)), ContinuousEventTimeTrigger.of(Duration.ofSeconds(3)), ProcessingTimeoutTrigger.of(EventTimeTrigger.create(), Duration.ZERO),
        TumblingEventTimeWindows.of(Duration.ofSeconds(5), Duration.ofSeconds(1)), SlidingProcessingTimeWindows.of(Duration.ofSeconds(9), Duration.ofSeconds(3)),
        EventTimeSessionWindows.withGap(Duration.ofSeconds(1)), EventTimeSessionWindows.withDynamicGap(element -> 1), GlobalWindows.create()})
      System.out.println(policy);
    for (Object key : new Object[] {"a", -1, -1L, 2.5})
      System.out.println(MathUtils.murmurHash(key.hashCode()) + " " + KeyGroupRangeAssignment.assignToKeyGroup(key, 128) + " " + KeyGroupRangeAssignment.assignKeyToParallelOperator(key, 128, 5));
    System.out.println(KeyGroupRangeAssignment.computeDefaultMaxParallelism(100) + " " + KeyGroupRangeAssignment.computeOperatorIndexForKeyGroup(128, 3, 85));

    Row named = Row.withNames(RowKind.DELETE);
    named.setField("b", new int[] {1});
    named.setField("a", List.of(Map.of(1, 'x')));
    for (Object value : new Object[] {named, Row.of("a", null, 2.5, new double[] {1}, new String[] {"x"}), Tuple3.of(-1, -1L, 'c'), Either.Right(1.5f), Tuple0.INSTANCE})
      System.out.println(value + " " + value.hashCode());
    show("by position", () -> named.getField(0));
    show("by name", () -> Row.of(1).getField("a"));
    show("array field", () -> Tuple2.of(new long[][] {{1, 2}}, null));
  }
}
