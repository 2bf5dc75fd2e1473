import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.core.JsonParseException;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.core.JsonProcessingException;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.DeserializationFeature;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.JsonNode;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.ObjectMapper;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.exc.MismatchedInputException;

/**
 * A part of a JSON text. Text that is no JSON throws a JsError, which the job may catch. A value that does
 * not fit its field throws an IllegalStateException, where Jackson's own binding would cut or convert it.
 */
public final class ParsedJson {
    private static final ObjectMapper MAPPER = new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    /** Null for a value that is missing. */
    private final JsonNode node;
    private final ParsedJson parent;
    private final Object key;

    private ParsedJson(JsonNode node, ParsedJson parent, Object key) {
        this.node = node;
        this.parent = parent;
        this.key = key;
    }

    public static ParsedJson parse(String text) {
        try {
            JsonNode root = MAPPER.readTree(text);
            if (root.isMissingNode()) {
                throw new JsError("SyntaxError", "Unexpected end of JSON input");
            }
            return new ParsedJson(root, null, null);
        } catch (JsonParseException | MismatchedInputException failure) {
            throw new JsError("SyntaxError", failure.getOriginalMessage());
        } catch (JsonProcessingException failure) {
            throw new IllegalStateException("The JSON is beyond one of Jackson's limits.", failure);
        }
    }

    public ParsedJson get(String name) {
        require(node != null && node.isObject(), "an object");
        return new ParsedJson(node.get(name), this, name);
    }

    public ParsedJson get(int place, int length) {
        require(node != null && node.isArray() && node.size() == length, "an array of " + length);
        return new ParsedJson(node.get(place), this, place);
    }

    public String asString() {
        require(node != null && node.isTextual(), "a string");
        return node.textValue();
    }

    public boolean asBoolean() {
        require(node != null && node.isBoolean(), "true or false");
        return node.booleanValue();
    }

    public double asDouble() {
        require(node != null && node.isNumber(), "a number");
        return node.doubleValue();
    }

    /** It takes 1.0 and 1e3 too. */
    public long asLong() {
        double number = asDouble();
        require(Math.rint(number) == number && node.canConvertToLong(), "a whole number that fits a long");
        return node.longValue();
    }

    public <T> List<T> asList(Function<ParsedJson, T> read) {
        require(node != null && node.isArray(), "an array");
        List<T> items = new ArrayList<>();
        for (int place = 0; place < node.size(); place++) {
            items.add(read.apply(get(place, node.size())));
        }
        return items;
    }

    public <T> Map<String, T> asMap(Function<ParsedJson, T> read) {
        require(node != null && node.isObject(), "an object");
        Map<String, T> entries = new LinkedHashMap<>();
        node.fieldNames().forEachRemaining(name -> entries.put(name, read.apply(get(name))));
        return entries;
    }

    /** A Map, List, String, Double or Boolean. */
    public Object asObject() {
        require(node != null && !node.isNull(), "a value");
        return switch (type()) {
            case "object" -> asMap(item -> item.orNull(ParsedJson::asObject));
            case "array" -> asList(item -> item.orNull(ParsedJson::asObject));
            case "string" -> asString();
            case "number" -> Double.valueOf(asDouble());
            default -> Boolean.valueOf(asBoolean());
        };
    }

    public <T> T orNull(Function<ParsedJson, T> read) {
        return node != null && node.isNull() ? null : read.apply(this);
    }

    public <T> T orMissing(Function<ParsedJson, T> read) {
        return node == null ? null : read.apply(this);
    }

    /** Null or missing. */
    public <T> T orAbsent(Function<ParsedJson, T> read) {
        return node == null ? null : orNull(read);
    }

    /** A value of another type counts as missing. */
    public ParsedJson ifType(String type) {
        return type().equals(type) ? this : new ParsedJson(null, parent, key);
    }

    /** A number, a string or an array has none of an object's fields. */
    public ParsedJson orEmpty() {
        return node.isObject() || node.isNull() ? this : new ParsedJson(MAPPER.createObjectNode(), parent, key);
    }

    /** The text null is an error that the job may catch. */
    public ParsedJson nonNull() {
        if (node.isNull()) {
            throw new JsError("TypeError", "Cannot read properties of null");
        }
        return this;
    }

    private String type() {
        return node == null ? "missing" : node.getNodeType().name().toLowerCase(Locale.ROOT);
    }

    private String path() {
        return parent == null ? "$" : parent.path() + (key instanceof String ? "." + key : "[" + key + "]");
    }

    private void require(boolean fits, String expected) {
        if (!fits) {
            String found = node == null ? "missing" : node.isContainerNode() ? "an " + type() : node.toString();
            throw new IllegalStateException("In the JSON, " + path() + " must be " + expected + ", but is " + found + ".");
        }
    }
}
