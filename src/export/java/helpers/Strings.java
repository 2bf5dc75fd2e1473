import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** JavaScript's methods of strings, where Java's differ or are missing. */
public final class Strings {
    private static final Pattern REFERENCE = Pattern.compile("\\$([$&`']|\\d\\d?|<[^>]*>)");
    private static final Pattern NAMED_GROUP = Pattern.compile("\\\\.|\\(\\?<(\\w+)>");

    public interface Replacer1<A> {
        String apply(A match);
    }

    public interface Replacer2<A, B> {
        String apply(A match, B first);
    }

    public interface Replacer3<A, B, C> {
        String apply(A match, B first, C second);
    }

    public interface Replacer4<A, B, C, D> {
        String apply(A match, B first, C second, D third);
    }

    private Strings() {}

    public static String trim(String text) {
        return Js.trim(text);
    }

    public static String trimStart(String text) {
        String trimmed = Js.trim(text + ".");
        return trimmed.substring(0, trimmed.length() - 1);
    }

    public static String trimEnd(String text) {
        return Js.trim("." + text).substring(1);
    }

    public static String item(String text, long index) {
        return index >= 0 && index < text.length() ? String.valueOf(text.charAt((int) index)) : null;
    }

    public static String at(String text, long index) {
        return item(text, index < 0 ? index + text.length() : index);
    }

    public static String charAt(String text, long index) {
        return Js.orElse(item(text, index), "");
    }

    public static List<String> characters(String text) {
        return text.codePoints().mapToObj(Character::toString).collect(Collectors.toList());
    }

    public static String slice(String text, long start) {
        return slice(text, start, text.length());
    }

    public static String slice(String text, long start, long end) {
        long from = start < 0 ? start + text.length() : start;
        long to = end < 0 ? end + text.length() : end;
        return from < to ? substring(text, from, to) : "";
    }

    public static String substring(String text, long start) {
        return substring(text, start, text.length());
    }

    public static String substring(String text, long start, long end) {
        int a = (int) Math.max(0, Math.min(start, text.length()));
        int b = (int) Math.max(0, Math.min(end, text.length()));
        return text.substring(Math.min(a, b), Math.max(a, b));
    }

    public static String padStart(String text, long length) {
        return padStart(text, length, " ");
    }

    public static String padStart(String text, long length, String filler) {
        return padding(length - text.length(), filler) + text;
    }

    public static String padEnd(String text, long length) {
        return padEnd(text, length, " ");
    }

    public static String padEnd(String text, long length, String filler) {
        return text + padding(length - text.length(), filler);
    }

    private static String padding(long length, String filler) {
        return length <= 0 || filler.isEmpty() ? "" : filler.repeat((int) length).substring(0, (int) length);
    }

    private static Pattern literally(String text) {
        return Pattern.compile(text, Pattern.LITERAL);
    }

    public static List<String> split(String text, String separator) {
        return split(text, literally(separator));
    }

    public static List<String> split(String text, String separator, long limit) {
        List<String> parts = split(text, separator);
        return limit < 0 ? parts : new ArrayList<>(parts.subList(0, (int) Math.min(limit, parts.size())));
    }

    /** Unlike Java's, it keeps empty parts at the end, and the separator's groups. */
    public static List<String> split(String text, Pattern separator) {
        List<String> parts = new ArrayList<>();
        Matcher found = separator.matcher(text);
        if (text.isEmpty() && found.matches()) {
            return parts;
        }
        int start = 0;
        while (found.find() && found.start() < text.length()) {
            if (found.end() > start) {
                parts.add(text.substring(start, found.start()));
                parts.addAll(groups(found).subList(1, found.groupCount() + 1));
                start = found.end();
            }
        }
        parts.add(text.substring(start));
        return parts;
    }

    private static List<String> groups(MatchResult found) {
        List<String> groups = new ArrayList<>();
        for (int group = 0; group <= found.groupCount(); group++) {
            groups.add(found.group(group));
        }
        return groups;
    }

    /** The first match and its groups, or null. */
    public static List<String> match(String text, Pattern pattern) {
        Matcher found = pattern.matcher(text);
        return found.find() ? groups(found) : null;
    }

    public static int search(String text, Pattern pattern) {
        Matcher found = pattern.matcher(text);
        return found.find() ? found.start() : -1;
    }

    /** Every match with its groups. */
    public static List<List<String>> matchAll(String text, Pattern pattern) {
        return pattern.matcher(text).results().map(Strings::groups).collect(Collectors.toList());
    }

    /** The text of every match, or null. */
    public static List<String> matchTexts(String text, Pattern pattern) {
        List<String> matches = pattern.matcher(text).results().map(MatchResult::group).collect(Collectors.toList());
        return matches.isEmpty() ? null : matches;
    }

    public static String replace(String text, String target, String replacement) {
        return replace(text, literally(target), replacement);
    }

    public static String replace(String text, Pattern target, String replacement) {
        Matcher found = target.matcher(text);
        return found.replaceFirst(match -> expand(replacement, text, found));
    }

    public static String replaceAll(String text, String target, String replacement) {
        return replaceAll(text, literally(target), replacement);
    }

    public static String replaceAll(String text, Pattern target, String replacement) {
        Matcher found = target.matcher(text);
        return found.replaceAll(match -> expand(replacement, text, found));
    }

    public static Function<MatchResult, String> byGroups(Replacer1<String> replacer) {
        return found -> replacer.apply(found.group(0));
    }

    public static Function<MatchResult, String> byGroups(Replacer2<String, String> replacer) {
        return found -> replacer.apply(found.group(0), found.group(1));
    }

    public static Function<MatchResult, String> byGroups(Replacer3<String, String, String> replacer) {
        return found -> replacer.apply(found.group(0), found.group(1), found.group(2));
    }

    public static Function<MatchResult, String> byGroups(Replacer4<String, String, String, String> replacer) {
        return found -> replacer.apply(found.group(0), found.group(1), found.group(2), found.group(3));
    }

    public static String replaceWith(String text, Pattern target, Function<MatchResult, String> replacer) {
        return target.matcher(text).replaceFirst(found -> Matcher.quoteReplacement(replacer.apply(found)));
    }

    public static String replaceAllWith(String text, Pattern target, Function<MatchResult, String> replacer) {
        return target.matcher(text).replaceAll(found -> Matcher.quoteReplacement(replacer.apply(found)));
    }

    private static String expand(String replacement, String text, Matcher found) {
        return Matcher.quoteReplacement(filled(replacement, text, found));
    }

    private static String filled(String replacement, String text, Matcher found) {
        return REFERENCE.matcher(replacement)
            .replaceAll(each -> Matcher.quoteReplacement(referredTo(each.group(1), text, found)));
    }

    /** In a pattern with no names, the reference is plain text. Otherwise a name that it lacks gives nothing. */
    private static String named(String name, String text, Matcher found) {
        List<String> names = NAMED_GROUP.matcher(found.pattern().pattern()).results()
            .map(each -> each.group(1))
            .filter(each -> each != null)
            .toList();
        if (names.isEmpty()) {
            return "$<" + filled(name, text, found) + ">";
        }
        return names.contains(name) ? Js.orElse(found.group(name), "") : "";
    }

    private static String referredTo(String reference, String text, Matcher found) {
        return switch (reference.charAt(0)) {
            case '$' -> "$";
            case '&' -> found.group();
            case '`' -> text.substring(0, found.start());
            case '\'' -> text.substring(found.end());
            case '<' -> named(reference.substring(1, reference.length() - 1), text, found);
            default -> {
                int group = Integer.parseInt(reference);
                if (group >= 1 && group <= found.groupCount()) {
                    yield Js.orElse(found.group(group), "");
                }
                yield reference.length() == 1
                    ? "$" + reference
                    : referredTo(reference.substring(0, 1), text, found) + reference.charAt(1);
            }
        };
    }
}
