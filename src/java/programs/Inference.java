import java.io.Serializable;
import java.util.*;
import java.util.concurrent.Callable;
import java.util.function.*;
import java.util.stream.*;

public class Inference {
    record Sale(String shop, int units, double price) {}
    static class Box<T> {
        T value;
        Box() {}
        Box(T value) { this.value = value; }
        <R> Box<R> map(Function<? super T, ? extends R> f) { return new Box<>(f.apply(value)); }
        <R> Box<R> flatMap(Function<? super T, Box<R>> f) { return f.apply(value); }
        class View { T get() { return value; } }
        Box<Box<T>> wrap() { return new Box<Box<T>>(this); }
        @Override public String toString() { return "Box(" + value + ")"; }
    }
    static class Names extends Box<String> { int size(View view) { return view.get().length(); } }
    interface Builder<B extends Builder<B>> { B with(String part); }
    static class Parts implements Builder<Parts> {
        String text = "";
        public Parts with(String part) { text += part; return this; }
    }

    static String pick(Object o) { return "Object"; }
    static String pick(long n) { return "long"; }
    static String pick(Integer n) { return "Integer"; }
    static String pick(CharSequence s) { return "CharSequence"; }
    static String pick(int... n) { return "int..."; }
    static String pick(List<?> l) { return "List"; }
    static String run(Runnable r) { return "Runnable"; }
    static <T> String run(Callable<T> c) { return "Callable"; }
    static String measure(ToIntFunction<String> f) { return "int"; }
    static String measure(ToDoubleFunction<String> f) { return "double"; }
    static String measure(Function<String, Integer> f) { return "boxed"; }
    static void nothing() {}
    static int one() { return 1; }
    static <T> T same(T value) { return value; }
    static <T> T either(T a, T b) { return a; }
    static <T> List<T> none() { return new ArrayList<>(); }
    static <T extends Comparable<? super T>> T most(Collection<? extends T> all) { return Collections.max(all); }
    static <A, B, C> Function<A, C> chain(Function<A, B> f, Function<B, C> g) { return a -> g.apply(f.apply(a)); }
    static <A, B> B applyLater(Function<A, B> f, Supplier<A> s) { return f.apply(s.get()); }
    static <B extends Builder<B>> B twice(B b) { return b.with("a").with("b"); }
    static double total(Collection<? extends Number> all) { double sum = 0; for (var n : all) sum += n.doubleValue(); return sum; }
    static void show(Object... values) { System.out.println(Arrays.deepToString(values)); }

    @SuppressWarnings({"unchecked", "rawtypes"})
    public static void main(String[] args) throws Exception {
        byte small = 1;
        show(pick(1), pick(small), pick('c'), pick(1.0), pick("s"), pick(), pick(1, 2), pick(Integer.valueOf(1)), pick(Long.valueOf(1)));
        show(pick(same(1)), pick(same("s")), pick(new ArrayList<>()), pick(either(1, "s")), pick(args.length > 0 ? 1 : 2L), pick(args.length > 0 ? "s" : null));
        show(run(() -> nothing()), run(() -> one()), run(() -> { one(); }), run(() -> { return 1; }), run(Inference::nothing), run(Inference::one));
        show(run(() -> { try { one(); } finally { nothing(); } }), run(() -> { throw new IllegalStateException(); }), run(() -> { while (true) one(); }));
        show(measure((String s) -> s.length()), measure((String s) -> 0.5), measure((String s) -> Integer.valueOf(1)), measure(String::length));

        List<Sale> sales = List.of(new Sale("north", 3, 1.5), new Sale("south", 1, 4), new Sale("north", 2, 2.25));
        Map<String, List<Integer>> units = sales.stream().collect(Collectors.groupingBy(Sale::shop, TreeMap::new, Collectors.mapping(s -> s.units() * 2, Collectors.toList())));
        show(units, sales.stream().collect(Collectors.toMap(s -> s.shop(), s -> s.price(), (a, b) -> a + b, LinkedHashMap::new)).get("north") / 2);
        show(sales.stream().collect(Collectors.groupingBy(s -> s.shop().charAt(0), Collectors.counting())).entrySet().stream()
                .sorted(Map.Entry.<Character, Long>comparingByValue().reversed().thenComparing(Map.Entry::getKey))
                .map(e -> e.getKey() + e.getValue()).collect(Collectors.toList()));
        show(units.entrySet().stream().collect(Collectors.toMap(Map.Entry::getKey, e -> e.getValue().size())).get("north") / 2);
        show(sales.stream().sorted(Comparator.comparing(Sale::shop).thenComparing(s -> -s.price()).reversed()).map(Sale::units).toList());
        show(sales.stream().sorted(Comparator.comparing((Sale s) -> s.price(), Comparator.reverseOrder())).findFirst().map(s -> s.units() / 2).orElse(-1));
        show(sales.stream().collect(Collectors.collectingAndThen(Collectors.maxBy(Comparator.comparingInt(s -> s.units())), o -> o.get().shop())).length());
        show(sales.stream().flatMap(s -> Stream.of(s.units(), s.price())).map(n -> n.intValue()).reduce(0, Integer::sum));
        show(Stream.of("b", "a").map(String::toUpperCase).sorted().toArray(String[]::new), Stream.of("12").map(Integer::parseInt).map(Object::toString).toList());
        show(sales.stream().map(Sale::shop).collect(ArrayList::new, ArrayList::add, ArrayList::addAll).size(), IntStream.range(0, 3).mapToObj(Box::new).map(b -> b.value * 2).toList());

        show(new Box<>("abc").map(s -> s.length()).map(n -> n / 2).flatMap(n -> new Box<>(n + 0.5f)).value * 2);
        show(new Box<>(1).flatMap(n -> new Box<>("x").map(s -> Arrays.asList(s + n))).value.get(0).length(), new Box<>('a').wrap().value.value + 1);
        Box<Number> wide = new Box<>(1).map(n -> n > 0 ? same(n) : Double.valueOf(0.5));
        Box<List<String>> empty = new Box<>(1).map(n -> n > 0 ? none() : new LinkedList<>());
        Names names = new Names();
        names.value = "four";
        show(wide, empty, names.size(names.new View()), twice(new Parts()).text, most(Set.of(3, 9)) / 2, total(List.of(1, 2.5, 3L)));
        show(chain((String s) -> s.length(), n -> n / 2.0).apply("abc"), applyLater(s -> s.length(), () -> "later") / 2);
        long widened = same(7);
        Function<Integer, Function<Integer, Integer>> minus = a -> b -> a - b;
        Supplier<Supplier<List<Long>>> nested = () -> ArrayList::new;
        Supplier<Byte> narrowed = () -> 5;
        Comparator<String> byLength = (Comparator<String> & Serializable) (a, b) -> a.length() - b.length();
        show(widened / 2, minus.apply(5).apply(3), nested.get().get(), narrowed.get(), byLength.compare("a", "bcd"), byLength instanceof Serializable);

        List raw = new ArrayList<>(List.of("r"));
        List<String> cooked = new ArrayList<String>(raw);
        List<? super Integer> sink = new ArrayList<Number>();
        sink.add(1);
        Map<String, ? extends List<? extends Number>> wild = units;
        var anonymous = new Box<>("v") { int extra = value.length(); };
        show(pick(raw.get(0)), pick(cooked.get(0)), pick(sink.get(0)), wild.get("south").get(0).doubleValue(), anonymous.extra);
        int zero = args.length;
        show(zero == 0 ? 'a' : 0, zero == 0 ? 'a' : zero, zero == 0 ? Integer.valueOf(1) : Double.valueOf(2), zero == 0 ? 1 : "s", zero == 0 ? small : 200);
        var mixed = switch (zero) { case 0 -> 1; case 1 -> 2L; default -> 3.5f; };
        Object kept = switch (zero) { case 0 -> 1; default -> 3.5f; };
        show(mixed, kept, either(new ArrayList<String>(), new HashSet<String>()).isEmpty());
    }
}
