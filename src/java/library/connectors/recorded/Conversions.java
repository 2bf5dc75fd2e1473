import java.time.*;
import java.util.*;
import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.api.common.state.*;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.windowing.assigners.*;
import org.apache.flink.table.api.*;
import org.apache.flink.table.api.bridge.java.StreamTableEnvironment;
import org.apache.flink.types.Row;
import org.apache.flink.util.IterableUtils;

public class Conversions {
    public static class Visit {
        public LocalDateTime seen;
        public List<Integer> pages;
        public LocalDate born;
    }

    static void attempt(Runnable call) {
        try {
            call.run();
        } catch (IllegalArgumentException e) {
            System.out.println(e.getMessage());
        }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.setParallelism(1);
        DataStream<Integer> numbers = env.fromData(1, 2);
        Duration second = Duration.ofSeconds(1);
        attempt(() -> TumblingEventTimeWindows.of(second, second));
        attempt(() -> SlidingProcessingTimeWindows.of(Duration.ZERO, second));
        attempt(() -> EventTimeSessionWindows.withGap(Duration.ZERO));
        attempt(() -> numbers.windowAll(GlobalWindows.create()).allowedLateness(second.negated()));
        attempt(() -> StateTtlConfig.newBuilder(Duration.ZERO).build());
        attempt(() -> env.setParallelism(0));
        attempt(() -> env.enableCheckpointing(5));
        attempt(() -> numbers.countWindowAll(2).sum(0).setParallelism(2));
        System.out.println(numbers.map(n -> n).setParallelism(-1).getName().length() + " " + IterableUtils.toStream(List.of(1)).count());

        numbers.keyBy(n -> n).map(new RichMapFunction<Integer, String>() {
            public String map(Integer n) throws Exception {
                ValueStateDescriptor<Integer> descriptor = new ValueStateDescriptor<>("s" + n, Integer.class, 7);
                if (n == 1) descriptor.enableTimeToLive(StateTtlConfig.newBuilder(Duration.ofHours(1)).build());
                return n + " starts with " + getRuntimeContext().getState(descriptor).value();
            }
        }).print();

        StreamTableEnvironment tables = StreamTableEnvironment.create(env);
        tables.createTemporaryView("t", numbers);
        Table visits = tables.sqlQuery(
                "SELECT DATE '2001-02-03' AS born, TIMESTAMP '2024-05-06 07:08:09' AS seen, ARRAY[f0, 5] AS pages FROM t");
        tables.toDataStream(visits, Visit.class).map(v -> v.born.getYear() + " " + v.seen.plusDays(1) + " " + v.pages).print();
        tables.<Row>toDataStream(tables.from("t"), DataTypes.ROW(DataTypes.FIELD("n", DataTypes.DOUBLE())))
                .map(row -> "n=" + row.getField("n")).print();
        tables.toDataStream(tables.from("t"), DataTypes.BIGINT()).print("long");
        env.execute();
    }
}
