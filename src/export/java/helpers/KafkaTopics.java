import java.io.IOException;
import java.io.Serializable;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Collectors;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.connector.sink2.Sink;
import org.apache.flink.api.connector.source.Source;
import org.apache.flink.api.java.functions.KeySelector;
import org.apache.flink.connector.base.DeliveryGuarantee;
import org.apache.flink.connector.kafka.sink.KafkaSink;
import org.apache.flink.connector.kafka.source.KafkaSource;
import org.apache.flink.connector.kafka.source.KafkaSourceBuilder;
import org.apache.flink.connector.kafka.source.enumerator.initializer.OffsetsInitializer;
import org.apache.flink.connector.kafka.source.reader.deserializer.KafkaRecordDeserializationSchema;
import org.apache.flink.types.Row;
import org.apache.flink.util.Collector;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.OffsetResetStrategy;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;

/** Flink's Kafka connector, set up to read and write as the playground does. */
public final class KafkaTopics {
    public enum Format { JSON, TEXT }

    public static final OffsetsInitializer NO_END = null;

    private KafkaTopics() {}

    /** It commits no offsets. The range leaves out its end. */
    public static Source<Row, ?, ?> source(
            String variable, String topic, OffsetsInitializer from, OffsetsInitializer to, Format format, RowReader rows) {
        return Connections.source(rows.type, () -> {
            KafkaSourceBuilder<Row> builder = KafkaSource.<Row>builder()
                .setProperties(settings(variable))
                .setProperty("commit.offsets.on.checkpoint", "false")
                .setProperty("allow.auto.create.topics", "false")
                .setTopics(topic)
                .setStartingOffsets(from)
                .setDeserializer(new Messages(format, rows));
            return (to == NO_END ? builder : builder.setBounded(to)).build();
        });
    }

    /** At least once. A message has its record's timestamp. */
    public static <T> Sink<T> sink(String variable, String topic, KeySelector<T, ?> key, KeySelector<T, ?> value) {
        return Connections.sink(() -> KafkaSink.<T>builder()
            .setKafkaProducerConfig(settings(variable))
            .setDeliveryGuarantee(DeliveryGuarantee.AT_LEAST_ONCE)
            .setRecordSerializer((record, context, time) -> {
                // These stand for no timestamp, and for the end of a global window.
                boolean hasTime = time != null && time != Long.MIN_VALUE && time != Long.MAX_VALUE;
                return new ProducerRecord<>(topic, null, hasTime ? time : null, bytes(key, record), bytes(value, record));
            })
            .build());
    }

    public static OffsetsInitializer earliest() {
        return OffsetsInitializer.earliest();
    }

    public static OffsetsInitializer latest() {
        return OffsetsInitializer.latest();
    }

    public static OffsetsInitializer time(long millis) {
        return OffsetsInitializer.timestamp(millis);
    }

    public static OffsetsInitializer last(long count) {
        return new Clamped((partition, end) -> end - count);
    }

    public static OffsetsInitializer offset(long offset) {
        return new Clamped((partition, end) -> offset);
    }

    public static OffsetsInitializer offsets(Map<String, Long> byPartition) {
        return new Clamped((partition, end) -> {
            Long offset = byPartition.get(String.valueOf(partition));
            if (offset == null) {
                throw new IllegalArgumentException("The offsets leave out partition " + partition + ".");
            }
            return offset;
        });
    }

    private static <T> byte[] bytes(KeySelector<T, ?> part, T record) {
        try {
            String text = Payloads.text(part.getKey(record));
            return text == null ? null : text.getBytes(StandardCharsets.UTF_8);
        } catch (Exception failure) {
            throw new IllegalArgumentException("There is no message for " + record, failure);
        }
    }

    private static Properties settings(String variable) {
        Connections.Address address = Connections.address(variable, "kafka", "kafkas");
        Properties settings = new Properties();
        settings.put("bootstrap.servers", Arrays.stream(address.hosts.split(","))
            .map(host -> host.matches(".*:\\d+") ? host : host + ":9092")
            .collect(Collectors.joining(",")));
        boolean hasLogin = !address.username.isEmpty();
        settings.put("security.protocol", (hasLogin ? "SASL_" : "") + (address.scheme.equals("kafkas") ? "SSL" : "PLAINTEXT"));
        if (hasLogin) {
            String mechanism = address.parameters.getOrDefault("mechanism", "plain").toUpperCase(Locale.ROOT);
            String module = mechanism.equals("PLAIN") ? "plain.PlainLoginModule" : "scram.ScramLoginModule";
            settings.put("sasl.mechanism", mechanism);
            settings.put("sasl.jaas.config", "org.apache.kafka.common.security.%s required username=%s password=%s;"
                .formatted(module, quoted(address.username), quoted(address.password)));
        }
        return settings;
    }

    private static String quoted(String text) {
        return "\"" + text.replace("\\", "\\\\").replace("\"", "\\\"") + "\"";
    }

    private interface Wanted extends Serializable {
        long offsetIn(int partition, long end);
    }

    /** An offset outside of what a partition holds stands for its nearer end. */
    @SuppressWarnings("deprecation")
    private record Clamped(Wanted wanted) implements OffsetsInitializer {
        @Override
        public Map<TopicPartition, Long> getPartitionOffsets(
                Collection<TopicPartition> partitions, PartitionOffsetsRetriever broker) {
            Map<TopicPartition, Long> firsts = broker.beginningOffsets(partitions);
            Map<TopicPartition, Long> offsets = new HashMap<>(broker.endOffsets(partitions));
            offsets.replaceAll((each, end) -> Math.max(firsts.get(each), Math.min(wanted.offsetIn(each.partition(), end), end)));
            return offsets;
        }

        @Override
        public OffsetResetStrategy getAutoOffsetResetStrategy() {
            return OffsetResetStrategy.EARLIEST;
        }
    }

    private static final class Messages implements KafkaRecordDeserializationSchema<Row> {
        private final Format format;
        private final RowReader rows;

        Messages(Format format, RowReader rows) {
            this.format = format;
            this.rows = rows;
        }

        @Override
        public void deserialize(ConsumerRecord<byte[], byte[]> message, Collector<Row> out) throws IOException {
            String key = message.key() == null ? null : new String(message.key(), StandardCharsets.UTF_8);
            Map<String, Object> metadata = new HashMap<>();
            metadata.put("$key", key);
            metadata.put("$partition", message.partition());
            metadata.put("$offset", message.offset());
            metadata.put("$timestamp", message.timestamp() < 0 ? null : message.timestamp());
            Row row;
            try {
                row = rows.read(documentOf(key, message.value()), metadata);
            } catch (IOException | IllegalArgumentException failure) {
                throw new IOException("The message at partition %d, offset %d, makes no row. %s"
                    .formatted(message.partition(), message.offset(), failure.getMessage()), failure);
            }
            out.collect(row);
        }

        private Map<?, ?> documentOf(String key, byte[] bytes) throws IOException {
            String value = bytes == null ? null : StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
            if (format == Format.TEXT) {
                Map<String, String> document = new HashMap<>();
                document.put("key", key);
                document.put("value", value);
                return document;
            }
            if (RowReader.parse(value == null ? "{}" : value) instanceof Map<?, ?> document) {
                return document;
            }
            throw new IOException("It is no JSON object.");
        }

        @Override
        public TypeInformation<Row> getProducedType() {
            return rows.type;
        }
    }
}
