import java.io.Serializable;
import java.util.Collections;
import java.util.List;
import org.apache.flink.streaming.api.datastream.DataStream;

/** Flink has dropped split and select. This does the same with filters. */
public final class Split<T> {
    public interface Selector<T> extends Serializable {
        List<String> select(T value) throws Exception;
    }

    private final DataStream<T> stream;
    private final Selector<T> selector;

    public Split(DataStream<T> stream, Selector<T> selector) {
        this.stream = stream;
        this.selector = selector;
    }

    public DataStream<T> select(String... names) {
        Selector<T> namesOf = selector;
        List<String> wanted = List.of(names);
        return stream.filter(value -> !Collections.disjoint(namesOf.select(value), wanted)).name("select");
    }
}
