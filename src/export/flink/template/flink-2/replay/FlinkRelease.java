package replay;

import org.apache.flink.streaming.api.functions.source.legacy.SourceFunction.SourceContext;
import org.apache.flink.streaming.api.operators.StreamSource;
import org.apache.flink.streaming.api.operators.StreamSourceContexts;
import org.apache.flink.streaming.runtime.operators.TimestampsAndWatermarksOperatorFactory;

/** What the replay does differently on Flink 1 and 2. */
@SuppressWarnings("deprecation")
final class FlinkRelease {
    private FlinkRelease() {}

    static SourceContext<Object> sourceContext(StreamSource<?, ?> source, Object lock) throws Exception {
        return StreamSourceContexts.getSourceContext(
                source.getProcessingTimeService(), lock, Internals.get(source, "output"), 0, -1, true);
    }

    /** What holds the watermark strategy, if this is the factory of assignTimestampsAndWatermarks. */
    static Object watermarkAssignerIn(Object factory) {
        return factory instanceof TimestampsAndWatermarksOperatorFactory ? factory : null;
    }
}
