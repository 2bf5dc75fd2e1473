import java.io.Serializable;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes a time in a zone as Intl.DateTimeFormat did. Unlike a DateTimeFormatter, a function can hold one. */
public final class ZonedFormat implements Serializable {
    public static final class Part implements Serializable {
        public String type;
        public String value;
    }

    private static final Pattern TOKEN = Pattern.compile("([A-Za-z])\\1*|(?:'[^']*'|[^A-Za-z'])+");
    private static final Map<String, DateTimeFormatter> FORMATTERS = new ConcurrentHashMap<>();

    private final String pattern;
    private final ZoneId zone;
    private final Map<String, String[]> words = new HashMap<>();
    private boolean hasPlainSpaces;

    private ZonedFormat(String pattern, ZoneId zone) {
        this.pattern = pattern;
        this.zone = zone;
    }

    /** The pattern is a DateTimeFormatter's. */
    public static ZonedFormat of(String pattern, String zone) {
        try {
            return new ZonedFormat(pattern, Timestamps.zoneOf(zone));
        } catch (DateTimeException failure) {
            throw new JsError("RangeError", "Invalid time zone specified: " + zone);
        }
    }

    public ZonedFormat withMonths(String... names) {
        words.put("month", names);
        return this;
    }

    /** From Monday on. */
    public ZonedFormat withWeekdays(String... names) {
        words.put("weekday", names);
        return this;
    }

    public ZonedFormat withDayPeriods(String... names) {
        words.put("dayPeriod", names);
        return this;
    }

    /** Only the parts then keep the pattern's narrow spaces. */
    public ZonedFormat withPlainSpaces() {
        hasPlainSpaces = true;
        return this;
    }

    public String format(Instant time) {
        String text = words.isEmpty()
            ? formatter(pattern).format(time.atZone(zone))
            : formatToParts(time).stream().map(part -> part.value).collect(Collectors.joining());
        return hasPlainSpaces ? text.replace('\u202f', ' ') : text;
    }

    public List<Part> formatToParts(Instant time) {
        ZonedDateTime local = time.atZone(zone);
        List<Part> parts = new ArrayList<>();
        Matcher token = TOKEN.matcher(pattern);
        while (token.find()) {
            Part part = new Part();
            part.type = typeOf(token.group().charAt(0));
            String[] names = words.get(part.type);
            part.value = names == null ? formatter(token.group()).format(local) : names[indexOf(part.type, local)];
            parts.add(part);
        }
        return parts;
    }

    private static DateTimeFormatter formatter(String pattern) {
        return FORMATTERS.computeIfAbsent(pattern, each -> DateTimeFormatter.ofPattern(each, Locale.US));
    }

    private static String typeOf(char letter) {
        return switch (letter) {
            case 'y' -> "year";
            case 'M' -> "month";
            case 'd' -> "day";
            case 'E' -> "weekday";
            case 'a' -> "dayPeriod";
            case 'H', 'h', 'K', 'k' -> "hour";
            case 'm' -> "minute";
            case 's' -> "second";
            case 'S' -> "fractionalSecond";
            default -> "literal";
        };
    }

    private static int indexOf(String type, ZonedDateTime local) {
        return switch (type) {
            case "month" -> local.getMonth().ordinal();
            case "weekday" -> local.getDayOfWeek().ordinal();
            default -> local.getHour() / 12;
        };
    }
}
