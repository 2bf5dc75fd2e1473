import java.io.*;
import java.nio.file.*;
import java.time.Duration;
import java.util.*;
import org.apache.flink.api.common.JobExecutionResult;
import org.apache.flink.api.common.accumulators.*;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.functions.*;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.connector.source.util.ratelimit.RateLimiterStrategy;
import org.apache.flink.configuration.*;
import org.apache.flink.connector.datagen.source.DataGeneratorSource;
import org.apache.flink.connector.file.src.FileSource;
import org.apache.flink.connector.file.src.reader.TextLineInputFormat;
import org.apache.flink.metrics.*;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.KeyedProcessFunction;
import org.apache.flink.streaming.api.functions.source.datagen.SequenceGenerator;
import org.apache.flink.util.*;

public class Settings {
    static void attempt(Runnable action) {
        try {
            action.run();
        } catch (RuntimeException e) {
            System.out.println(e);
        }
    }

    public static void main(String[] args) throws Exception {
        ParameterTool tool = ParameterTool.fromArgs(new String[] {"--depth", "-2.5", "-quiet", "--port", "80", "--last"})
                .mergeWith(ParameterTool.fromPropertiesFile("job.properties"));
        System.out.println(tool.toMap() + " " + tool.getDouble("depth") + " " + tool.getShort("limit") + " " + tool.getBoolean("quiet", true));
        attempt(() -> tool.getRequired("host"));
        attempt(() -> tool.getInt("depth"));
        attempt(() -> ParameterTool.fromArgs(new String[] {"port", "80"}));
        attempt(() -> Preconditions.checkArgument(false, "%s is over %s", 9, 7, "mm"));

        ConfigOption<Duration> gap = ConfigOptions.key("gap").durationType().defaultValue(Duration.ofSeconds(3)).withFallbackKeys("pause");
        Configuration options = new Configuration();
        System.out.println(options.get(gap) + " " + options.getOptional(gap) + " " + options.get(RestOptions.PORT));
        options.setString("pause", "2 min");
        options.set(CoreOptions.DEFAULT_PARALLELISM, 2).set(TaskManagerOptions.MANAGED_MEMORY_SIZE, MemorySize.parse("2048m"));
        options.setString("execution.runtime-mode", "streaming");
        System.out.println(options.get(gap) + " " + options.get(ExecutionOptions.RUNTIME_MODE) + " " + options);
        attempt(() -> options.get(ConfigOptions.key("pause").intType().noDefaultValue()));
        options.removeConfig(TaskManagerOptions.MANAGED_MEMORY_SIZE);

        try (BufferedReader reader = new BufferedReader(new InputStreamReader(new FileInputStream("data/rain.csv"), "UTF-8"))) {
            for (String line; (line = reader.readLine()) != null; ) System.out.println("[" + line + "]");
        }
        System.out.println(Files.readAllLines(Paths.get("data", "rain.csv")) + " " + new File("data/none.txt").exists());
        try {
            new FileReader("data/none.txt");
        } catch (FileNotFoundException e) {
            System.out.println(e);
        }

        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment(options);
        env.enableCheckpointing(5000).getCheckpointConfig().setCheckpointTimeout(9000);
        System.out.println(env.getParallelism() + " " + env.getCheckpointInterval() + " " + env.getCheckpointConfig().getCheckpointTimeout());
        env.getConfig().setGlobalJobParameters(tool);
        env.fromSequence(1, 6).map(new RichMapFunction<Long, Long>() {
            private final LongCounter total = new LongCounter();
            private final AverageAccumulator mean = new AverageAccumulator();
            private transient Counter calls;

            public void open(OpenContext context) {
                getRuntimeContext().addAccumulator("total", total);
                getRuntimeContext().addAccumulator("mean", mean);
                calls = getRuntimeContext().getMetricGroup().addGroup("own").counter("calls");
                getRuntimeContext().getMetricGroup().gauge("sum", (Gauge<Long>) () -> total.getLocalValue());
            }

            public Long map(Long n) {
                calls.inc(2);
                total.add(n);
                mean.add(n);
                getRuntimeContext().getIntCounter("records").add(1);
                return calls.getCount() * 0 + n * Long.parseLong(getRuntimeContext().getGlobalJobParameters().get("limit"));
            }
        }).setDescription("counts").print("sequence").setParallelism(1);
        env.fromSource(FileSource.forRecordStreamFormat(new TextLineInputFormat(), new org.apache.flink.core.fs.Path("data/rain.csv")).build(),
                WatermarkStrategy.noWatermarks(), "rain").print("file").setParallelism(1);
        env.fromSource(new DataGeneratorSource<>(i -> "n" + i, 3, RateLimiterStrategy.perSecond(20), Types.STRING), WatermarkStrategy.noWatermarks(), "made")
                .print("made").setParallelism(1);
        env.addSource(new org.apache.flink.streaming.api.functions.source.datagen.DataGeneratorSource<>(SequenceGenerator.intGenerator(1, 9), 100, 5L))
                .returns(Types.INT).print("old");
        env.fromData(5000L, 1000L).assignTimestampsAndWatermarks(WatermarkStrategy.<Long>forMonotonousTimestamps().withTimestampAssigner((t, ts) -> t))
                .keyBy(t -> 0).process(new KeyedProcessFunction<Integer, Long, String>() {
                    public void processElement(Long t, Context ctx, Collector<String> out) {
                        ctx.timerService().registerEventTimeTimer(t);
                    }

                    public void onTimer(long t, OnTimerContext ctx, Collector<String> out) {
                        out.collect(t + " under " + ctx.timerService().currentWatermark());
                    }
                }).print("burst").setParallelism(1);
        JobExecutionResult result = env.execute();
        System.out.println(new TreeMap<>(result.getAllAccumulatorResults()) + " " + result.<Integer>getAccumulatorResult("records"));
    }
}
