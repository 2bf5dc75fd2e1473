package {{packageName}};

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.connector.file.src.FileSource;
import org.apache.flink.connector.file.src.reader.SimpleStreamFormat;
import org.apache.flink.connector.file.src.reader.TextLineInputFormat;
import org.apache.flink.core.fs.FSDataInputStream;
import org.apache.flink.core.fs.Path;
import org.apache.flink.formats.csv.CsvReaderFormat;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.core.JsonParser;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.core.util.JsonParserDelegate;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.DeserializationFeature;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.JsonMappingException;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.ObjectMapper;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.dataformat.csv.CsvMapper;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.dataformat.csv.CsvParser;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.dataformat.csv.CsvSchema;

/** Sources for UTF-8 files. Fields that a record's class lacks are skipped. */
public final class Sources {
    private Sources() {}

    /** A record for each row under the header. An empty cell is null, unless it is quoted. */
    public static <T> FileSource<T> csv(Path file, Class<T> type) {
        CsvReaderFormat<T> format =
                CsvReaderFormat.forSchema(
                        Sources::csvMapper, mapper -> CsvSchema.emptySchema().withHeader(), TypeInformation.of(type));
        return FileSource.forRecordStreamFormat(format, file).build();
    }

    /** A record for each line of JSON. */
    public static <T> FileSource<T> json(Path file, Class<T> type) {
        return FileSource.forRecordStreamFormat(new JsonLines<>(type), file).build();
    }

    public static FileSource<String> lines(Path file) {
        return FileSource.forRecordStreamFormat(new TextLineInputFormat(), file).build();
    }

    private static CsvMapper csvMapper() {
        return CsvMapper.builder()
                .enable(CsvParser.Feature.EMPTY_UNQUOTED_STRING_AS_NULL)
                .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                .build();
    }

    /** Jackson would cut 0.25 to 0 for a field that is a long. */
    private static final class WholeNumbers extends JsonParserDelegate {
        WholeNumbers(JsonParser parser) {
            super(parser);
        }

        @Override
        public long getValueAsLong() throws IOException {
            try {
                return getDecimalValue().longValueExact();
            } catch (ArithmeticException failure) {
                throw JsonMappingException.from(this, getText() + " does not fit a long. Make its field a double.");
            }
        }

        @Override
        public int getValueAsInt() throws IOException {
            return Math.toIntExact(getValueAsLong());
        }
    }

    private static final class JsonLines<T> extends SimpleStreamFormat<T> {
        private static final ObjectMapper MAPPER =
                new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

        private final Class<T> type;

        JsonLines(Class<T> type) {
            this.type = type;
        }

        @Override
        public Reader<T> createReader(Configuration config, FSDataInputStream stream) {
            BufferedReader lines = new BufferedReader(new InputStreamReader(stream, StandardCharsets.UTF_8));
            return new Reader<>() {
                @Override
                public T read() throws IOException {
                    String line;
                    do {
                        line = lines.readLine();
                        if (line == null) return null;
                    } while (line.isBlank());
                    T record = MAPPER.readValue(new WholeNumbers(MAPPER.createParser(line)), type);
                    // Flink would take it for the end of the file.
                    if (record == null) throw new IOException("A record cannot be null.");
                    return record;
                }

                @Override
                public void close() throws IOException {
                    lines.close();
                }
            };
        }

        @Override
        public TypeInformation<T> getProducedType() {
            return TypeInformation.of(type);
        }
    }
}
