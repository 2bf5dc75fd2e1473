import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.Collectors;
import org.apache.flink.api.java.tuple.Tuple2;

/** JavaScript's methods of arrays and objects. Every list here can be changed, and can hold null. */
public final class Lists {
    public interface Indexed<T, R> {
        R apply(T item, long index);
    }

    public interface IndexedFold<T, A> {
        A apply(A total, T item, long index);
    }

    private Lists() {}

    @SafeVarargs
    public static <T> List<T> of(T... items) {
        return new ArrayList<>(Arrays.asList(items));
    }

    public static <T> List<T> filled(int length, T item) {
        return new ArrayList<>(Collections.nCopies(length, item));
    }

    /** Some of Flink's states give null when they are empty. */
    public static <T> List<T> copyOf(Iterable<T> items) {
        List<T> copy = new ArrayList<>();
        if (items != null) {
            items.forEach(copy::add);
        }
        return copy;
    }

    @SafeVarargs
    public static <T> List<T> concat(Iterable<T>... parts) {
        return flatMap(Arrays.asList(parts), Lists::copyOf);
    }

    public static <T> T item(List<T> items, long index) {
        return index >= 0 && index < items.size() ? items.get((int) index) : null;
    }

    public static <T> T at(List<T> items, long index) {
        return item(items, index < 0 ? index + items.size() : index);
    }

    public static <T> void set(List<T> items, int index, T item) {
        if (index == items.size()) {
            items.add(item);
        } else {
            items.set(index, item);
        }
    }

    public static <T> T pop(List<T> items) {
        return items.isEmpty() ? null : items.remove(items.size() - 1);
    }

    public static <T> T shift(List<T> items) {
        return items.isEmpty() ? null : items.remove(0);
    }

    private static int position(List<?> items, long index) {
        return (int) (index < 0 ? Math.max(0, index + items.size()) : Math.min(index, items.size()));
    }

    public static <T> List<T> slice(List<T> items) {
        return copyOf(items);
    }

    public static <T> List<T> slice(List<T> items, long start) {
        return slice(items, start, items.size());
    }

    public static <T> List<T> slice(List<T> items, long start, long end) {
        int from = position(items, start);
        return copyOf(items.subList(from, Math.max(from, position(items, end))));
    }

    public static <T> List<T> splice(List<T> items, long start) {
        return splice(items, start, items.size());
    }

    public static <T> List<T> splice(List<T> items, long start, long count) {
        int from = position(items, start);
        List<T> range = items.subList(from, from + (int) Math.max(0, Math.min(count, items.size() - from)));
        List<T> removed = copyOf(range);
        range.clear();
        return removed;
    }

    public static <T> List<T> splice(List<T> items, long start, long count, List<T> added) {
        int from = position(items, start);
        List<T> removed = splice(items, start, count);
        items.addAll(from, added);
        return removed;
    }

    public static <T> List<T> flat(List<List<T>> lists) {
        return flatMap(lists, items -> items);
    }

    public static <T, R> List<R> map(List<T> items, Indexed<T, R> mapper) {
        List<R> mapped = new ArrayList<>();
        for (int index = 0; index < items.size(); index++) {
            mapped.add(mapper.apply(items.get(index), index));
        }
        return mapped;
    }

    public static <T, R> List<R> flatMap(List<T> items, Function<T, List<R>> mapper) {
        return items.stream().flatMap(item -> mapper.apply(item).stream()).collect(Collectors.toList());
    }

    public static <T> List<T> filter(List<T> items, Indexed<T, Boolean> test) {
        return numbered(items).stream()
            .filter(pair -> test.apply(pair.f1, pair.f0))
            .map(pair -> pair.f1)
            .collect(Collectors.toList());
    }

    public static <T> int findIndex(List<T> items, Predicate<T> test) {
        for (int index = 0; index < items.size(); index++) {
            if (test.test(items.get(index))) {
                return index;
            }
        }
        return -1;
    }

    public static <T> int findLastIndex(List<T> items, Predicate<T> test) {
        int index = items.size() - 1;
        while (index >= 0 && !test.test(items.get(index))) {
            index--;
        }
        return index;
    }

    public static <T> T findLast(List<T> items, Predicate<T> test) {
        return item(items, findLastIndex(items, test));
    }

    public static <T> T find(List<T> items, Predicate<T> test) {
        return item(items, findIndex(items, test));
    }

    public static <T> T reduce(List<T> items, BiFunction<T, T, T> fold) {
        return reduce(slice(items, 1), items.get(0), fold);
    }

    public static <T, A> A reduce(List<T> items, A initial, BiFunction<A, T, A> fold) {
        A total = initial;
        for (T item : items) {
            total = fold.apply(total, item);
        }
        return total;
    }

    public static <T, A> A reduceIndexed(List<T> items, A initial, IndexedFold<T, A> fold) {
        return reduce(numbered(items), initial, (total, pair) -> fold.apply(total, pair.f1, pair.f0));
    }

    public static <T> List<Tuple2<Long, T>> numbered(List<T> items) {
        return map(items, (item, index) -> Tuple2.of(index, item));
    }

    public static <T> List<T> sort(List<T> items, ToDoubleBiFunction<T, T> order) {
        items.sort((a, b) -> (int) Math.signum(order.applyAsDouble(a, b)));
        return items;
    }

    public static <T> List<T> toSorted(List<T> items, ToDoubleBiFunction<T, T> order) {
        return sort(copyOf(items), order);
    }

    /** JavaScript's default order, in which 10 comes before 9. */
    public static double compareAsText(Object a, Object b) {
        return Js.text(a).compareTo(Js.text(b));
    }

    public static <T> List<T> reverse(List<T> items) {
        Collections.reverse(items);
        return items;
    }

    public static <T> List<T> toReversed(List<T> items) {
        return reverse(copyOf(items));
    }

    public static String join(List<?> items, String separator) {
        return items.stream().map(item -> Js.text(item, "")).collect(Collectors.joining(separator));
    }

    public static double min(List<Double> numbers) {
        return reduce(numbers, Double.POSITIVE_INFINITY, Math::min);
    }

    public static double max(List<Double> numbers) {
        return reduce(numbers, Double.NEGATIVE_INFINITY, Math::max);
    }

    public static long minLong(List<Long> numbers) {
        return reduce(numbers, Long.MAX_VALUE, Math::min);
    }

    public static long maxLong(List<Long> numbers) {
        return reduce(numbers, Long.MIN_VALUE, Math::max);
    }

    public static <K, V> List<Tuple2<K, V>> pairs(Iterable<Map.Entry<K, V>> entries) {
        return map(copyOf(entries), (entry, index) -> Tuple2.of(entry.getKey(), entry.getValue()));
    }

    public static <K, V> Map<K, V> toMap(List<Tuple2<K, V>> pairs) {
        Map<K, V> map = new LinkedHashMap<>();
        pairs.forEach(pair -> map.put(pair.f0, pair.f1));
        return map;
    }

    public static <T> Set<T> with(Set<T> set, T item) {
        set.add(item);
        return set;
    }

    public static <K, V> Map<K, V> with(Map<K, V> map, K key, V value) {
        map.put(key, value);
        return map;
    }

    /** Gives the new value, as an assignment does. */
    public static <V> V put(Map<String, V> object, String key, V value) {
        object.put(key, value);
        return value;
    }

    public static <V> Map<String, V> entry(String key, V value) {
        return Collections.singletonMap(key, value);
    }

    @SafeVarargs
    public static <V> Map<String, V> dictionary(Map<String, V>... parts) {
        Map<String, V> all = new LinkedHashMap<>();
        Arrays.asList(parts).forEach(all::putAll);
        return all;
    }

    /** An object gives the keys that are array indexes first, in order of size. */
    public static List<String> keys(Map<String, ?> object) {
        List<String> keys = copyOf(object.keySet());
        keys.sort(Comparator.comparingLong(Lists::rankOf));
        return keys;
    }

    private static long rankOf(String key) {
        long noIndex = 0xFFFFFFFFL;
        return key.matches("0|[1-9]\\d{0,9}") ? Math.min(Long.parseLong(key), noIndex) : noIndex;
    }

    public static <V> List<V> values(Map<String, V> object) {
        return map(keys(object), (key, index) -> object.get(key));
    }

    public static <V> List<Tuple2<String, V>> entries(Map<String, V> object) {
        return map(keys(object), (key, index) -> Tuple2.of(key, object.get(key)));
    }
}
