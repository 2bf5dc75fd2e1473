import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.flink.api.java.functions.KeySelector;
import org.apache.flink.connector.jdbc.datasource.statements.JdbcQueryStatement;

/** The statement that writes a record. Each value is put in the form that its column stores unchanged. */
final class MySqlInsert<T> implements JdbcQueryStatement<T> {
    private static final long serialVersionUID = 1L;
    private static final String NAME = "(`(?:[^`]|``)+`|[^.`]+)";
    private static final Pattern TABLE = Pattern.compile(NAME + "(?:\\." + NAME + ")?");
    private static final Pattern NUMERIC = Pattern.compile("((tiny|small|medium|big)?int|decimal|float|double|bit|year)\\b");
    private static final Pattern TEMPORAL = Pattern.compile("(?:date|datetime|timestamp|time)\\b(?:\\((\\d)\\))?");
    private static final Pattern ZONED =
        Pattern.compile("(\\d{4}-\\d\\d-\\d\\d)[T ](\\d\\d:\\d\\d(?::\\d\\d)?)(\\.\\d+|) ?(Z|[+-]\\d\\d(?::?\\d\\d)?)");

    private final MySqlConnection connection;
    private final String table;
    private final List<String> columns;
    private final KeySelector<T, ?> value;
    private final boolean upserts;
    private final RepeatedHour repeatedHour;
    /** By the column's name in lower case. It stays empty until there is a connection. */
    private final Map<String, String> types = new HashMap<>();

    MySqlInsert(MySqlConnection connection, String table, List<String> columns, KeySelector<T, ?> value, boolean upserts, int batchSize) {
        this.connection = connection;
        this.table = table;
        this.columns = columns;
        this.value = value;
        this.upserts = upserts;
        repeatedHour = new RepeatedHour(batchSize);
    }

    /** Flink also asks for this while it builds the job, to name the table in its lineage. */
    @Override
    public String query() {
        String name = connection.getConnection() == null ? qualified(table) : describe(connection.getConnection());
        List<String> names = columns.stream().map(MySqlInsert::quoted).toList();
        // A TIMESTAMP column takes a time in the session's zone.
        List<String> values =
            columns.stream().map(column -> isInstant(column) ? "CONVERT_TZ(?, '+00:00', @@session.time_zone)" : "?").toList();
        List<String> updates = names.stream().map(column -> column + " = VALUES(" + column + ")").toList();
        return "INSERT INTO " + name + " (" + String.join(", ", names) + ") VALUES (" + String.join(", ", values) + ")"
            + (upserts ? " ON DUPLICATE KEY UPDATE " + String.join(", ", updates) : "");
    }

    @Override
    public void statement(PreparedStatement statement, T record) throws SQLException {
        List<?> cells = cellsOf(record);
        for (int place = 0; place < cells.size(); place++) {
            Object cell = valueFor(columns.get(place), cells.get(place));
            statement.setObject(place + 1, cell);
            if (cell != null && isInstant(columns.get(place))) {
                repeatedHour.beforeWriting(statement.getConnection(), cell.toString());
            }
        }
        repeatedHour.afterRow(statement.getConnection());
    }

    /** Reads the columns' types, and gives the table's name. A table whose own name has the dot comes first. */
    private String describe(Connection open) {
        SQLException failure = null;
        for (String name : List.of(quoted(table), qualified(table))) {
            try (Statement statement = open.createStatement(); ResultSet found = statement.executeQuery("SHOW COLUMNS FROM " + name)) {
                while (found.next()) {
                    types.put(found.getString("Field").toLowerCase(Locale.ROOT), found.getString("Type"));
                }
                return name;
            } catch (SQLException missing) {
                failure = missing;
            }
        }
        throw new IllegalStateException(failure.getMessage(), failure);
    }

    private static String quoted(String name) {
        return "`" + name.replace("`", "``") + "`";
    }

    private static String qualified(String table) {
        Matcher parts = TABLE.matcher(table);
        if (!parts.matches()) {
            return quoted(table);
        }
        String first = parts.group(1).startsWith("`") ? parts.group(1) : quoted(parts.group(1));
        return parts.group(2) == null ? first : first + "." + qualified(parts.group(2));
    }

    private String typeOf(String column) {
        return types.getOrDefault(column.toLowerCase(Locale.ROOT), "");
    }

    private boolean isInstant(String column) {
        return typeOf(column).startsWith("timestamp");
    }

    private List<?> cellsOf(T record) {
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

    private Object valueFor(String column, Object given) {
        Object cell = given instanceof Boolean flag ? (Object) (flag ? 1 : 0) : given;
        if (cell == null || cell instanceof byte[]) {
            return cell;
        }
        String text = cell instanceof Instant ? inUtc(Payloads.text(cell)) : Payloads.text(cell);
        Matcher temporal = TEMPORAL.matcher(typeOf(column));
        // A server takes a number that is none of the values for a position among them.
        if (typeOf(column).matches("(enum|set)\\(.*'\\d+'.*") && text.matches("\\d+") && !typeOf(column).contains("'" + text + "'")) {
            throw new IllegalArgumentException(text + " is not one of the values of the column " + column + ".");
        }
        if (!temporal.lookingAt()) {
            // The server would write a large number with an exponent.
            return cell instanceof Number && NUMERIC.matcher(typeOf(column)).lookingAt() ? cell : text;
        }
        if (text.matches("\\d{13}")) {
            throw new IllegalArgumentException("The column " + column + " holds times, and " + text + " looks like milliseconds since 1970.");
        }
        // MySQL would round 23:59:59.999 into the next day.
        String kept = temporal.group(1) == null ? "" : "\\.\\d{1," + temporal.group(1) + "}";
        return cell instanceof Number ? cell : inUtc(text.strip()).replaceFirst("((?::\\d\\d?|\\d{6})(?=\\.\\d+$)" + kept + ").*", "$1");
    }

    /** MariaDB takes no zone in a time, and MySQL only some. */
    private static String inUtc(String text) {
        Matcher parts = ZONED.matcher(text);
        if (!parts.matches()) {
            return text;
        }
        Instant time = LocalDateTime.parse(parts.group(1) + "T" + parts.group(2)).toInstant(ZoneOffset.of(parts.group(4)));
        return time.toString().replace("T", " ").replace("Z", "") + parts.group(3);
    }
}
