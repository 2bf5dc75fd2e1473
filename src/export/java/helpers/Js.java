import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.flink.api.java.tuple.Tuple;
import org.apache.flink.streaming.runtime.operators.windowing.TimestampedValue;

/** JavaScript's rules for numbers, text and null, where Java's differ. */
public final class Js {
    private static final String DECIMAL = "[+-]?(Infinity|(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d+)?)";
    private static final Pattern NUMBER = Pattern.compile(DECIMAL);
    private static final Pattern PREFIXED = Pattern.compile("0([xX]\\p{XDigit}+|[oO][0-7]+|[bB][01]+)");
    private static final Pattern PADDING = Pattern.compile("^[\\s\\p{Z}\\uFEFF]+|[\\s\\p{Z}\\uFEFF]+\\z");

    private static LongSupplier clock = System::currentTimeMillis;

    private Js() {}

    public static long now() {
        return clock.getAsLong();
    }

    public static boolean isTruthy(Object value) {
        if (value instanceof Number number) {
            return number.doubleValue() != 0 && !Double.isNaN(number.doubleValue());
        }
        return value != null && !"".equals(value) && !Boolean.FALSE.equals(value);
    }

    public static String typeOf(Object value, String ifAbsent) {
        if (value == null) {
            return ifAbsent;
        }
        if (value instanceof Number) {
            return "number";
        }
        return value instanceof String ? "string" : value instanceof Boolean ? "boolean" : "object";
    }

    public static boolean isArray(Object value) {
        return value instanceof List || value instanceof Tuple;
    }

    public static boolean equal(Object a, Object b) {
        if (a instanceof Number x && b instanceof Number y) {
            return x.doubleValue() == y.doubleValue();
        }
        return Objects.equals(a, b);
    }

    public static <T> T orElse(T value, T other) {
        return value != null ? value : other;
    }

    public static long orZero(Long value) {
        return value == null ? 0 : value;
    }

    public static long orZero(Integer value) {
        return value == null ? 0 : value;
    }

    public static double orZero(Double value) {
        return value == null ? 0 : value;
    }

    public static double orNaN(Object value) {
        return value == null ? Double.NaN : number(value);
    }

    /** Flink's least and greatest times stand for the infinities. */
    public static double orInfinity(long time) {
        if (time == Long.MIN_VALUE) {
            return Double.NEGATIVE_INFINITY;
        }
        return time == Long.MAX_VALUE ? Double.POSITIVE_INFINITY : time;
    }

    public static Double toDouble(Number value) {
        return value == null ? null : Double.valueOf(orInfinity(value.longValue()));
    }

    public static Long toLong(Number value) {
        return value == null ? null : Long.valueOf(value.longValue());
    }

    public static Integer toInteger(Number value) {
        return value == null ? null : Integer.valueOf(Math.toIntExact(value.longValue()));
    }

    /** For a time or an index. The infinities become the least and greatest times. */
    public static long whole(double value) {
        if (Math.rint(value) != value) {
            throw new ArithmeticException(text(value) + " is not a whole number.");
        }
        return (long) value;
    }

    public static boolean isInteger(double value) {
        return Double.isFinite(value) && Math.rint(value) == value;
    }

    public static boolean isNaN(Object value) {
        return value instanceof Double number && number.isNaN();
    }

    public static boolean isSafeInteger(double value) {
        return isInteger(value) && Math.abs(value) < 0x1p53;
    }

    private static long exact(double rounded) {
        if (!(Math.abs(rounded) < 0x1p63)) {
            throw new ArithmeticException(text(rounded) + " does not fit a long.");
        }
        return (long) rounded;
    }

    public static long floor(double value) {
        return exact(Math.floor(value));
    }

    public static long ceil(double value) {
        return exact(Math.ceil(value));
    }

    public static long trunc(double value) {
        return value < 0 ? ceil(value) : floor(value);
    }

    public static long round(double value) {
        return value - Math.floor(value) < 0.5 ? floor(value) : ceil(value);
    }

    public static int int32(double value) {
        return (int) (long) (value % 0x1p32);
    }

    /** Exact for powers of two. */
    public static double log2(double value) {
        int exponent = Math.getExponent(value);
        return exponent + Math.log(Math.scalb(value, -exponent)) / Math.log(2);
    }

    static String trim(String text) {
        return PADDING.matcher(text).replaceAll("");
    }

    public static double number(Object value) {
        if (value instanceof Number number) {
            return number.doubleValue();
        }
        if (value == null || value instanceof Boolean) {
            return isTruthy(value) ? 1 : 0;
        }
        String text = trim(text(value));
        if (PREFIXED.matcher(text).matches()) {
            int radix = switch (Character.toLowerCase(text.charAt(1))) {
                case 'x' -> 16;
                case 'o' -> 8;
                default -> 2;
            };
            return new BigInteger(text.substring(2), radix).doubleValue();
        }
        return text.isEmpty() ? 0 : NUMBER.matcher(text).matches() ? Double.parseDouble(text) : Double.NaN;
    }

    public static double parseFloat(String text) {
        Matcher start = NUMBER.matcher(trim(String.valueOf(text)));
        return start.lookingAt() ? Double.parseDouble(start.group()) : Double.NaN;
    }

    public static double parseInt(String text, int radix) {
        String trimmed = trim(String.valueOf(text));
        String digits = trimmed.replaceFirst("^[+-]", "");
        boolean isHex = (radix == 0 || radix == 16) && digits.regionMatches(true, 0, "0x", 0, 2);
        int base = isHex ? 16 : radix == 0 ? 10 : radix;
        int start = isHex ? 2 : 0;
        int end = start;
        while (end < digits.length() && digits.charAt(end) < 128 && Character.digit(digits.charAt(end), base) >= 0) {
            end++;
        }
        if (end == start) {
            return Double.NaN;
        }
        return new BigInteger(digits.substring(start, end), base).doubleValue() * (trimmed.startsWith("-") ? -1 : 1);
    }

    public static String toFixed(double value, int digits) {
        if (!(Math.abs(value) < 1e21)) {
            return text(value);
        }
        BigDecimal rounded = new BigDecimal(Math.abs(value)).setScale(digits, RoundingMode.HALF_UP);
        return (value < 0 ? "-" : "") + rounded.toPlainString();
    }

    public static String text(Object value, String ifAbsent) {
        return value == null ? ifAbsent : text(value);
    }

    public static String text(Object value) {
        if (value instanceof Tuple tuple) {
            return text(fieldsOf(tuple));
        }
        if (value instanceof Map) {
            return "[object Object]";
        }
        if (value instanceof List<?> items) {
            return items.stream().map(item -> text(item, "")).collect(Collectors.joining(","));
        }
        return value instanceof Double number && Double.isFinite(number) ? shortest(number) : String.valueOf(value);
    }

    static List<Object> fieldsOf(Tuple tuple) {
        List<Object> fields = new ArrayList<>();
        for (int position = 0; position < tuple.getArity(); position++) {
            fields.add(tuple.getField(position));
        }
        return fields;
    }

    /** The fewest digits that read back as the same number, which Java 17 does not always give. */
    private static String shortest(double value) {
        BigDecimal exact = new BigDecimal(value);
        BigDecimal rounded;
        int digits = 0;
        do {
            rounded = exact.round(new MathContext(++digits, RoundingMode.HALF_EVEN));
        } while (Double.parseDouble(rounded.toString()) != value);
        boolean isPlain = value == 0 || (Math.abs(value) >= 1e-6 && Math.abs(value) < 1e21);
        return isPlain ? rounded.toPlainString() : rounded.stripTrailingZeros().toString().replace('E', 'e');
    }

    /** For a switch. What is not an int matches no label. */
    public static int label(double value) {
        return (int) value == value ? (int) value : Integer.MIN_VALUE;
    }

    /** Flink's sources give the least time to a record that has none. */
    public static Long timestamp(Long time) {
        return time == null || time == Long.MIN_VALUE ? null : time;
    }

    public static boolean hasTimestamp(TimestampedValue<?> element) {
        return element.hasTimestamp() && element.getTimestamp() != Long.MIN_VALUE;
    }
}
