import static java.lang.Math.*;
import static java.util.Map.entry;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.*;
import java.util.Map.Entry;
import java.util.function.*;

public class Scopes {
    static final int LIMIT = Limits.BASE * 2 + 'a';
    static final String LABEL = "n" + LIMIT + 1.0f + 'c' + (LIMIT > 1) + (char) 66 + 1e10;
    interface Limits { int BASE = 1 << 33; long BIG = BASE * -3_000_000_000L >>> 1; }
    sealed interface Shape permits Dot, Line {}
    record Dot() implements Shape {}
    record Line(int from, int... rest) implements Shape {
        Line { if (from < 0) from = -from; }
        Line(String text) { this(text.length(), 1, 2); }
    }
    enum Op implements IntBinaryOperator {
        ADD("+") { public int applyAsInt(int a, int b) { return a + b + offset(); } },
        MAX { public int applyAsInt(int a, int b) { return max(a, b); } };
        final String sign;
        Op(String... sign) { this.sign = String.join("", sign); }
        static int offset() { return values().length; }
    }
    interface Named { String name(); default String greet() { return "hi " + name(); } }
    interface Loud extends Named { default String greet() { return Named.super.greet().toUpperCase(); } }
    static class Base<T> {
        String id = "base";
        Base(Supplier<String> early) { log(early.get()); }
        public String name() { return id; }
        abstract class Part { abstract T get(); String owner() { return name(); } }
    }
    static class Derived extends Base<Integer> implements Named, Loud {
        String id = "derived";
        Derived(int n) { super(new Supplier<>() { public String get() { return "early " + n; } }); }
        class Own extends Part { Integer get() { return id.length() + Derived.super.name().length(); } }
        Supplier<String> viaSuper() { return super::name; }
    }

    int count = 5;
    private String who() { return "outer " + count; }
    class Child extends Scopes { Child() { count = 9; } String ask() { return who(); } }

    List<String> locals(int seed) {
        String prefix = "p" + seed;
        class Node {
            int depth;
            Node(int depth) { this.depth = depth; }
            class Leaf { String text() { return prefix + depth + count; } }
            Node deeper() { return new Node(depth + 1) { @Override public String toString() { return "anonymous" + seed; } }; }
        }
        class Sub extends Node { Sub() { super(seed); } }
        IntFunction<Node> make = Node::new;
        Supplier<Supplier<Node>> late = () -> new Supplier<Node>() { public Node get() { return new Sub(); } };
        return List.of(make.apply(1).new Leaf().text(), late.get().get().deeper().new Leaf().text(), "" + new Sub().deeper());
    }

    static void log(Object... values) { System.out.println(Arrays.toString(values)); }
    static Scopes noisy() { log("evaluated"); return null; }
    static int shared = 1;

    public static void main(String[] args) {
        log(LIMIT, LABEL, Limits.BIG, LABEL == "n" + 101 + "1.0ctrueB1.0E10", SECONDS.toMillis(round(PI)), -0.0, -(0), 5 % -3, (byte) 200, (int) 1e20);
        Shape shape = new Line("abc");
        if (!(shape instanceof Line line) || line.from() == 0) return;
        log(line.from(), line.rest().length, new Line(-4).from(), Op.ADD.applyAsInt(1, 2), Op.MAX.applyAsInt(1, 2), Op.ADD.sign, Op.MAX.getClass().getName());
        Derived derived = new Derived(3);
        log(derived.greet(), derived.id, ((Base<?>) derived).id, derived.new Own().get(), derived.new Own().owner(), derived.viaSuper().get());
        log(derived.new Part() { Integer get() { return owner().length(); } }.get(), new Scopes().new Child().ask(), new Scopes().locals(7));
        log(noisy().shared);
        noisy().shared += 2;
        Entry<String, int[]> pair = entry("k", new int[] {shared});
        pair.getValue()[0] <<= 2L;
        Character letter = 'a';
        letter++;
        Object text = "t";
        text += "u";
        short narrow = 1;
        narrow *= 40000.7;
        log(pair.getValue()[0], letter, text, narrow);

        List<Supplier<String>> later = new ArrayList<>();
        Iterator<Object> items = List.<Object>of("x", "y", 1).iterator();
        while (items.next() instanceof String item) later.add(() -> item);
        for (Supplier<String> each : later) log(each.get());
        class Wrapper {
            final String inner;
            Wrapper(String inner, int unused) { this.inner = inner; }
            Wrapper(Object given) { this(given instanceof String s ? s : "other", 0); }
        }
        log(new Wrapper("given").inner, new Wrapper(1).inner);
        StringBuilder grows = new StringBuilder("a");
        log("" + grows + grows.append("b"));
    }
}
