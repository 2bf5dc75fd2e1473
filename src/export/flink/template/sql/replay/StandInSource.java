package replay;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.serialization.DeserializationSchema;
import org.apache.flink.api.connector.source.Source;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.DataStreamSource;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.table.connector.ChangelogMode;
import org.apache.flink.table.connector.ProviderContext;
import org.apache.flink.table.connector.source.DataStreamScanProvider;
import org.apache.flink.table.connector.source.DynamicTableSource;
import org.apache.flink.table.connector.source.LookupTableSource;
import org.apache.flink.table.connector.source.ScanTableSource;
import org.apache.flink.table.connector.source.abilities.SupportsReadingMetadata;
import org.apache.flink.table.connector.source.abilities.SupportsWatermarkPushDown;
import org.apache.flink.table.connector.source.lookup.LookupFunctionProvider;
import org.apache.flink.table.data.GenericRowData;
import org.apache.flink.table.data.RowData;
import org.apache.flink.table.functions.LookupFunction;
import org.apache.flink.table.runtime.typeutils.InternalTypeInfo;
import org.apache.flink.table.types.DataType;
import org.apache.flink.table.types.logical.LogicalType;
import org.apache.flink.table.types.logical.RowType;
import org.apache.flink.util.FlinkRuntimeException;

/** Takes a connector's place in the plan. By itself it is like a file, which makes no watermarks. */
class StandInSource implements ScanTableSource, SupportsReadingMetadata, Cloneable {
    final DeclaredTable table;
    final SqlRecording.Table rows;
    WatermarkStrategy<RowData> watermarks = WatermarkStrategy.noWatermarks();
    private final Supplier<DeserializationSchema<RowData>> format;
    private DataType producedType;
    private List<String> metadataKeys = List.of();

    StandInSource(DeclaredTable table, SqlRecording.Table rows, Supplier<DeserializationSchema<RowData>> format) {
        this.table = table;
        this.rows = rows;
        this.format = format;
        producedType = table.context().getPhysicalRowDataType();
    }

    MessageDecoder decoder() throws Exception {
        LogicalType[] types = metadataKeys.stream().map(key -> table.metadata().get(key).getLogicalType()).toArray(LogicalType[]::new);
        RowType metadata = RowType.of(types, metadataKeys.toArray(String[]::new));
        return new MessageDecoder(format.get(), MessageDecoder.json(metadata)).open();
    }

    /** What the job's graph holds, and by which the replay knows which rows to emit there. */
    static final class Scan extends SilentSource {
        final transient StandInSource owner;

        Scan(StandInSource owner) {
            this.owner = owner;
        }
    }

    @Override
    public ChangelogMode getChangelogMode() {
        return table.changesGiven();
    }

    @Override
    public ScanRuntimeProvider getScanRuntimeProvider(ScanContext context) {
        return new DataStreamScanProvider() {
            @Override
            @SuppressWarnings({"rawtypes", "unchecked"})
            public DataStream<RowData> produceDataStream(ProviderContext provider, StreamExecutionEnvironment env) {
                Source scan = new Scan(StandInSource.this);
                DataStreamSource<RowData> stream = env.fromSource(
                        scan, watermarks, table.connector(), InternalTypeInfo.of(producedType.getLogicalType()));
                Integer parallelism = table.parallelism("scan.parallelism");
                return parallelism == null ? stream : stream.setParallelism(parallelism);
            }

            @Override
            public boolean isBounded() {
                return rows.isBounded();
            }
        };
    }

    @Override
    public Map<String, DataType> listReadableMetadata() {
        return table.metadata();
    }

    @Override
    public void applyReadableMetadata(List<String> keys, DataType type) {
        metadataKeys = keys;
        producedType = type;
    }

    @Override
    public boolean supportsMetadataProjection() {
        return false;
    }

    @Override
    public DynamicTableSource copy() {
        try {
            return (DynamicTableSource) clone();
        } catch (CloneNotSupportedException e) {
            throw new FlinkRuntimeException(e);
        }
    }

    @Override
    public String asSummaryString() {
        return table.connector();
    }

    /** As with Kafka, each partition has its own watermark. */
    static final class Topic extends StandInSource implements SupportsWatermarkPushDown {
        Topic(DeclaredTable table, SqlRecording.Table rows, Supplier<DeserializationSchema<RowData>> format) {
            super(table, rows, format);
        }

        @Override
        public void applyWatermark(WatermarkStrategy<RowData> strategy) {
            watermarks = strategy;
        }
    }

    /** A lookup sees all of its rows from the start. */
    static final class Database extends StandInSource implements LookupTableSource {
        Database(DeclaredTable table, SqlRecording.Table rows, Supplier<DeserializationSchema<RowData>> format) {
            super(table, rows, format);
        }

        @Override
        public LookupRuntimeProvider getLookupRuntimeProvider(LookupContext context) {
            List<GenericRowData> all = new ArrayList<>();
            try {
                MessageDecoder decoder = decoder();
                for (SqlRecording.Message message : rows.messages()) all.addAll(decoder.decode(message));
            } catch (Exception e) {
                throw new FlinkRuntimeException(e);
            }
            Lookup.TABLES.add(all);
            int[] keys = Arrays.stream(context.getKeys()).mapToInt(path -> path[0]).toArray();
            return LookupFunctionProvider.of(new Lookup(Lookup.TABLES.size() - 1, keys));
        }
    }

    /** Flink serializes a function, so this holds only the number of its table. */
    public static final class Lookup extends LookupFunction {
        static final List<List<GenericRowData>> TABLES = new ArrayList<>();

        private final int table;
        private final int[] keys;

        Lookup(int table, int[] keys) {
            this.table = table;
            this.keys = keys;
        }

        @Override
        public Collection<RowData> lookup(RowData key) {
            return TABLES.get(table).stream()
                    .filter(row -> hasKey(row, (GenericRowData) key))
                    .map(RowData.class::cast)
                    .toList();
        }

        private boolean hasKey(GenericRowData row, GenericRowData key) {
            return IntStream.range(0, keys.length)
                    .allMatch(place -> !key.isNullAt(place) && key.getField(place).equals(row.getField(keys[place])));
        }
    }
}
