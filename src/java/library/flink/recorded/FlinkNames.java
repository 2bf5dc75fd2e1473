import java.util.*;
import java.time.*;
import org.apache.flink.api.common.eventtime.*;
import org.apache.flink.api.common.functions.*;
import org.apache.flink.api.common.typeinfo.*;
import org.apache.flink.api.java.tuple.*;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.streaming.api.datastream.*;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.*;
import org.apache.flink.streaming.api.functions.co.*;
import org.apache.flink.streaming.api.functions.sink.*;
import org.apache.flink.streaming.api.functions.source.*;
import org.apache.flink.streaming.api.windowing.assigners.*;
import org.apache.flink.util.*;

/** The names of tasks. */
public class FlinkNames {
  static class N<T> extends RichFilterFunction<T> { public void open(Configuration c) { System.out.println(getRuntimeContext().getTaskNameWithSubtasks()); } public boolean filter(T t) { return false; } }
  public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment(); env.setParallelism(1);
    DataStream<Long> in = env.fromElements(1L).assignTimestampsAndWatermarks(WatermarkStrategy.<Long>noWatermarks().withTimestampAssigner((a, b) -> a)).map(x -> x).name("Mine").filter(new N<>());
    in.print(); in.flatMap((Long x, Collector<Long> o) -> {}, Types.LONG).addSink(new SinkFunction<Long>() {}); in.printToErr().name("Err");
    env.fromSequence(1, 2).filter(new N<>()).process(new ProcessFunction<Long, Long>() { public void processElement(Long v, Context c, Collector<Long> o) {} }).map(x -> Tuple1.of(x), Types.TUPLE(Types.LONG)).project(0);
    env.addSource(new SourceFunction<Long>() { public void run(SourceContext<Long> c) {} public void cancel() {} }).filter(new N<>());
    env.fromCollection(List.of(1)).name("src").filter(new N<>());
    KeyedStream<Long, Long> k = in.keyBy(x -> x);
    k.sum(0).filter(new N<>()); k.reduce((a, b) -> a).filter(new N<>());
    k.process(new KeyedProcessFunction<Long, Long, Long>() { public void processElement(Long v, Context c, Collector<Long> o) {} }).filter(new N<>());
    k.window(TumblingEventTimeWindows.of(Duration.ofSeconds(1))).sum(0).filter(new N<>());
    k.window(ProcessingTimeSessionWindows.withGap(Duration.ofSeconds(1))).sum(0).filter(new N<>());
    k.countWindow(2).sum(0).filter(new N<>()); in.countWindowAll(2).sum(0).filter(new N<>());
    in.windowAll(SlidingEventTimeWindows.of(Duration.ofSeconds(2), Duration.ofSeconds(1))).sum(0).filter(new N<>());
    k.connect(k).process(new KeyedCoProcessFunction<Long, Long, Long, Long>() { public void processElement1(Long v, Context c, Collector<Long> o) {} public void processElement2(Long v, Context c, Collector<Long> o) {} }).filter(new N<>());
    in.connect(in).map(new CoMapFunction<Long, Long, Long>() { public Long map1(Long a) { return a; } public Long map2(Long a) { return a; } }).filter(new N<>());
    in.connect(in).process(new CoProcessFunction<Long, Long, Long>() { public void processElement1(Long v, Context c, Collector<Long> o) {} public void processElement2(Long v, Context c, Collector<Long> o) {} }).filter(new N<>());
    k.intervalJoin(k).between(Duration.ZERO, Duration.ZERO).process(new ProcessJoinFunction<Long, Long, Long>() { public void processElement(Long a, Long b, Context c, Collector<Long> o) {} }).filter(new N<>());
    env.execute();
  }
}
