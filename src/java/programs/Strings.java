// Strings, builders, boxes, characters, Math and System, with awkward arguments.
import java.net.*;
import java.nio.charset.*;
import java.security.MessageDigest;
import java.text.MessageFormat;
import java.util.*;
import java.util.concurrent.Callable;
import java.util.regex.*;
import java.util.stream.Collectors;

public class Strings {
    static String visible(Object value) {
        String text = Arrays.deepToString(new Object[] {value});
        StringBuilder shown = new StringBuilder();
        for (char c : text.substring(1, text.length() - 1).toCharArray())
            shown.append(c >= ' ' && c < 127 ? String.valueOf(c) : String.format("<%x>", (int) c));
        return shown.toString();
    }

    static void show(String label, Callable<?>... calls) {
        StringJoiner line = new StringJoiner(" | ", label + ": ", "");
        for (Callable<?> call : calls) {
            try {
                line.add(visible(call.call()));
            } catch (NullPointerException e) {
                line.add("NPE");
            } catch (Exception e) {
                line.add(visible(e.getClass().getSimpleName() + " " + e.getMessage()));
            }
        }
        System.out.println(line);
    }

    static void strings() {
        for (String s : new String[] {"", " a,b,,C ,, ", "\u0130\u00df\u03a3 \ud83d\ude9ax", "\u2003\tone\r\n  two\n\u00a0"}) {
            show("cut", () -> s.trim(), () -> s.strip(), () -> s.stripLeading(), () -> s.isBlank(), () -> s.substring(2), () -> s.substring(3, 2), () -> s.charAt(4), () -> s.codePointAt(4), () -> s.codePointBefore(6), () -> s.offsetByCodePoints(0, 5));
            show("case", () -> s.toUpperCase(), () -> s.toLowerCase(), () -> s.toLowerCase(new Locale("tr")), () -> s.equalsIgnoreCase(s.toUpperCase()), () -> s.compareToIgnoreCase(" A,c"), () -> s.compareTo(" a"), () -> s.hashCode(), () -> s.regionMatches(true, 1, "xA,B", 1, 3));
            show("find", () -> s.indexOf(""), () -> s.indexOf("", 99), () -> s.indexOf(',', -4), () -> s.lastIndexOf(",", -1), () -> s.lastIndexOf(""), () -> s.indexOf(0x1f69a), () -> s.startsWith("", 99), () -> s.endsWith(", "), () -> s.contains(null), () -> s.indexOf(null), () -> s.startsWith(null));
            show("split", () -> s.split(","), () -> s.split(",", 3), () -> s.split(",", -1), () -> s.split(""), () -> s.split("\\s*"), () -> s.split("(?=,)"), () -> s.split(" "), () -> s.split("*"), () -> s.lines().collect(Collectors.toList()));
            show("change", () -> s.replace("", "-"), () -> s.replace(",", "$&"), () -> s.replace(',', '\\'), () -> s.indent(2), () -> s.indent(-1), () -> s.stripIndent(), () -> s.repeat(2), () -> s.concat(null), () -> s.chars().sum(), () -> s.codePoints().count());
            show("bytes", () -> s.getBytes(StandardCharsets.UTF_8), () -> s.getBytes("UTF-16"), () -> new String(s.getBytes("utf8"), "ISO8859-1"), () -> s.getBytes(StandardCharsets.US_ASCII), () -> s.getBytes("nope"), () -> URLEncoder.encode(s + "*~", "UTF-8"), () -> Base64.getEncoder().encodeToString(s.getBytes("UTF-8")), () -> Base64.getUrlEncoder().withoutPadding().encode(s.getBytes("UTF-8")).length);
        }
        show("statics", () -> String.join("-", "a", null), () -> String.join("-", List.of(new StringBuilder("x"), "y")), () -> String.valueOf((Object) null), () -> String.valueOf(1f / 3), () -> new String(new char[] {'a', 'b'}, 1, 2), () -> String.CASE_INSENSITIVE_ORDER.reversed().compare("a", "B"), () -> Charset.forName("no pe"), () -> Charset.forName("nope"), () -> new String(new byte[] {-1, 65, -30, -126}, "UTF-8"));
        for (String s : new String[] {"YQ==", "YQ", "YQ=", "Y", "YQ==YQ", "Y-==", "YWJj=", "YWJjZ", "=", "YWI="}) show("base64", () -> Base64.getDecoder().decode(s));
        for (String s : new String[] {"a+%E4%b8%AD%20", "%", "a%4", "%4z", "%ff"}) show("url", () -> URLDecoder.decode(s, "UTF-8"));
        show("digest", () -> MessageDigest.getInstance("md5").digest(new byte[] {-1}), () -> MessageDigest.getInstance("SHA-256").digest().length, () -> MessageDigest.getInstance("x"), () -> UUID.nameUUIDFromBytes(new byte[] {1}), () -> UUID.fromString("1-2-3-4-fffffffffffff").hashCode(), () -> UUID.fromString("1-2-3-4-x"), () -> UUID.randomUUID().version(), () -> new UUID(-1, 2).compareTo(new UUID(1, 2)));
        show("tokens", () -> Collections.list(new StringTokenizer(" a b\tc ")), () -> Collections.list(new StringTokenizer("a,,b;", ",;", true)), () -> new StringTokenizer("a b c").countTokens(), () -> new StringTokenizer(" ").nextToken(), () -> new StringJoiner(",", "[", "]").add(null).merge(new StringJoiner("+").add("a").add("b")));
        show("locale", () -> Locale.CHINA, () -> Locale.ROOT.toLanguageTag(), () -> Locale.forLanguageTag("de-de").equals(Locale.GERMANY), () -> Locale.US.hashCode(), () -> String.format(Locale.GERMANY, "%,.2f %e", -12345.678, 1.5), () -> String.format(Locale.FRANCE, "%,d", 1234567), () -> String.format("%tF %<tT.%<tL %2$Tb", 1772366410123L, new Date(0)));
        show("message", () -> MessageFormat.format("{0} it''s '{1}' {1} {2} {9}", 1234567.891, null, 12345L), () -> MessageFormat.format("{0,number,#.#} {0,number,percent} {0, number, integer} {0,number,currency}", 2.55), () -> MessageFormat.format("{0,choice,0#none|1#one|1<{0} more}", 3000), () -> MessageFormat.format("{0} {0,date} {0,time,HH:mm}", new Date(0)), () -> MessageFormat.format("{}", 1), () -> MessageFormat.format("{0", 1), () -> MessageFormat.format("it's {0}", 1), () -> MessageFormat.format("{0,number}", "x"));
    }

    static StringBuilder hello() {
        return new StringBuilder("hello");
    }

    static void builders() {
        show("append", () -> hello().append((String) null).append('c').append(1L << 60).append(1e7f).append(new char[] {'x'}).append((byte) 1).append("abc", 1, 2).appendCodePoint(0x1f69a).reverse(), () -> hello().append("ab", 1, 5), () -> new StringBuffer('a').append(true).length(), () -> new StringBuilder(-1));
        show("edit", () -> hello().insert(5, 1.0).insert(0, 'c'), () -> hello().insert(7, "a"), () -> hello().delete(2, 99), () -> hello().delete(6, 9), () -> hello().deleteCharAt(5), () -> hello().replace(1, 1, "$1"), () -> hello().substring(7), () -> hello().charAt(-1), () -> hello().equals(hello()), () -> hello().compareTo(new StringBuilder("help")), () -> hello().isEmpty());
        StringBuilder longer = hello();
        longer.setLength(7);
        CharSequence sequence = longer;
        show("sequence", () -> sequence, () -> sequence.length(), () -> sequence.subSequence(1, 3), () -> ((CharSequence) "ab").charAt(1), () -> ((Appendable) hello()).append('!').append("xyz", 0, 1), () -> new Formatter(hello()).format("%3d", 1));
    }

    static void matchers() {
        Matcher m = Pattern.compile("(?<word>[a-z]+)(\\d)?").matcher("ab1 cd ef2");
        show("matcher", () -> m.group(), () -> m.start(), () -> m.lookingAt(), () -> m.group("word"), () -> m.group("no"), () -> m.group(3), () -> m.find(), () -> m.start(2), () -> m.group(2), () -> m, () -> m.find(8), () -> m.end("word"), () -> m.find(), () -> m.find(99), () -> m.region(4, 6).matches(), () -> m.reset().results().map(MatchResult::group).collect(Collectors.joining("/")));
        for (String to : new String[] {"${word}$2$21", "\\$\\\\", "$", "$x", "$3", "\\", "${}", "${a", "${no}", Matcher.quoteReplacement("$1\\")}) show("replace", () -> m.replaceAll(to));
        show("append", () -> {
            StringBuffer text = new StringBuffer();
            for (m.reset(); m.find(); ) m.appendReplacement(text, m.group(1).toUpperCase());
            return m.appendTail(text);
        }, () -> m.replaceFirst(match -> match.end() + "$1"));
        show("flags", () -> Pattern.compile("a.b", Pattern.LITERAL | Pattern.CASE_INSENSITIVE).split("1A.b2axb"), () -> Pattern.compile("^ \\w+ $ # line", Pattern.MULTILINE | Pattern.COMMENTS).matcher("a\r\nb c\nd").replaceAll("X"), () -> "\u00e9a1".replaceAll("(?U)\\w", "x"), () -> "\u4e2d\u6587a\uff0c".replaceAll("\\p{IsHan}", "h").replaceAll("\\pP", "p"), () -> "1234567".split("(?<=\\G.{3})"), () -> "a\\Eb".matches(Pattern.quote("a\\Eb")), () -> Pattern.compile("x").asPredicate().negate().test("axb"), () -> "1234567".replaceAll("\\B(?=(\\d{3})+$)", ","));
    }

    static void numbers() {
        for (String s : new String[] {null, "", "-", "+7", "-0", " 1", "128", "2147483648", "-2147483648", "-9223372036854775808", "9223372036854775808", "\u0663\uff11", "1.50", " 1e3f ", "1.2.3", ".", "0x1.8p1", "-0x1F", "017", "NaN", "-Infinity", "1.00000017881393432617187499", "1L", "TRUE"})
            show("parse " + visible(s), () -> Byte.valueOf(s), () -> Integer.parseInt(s), () -> Long.valueOf(s), () -> Integer.parseInt(s, 16), () -> Integer.decode(s), () -> Integer.parseUnsignedInt(s), () -> Double.valueOf(s), () -> Float.parseFloat(s), () -> Boolean.valueOf(s));
        for (long n : new long[] {0, -1, 0x1234_5678L, Integer.MIN_VALUE, Long.MIN_VALUE, 9007199254740993L}) {
            int i = (int) n;
            show("bits", () -> Integer.toHexString(i), () -> Long.toString(n, 36), () -> Long.toOctalString(n), () -> Long.bitCount(n), () -> Integer.highestOneBit(i), () -> Long.lowestOneBit(n), () -> Long.numberOfLeadingZeros(n), () -> Integer.numberOfTrailingZeros(i), () -> Integer.reverse(i), () -> Long.reverseBytes(n), () -> Long.rotateRight(n, 7), () -> Integer.toUnsignedLong(i), () -> Long.divideUnsigned(n, 10), () -> Long.hashCode(n), () -> Long.signum(n), () -> Short.compare((short) n, (short) 5), () -> Byte.toUnsignedInt((byte) n), () -> Long.valueOf(n).floatValue());
            show("exact", () -> Math.abs(i), () -> Math.abs(n), () -> Math.floorDiv(n, -7), () -> Math.floorMod(n, 7L), () -> Math.floorDiv(i, -1), () -> Math.floorMod(i, 0), () -> Math.toIntExact(n), () -> Math.multiplyExact(i, -8), () -> Math.subtractExact(n, 1), () -> Math.negateExact(i), () -> Math.max(n, 3));
        }
        for (double d : new double[] {-0.0, 0.49999999999999994, -0.5, 2.5, -3.5, 1e-320, 123.456, 1e19, Double.NaN}) {
            show("round", () -> Math.round(d), () -> Math.round((float) d), () -> Math.rint(d), () -> Math.ceil(d), () -> Math.signum(d), () -> Math.ulp(d), () -> Math.nextUp((float) d), () -> Math.nextDown(d), () -> Math.getExponent(d), () -> Math.IEEEremainder(d, 2), () -> Math.min(d, 0), () -> Double.toHexString(d), () -> Double.doubleToLongBits(d), () -> Float.hashCode((float) d), () -> Double.valueOf(d).shortValue());
            show("functions", () -> Math.pow(d, 3), () -> Math.sqrt(d), () -> Math.cbrt(d), () -> Math.log(d), () -> Math.log10(d), () -> Math.exp(d), () -> Math.cos(d), () -> Math.atan2(d, 2), () -> Math.asin(d), () -> Math.hypot(d, 1.7), () -> Math.toRadians(d), () -> Math.toDegrees(d), () -> Math.tanh(d), () -> Math.fma(d, 0.1, 1));
        }
        for (char c : "aZ5 \n\u00a0\u001c_$\u00df\u0130\u0663\u4e2d\uff21".toCharArray())
            show("char", () -> c, () -> Character.isLetter(c), () -> Character.isDigit(c), () -> Character.isWhitespace(c), () -> Character.isSpaceChar(c), () -> Character.isUpperCase(c), () -> Character.isJavaIdentifierPart(c), () -> Character.toUpperCase(c), () -> Character.toLowerCase((int) c), () -> Character.getNumericValue(c), () -> Character.digit(c, 16), () -> Character.valueOf(c).compareTo('b'));
    }

    static void random() {
        for (long seed : new long[] {42, -1, Long.MIN_VALUE + 12345}) {
            Random r = new Random(seed);
            byte[] bytes = new byte[5];
            r.nextBytes(bytes);
            show("random", () -> bytes, r::nextInt, () -> r.nextInt(10), () -> r.nextInt(1 << 30), () -> r.nextInt(1500000000), r::nextLong, r::nextDouble, r::nextFloat, r::nextBoolean, r::nextGaussian, r::nextGaussian, r::nextGaussian, () -> r.nextInt(0));
            show("ranges", () -> r.nextInt(-5, 6), () -> r.nextInt(8, 16), () -> r.nextInt(-2000000000, 2000000000), () -> r.nextLong(1000), () -> r.nextLong(-3, 1L << 60), () -> r.nextDouble(2, 5), () -> r.nextFloat(3), () -> r.ints(3, 0, 100).toArray(), () -> r.ints(1, 7).limit(3).toArray(), () -> r.longs(2, 5, 50).toArray(), () -> r.doubles(1).toArray(), () -> r.nextInt(3, 3));
        }
    }

    static Object copied(Object source, int from, Object target, int to, int count) {
        System.arraycopy(source, from, target, to, count);
        return target;
    }

    public static void main(String[] args) {
        strings();
        builders();
        matchers();
        numbers();
        random();
        int[] ints = {1, 2, 3, 4};
        show("copy", () -> copied(ints, 0, ints, 1, 3), () -> copied(ints, 2, ints, 0, 3), () -> copied(ints, 0, new long[4], 0, 1), () -> copied(args, -1, args, 0, 0), () -> copied(null, 0, ints, 0, 0));
        ThreadLocal<List<Integer>> local = ThreadLocal.withInitial(ArrayList::new);
        local.get().add(1);
        Thread.currentThread().interrupt();
        show("system", () -> System.setProperty("a", "0x10"), () -> Integer.getInteger("a"), () -> System.getProperty("b", "c"), () -> System.getenv("NO_SUCH_VARIABLE"), local::get, () -> Thread.currentThread().getName(), () -> {
            Thread.sleep(1);
            return "slept";
        }, Thread::interrupted);
        System.out.print(new char[] {'o', 'k'});
        System.out.printf("%s %s%n", (Object[]) null).append('.').println(1e-4f);
    }
}
