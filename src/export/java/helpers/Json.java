import java.lang.reflect.Field;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.flink.api.java.tuple.Tuple;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.annotation.JsonProperty;

/** JSON.stringify, with JavaScript's way of writing numbers and its order of keys. */
public final class Json {
    private static final Pattern TOKEN = Pattern.compile("(?s)\"(?:[^\"\\\\]++|\\\\.)*+\"|\\{\\}|\\[\\]|.");

    private Json() {}

    public static String stringify(Object value) {
        return write(value, key -> true);
    }

    /** Leaves out the fields that are null, as JavaScript does those that are undefined, but for the keys that are named. */
    public static String stringifyPresent(Object value, String... nullKeys) {
        return write(value, List.of(nullKeys)::contains);
    }

    /** Lays out what stringify wrote, with one value to a line. */
    public static String indented(String json, String gap) {
        StringBuilder laidOut = new StringBuilder();
        int depth = 0;
        Matcher token = TOKEN.matcher(json);
        while (token.find()) {
            switch (token.group()) {
                case "{", "[" -> laidOut.append(token.group()).append('\n').append(gap.repeat(++depth));
                case "}", "]" -> laidOut.append('\n').append(gap.repeat(--depth)).append(token.group());
                case "," -> laidOut.append(",\n").append(gap.repeat(depth));
                case ":" -> laidOut.append(": ");
                default -> laidOut.append(token.group());
            }
        }
        return laidOut.toString();
    }

    private static String write(Object value, Predicate<String> keepsNull) {
        // The least and greatest longs stand for the infinities.
        if (value == null
            || value instanceof Double number && !Double.isFinite(number)
            || value instanceof Long time && Double.isInfinite(Js.orInfinity(time))) {
            return "null";
        }
        if (value instanceof Number || value instanceof Boolean) {
            return Js.text(value);
        }
        if (value instanceof String text) {
            return quoted(text);
        }
        if (value instanceof Instant time) {
            return quoted(Timestamps.toIsoString(time));
        }
        if (value instanceof Tuple tuple) {
            return write(Js.fieldsOf(tuple), keepsNull);
        }
        if (value instanceof List<?> items) {
            return "[" + String.join(",", items.stream().map(item -> write(item, keepsNull)).toList()) + "]";
        }
        try {
            return value instanceof Enum
                ? write(value.getClass().getField("value").get(value), keepsNull)
                : object(value, keepsNull);
        } catch (ReflectiveOperationException failure) {
            throw new IllegalStateException(failure);
        }
    }

    @SuppressWarnings("unchecked")
    private static String object(Object value, Predicate<String> keepsNull) throws IllegalAccessException {
        StringJoiner entries = new StringJoiner(",", "{", "}");
        if (value instanceof Map<?, ?> map) {
            for (String key : Lists.keys((Map<String, ?>) map)) {
                entries.add(quoted(key) + ":" + write(map.get(key), keepsNull));
            }
            return entries.toString();
        }
        for (Field field : value.getClass().getFields()) {
            JsonProperty renamed = field.getAnnotation(JsonProperty.class);
            String key = renamed == null ? field.getName() : renamed.value();
            if (field.get(value) != null || keepsNull.test(key)) {
                entries.add(quoted(key) + ":" + write(field.get(value), keepsNull));
            }
        }
        return entries.toString();
    }

    private static String quoted(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        text.codePoints().forEach(letter -> {
            int escape = "\"\\\b\f\n\r\t".indexOf(letter);
            if (escape >= 0) {
                quoted.append('\\').append("\"\\bfnrt".charAt(escape));
            } else if (letter < ' ' || (letter >= 0xD800 && letter <= 0xDFFF)) {
                quoted.append('\\').append(String.format("u%04x", letter));
            } else {
                quoted.appendCodePoint(letter);
            }
        });
        return quoted.append('"').toString();
    }
}
