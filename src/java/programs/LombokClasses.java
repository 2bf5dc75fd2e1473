import java.util.*;
import lombok.*;
import lombok.experimental.Accessors;
import lombok.experimental.FieldDefaults;
import lombok.experimental.NonFinal;
import lombok.experimental.UtilityClass;

public class LombokClasses {
  @Data @NoArgsConstructor @AllArgsConstructor
  public static class Every {
    static int shared;
    String text; Long boxed; long big; int[] counts; double real; Boolean maybe; float small; boolean isOpen;
    char letter = '?'; String[][] grid; transient int scratch; byte tiny; List<String> tags; boolean ready; String aName;
  }

  @Data static class Required { final String id; @NonNull String name; final int fixed = 3; int free; }

  @Data @AllArgsConstructor
  static class Own {
    String name; int age;
    public String getName() { return name.toUpperCase(); }
    public void setAGE(int age) { this.age = -age; }
  }

  @Data @EqualsAndHashCode(callSuper = true) @ToString(callSuper = true)
  static class Child extends Own { long extra; Child(String name) { super(name, 1); } }

  @Value @With static class Point<T> { T x; int y; String label; @NonFinal int z; }
  @Value(staticConstructor = "of") static class Pair<A, B extends Comparable<B>> { A a; B b; }

  @Data @Builder(toBuilder = true) @NoArgsConstructor @AllArgsConstructor
  static class Order {
    @NonNull String id; @Builder.Default int count = 1 + 1; @Builder.Default int[] parts = {4, 5}; Double price;
    Order(String id) { this.id = id; }
  }

  @Builder(setterPrefix = "with", builderMethodName = "start", buildMethodName = "end") @ToString
  static class Box<T> {
    T item; final String fixed = "f";
    static class BoxBuilder<T> { BoxBuilder<T> empty() { item = null; return this; } }
  }

  @ToString static class Sum { int total; @Builder Sum(int a, int b) { total = a + b; } }
  @Builder(builderMethodName = "greeting") static String greet(String who, int times) { return who.repeat(times); }
  @Builder @With record Click(String user, long time) {}

  @Data @Accessors(chain = true) static class Chained { int a; @Accessors(fluent = true) String b; }
  @Data @Accessors(prefix = {"m", "_"}) @AllArgsConstructor static class Prefixed { int mSize; String _name; }

  @AllArgsConstructor @ToString(includeFieldNames = false, exclude = "b") @EqualsAndHashCode(of = {"c", "a"})
  static class Some { String a; int b; Integer c; }

  @AllArgsConstructor @ToString(onlyExplicitlyIncluded = true) @EqualsAndHashCode
  static class Marked {
    @ToString.Include(name = "first") @EqualsAndHashCode.Exclude int a;
    @ToString.Include(rank = 1) String b;
    @Getter(AccessLevel.PRIVATE) @Setter int c;
    @ToString.Include @EqualsAndHashCode.Include long twice() { return 2L * a; }
  }

  @Getter @ToString @RequiredArgsConstructor enum Level { LOW(1), HIGH(9); final int weight; }
  @ToString enum Bare { ONE }
  @NoArgsConstructor(force = true) @ToString @FieldDefaults(makeFinal = true) static class Forced { int a; String b; boolean c; }
  @UtilityClass class Tools { int calls; int next() { return ++calls; } }
  @EqualsAndHashCode @ToString static class Empty {}

  @SneakyThrows static void fail() { throw new java.io.IOException("sneaked"); }
  static int length(@NonNull String text) { return text.length(); }
  static void show(Object value) { System.out.println(value + " #" + value.hashCode()); }
  static void attempt(Runnable action) {
    try { action.run(); } catch (Exception e) { System.out.println(e); }
  }

  public static void main(String[] args) throws Exception {
    show(new Every());
    val every = new Every("t", -5L, 1L << 40, new int[] {1, 2}, -0.5, true, 1.5f, true, 'x', new String[][] {{"a"}, null},
        7, (byte) -3, List.of("p"), false, "n");
    show(every);
    every.setOpen(false);
    every.setAName("m");
    System.out.println(every.isOpen() + " " + every.getMaybe() + " " + every.isReady() + " " + every.getAName());
    Every left = new Every(), right = new Every();
    left.setScratch(1); left.setReal(Double.NaN); right.setReal(Double.NaN);
    left.setCounts(new int[] {1}); right.setCounts(new int[] {1});
    System.out.println(left.equals(right) + " " + left.equals(every) + " " + left.equals(null) + " " + left.equals("x"));

    show(new Required("a", "b"));
    attempt(() -> new Required("a", null));
    attempt(() -> new Required("a", "b").setName(null));
    show(new Own("ann", 3));
    show(new Child("ann"));
    System.out.println(new Own("ann", 1).equals(new Child("ann")) + " " + new Own("ann", 1).equals(new Own("ANN", 1)));

    Point<String> point = new Point<>("x", 1, "l", 2);
    show(point.withY(5).withLabel("m").withX(null));
    System.out.println(point.withY(1) == point);
    show(Pair.of(1, "b"));

    Order order = Order.builder().id("o").price(2.5).build();
    show(order);
    show(order.toBuilder().count(0).build());
    System.out.println(new Order() + " " + new Order("own") + " " + Order.builder().count(7));
    attempt(() -> Order.builder().build());
    System.out.println(Box.<String>start().withItem("i").end() + " " + Box.start().withItem(1).empty());
    System.out.println(Sum.builder().a(1).b(2).build() + " " + greeting().who("hi").times(2).build());
    System.out.println(Click.builder().user("u").build().withTime(4));

    show(new Chained().setA(1).b("b"));
    Prefixed prefixed = new Prefixed(1, "n");
    prefixed.setSize(prefixed.getName().length() + 1);
    show(prefixed);
    show(new Some("a", 1, 2));
    show(new Marked(1, "b", 3));
    show(new Empty());
    System.out.println(Level.HIGH + " " + Level.LOW.getWeight() + " " + Bare.ONE + " " + new Forced() + " " + Tools.next());

    @Data class Local { int n; }
    show(new Local());
    for (val each : List.of(1, 2)) System.out.println(each + 1);
    attempt(LombokClasses::fail);
    attempt(() -> length(null));
    @Cleanup AutoCloseable resource = () -> System.out.println("closed");
    System.out.println("open");
  }
}
