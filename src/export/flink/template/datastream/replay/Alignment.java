package replay;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.apache.flink.api.common.eventtime.TimestampAssigner;
import org.apache.flink.api.common.eventtime.TimestampAssignerSupplier;
import org.apache.flink.api.common.eventtime.WatermarkAlignmentParams;
import org.apache.flink.api.common.eventtime.WatermarkGenerator;
import org.apache.flink.api.common.eventtime.WatermarkGeneratorSupplier;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.connector.source.ReaderOutput;
import org.apache.flink.runtime.source.event.WatermarkAlignmentEvent;
import org.apache.flink.streaming.api.graph.StreamNode;
import org.apache.flink.streaming.api.operators.SourceOperator;
import org.apache.flink.streaming.api.operators.source.TimestampsAndWatermarks;

/**
 * Takes the place of the source coordinators, which would announce their limits on the wall clock. Flink's own operators
 * then pause their splits, and the replay checks that those are the ones whose rows waited in the playground.
 */
final class Alignment {
    /** Before the records of its millisecond, and before what the playground did about it. */
    private static final int UPDATE_STEP = -2;

    private final List<Reader> readers = new ArrayList<>();

    /** Returns what a source's strategy asks for, or null, and keeps its coordinator out of that. */
    static WatermarkAlignmentParams takeOver(StreamNode source) throws ReflectiveOperationException {
        WatermarkStrategy<?> strategy = Internals.get(source.getOperatorFactory(), "watermarkStrategy");
        if (!strategy.getAlignmentParameters().isEnabled()) return null;
        Internals.set(source.getOperatorFactory(), "watermarkStrategy", new Unaligned<>(strategy));
        return strategy.getAlignmentParameters();
    }

    Reader add(String name, WatermarkAlignmentParams params, SourceOperator<?, ?> operator, ReaderOutput<?> output) {
        readers.add(new Reader(name, params, operator, output));
        return readers.get(readers.size() - 1);
    }

    /** Those that can matter: once the ticks after an event change nothing, two more updates spread the last news. */
    List<Playback.Arrival> updates(Recording recording) {
        Set<Long> intervals = new HashSet<>();
        for (Reader reader : readers) intervals.add(reader.params.getUpdateInterval());
        TreeSet<Long> events = new TreeSet<>(List.of(recording.start()));
        for (Recording.Source source : recording.sources()) source.events().forEach(event -> events.add(event.time()));
        long longest = intervals.stream().max(Long::compare).orElse(0L);
        Set<Long> times = new HashSet<>();
        for (long interval : intervals) {
            long time = Long.MIN_VALUE;
            for (long event : events) {
                long last = recording.quiet() == null ? recording.stop() : event + recording.quiet() + 2 * longest;
                time = Math.max(time, (Math.floorDiv(event, interval) + 1) * interval);
                for (; time <= Math.min(last, recording.stop()); time += interval) times.add(time);
            }
        }
        return times.stream().map(time -> new Playback.Arrival(time, UPDATE_STEP, () -> update(time))).toList();
    }

    private void update(long now) throws Exception {
        List<Reader> due = readers.stream().filter(reader -> reader.isDue(now)).toList();
        for (Reader reader : due) reader.report(now);
        for (Reader reader : due) {
            long least = Long.MAX_VALUE;
            for (Reader other : readers) {
                boolean isInGroup = other.params.getWatermarkGroup().equals(reader.params.getWatermarkGroup());
                if (isInGroup && other.reported != null) least = Math.min(least, other.reported);
            }
            long drift = reader.params.getMaxAllowedWatermarkDrift();
            reader.hear(least > Long.MAX_VALUE - drift ? Long.MAX_VALUE : least + drift);
        }
    }

    /** One subtask of a source in a group. */
    static final class Reader {
        private final String name;
        private final WatermarkAlignmentParams params;
        private final SourceOperator<?, ?> operator;
        private final ReaderOutput<?> output;
        /** By split, how many rows wait. */
        private final Map<String, Integer> held = new HashMap<>();
        /** The splits that the playground paused in a backlog, before their group had a limit. */
        private final Set<String> inBacklog = new HashSet<>();

        private Long reported;
        private boolean hasEnded;
        private Recording.Event lastRead;

        private Reader(
                String name, WatermarkAlignmentParams params, SourceOperator<?, ?> operator, ReaderOutput<?> output) {
            this.name = name;
            this.params = params;
            this.operator = operator;
            this.output = output;
        }

        /** Comes before the event is delivered. */
        void follow(Recording.Event event) throws Exception {
            String split = String.valueOf(event.partition());
            switch (event.kind()) {
                case "record" -> {
                    // All the records of one message are read together.
                    boolean isNew = lastRead == null || lastRead.time() != event.time() || lastRead.step() != event.step();
                    if (isNew) expectPaused(false, split, event.time());
                    lastRead = event;
                }
                case "held" -> {
                    expectPaused(true, split, event.time());
                    held.merge(split, 1, Integer::sum);
                }
                case "released" -> held.merge(split, -1, Integer::sum);
                case "tick" -> {
                    Object own = output.createOutputForSplit(split);
                    Internals.<WatermarkGenerator<?>>get(own, "watermarkGenerator")
                            .onPeriodicEmit(Internals.get(own, "onEventWatermarkOutput"));
                }
                case "backlog" -> {
                    inBacklog.add(split);
                    idleClocks().pauseOrResumeSplits(List.of(split), List.of());
                }
                case "finished" -> {
                    inBacklog.remove(split);
                    output.releaseOutputForSplit(split);
                }
                case "end" -> {
                    hasEnded = true;
                    reported = Long.MAX_VALUE;
                }
                default -> {}
            }
        }

        private boolean isDue(long now) {
            return !hasEnded && now % params.getUpdateInterval() == 0;
        }

        private void report(long now) throws Exception {
            for (String split : held.keySet()) if (held.get(split) > 0) expectPaused(true, split, now - 1);
            long latest = Internals.get(operator, "latestWatermark");
            if (latest > Long.MIN_VALUE) reported = Internals.<Boolean>get(operator, "idle") ? Long.MAX_VALUE : latest;
        }

        private void hear(long limit) throws Exception {
            if (reported != null) operator.handleOperatorEvent(new WatermarkAlignmentEvent(limit));
            idleClocks().pauseOrResumeSplits(List.of(), inBacklog);
            inBacklog.clear();
        }

        private TimestampsAndWatermarks<?> idleClocks() throws Exception {
            return Internals.get(operator, "eventTimeLogic");
        }

        private void expectPaused(boolean expected, String split, long time) throws Exception {
            boolean isPaused = inBacklog.contains(split)
                    || Internals.<Set<String>>get(operator, "currentlyPausedSplits").contains(split)
                    || Internals.get(operator, "operatingMode").toString().equals("WAITING_FOR_ALIGNMENT");
            if (isPaused == expected) return;
            throw new AssertionError("At %d ms, partition %s of \"%s\" is %s on Flink, and was %s in the playground."
                    .formatted(time, split, name, isPaused ? "paused" : "read", expected ? "paused" : "read"));
        }
    }

    private record Unaligned<T>(WatermarkStrategy<T> strategy) implements WatermarkStrategy<T> {
        @Override
        public TimestampAssigner<T> createTimestampAssigner(TimestampAssignerSupplier.Context context) {
            return strategy.createTimestampAssigner(context);
        }

        @Override
        public WatermarkGenerator<T> createWatermarkGenerator(WatermarkGeneratorSupplier.Context context) {
            return strategy.createWatermarkGenerator(context);
        }
    }
}
