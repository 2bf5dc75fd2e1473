package replay;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.flink.api.common.eventtime.WatermarkAlignmentParams;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.connector.source.ReaderOutput;
import org.apache.flink.api.connector.source.Source;
import org.apache.flink.runtime.minicluster.MiniCluster;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.sink.legacy.SinkFunction;
import org.apache.flink.streaming.api.functions.source.legacy.SourceFunction;
import org.apache.flink.streaming.api.functions.source.legacy.SourceFunction.SourceContext;
import org.apache.flink.streaming.api.graph.StreamNode;
import org.apache.flink.streaming.api.operators.SimpleOperatorFactory;
import org.apache.flink.streaming.api.operators.SourceOperatorFactory;
import org.apache.flink.streaming.api.operators.StreamSource;
import org.apache.flink.streaming.api.watermark.Watermark;

/** Makes one of the job's sources emit each record when the replay says so. */
@SuppressWarnings({"rawtypes", "unchecked", "deprecation"})
final class Feed {
    private static final List<Object> READ = Collections.synchronizedList(new ArrayList<>());

    private final StreamNode node;
    private final TypeInformation<?> type;
    private final Recording.Source recorded;
    private final boolean isFunction;
    private final boolean isOfJava;
    private final List<SourceContext<Object>> contexts = new ArrayList<>();
    private final List<ReaderOutput<Object>> outputs = new ArrayList<>();
    private final List<Alignment.Reader> aligned = new ArrayList<>();
    private WatermarkAlignmentParams alignment;
    private List<Connectors.Captured> rows;
    private List<Subtask> subtasks;

    /**
     * Reads the source to its end, and takes its place. A socket, a source function or a connector is never started.
     *
     * @param data null if every record comes from the recording
     */
    Feed(MiniCluster cluster, StreamNode node, TypeInformation<?> type, Recording.Source recorded, Path data)
            throws Exception {
        this.node = node;
        this.type = type;
        this.recorded = recorded;
        isOfJava = data == null;
        isFunction = !(node.getOperatorFactory() instanceof SourceOperatorFactory);
        // Even a function that never runs is opened, and a connector's would then call its server.
        if (isFunction && isOfJava) {
            Internals.set(node, "operatorFactory", SimpleOperatorFactory.of(new StreamSource(new Idle())));
        }
        if (isFunction) return;
        Source source = Internals.get(node.getOperatorFactory(), "source");
        Internals.set(node.getOperatorFactory(), "source", new SilentSource());
        alignment = Alignment.takeOver(node);
        if (isOfJava) return;
        rows = recorded.capture() != null
                ? Connectors.read(data.resolve(recorded.capture()), type)
                : readAll(cluster, source, type);
        long expected = recorded.count("record") + recorded.count("held") - recorded.count("released");
        if (rows.size() != expected) {
            throw new AssertionError("The source \"%s\" has %d records, and had %d in the playground."
                    .formatted(recorded.name(), rows.size(), expected));
        }
    }

    void open(Deployment deployment, Alignment groups) throws Exception {
        subtasks = deployment.stageOf(node).subtasks();
        for (Subtask subtask : subtasks) {
            if (isFunction) contexts.add(subtask.sourceContext());
            else outputs.add(SilentSource.outputOf(subtask));
            if (alignment == null) continue;
            aligned.add(groups.add(recorded.name(), alignment, subtask.head(), outputs.get(aligned.size())));
        }
        // A partition holds the watermark back even before its first record.
        for (int partition = 0; partition < recorded.partitions(); partition++) {
            outputs.get(partition % outputs.size()).createOutputForSplit(splitOf(partition));
        }
    }

    void deliver(Recording.Event event) throws Exception {
        if (alignment != null) aligned.get(event.subtask()).follow(event);
        if (event.kind().equals("end")) {
            subtasks.get(event.subtask()).end();
        } else if (isFunction) {
            deliver(event, contexts.get(event.subtask()));
        } else if (event.kind().equals("record")) {
            ReaderOutput<Object> output = outputs.get(event.subtask());
            Long timestamp = event.timestamp() == null ? null : event.timestamp().longValue();
            Connectors.Captured read =
                    rows == null ? new Connectors.Captured(valueOf(event), timestamp) : rows.get(event.row());
            if (recorded.partitions() == 0) output.collect(read.row());
            else if (read.timestamp() == null) output.createOutputForSplit(splitOf(event.partition())).collect(read.row());
            else output.createOutputForSplit(splitOf(event.partition())).collect(read.row(), read.timestamp());
        }
    }

    private void deliver(Recording.Event event, SourceContext<Object> context) {
        if (event.kind().equals("idle")) context.markAsTemporarilyIdle();
        else if (event.kind().equals("watermark")) context.emitWatermark(new Watermark(event.watermark().longValue()));
        else if (event.timestamp() == null) context.collect(valueOf(event));
        else context.collectWithTimestamp(valueOf(event), event.timestamp().longValue());
    }

    private Object valueOf(Recording.Event event) {
        return isOfJava ? Beans.fromJson(event.value(), type) : Values.fromJson(event.value(), type);
    }

    private static String splitOf(int partition) {
        return String.valueOf(partition);
    }

    private static List<Connectors.Captured> readAll(MiniCluster cluster, Source source, TypeInformation type)
            throws Exception {
        StreamExecutionEnvironment env = new StreamExecutionEnvironment().setParallelism(1);
        env.fromSource(source, WatermarkStrategy.noWatermarks(), "rows", type).addSink(new Keep());
        READ.clear();
        cluster.executeJobBlocking(env.getStreamGraph().getJobGraph());
        return READ.stream().map(row -> new Connectors.Captured(row, null)).toList();
    }

    private static final class Idle implements SourceFunction<Object> {
        @Override
        public void run(SourceContext<Object> context) {}

        @Override
        public void cancel() {}
    }

    private static final class Keep implements SinkFunction<Object> {
        @Override
        public void invoke(Object row, Context context) {
            READ.add(row);
        }
    }
}
