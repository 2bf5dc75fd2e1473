package replay;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import org.apache.flink.util.function.RunnableWithException;

/**
 * Moves the virtual clock through a run.
 *
 * @param interval between watermark ticks
 * @param quiet after how long with no record or timer the ticks change nothing, or null if they always may
 */
record Playback(VirtualClock clock, List<Deployment.Stage> stages, long interval, Long quiet) {
    /** From the project's root. */
    static final Path RECORDING = Path.of("replay-harness/playground.json");

    /** @param step the order among the arrivals of one millisecond */
    record Arrival(long time, int step, RunnableWithException deliver) {
        static final Comparator<Arrival> ORDER =
                Comparator.comparingLong(Arrival::time).thenComparingInt(Arrival::step);
    }

    /** Within a millisecond come records, then timers, then watermark ticks. Passing between tasks takes no time. */
    void play(List<Arrival> all, long stop) throws Exception {
        Queue<Arrival> arrivals = new ArrayDeque<>(all.stream().sorted(Arrival.ORDER).toList());
        long lastEvent = clock.now;
        while (true) {
            while (!arrivals.isEmpty() && arrivals.peek().time == clock.now) {
                Arrival first = arrivals.peek();
                while (!arrivals.isEmpty() && Arrival.ORDER.compare(first, arrivals.peek()) == 0) {
                    arrivals.poll().deliver.run();
                }
                for (Deployment.Stage stage : stages) stage.receive();
            }
            if (clock.now == stop) return;

            long nextEvent = arrivals.isEmpty() ? stop : arrivals.peek().time;
            long nextTick = Long.MAX_VALUE;
            for (boolean areTicks : new boolean[] {false, true}) {
                for (Deployment.Stage stage : stages) {
                    stage.receive();
                    for (Subtask subtask : stage.subtasks()) {
                        subtask.fire(areTicks);
                        if (!areTicks) continue;
                        nextEvent = Math.min(nextEvent, subtask.nextTimer(false));
                        nextTick = Math.min(nextTick, subtask.nextTimer(true));
                    }
                }
            }
            if (quiet != null && clock.now - lastEvent > quiet && nextTick < nextEvent) {
                long passed = (nextEvent - nextTick) / interval * interval;
                for (Deployment.Stage stage : stages) stage.subtasks().forEach(each -> each.postponeTicks(passed));
                nextTick += passed;
            }
            clock.now = Math.max(clock.now + 1, Math.min(nextEvent, nextTick));
            if (clock.now >= nextEvent) lastEvent = clock.now;
        }
    }
}
