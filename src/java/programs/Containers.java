import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.concurrent.locks.*;
import java.util.function.*;
import java.util.stream.*;

public class Containers {
    enum Day { MON, TUE, WED, THU }

    record Sale(String shop, int count, double price) {}

    static class Countdown implements Iterable<Integer> {
        public Iterator<Integer> iterator() {
            return new Iterator<>() {
                int left = 3;
                public boolean hasNext() { return left > 0; }
                public Integer next() { return left--; }
            };
        }
    }

    static void show(Callable<Object> step) {
        try {
            System.out.println(step.call());
        } catch (Exception e) {
            System.out.println(e instanceof NullPointerException ? "NPE" : e);
        }
    }

    static void lists() {
        show(() -> Arrays.asList(1, 2).get(2));
        show(() -> Arrays.asList(1, 2).add(3));
        show(() -> Arrays.asList(1, 2).remove((Object) 1));
        show(() -> List.of(1, 2).get(2));
        show(() -> List.of(1, 2, 3).get(3));
        show(() -> List.of(1).contains(null));
        show(() -> List.of(1).removeIf(v -> false));
        show(() -> Set.of(1, 1));
        show(() -> Map.of("a", 1, "a", 2));
        show(() -> Collections.emptyList().get(0));
        show(() -> Collections.singletonList(1).get(1));
        show(() -> Collections.unmodifiableMap(new HashMap<>(Map.of(1, 2))).entrySet().iterator().next().setValue(3));
        show(() -> { String[] a = {"b", "a"}; Collections.sort(Arrays.asList(a)); return Arrays.toString(a); });
        show(() -> { List<Object> l = new ArrayList<>(); l.add(l); l.add(null); return l; });
        show(() -> { List<Integer> l = new ArrayList<>(List.of(1, 2, 3)); l.forEach(v -> { if (v == 2) l.remove(v); }); return l; });
        show(() -> { List<Integer> l = new CopyOnWriteArrayList<>(List.of(1, 2)); for (int v : l) l.add(v); return l; });
        show(() -> { Stack<Integer> s = new Stack<>(); s.push(1); s.push(2); return s.pop() + " " + s.search(1) + s + s.pop() + s.pop(); });
        show(() -> { Deque<Integer> d = new ArrayDeque<>(List.of(1, 2)); d.push(0); d.addLast(3); return "" + d + d.descendingIterator().next() + d.pollLast() + d.getLast(); });
        show(() -> { LinkedList<String> l = new LinkedList<>(); l.addFirst("a"); l.offerLast("b"); return l.removeLast() + l.getFirst() + l.pop() + l.getLast(); });
        show(() -> Arrays.toString(List.of("a", "b").toArray(new String[3])) + List.of("a").toArray(String[]::new).length);
        show(() -> new ArrayList<>(List.of(1, 2)).equals(new LinkedList<>(List.of(1, 2))) + " " + Collections.nCopies(2, "x") + Collections.frequency(List.of(1, 1), 1));
        show(() -> new AbstractList<Integer>() { public Integer get(int i) { return i * i; } public int size() { return 4; } }.subList(1, 3));
        show(() -> { List<Integer> l = new ArrayList<>(); new Countdown().forEach(l::add); new Countdown().iterator().remove(); return l; });
    }

    static void maps() {
        Map<String, Integer> recent = new LinkedHashMap<>(16, 0.75f, true) {
            @Override
            protected boolean removeEldestEntry(Map.Entry<String, Integer> eldest) { return size() > 2; }
        };
        for (String key : "a b a c d c".split(" ")) recent.merge(key, 1, Integer::sum);
        show(() -> recent);
        show(() -> new HashMap<String, Integer>() {{ put("x", 1); put(null, null); }});
        show(() -> { Map<Integer, Integer> m = new HashMap<>(Map.of(1, 1, 2, 2)); for (int k : m.keySet()) m.remove(k); return m; });
        show(() -> { Map<Integer, Integer> m = new HashMap<>(); return m.computeIfAbsent(1, k -> m.computeIfAbsent(2, j -> 3)); });
        show(() -> { Map<Integer, Integer> m = new ConcurrentHashMap<>(Map.of(1, 1, 2, 2)); for (int k : m.keySet()) m.remove(k); return m + " " + m.put(1, null); });
        show(() -> new TreeSet<Object>().add(new Object()));
        show(() -> new TreeMap<String, Integer>().put(null, 1));
        show(() -> { TreeSet<String> s = new TreeSet<>(String.CASE_INSENSITIVE_ORDER); Collections.addAll(s, "b", "A", "B", "c"); return s + s.first() + s.headSet("C") + s.descendingSet() + new TreeSet<>(s).contains("a") + s.pollLast(); });
        show(() -> { Map<Day, Integer> m = new EnumMap<>(Day.class); m.put(Day.THU, 1); m.put(Day.MON, 2); return m + " " + EnumSet.complementOf(EnumSet.of(Day.TUE)) + EnumSet.range(Day.TUE, Day.WED); });
        Properties settings = new Properties();
        for (String key : "bootstrap.servers group.id auto.offset.reset key.deserializer value.deserializer acks".split(" ")) settings.setProperty(key, "v");
        settings.put("retries", 3);
        show(() -> settings + " " + settings.getProperty("retries", "none") + settings.stringPropertyNames() + Collections.list(new Properties(settings).propertyNames()));
        show(() -> Map.entry("k", 1).equals(new AbstractMap.SimpleEntry<>("k", 1)) + " " + Map.of("k", 1).hashCode());
        show(() -> { BitSet b = new BitSet(); b.set(3); b.set(70, 73); b.flip(71); return b + " " + b.cardinality() + " " + b.length() + " " + b.size() + " " + b.nextSetBit(4) + b.nextClearBit(70) + b.previousSetBit(500) + b.nextSetBit(73) + " " + b.hashCode(); });
    }

    static void arrays() {
        show(() -> { double[] a = {0.0, Double.NaN, -0.0, 1e21}; Arrays.sort(a); return Arrays.toString(a) + Arrays.hashCode(a) + Arrays.binarySearch(a, 5); });
        show(() -> Arrays.deepToString(new Object[] {new int[][] {{1}, {2}}, new char[] {'a'}, new float[] {0.1f}, null}));
        show(() -> Arrays.toString(Arrays.copyOfRange(new long[] {1, Long.MIN_VALUE}, 1, 3)) + Arrays.equals(new int[] {1}, new int[] {1}) + Arrays.compare(new int[] {1}, new int[] {1, 2}));
        show(() -> { Arrays.fill(new int[2], 1, 3, 0); return 0; });
        show(() -> Objects.hash("a", 1, 2L, 0.5, null, true, 'c') + Objects.toString(null, "-") + Objects.requireNonNullElse(null, 4));
        show(() -> Optional.of("a").map(s -> (String) null).or(() -> Optional.of("b")).filter(s -> !s.isEmpty()) + " " + Optional.empty().get());
        show(() -> OptionalDouble.of(1) + " " + OptionalLong.empty().orElseGet(() -> 2) + Optional.of(1).equals(Optional.of(1)));
        Function<Integer, Integer> twice = v -> v * 2;
        show(() -> twice.andThen(twice.compose((Integer v) -> v + 1)).apply(1) + " " + Predicate.<String>not(String::isEmpty).and(s -> s.length() < 2).test("ab"));
    }

    static void streams() {
        List<Sale> sales = List.of(new Sale("b", 2, 0.1), new Sale("a", 2, 0.2), new Sale("b", 5, 0.3), new Sale("c", 1, 0.3));
        show(() -> sales.stream().sorted(Comparator.comparingDouble(Sale::price).reversed().thenComparing(Sale::shop, Comparator.reverseOrder())).map(Sale::count).toList());
        show(() -> sales.stream().collect(Collectors.groupingBy(Sale::shop, TreeMap::new, Collectors.summingDouble(Sale::price))));
        show(() -> sales.stream().collect(Collectors.toMap(Sale::shop, Sale::count)));
        show(() -> sales.stream().collect(Collectors.toMap(Sale::shop, Sale::count, Math::max, LinkedHashMap::new)));
        show(() -> sales.stream().collect(Collectors.teeing(Collectors.counting(), Collectors.mapping(Sale::shop, Collectors.toCollection(TreeSet::new)), (n, s) -> n + "" + s)));
        show(() -> sales.stream().collect(Collectors.collectingAndThen(Collectors.filtering(s -> s.count() > 1, Collectors.toList()), List::size)));
        show(() -> sales.stream().collect(Collector.of(StringBuilder::new, (b, s) -> b.append(s.shop()), StringBuilder::append, StringBuilder::toString)));
        show(() -> DoubleStream.of(0.1, 0.2, 0.3).sum() + " " + DoubleStream.empty().summaryStatistics() + IntStream.of(Integer.MAX_VALUE, 1).sum());
        show(() -> IntStream.rangeClosed(1, 4).mapToObj(Integer::toString).collect(Collectors.joining(",", "<", ">")) + LongStream.iterate(1, v -> v * 1000).limit(8).boxed().toList());
        show(() -> Stream.concat(Stream.of(1), Stream.iterate(2, v -> v < 5, v -> v + 1)).flatMapToInt(v -> IntStream.range(0, v)).asDoubleStream().max());
        show(() -> { Stream<Integer> once = Stream.of(1); once.count(); return once.count(); });
        show(() -> StreamSupport.stream(new Countdown().spliterator(), false).peek(System.out::print).count() + " " + Arrays.toString(Stream.of("x").toArray(String[]::new)));
    }

    static void threads() throws Exception {
        AtomicInteger count = new AtomicInteger(Integer.MAX_VALUE);
        LongAdder adder = new LongAdder();
        adder.add(5);
        show(() -> count.incrementAndGet() + " " + count.getAndUpdate(v -> 3) + count.compareAndSet(3, 4) + count + adder + new AtomicReference<>("a").accumulateAndGet("b", String::concat));
        ExecutorService pool = Executors.newFixedThreadPool(2);
        show(() -> pool.submit(() -> 1 / (count.get() - 4)).get());
        show(() -> CompletableFuture.supplyAsync(() -> 2, pool).thenApply(v -> v + 1).thenCombine(CompletableFuture.completedFuture("x"), (v, s) -> s + v).thenCompose(CompletableFuture::completedFuture).get());
        CompletableFuture<Integer> failing = CompletableFuture.supplyAsync(() -> Integer.parseInt("x"));
        show(failing::join);
        show(failing::get);
        show(() -> failing.thenApply(v -> 1).handle((v, e) -> v + " " + e.getClass().getSimpleName()).join());
        CompletableFuture<String> later = new CompletableFuture<>();
        later.thenAccept(s -> System.out.print(s + 1));
        later.thenAccept(s -> System.out.print(s + 2));
        show(() -> later.getNow("not yet") + later.complete("v") + CompletableFuture.allOf(later).isDone());
        pool.shutdown();
        Lock lock = new ReentrantLock();
        show(() -> { lock.lock(); lock.unlock(); lock.unlock(); return 0; });
    }

    public static void main(String[] args) throws Exception {
        lists();
        maps();
        arrays();
        streams();
        threads();
    }
}
