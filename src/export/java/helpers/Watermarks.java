import java.time.Duration;
import org.apache.flink.api.common.eventtime.TimestampAssigner;
import org.apache.flink.api.common.eventtime.TimestampAssignerSupplier;
import org.apache.flink.api.common.eventtime.Watermark;
import org.apache.flink.api.common.eventtime.WatermarkGenerator;
import org.apache.flink.api.common.eventtime.WatermarkGeneratorSupplier;
import org.apache.flink.api.common.eventtime.WatermarkOutput;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;

/** Strategies that give the watermarks of the assigners that Flink 2 has dropped. */
public final class Watermarks {
    private Watermarks() {}

    /** One object gives the timestamps and the watermarks, so the two can share its fields. */
    public abstract static class Assigner<T>
            implements WatermarkStrategy<T>, WatermarkGenerator<T>, TimestampAssigner<T> {
        @Override
        public TimestampAssigner<T> createTimestampAssigner(TimestampAssignerSupplier.Context context) {
            return this;
        }

        @Override
        public WatermarkGenerator<T> createWatermarkGenerator(WatermarkGeneratorSupplier.Context context) {
            return this;
        }

        @Override
        public void onEvent(T event, long timestamp, WatermarkOutput output) {}

        @Override
        public void onPeriodicEmit(WatermarkOutput output) {}
    }

    /** Was AssignerWithPeriodicWatermarks. */
    public abstract static class Periodic<T> extends Assigner<T> {
        public abstract Watermark getCurrentWatermark();

        @Override
        public void onPeriodicEmit(WatermarkOutput output) {
            Watermark watermark = getCurrentWatermark();
            if (watermark != null) {
                output.emitWatermark(watermark);
            }
        }
    }

    /** Was AssignerWithPunctuatedWatermarks. */
    public abstract static class Punctuated<T> extends Assigner<T> {
        public abstract Watermark checkAndGetNextWatermark(T lastElement, long extractedTimestamp);

        @Override
        public void onEvent(T event, long timestamp, WatermarkOutput output) {
            Watermark watermark = checkAndGetNextWatermark(event, timestamp);
            if (watermark != null) {
                output.emitWatermark(watermark);
            }
        }
    }

    /** Was BoundedOutOfOrdernessTimestampExtractor, which is 1 ms ahead of forBoundedOutOfOrderness. */
    public abstract static class Trailing<T> extends Assigner<T> {
        private final long lag;
        private long latest;

        protected Trailing(Duration maxOutOfOrderness) {
            lag = maxOutOfOrderness.toMillis();
            latest = Long.MIN_VALUE + lag;
        }

        public abstract long extractTimestamp(T element);

        public long getMaxOutOfOrdernessInMillis() {
            return lag;
        }

        @Override
        public long extractTimestamp(T element, long recordTimestamp) {
            return extractTimestamp(element);
        }

        @Override
        public void onEvent(T event, long timestamp, WatermarkOutput output) {
            latest = Math.max(latest, timestamp);
        }

        @Override
        public void onPeriodicEmit(WatermarkOutput output) {
            output.emitWatermark(new Watermark(latest - lag));
        }
    }

    /** Was AscendingTimestampExtractor. */
    public abstract static class Ascending<T> extends Trailing<T> {
        protected Ascending() {
            super(Duration.ofMillis(1));
        }

        public abstract long extractAscendingTimestamp(T element);

        @Override
        public long extractTimestamp(T element) {
            return extractAscendingTimestamp(element);
        }
    }

    /** Was ingestion time: a record's timestamp is its arrival, and the watermark is the clock rounded down. */
    public static <T> WatermarkStrategy<T> ingestion(long interval) {
        return new Assigner<T>() {
            private long emitted = Long.MIN_VALUE;

            @Override
            public long extractTimestamp(T element, long recordTimestamp) {
                return Js.now();
            }

            @Override
            public void onEvent(T event, long timestamp, WatermarkOutput output) {
                if (timestamp > emitted + interval) {
                    onPeriodicEmit(output);
                }
            }

            @Override
            public void onPeriodicEmit(WatermarkOutput output) {
                emitted = Math.floorDiv(Js.now(), interval) * interval;
                output.emitWatermark(new Watermark(emitted));
            }
        };
    }
}
