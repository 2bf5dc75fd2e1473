import java.math.BigDecimal;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Calendar;
import java.util.GregorianCalendar;
import java.util.HashMap;
import java.util.Map;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.typeutils.RowTypeInfo;
import org.apache.flink.connector.jdbc.core.datastream.source.reader.extractor.ResultExtractor;
import org.apache.flink.types.Row;

/**
 * Makes rows from a query's results. The server's text for a FLOAT has six digits, and that for a TIMESTAMP is in its own
 * zone. So after its columns the query has more exact forms of them, such as "seconds 2" for its third column.
 */
final class MySqlRows implements ResultExtractor<Row> {
    private static final long serialVersionUID = 1L;
    private static final String IS_TABLE =
        "SELECT 1 FROM information_schema.TABLES WHERE TABLE_SCHEMA = ? AND TABLE_NAME = ? AND TABLE_TYPE = 'BASE TABLE'";

    private final RowTypeInfo type;
    private final boolean hasSubquery;
    /** Without it the driver goes through this machine's zone, which may skip the hour. */
    private final Calendar utc = GregorianCalendar.from(Instant.EPOCH.atZone(ZoneOffset.UTC));
    private final Map<Integer, Boolean> isStoredByColumn = new HashMap<>();

    MySqlRows(RowTypeInfo type, boolean hasSubquery) {
        this.type = type;
        this.hasSubquery = hasSubquery;
        utc.setLenient(false);
    }

    @Override
    public Row extract(ResultSet results) {
        return RowReader.rowOf(type, place -> {
            String name = type.getFieldNames()[place];
            try {
                int column = results.findColumn(name);
                return results.getString(column) == null ? null : cellIn(results, column, place, type.getTypeAt(place));
            } catch (SQLException | RuntimeException failure) {
                throw new IllegalArgumentException("Column " + name + ": " + failure.getMessage(), failure);
            }
        });
    }

    private Object cellIn(ResultSet results, int column, int place, TypeInformation<?> wanted) throws SQLException {
        if (wanted.equals(Types.INT)) {
            return results.getInt(column);
        }
        if (wanted.equals(Types.LONG)) {
            return results.getLong(column);
        }
        String text = results.getString(column);
        return switch (results.getMetaData().getColumnTypeName(column).replace(" UNSIGNED", "")) {
            case "FLOAT" -> floatOf(Double.parseDouble(text), results.getDouble("float " + place));
            case "DOUBLE" -> Double.valueOf(text);
            case "DECIMAL" -> new BigDecimal(text).toPlainString();
            case "DATE" -> isZero(text) ? null : LocalDate.parse(text).toString();
            case "DATETIME" -> isZero(text) ? null : textOf(results.getTimestamp(column, utc).toInstant());
            case "TIMESTAMP" -> {
                Instant time = isZero(text) ? null : instantIn(results, column, place);
                yield time == null || wanted.equals(Types.INSTANT) ? time : textOf(time);
            }
            default -> text;
        };
    }

    /** It is how MySQL says that there is no date. */
    private static boolean isZero(String text) {
        return text.matches("0000-00-00[ 0:.]*");
    }

    /** Unlike a LocalDateTime, an Instant always shows its seconds. */
    private static String textOf(Instant time) {
        return time.toString().replace("Z", "");
    }

    /** A FLOAT's 0.1 is not a double's, so the digits are the few that tell it from other FLOATs. */
    private static double floatOf(double shown, double exact) {
        if ((float) shown == exact) {
            return shown;
        }
        return exact == Math.rint(exact) && Math.abs(exact) < 0x1p53 ? exact : Double.parseDouble(Float.toString((float) exact));
    }

    private Instant instantIn(ResultSet results, int column, int place) throws SQLException {
        // A server passes a TIMESTAMP out of a subquery or a view as a local time.
        if (results.getObject("twin " + place) != null && (hasSubquery || !isStored(results, column))) {
            throw new IllegalArgumentException(results.getString(column)
                + " comes twice in the server's zone, and this source does not tell which is meant. Add time-zone=UTC to the address.");
        }
        BigDecimal seconds = results.getBigDecimal("seconds " + place);
        return Instant.ofEpochSecond(0, seconds.movePointRight(9).longValueExact());
    }

    private boolean isStored(ResultSet results, int column) throws SQLException {
        if (!isStoredByColumn.containsKey(column)) {
            ResultSetMetaData about = results.getMetaData();
            try (PreparedStatement statement = results.getStatement().getConnection().prepareStatement(IS_TABLE)) {
                statement.setString(1, about.getCatalogName(column));
                statement.setString(2, about.getTableName(column));
                isStoredByColumn.put(column, statement.executeQuery().next());
            }
        }
        return isStoredByColumn.get(column);
    }
}
