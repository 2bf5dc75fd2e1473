package replay;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.apache.flink.api.common.functions.util.ListCollector;
import org.apache.flink.api.common.serialization.DeserializationSchema;
import org.apache.flink.formats.common.TimestampFormat;
import org.apache.flink.formats.json.JsonParserRowDataDeserializationSchema;
import org.apache.flink.table.data.GenericRowData;
import org.apache.flink.table.data.RowData;
import org.apache.flink.table.runtime.typeutils.InternalTypeInfo;
import org.apache.flink.table.types.logical.RowType;

/** Turns a table's messages into rows, each with its metadata at the end. */
record MessageDecoder(DeserializationSchema<RowData> values, DeserializationSchema<RowData> metadata) {
    /** For values that the playground wrote. */
    static DeserializationSchema<RowData> json(RowType type) {
        return new JsonParserRowDataDeserializationSchema(
                type, InternalTypeInfo.of(type), false, false, TimestampFormat.ISO_8601);
    }

    MessageDecoder open() throws Exception {
        values.open(null);
        metadata.open(null);
        return this;
    }

    List<GenericRowData> decode(SqlRecording.Message message) throws Exception {
        List<GenericRowData> rows = new ArrayList<>();
        GenericRowData added = rowsOf(metadata, message.metadata() == null ? "{}" : message.metadata()).get(0);
        for (GenericRowData row : rowsOf(values, message.text())) {
            List<Object> fields = new ArrayList<>();
            for (GenericRowData part : List.of(row, added)) {
                for (int place = 0; place < part.getArity(); place++) fields.add(part.getField(place));
            }
            rows.add(GenericRowData.ofKind(message.kind() == null ? row.getRowKind() : message.kind(), fields.toArray()));
        }
        return rows;
    }

    private static List<GenericRowData> rowsOf(DeserializationSchema<RowData> schema, String text) throws Exception {
        List<RowData> rows = new ArrayList<>();
        schema.deserialize(text.getBytes(StandardCharsets.UTF_8), new ListCollector<>(rows));
        return rows.stream().map(GenericRowData.class::cast).toList();
    }
}
