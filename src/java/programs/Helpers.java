import com.google.common.collect.*;
import com.google.common.primitives.*;
import java.util.*;
import java.util.stream.*;
import org.apache.commons.lang3.*;
import org.apache.commons.lang3.mutable.*;
import org.apache.commons.lang3.time.*;

/** Commons Lang's words, durations and mutable numbers, and Guava's multisets, orderings and ranges. */
public class Helpers {
    public static void main(String[] args) throws Exception {
        use();
    }

    static void use() throws Exception {
        EvictingQueue<Integer> latest = EvictingQueue.create(2);
        show(latest.addAll(List.of(1, 2, 3)), latest.offer(4), latest.peek(), latest.remainingCapacity(), latest.toString());
        show(StringUtils.abbreviate("abcdefghij", 6), StringUtils.center("a", 4, '*'));
        show(StringUtils.substringsBetween("[a][b]", "[", "]"), StringUtils.splitPreserveAllTokens("a,,b", ','));
        show(StringUtils.join(new int[] {1, 2}, '-'), StringUtils.getLevenshteinDistance("a", "bc"));
        show(StringUtils.stripAccents("é"), StringUtils.firstNonBlank("", "x"), StringUtils.wrap("a", '"'));
        show(StringUtils.difference("ab", "ac"), StringUtils.getDigits("a1"));
        show(StringUtils.overlay("abcdef", "**", 1, 3));
        show(DurationFormatUtils.formatDuration(93784567, "HH:mm:ss"), DurationFormatUtils.formatDurationHMS(5000));
        show(DurationFormatUtils.formatDurationWords(93784567, true, true));
        show(new MutableInt(1).addAndGet(2), new MutableLong(2), new MutableDouble(1.5).doubleValue());
        show(org.apache.commons.lang3.text.WordUtils.capitalizeFully("ab cD"));
        show(RegExUtils.removeAll("a1", "\\d"));
        show(HashMultiset.create(List.of("b", "a", "b")), HashMultiset.create(List.of("b", "a", "b")).count("b"));
        show(TreeMultiset.create(List.of("b", "a", "b")).entrySet());
        show(LinkedHashMultiset.create(List.of("b", "a", "b")).elementSet());
        show(Ordering.<Integer>natural().greatestOf(List.of(1, 3, 2), 2));
        show(Ordering.<Integer>natural().reverse().sortedCopy(List.of(1, 2)));
        show(Ints.tryParse("x"), Longs.tryParse("5"), Doubles.tryParse("1.5"), Ints.asList(1, 2), Longs.max(1, 2));
        show(Ints.join(",", 1, 2), Ints.toArray(List.of(1)).length);
        show(com.google.common.collect.Range.closedOpen(1, 5), com.google.common.collect.Range.atLeast(2).contains(3));
        show(Stream.of(1, 3, 2).collect(Comparators.greatest(2, Comparator.<Integer>naturalOrder())));
    }

    interface Step {
        void run() throws Exception;
    }

    static void attempt(Step step) {
        try {
            step.run();
        } catch (Exception e) {
            System.out.println(e);
        }
    }

    static void show(Object... values) {
        System.out.println(Arrays.deepToString(values));
    }
}
