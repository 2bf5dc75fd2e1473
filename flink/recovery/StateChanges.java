import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.*;
import org.apache.flink.api.common.functions.*;
import org.apache.flink.api.common.state.*;
import org.apache.flink.api.common.typeinfo.*;
import org.apache.flink.configuration.*;
import org.apache.flink.core.execution.*;
import org.apache.flink.runtime.state.*;
import org.apache.flink.streaming.api.checkpoint.CheckpointedFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.source.legacy.SourceFunction;

/** Prints what Flink does when a state's descriptor is changed across a savepoint. */
public class StateChanges {
    static final BlockingQueue<String> SEEN = new LinkedBlockingQueue<>();

    public static class A { public int n; }
    public static class B { public int n; }

    static TypeInformation<?> typeOf(String name) {
        return switch (name) {
            case "Types.INT" -> Types.INT;
            case "Types.LONG" -> Types.LONG;
            case "TypeInformation.of(long.class)" -> TypeInformation.of(long.class);
            case "Types.TUPLE(Types.INT)" -> Types.TUPLE(Types.INT);
            case "Types.TUPLE(Types.LONG)" -> Types.TUPLE(Types.LONG);
            case "Types.LIST(Types.INT)" -> Types.LIST(Types.INT);
            case "Types.LIST(Types.LONG)" -> Types.LIST(Types.LONG);
            case "Types.POJO(A.class)" -> Types.POJO(A.class);
            case "Types.POJO(B.class)" -> Types.POJO(B.class);
            case "Types.GENERIC(A.class)" -> Types.GENERIC(A.class);
            case "Types.GENERIC(B.class)" -> Types.GENERIC(B.class);
            case "Types.ROW(Types.INT)" -> Types.ROW(Types.INT);
            default -> Types.ROW_NAMED(new String[] {name.split("\"")[1]}, Types.INT);
        };
    }

    /** Declares a state and leaves it empty. */
    static class Declaring extends RichMapFunction<Long, Long> implements CheckpointedFunction {
        final String kind, type;

        Declaring(String kind, String type) { this.kind = kind; this.type = type; }

        public void initializeState(FunctionInitializationContext context) throws Exception {
            KeyedStateStore keyed = context.getKeyedStateStore();
            OperatorStateStore own = context.getOperatorStateStore();
            switch (kind) {
                case "value" -> keyed.getState(new ValueStateDescriptor<>("kept", typeOf(type)));
                case "list" -> keyed.getListState(new ListStateDescriptor<>("kept", typeOf(type)));
                case "map" -> keyed.getMapState(new MapStateDescriptor<>("kept", typeOf(type), Types.STRING));
                case "operator" -> own.getListState(new ListStateDescriptor<>("kept", typeOf(type)));
                default -> own.getBroadcastState(new MapStateDescriptor<>("kept", Types.STRING, typeOf(type)));
            }
        }

        public void snapshotState(FunctionSnapshotContext context) {}

        public Long map(Long n) { SEEN.add("accepted"); return n; }
    }

    /** Writes three states, or reads them at once and again after their time to live. */
    static class Keeping extends RichMapFunction<Long, Long> {
        final boolean expires, writes;
        ValueState<Long> value;
        ListState<Long> list;
        MapState<Long, Long> map;

        Keeping(boolean expires, boolean writes) { this.expires = expires; this.writes = writes; }

        <D extends StateDescriptor<?, ?>> D limited(D descriptor) {
            if (expires) descriptor.enableTimeToLive(StateTtlConfig.newBuilder(Duration.ofSeconds(2)).build());
            return descriptor;
        }

        public void open(OpenContext context) {
            value = getRuntimeContext().getState(limited(new ValueStateDescriptor<>("value", Types.LONG)));
            list = getRuntimeContext().getListState(limited(new ListStateDescriptor<>("list", Types.LONG)));
            map = getRuntimeContext().getMapState(limited(new MapStateDescriptor<>("map", Types.LONG, Types.LONG)));
        }

        String read() throws Exception { return value.value() + " " + list.get().iterator().hasNext() + " " + map.get(1L); }

        public Long map(Long n) throws Exception {
            if (writes) { value.update(7L); list.add(7L); map.put(1L, 7L); }
            String first = writes ? "" : read();
            Thread.sleep(2500);
            SEEN.add(writes ? "written" : first + ", " + read());
            return n;
        }
    }

    static class One implements SourceFunction<Long> {
        volatile boolean isRunning = true;

        public void run(SourceContext<Long> context) throws Exception {
            synchronized (context.getCheckpointLock()) { context.collect(1L); }
            while (isRunning) Thread.sleep(10);
        }

        public void cancel() { isRunning = false; }
    }

    static JobClient start(MapFunction<Long, Long> function, String savepoint) throws Exception {
        Configuration config = new Configuration();
        if (savepoint != null) config.set(StateRecoveryOptions.SAVEPOINT_PATH, savepoint);
        StreamExecutionEnvironment env = StreamExecutionEnvironment.createLocalEnvironment(1, config);
        env.addSource(new One()).uid("one").keyBy(n -> n).map(function).uid("keeping");
        return env.executeAsync();
    }

    static String across(MapFunction<Long, Long> before, MapFunction<Long, Long> after) throws Exception {
        JobClient first = start(before, null);
        SEEN.take();
        String folder = Files.createTempDirectory("savepoint").toUri().toString();
        JobClient second = start(after, first.stopWithSavepoint(false, folder, SavepointFormatType.CANONICAL).get());
        second.getJobExecutionResult().whenComplete((result, error) -> {
            Throwable cause = error;
            while (cause != null && cause.getCause() != null) cause = cause.getCause();
            if (cause != null && !cause.getClass().getName().contains("Cancel")) SEEN.add(cause.getClass().getSimpleName());
        });
        String seen = SEEN.take();
        if (!seen.endsWith("Exception")) second.cancel().get();
        return seen;
    }

    public static void main(String[] args) throws Exception {
        for (String change : List.of(
                "value | Types.INT | Types.LONG",
                "list | Types.INT | Types.LONG",
                "map | Types.INT | Types.LONG",
                "operator | Types.INT | Types.LONG",
                "broadcast | Types.INT | Types.LONG",
                "value | Types.LONG | TypeInformation.of(long.class)",
                "value | Types.TUPLE(Types.INT) | Types.TUPLE(Types.LONG)",
                "value | Types.LIST(Types.INT) | Types.LIST(Types.LONG)",
                "value | Types.POJO(A.class) | Types.POJO(B.class)",
                "value | Types.POJO(A.class) | Types.GENERIC(A.class)",
                "value | Types.GENERIC(A.class) | Types.GENERIC(B.class)",
                "value | Types.ROW(Types.INT) | Types.ROW_NAMED(new String[] {\"a\"}, Types.INT)",
                "value | Types.ROW_NAMED(new String[] {\"a\"}, Types.INT) | Types.ROW_NAMED(new String[] {\"b\"}, Types.INT)")) {
            String[] parts = change.split(" \\| ");
            System.out.println(change + " | " + across(new Declaring(parts[0], parts[1]), new Declaring(parts[0], parts[2])));
        }
        for (boolean before : List.of(false, true))
            for (boolean after : List.of(false, true))
                System.out.println("ttl | " + before + " | " + after + " | " + across(new Keeping(before, true), new Keeping(after, false)));
        System.exit(0);
    }
}
