package replay;

import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.flink.table.catalog.Column;
import org.apache.flink.table.connector.ChangelogMode;
import org.apache.flink.table.factories.DynamicTableFactory;
import org.apache.flink.table.types.DataType;
import org.apache.flink.types.RowKind;

/** What a table's real connector would make of its declaration. */
record DeclaredTable(DynamicTableFactory.Context context) {
    /** Empty for a query with no INSERT INTO. */
    String name() {
        String name = context.getObjectIdentifier().getObjectName();
        return name.startsWith("*anonymous") ? "" : name;
    }

    String option(String key) {
        return context.getCatalogTable().getOptions().get(key);
    }

    Integer parallelism(String key) {
        return option(key) == null ? null : Integer.valueOf(option(key).strip());
    }

    String connector() {
        return option("connector");
    }

    String formatKey() {
        return option("value.format") == null ? "format" : "value.format";
    }

    ChangelogMode changesGiven() {
        if (!connector().equals("upsert-kafka")) return changesOfFormat();
        return ChangelogMode.newBuilder().addContainedKind(RowKind.UPDATE_AFTER).addContainedKind(RowKind.DELETE).build();
    }

    ChangelogMode changesTaken(ChangelogMode given) {
        boolean hasKey = context.getPrimaryKeyIndexes().length > 0;
        return switch (connector()) {
            case "print" -> given;
            case "kafka", "filesystem" -> changesOfFormat();
            case "blackhole" -> ChangelogMode.upsert(false);
            case "jdbc" -> hasKey ? ChangelogMode.upsert(false) : ChangelogMode.insertOnly();
            default -> hasKey ? ChangelogMode.upsert(false) : given;
        };
    }

    /** The types of its metadata columns, by their keys. */
    Map<String, DataType> metadata() {
        Map<String, DataType> types = new LinkedHashMap<>();
        for (Column column : context.getCatalogTable().getResolvedSchema().getColumns()) {
            if (!(column instanceof Column.MetadataColumn metadata)) continue;
            types.put(metadata.getMetadataKey().orElse(column.getName()), column.getDataType());
        }
        return types;
    }

    private ChangelogMode changesOfFormat() {
        boolean hasChanges = connector().endsWith("-cdc") || String.valueOf(option(formatKey())).matches("(debezium|canal)-.*");
        return hasChanges ? ChangelogMode.all() : ChangelogMode.insertOnly();
    }
}
