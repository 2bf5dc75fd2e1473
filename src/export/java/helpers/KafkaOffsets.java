import java.io.Serializable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.function.Predicate;
import java.util.logging.Logger;
import org.apache.flink.connector.kafka.source.enumerator.initializer.OffsetsInitializer;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndTimestamp;
import org.apache.kafka.clients.consumer.OffsetResetStrategy;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;

/** Where a source starts and ends. Markers of transactions and compacted messages take offsets, but are no records. */
public final class KafkaOffsets {
    private static final Logger LOG = Logger.getLogger(KafkaOffsets.class.getName());
    private static final Duration PATIENCE = Duration.ofSeconds(30);
    private static final int RECENT_MESSAGES = 100;

    /** A place in each partition. */
    public interface Position extends Serializable {
        long offsetIn(Partition partition, boolean isEnd);
    }

    private KafkaOffsets() {}

    public static Position earliest() {
        return (partition, isEnd) -> partition.first;
    }

    /** For a committed read, this is where the earliest open transaction starts. */
    public static Position latest() {
        return (partition, isEnd) -> {
            if (isEnd && partition.end < partition.highWatermark) {
                LOG.warning(partition.id + " has an open transaction, so it is read only up to offset " + partition.end + ".");
            }
            return partition.end;
        };
    }

    /** The first message at or after a time. */
    public static Position time(long millis) {
        return (partition, isEnd) -> {
            long found = partition.offsetAt(millis);
            return found < partition.end || !isEnd ? found : partition.highWatermark;
        };
    }

    public static Position last(long count) {
        return (partition, isEnd) -> partition.offsetOfLast(count);
    }

    public static Position offset(long offset) {
        return (partition, isEnd) -> offset;
    }

    public static Position offsets(Map<String, Long> byPartition) {
        return (partition, isEnd) -> {
            Long offset = byPartition.get(String.valueOf(partition.id.partition()));
            if (offset == null) {
                throw new IllegalArgumentException("The offsets leave out " + partition.id + ".");
            }
            return offset;
        };
    }

    static OffsetsInitializer initializer(Position position, boolean isEnd, Properties settings) {
        return new Initializer(position, isEnd, settings);
    }

    /** Not a record, whose toString would show the password. */
    @SuppressWarnings("deprecation")
    private static final class Initializer implements OffsetsInitializer {
        private final Position position;
        private final boolean isEnd;
        private final Properties settings = new Properties();

        Initializer(Position position, boolean isEnd, Properties settings) {
            this.position = position;
            this.isEnd = isEnd;
            this.settings.putAll(settings);
            this.settings.put("fetch.max.wait.ms", "50");
            this.settings.put("auto.offset.reset", "earliest");
        }

        @Override
        public Map<TopicPartition, Long> getPartitionOffsets(Collection<TopicPartition> ids, PartitionOffsetsRetriever broker) {
            Map<TopicPartition, Long> offsets = new HashMap<>();
            if (ids.isEmpty()) {
                return offsets;
            }
            try (var consumer = new KafkaConsumer<>(settings, new ByteArrayDeserializer(), new ByteArrayDeserializer())) {
                Map<TopicPartition, Long> firsts = consumer.beginningOffsets(ids);
                Map<TopicPartition, Long> ends = consumer.endOffsets(ids);
                Map<TopicPartition, Long> highWatermarks = isCommitted() ? broker.endOffsets(ids) : ends;
                for (TopicPartition id : ids) {
                    offsets.put(id, offsetIn(new Partition(consumer, id, firsts.get(id), ends.get(id), highWatermarks.get(id))));
                }
            }
            return offsets;
        }

        @Override
        public OffsetResetStrategy getAutoOffsetResetStrategy() {
            return OffsetResetStrategy.EARLIEST;
        }

        private boolean isCommitted() {
            return settings.get("isolation.level").equals("read_committed");
        }

        /** An offset outside of what a partition holds stands for its nearer end. */
        private long offsetIn(Partition partition) {
            long wanted = position.offsetIn(partition, isEnd);
            long offset = Math.max(partition.first, Math.min(wanted, partition.highWatermark));
            if (isEnd && offset > partition.end) {
                throw new IllegalStateException(
                    "%s has an open transaction from offset %d on, and the range may end in it.".formatted(partition.id, partition.end));
            }
            if (offset != wanted) {
                LOG.warning(partition.id + " does not have offset " + wanted + ", so " + offset + " stands for it.");
            }
            return offset;
        }
    }

    /** @param end where what can be read ends */
    public record Partition(Consumer<?, ?> consumer, TopicPartition id, long first, long end, long highWatermark) {
        /** The broker's answer only says where to start. It may be a marker, which has the time of its commit. */
        private long offsetAt(long millis) {
            OffsetAndTimestamp answer = consumer.offsetsForTimes(Map.of(id, millis)).get(id);
            Predicate<ConsumerRecord<?, ?>> isWanted = message -> message.timestamp() >= millis;
            if (answer != null) {
                return search(answer.offset(), end, isWanted);
            }
            // A broker also finds nothing if compaction emptied the batch that had the time. The latest messages show that.
            return search(offsetOfLast(RECENT_MESSAGES), end, isWanted) < end ? search(first, end, isWanted) : end;
        }

        /** Reads back from the end, twice as far each time, until it has seen enough messages. */
        private long offsetOfLast(long count) {
            long start = end - first <= count ? first : end;
            for (long span = count, missing = count; missing > 0 && start > first; span *= 2) {
                List<Long> seen = new ArrayList<>();
                long from = Math.max(first, start - span);
                search(from, start, message -> {
                    seen.add(message.offset());
                    return false;
                });
                start = seen.size() >= missing ? seen.get((int) (seen.size() - missing)) : from;
                missing -= seen.size();
            }
            return start;
        }

        /** The offset of the first wanted message in a range, or else the range's end. */
        private long search(long from, long to, Predicate<ConsumerRecord<?, ?>> isWanted) {
            consumer.assign(List.of(id));
            consumer.seek(id, from);
            for (long next = from; next < to; next = consumer.position(id)) {
                for (ConsumerRecord<?, ?> message : consumer.poll(PATIENCE)) {
                    if (message.offset() < to && isWanted.test(message)) {
                        return message.offset();
                    }
                }
                if (consumer.position(id) == next) {
                    throw new IllegalStateException(id + " gives nothing from offset " + next + " on, although it ends later.");
                }
            }
            return to;
        }
    }
}
