import java.util.*;

public class RuntimeErrors {
    static int[] numbers;
    static RuntimeErrors none;
    static Light light;
    static List<String> list;
    static Throwable problem;
    static Long boxed;
    RuntimeErrors next;
    String name;

    enum Light { RED }

    static String missing(int a, String[] b) { return null; }
    static int noted(int value) { System.out.print(value + " "); return value; }
    void take(int value) {}

    interface Attempt { void run() throws Throwable; }

    static void attempt(Attempt attempt) {
        try {
            attempt.run();
        } catch (Throwable e) {
            System.out.println(e);
        }
    }

    @SuppressWarnings("unchecked")
    public static void main(String[] args) {
        attempt(() -> numbers[noted(1)] = noted(2));
        attempt(() -> noted(numbers[noted(3)]));
        attempt(() -> noted(numbers.length));
        attempt(() -> none.take(noted(4)));
        attempt(() -> none.name = "" + noted(5));
        attempt(() -> none.hashCode());
        attempt(() -> new RuntimeErrors().next.name.length());
        attempt(() -> missing(1, null).length());
        attempt(() -> { long value = new HashMap<String, Long>().get("a"); });
        attempt(() -> boxed++);
        attempt(() -> { switch (light) { default: } });
        attempt(() -> { for (String each : list) noted(0); });
        attempt(() -> list.toString());
        attempt(() -> { throw problem; });
        attempt(() -> Arrays.asList(new RuntimeErrors()).get(0).next.name = "");
        attempt(() -> { Runnable bound = none::toString; });
        attempt(() -> { Object[] texts = new String[1]; texts[0] = "fits"; texts[0] = 1; });
        attempt(() -> { int[] two = new int[2]; two[noted(2)] = noted(6); });
        attempt(() -> { int[][] grid = new int[0][noted(-1)]; });
        attempt(() -> { String[] texts = (String[]) (Object) new int[0]; });
        attempt(() -> { String text = (String) (Object) new int[0]; });
        attempt(() -> { Light red = (Light) (Object) "RED"; });
        attempt(() -> { List<String> texts = (List<String>) (List<?>) List.of(1); String first = texts.get(0); });
        attempt(() -> noted((int) (5L % noted(0))));
        attempt(() -> System.out.println(new Exception().getStackTrace()[0].getLineNumber()));
    }
}
