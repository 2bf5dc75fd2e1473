package replay;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.flink.api.common.operators.MailboxExecutor;
import org.apache.flink.runtime.execution.Environment;
import org.apache.flink.runtime.io.network.api.StopMode;
import org.apache.flink.runtime.io.network.api.writer.ResultPartitionWriter;
import org.apache.flink.runtime.io.network.partition.consumer.InputGate;
import org.apache.flink.streaming.api.functions.source.legacy.SourceFunction.SourceContext;
import org.apache.flink.streaming.api.operators.StreamSource;
import org.apache.flink.streaming.runtime.io.DataInputStatus;
import org.apache.flink.streaming.runtime.io.StreamInputProcessor;
import org.apache.flink.streaming.runtime.tasks.OperatorChain;
import org.apache.flink.streaming.runtime.tasks.StreamTask;
import org.apache.flink.streaming.runtime.tasks.mailbox.TaskMailbox;
import org.apache.flink.util.ExceptionUtils;

/** One of Flink's tasks, stepped by the test's thread on the virtual clock. */
final class Subtask implements AutoCloseable {
    final List<HeldOutput> outputs;
    private final VirtualClock.Timers timers;
    private final StreamTask<?, ?> task;
    private MailboxExecutor mailbox;
    private StreamInputProcessor input;
    private Throwable failure;
    private boolean hasEnded;

    Subtask(Class<?> taskClass, Environment deployed, VirtualClock clock, RepeatableState.Language language) throws Exception {
        outputs = Arrays.stream(deployed.getAllWriters()).map(HeldOutput::new).toList();
        ResultPartitionWriter[] writers =
                outputs.stream().map(held -> held.writer).toArray(ResultPartitionWriter[]::new);
        Environment env = Internals.override(Environment.class, deployed, Map.of(
                "getWriter", args -> writers[(int) args[0]],
                "getAllWriters", args -> writers,
                "failExternally", args -> failure = (Throwable) args[0]));
        task = (StreamTask<?, ?>) taskClass.getConstructor(Environment.class).newInstance(env);
        timers = clock.new Timers();
        Internals.set(task, "timerService", timers.inPlaceOf(Internals.get(task, "timerService")));
        Internals.set(task, "stateBackend", RepeatableState.over(Internals.get(task, "stateBackend"), clock, language));
    }

    void open() throws Exception {
        task.restore();
        timers.opened();
        mailbox = task.getMailboxExecutorFactory().createExecutor(TaskMailbox.MIN_PRIORITY);
        input = Internals.get(task, "inputProcessor");
        for (InputGate gate : task.getEnvironment().getAllInputGates()) gate.requestPartitions();
    }

    /** The first operator of its chain. */
    <T> T head() throws Exception {
        return Internals.get(task, "mainOperator");
    }

    /** For emitting in the place of the source function that heads its chain. */
    SourceContext<Object> sourceContext() throws Exception {
        StreamSource<?, ?> source = head();
        return FlinkRelease.sourceContext(source, this);
    }

    /** Takes all the input that there is. */
    void read() throws Exception {
        while (!hasEnded) {
            DataInputStatus status = input.processInput();
            runMails();
            if (status == DataInputStatus.END_OF_DATA) end();
            else if (status == DataInputStatus.NOTHING_AVAILABLE) return;
        }
    }

    /** Has its operators pass on what they have buffered, as before a checkpoint. Without that, SQL can lose a window. */
    void flush() throws Exception {
        if (!hasEnded) Internals.<OperatorChain<?, ?>>get(task, "operatorChain").prepareSnapshotPreBarrier(0);
    }

    void end() throws Exception {
        hasEnded = true;
        Internals.invoke(StreamTask.class.getDeclaredMethod("endData", StopMode.class), task, StopMode.DRAIN);
    }

    long nextTimer(boolean areTicks) {
        return timers.next(areTicks);
    }

    void postponeTicks(long millis) {
        timers.postponeTicks(millis);
    }

    void fire(boolean areTicks) throws Exception {
        timers.fire(areTicks, this::runMails);
    }

    @Override
    public void close() throws Exception {
        task.cancel();
        task.cleanUp(null);
    }

    private void runMails() throws Exception {
        while (mailbox.tryYield()) {}
        if (failure != null) ExceptionUtils.rethrowException(failure);
    }
}
