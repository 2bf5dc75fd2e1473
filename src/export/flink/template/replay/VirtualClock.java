package replay;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.concurrent.ScheduledFuture;
import org.apache.flink.api.common.operators.ProcessingTimeService.ProcessingTimeCallback;
import org.apache.flink.streaming.runtime.tasks.TimerService;
import org.apache.flink.util.clock.Clock;
import org.apache.flink.util.concurrent.NeverCompleteFuture;
import org.apache.flink.util.function.RunnableWithException;

/** Processing time that moves only when the replay moves it. */
final class VirtualClock extends Clock {
    private final long start;
    volatile long now;

    VirtualClock(long start) {
        this.start = start;
    }

    @Override
    public long absoluteTimeMillis() {
        return now;
    }

    @Override
    public long relativeTimeMillis() {
        return now - start;
    }

    @Override
    public long relativeTimeNanos() {
        // To Flink's idleness timer 0 means "not started", and a split that is paused from the start stays at this time.
        return relativeTimeMillis() * 1_000_000 + 1;
    }

    private record Timer(
            long time, long order, long period, ProcessingTimeCallback callback, ScheduledFuture<?> future) {}

    /** The timers of one subtask. Watermark ticks are kept apart, since within a millisecond they come last. */
    final class Timers {
        private static final Comparator<Timer> ORDER =
                Comparator.comparingLong(Timer::time).thenComparingLong(Timer::order);

        private final PriorityQueue<Timer> timers = new PriorityQueue<>(ORDER);
        private final PriorityQueue<Timer> ticks = new PriorityQueue<>(ORDER);
        // Only generators set timers as they open, and a tick sets nothing but the next.
        private PriorityQueue<Timer> filling = ticks;
        // Operators open from the last to the first, and tick the other way round.
        private int direction = -1;
        private long count;

        TimerService inPlaceOf(TimerService real) {
            return Internals.override(TimerService.class, real, Map.of(
                    "getClock", args -> VirtualClock.this,
                    "getCurrentProcessingTime", args -> now,
                    "registerTimer", args -> add((long) args[0], 0, args[1], new NeverCompleteFuture(0)),
                    "scheduleWithFixedDelay",
                            args -> add(now + (long) args[1], (long) args[2], args[0], new NeverCompleteFuture(0))));
        }

        void opened() {
            filling = timers;
            direction = 1;
        }

        long next(boolean areTicks) {
            return firstOf(areTicks ? ticks : timers);
        }

        void postponeTicks(long millis) {
            List<Timer> due = List.copyOf(ticks);
            ticks.clear();
            for (Timer tick : due) {
                ticks.add(new Timer(tick.time + millis, tick.order, tick.period, tick.callback, tick.future));
            }
        }

        /** A callback only posts a mail to its task, which `deliver` has to run. */
        void fire(boolean areTicks, RunnableWithException deliver) throws Exception {
            filling = areTicks ? ticks : timers;
            while (firstOf(filling) <= now) {
                Timer timer = filling.poll();
                if (timer.future.isCancelled()) continue;
                if (timer.period > 0) add(now + timer.period, timer.period, timer.callback, timer.future);
                timer.callback.onProcessingTime(timer.time);
                deliver.run();
            }
            filling = timers;
        }

        private ScheduledFuture<?> add(long time, long period, Object callback, ScheduledFuture<?> future) {
            filling.add(new Timer(time, direction * ++count, period, (ProcessingTimeCallback) callback, future));
            return future;
        }

        private static long firstOf(PriorityQueue<Timer> queue) {
            return queue.isEmpty() ? Long.MAX_VALUE : queue.peek().time;
        }
    }
}
