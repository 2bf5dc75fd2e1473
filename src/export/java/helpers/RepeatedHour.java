import java.io.Serializable;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashMap;
import java.util.Map;

/**
 * When summer time ends, an hour comes twice, and MySQL stores a TIMESTAMP in it as just one of the two instants. So a
 * batch with such a time is written at the zone's present offset, which has no such hour and leaves NOW() the same.
 */
final class RepeatedHour implements Serializable {
    private static final long serialVersionUID = 1L;
    private static final long REFRESH_MILLIS = 1000;
    private static final String ZONE = "IFNULL(@zone, @@session.time_zone)";
    private static final String IS_NEAR = "SELECT TIMESTAMPDIFF(MINUTE, CONVERT_TZ(utc - INTERVAL 1 HOUR, '+00:00', " + ZONE
        + "), CONVERT_TZ(utc + INTERVAL 2 HOUR, '+00:00', " + ZONE + ")) < 180 FROM (SELECT CAST(? AS DATETIME) AS utc) AS time";
    private static final String OFFSET = "TIMEDIFF(CONVERT_TZ(UTC_TIMESTAMP(), '+00:00', " + ZONE + "), UTC_TIMESTAMP())";
    private static final String FIX_OFFSET =
        "SET @zone = " + ZONE + ", time_zone = REPLACE(CONCAT('+', TIME_FORMAT(" + OFFSET + ", '%H:%i')), '+-', '-')";

    private final int batchSize;
    private final Map<String, Boolean> isNearByHour = new HashMap<>();
    /** The connector does not tell where a batch ends, but it has ended after this many rows. */
    private int rowsLeft;
    private transient Connection fixed;
    private long fixedAt;

    RepeatedHour(int batchSize) {
        this.batchSize = batchSize;
    }

    void beforeWriting(Connection connection, String utcTime) throws SQLException {
        String hour = utcTime.replaceFirst(":.*", ":00:00");
        if (!isNearByHour.containsKey(hour)) {
            try (PreparedStatement statement = connection.prepareStatement(IS_NEAR)) {
                statement.setString(1, hour);
                ResultSet answer = statement.executeQuery();
                isNearByHour.put(hour, answer.next() && answer.getBoolean(1));
            }
        }
        if (isNearByHour.get(hour)) {
            rowsLeft = batchSize + 1;
        }
    }

    void afterRow(Connection connection) throws SQLException {
        if (rowsLeft == 0) {
            return;
        }
        if (--rowsLeft == 0) {
            execute(connection, "SET time_zone = " + ZONE);
            fixed = null;
        } else if (connection != fixed || System.currentTimeMillis() - fixedAt > REFRESH_MILLIS) {
            execute(connection, FIX_OFFSET);
            fixed = connection;
            fixedAt = System.currentTimeMillis();
        }
    }

    private static void execute(Connection connection, String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }
}
