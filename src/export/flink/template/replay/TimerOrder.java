package replay;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.apache.flink.runtime.state.KeyGroupedInternalPriorityQueue;
import org.apache.flink.streaming.api.operators.InternalTimer;

/** Flink fires equal timers in any order. This picks the playground's: the order in which they were set. */
@SuppressWarnings({"rawtypes", "unchecked"})
final class TimerOrder {
    private final KeyGroupedInternalPriorityQueue<InternalTimer> heap;
    private final Map<Long, Set<InternalTimer>> byTime = new HashMap<>();

    private TimerOrder(KeyGroupedInternalPriorityQueue heap) {
        this.heap = heap;
    }

    static Object imposeOn(KeyGroupedInternalPriorityQueue heap) {
        TimerOrder order = new TimerOrder(heap);
        return Internals.override(KeyGroupedInternalPriorityQueue.class, heap, Map.of(
                "add", timer -> order.add((InternalTimer) timer[0]),
                "remove", timer -> order.remove((InternalTimer) timer[0]),
                "peek", none -> order.peek(),
                "poll", none -> order.poll()));
    }

    private boolean add(InternalTimer timer) {
        byTime.computeIfAbsent(timer.getTimestamp(), time -> new LinkedHashSet<>()).add(timer);
        return heap.add(timer);
    }

    private boolean remove(InternalTimer timer) {
        Set<InternalTimer> equal = byTime.get(timer.getTimestamp());
        if (equal != null && equal.remove(timer) && equal.isEmpty()) byTime.remove(timer.getTimestamp());
        return heap.remove(timer);
    }

    private InternalTimer peek() {
        return heap.isEmpty() ? null : byTime.get(heap.peek().getTimestamp()).iterator().next();
    }

    private InternalTimer poll() {
        InternalTimer first = peek();
        if (first != null) remove(first);
        return first;
    }
}
