import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A format of toTimestamp. It takes more than a DateTimeFormatter does: any offset fits any of the letters for one, a
 * fraction may have up to nine digits, hh needs no AM or PM, and a field that is missing is that of 1970-01-01 00:00.
 */
final class TimePattern {
    private static final Pattern TOKEN = Pattern.compile("'[^']*'|([A-Za-z])\\1*|(?s:.)");
    /** After a separator that is no decimal mark, S counts milliseconds. Two letters mean hundredths. */
    private static final Pattern COUNTED_MILLIS = Pattern.compile("(?<![.,]'?|[sS])(?:S|S{3,})(?!S)");
    private static final String MONTHS =
        "january|february|march|april|may|june|july|august|september|october|november|december";
    private static final String WEEKDAYS = "monday|tuesday|wednesday|thursday|friday|saturday|sunday";
    private static final String SHORT_MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec";
    private static final String SHORT_WEEKDAYS = "mon|tue|wed|thu|fri|sat|sun";
    private static final List<String> YEARS = List.of("\\d{1,6}", "\\d{2,4}", "", "\\d{4}", "\\d{4,6}", "\\d{6}");
    private static final List<String> OFFSETS = List.of("[+-]\\d\\d?(?:\\d\\d)?", "[+-]\\d\\d?(?::\\d\\d)?", "Z");
    private static final Pattern OFFSET = Pattern.compile("([+-]\\d\\d?):?(\\d\\d)?");

    /** One of the ways in which a text may fit. The first that gives a real time counts. */
    private record Shape(Pattern pattern, boolean countsMillis) {}

    private final String format;
    /** The letter of each group. Of letters that mean the same field, one stands for all. */
    private final List<Character> fields = new ArrayList<>();
    private final List<Shape> shapes = new ArrayList<>();
    private final List<String> tokens = new ArrayList<>();

    /** The playground may read a format that this cannot, so the failure is not one that the job catches. */
    TimePattern(String format) {
        this.format = format;
        StringBuilder unquoted = new StringBuilder();
        for (Matcher token = TOKEN.matcher(format); token.find(); ) {
            String text = token.group();
            tokens.add(text);
            unquoted.append(text.startsWith("'") ? text.replace('S', '_') : text);
            if (token.group(1) != null) {
                addField(text);
            } else if (text.equals("'")) {
                throw unsupported(text);
            }
        }
        if (fields.contains('H') && fields.contains('a') && !tokens.contains("h") && !tokens.contains("hh")) {
            throw unsupported("a");
        }
        if (fields.contains('Z') && fields.contains('z')) {
            throw unsupported("z");
        }
        for (String offset : fields.contains('Z') ? OFFSETS : List.of("")) {
            if (COUNTED_MILLIS.matcher(unquoted).find()) {
                shapes.add(new Shape(patternWith(offset, "\\d{1,3}"), true));
            }
            shapes.add(new Shape(patternWith(offset, "\\d{1,9}"), false));
        }
    }

    long read(String text, ZoneId usual) {
        DateTimeException failure = null;
        for (Shape shape : shapes) {
            Matcher groups = shape.pattern().matcher(text);
            if (!groups.matches()) {
                continue;
            }
            Map<Character, String> parts = new HashMap<>();
            for (int place = 0; place < fields.size(); place++) {
                parts.put(fields.get(place), groups.group(place + 1));
            }
            try {
                return timeOf(parts, shape.countsMillis()).atZone(zoneOf(parts, usual)).toInstant().toEpochMilli();
            } catch (DateTimeException unreal) {
                failure = unreal;
            }
        }
        throw failure != null ? failure : new DateTimeException("It does not fit the format " + format + ".");
    }

    private void addField(String token) {
        char field = token.replaceAll("[Xx]", "Z").replace('u', 'y').replace('L', 'M').replace('h', 'H').charAt(0);
        if (fields.contains(field) || regexOf(token, "Z", "S").isEmpty()) {
            throw unsupported(token);
        }
        fields.add(field);
    }

    private Pattern patternWith(String offset, String subsecond) {
        StringBuilder regex = new StringBuilder();
        for (String token : tokens) {
            if (token.matches("[A-Za-z]+")) {
                regex.append('(').append(regexOf(token, offset, subsecond)).append(')');
            } else {
                String literal = token.length() > 2 ? token.substring(1, token.length() - 1) : token.replace("''", "'");
                regex.append("(?u:").append(Pattern.quote(literal)).append(')');
            }
        }
        return Pattern.compile(regex.toString(), Pattern.CASE_INSENSITIVE);
    }

    /** Empty for letters that cannot be read. */
    private static String regexOf(String token, String offset, String subsecond) {
        int count = token.length();
        String number = count == 1 ? "\\d\\d?" : count == 2 ? "\\d\\d" : "";
        return switch (token.charAt(0)) {
            case 'y', 'u' -> count <= YEARS.size() ? YEARS.get(count - 1) : "";
            case 'M', 'L' -> count == 3 ? SHORT_MONTHS : count == 4 ? MONTHS : number;
            case 'd', 'H', 'h', 'm', 's' -> number;
            case 'E' -> count <= 3 ? SHORT_WEEKDAYS : count == 4 ? WEEKDAYS : "";
            case 'S' -> subsecond;
            case 'X', 'x', 'Z' -> offset;
            case 'a' -> count == 1 ? "am|pm" : "";
            case 'z' -> count == 1 ? "[a-z_+,./-]{1,256}?" : "";
            default -> "";
        };
    }

    private LocalDateTime timeOf(Map<Character, String> parts, boolean countsMillis) {
        int year = Timestamps.numberOf(parts.getOrDefault('y', "1970"));
        if (year < 100 && (tokens.contains("yy") || tokens.contains("uu"))) {
            year += year > 60 ? 1900 : 2000;
        }
        String month = parts.getOrDefault('M', "1");
        LocalDate date = LocalDate.of(
            year,
            Character.isLetter(month.charAt(0)) ? placeOf(month, SHORT_MONTHS) : Timestamps.numberOf(month),
            Timestamps.numberOf(parts.getOrDefault('d', "1")));
        int hour = Timestamps.numberOf(parts.get('H'));
        if (parts.containsKey('H') && parts.containsKey('a') && hour <= 12) {
            hour = hour % 12 + (parts.get('a').equalsIgnoreCase("pm") ? 12 : 0);
        }
        LocalDateTime time = Timestamps.timeOn(
            date,
            hour,
            Timestamps.numberOf(parts.get('m')),
            Timestamps.numberOf(parts.get('s')),
            countsMillis ? Timestamps.numberOf(parts.get('S')) : Timestamps.millisOf(parts.get('S')));
        if (parts.containsKey('E') && placeOf(parts.get('E'), SHORT_WEEKDAYS) != time.getDayOfWeek().getValue()) {
            throw new DateTimeException("That date is on another day of the week.");
        }
        if (time.isAfter(LocalDateTime.of(275_760, 9, 13, 0, 0))) {
            throw new DateTimeException("It is after JavaScript's last date.");
        }
        return time;
    }

    private static ZoneId zoneOf(Map<Character, String> parts, ZoneId usual) {
        if (parts.containsKey('Z')) {
            Matcher offset = OFFSET.matcher(parts.get('Z'));
            return offset.matches() ? Timestamps.offsetOf(offset.group(1), offset.group(2)) : ZoneOffset.UTC;
        }
        return parts.containsKey('z') ? Timestamps.zoneOf(parts.get('z')) : usual;
    }

    /** From 1. A short name and its bar take four characters. */
    private static int placeOf(String name, String shortNames) {
        return shortNames.indexOf(name.substring(0, 3).toLowerCase(Locale.ROOT)) / 4 + 1;
    }

    private UnsupportedOperationException unsupported(String token) {
        return new UnsupportedOperationException("This job cannot read the " + token + " in the format " + format + ".");
    }
}
