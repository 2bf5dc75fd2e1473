import java.util.*;
import lombok.*;
import lombok.experimental.*;

/** Builders that inherit or gather items, lazy getters, and the smaller annotations. */
public class LombokBuilders {
    public static void main(String[] args) throws Exception {
        build();
    }

    static void build() throws Exception {
        show(Kid.builder().id(1).tag("a").tag("b").name("n").build(), Kid.builder().id(2).toString());
        show(Kid.builder().id(1).tags(List.of("x")).clearTags().build().toBuilder().name("m").build());
        show(Kid.builder().build().equals(Kid.builder().build()), new Kid());
        show(Grand.<Integer>builder().extra(5).id(3).build().getExtra() + 1);
        show(Bag.builder().entry("z", 1).entry("a", 2).child(3).child(3).child(1).box(2L).box(1L).one("o").build());
        show(Bag.builder().build());
        show(Bag.builder().entries(Map.of("k", 1)).children(List.of(1)).build().toBuilder().child(9).build());
        show(Bag.builder().entry("a", 1).child(2));
        attempt(() -> show(Bag.builder().one("a").build().getStuff().add("x")));
        attempt(() -> show(Bag.builder().children(null)));
        show(Lazy.Fields.count, new Lazy().getBig(), Lazy.calls, new Oops("m", new Error()).getMessage());
        show(new Oops(new Error("e")).getMessage(), new Oops().getCause());
    }

    @Data @SuperBuilder(toBuilder = true) @NoArgsConstructor
    static abstract class Base {
        private long id;
        @Singular private List<String> tags;
        @Builder.Default private int level = 3;
    }

    @Data @SuperBuilder(toBuilder = true) @NoArgsConstructor @ToString(callSuper = true) @EqualsAndHashCode(callSuper = true)
    static class Kid extends Base {
        private String name;
    }

    @Getter @SuperBuilder(toBuilder = true)
    static class Grand<T> extends Base {
        private final T extra;
    }

    @Value @Builder(toBuilder = true)
    static class Bag {
        @Singular Map<String, Integer> entries;
        @Singular Set<Integer> children;
        @Singular List<Long> boxes;
        @Singular("one") Collection<String> stuff;
    }

    @FieldNameConstants
    static class Lazy {
        static int calls;
        int count;
        @Getter(lazy = true) private final int big = ++calls * 7;
    }

    @StandardException
    static class Oops extends RuntimeException {}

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
