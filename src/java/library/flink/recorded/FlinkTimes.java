import java.time.Duration;
import java.util.*;
import org.apache.flink.api.common.eventtime.*;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.datastream.*;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.*;
import org.apache.flink.streaming.api.windowing.assigners.*;
import org.apache.flink.util.Collector;

/** The order of equal timers, and what stands for a missing timestamp after each kind of source. */
public class FlinkTimes {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.setParallelism(1);

        Random random = new Random(7);
        List<Tuple2<Integer, Long>> events = new ArrayList<>();
        for (long i = 0; i < 24; i++) events.add(Tuple2.of(random.nextInt(7), i / 4 * 1000 + random.nextInt(2) * 1000));
        KeyedStream<Tuple2<Integer, Long>, Integer> keyed = env.fromCollection(events)
                .assignTimestampsAndWatermarks(WatermarkStrategy.forGenerator(c -> new Lagging()).withTimestampAssigner((e, t) -> e.f1))
                .keyBy(e -> e.f0);
        keyed.window(SlidingEventTimeWindows.of(Duration.ofSeconds(6), Duration.ofSeconds(3)))
                .allowedLateness(Duration.ofSeconds(3)).max(1).print("sliding");
        keyed.window(EventTimeSessionWindows.withGap(Duration.ofSeconds(2))).max(1).print("session");
        keyed.process(new KeyedProcessFunction<Integer, Tuple2<Integer, Long>, String>() {
            @Override
            public void processElement(Tuple2<Integer, Long> e, Context ctx, Collector<String> out) {
                ctx.timerService().deleteEventTimeTimer(e.f1 + 1000);
                ctx.timerService().registerEventTimeTimer(e.f1 + 2000);
            }

            @Override
            public void onTimer(long time, OnTimerContext ctx, Collector<String> out) {
                out.collect(ctx.getCurrentKey() + " at " + time);
            }
        }).print("timer");

        env.fromElements(1L).process(new Stamp()).print("elements");
        env.fromData(1L).map(n -> n).process(new Stamp()).print("data");
        env.fromSequence(1, 1).process(new Stamp()).print("sequence");
        env.fromElements(1L).assignTimestampsAndWatermarks(WatermarkStrategy.noWatermarks()).process(new Stamp()).print("strategy");
        env.generateSequence(1, 5).setParallelism(2).print("dealt").setParallelism(2);
        env.execute("times");
    }

    static class Lagging implements WatermarkGenerator<Tuple2<Integer, Long>> {
        @Override
        public void onEvent(Tuple2<Integer, Long> event, long time, WatermarkOutput output) {
            output.emitWatermark(new Watermark(time - 1001));
        }

        @Override
        public void onPeriodicEmit(WatermarkOutput output) {}
    }

    static class Stamp extends ProcessFunction<Long, String> {
        @Override
        public void processElement(Long value, Context ctx, Collector<String> out) {
            out.collect(ctx.timestamp() + " in " + getRuntimeContext().getJobInfo().getJobName());
        }
    }
}
