import java.util.*;
import java.util.function.*;

public class ObjectModel {
    static int note(String what) { System.out.println(what); return what.length(); }

    static class Base {
        static int shared = note("Base static");
        static final int CONSTANT = 7;
        int x = note("Base field");
        { note("Base block"); }
        Base() { this(note("Base argument")); note("Base()"); }
        Base(int n) { describe(); if (n > 0) return; note("unreached"); }
        void describe() { note("Base describe"); }
        private String secret() { return "base secret"; }
        String reveal() { return secret(); }
        public String label() { return "inherited label"; }
    }

    interface Labelled { String label(); default String shout() { return label().toUpperCase(); } }
    interface Quiet extends Labelled { default String shout() { return "(" + Labelled.super.shout() + ")"; } }
    interface Counted { int COUNT = note("Counted static"); static int twice() { return 2 * COUNT; } }

    static class Derived extends Base implements Labelled, Quiet, Counted {
        static { note("Derived static"); }
        long x = note("Derived field");
        String late = "set";
        @Override void describe() { note("Derived describe " + late + " " + x); super.describe(); }
        String secret() { return "derived secret"; }
    }

    static class Broken { static int value = 1 / (Base.shared - Base.shared); }
    static class Ping { static int a = Pong.b + 1; }
    static class Pong { static int b = Ping.a + 10; }

    enum Operation implements IntBinaryOperator {
        ADD("+") { public int applyAsInt(int a, int b) { return a + b; } },
        TIMES("*") {
            public int applyAsInt(int a, int b) { return a * b; }
            @Override public String toString() { return super.toString().toLowerCase() + sign; }
        };
        static final Map<String, Operation> BY_SIGN = new TreeMap<>();
        static { for (Operation each : values()) BY_SIGN.put(each.sign, each); }
        final String sign;
        final String name = name() + ordinal();
        Operation(String sign) { this.sign = sign; }
    }

    record Point(int x, double y, char tag, long big, String name, boolean on) implements Comparable<Point> {
        Point { if (x < 0) throw new IllegalArgumentException("x"); name = name == null ? null : name.trim(); }
        Point(int x) { this(x, -0.0, 'p', 1L << 60, null, true); }
        public int compareTo(Point other) { return Integer.compare(other.x, x); }
    }

    int depth = 1;
    class Inner {
        int depth = 2;
        class Innermost extends Inner {
            String all() { return ObjectModel.this.depth + " " + Inner.this.depth + " " + depth++ + " " + depth; }
        }
    }

    Supplier<String> capturing(int a, String b) {
        class Local extends Base {
            Local() { super(a); }
            @Override void describe() { note("early " + a + b + depth); }
            class Member { String both() { return a + b; } }
            Local again() { return new Local(); }
        }
        class Sublocal extends Local {
            String mine() { Supplier<String> s = () -> new Object() { String get() { return b + depth; } }.get(); return s.get(); }
        }
        return () -> new Sublocal().mine() + new Local().again().new Member().both();
    }

    static class Recent<K, V> extends LinkedHashMap<K, V> {
        int size = 2;
        Recent() { super(16, 0.75f, true); }
        @Override protected boolean removeEldestEntry(Map.Entry<K, V> eldest) { return size() > size; }
        @Override public V put(K key, V value) { note("put " + key); return super.put(key, value); }
    }

    static class Countdown implements Iterable<Integer>, Cloneable {
        int next = 3;
        public Iterator<Integer> iterator() {
            return new Iterator<>() {
                int left = next;
                public boolean hasNext() { return left > 0; }
                public Integer next() { return left--; }
            };
        }
        @Override public Countdown clone() throws CloneNotSupportedException { return (Countdown) super.clone(); }
    }

    static class Coded extends RuntimeException {
        final String message = "own", stack = "field";
        Coded(Throwable cause) { super(cause); }
        @Override public String getMessage() { return message + stack + "/" + super.getMessage(); }
    }

    static class Given { final Supplier<String> given; Given(Supplier<String> given) { this.given = given; } }
    static class Early extends Given {
        Early(int k) { super(() -> "k" + new Object() { public String toString() { return "early" + k; } }); }
    }

    interface Defaulted { int FIRST = note("Defaulted static"); default void nothing() {} }
    static class Tagged implements Defaulted, Counted { static int tag = note("Tagged static"); }

    static int dive(int n) { return dive(n + 1) + 1; }
    static boolean same(Object a, Object b) { return a == b || (a != null && a.equals(b)); }

    public static void main(String[] args) throws Exception {
        note("constant " + Base.CONSTANT);
        Derived derived = new Derived();
        note(derived.x + " " + ((Base) derived).x + derived.reveal() + derived.secret() + derived.shout() + Counted.twice());
        for (int i = 0; i < 2; i++) {
            try { note("" + Broken.value); } catch (Error e) { note(e.getClass() + " " + e.getMessage()); }
        }
        note(Ping.a + " " + Pong.b);

        for (Operation each : Operation.values())
            note(each + " " + each.name + each.applyAsInt(3, 4) + each.getClass().getName() + each.getDeclaringClass().getSimpleName());
        note(Operation.BY_SIGN + " " + Operation.valueOf("ADD").compareTo(Operation.TIMES));
        try { Operation.valueOf("add"); } catch (IllegalArgumentException e) { note(e.getMessage()); }

        Point point = new Point(3);
        note(point + " " + point.hashCode() + point.equals(new Point(3)) + point.equals(null) + point.equals(new Point(3, 0.0, 'p', 1L << 60, null, true)));
        note(new TreeSet<>(List.of(point, new Point(5, 1, 'q', 2, " n ", false))).first().name());

        ObjectModel outer = new ObjectModel();
        note(outer.new Inner().new Innermost().all());
        note(outer.capturing(4, "b").get());

        List<Supplier<Integer>> later = new ArrayList<>();
        for (int i = 0; i < 3; i++) { int square = i * i; later.add(() -> square); }
        for (String word : List.of("ab", "cde")) later.add(word::length);
        later.forEach(each -> System.out.print(each.get() + ","));
        Function<Integer, Function<Integer, Integer>> adder = a -> b -> a + b;
        IntFunction<int[][]> grid = int[][]::new;
        note(" " + adder.apply(1).andThen(adder.apply(10)).apply(100) + grid.apply(2)[1]);

        Object marked = (Runnable & Cloneable) () -> {};
        note((marked instanceof Cloneable) + " " + new Early(3).given.get() + Tagged.tag);

        Recent<String, Integer> recent = new Recent<>();
        for (String key : "a b a c".split(" ")) recent.put(key, recent.size);
        note(recent.toString());
        Countdown countdown = new Countdown(), copy = countdown.clone();
        copy.next = 2;
        for (int n : countdown) System.out.print(n);
        copy.forEach(System.out::print);
        note(" " + new Coded(new Error("deep")));
        try { dive(0); } catch (StackOverflowError e) { note("" + e); }

        Object[] mixed = {"text", true, 1, 2L, 'c', new int[0][], new String[0], Operation.ADD, point};
        for (Object each : mixed) {
            String kinds = (each instanceof Comparable ? "C" : "") + (each instanceof Object[] ? "A" : "") + (each instanceof CharSequence s ? s.length() : "");
            note(each.getClass().getSimpleName() + " " + each.getClass().getName() + " " + kinds + same(each, "text"));
        }
        long[][][] cube = new long[2][3][];
        note(cube[1].length + " " + cube[1][2] + int.class + String[].class + Map.Entry.class + Inner.class.getCanonicalName());
    }
}
