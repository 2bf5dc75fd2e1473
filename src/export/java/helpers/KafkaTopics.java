import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.java.functions.KeySelector;
import org.apache.flink.connector.base.DeliveryGuarantee;
import org.apache.flink.connector.kafka.sink.KafkaSink;
import org.apache.flink.connector.kafka.source.KafkaSource;
import org.apache.flink.connector.kafka.source.KafkaSourceBuilder;
import org.apache.flink.connector.kafka.source.reader.deserializer.KafkaRecordDeserializationSchema;
import org.apache.flink.types.Row;
import org.apache.flink.util.Collector;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;

/** Flink's Kafka connector, set up to read and write as the playground does. */
public final class KafkaTopics {
    /** A key is TEXT, HEX or BYTES, and a value is JSON, TEXT or BYTES. */
    public enum Format { JSON, TEXT, HEX, BYTES }

    public enum Isolation { READ_UNCOMMITTED, READ_COMMITTED }

    public static final KafkaOffsets.Position NO_END = null;

    private KafkaTopics() {}

    /** It commits no offsets. The range leaves out its end. */
    public static KafkaSource<Row> source(
            String variable,
            String topic,
            KafkaOffsets.Position from,
            KafkaOffsets.Position to,
            Isolation isolation,
            Format keyFormat,
            Format valueFormat,
            RowReader rows) {
        Properties settings = settings(variable);
        settings.put("isolation.level", isolation.name().toLowerCase(Locale.ROOT));
        settings.put("allow.auto.create.topics", "false");
        KafkaSourceBuilder<Row> builder = KafkaSource.<Row>builder()
            .setProperties(settings)
            .setProperty("commit.offsets.on.checkpoint", "false")
            .setTopics(topic)
            .setStartingOffsets(KafkaOffsets.initializer(from, false, settings))
            .setDeserializer(new Messages(keyFormat, valueFormat, rows));
        return (to == NO_END ? builder : builder.setBounded(KafkaOffsets.initializer(to, true, settings))).build();
    }

    /** At least once. A message has its record's timestamp. */
    public static <T> KafkaSink<T> sink(String variable, String topic, KeySelector<T, ?> key, KeySelector<T, ?> value) {
        return sink(variable, topic, key, value, null);
    }

    /** Where timestamp gives null, a message has the time at which it is sent. */
    public static <T> KafkaSink<T> sink(
            String variable, String topic, KeySelector<T, ?> key, KeySelector<T, ?> value, KeySelector<T, ?> timestamp) {
        return KafkaSink.<T>builder()
            .setKafkaProducerConfig(settings(variable))
            .setDeliveryGuarantee(DeliveryGuarantee.AT_LEAST_ONCE)
            .setRecordSerializer((record, context, time) -> {
                try {
                    Long millis = millis(timestamp == null ? time : timestamp.getKey(record));
                    return new ProducerRecord<>(topic, null, millis, bytes(key.getKey(record)), bytes(value.getKey(record)));
                } catch (Exception failure) {
                    throw new IllegalArgumentException("There is no message for " + record, failure);
                }
            })
            .build();
    }

    private static Long millis(Object time) {
        if (time instanceof Instant instant) {
            return instant.toEpochMilli();
        }
        // These stand for no timestamp, and for the end of a global window.
        if (time == null || time.equals(Long.MIN_VALUE) || time.equals(Long.MAX_VALUE)) {
            return null;
        }
        if (time instanceof Number number && number.doubleValue() == number.longValue()) {
            return number.longValue();
        }
        throw new IllegalArgumentException("A timestamp is whole milliseconds, not " + time + ".");
    }

    private static byte[] bytes(Object part) {
        if (part == null || part instanceof byte[]) {
            return (byte[]) part;
        }
        String text = Payloads.text(part);
        if (!StandardCharsets.UTF_8.newEncoder().canEncode(text)) {
            throw new IllegalArgumentException(text + " has half of a surrogate pair, which UTF-8 cannot hold.");
        }
        return text.getBytes(StandardCharsets.UTF_8);
    }

    private static Properties settings(String variable) {
        Connections.Address address = Connections.address(variable, "kafka", "kafkas");
        // Addresses may name a group, but a source joins none.
        Map<String, String> options = address.options("mechanism", "ssl-ca", "group");
        Properties settings = new Properties();
        settings.put("bootstrap.servers", Arrays.stream(address.hosts.split(","))
            .map(host -> host.matches(".*:\\d+") ? host : host + ":9092")
            .collect(Collectors.joining(",")));
        boolean hasLogin = !address.username.isEmpty();
        boolean isEncrypted = address.scheme.equals("kafkas");
        settings.put("security.protocol", (hasLogin ? "SASL_" : "") + (isEncrypted ? "SSL" : "PLAINTEXT"));
        if (options.containsKey("ssl-ca")) {
            if (!isEncrypted) {
                throw new IllegalStateException(variable + " has ssl-ca, but no TLS. Start it with kafkas://.");
            }
            settings.put("ssl.truststore.type", "PEM");
            settings.put("ssl.truststore.certificates", Connections.authority(options.get("ssl-ca")));
        }
        if (hasLogin) {
            String mechanism = mechanism(options.getOrDefault("mechanism", "plain"));
            String module = mechanism.equals("PLAIN") ? "plain.PlainLoginModule" : "scram.ScramLoginModule";
            settings.put("sasl.mechanism", mechanism);
            settings.put("sasl.jaas.config", "org.apache.kafka.common.security.%s required username=%s password=%s;"
                .formatted(module, quoted(address.username), quoted(address.password)));
        } else if (options.containsKey("mechanism")) {
            throw new IllegalStateException(variable + " has a mechanism, but no user to log in as.");
        }
        return settings;
    }

    private static String mechanism(String given) {
        return Stream.of("PLAIN", "SCRAM-SHA-256", "SCRAM-SHA-512")
            .filter(each -> each.replace("-", "").equalsIgnoreCase(given.replaceAll("[-_]", "")))
            .findFirst()
            .orElseThrow(() -> new IllegalStateException("The mechanism is plain, scram-sha-256 or scram-sha-512."));
    }

    private static String quoted(String text) {
        return "\"" + text.replace("\\", "\\\\").replace("\"", "\\\"") + "\"";
    }

    private static final class Messages implements KafkaRecordDeserializationSchema<Row> {
        private final Format keyFormat;
        private final Format valueFormat;
        private final RowReader rows;

        Messages(Format keyFormat, Format valueFormat, RowReader rows) {
            this.keyFormat = keyFormat;
            this.valueFormat = valueFormat;
            this.rows = rows;
        }

        @Override
        public void deserialize(ConsumerRecord<byte[], byte[]> message, Collector<Row> out) throws IOException {
            Object key = read(message.key(), keyFormat);
            Map<String, Object> metadata = new HashMap<>();
            metadata.put("$key", key);
            metadata.put("$partition", message.partition());
            metadata.put("$offset", message.offset());
            metadata.put("$timestamp", message.timestamp() < 0 ? null : message.timestamp());
            Row row;
            try {
                row = rows.read(documentOf(key, read(message.value(), valueFormat)), metadata);
            } catch (IllegalArgumentException failure) {
                throw new IOException("The message at partition %d, offset %d, makes no row. %s"
                    .formatted(message.partition(), message.offset(), failure.getMessage()), failure);
            }
            out.collect(row);
        }

        /** Bytes that are no text fail only a source that has a column for them. */
        private static Object read(byte[] bytes, Format format) {
            if (bytes == null || format == Format.BYTES) {
                return bytes;
            }
            if (format == Format.HEX) {
                return HexFormat.of().formatHex(bytes);
            }
            try {
                return StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
            } catch (CharacterCodingException failure) {
                return RowReader.NOT_TEXT;
            }
        }

        private Map<?, ?> documentOf(Object key, Object value) {
            if (valueFormat != Format.JSON) {
                Map<String, Object> document = new HashMap<>();
                document.put("key", key);
                document.put("value", value);
                return document;
            }
            if (value == null) {
                return Map.of();
            }
            if (value instanceof String json
                    && RowReader.parse(json.startsWith("\uFEFF") ? json.substring(1) : json) instanceof Map<?, ?> document) {
                return document;
            }
            throw new IllegalArgumentException("It is no JSON object in UTF-8.");
        }

        @Override
        public TypeInformation<Row> getProducedType() {
            return rows.type;
        }
    }
}
