/** One of JavaScript's errors that has a name of its own. A plain Error is an IllegalArgumentException. */
public final class JsError extends IllegalArgumentException {
    private final String name;

    public JsError(String name, String message) {
        super(message);
        this.name = name;
    }

    public static String nameOf(IllegalArgumentException error) {
        return error instanceof JsError named ? named.name : "Error";
    }

    public static String text(IllegalArgumentException error) {
        return error.getMessage().isEmpty() ? nameOf(error) : nameOf(error) + ": " + error.getMessage();
    }
}
