package replay;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.streaming.api.functions.sink.legacy.RichSinkFunction;
import org.apache.flink.table.connector.ChangelogMode;
import org.apache.flink.table.connector.RuntimeConverter;
import org.apache.flink.table.connector.sink.DynamicTableSink;
import org.apache.flink.table.connector.sink.abilities.SupportsPartitioning;
import org.apache.flink.table.connector.sink.abilities.SupportsWritingMetadata;
import org.apache.flink.table.connector.sink.legacy.SinkFunctionProvider;
import org.apache.flink.table.data.RowData;
import org.apache.flink.table.types.DataType;
import org.apache.flink.types.Row;

/** Keeps each row as the print connector would show it. */
final class StandInSink implements DynamicTableSink, SupportsWritingMetadata, SupportsPartitioning {
    record Seen(String sink, SqlRecording.Result result) {}

    static final List<Seen> SEEN = new ArrayList<>();

    private final DeclaredTable table;
    private DataType consumedType;

    StandInSink(DeclaredTable table) {
        this.table = table;
        consumedType = table.context().getPhysicalRowDataType();
    }

    @Override
    public ChangelogMode getChangelogMode(ChangelogMode given) {
        return table.changesTaken(given);
    }

    @Override
    public SinkRuntimeProvider getSinkRuntimeProvider(DynamicTableSink.Context context) {
        int[] key = table.context().getPrimaryKeyIndexes();
        Keep keep = new Keep(table.name(), key, context.createDataStructureConverter(consumedType));
        return SinkFunctionProvider.of(keep, table.parallelism("sink.parallelism"));
    }

    @Override
    public Map<String, DataType> listWritableMetadata() {
        return table.metadata();
    }

    @Override
    public void applyWritableMetadata(List<String> keys, DataType type) {
        consumedType = type;
    }

    @Override
    public void applyStaticPartition(Map<String, String> partition) {}

    @Override
    public DynamicTableSink copy() {
        return this;
    }

    @Override
    public String asSummaryString() {
        return table.name();
    }

    private static final class Keep extends RichSinkFunction<RowData> {
        private final String sink;
        private final int[] key;
        private final DataStructureConverter converter;

        Keep(String sink, int[] key, DataStructureConverter converter) {
            this.sink = sink;
            this.key = key;
            this.converter = converter;
        }

        @Override
        public void open(OpenContext context) {
            converter.open(RuntimeConverter.Context.create(getRuntimeContext().getUserCodeClassLoader()));
        }

        @Override
        public void invoke(RowData data, Context context) {
            Row row = (Row) converter.toExternal(data);
            long watermark = context.currentWatermark();
            // An interval join holds back even the final watermark by its range.
            boolean isInfinite = watermark < Long.MIN_VALUE / 2 || watermark > Long.MAX_VALUE / 2;
            SEEN.add(new Seen(sink, new SqlRecording.Result(
                    context.currentProcessingTime(),
                    getRuntimeContext().getTaskInfo().getIndexOfThisSubtask(),
                    isInfinite ? watermark * Double.POSITIVE_INFINITY : watermark,
                    row.toString(),
                    key.length == 0 ? null : Row.project(row, key).toString().substring(2))));
        }
    }
}
