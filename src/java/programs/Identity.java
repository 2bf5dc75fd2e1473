import java.util.*;
import java.util.stream.*;
import java.util.zip.*;

public class Identity {
    static <T, A, R> R twice(Collector<T, A, R> steps, List<T> items) {
        A left = steps.supplier().get(), right = steps.supplier().get();
        for (T item : items) {
            steps.accumulator().accept(left, item);
            steps.accumulator().accept(right, item);
        }
        return steps.finisher().apply(steps.combiner().apply(left, right));
    }

    public static void main(String[] args) {
        String start = "ti", literal = "tide", same = "tide", copy = new String("tide"), joined = start + "de";
        Object alias = copy;
        System.out.println((literal == same) + " " + (literal == copy) + " " + (copy != "tide") + " " + (alias == copy));
        System.out.println((joined == literal) + " " + (joined == copy) + " " + (joined.intern() == literal));
        System.out.println((start + "de" == "tide") + " " + (new String(joined) == joined) + " " + (copy.intern() == copy));

        System.out.println(twice(Collectors.joining("-"), List.of("a", "b")));
        System.out.println(twice(Collectors.groupingBy(String::length, Collectors.counting()), List.of("a", "bb", "c")));

        for (Checksum sum : List.<Checksum>of(new CRC32(), new CRC32C())) {
            sum.update("12345".getBytes());
            sum.update("x678x".getBytes(), 1, 3);
            sum.update('9');
            System.out.print(sum.getValue() + " ");
            sum.reset();
            sum.update(new byte[] {-1});
            System.out.println(sum.getValue());
        }
    }
}
