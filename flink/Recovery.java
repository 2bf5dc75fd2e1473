package replay;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.apache.flink.api.common.JobExecutionResult;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.RestartStrategyOptions;
import org.apache.flink.runtime.executiongraph.ArchivedExecutionGraph;
import org.apache.flink.runtime.jobgraph.JobGraph;
import org.apache.flink.runtime.minicluster.MiniCluster;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.util.ExceptionUtils;

/** Runs an exported job with Flink's own checkpoints and restarts, and with a print for each sink. */
public final class Recovery extends StreamExecutionEnvironment {
    private static JobGraph submitted;

    private Recovery(Configuration settings) {
        super(settings);
    }

    /** Says how often its graph takes checkpoints, and how it ended. The settings stand for the cluster's. */
    public static String describe(MiniCluster cluster, Class<?> job, Path data, Map<String, String> settings) throws Exception {
        Connectors.useAddressesIn(data.resolveSibling("replay-harness/addresses.properties"));
        initializeContextEnvironment(none -> new Recovery(Configuration.fromMap(settings)));
        try {
            job.getMethod("main", String[].class).invoke(null, (Object) new String[] {data.toString()});
        } finally {
            resetContextEnvironment();
        }
        String checkpoints = submitted.isCheckpointingEnabled()
                ? "every " + submitted.getCheckpointingSettings().getCheckpointCoordinatorConfiguration().getCheckpointInterval()
                : "never";
        // The test does not wait out the pauses between restarts.
        submitted.getJobConfiguration().set(RestartStrategyOptions.RESTART_STRATEGY_EXPONENTIAL_DELAY_INITIAL_BACKOFF, Duration.ofMillis(1));

        cluster.submitJob(submitted).get();
        String end = cluster.requestJobResult(submitted.getJobID()).get().getSerializedThrowable()
                .map(failure -> ExceptionUtils.findThrowable(failure, each -> each.getCause() == null).orElseThrow().getMessage())
                .orElse("finished");
        ArchivedExecutionGraph graph = cluster.getArchivedExecutionGraph(submitted.getJobID()).get();
        int restarts = graph.getAllExecutionVertices().iterator().next().getCurrentExecutionAttempt().getAttemptNumber();
        boolean hasCheckpoint = submitted.isCheckpointingEnabled()
                && graph.getCheckpointStatsSnapshot().getCounts().getNumberOfCompletedCheckpoints() > 0;
        return "checkpoints %s, %s completed; %d restarts; %s"
                .formatted(checkpoints, hasCheckpoint ? "some" : "none", restarts, end);
    }

    @Override
    public JobExecutionResult execute(String name) {
        transformations.replaceAll(Connectors::withoutSink);
        submitted = getStreamGraph().getJobGraph();
        return null;
    }
}
