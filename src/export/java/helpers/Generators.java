import java.util.List;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.connector.datagen.source.DataGeneratorSource;

/** Stands in for a connector's source, such as Kafka's. */
public final class Generators {
    private Generators() {}

    public static <T> DataGeneratorSource<T> of(List<T> records, TypeInformation<T> type) {
        return new DataGeneratorSource<>(index -> records.get(index.intValue()), records.size(), type);
    }
}
