import static org.apache.flink.table.api.Expressions.*;

import java.time.Duration;
import java.time.ZoneId;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.table.annotation.DataTypeHint;
import org.apache.flink.table.annotation.FunctionHint;
import org.apache.flink.table.api.*;
import org.apache.flink.table.api.bridge.java.StreamTableEnvironment;
import org.apache.flink.table.functions.*;
import org.apache.flink.types.Row;

public class Tables {
    public static class Gauge {
        public String station;
        public long ms;
        public Double level;
        public int wind;

        public Gauge() {}

        public Gauge(String station, long ms, Double level, int wind) {
            this.station = station;
            this.ms = ms;
            this.level = level;
            this.wind = wind;
        }

        public String toString() {
            return station + "@" + ms + "=" + level + "/" + wind;
        }
    }

    public static class Shout extends ScalarFunction {
        public String eval(String text) {
            return text.toUpperCase() + "!";
        }

        public long eval(Long a, Integer... more) {
            return a + more.length;
        }
    }

    @FunctionHint(output = @DataTypeHint("ROW<part STRING, size INT>"))
    public static class Parts extends TableFunction<Row> {
        public void eval(String text) {
            if (text.contains("_")) for (String part : text.split("_")) collect(Row.of(part, part.length()));
        }
    }

    public static class Sums {
        public double weighted;
        public int weights;
    }

    public static class Weighted extends AggregateFunction<Double, Sums> {
        public Sums createAccumulator() {
            return new Sums();
        }

        public Double getValue(Sums sums) {
            return sums.weights == 0 ? null : sums.weighted / sums.weights;
        }

        public void accumulate(Sums sums, Double value, Integer weight) {
            if (value == null) return;
            sums.weighted += value * weight;
            sums.weights += weight;
        }

        public void merge(Sums sums, Iterable<Sums> others) {
            for (Sums other : others) {
                sums.weighted += other.weighted;
                sums.weights += other.weights;
            }
        }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.setParallelism(1);
        StreamTableEnvironment tables = StreamTableEnvironment.create(env, EnvironmentSettings.newInstance().inStreamingMode().build());
        tables.getConfig().setLocalTimeZone(ZoneId.of("Asia/Shanghai"));
        DataStream<Gauge> gauges = env.fromData(
                        new Gauge("north_pier", 1000, 1.5, 3),
                        new Gauge("吴淞口", 4000, null, 2),
                        new Gauge("north_pier", 12000, 2.25, 5),
                        new Gauge("north_pier", 13000, 0.5, 1))
                .assignTimestampsAndWatermarks(
                        WatermarkStrategy.<Gauge>forBoundedOutOfOrderness(Duration.ofSeconds(1)).withTimestampAssigner((g, t) -> g.ms));
        Table plain = tables.fromDataStream(gauges);
        plain.printSchema();
        Table timed = tables.fromDataStream(gauges, $("station"), $("level").as("h"), $("wind"), $("ms").rowtime().as("ts"));
        tables.createTemporaryView("timed", timed);
        tables.createTemporarySystemFunction("shout", Shout.class);
        tables.createTemporaryFunction("parts", new Parts());
        tables.createTemporarySystemFunction("weighted", Weighted.class);

        tables.toDataStream(timed.window(Tumble.over(lit(10).seconds()).on($("ts")).as("w"))
                .groupBy($("station"), $("w"))
                .select($("station"), $("w").start(), $("w").end().as("till"), $("wind").avg(), $("h").count().distinct())).print("tumble");
        tables.toDataStream(timed.window(Slide.over(lit(2).minutes()).every(lit(100).seconds()).on($("ts")).as("w"))
                .groupBy($("w")).select($("w").start(), call("weighted", $("h"), $("wind")))).print("slide");
        tables.toDataStream(timed.window(Session.withGap(lit(1500).millis()).on($("ts")).as("w"))
                .groupBy($("w"), $("station")).select($("w").end(), $("wind").sum().plus(1))).print("session");
        tables.toDataStream(timed.window(Over.partitionBy($("station")).orderBy($("ts")).preceding(rowInterval(1L)).as("w"))
                .select($("station"), $("wind").sum().over($("w")))).print("over");
        tables.toRetractStream(plain.groupBy($("station")).select($("station"), $("level").max()), Row.class).print("retract");
        tables.toDataStream(plain.where($("level").isGreater(1.0).and($("wind").in(3, 4)))
                .addColumns($("wind").dividedBy(2).as("half")).dropColumns($("half")), Gauge.class).print("pojo");
        tables.toDataStream(plain.leftOuterJoinLateral(call("parts", $("station")).as("p", "n")).where($("wind").isLess(3))
                .select($("p"), $("n"), call(Shout.class, $("station")))).print("lateral");
        tables.toChangelogStream(tables.sqlQuery("SELECT part, weighted(h, size), SUM(shout(wind, 1, 2)) "
                + "FROM timed, LATERAL TABLE(parts(station)) WHERE wind > 1 GROUP BY part")).print("sql");
        Table names = tables.fromDataStream(env.fromData(Tuple2.of("吴淞口", 31)), $("name"), $("north"));
        tables.toDataStream(plain.join(names).where($("station").isEqual($("name"))).select($("ms"), $("north"))).print("join");
        env.execute();

        timed.select($("station").concat(" and a name that is too long to show"), $("h"), $("wind").isGreater(2), $("ts")).execute().print();
        tables.executeSql("SELECT station FROM timed WHERE wind > 9").print();
        tables.fromValues(row(1, "a"), row(2L, "bc")).renameColumns($("f1").as("text")).execute().print();
        plain.groupBy($("station")).select($("station"), $("wind").sum(), $("level").min().plus(1), $("ms").max().as("last")).printSchema();
    }
}
