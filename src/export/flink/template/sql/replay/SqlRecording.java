package replay;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.ObjectMapper;
import org.apache.flink.types.RowKind;

/**
 * A run of SQL in the playground.
 *
 * @param runOn how long the clock runs on after the last source would have ended
 */
record SqlRecording(long runOn, List<Table> tables, List<Sink> sinks) {
    /**
     * @param path its option of that name, if it has one
     * @param isDecoded whether the messages are the playground's rows as JSON, and not in the table's own format
     * @param idleTimeout 0 if it has none
     * @param partitions how many readers can have a share of it
     */
    record Table(
            String name,
            String path,
            boolean isDecoded,
            boolean isTopic,
            long idleTimeout,
            int partitions,
            boolean isBounded,
            List<Message> messages) {}

    /**
     * @param kind that of a decoded row
     * @param metadata the values of the table's metadata columns as JSON, if it has any
     */
    record Message(long arrival, int partition, long timestamp, String text, RowKind kind, String metadata) {}

    /**
     * @param job which of the script's jobs writes to it, from 0
     * @param name empty for a query with no INSERT INTO
     */
    record Sink(int job, String name, Comparison comparison, List<Result> results) {}

    /**
     * A row as the print connector shows it.
     *
     * @param watermark a double, so that it can be infinite
     * @param key what tells it apart, if the sink has a primary key
     */
    record Result(long time, int subtask, double watermark, String text, String key) {}

    static SqlRecording read(Path file) throws IOException {
        return new ObjectMapper().readValue(file.toFile(), SqlRecording.class);
    }

    /** A table that the playground did not read has no rows. */
    Table tableOf(String name, String path) {
        return tables.stream()
                .filter(table -> table.name.equals(name) && Objects.equals(table.path, path))
                .findFirst()
                .orElse(new Table(name, path, true, false, 0, 1, true, List.of()));
    }
}
