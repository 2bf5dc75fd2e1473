package replay;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.apache.flink.api.common.JobExecutionResult;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.dag.Transformation;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.graph.StreamGraph;
import org.apache.flink.streaming.api.graph.StreamNode;

/** The environment that the job's main method gets in the test. It keeps the graph, and runs nothing. */
final class CapturedJob extends StreamExecutionEnvironment {
    StreamGraph graph;
    private final Map<Integer, TypeInformation<?>> types = new HashMap<>();
    private final Set<Integer> seen = new HashSet<>();

    static CapturedJob of(Class<?> job, Path data) throws Exception {
        CapturedJob env = new CapturedJob();
        initializeContextEnvironment(config -> env);
        try {
            String[] args = {data.toAbsolutePath().toString()};
            Internals.invoke(job.getMethod("main", String[].class), null, (Object) args);
        } finally {
            resetContextEnvironment();
        }
        if (env.graph == null) throw new AssertionError("The job never called execute().");
        return env;
    }

    TypeInformation<?> typeOf(StreamNode source) {
        return types.get(source.getId());
    }

    @Override
    public JobExecutionResult execute(String name) {
        transformations.replaceAll(Connectors::withoutSink);
        getTransformations().forEach(this::noteTypes);
        graph = getStreamGraph();
        return null;
    }

    private void noteTypes(Transformation<?> step) {
        if (!seen.add(step.getId())) return;
        if (step.getInputs().isEmpty()) types.put(step.getId(), step.getOutputType());
        step.getInputs().forEach(this::noteTypes);
    }
}
