package replay;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.java.tuple.Tuple;
import org.apache.flink.api.java.typeutils.ListTypeInfo;
import org.apache.flink.api.java.typeutils.TupleTypeInfo;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.annotation.JsonFormat;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.annotation.JsonProperty;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.annotation.JsonValue;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.JavaType;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.JsonNode;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.ObjectMapper;
import org.apache.flink.types.Either;
import org.apache.flink.types.Row;
import org.apache.flink.types.RowKind;
import org.apache.flink.util.jackson.JacksonMapperFactory;

/** Records as the playground spells them in JSON. */
final class Values {
    private Values() {}

    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    private interface AsArray {}

    private static final ObjectMapper JSON =
            JacksonMapperFactory.createObjectMapper().addMixIn(Tuple.class, AsArray.class);
    private static final DateTimeFormatter TO_THE_MILLISECOND =
            new DateTimeFormatterBuilder().appendInstant(3).toFormatter();

    static Object fromJson(JsonNode json, TypeInformation<?> type) {
        return JSON.convertValue(json, javaTypeOf(type));
    }

    /** A copy made of lists, maps, numbers, strings and booleans. */
    static Object plain(Object value) {
        if (value == null || value instanceof Boolean) return value;
        if (value instanceof JsonNode json) return JSON.convertValue(json, Object.class);
        if (value.equals(Long.MIN_VALUE)) return "-Infinity";
        if (value.equals(Long.MAX_VALUE)) return "Infinity";
        if (value instanceof BigInteger || value instanceof BigDecimal) return value.toString();
        if (value instanceof Number number) return Double.isFinite(number.doubleValue()) ? number : number.toString();
        if (value instanceof Instant instant) return TO_THE_MILLISECOND.format(instant);
        if (value instanceof Tuple tuple) return listOf(tuple.getArity(), tuple::getField);
        if (value.getClass().isArray()) return listOf(Array.getLength(value), place -> Array.get(value, place));
        if (value instanceof Row row) return plainRow(row);
        if (value instanceof Either<?, ?> either) {
            return plain(either.isLeft() ? Map.of("left", either.left()) : Map.of("right", either.right()));
        }
        if (value instanceof Map.Entry<?, ?> entry) return plain(new Object[] {entry.getKey(), entry.getValue()});
        if (value instanceof Map<?, ?> map) {
            Map<Object, Object> copy = new LinkedHashMap<>();
            map.forEach((key, item) -> copy.put(plain(key), plain(item)));
            return copy;
        }
        if (value instanceof Iterable<?> items) {
            List<Object> copy = new ArrayList<>();
            items.forEach(item -> copy.add(plain(item)));
            return copy;
        }
        // An enum of TypeScript's stands for its value.
        if (value instanceof Enum<?> constant
                && Stream.of(constant.getClass().getFields()).anyMatch(field -> field.isAnnotationPresent(JsonValue.class))) {
            return JSON.convertValue(constant, Object.class);
        }
        boolean isText = value instanceof Enum || value.getClass().getName().startsWith("java.");
        return isText ? value.toString() : plainFields(value);
    }

    /** A missing field counts as null. Fractions may differ in their last bits, as two libraries' logarithms do. */
    static boolean same(Object expected, Object actual) {
        if (expected instanceof Number a && actual instanceof Number b) {
            double x = a.doubleValue();
            return Math.abs(x - b.doubleValue()) <= (x == Math.rint(x) ? 0 : 2 * Math.ulp(x));
        }
        // The playground spells a long beyond 2^53 as text.
        if (expected instanceof String digits && actual instanceof Long whole && Math.abs(whole) >= 1L << 53) {
            return digits.equals(whole.toString());
        }
        // The largest and the smallest long may be data, and not the ends of time.
        if (expected instanceof String digits && digits.matches("9223372036854775807|-9223372036854775808")) {
            return digits.equals(actual) || plain(Long.valueOf(digits)).equals(actual);
        }
        if (expected instanceof Map<?, ?> a && actual instanceof Map<?, ?> b) {
            return Stream.concat(a.keySet().stream(), b.keySet().stream())
                    .allMatch(key -> same(a.get(key), b.get(key)));
        }
        // The playground spells a Map as its entries.
        if (expected instanceof List && actual instanceof Map<?, ?> map) return same(expected, plain(map.entrySet()));
        if (expected instanceof List<?> a && actual instanceof List<?> b) {
            return a.size() == b.size() && IntStream.range(0, a.size()).allMatch(i -> same(a.get(i), b.get(i)));
        }
        return Objects.equals(expected, actual);
    }

    static String spell(Object plain) {
        return String.valueOf(JSON.<JsonNode>valueToTree(plain));
    }

    private static List<Object> listOf(int size, IntFunction<Object> itemAt) {
        return IntStream.range(0, size).mapToObj(place -> plain(itemAt.apply(place))).toList();
    }

    private static Object plainRow(Row row) {
        Set<String> names = row.getFieldNames(true);
        Map<String, Object> named = new LinkedHashMap<>();
        if (names != null) names.forEach(name -> named.put(name, plain(row.getField(name))));
        boolean isPositional = IntStream.range(0, named.size()).allMatch(place -> named.containsKey("f" + place));
        IntFunction<Object> fieldAt = place -> names == null ? row.getField(place) : row.getField("f" + place);
        Object fields = isPositional ? listOf(row.getArity(), fieldAt) : named;
        return row.getKind() == RowKind.INSERT ? fields : Map.of("kind", row.getKind().name(), "fields", fields);
    }

    private static Map<String, Object> plainFields(Object pojo) {
        Map<String, Object> fields = new LinkedHashMap<>();
        for (Class<?> type = pojo.getClass(); type != Object.class; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (Modifier.isStatic(field.getModifiers()) || field.isSynthetic()) continue;
                JsonProperty original = field.getAnnotation(JsonProperty.class);
                try {
                    field.setAccessible(true);
                    fields.put(original == null ? field.getName() : original.value(), plain(field.get(pojo)));
                } catch (IllegalAccessException e) {
                    throw new IllegalStateException(e);
                }
            }
        }
        return fields;
    }

    private static JavaType javaTypeOf(TypeInformation<?> type) {
        Stream<TypeInformation<?>> parts = Stream.empty();
        if (type instanceof TupleTypeInfo<?> tuple) {
            parts = IntStream.range(0, tuple.getArity()).mapToObj(tuple::getTypeAt);
        } else if (type instanceof ListTypeInfo<?> list) {
            parts = Stream.of(list.getElementTypeInfo());
        }
        JavaType[] parameters = parts.map(Values::javaTypeOf).toArray(JavaType[]::new);
        if (parameters.length == 0) return JSON.constructType(type.getTypeClass());
        return JSON.getTypeFactory().constructParametricType(type.getTypeClass(), parameters);
    }
}
