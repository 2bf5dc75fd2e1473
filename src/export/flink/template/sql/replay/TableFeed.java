package replay;

import java.util.ArrayList;
import java.util.List;
import org.apache.flink.api.connector.source.ReaderOutput;
import org.apache.flink.streaming.api.graph.StreamNode;
import org.apache.flink.streaming.api.operators.SourceOperatorFactory;
import org.apache.flink.streaming.api.operators.StreamSource;
import org.apache.flink.table.data.RowData;

/** Makes one source of an SQL job emit its stand-in rows, by the playground's clock. */
final class TableFeed {
    final StreamNode node;
    /** Null for the rows of VALUES, which Flink's own source gives. */
    private final StandInSource source;

    TableFeed(StreamNode node) throws ReflectiveOperationException {
        this.node = node;
        source = node.getOperatorFactory() instanceof SourceOperatorFactory<?> factory
                ? Internals.<StandInSource.Scan>get(factory, "source").owner
                : null;
    }

    /** When its rows arrive, in order. */
    List<Long> times() {
        if (source == null) return List.of();
        return source.rows.messages().stream().map(SqlRecording.Message::arrival).toList();
    }

    /** It ends 1 ms after the first tick that is later than its last row. */
    long end(long start, long interval) {
        List<Long> times = times();
        long last = times.isEmpty() ? start : times.get(times.size() - 1);
        return (interval == 0 ? last : (Math.floorDiv(last, interval) + 1) * interval) + 1;
    }

    List<Playback.Arrival> open(List<Subtask> subtasks, long start, long interval) throws Exception {
        List<Playback.Arrival> arrivals = new ArrayList<>();
        if (source == null) arrivals.add(new Playback.Arrival(start, 0, () -> runFunction(subtasks.get(0))));
        else addRows(subtasks, arrivals);
        if (source != null && !source.rows.isBounded()) return arrivals;
        for (int index = 0; index < subtasks.size(); index++) {
            // A reader that gets no file and no partition finishes at once. With an idle timeout it waits, or the first
            // pause between rows would let its final watermark through.
            boolean isSpare = source != null && index >= source.rows.partitions() && source.rows.idleTimeout() == 0;
            arrivals.add(new Playback.Arrival(isSpare ? start : end(start, interval), 0, subtasks.get(index)::end));
        }
        return arrivals;
    }

    @SuppressWarnings("unchecked")
    private static void runFunction(Subtask subtask) throws Exception {
        subtask.<StreamSource<Object, ?>>head().getUserFunction().run(subtask.sourceContext());
    }

    private void addRows(List<Subtask> subtasks, List<Playback.Arrival> arrivals) throws Exception {
        SqlRecording.Table rows = source.rows;
        List<ReaderOutput<RowData>> outputs = new ArrayList<>();
        for (Subtask subtask : subtasks) outputs.add(SilentSource.outputOf(subtask));
        // A partition holds the watermark back even before its first row.
        for (int partition = 0; rows.isTopic() && partition < rows.partitions(); partition++) {
            outputs.get(partition % outputs.size()).createOutputForSplit(String.valueOf(partition));
        }
        MessageDecoder decoder = source.decoder();
        Playback.Arrival last = null;
        for (SqlRecording.Message message : rows.messages()) {
            ReaderOutput<RowData> output = outputs.get(message.partition() % outputs.size());
            int step = last != null && last.time() == message.arrival() ? last.step() + 1 : 0;
            last = new Playback.Arrival(message.arrival(), step, () -> {
                for (RowData row : decoder.decode(message)) {
                    if (!rows.isTopic()) output.collect(row);
                    else output.createOutputForSplit(String.valueOf(message.partition())).collect(row, message.timestamp());
                }
            });
            arrivals.add(last);
        }
    }
}
