import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** JavaScript's escapes in URIs. Java's URLDecoder would turn + into a space, and let broken UTF-8 through. */
public final class Uris {
    private static final Pattern ESCAPES = Pattern.compile("(?:%[0-9a-fA-F]{2})++");
    private static final Pattern STRAY_SIGN = Pattern.compile("%(?![0-9a-fA-F]{2})");
    /** The escapes of # $ & + , / : ; = ? and @. */
    private static final Pattern RESERVED = Pattern.compile("(?i)%(?=2[346BCF]|3[ABDF]|40)");
    private static final Pattern UNSAFE = Pattern.compile("[^\\w.!~*'()-]+");
    private static final Pattern UNSAFE_IN_URI = Pattern.compile("[^\\w.!~*'()#$&+,/:;=?@-]+");

    private Uris() {}

    public static String encodeURIComponent(String text) {
        return replace(text, UNSAFE, Uris::escaped);
    }

    public static String encodeURI(String text) {
        return replace(text, UNSAFE_IN_URI, Uris::escaped);
    }

    public static String decodeURIComponent(String text) {
        if (STRAY_SIGN.matcher(text).find()) {
            throw malformed();
        }
        return replace(text, ESCAPES, escapes -> {
            byte[] bytes = bytesOf(escapes);
            String decoded = new String(bytes, StandardCharsets.UTF_8);
            if (!Arrays.equals(decoded.getBytes(StandardCharsets.UTF_8), bytes)) {
                throw malformed();
            }
            return decoded;
        });
    }

    /** It leaves the escapes of the characters that divide a URI. */
    public static String decodeURI(String text) {
        return decodeURIComponent(RESERVED.matcher(text).replaceAll("%25"));
    }

    private static String escaped(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        if (!new String(bytes, StandardCharsets.UTF_8).equals(text)) {
            throw malformed();
        }
        StringBuilder escapes = new StringBuilder();
        for (byte each : bytes) {
            escapes.append(String.format("%%%02X", each & 0xff));
        }
        return escapes.toString();
    }

    private static byte[] bytesOf(String escapes) {
        byte[] bytes = new byte[escapes.length() / 3];
        for (int index = 0; index < bytes.length; index++) {
            bytes[index] = (byte) Integer.parseInt(escapes.substring(3 * index + 1, 3 * index + 3), 16);
        }
        return bytes;
    }

    private static String replace(String text, Pattern pattern, UnaryOperator<String> change) {
        return pattern.matcher(text).replaceAll(found -> Matcher.quoteReplacement(change.apply(found.group())));
    }

    private static IllegalArgumentException malformed() {
        return new JsError("URIError", "URI malformed");
    }
}
