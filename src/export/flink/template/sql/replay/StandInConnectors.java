package replay;

import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.apache.flink.api.common.serialization.DeserializationSchema;
import org.apache.flink.configuration.ConfigOption;
import org.apache.flink.configuration.ConfigOptions;
import org.apache.flink.table.connector.sink.DynamicTableSink;
import org.apache.flink.table.connector.source.DynamicTableSource;
import org.apache.flink.table.data.RowData;
import org.apache.flink.table.factories.DeserializationFormatFactory;
import org.apache.flink.table.factories.DynamicTableSinkFactory;
import org.apache.flink.table.factories.DynamicTableSourceFactory;
import org.apache.flink.table.factories.FactoryUtil;
import org.apache.flink.table.module.Module;
import org.apache.flink.table.runtime.connector.source.ScanRuntimeProviderContext;
import org.apache.flink.table.types.logical.RowType;

/** Flink asks a module for a table's connector before it looks for the real one, so no address is ever contacted. */
record StandInConnectors(SqlRecording recording) implements Module, DynamicTableSourceFactory, DynamicTableSinkFactory {
    @Override
    public DynamicTableSource createDynamicTableSource(Context context) {
        DeclaredTable table = new DeclaredTable(context);
        SqlRecording.Table rows = recording.tableOf(table.name(), table.option("path"));
        Supplier<DeserializationSchema<RowData>> format = () -> rows.isDecoded()
                ? MessageDecoder.json((RowType) context.getPhysicalRowDataType().getLogicalType())
                : formatOf(table);
        if (rows.isTopic()) return new StandInSource.Topic(table, rows, format);
        boolean isScanned = Set.of("filesystem", "datagen").contains(table.connector());
        return isScanned ? new StandInSource(table, rows, format) : new StandInSource.Database(table, rows, format);
    }

    /** Flink's own decoder, with the table's options. */
    private DeserializationSchema<RowData> formatOf(DeclaredTable table) {
        ConfigOption<String> option = ConfigOptions.key(table.formatKey()).stringType().noDefaultValue();
        return FactoryUtil.createTableFactoryHelper(this, table.context())
                .discoverDecodingFormat(DeserializationFormatFactory.class, option)
                .createRuntimeDecoder(ScanRuntimeProviderContext.INSTANCE, table.context().getPhysicalRowDataType());
    }

    @Override
    public DynamicTableSink createDynamicTableSink(Context context) {
        return new StandInSink(new DeclaredTable(context));
    }

    @Override
    public Optional<DynamicTableSourceFactory> getTableSourceFactory() {
        return Optional.of(this);
    }

    @Override
    public Optional<DynamicTableSinkFactory> getTableSinkFactory() {
        return Optional.of(this);
    }

    @Override
    public String factoryIdentifier() {
        return "stand-in";
    }

    @Override
    public Set<ConfigOption<?>> requiredOptions() {
        return Set.of();
    }

    @Override
    public Set<ConfigOption<?>> optionalOptions() {
        return Set.of();
    }
}
