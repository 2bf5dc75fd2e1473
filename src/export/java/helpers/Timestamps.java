import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Times as the playground reads and writes them, in milliseconds since 1970. */
public final class Timestamps {
    /** No format: the text starts with the year, as in ISO 8601. */
    public static final String ISO = null;

    private static final Map<String, Integer> EPOCH_SHIFTS =
        Map.of("epoch-seconds", 3, "epoch-millis", 0, "epoch-micros", -3, "epoch-nanos", -6);
    private static final String SPACE = "[\\s\\p{Z}\\uFEFF]";
    private static final Pattern PADDING = Pattern.compile("^" + SPACE + "+|" + SPACE + "+\\z");
    private static final Pattern EPOCH = Pattern.compile("[+-]?\\d+(\\.\\d*)?");
    private static final Pattern YEAR_FIRST = Pattern.compile(
        "(?i)(\\d{4})[-/.](\\d\\d?)[-/.](\\d\\d?)(?:(?:T|" + SPACE + "+)(\\d\\d?)([\\d:.,]*)" + SPACE
            + "*(Z|UTC|GMT|[+-][\\d:]+)?(?:\\[(.+)\\])?)?");
    private static final Pattern COMPACT =
        Pattern.compile("(\\d{4})(\\d\\d)(\\d\\d)T(\\d\\d)([\\d:.,]*)([Zz]|[+-][\\d:]+)?(?:\\[(.+)\\])?");
    private static final Pattern AFTER_HOUR = Pattern.compile("(?::?(\\d\\d)(?::?(\\d\\d)(?:[.,](\\d+))?)?)?");
    private static final Pattern OFFSET = Pattern.compile("([+-]\\d\\d)(?::?(\\d\\d))?");
    private static final Pattern FIXED_ZONE = Pattern.compile("(?:GMT|(?i:UTC))?([+-]\\d\\d?)(?::(\\d\\d))?");
    /** Java has these, and the playground does not. The old ids mislead: BST would be Dhaka, and AST Alaska. */
    private static final Pattern REFUSED_ZONE = Pattern.compile("(?i:ACT|ART|AST|BST|ECT|NST|SST)|Z|UT|(UTC?|GMT)?[+-].*");
    private static final String MINUTES_ON = ":\\d\\d(:\\d\\d((?<!24:00:00)\\.\\d{1,9})?)?";
    /** ISO 8601, or the looser form with a space. Date.parse has other rules than toTimestamp for the rest. */
    private static final Pattern PLAIN_DATE = Pattern.compile(
        "(?i)[1-9]\\d{3}-\\d\\d-\\d\\dT\\d\\d" + MINUTES_ON + "(Z|[+-]\\d\\d:?[0-5]\\d)?"
            + "| *[1-9]\\d{3}([-/.]\\d\\d?){2}( +\\d\\d?" + MINUTES_ON + "( *(Z|[+-]\\d\\d(:?[0-5]\\d)?)| +(UTC|GMT))?)? *");
    private static final Map<String, ZoneId> ZONES = new ConcurrentHashMap<>();
    private static final Map<String, TimePattern> PATTERNS = new ConcurrentHashMap<>();
    private static final DateTimeFormatter WRITTEN =
        DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSS'Z'", Locale.ROOT).withZone(ZoneOffset.UTC);

    private Timestamps() {}

    /** The zone is that of a text that names none. Throws an IllegalArgumentException for a text that is no time. */
    public static long toTimestamp(String text, String format, String zone) {
        if (text == null) {
            throw new IllegalArgumentException("toTimestamp takes text, not null.");
        }
        String trimmed = PADDING.matcher(text).replaceAll("");
        try {
            if (format != null && EPOCH_SHIFTS.containsKey(format)) {
                return fromEpoch(trimmed, EPOCH_SHIFTS.get(format));
            }
            ZoneId usual = zoneOf(zone == null ? "UTC" : zone);
            return format == null
                ? fromIso(trimmed, usual)
                : PATTERNS.computeIfAbsent(format, TimePattern::new).read(trimmed, usual);
        } catch (DateTimeException | ArithmeticException failure) {
            throw new IllegalArgumentException("\"" + text + "\" is no time. " + failure.getMessage(), failure);
        }
    }

    /** A name in any case, such as Asia/Shanghai or PST, or an offset such as +08:00. */
    public static ZoneId zoneOf(String name) {
        return ZONES.computeIfAbsent(name, Timestamps::zoneNamed);
    }

    private static ZoneId zoneNamed(String name) {
        Matcher fixed = FIXED_ZONE.matcher(name);
        if (fixed.matches()) {
            return offsetOf(fixed.group(1), fixed.group(2));
        }
        if (REFUSED_ZONE.matcher(name).matches()) {
            throw new DateTimeException("\"" + name + "\" is not the name of one zone.");
        }
        try {
            return ZoneId.of(name);
        } catch (DateTimeException unknown) {
            Map<String, String> ids = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
            ids.putAll(ZoneId.SHORT_IDS);
            // The time zone database has these links, and Java leaves them out.
            ids.putAll(Map.of("GMT+0", "UTC", "GMT-0", "UTC", "ROC", "Asia/Taipei"));
            ids.putAll(Map.of("EST", "America/Panama", "MST", "America/Phoenix", "HST", "Pacific/Honolulu"));
            ZoneId.getAvailableZoneIds().forEach(id -> ids.put(id, id));
            return ZoneId.of(ids.getOrDefault(name, name));
        }
    }

    private static long fromEpoch(String text, int shift) {
        if (!EPOCH.matcher(text).matches()) {
            throw new DateTimeException("It is not a number.");
        }
        long millis = new BigDecimal(text).movePointRight(shift).setScale(0, RoundingMode.FLOOR).longValueExact();
        // The playground's numbers are doubles.
        return (long) (double) millis;
    }

    private static long fromIso(String text, ZoneId usual) {
        Matcher parts = YEAR_FIRST.matcher(text);
        if (!parts.matches()) {
            parts = matching(COMPACT, text);
        }
        Matcher rest = matching(AFTER_HOUR, parts.group(5) == null ? "" : parts.group(5));
        LocalDate date = LocalDate.of(numberOf(parts.group(1)), numberOf(parts.group(2)), numberOf(parts.group(3)));
        LocalDateTime time = timeOn(
            date, numberOf(parts.group(4)), numberOf(rest.group(1)), numberOf(rest.group(2)), millisOf(rest.group(3)));
        ZoneId zone = parts.group(7) == null ? usual : zoneOf(parts.group(7));
        String offset = parts.group(6);
        if (offset != null && Character.isLetter(offset.charAt(0))) {
            zone = ZoneOffset.UTC;
        } else if (offset != null) {
            Matcher digits = matching(OFFSET, offset);
            zone = offsetOf(digits.group(1), digits.group(2));
        }
        return time.atZone(zone).toInstant().toEpochMilli();
    }

    private static Matcher matching(Pattern pattern, String text) {
        Matcher parts = pattern.matcher(text);
        if (!parts.matches()) {
            throw new DateTimeException("Without a format, it has to look like 2024-05-03 10:05:00.");
        }
        return parts;
    }

    /** 24:00 is the end of the day. */
    static LocalDateTime timeOn(LocalDate date, int hour, int minute, int second, int millis) {
        boolean isEnd = hour == 24 && minute + second + millis == 0;
        return isEnd ? date.plusDays(1).atStartOfDay() : date.atTime(hour, minute, second, millis * 1_000_000);
    }

    /** The hours have a sign, and the minutes may be null. */
    static ZoneOffset offsetOf(String hours, String minutes) {
        int seconds = numberOf(hours.substring(1)) * 3600 + numberOf(minutes) * 60;
        return ZoneOffset.ofTotalSeconds(hours.startsWith("-") ? -seconds : seconds);
    }

    /** Of the digits after a decimal mark. */
    static int millisOf(String fraction) {
        return fraction == null ? 0 : Integer.parseInt((fraction + "00").substring(0, 3));
    }

    static int numberOf(String digits) {
        return digits == null ? 0 : Integer.parseInt(digits);
    }

    /**
     * Date.parse, for a real date that starts with the year. With no offset it is in the machine's zone, but for an ISO date
     * alone. JavaScript never throws here, so the failure is not one that the job catches.
     */
    public static long parseDate(String text) {
        if (!PLAIN_DATE.matcher(text).matches()) {
            throw new DateTimeException("\"" + text + "\" does not look like 2024-05-03T10:05:00Z.");
        }
        return fromIso(text.strip(), text.matches("\\d{4}-\\d\\d-\\d\\d") ? ZoneOffset.UTC : ZoneId.systemDefault());
    }

    /** Date.UTC: the year, the month from 0, the day, and so on to milliseconds. Years below 100 count from 1900. */
    public static long utc(long... given) {
        long[] parts = Arrays.copyOf(given, 7);
        LocalDateTime time = LocalDateTime.of((int) (parts[0] >= 0 && parts[0] < 100 ? parts[0] + 1900 : parts[0]), 1, 1, 0, 0)
            .plusMonths(parts[1])
            .plusDays(given.length > 2 ? parts[2] - 1 : 0)
            .plusHours(parts[3])
            .plusMinutes(parts[4])
            .plusSeconds(parts[5]);
        return time.toEpochSecond(ZoneOffset.UTC) * 1000 + parts[6];
    }

    public static String toIsoString(Instant time) {
        return WRITTEN.format(time);
    }
}
