import java.io.IOException;
import java.io.Serializable;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.typeutils.ListTypeInfo;
import org.apache.flink.api.java.typeutils.RowTypeInfo;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.core.JsonParser;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.core.JsonToken;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.DeserializationContext;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.DeserializationFeature;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.JsonDeserializer;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.ObjectMapper;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.module.SimpleModule;
import org.apache.flink.types.Row;
import org.apache.flink.types.RowKind;
import org.apache.flink.types.RowUtils;

/** Makes typed rows of documents, and converts their values as the playground does. */
public final class RowReader implements Serializable {
    private static final ObjectMapper MAPPER = new ObjectMapper()
        .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
        .registerModule(new SimpleModule().addDeserializer(Number.class, new ExactNumbers()));
    private static final Map<String, Boolean> BOOLEANS = Map.of("true", true, "1", true, "false", false, "0", false);
    private static final Pattern WHOLE = Pattern.compile("[+-]?\\d+(\\.0*)?");
    private static final Pattern NUMBER = Pattern.compile("[+-]?((\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d+)?|Infinity)|NaN");

    /** A field of a document, a dotted path into it, or a name such as $key. */
    public static final class Column implements Serializable {
        private final String name;
        private String format;
        private String zone = "UTC";
        private boolean isConstant;
        private Object constant;
        private Object fallback;

        private Column(String name) {
            this.name = name;
        }

        public Column format(String timeFormat) {
            format = timeFormat;
            return this;
        }

        public Column zone(String timeZone) {
            zone = timeZone;
            return this;
        }

        public Column constantJson(String json) {
            constant = parse(json);
            isConstant = true;
            return this;
        }

        public Column defaultJson(String json) {
            fallback = parse(json);
            return this;
        }

        private Object valueIn(Map<?, ?> document, Map<String, ?> metadata) {
            if (isConstant) {
                return constant;
            }
            Object nested = document;
            for (String step : name.split("\\.", -1)) {
                nested = fieldOf(nested, step);
            }
            for (Object found : new Object[] {metadata.get(name), document.get(name), nested}) {
                if (found != null) {
                    return found;
                }
            }
            return fallback;
        }
    }

    /** A number with a point or an exponent, which a double would round. Its text is as it was written. */
    private static final class LongFraction extends BigDecimal {
        private final String written;

        LongFraction(String written) {
            super(written);
            this.written = written;
        }

        @Override
        public String toString() {
            return written;
        }
    }

    private static final class ExactNumbers extends JsonDeserializer<Number> {
        @Override
        public Number deserialize(JsonParser parser, DeserializationContext context) throws IOException {
            if (parser.hasToken(JsonToken.VALUE_NUMBER_INT)) {
                return parser.getNumberValue();
            }
            LongFraction exact = new LongFraction(parser.getText());
            Double rounded = Double.valueOf(parser.getText());
            boolean isHeld = Double.isFinite(rounded) && exact.compareTo(new BigDecimal(Payloads.text(rounded))) == 0;
            return isHeld ? rounded : exact;
        }
    }

    /** Stands for bytes that were to be read as text, and are not UTF-8. */
    static final Object NOT_TEXT = new Object();

    /** Stands for any column of a capture. */
    static final Column CAPTURED = column("of a capture");

    final RowTypeInfo type;
    private final Column[] columns;

    /** Without columns, each of the type's fields is the document's field of that name. */
    public RowReader(TypeInformation<Row> type, Column... columns) {
        this.type = (RowTypeInfo) type;
        this.columns = columns;
    }

    public static Column column(String name) {
        return new Column(name);
    }

    static Object parse(String json) {
        try {
            return MAPPER.readValue(json, Object.class);
        } catch (IOException failure) {
            throw new IllegalArgumentException("This is not JSON.", failure);
        }
    }

    Row read(Map<?, ?> document, Map<String, ?> metadata) {
        return rowOf(type, place -> {
            Column column = columns.length > 0 ? columns[place] : column(type.getFieldNames()[place]);
            Object value = columns.length > 0 ? column.valueIn(document, metadata) : document.get(column.name);
            return cell(type.getTypeAt(place), value, column);
        });
    }

    static Row rowOf(RowTypeInfo type, IntFunction<Object> fieldAt) {
        Object[] fields = new Object[type.getArity()];
        LinkedHashMap<String, Integer> places = new LinkedHashMap<>();
        for (int place = 0; place < fields.length; place++) {
            fields[place] = fieldAt.apply(place);
            places.put(type.getFieldNames()[place], place);
        }
        return RowUtils.createRowWithNamedPositions(RowKind.INSERT, fields, places);
    }

    /** A row may be given as a map of its fields or, as in a capture, a list of them. */
    static Object cell(TypeInformation<?> type, Object value, Column column) {
        if (value == null) {
            return null;
        }
        if (value == NOT_TEXT) {
            throw new IllegalArgumentException("Column " + column.name + " is not UTF-8 text. Read it in the format HEX or BYTES.");
        }
        if (value instanceof byte[] && type.getTypeClass() == byte[].class) {
            return value;
        }
        if (type instanceof RowTypeInfo row && (value instanceof Map || value instanceof List && column == CAPTURED)) {
            return rowOf(row, place -> {
                String key = value instanceof Map ? row.getFieldNames()[place] : String.valueOf(place);
                return cell(row.getTypeAt(place), fieldOf(value, key), column);
            });
        }
        if (type instanceof ListTypeInfo<?> list && value instanceof List<?> items && !items.contains(null)) {
            List<Object> cells = new ArrayList<>();
            items.forEach(item -> cells.add(cell(list.getElementTypeInfo(), item, column)));
            return cells;
        }
        Object converted = null;
        RuntimeException cause = null;
        try {
            converted = basic(type, value, column);
        } catch (RuntimeException failure) {
            cause = failure;
        }
        if (converted == null) {
            throw new IllegalArgumentException(
                "Column " + column.name + ": " + Payloads.text(value) + " cannot be converted to " + type + ".", cause);
        }
        return converted;
    }

    private static Object basic(TypeInformation<?> type, Object value, Column column) {
        if (type.equals(Types.STRING)) {
            return Payloads.text(value);
        }
        String text = Payloads.text(value).strip();
        if (type.equals(Types.BOOLEAN)) {
            return BOOLEANS.get(text.toLowerCase(Locale.ROOT));
        }
        if (type.equals(Types.DOUBLE)) {
            return NUMBER.matcher(text).matches() ? Double.valueOf(text) : null;
        }
        if (type.equals(Types.INSTANT) || type.equals(Types.LONG) && column.format != null) {
            if (value instanceof LongFraction fraction) {
                // A double holds a time to well below a millisecond.
                return basic(type, fraction.doubleValue(), column);
            }
            long millis = column.format == null && value instanceof Number
                ? new BigDecimal(text).longValueExact()
                : Timestamps.toTimestamp(text, column.format == null ? Timestamps.ISO : column.format, column.zone);
            return type.equals(Types.LONG) ? (Object) millis : Instant.ofEpochMilli(millis);
        }
        if (!(value instanceof LongFraction) && !WHOLE.matcher(text).matches()) {
            return null;
        }
        if (type.equals(Types.INT)) {
            return new BigDecimal(text).intValueExact();
        }
        return type.equals(Types.LONG) ? new BigDecimal(text).longValueExact() : null;
    }

    private static Object fieldOf(Object value, String name) {
        if (value instanceof List<?> items && name.matches("0|[1-9]\\d{0,8}")) {
            return Integer.parseInt(name) < items.size() ? items.get(Integer.parseInt(name)) : null;
        }
        return value instanceof Map<?, ?> fields ? fields.get(name) : null;
    }
}
