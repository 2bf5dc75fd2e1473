import java.math.BigDecimal;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.connector.sink2.Sink;
import org.apache.flink.api.connector.source.Source;
import org.apache.flink.api.java.functions.KeySelector;
import org.apache.flink.api.java.typeutils.RowTypeInfo;
import org.apache.flink.connector.jdbc.JdbcConnectionOptions;
import org.apache.flink.connector.jdbc.JdbcExecutionOptions;
import org.apache.flink.connector.jdbc.core.datastream.sink.JdbcSink;
import org.apache.flink.connector.jdbc.core.datastream.source.JdbcSource;
import org.apache.flink.connector.jdbc.core.datastream.source.JdbcSourceBuilder;
import org.apache.flink.types.Row;

/** Flink's JDBC connector, set up to read and write MySQL and MariaDB as the playground does. */
public final class MySqlTables {
    private static final String DRIVER = "org.mariadb.jdbc.Driver";
    /** So that a slow stream does not wait for a full batch. */
    private static final long FLUSH_MILLIS = 1000;

    private MySqlTables() {}

    @SuppressWarnings("deprecation")
    public static Source<Row, ?, ?> source(String variable, String select, TypeInformation<Row> type) {
        return Connections.source(type, () -> {
            Connections.Address address = Connections.address(variable, "mysql", "mariadb");
            JdbcSourceBuilder<Row> builder = JdbcSource.<Row>builder()
                .setDriverName(DRIVER)
                .setDBUrl(urlOf(address))
                .setSql(select)
                .setTypeInformation(type)
                .setResultExtractor(results -> rowIn(results, (RowTypeInfo) type));
            propertiesOf(address).forEach(builder::setConnectionProperty);
            return builder.build();
        });
    }

    public static <T> Sink<T> insert(String variable, String table, List<String> columns, KeySelector<T, ?> value, JdbcExecutionOptions batches) {
        return sink(variable, statementOf(table, columns, false), columns, value, batches);
    }

    public static <T> Sink<T> upsert(String variable, String table, List<String> columns, KeySelector<T, ?> value, JdbcExecutionOptions batches) {
        return sink(variable, statementOf(table, columns, true), columns, value, batches);
    }

    private static String statementOf(String table, List<String> columns, boolean upserts) {
        List<String> names = columns.stream().map(name -> "`" + name.replace("`", "``") + "`").toList();
        String updates = String.join(", ", names.stream().map(name -> name + " = VALUES(" + name + ")").toList());
        return "INSERT INTO `" + table.replace("`", "``") + "` (" + String.join(", ", names) + ") VALUES ("
            + String.join(", ", Collections.nCopies(names.size(), "?")) + ")" + (upserts ? " ON DUPLICATE KEY UPDATE " + updates : "");
    }

    private static <T> Sink<T> sink(
            String variable, String insert, List<String> columns, KeySelector<T, ?> value, JdbcExecutionOptions batches) {
        return Connections.sink(() -> {
            Connections.Address address = Connections.address(variable, "mysql", "mariadb");
            var options = new JdbcConnectionOptions.JdbcConnectionOptionsBuilder().withDriverName(DRIVER).withUrl(urlOf(address));
            propertiesOf(address).forEach(options::withProperty);
            return JdbcSink.<T>builder()
                .withQueryStatement(insert, (statement, record) -> fill(statement, cellsOf(record, value, columns)))
                .withExecutionOptions(batches)
                .buildAtLeastOnce(options.build());
        });
    }

    public static JdbcExecutionOptions batches(int size, int retries) {
        return JdbcExecutionOptions.builder().withBatchSize(size).withMaxRetries(retries).withBatchIntervalMs(FLUSH_MILLIS).build();
    }

    private static String urlOf(Connections.Address address) {
        return "jdbc:mariadb://" + address.hosts + "/" + address.path;
    }

    private static Map<String, String> propertiesOf(Connections.Address address) {
        Map<String, String> properties = new HashMap<>(address.parameters);
        String ssl = properties.remove("ssl");
        if (ssl != null && !ssl.equals("false")) {
            properties.putIfAbsent("sslMode", "verify-full");
        }
        properties.put("user", address.username);
        properties.put("password", address.password);
        properties.put("sessionVariables", "time_zone='+00:00'");
        properties.put("forceConnectionTimeZoneToSession", "false");
        properties.put("tinyInt1isBit", "false");
        properties.put("yearIsDateType", "false");
        return properties;
    }

    private static Row rowIn(ResultSet results, RowTypeInfo type) {
        return RowReader.rowOf(type, place -> {
            String name = type.getFieldNames()[place];
            try {
                Object cell = cellIn(results, results.findColumn(name), type.getTypeAt(place));
                return results.wasNull() ? null : cell;
            } catch (SQLException failure) {
                throw new IllegalArgumentException("Column " + name + ": " + failure.getMessage(), failure);
            }
        });
    }

    private static Object cellIn(ResultSet results, int column, TypeInformation<?> type) throws SQLException {
        if (type.equals(Types.INT)) {
            return results.getInt(column);
        }
        if (type.equals(Types.LONG)) {
            return results.getLong(column);
        }
        int sqlType = results.getMetaData().getColumnType(column);
        if (sqlType == java.sql.Types.TIMESTAMP) {
            LocalDateTime time = results.getObject(column, LocalDateTime.class);
            if (time == null) {
                return null;
            }
            // Unlike LocalDateTime, an Instant always shows its seconds.
            Instant instant = time.toInstant(ZoneOffset.UTC);
            return type.equals(Types.INSTANT) ? instant : instant.toString().replace("Z", "");
        }
        String text = results.getString(column);
        if (text != null && sqlType == java.sql.Types.DECIMAL) {
            return new BigDecimal(text).toPlainString();
        }
        return text != null && type.equals(Types.DOUBLE) ? Double.valueOf(text) : text;
    }

    private static <T> List<?> cellsOf(T record, KeySelector<T, ?> value, List<String> columns) {
        Object parts;
        try {
            parts = Payloads.opened(value.getKey(record));
        } catch (Exception failure) {
            throw new IllegalArgumentException("There is no row for " + record, failure);
        }
        if (parts instanceof Map<?, ?> fields && fields.keySet().containsAll(columns)) {
            return columns.stream().map(fields::get).toList();
        }
        List<?> items = parts instanceof List<?> list ? list : Collections.singletonList(parts);
        if (parts instanceof Map || items.size() != columns.size()) {
            throw new IllegalArgumentException(Payloads.text(parts) + " does not have a value for each of " + columns + ".");
        }
        return items;
    }

    private static void fill(PreparedStatement statement, List<?> cells) throws SQLException {
        for (int place = 0; place < cells.size(); place++) {
            Object cell = cells.get(place);
            if (cell instanceof Instant time) {
                statement.setString(place + 1, Timestamps.toIsoString(time).replace("T", " ").replace("Z", ""));
            } else if (cell instanceof Number || cell instanceof Boolean) {
                statement.setObject(place + 1, cell);
            } else {
                statement.setString(place + 1, Payloads.text(cell));
            }
        }
    }
}
