package replay;

import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.flink.api.common.state.MapStateDescriptor;
import org.apache.flink.api.common.state.StateDescriptor;
import org.apache.flink.api.common.state.StateTtlConfig;
import org.apache.flink.api.common.typeutils.TypeSerializer;
import org.apache.flink.runtime.state.CheckpointableKeyedStateBackend;
import org.apache.flink.runtime.state.OperatorStateBackend;
import org.apache.flink.runtime.state.StateBackend;
import org.apache.flink.runtime.state.StateBackend.KeyedStateBackendParameters;
import org.apache.flink.runtime.state.StateBackend.OperatorStateBackendParameters;
import org.apache.flink.runtime.state.heap.AbstractHeapState;
import org.apache.flink.runtime.state.internal.InternalMapState;
import org.apache.flink.runtime.state.ttl.TtlTimeProvider;

/** Flink's state, expiring on the virtual clock. Timers and maps, whose order it leaves open, keep the playground's. */
@SuppressWarnings({"rawtypes", "unchecked"})
final class RepeatableState {
    private RepeatableState() {}

    /** The playground follows the order of Flink's own hash maps for SQL and Java, and that of its timers for Java. */
    enum Language { TYPESCRIPT, SQL, JAVA }

    static StateBackend over(StateBackend real, VirtualClock clock, Language language) {
        boolean ordersMaps = language == Language.TYPESCRIPT;
        TtlTimeProvider time = clock::absoluteTimeMillis;
        return Internals.override(StateBackend.class, real, Map.of(
                "createKeyedStateBackend",
                args -> keyed(real.createKeyedStateBackend(Internals.override(
                        KeyedStateBackendParameters.class,
                        (KeyedStateBackendParameters) args[0],
                        Map.of("getTtlTimeProvider", none -> time))), language),
                "createOperatorStateBackend",
                args -> broadcast(real.createOperatorStateBackend((OperatorStateBackendParameters) args[0]), ordersMaps)));
    }

    private static Object keyed(CheckpointableKeyedStateBackend real, Language language) {
        boolean ordersMaps = language == Language.TYPESCRIPT;
        return Internals.override(CheckpointableKeyedStateBackend.class, real, Map.of(
                "create",
                args -> {
                    var timers = real.create((String) args[0], (TypeSerializer) args[1]);
                    return language == Language.JAVA ? timers : TimerOrder.imposeOn(timers);
                },
                "getPartitionedState",
                args -> {
                    StateDescriptor descriptor = withoutSweeping((StateDescriptor) args[2]);
                    Object state = real.getPartitionedState(args[0], (TypeSerializer) args[1], descriptor);
                    return ordersMaps && state instanceof InternalMapState map ? inOrderOfInsertion(map) : state;
                }));
    }

    /** When expired state is swept away is up to the backend. In the playground it stays until it is read. */
    private static StateDescriptor withoutSweeping(StateDescriptor descriptor) {
        StateTtlConfig ttl = descriptor.getTtlConfig();
        if (!ttl.isEnabled()) return descriptor;
        descriptor.enableTimeToLive(StateTtlConfig.newBuilder(ttl.getTimeToLive())
                .setUpdateType(ttl.getUpdateType())
                .setStateVisibility(ttl.getStateVisibility())
                .disableCleanupInBackground()
                .build());
        return descriptor;
    }

    private static Object inOrderOfInsertion(InternalMapState state) throws Exception {
        AbstractHeapState heap =
                state instanceof AbstractHeapState plain ? plain : Internals.get(state, "original");
        Internals.Replacement put = args -> {
            Object namespace = Internals.get(heap, "currentNamespace");
            if (heap.getStateTable().get(namespace) == null) heap.getStateTable().put(namespace, new LinkedHashMap<>());
            state.put(args[0], args[1]);
            return null;
        };
        return Internals.override(InternalMapState.class, state, Map.of("put", put, "putAll", args -> {
            for (Map.Entry entry : ((Map<?, ?>) args[0]).entrySet()) {
                put.call(new Object[] {entry.getKey(), entry.getValue()});
            }
            return null;
        }));
    }

    private static Object broadcast(OperatorStateBackend real, boolean ordersMaps) {
        if (!ordersMaps) return real;
        return Internals.override(OperatorStateBackend.class, real, Map.of("getBroadcastState", args -> {
            Object state = real.getBroadcastState((MapStateDescriptor) args[0]);
            Internals.set(state, "backingMap", new LinkedHashMap<>(Internals.<Map>get(state, "backingMap")));
            return state;
        }));
    }
}
