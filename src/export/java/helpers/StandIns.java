import java.io.IOException;
import java.util.Map;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.connector.sink2.Sink;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.connector.file.src.FileSource;
import org.apache.flink.connector.file.src.reader.SimpleStreamFormat;
import org.apache.flink.connector.file.src.reader.TextLineInputFormat;
import org.apache.flink.core.fs.FSDataInputStream;
import org.apache.flink.core.fs.Path;
import org.apache.flink.streaming.api.functions.sink.PrintSink;
import org.apache.flink.types.Row;

/** For systems whose connector for Flink 2.2 the export does not know. These reach no other system. */
public final class StandIns {
    private StandIns() {}

    public static <T> Sink<T> printInPlaceOf(String system) {
        return new PrintSink<>("Not written to " + system);
    }

    /** The rows that the playground read. */
    public static FileSource<Row> capturedRows(Path capture, TypeInformation<Row> type) {
        return FileSource.forRecordStreamFormat(new CaptureFormat(type), capture).build();
    }

    private static final class CaptureFormat extends SimpleStreamFormat<Row> {
        private final TypeInformation<Row> rowType;

        CaptureFormat(TypeInformation<Row> rowType) {
            this.rowType = rowType;
        }

        @Override
        public TypeInformation<Row> getProducedType() {
            return rowType;
        }

        @Override
        public Reader<Row> createReader(Configuration config, FSDataInputStream stream) throws IOException {
            Reader<String> lines = new TextLineInputFormat().createReader(config, stream);
            // The header.
            lines.read();
            return new Reader<>() {
                @Override
                public void close() throws IOException {
                    lines.close();
                }

                @Override
                public Row read() throws IOException {
                    for (String line = lines.read(); line != null; line = lines.read()) {
                        if (!line.isBlank()) {
                            Object cells = ((Map<?, ?>) RowReader.parse(line)).get("row");
                            return (Row) RowReader.cell(rowType, cells, RowReader.CAPTURED);
                        }
                    }
                    return null;
                }
            };
        }
    }
}
