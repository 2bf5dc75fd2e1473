import java.io.Serializable;

/** A variable that a lambda or an inner class can change. */
public final class Cell<T> implements Serializable {
    public T value;

    public Cell(T value) {
        this.value = value;
    }
}
