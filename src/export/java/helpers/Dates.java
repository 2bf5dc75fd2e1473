import java.time.Instant;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;

/** What Instant lacks of JavaScript's Date. In a setter, a value past the end of its field carries over. */
public final class Dates {
    private Dates() {}

    /** Date.parse, for a job that asks for NaN. Engines guess at other text with a digit in it, so that still fails. */
    public static double parseOrNaN(String text) {
        return text == null || text.chars().noneMatch(Character::isDigit) ? Double.NaN : Timestamps.parseDate(text);
    }

    /** Null stands for an invalid date. */
    public static Instant orNull(String text) {
        double millis = parseOrNaN(text);
        return Double.isNaN(millis) ? null : Instant.ofEpochMilli((long) millis);
    }

    public static double millisOrNaN(Instant date) {
        return date == null ? Double.NaN : date.toEpochMilli();
    }

    /** From milliseconds or from text. */
    public static Instant of(Object time) {
        return Instant.ofEpochMilli(
            time instanceof Number millis ? Js.trunc(millis.doubleValue()) : Timestamps.parseDate((String) time));
    }

    /** The fields are counted from the year to the millisecond, and the values replace those from the first on. */
    private static Instant with(Instant time, int first, long[] values) {
        ZonedDateTime utc = time.atZone(ZoneOffset.UTC);
        long[] fields = {
            utc.getYear(), utc.getMonth().ordinal(), utc.getDayOfMonth(),
            utc.getHour(), utc.getMinute(), utc.getSecond(), utc.getNano() / 1_000_000
        };
        int end = first < 3 ? 3 : fields.length;
        System.arraycopy(values, 0, fields, first, Math.min(values.length, end - first));
        return Instant.ofEpochMilli(Timestamps.utc(fields));
    }

    public static Instant withUTCFullYear(Instant time, long... values) {
        return with(time, 0, values);
    }

    public static Instant withUTCMonth(Instant time, long... values) {
        return with(time, 1, values);
    }

    public static Instant withUTCDate(Instant time, long... values) {
        return with(time, 2, values);
    }

    public static Instant withUTCHours(Instant time, long... values) {
        return with(time, 3, values);
    }

    public static Instant withUTCMinutes(Instant time, long... values) {
        return with(time, 4, values);
    }

    public static Instant withUTCSeconds(Instant time, long... values) {
        return with(time, 5, values);
    }

    public static Instant withUTCMilliseconds(Instant time, long... values) {
        return with(time, 6, values);
    }
}
