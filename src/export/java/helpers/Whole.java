/** For a number that is read from text, and kept in a long. */
public final class Whole {
    private Whole() {}

    public static long of(double value) {
        if (Math.rint(value) != value || !(Math.abs(value) < 0x1p63)) {
            throw new ArithmeticException(
                value + " does not fit a long. The run that this job was exported from had only whole numbers here."
                    + " Make it a double, or drop such records first.");
        }
        return (long) value;
    }

    public static Long orNull(Double value) {
        return value == null ? null : Long.valueOf(of(value));
    }
}
