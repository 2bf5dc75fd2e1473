package replay;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.flink.api.common.JobExecutionResult;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.dag.Transformation;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.core.execution.JobClient;
import org.apache.flink.streaming.api.datastream.DataStreamSource;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.graph.StreamGraph;
import org.apache.flink.streaming.api.graph.StreamNode;

/** The environment that the job's main method gets in the test. It keeps the graph, and runs nothing. */
public class CapturedJob extends StreamExecutionEnvironment {
    /** Ends the main method at execute(). It is no Exception, which the job might catch. */
    private static final class Executed extends Error {}

    private static CapturedJob executed;

    StreamGraph graph;
    private final Map<Integer, TypeInformation<?>> types = new HashMap<>();
    private final Set<Integer> seen = new HashSet<>();

    protected CapturedJob(Configuration configuration) {
        super(configuration);
    }

    static CapturedJob of(Class<?> job, List<String> args) throws Exception {
        executed = null;
        setDefaultLocalParallelism(1);
        initializeContextEnvironment(CapturedJob::new);
        try {
            Internals.invoke(job.getMethod("main", String[].class), null, (Object) args.toArray(String[]::new));
        } catch (Executed expected) {
            // What follows execute() would need the job's result.
        } finally {
            resetContextEnvironment();
        }
        if (executed == null) throw new AssertionError("The job never called execute().");
        return executed;
    }

    TypeInformation<?> typeOf(StreamNode source) {
        return types.get(source.getId());
    }

    @Override
    public JobExecutionResult execute(String name) {
        transformations.replaceAll(Connectors::withoutSink);
        getTransformations().forEach(this::noteTypes);
        graph = getStreamGraph();
        executed = this;
        throw new Executed();
    }

    @Override
    public JobClient executeAsync(String name) {
        execute(name);
        return null;
    }

    /** Flink 1 reads a file with two operators. One source takes their place. */
    public DataStreamSource<String> readTextFile(String path, String charset) {
        return fromData("");
    }

    private void noteTypes(Transformation<?> step) {
        if (!seen.add(step.getId())) return;
        if (step.getInputs().isEmpty()) types.put(step.getId(), step.getOutputType());
        step.getInputs().forEach(this::noteTypes);
    }
}
