import java.util.List;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.connector.sink2.Sink;
import org.apache.flink.api.connector.source.Source;
import org.apache.flink.api.java.functions.KeySelector;
import org.apache.flink.api.java.typeutils.RowTypeInfo;
import org.apache.flink.connector.base.DeliveryGuarantee;
import org.apache.flink.connector.jdbc.JdbcExecutionOptions;
import org.apache.flink.connector.jdbc.core.datastream.sink.JdbcSink;
import org.apache.flink.connector.jdbc.core.datastream.source.JdbcSource;
import org.apache.flink.types.Row;

/** Flink's JDBC connector, set up to read and write MySQL and MariaDB as the playground does. */
public final class MySqlTables {
    /** So that a slow stream does not wait for a full batch. */
    private static final long FLUSH_MILLIS = 1000;
    /** Otherwise a server may cut a value short, or drop its characters, with only a warning. */
    private static final String BE_STRICT = "SET sql_mode = CONCAT_WS(',', NULLIF(@@sql_mode, ''), 'STRICT_ALL_TABLES')";

    private MySqlTables() {}

    /** After a restart, a query that was half read is read again from its start. */
    @SuppressWarnings("deprecation")
    public static Source<Row, ?, ?> source(String variable, String select, TypeInformation<Row> type) {
        return JdbcSource.<Row>builder()
            .setConnectionProvider(new MySqlConnection(variable, "SET SESSION TRANSACTION READ ONLY"))
            .setSql(select)
            .setTypeInformation(type)
            .setResultExtractor(new MySqlRows((RowTypeInfo) type, select.contains("\n) AS result")))
            .setDeliveryGuarantee(DeliveryGuarantee.AT_LEAST_ONCE)
            .build();
    }

    /** After a restart, a row may be written again. */
    public static <T> Sink<T> insert(String variable, String table, List<String> columns, KeySelector<T, ?> value, JdbcExecutionOptions batches) {
        return sink(variable, table, columns, value, false, batches);
    }

    /** A row with the same primary or unique key is updated. */
    public static <T> Sink<T> upsert(String variable, String table, List<String> columns, KeySelector<T, ?> value, JdbcExecutionOptions batches) {
        return sink(variable, table, columns, value, true, batches);
    }

    public static JdbcExecutionOptions batches(int size, int retries) {
        return JdbcExecutionOptions.builder().withBatchSize(size).withMaxRetries(retries).withBatchIntervalMs(FLUSH_MILLIS).build();
    }

    private static <T> Sink<T> sink(
            String variable, String table, List<String> columns, KeySelector<T, ?> value, boolean upserts, JdbcExecutionOptions batches) {
        MySqlConnection connection = new MySqlConnection(variable, BE_STRICT);
        return JdbcSink.<T>builder()
            .withQueryStatement(new MySqlInsert<>(connection, table, columns, value, upserts, batches.getBatchSize()))
            .withExecutionOptions(batches)
            .buildAtLeastOnce(connection);
    }
}
