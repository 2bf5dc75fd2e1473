package replay;

import java.util.ArrayList;
import java.util.List;
import org.apache.flink.streaming.api.functions.sink.legacy.PrintSinkFunction;
import org.apache.flink.streaming.api.graph.StreamNode;
import org.apache.flink.streaming.api.operators.SimpleOperatorFactory;
import org.apache.flink.streaming.api.operators.StreamSink;
import org.apache.flink.streaming.api.watermark.Watermark;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;

/** One of the job's sinks, which also notes what it gets. */
@SuppressWarnings("deprecation")
final class RecordingSink extends StreamSink<Object> {
    record Seen(int sink, int subtask, Outcome outcome) {}

    static final List<Seen> SEEN = new ArrayList<>();

    private final int place;
    private final boolean takesText;
    private long watermark = Long.MIN_VALUE;

    private RecordingSink(StreamSink<Object> original, int place, boolean takesText) {
        super(takesText ? new PrintSinkFunction<>() : original.getUserFunction());
        this.takesText = takesText;
        this.place = place;
    }

    static boolean isSink(StreamNode node) {
        return node.getOperatorFactory() instanceof SimpleOperatorFactory<?> factory
                && factory.getOperator() instanceof StreamSink;
    }

    /** @param takesText whether to note each record as print() writes it, and never start the job's own sink */
    @SuppressWarnings("unchecked")
    static void replace(StreamNode node, int place, boolean takesText) throws ReflectiveOperationException {
        SimpleOperatorFactory<?> original = (SimpleOperatorFactory<?>) node.getOperatorFactory();
        SimpleOperatorFactory<?> factory =
                SimpleOperatorFactory.of(new RecordingSink((StreamSink<Object>) original.getOperator(), place, takesText));
        factory.setChainingStrategy(original.getChainingStrategy());
        Internals.set(node, "operatorFactory", factory);
    }

    static List<Outcome> outcomesAt(int sink, int subtask) {
        return SEEN.stream().filter(seen -> seen.sink == sink && seen.subtask == subtask).map(Seen::outcome).toList();
    }

    @Override
    public void processElement(StreamRecord<Object> element) throws Exception {
        long now = getProcessingTimeService().getCurrentProcessingTime();
        Object value = takesText ? String.valueOf(element.getValue()) : Values.plain(element.getValue());
        Outcome outcome = new Outcome(now, element.getTimestamp(), watermark, value);
        SEEN.add(new Seen(place, getRuntimeContext().getTaskInfo().getIndexOfThisSubtask(), outcome));
        if (!(userFunction instanceof PrintSinkFunction)) super.processElement(element);
    }

    @Override
    public void processWatermark(Watermark mark) throws Exception {
        super.processWatermark(mark);
        watermark = mark.getTimestamp();
    }
}
