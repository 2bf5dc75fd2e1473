import java.io.Serializable;

/** Functions that are passed as values. Unlike Java's own, they can be sent to a cluster. */
public final class Functions {
    public interface Of0<R> extends Serializable {
        R apply();
    }

    public interface Of1<A, R> extends Serializable {
        R apply(A first);
    }

    public interface Of2<A, B, R> extends Serializable {
        R apply(A first, B second);
    }

    private Functions() {}
}
