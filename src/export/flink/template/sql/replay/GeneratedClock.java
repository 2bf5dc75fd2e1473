package replay;

import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.util.List;
import org.apache.flink.streaming.api.graph.StreamGraph;
import org.apache.flink.streaming.api.graph.StreamNode;
import org.apache.flink.table.runtime.generated.GeneratedClass;

/** Has the code that Flink generates for PROCTIME(), NOW() and their kin read the replay's clock. */
public final class GeneratedClock {
    private static VirtualClock clock;

    private GeneratedClock() {}

    public static long millis() {
        return clock.now;
    }

    public static long seconds() {
        return clock.now / 1000;
    }

    static void install(StreamGraph graph, VirtualClock replayed) throws IOException {
        clock = replayed;
        // Serializing an operator visits all that it holds.
        try (ObjectOutputStream visitor = new Visitor()) {
            for (StreamNode node : graph.getStreamNodes()) visitor.writeObject(node.getOperatorFactory());
        }
    }

    private static final class Visitor extends ObjectOutputStream {
        Visitor() throws IOException {
            super(OutputStream.nullOutputStream());
            enableReplaceObject(true);
        }

        @Override
        protected Object replaceObject(Object object) throws IOException {
            if (!(object instanceof GeneratedClass)) return object;
            try {
                for (String field : List.of("code", "splitCode")) {
                    String code = Internals.<String>get(object, field)
                            .replace("java.lang.System.currentTimeMillis()", "replay.GeneratedClock.millis()")
                            .replaceAll("[\\w.]+DateTimeUtils\\.unixTimestamp\\(\\)", "replay.GeneratedClock.seconds()");
                    Internals.set(object, field, code);
                }
            } catch (ReflectiveOperationException e) {
                throw new IOException(e);
            }
            return object;
        }
    }
}
