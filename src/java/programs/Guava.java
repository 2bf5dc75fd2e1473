import com.google.common.base.CaseFormat;
import com.google.common.base.Charsets;
import com.google.common.base.Joiner;
import com.google.common.base.MoreObjects;
import com.google.common.base.Preconditions;
import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.google.common.cache.*;
import com.google.common.collect.*;
import com.google.common.hash.*;
import com.google.common.primitives.Ints;
import java.util.*;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import org.apache.commons.collections.CollectionUtils;
import org.apache.commons.collections.IteratorUtils;

public class Guava {
    static void show(Callable<Object> step) {
        try {
            System.out.println(step.call());
        } catch (Exception e) {
            System.out.println(e);
        }
    }

    public static void main(String[] args) {
        Iterable<Integer> numbers = List.of(33, 4, 17, 8, 1);
        List<Integer> list = Lists.newArrayList(numbers);
        show(() -> list + " " + Lists.newArrayList(numbers.iterator()) + Lists.newArrayList("a", null) + Lists.newArrayList(list, list).size());
        show(() -> Lists.partition(list, 2) + " " + Lists.reverse(list) + Lists.transform(list, v -> "n" + v));
        show(() -> Sets.newHashSet(33, 4, 17, 8, 1) + " " + Sets.newHashSet(numbers) + Sets.newHashSet(9, 2) + Sets.newTreeSet(numbers));
        Set<Integer> left = ImmutableSet.of(3, 1, 3, 2), right = ImmutableSet.of(2, 5);
        show(() -> Sets.union(left, right) + " " + Sets.intersection(left, right) + Sets.difference(left, right).size() + Sets.symmetricDifference(left, right));
        show(() -> Iterables.size(numbers) + " " + Iterables.getLast(numbers) + Iterables.get(numbers, 1) + Iterables.getFirst(List.of(), "none") + Iterables.contains(numbers, 8));
        show(() -> Iterables.concat(Iterables.filter(numbers, v -> v > 8), Iterables.limit(Iterables.skip(numbers, 1), 1)) + " " + Iterators.size(numbers.iterator()));
        show(() -> Iterables.getOnlyElement(numbers));
        show(() -> Iterables.getLast(List.of()));
        show(() -> ImmutableList.<String>builder().add("a").add("b", "c").addAll(List.of("d")).build().reverse() + " " + ImmutableList.copyOf(numbers));
        show(() -> ImmutableList.of(1).add(2));
        show(() -> ImmutableMap.<String, Integer>builder().put("z", 1).put("a", 2).build() + " " + Maps.uniqueIndex(numbers, v -> v * 2));
        show(() -> ImmutableMap.of("a", 1, "a", 2));
        show(() -> Joiner.on(", ").skipNulls().join("a", null, 1) + Joiner.on('|').useForNull("?").join(Arrays.asList(1, null)) + Joiner.on("&").withKeyValueSeparator("=").join(ImmutableMap.of(1, 2, 3, 4)));
        show(() -> Splitter.on(',').split("a,, b,") + " " + Splitter.on(",").trimResults().omitEmptyStrings().limit(2).splitToList(",a,, b ,c ") + Splitter.fixedLength(2).split("abcde") + Splitter.onPattern("\\s+").split(" a  b"));
        show(() -> Splitter.on("&").withKeyValueSeparator("=").split("b=1&a=") + " " + Splitter.on("&").withKeyValueSeparator("=").split("b"));
        show(() -> Strings.padStart("7", 3, '0') + Strings.isNullOrEmpty("") + Strings.repeat("ab", 2) + Ints.tryParse("+1") + Ints.tryParse("-12"));
        show(() -> CaseFormat.LOWER_UNDERSCORE.to(CaseFormat.LOWER_CAMEL, "user_login_id") + CaseFormat.UPPER_CAMEL.to(CaseFormat.UPPER_UNDERSCORE, "UserID"));
        show(() -> { Preconditions.checkArgument(false, "%s of %s", 1, 2, 3); return 0; });
        show(() -> MoreObjects.toStringHelper(new Guava()).omitNullValues().add("a", 1.0).add("b", null).add("c", new int[] {1}).addValue('x'));
        show(() -> ComparisonChain.start().compare(1, 1).compare("a", "c").result());
        ListMultimap<Integer, Integer> listed = ArrayListMultimap.create();
        Multimap<Integer, Integer> unique = HashMultimap.create();
        for (int n = 0; n < 12; n++) {
            listed.put(n * 13 % 5 * 9, n % 2);
            unique.get(n % 4 * 11).add(n * 5 % 9);
        }
        show(() -> listed + " " + listed.size() + listed.get(1) + listed.remove(9, 0) + listed.values() + unique + unique.removeAll(0) + unique.entries());
        show(() -> Hashing.murmur3_128().hashUnencodedChars("a longer user id").asLong() + " " + Hashing.murmur3_128(-3).hashInt(7));
        BloomFilter<CharSequence> names = BloomFilter.create(Funnels.stringFunnel(Charsets.UTF_8), 20, 0.1);
        BloomFilter<Long> ids = BloomFilter.create(Funnels.longFunnel(), 20);
        StringBuilder seen = new StringBuilder();
        for (long id = 0; id < 60; id++) seen.append(names.put("visitor number é" + id * id) ? '.' : 'n').append(ids.put(-id) ? '.' : 'i');
        show(() -> seen + " " + ids.approximateElementCount());
        LoadingCache<String, Integer> lengths = CacheBuilder.newBuilder().maximumSize(100).expireAfterWrite(1, TimeUnit.HOURS).build(new CacheLoader<String, Integer>() {
            public Integer load(String key) { System.out.print("loads "); return key.length(); }
        });
        show(() -> lengths.get("ab") + lengths.getUnchecked("ab") + " " + lengths.getIfPresent("c") + lengths.size());
        List<Integer> copied = IteratorUtils.toList(numbers.iterator());
        show(() -> CollectionUtils.isNotEmpty(copied) + " " + CollectionUtils.union(copied, List.of(4, 4, 2)) + CollectionUtils.subtract(copied, List.of(4)) + CollectionUtils.intersection(copied, List.of(1, 33)));
    }
}
