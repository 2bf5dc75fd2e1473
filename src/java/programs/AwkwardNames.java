import java.util.*;
import java.util.function.*;

// None of these names or texts may mean anything to JavaScript.
public class AwkwardNames {
    static class globalThis {
        int __proto__ = 1, constructor = 2, prototype = 3, toString = 4, hashCode = 5, then = 6, valueOf = 7, 名字 = 8;
        static int name = 9, length = 10, self = 11;
        int constructor() { return constructor; }
        int __proto__() { return __proto__; }
        static int eval(int arguments) { return arguments + name + length + self; }
        int toPlain(int function) { return function + prototype + toString + hashCode + then + valueOf + 名字; }
        @Override public String toString() { return "shown"; }
    }

    static class Sized { int size = 12, next = 13, get = 14; }

    static class Both extends Sized implements Iterator<Integer>, Supplier<Integer> {
        public boolean hasNext() { return size > 0; }
        public Integer next() { return next; }
        public Integer get() { return get; }
    }

    enum Keys { __proto__, constructor, undefined }

    record Pair(String __proto__, int constructor) {}

    public static void main(String[] args) {
        int undefined = 1, NaN = 2, self = 3, r0 = 4, v1 = 5, t0 = 6, rounds = 7, error = 8, let = 9, await = 10;
        IntSupplier sum = () -> undefined + NaN + self + r0 + v1 + t0 + rounds + error + let + await;
        globalThis window = new globalThis();
        System.out.println(sum.getAsInt() + " " + window + window.constructor() + window.__proto__() + window.toPlain(1) + globalThis.eval(1));
        Both both = new Both();
        System.out.println(both.hasNext() + " " + both.next() + both.get() + new Pair("p", 1));
        for (Keys key : Keys.values()) {
            switch (key) {
                case __proto__ -> System.out.println("first");
                default -> System.out.println(Keys.valueOf(key.name()).ordinal());
            }
        }
        function: for (String text : new String[] {"\");throw 1;//", "`${1}`", "\u2028\u2029\1 0\1", "*/\\", "</script>", "\ud800"}) {
            switch (text) {
                case "`${1}`": continue function;
                default: System.out.println(text.length() + " " + text.hashCode());
            }
        }
    }
}
