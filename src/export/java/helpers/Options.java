import java.time.Duration;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Flink 2 takes restart strategies and many other settings only as options. */
final class Options {
    private Options() {}

    /** As in the playground, it has one subtask unless an option says otherwise. */
    static StreamExecutionEnvironment environment(Configuration options) {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment(options);
        return options.containsKey("parallelism.default") ? env : env.setParallelism(1);
    }

    static Configuration set(Configuration options, String key, Object value) {
        options.setString(key, value instanceof Duration duration ? duration.toMillis() + " ms" : value.toString());
        return options;
    }

    static Configuration noRestart() {
        return restarts("none");
    }

    static Configuration fixedDelayRestart(double attempts, Duration delay) {
        return restarts("fixed-delay", "attempts", (int) attempts, "delay", delay);
    }

    static Configuration failureRateRestart(double rate, Duration interval, Duration delay) {
        return restarts(
                "failure-rate", "max-failures-per-interval", (int) rate, "failure-rate-interval", interval, "delay", delay);
    }

    static Configuration exponentialDelayRestart(
            Duration initial, Duration max, double multiplier, Duration threshold, double jitter) {
        return restarts(
                "exponential-delay",
                "initial-backoff", initial,
                "max-backoff", max,
                "backoff-multiplier", multiplier,
                "reset-backoff-threshold", threshold,
                "jitter-factor", jitter);
    }

    private static Configuration restarts(String type, Object... namesAndValues) {
        Configuration options = set(new Configuration(), "restart-strategy.type", type);
        for (int at = 0; at < namesAndValues.length; at += 2)
            set(options, "restart-strategy." + type + "." + namesAndValues[at], namesAndValues[at + 1]);
        return options;
    }
}
