import java.lang.reflect.Field;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.flink.api.java.functions.KeySelector;
import org.apache.flink.api.java.tuple.Tuple;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.annotation.JsonProperty;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.node.TextNode;
import org.apache.flink.types.Row;

/** Values as the playground sends them to another system. */
public final class Payloads {
    private Payloads() {}

    /** Leaves out the fields that are null, as the playground does those that are undefined, but for the keys that are named. */
    static <T> KeySelector<T, Object> presentFields(KeySelector<T, ?> part, String... nullKeys) {
        List<String> kept = List.of(nullKeys);
        return record -> withoutNulls(part.getKey(record), kept);
    }

    private static Object withoutNulls(Object value, List<String> kept) {
        Object plain = opened(value);
        if (plain instanceof List<?> items) {
            return items.stream().map(item -> withoutNulls(item, kept)).toList();
        }
        if (!(plain instanceof Map<?, ?> fields)) {
            return plain;
        }
        Map<Object, Object> present = new LinkedHashMap<>();
        fields.forEach((key, field) -> {
            if (field != null || value instanceof Map || value instanceof Row || kept.contains(key)) {
                present.put(key, withoutNulls(field, kept));
            }
        });
        return present;
    }

    /** Text stays as it is, and what has parts is JSON. Null stays null. */
    static String text(Object value) {
        Object plain = opened(value);
        if (plain instanceof List || plain instanceof Map) {
            return json(plain);
        }
        if (plain instanceof byte[] bytes) {
            return Base64.getEncoder().encodeToString(bytes);
        }
        if (plain instanceof Instant time) {
            return Timestamps.toIsoString(time);
        }
        return plain == null ? null : plain instanceof Double ? Js.text(plain) : plain.toString();
    }

    /** What has items as a list, what has named fields as a map, and anything else as it is. */
    static Object opened(Object value) {
        if (value == null || value instanceof Map || value instanceof byte[] || value instanceof Number) {
            return value;
        }
        if (value instanceof Enum) {
            return enumValue(value);
        }
        if (value instanceof Collection<?> items) {
            return new ArrayList<>(items);
        }
        if (value instanceof Tuple tuple) {
            return IntStream.range(0, tuple.getArity()).mapToObj(place -> tuple.<Object>getField(place)).toList();
        }
        if (value instanceof Row row) {
            return fieldsOf(row);
        }
        if (value.getClass().getName().startsWith("java.")) {
            return value;
        }
        Map<String, Object> fields = new LinkedHashMap<>();
        for (Field field : value.getClass().getFields()) {
            JsonProperty original = field.getAnnotation(JsonProperty.class);
            try {
                fields.put(original != null ? original.value() : field.getName(), field.get(value));
            } catch (IllegalAccessException failure) {
                throw new IllegalStateException("Cannot read " + field, failure);
            }
        }
        return fields;
    }

    private static Object enumValue(Object constant) {
        try {
            return constant.getClass().getField("value").get(constant);
        } catch (ReflectiveOperationException failure) {
            throw new IllegalStateException("Cannot read the value of " + constant, failure);
        }
    }

    private static Object fieldsOf(Row row) {
        Set<String> names = row.getFieldNames(true);
        if (names == null || IntStream.range(0, names.size()).allMatch(place -> names.contains("f" + place))) {
            return IntStream.range(0, row.getArity()).mapToObj(row::getField).toList();
        }
        Map<String, Object> fields = new LinkedHashMap<>();
        for (String name : names) {
            fields.put(name, row.getField(name));
        }
        return fields;
    }

    private static String json(Object value) {
        Object plain = opened(value);
        if (plain instanceof List<?> items) {
            return items.stream().map(Payloads::json).collect(Collectors.joining(",", "[", "]"));
        }
        if (plain instanceof Map<?, ?> fields) {
            return fields.entrySet().stream()
                .map(field -> json(text(field.getKey())) + ":" + json(field.getValue()))
                .collect(Collectors.joining(",", "{", "}"));
        }
        boolean isBare = plain instanceof Double number ? Double.isFinite(number) : plain instanceof Boolean || plain instanceof Number;
        return plain == null ? "null" : isBare ? text(plain) : new TextNode(text(plain)).toString();
    }
}
