import java.time.Duration;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.RestartStrategyOptions;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Without checkpoints a failure loses what a sink has not yet written, and a source forgets how far it has read. */
final class Checkpoints {
    private static final Duration INTERVAL = Duration.ofSeconds(10);

    private Checkpoints() {}

    /** An interval or a restart strategy that the job or the cluster has set stays as it is. */
    static StreamExecutionEnvironment enabledIn(StreamExecutionEnvironment env) {
        if (!env.getCheckpointConfig().isCheckpointingEnabled()) {
            env.enableCheckpointing(INTERVAL.toMillis());
        }
        if (env.getConfiguration().getOptional(RestartStrategyOptions.RESTART_STRATEGY).isEmpty()) {
            env.configure(limitedRestarts());
        }
        return env;
    }

    /** Flink's default would restart for ever on a record that always fails, and write the ones before it each time. */
    private static Configuration limitedRestarts() {
        return new Configuration()
            .set(RestartStrategyOptions.RESTART_STRATEGY, "exponential-delay")
            .set(RestartStrategyOptions.RESTART_STRATEGY_EXPONENTIAL_DELAY_ATTEMPTS, 10)
            .set(RestartStrategyOptions.RESTART_STRATEGY_EXPONENTIAL_DELAY_RESET_BACKOFF_THRESHOLD, Duration.ofMinutes(5));
    }
}
