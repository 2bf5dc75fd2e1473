import java.lang.reflect.Field;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.apache.flink.api.java.tuple.Tuple;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.annotation.JsonProperty;

/** JSON.stringify, with JavaScript's way of writing numbers and its order of keys. */
public final class Json {
    private Json() {}

    public static String stringify(Object value) {
        if (value == null || value instanceof Double number && !Double.isFinite(number)) {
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
            return stringify(Js.fieldsOf(tuple));
        }
        if (value instanceof List<?> items) {
            return "[" + String.join(",", items.stream().map(Json::stringify).toList()) + "]";
        }
        return object(value);
    }

    @SuppressWarnings("unchecked")
    private static String object(Object value) {
        StringJoiner entries = new StringJoiner(",", "{", "}");
        if (value instanceof Map<?, ?> map) {
            Lists.keys((Map<String, ?>) map).forEach(key -> entries.add(quoted(key) + ":" + stringify(map.get(key))));
            return entries.toString();
        }
        for (Field field : value.getClass().getFields()) {
            JsonProperty renamed = field.getAnnotation(JsonProperty.class);
            String key = renamed == null ? field.getName() : renamed.value();
            try {
                entries.add(quoted(key) + ":" + stringify(field.get(value)));
            } catch (IllegalAccessException failure) {
                throw new IllegalStateException(failure);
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
            } else if (letter < ' ' || Character.getType(letter) == Character.SURROGATE) {
                quoted.append('\\').append(String.format("u%04x", letter));
            } else {
                quoted.appendCodePoint(letter);
            }
        });
        return quoted.append('"').toString();
    }
}
