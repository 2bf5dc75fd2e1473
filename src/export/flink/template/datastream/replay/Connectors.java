package replay;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.dag.Transformation;
import org.apache.flink.api.java.typeutils.ListTypeInfo;
import org.apache.flink.api.java.typeutils.RowTypeInfo;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.JsonNode;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.ObjectMapper;
import org.apache.flink.streaming.api.functions.sink.legacy.PrintSinkFunction;
import org.apache.flink.streaming.api.operators.StreamSink;
import org.apache.flink.streaming.api.transformations.LegacySinkTransformation;
import org.apache.flink.streaming.api.transformations.SinkTransformation;
import org.apache.flink.types.RowKind;
import org.apache.flink.types.RowUtils;

/** Takes the place of the job's connectors, so that the test needs no server. */
final class Connectors {
    private static final ObjectMapper JSON = new ObjectMapper();

    /** @param timestamp Kafka's, or null */
    record Captured(Object row, Long timestamp) {}

    private Connectors() {}

    /** The job makes its real connectors, which are never started. These addresses lead nowhere. */
    static void useAddressesIn(Path file) throws IOException {
        if (!Files.exists(file)) return;
        try (Reader text = Files.newBufferedReader(file)) {
            System.getProperties().load(text);
        }
    }

    /** A connector's sink becomes a print, which the test records. */
    @SuppressWarnings({"rawtypes", "unchecked", "deprecation"})
    static Transformation<?> withoutSink(Transformation<?> step) {
        if (!(step instanceof SinkTransformation<?, ?> sink)) return step;
        LegacySinkTransformation<?> print = new LegacySinkTransformation(
                sink.getInputs().get(0), sink.getName(), new StreamSink(new PrintSinkFunction()), sink.getParallelism(), true);
        if (sink.getChainingStrategy() != null) print.setChainingStrategy(sink.getChainingStrategy());
        // Sinks are told apart by the order of their ids.
        try {
            Internals.set(print, "id", sink.getId());
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
        return print;
    }

    static List<Captured> read(Path capture, TypeInformation<?> type) throws IOException {
        List<String> lines = Files.readAllLines(capture);
        List<Captured> records = new ArrayList<>();
        for (String line : lines.subList(1, lines.size())) {
            if (line.isBlank()) continue;
            JsonNode record = JSON.readTree(line);
            records.add(new Captured(valueOf(record.get("row"), type), JSON.convertValue(record.get("timestamp"), Long.class)));
        }
        return records;
    }

    private static Object valueOf(JsonNode cell, TypeInformation<?> type) {
        if (cell.isNull()) return null;
        if (type instanceof RowTypeInfo row) {
            LinkedHashMap<String, Integer> places = new LinkedHashMap<>();
            for (String name : row.getFieldNames()) places.put(name, places.size());
            Object[] fields = places.values().stream().map(place -> valueOf(cell.get(place), row.getTypeAt(place))).toArray();
            return RowUtils.createRowWithNamedPositions(RowKind.INSERT, fields, places);
        }
        if (type instanceof ListTypeInfo<?> list) {
            List<Object> items = new ArrayList<>();
            cell.forEach(item -> items.add(valueOf(item, list.getElementTypeInfo())));
            return items;
        }
        if (type.getTypeClass() == Instant.class) return Instant.parse(cell.asText());
        return JSON.convertValue(cell, type.getTypeClass());
    }
}
