package replay;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.apache.flink.api.common.typeutils.TypeSerializer;
import org.apache.flink.runtime.metrics.groups.TaskIOMetricGroup;
import org.apache.flink.runtime.state.KeyGroupRange;
import org.apache.flink.runtime.state.KeyGroupStatePartitionStreamProvider;
import org.apache.flink.runtime.state.KeyGroupedInternalPriorityQueue;
import org.apache.flink.runtime.state.PriorityQueueSetFactory;
import org.apache.flink.streaming.api.operators.InternalTimeServiceManager;
import org.apache.flink.streaming.api.operators.InternalTimeServiceManagerImpl;
import org.apache.flink.streaming.api.operators.InternalTimer;
import org.apache.flink.streaming.api.operators.KeyContext;
import org.apache.flink.streaming.runtime.tasks.ProcessingTimeService;
import org.apache.flink.streaming.runtime.tasks.StreamTaskCancellationContext;

/** Flink fires equal timers in any order. This picks the playground's: the order in which they were set. */
@SuppressWarnings({"rawtypes", "unchecked"})
final class TimerOrder {
    private final KeyGroupedInternalPriorityQueue<InternalTimer> heap;
    private final Map<Long, Set<InternalTimer>> byTime = new HashMap<>();

    private TimerOrder(KeyGroupedInternalPriorityQueue heap) {
        this.heap = heap;
    }

    static <K> InternalTimeServiceManager<K> timerServices(
            TaskIOMetricGroup metrics,
            PriorityQueueSetFactory queues,
            KeyGroupRange keyGroups,
            ClassLoader loader,
            KeyContext keys,
            ProcessingTimeService time,
            Iterable<KeyGroupStatePartitionStreamProvider> restored,
            StreamTaskCancellationContext cancellation)
            throws Exception {
        PriorityQueueSetFactory ordered = Internals.override(PriorityQueueSetFactory.class, queues, Map.of(
                "create", args -> queueFrom(queues, (String) args[0], (TypeSerializer) args[1])));
        return InternalTimeServiceManagerImpl.create(
                metrics, ordered, keyGroups, loader, keys, time, restored, cancellation);
    }

    private static Object queueFrom(PriorityQueueSetFactory real, String name, TypeSerializer serializer) {
        TimerOrder order = new TimerOrder(real.create(name, serializer));
        return Internals.override(KeyGroupedInternalPriorityQueue.class, order.heap, Map.of(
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
