import java.math.BigDecimal;
import java.time.*;
import java.util.*;
import java.util.concurrent.TimeUnit;
import org.apache.flink.api.common.ExecutionConfig;
import org.apache.flink.api.common.functions.*;
import org.apache.flink.api.common.restartstrategy.RestartStrategies;
import org.apache.flink.api.common.state.*;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.common.typeutils.base.VoidSerializer;
import org.apache.flink.api.connector.sink2.*;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.api.java.typeutils.runtime.kryo.KryoSerializer;
import org.apache.flink.runtime.state.FunctionInitializationContext;
import org.apache.flink.runtime.state.FunctionSnapshotContext;
import org.apache.flink.streaming.api.checkpoint.*;
import org.apache.flink.streaming.api.datastream.*;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.async.*;
import org.apache.flink.streaming.api.functions.sink.*;
import org.apache.flink.streaming.api.functions.source.RichSourceFunction;
import org.apache.flink.streaming.api.functions.windowing.ProcessWindowFunction;
import org.apache.flink.streaming.api.windowing.windows.GlobalWindow;
import org.apache.flink.types.Row;
import org.apache.flink.util.Collector;

/** Emits 0 to 2, waits for a checkpoint, emits 3, fails once, and goes on to 5. Each line starts with who printed it. */
public class FlinkRecovery {
    static boolean hasFailed;

    static class Counting extends RichSourceFunction<Long> implements CheckpointedFunction, CheckpointListener {
        private long offset;
        private volatile long saved = -1;
        private volatile boolean isSafe;
        private transient ListState<Long> state;

        public void initializeState(FunctionInitializationContext context) throws Exception {
            state = context.getOperatorStateStore().getListState(new ListStateDescriptor<>("offset", Long.class));
            for (Long each : state.get()) offset = each;
            System.out.println("source> attempt " + getRuntimeContext().getAttemptNumber() + " " + context.isRestored() + " "
                    + context.getRestoredCheckpointId() + " " + context.getOperatorStateStore().getRegisteredStateNames() + " " + offset);
        }

        public void snapshotState(FunctionSnapshotContext context) throws Exception {
            state.update(List.of(saved = offset));
        }

        public void notifyCheckpointComplete(long id) {
            isSafe = saved == 3;
        }

        public void run(SourceContext<Long> context) throws Exception {
            while (offset < 6) {
                while (offset == 3 && !hasFailed && !isSafe) Thread.sleep(10);
                if (offset == 3) Thread.sleep(200);
                if (offset == 4 && !hasFailed) {
                    Thread.sleep(400);
                    hasFailed = true;
                    throw new IllegalStateException("once");
                }
                synchronized (context.getCheckpointLock()) {
                    context.collect(offset++);
                }
            }
        }

        public void cancel() {}
    }

    /** Its keys are equal whatever their notes are. */
    public static class Account {
        public int id;
        public String note;
        public transient int uses = -1;

        public boolean equals(Object other) { return other instanceof Account account && account.id == id; }
        public int hashCode() { return id; }
        public String toString() { return id + note + uses; }
    }

    static Account account(long note) {
        Account account = new Account();
        account.note = "n" + note;
        account.uses = 9;
        return account;
    }

    static class Bag {
        Map<String, Integer> inOrder = new LinkedHashMap<>();
        Set<Integer> hashed = new HashSet<>(256);
        TreeSet<String> sorted = new TreeSet<>();
        PriorityQueue<Long> queue = new PriorityQueue<>();
        ArrayList<Object> things = new ArrayList<>();
        transient String scratch = "fresh";

        public String toString() { return inOrder + " " + hashed + " " + sorted + " " + queue + " " + things + " " + scratch; }
    }

    static class Keeping extends RichMapFunction<Long, String> {
        public String map(Long n) throws Exception {
            RuntimeContext context = getRuntimeContext();
            MapState<Integer, Row> rows = context.getMapState(new MapStateDescriptor<>("rows", Types.INT, Types.ROW(Types.LONG)));
            ListState<Account> accounts = context.getListState(new ListStateDescriptor<>("accounts", Account.class));
            ValueState<Bag> bag = context.getState(new ValueStateDescriptor<>("bag", Bag.class));
            ReducingState<Tuple2<Long, String>> sum = context.getReducingState(
                    new ReducingStateDescriptor<>("sum", (a, b) -> Tuple2.of(a.f0 + b.f0, a.f1 + b.f1), Types.TUPLE(Types.LONG, Types.STRING)));
            // One object is in the list twice, until a restore makes two of it.
            Account twice = account(n);
            if (n == 0) accounts.addAll(List.of(twice, twice));
            accounts.get().iterator().next().note += "+";
            List<String> entries = new ArrayList<>();
            for (Map.Entry<Integer, Row> entry : rows.entries()) entries.add(entry.getKey() + "=" + entry.getValue());
            String before = entries + " " + accounts.get() + " " + sum.get() + " " + bag.value();

            int number = (int) (7 + n * 3);
            Bag own = bag.value() == null ? new Bag() : bag.value();
            own.inOrder.put("k" + (9 - n), number);
            own.hashed.add(number + 8);
            own.sorted.add("s" + (9 - n));
            own.queue.add(9 - n);
            own.things.add(n == 0 ? new BigDecimal("1.50") : n == 1 ? DayOfWeek.MONDAY : (Object) ('a' + n));
            own.scratch = "used";
            bag.update(own);
            rows.put(number, Row.of(n));
            sum.add(Tuple2.of(n, "x"));
            return before;
        }
    }

    static class Totalling implements MapFunction<Long, Long>, ListCheckpointed<Long> {
        private long total;

        public Long map(Long n) { return total += n; }
        public List<Long> snapshotState(long id, long time) { return Collections.singletonList(total); }
        public void restoreState(List<Long> state) { for (long each : state) total += each; }
    }

    static class Windows extends ProcessWindowFunction<Long, String, Integer, GlobalWindow> implements CheckpointedFunction, CheckpointListener {
        private transient ListState<Long> fired;

        public void initializeState(FunctionInitializationContext context) throws Exception {
            fired = context.getOperatorStateStore().getUnionListState(new ListStateDescriptor<>("fired", Long.class));
        }

        public void snapshotState(FunctionSnapshotContext context) { System.out.println("window> snapshot " + context.getCheckpointId()); }
        public void notifyCheckpointComplete(long id) { System.out.println("window> complete " + id); }

        public void process(Integer key, Context context, Iterable<Long> numbers, Collector<String> out) throws Exception {
            fired.add(numbers.iterator().next());
            out.collect(numbers + " " + fired.get());
        }
    }

    static class Asking extends RichAsyncFunction<Long, Long> implements CheckpointedFunction, CheckpointListener {
        public void initializeState(FunctionInitializationContext context) { System.out.println("async> restored " + context.isRestored()); }
        public void snapshotState(FunctionSnapshotContext context) { System.out.println("async> snapshot " + context.getCheckpointId()); }
        public void notifyCheckpointComplete(long id) { System.out.println("async> complete " + id); }
        public void asyncInvoke(Long n, ResultFuture<Long> future) { future.complete(List.of(n)); }
    }

    static class Buffering implements SinkFunction<Long>, CheckpointedFunction {
        private final List<Long> buffer = new ArrayList<>();
        private transient ListState<Long> state;

        public void invoke(Long n, Context context) {
            buffer.add(n);
            if (buffer.size() < 2) return;
            System.out.println("buffer> " + buffer);
            buffer.clear();
        }

        public void snapshotState(FunctionSnapshotContext context) throws Exception { state.update(buffer); }

        public void initializeState(FunctionInitializationContext context) throws Exception {
            state = context.getOperatorStateStore().getListState(new ListStateDescriptor<>("buffer", Long.class));
            if (context.isRestored()) for (Long n : state.get()) buffer.add(n);
        }
    }

    static class Transaction {
        List<Long> numbers = new ArrayList<>();
    }

    static class Committing extends TwoPhaseCommitSinkFunction<Long, Transaction, Void> {
        Committing() { super(new KryoSerializer<>(Transaction.class, new ExecutionConfig().getSerializerConfig()), VoidSerializer.INSTANCE); }

        protected Transaction beginTransaction() { System.out.println("2pc> begin"); return new Transaction(); }
        protected void invoke(Transaction transaction, Long n, Context context) { transaction.numbers.add(n); }
        protected void preCommit(Transaction transaction) { System.out.println("2pc> prepare " + transaction.numbers); }
        protected void commit(Transaction transaction) { System.out.println("2pc> commit " + transaction.numbers); }
        protected void abort(Transaction transaction) { System.out.println("2pc> abort " + transaction.numbers); }
    }

    static class Writing implements Sink<Long> {
        public SinkWriter<Long> createWriter(InitContext context) {
            return new SinkWriter<>() {
                final List<Long> held = new ArrayList<>();

                public void write(Long n, Context context) { held.add(n); }
                public void flush(boolean isEnd) { System.out.println("writer> " + isEnd + " " + held); held.clear(); }
                public void close() {}
            };
        }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.setParallelism(1).enableCheckpointing(5000);
        env.getCheckpointConfig().setMinPauseBetweenCheckpoints(4000);
        env.setRestartStrategy(RestartStrategies.fixedDelayRestart(1, Duration.ofMillis(10)));
        DataStream<Long> numbers = env.addSource(new Counting());
        numbers.keyBy(FlinkRecovery::account).map(new Keeping()).print("state");
        numbers.map(new Totalling()).print("total");
        numbers.keyBy(n -> 0).countWindow(2).process(new Windows()).print("windows");
        AsyncDataStream.orderedWait(numbers, new Asking(), 1, TimeUnit.SECONDS).print("answers");
        numbers.addSink(new Buffering());
        numbers.addSink(new Committing());
        numbers.sinkTo(new Writing());
        env.execute();
    }
}
